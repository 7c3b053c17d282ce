"""The pictures of "How to play", drawn with the ranks and suits of the cards on the table."""

from typing import NamedTuple

from engine.cards import is_red, parse_card

_WIDTH, _HEIGHT = 72, 100
# How much of a covered card shows, and the room between two piles.
_STRIP, _GAP = 36, 48


class Picture(NamedTuple):
    """The cards `moved` go onto the cards `onto`. `lesson` is the number of the one to try."""

    caption: str
    description: str
    moved: str
    onto: str
    lesson: int


PICTURES = (
    Picture("Home: one suit, going up", "The 2 of hearts goes on the Ace of hearts", "2H", "AH", 1),
    Picture(
        "A column: the other colour, going down",
        "The 6 of diamonds goes on the 7 of spades",
        "6D",
        "8H 7S",
        2,
    ),
    Picture("A free cell: any one card", "The 9 of clubs goes into an empty cell", "9C", "", 3),
    Picture(
        "A run: cards in order move together",
        "The 9 of spades and the 8 of diamonds go on the 10 of hearts",
        "9S 8D",
        "TH",
        4,
    ),
)


def help_pictures() -> str:
    return f'<div class="pictures">{"".join(map(_figure, PICTURES))}</div>'


def _figure(picture: Picture) -> str:
    caption, description, moved, onto, lesson = picture
    arrow = f'<path class="arrow" d="M{_WIDTH + 10} 50h{_GAP - 20}m-10-10 10 10-10 10"/>'
    box = f"-2 -2 {2 * _WIDTH + _GAP + 4} {_HEIGHT + _STRIP + 4}"
    return (
        f'<figure><svg role="img" aria-label="{description}" viewBox="{box}">'
        f"{_pile(moved, 0)}{arrow}{_pile(onto, _WIDTH + _GAP)}</svg>"
        f'<figcaption>{caption}. <a href="?lesson={lesson}" data-action="lesson" '
        f'data-value="{lesson}">Lesson {lesson}</a></figcaption></figure>'
    )


def _pile(cards: str, x: int) -> str:
    drawn = [_card(card, x, depth * _STRIP) for depth, card in enumerate(cards.split())]
    empty = f'<rect class="empty" x="{x}" width="{_WIDTH}" height="{_HEIGHT}" rx="7"/>'
    return "".join(drawn) or empty


def _card(card: str, x: int, y: int) -> str:
    rank, suit = card[0], card[1]
    colour = "red" if is_red(parse_card(card)) else "black"
    return (
        f'<g class="{colour}" transform="translate({x} {y})">'
        f'<rect width="{_WIDTH}" height="{_HEIGHT}" rx="7"/>'
        f'<use class="rank" href="#rank-{rank}" x="8" y="6.5"/>'
        f'<use href="#suit-{suit}" transform="translate(53.5 19.5)scale(.28)"/>'
        f'<use href="#suit-{suit}" transform="translate(36 67)scale(.46)"/></g>'
    )
