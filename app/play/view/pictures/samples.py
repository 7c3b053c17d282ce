"""A few cards fanned out as a picture, in the colours and lettering of a deck."""

from app.play.base.markup import Markup, tag

_DEGREES_APART = 19


def fan(*cards: str) -> Markup:
    """Up to four cards, named as "AS" is."""
    middle = (len(cards) - 1) / 2
    drawn = (_card(card, (place - middle) * _DEGREES_APART) for place, card in enumerate(cards))
    half_width = 25 * len(cards) + 22
    box = f"{-half_width} -186 {2 * half_width} 156"
    return tag("svg", drawn, class_="sample", viewBox=box, aria_hidden="true")


def _card(card: str, angle: float) -> Markup:
    rank, suit = f"#rank-{card[0]}", f"#suit-{card[1]}"
    return tag(
        "g",
        tag("rect", x=-42, y=-178, width=84, height=118, rx=9),
        tag("use", href=rank, class_="rank", transform="translate(-33 -168)scale(.85)"),
        tag("use", href=suit, transform="translate(-23 -130)scale(.19)"),
        tag("use", href=suit, transform="translate(12 -100)scale(.46)"),
        data_suit=card[1],
        transform=f"rotate({angle})",
    )
