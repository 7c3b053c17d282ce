"""The Settings dialog."""

from collections.abc import Mapping

from app.play.base import language
from app.play.base.markup import NOTHING, Markup, join, tag
from app.play.base.settings import LARGE_PRINT, Settings
from app.play.base.text import Words, _
from app.play.registry.declaration import Feature, MenuEntry
from app.play.scene import Action, DialogContent
from app.play.state import State
from app.play.view.controls import group, select, select_setting
from app.play.view.pictures.samples import fan

_THEMES = {"system": _("System"), "light": _("Light"), "dark": _("Dark")}
_FELTS = {"green": _("Green"), "blue": _("Blue"), "red": _("Red"), "slate": _("Slate")}
_DECKS = {
    "classic": _("Classic"),
    "modern": _("Modern"),
    "midnight": _("Midnight"),
    LARGE_PRINT: _("Large print"),
}
# For each switch, by the name of its setting: the label, and any small print.
_LOOK: dict[str, tuple[Words, Words]] = {
    "four_colours": (_("Four colours"), ""),
    "sound": (_("Sound"), ""),
    "timer": (_("Show the timer"), ""),
}
_CONTROLS: dict[str, tuple[Words, Words]] = {
    "classic_controls": (_("Classic controls"), _("As on Windows")),
    "tap_to_select": (_("Tap to select"), _("A card, then its place")),
    "auto_play": (_("Safe auto-play"), _("Spare cards go home")),
    "left_handed": (_("Left-handed"), ""),
}
_HELP: dict[str, tuple[Words, Words]] = {
    "mark_next": (_("Mark the next cards"), _("The four that home needs")),
    "indicator": (_("Warn me when I cannot win"), _("Counts as help")),
}


def settings(state: State) -> DialogContent:
    chosen = state.settings
    theme = select_setting(_("Theme"), select("theme", _THEMES, chosen.theme))
    deck = LARGE_PRINT if chosen.large_print else chosen.deck
    body = join(
        _swatches("deck", _("Deck"), _DECKS, deck, fan("KC", "QD")),
        _swatches("felt", _("Felt"), _FELTS, chosen.felt),
        group("rows", _switches(_LOOK, chosen), theme, _languages(chosen.language)),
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
    note = tag("small", _("Translated by an AI model"))
    control = tag("select", options, name="language")
    return select_setting(_("Language"), control, note)


def _swatches(
    setting: str, label: Words, options: Mapping[str, Words], chosen: str, picture: Markup = NOTHING
) -> Markup:
    """Each option is drawn by the styles that it would give the table."""
    swatches = (
        tag(
            "label",
            tag("input", type="radio", name=setting, value=value, checked=value == chosen),
            picture,
            name,
            **{f"data_{setting}": value},
        )
        for value, name in options.items()
    )
    return tag("div", swatches, class_="setting swatches", role="radiogroup", aria_label=label)


def _switches(named: Mapping[str, tuple[Words, Words]], chosen: Settings) -> Markup:
    return join(
        tag(
            "label",
            tag("span", label, tag("small", note) if note else None),
            tag("input", type="checkbox", role="switch", name=name, checked=getattr(chosen, name)),
            class_="setting",
        )
        for name, (label, note) in named.items()
    )


FEATURE = Feature(
    dialogs={"settings": settings},
    menu=(MenuEntry(Action.dialog(_("Settings"), "settings"), "settings", 80),),
)
