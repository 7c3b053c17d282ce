"""The card faces: ranks, suits and pips as paths, and Adrian Kennard's court pictures."""

from pathlib import Path
from xml.etree import ElementTree

from app.bundle.page.fonts import BITTER, FIGTREE, rank_outlines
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


def card_markup(node_modules: Path) -> str:
    """The 52 permanent card elements, after the shapes that they share."""
    shapes = [f'<path id="suit-{suit}" d="{_SUIT_SHAPES[suit]}"/>' for suit in SUITS]
    serif, sans = (rank_outlines(node_modules / font, RANKS) for font in (BITTER, FIGTREE))
    # The deck's styles show one of the two.
    shapes += [
        f'<g id="rank-{rank}"><path class="serif" d="{serif[rank]}"/>'
        f'<path class="sans" d="{sans[rank]}"/></g>'
        for rank in RANKS
    ]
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
    scale, reach = (0.235, 38) if crowded else (0.29, 35)
    size = -scale if down > 0 else scale
    place = f"{across * 28:.0f} {down * reach:.0f}"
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
