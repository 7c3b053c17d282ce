"""What the player has chosen in Settings."""

from typing import NamedTuple

THEMES = ("system", "light", "dark")
FELTS = ("green", "blue", "red", "slate")
DECKS = ("classic", "modern", "midnight")
# It is offered as a deck, but stored as the switch `large_print`.
LARGE_PRINT = "large-print"
# The values that each setting with a choice can take.
CHOICES = {"theme": THEMES, "felt": FELTS, "deck": DECKS}


class Settings(NamedTuple):
    auto_play: bool = True
    tap_to_select: bool = False
    theme: str = "system"
    four_colours: bool = False
    left_handed: bool = False
    timer: bool = True
    indicator: bool = False
    large_print: bool = False
    felt: str = FELTS[0]
    sound: bool = False
    mark_next: bool = False
    classic_controls: bool = False
    # A tag such as "pt-BR". When it is empty, the browser's preferences decide.
    language: str = ""
    deck: str = DECKS[0]

    @property
    def taps_select(self) -> bool:
        """Whether a tap picks a card up, where otherwise it would move it."""
        return self.tap_to_select or self.classic_controls
