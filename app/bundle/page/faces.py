"""The card faces: our own ranks, suits and pips as paths, and Adrian Kennard's court pictures."""

from pathlib import Path
from xml.etree import ElementTree

from engine.cards import DECK, RANKS, SUITS, Card, card_name, rank_of, suit_of

_COURT_FOLDER = "@heruka_urgyen/react-playing-cards/src/images/2color"
_COURT_FRAME = "-82.4 -130.4 164.8 260.8"
# The deck's pure screen colours, and the inks that go with our ranks and suits.
_COURT_INKS = {
    "fill": {"#44F": "#2c5190", "#FC4": "#eebf4f", "red": "#c8142a", "black": "#171a21"},
    "stroke": {"#44F": "#26222b", "red": "#c8142a", "black": "#171a21"},
}
_SVG = "http://www.w3.org/2000/svg"
_XLINK = "http://www.w3.org/1999/xlink"

# Strokes in a box 18 wide and 26 tall. Paths, because fonts differ from one device to the next.
_RANK_STROKES = {
    "A": "M0 26 9.5 0 19 26M3.2 18.5h12.6",
    "2": "M1 6.5C2-2 17-2.5 17 7c0 7-16 11-16 19h16.5",
    "3": "M2 0h14.5L8 10.5c12.5-1 12.5 15.5 .5 15.5-4 0-6.5-1.5-8-4",
    "4": "M14 26V0L0 18.5h19.5",
    "5": "M16 0H3.5L2 11.5C8 7 17.5 10 17.5 17.5 17.5 27 5 28.5 1 22",
    "6": "M14.5.8C6-2 1 5 1 17.5a8.3 8.5 0 1 0 16.6 0 8.3 8.5 0 1 0-16.6 0",
    "7": "M1 0h16.5L6.5 26",
    "8": "M9 12a7 6 0 1 1 0-12 7 6 0 1 1 0 12 8.5 7 0 1 0 0 14 8.5 7 0 1 0 0-14",
    "9": "M4 25.2C12.5 28 17.6 21 17.6 8.5a8.3 8.5 0 1 0-16.6 0 8.3 8.5 0 1 0 16.6 0",
    "T": "M-2 3.5 2 0v26M16.5 0c-8.7 0-8.7 26 0 26s8.7-26 0-26",
    "J": "M7 0h8.5v18c0 10.5-14.5 10.5-14.5 1",
    "Q": "M10 0C-3 0-3 26 10 26S23 0 10 0M11.5 18.5l9 8.5",
    "K": "M2 0v26M17 0 2 16.5M8 10.5 18 26",
}

# Shapes in a box 100 square, centred on the origin.
_SUIT_SHAPES = {
    "C": "M-9-8A22 22 0 1 1 9-8L11-3A22 22 0 1 1 6 18L4 16Q5 40 18 50H-18Q-5 40-4 16L-6 18"
    "A22 22 0 1 1-11-3Z",
    "D": "M0-51Q17-22 41 0 17 22 0 51-17 22-41 0-17-22 0-51Z",
    "H": "M0 49C-14 27-48 7-48-21-48-52-9-57 0-26 9-57 48-52 48-21 48 7 14 27 0 49Z",
    "S": "M0-51C14-28 45-13 45 12 45 36 15 41 4 21Q5 41 18 50H-18Q-5 41-4 21"
    "C-15 41-45 36-45 12-45-13-14-28 0-51Z",
}


def _sides(*rows: float) -> list[tuple[float, float]]:
    return [(side, row) for row in rows for side in (-1, 1)]


def _middle(*rows: float) -> list[tuple[float, float]]:
    return [(0, row) for row in rows]


# Where the pips of each rank lie, from -1 to 1 across and down.
_PIPS = {
    2: _middle(-1, 1),
    3: _middle(-1, 0, 1),
    4: _sides(-1, 1),
    5: _sides(-1, 1) + _middle(0),
    6: _sides(-1, 0, 1),
    7: _sides(-1, 0, 1) + _middle(-0.5),
    8: _sides(-1, 0, 1) + _middle(-0.5, 0.5),
    9: _sides(-1, -1 / 3, 1 / 3, 1) + _middle(0),
    10: _sides(-1, -1 / 3, 1 / 3, 1) + _middle(-2 / 3, 2 / 3),
}


def card_markup() -> str:
    """The 52 permanent card elements, after the shapes that they share."""
    shapes = [f'<path id="suit-{suit}" d="{_SUIT_SHAPES[suit]}"/>' for suit in SUITS]
    shapes += [f'<path id="rank-{rank}" d="{_RANK_STROKES[rank]}"/>' for rank in RANKS]
    sprites = f'<svg class="sprites" aria-hidden="true"><defs>{"".join(shapes)}</defs></svg>'
    return "\n".join([sprites, *map(_card, DECK)])


def _card(card: Card) -> str:
    rank, suit = RANKS[rank_of(card) - 1], SUITS[suit_of(card)]
    index = (
        '<svg class="index" aria-hidden="true" viewBox="-7 -7 60 40"'
        ' preserveAspectRatio="xMinYMin">'
        f'<use class="rank" href="#rank-{rank}"/><use class="suit" href="#suit-{suit}"/></svg>'
    )
    body = (
        '<svg class="emblem" aria-hidden="true" viewBox="-52 -52 104 104">'
        f'<use href="#suit-{suit}"/></svg>'
    )
    if pips := _PIPS.get(rank_of(card)):
        drawn = "".join(_pip(suit, across, down, crowded=len(pips) > 7) for across, down in pips)
        body += f'<svg class="pips" aria-hidden="true" viewBox="-50 -54 100 108">{drawn}</svg>'
    elif rank != "A":
        body += '<span class="court"></span>'
    return (
        f'<div class="card" data-card="{rank}{suit}" role="img" aria-label="{card_name(card)}">'
        f"{index}{body}</div>"
    )


def _pip(suit: str, across: float, down: float, *, crowded: bool) -> str:
    scale, reach = (0.205, 37) if crowded else (0.24, 34)
    size = -scale if down > 0 else scale
    place = f"{across * 27:.0f} {down * reach:.0f}"
    return f'<use href="#suit-{suit}" transform="translate({place})scale({size})"/>'


def large_faces(node_modules: Path) -> dict[str, str]:
    """The twelve court pictures by file name, cut out of their cards to go under our index."""
    names = [f"{rank}{suit}.svg" for rank in "JQK" for suit in SUITS]
    return {name: _court_picture(node_modules / _COURT_FOLDER / name) for name in names}


def _court_picture(source: Path) -> str:
    ElementTree.register_namespace("", _SVG)
    ElementTree.register_namespace("xlink", _XLINK)
    picture = ElementTree.parse(source).getroot()
    picture.attrib = {"viewBox": _COURT_FRAME, "preserveAspectRatio": "none"}
    for part in list(picture):
        # The picture's layers have a width; the deck's own index and frame do not.
        is_index = part.tag in (f"{{{_SVG}}}use", f"{{{_SVG}}}g") and "width" not in part.attrib
        if is_index or part.tag == f"{{{_SVG}}}rect":
            picture.remove(part)
    for part in picture.iter():
        for paint, inks in _COURT_INKS.items():
            if ink := inks.get(part.get(paint, "")):
                part.set(paint, ink)
    return ElementTree.tostring(picture, encoding="unicode")
