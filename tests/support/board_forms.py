"""Prints a position in each of the forms that the board reader knows."""

import json
from itertools import zip_longest

from engine.cards import (
    RANK_NAMES,
    RANKS,
    SUIT_NAMES,
    SUITS,
    card_name,
    card_of,
    card_text,
    rank_of,
    suit_of,
)

TENS = [*"A23456789", "10", *"JQK"]


def spelling(ranks, suits=SUITS, form="{rank}{suit}"):
    return lambda card: form.format(rank=ranks[rank_of(card) - 1], suit=suits[suit_of(card)])


def picture(card):
    rank = rank_of(card)
    return chr(0x1F0D0 - 16 * suit_of(card) + (rank if rank < 12 else rank + 1))


SPELLINGS = [
    card_text,
    spelling(TENS),
    spelling(TENS, "♣♦♥♠"),
    spelling(RANKS.lower(), "cdhs"),
    spelling("1234567890JQK"),
    spelling(range(1, 14), form="{suit}{rank}"),
    spelling(range(1, 14)),
    spelling([*range(1, 11), *"VDR"], "TKCP"),
    spelling([*TENS[:10], *"VDR"], "♣♦♥♠"),
    picture,
    spelling([*TENS[:10], *"BDK"], "♣♦♥♠", "{suit}{rank}"),
]
_NUMBER_WORDS = "two three four five six seven eight nine ten".split()  # noqa: SIM905
_GERMAN_RANKS = ["Ass", *TENS[1:10], "Bube", "Dame", "König"]
# These are too wide for the forms that line rows up with spaces.
LONG_SPELLINGS = [
    card_name,
    spelling([*TENS[:10], *"BDK"], ["Kr", "Ka", "H", "P"], "{suit}{rank}"),
    spelling(["ace", *_NUMBER_WORDS, "jack", "queen", "king"], SUIT_NAMES, "the {rank} of {suit}"),
    spelling(RANK_NAMES, SUIT_NAMES, "{rank}_of_{suit}"),
    spelling(TENS, SUIT_NAMES, "{rank} {suit}"),
    spelling([*TENS[:10], *"BDK"], "♣♦♥♠", "{suit} {rank}"),
    spelling(_GERMAN_RANKS, ["Kreuz", "Karo", "Herz", "Pik"], "{suit} {rank}"),
    spelling(_GERMAN_RANKS, ["Kreuz", "Karo", "Herz", "Pik"], "{suit}-{rank}"),
    spelling(
        ["As", *TENS[1:10], "Valet", "Dame", "Roi"],
        ["trèfle", "carreau", "cœur", "pique"],
        "{rank} de {suit}",
    ),
]


def tops(position):
    return [card_of(top, suit) if top else None for suit, top in enumerate(position.home)]


def words(cards, spell, nothing="-"):
    return [nothing if card is None else spell(card) for card in cards]


def headers(position, spell):
    home = [f"Foundations: {' '.join(words(tops(position), spell))}"] * any(position.home)
    held = any(card is not None for card in position.cells)
    return home + [f"Freecells: {' '.join(words(position.cells, spell))}"] * held


def columns(prefix, between=" "):
    def write(position, spell):
        piles = enumerate(position.columns, start=1)
        lines = [prefix.format(n) + between.join(map(spell, cards)) for n, cards in piles]
        return "\n".join(headers(position, spell) + lines) + "\n"

    return write


def screen(write_row, top="left", heading=False):
    """`top` is the side of the cells in a row above the columns, or None for labelled lines."""

    def write(position, spell):
        rows = [words(row, spell, "") for row in zip_longest(*position.columns)]
        rows = [list("12345678")] * heading + rows
        if top:
            cells, home = words(position.cells, spell, ""), words(tops(position), spell, "")
            rows.insert(0, cells + home if top == "left" else home + cells)
        above = [] if top else headers(position, spell)
        return "\n".join(above + [write_row(row) for row in rows]) + "\n"

    return write


def aligned(form, indent=""):
    return lambda row: indent + "".join(map(form.format, row)).rstrip()


def with_dashes(row):
    return " ".join(word or "--" for word in row)


def closed_up(row):
    return " ".join(filter(None, row))


def fc_solve_display(position, spell):
    spell, ranks = spelling(TENS), ["0", *TENS]
    home = " ".join(f"{suit}-{ranks[position.home[SUITS.index(suit)]]}" for suit in "HCDS")
    write_row = aligned("{:>3} ")
    rows = [write_row(words(row, spell, "")) for row in zip_longest(*position.columns)]
    top = f"{write_row(words(position.cells, spell, '')):24}{home}"
    return "\n".join([top, "--- " * 4, "", "", " -- " * 8, *rows])


def labelled(home, cell, column):
    def write(position, spell):
        groups = {
            home: [[card] for card in tops(position)],
            cell: [[card] for card in position.cells],
            column: position.columns,
        }
        return "\n".join(
            f"{label.format(number)}: {', '.join(words(cards, spell, ''))}"
            for label, piles in groups.items()
            for number, cards in enumerate(piles, start=1)
        )

    return write


def as_json(indent):
    def write(position, spell):
        piles = {
            "tableau piles": [words(cards, spell) for cards in position.columns],
            "cells": words(position.cells, spell, None),
            "foundations": [
                [spell(card_of(rank + 1, suit)) for rank in range(top)]
                for suit, top in enumerate(position.home)
            ],
        }
        return json.dumps(piles, indent=indent)

    return write


# These say where every card is, so they must always be read.
CLEAR_FORMS = {
    "colons": columns(": "),
    "numbered": columns("{}: ", ", "),
    "cascades": columns("cascade: "),
    "fc-solve's display": fc_solve_display,
    "F, O and C": labelled("F{}", "O{}", "C{}"),
    "H, F and T": labelled("H{}", "F{}", "T{}"),
    "named piles": labelled("Foundation {}", "Free cell {}", "Column {}"),
    "repeated names": labelled("foundation", "freecell", "cascade"),
    "JSON": as_json(None),
    "indented JSON": as_json(2),
    "dashes under numbers": screen(with_dashes, heading=True),
}
# Some positions look like others in these.
LOOSE_FORMS = {
    "bare columns": columns(""),
    "left-aligned": screen(aligned("{:4}")),
    "right-aligned": screen(aligned("{:>4}")),
    "wide and indented": screen(aligned("{:6}", "  ")),
    "single spaces": screen(aligned("{:2} ")),
    "cells on the right": screen(aligned("{:4}"), top="right"),
    "under labelled cells": screen(aligned("{:4}"), top=None),
    "under numbers": screen(aligned("{:4}"), heading=True),
    "dashes": screen(with_dashes),
    "tabs": screen("\t".join),
    "commas": screen(",".join, top=None),
    "bars": screen(lambda row: f"| {' | '.join(row)} |"),
}
# These have lost what says which column a card is in.
CLOSED_UP_FORMS = {
    "closed up": screen(closed_up),
    "closed up under labelled cells": screen(closed_up, top=None),
}
