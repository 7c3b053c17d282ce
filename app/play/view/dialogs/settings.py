"""The settings."""

from app.play.base.markup import Markup, join, tag
from app.play.base.settings import THEMES
from app.play.scene import Sheet
from app.play.state import State
from app.play.view.controls import select

_SWITCHES = {
    "auto_play": ("Safe auto-play", "Send home what is no longer needed"),
    "tap_to_select": ("Tap to select", "Tap a card, then tap where it goes"),
    "four_colours": ("Four colours", "Orange diamonds and blue clubs"),
    "left_handed": ("Left-handed", "Mirror the cells, home and the buttons"),
    "timer": ("Show the timer", "It runs either way"),
    "indicator": ("Live indicator", "Shows whether you can still win"),
}


def settings(state: State, page: str) -> Sheet:
    switches = [_switch(name, getattr(state.settings, name)) for name in _SWITCHES]
    themes = select("theme", {theme: theme.title() for theme in THEMES}, state.settings.theme)
    return Sheet("Settings", join(switches, tag("label", "Theme", themes, class_="setting")))


def _switch(name: str, is_on: bool) -> Markup:
    label, note = _SWITCHES[name]
    switch = tag("input", type="checkbox", role="switch", name=name, checked=is_on)
    return tag("label", tag("span", label, tag("small", note)), switch, class_="setting")
