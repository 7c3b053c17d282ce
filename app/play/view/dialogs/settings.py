"""The settings."""

from app.play.base.markup import Markup, join, tag
from app.play.base.settings import FELTS, THEMES, Settings
from app.play.scene import Sheet
from app.play.state import State
from app.play.view.controls import group, select

_LOOK = {
    "large_print": ("Large print", "Bold cards, and larger words and buttons"),
    "four_colours": ("Four colours", "Orange diamonds and blue clubs"),
    "sound": ("Sound", "Some devices vibrate too. An iPhone’s silent switch mutes the sound."),
}
_PLAY = {
    "auto_play": ("Safe auto-play", "Send home what is no longer needed"),
    "tap_to_select": ("Tap to select", "Tap a card, then tap where it goes"),
    "mark_next": ("Mark the next cards", "Tint the four that home needs next"),
    "indicator": ("Live indicator", "Shows whether you can still win"),
    "timer": ("Show the timer", "It runs either way"),
    "left_handed": ("Left-handed", "Mirror the cells, home and the buttons"),
}


def settings(state: State, page: str) -> Sheet:
    chosen = state.settings
    themes = select("theme", {theme: theme.title() for theme in THEMES}, chosen.theme)
    theme = tag("label", "Theme", themes, class_="setting")
    body = join(
        group("rows", _felts(chosen.felt), theme, _switches(_LOOK, chosen)),
        tag("h3", "Play"),
        group("rows", _switches(_PLAY, chosen)),
    )
    return Sheet("Settings", body)


def _felts(chosen: str) -> Markup:
    swatches = (
        tag(
            "label",
            tag("input", type="radio", name="felt", value=felt, checked=felt == chosen),
            felt.title(),
            data_felt=felt,
        )
        for felt in FELTS
    )
    return tag("div", swatches, class_="setting felts", role="radiogroup", aria_label="Felt")


def _switches(named: dict[str, tuple[str, str]], chosen: Settings) -> Markup:
    return join(
        tag(
            "label",
            tag("span", label, tag("small", note)),
            tag("input", type="checkbox", role="switch", name=name, checked=getattr(chosen, name)),
            class_="setting",
        )
        for name, (label, note) in named.items()
    )
