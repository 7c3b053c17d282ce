"""The Settings dialog."""

from collections.abc import Mapping

from app.play.base import language
from app.play.base.markup import NOTHING, Markup, join, tag
from app.play.base.settings import Settings
from app.play.base.text import Words, _
from app.play.registry.declaration import Feature, MenuEntry
from app.play.scene import Action, DialogContent
from app.play.state import State
from app.play.view.controls import group, select, select_setting

_THEMES = {"system": _("System"), "light": _("Light"), "dark": _("Dark")}
_FELTS = {"green": _("Green"), "blue": _("Blue"), "red": _("Red"), "slate": _("Slate")}
# For each switch, by the name of its setting: the label, and the small print.
_LOOK = {
    "large_print": (_("Large print"), _("Bold cards, and larger words and buttons")),
    "four_colours": (_("Four colours"), _("Orange diamonds and blue clubs")),
    "sound": (
        _("Sound"),
        _("Some devices vibrate too. An iPhone’s silent switch mutes the sound."),
    ),
    "timer": (_("Show the timer"), _("It runs either way")),
}
_CONTROLS = {
    "classic_controls": (
        _("Classic controls"),
        _("As on Windows: click to select, double-click for a free cell"),
    ),
    "tap_to_select": (_("Tap to select"), _("Tap a card, then tap where it goes")),
    "auto_play": (_("Safe auto-play"), _("Send home what is no longer needed")),
    "left_handed": (_("Left-handed"), _("Mirror the cells, home and the buttons")),
}
_HELP = {
    "mark_next": (_("Mark the next cards"), _("Tint the four that home needs next")),
    "goal_first": (_("Hint names the goal first"), _("Press it again for the move")),
    "indicator": (_("Warn me when I cannot win"), _("This counts as help")),
    "strict": (
        _("Strict play"),
        _("From your next game: no undo or help, and leaving a game loses it"),
    ),
}


def settings(state: State) -> DialogContent:
    chosen = state.settings
    theme = select_setting(_("Theme"), select("theme", _THEMES, chosen.theme))
    body = join(
        group(
            "rows",
            _languages(chosen.language),
            _felts(chosen.felt),
            theme,
            _switches(_LOOK, chosen),
        ),
        tag("h3", _("Controls")),
        group("rows", _switches(_CONTROLS, chosen)),
        tag("h3", _("Help")),
        group("rows", _switches(_HELP, chosen)),
    )
    return DialogContent(_("Settings"), body)


def _languages(chosen: str) -> Markup:
    names = language.current().choices()
    if len(names) == 1:
        return NOTHING
    options = [
        tag("option", name, value=code, lang=code or None, selected=code == chosen)
        for code, name in {"": _("Automatic"), **names}.items()
    ]
    note = tag("small", _("The translations were made by an AI model."))
    control = tag("select", options, name="language")
    return select_setting(_("Language"), control, note)


def _felts(chosen: str) -> Markup:
    swatches = (
        tag(
            "label",
            tag("input", type="radio", name="felt", value=felt, checked=felt == chosen),
            name,
            data_felt=felt,
        )
        for felt, name in _FELTS.items()
    )
    return tag("div", swatches, class_="setting felts", role="radiogroup", aria_label=_("Felt"))


def _switches(named: Mapping[str, tuple[Words, Words]], chosen: Settings) -> Markup:
    return join(
        tag(
            "label",
            tag("span", label, tag("small", note)),
            tag("input", type="checkbox", role="switch", name=name, checked=getattr(chosen, name)),
            class_="setting",
        )
        for name, (label, note) in named.items()
    )


FEATURE = Feature(
    dialogs={"settings": settings},
    menu=(MenuEntry(Action.dialog(_("Settings"), "settings"), "settings", 80),),
)
