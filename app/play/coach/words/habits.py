"""A habit in words, with the advice that goes with it."""

from app.play.base.text import Words, _, listed, ngettext, sentences
from app.play.coach.facts.habits import Habit, HabitName
from engine.cards import CardName

_MOST_CARDS_NAMED = 3


def habit_sentences(habit: Habit) -> Words:
    names: list[Words] = [CardName(card) for card in dict.fromkeys(habit.cards)]
    if len(names) > _MOST_CARDS_NAMED:
        others = len(names) - _MOST_CARDS_NAMED + 1
        names[_MOST_CARDS_NAMED - 1 :] = [
            ngettext("{count} other card", "{count} other cards", others)
        ]
    cost: Words = ""
    if habit.lost_the_game:
        cost = _("It lost you the game.")
    elif habit.wasted:
        cost = ngettext(
            "That cost about {count} move.", "That cost about {count} moves.", habit.wasted
        )
    return sentences(_what_was_done(habit.kind, listed(names)), cost, HABIT_ADVICE[habit.kind])


HABIT_ADVICE: dict[HabitName, Words] = {
    "nearest-card": _("Compare a few plans, and take the one that leaves most room."),
    "parking": _("Park a card only if it has a way out."),
    "cell-before-column": _("Try the columns before a cell."),
    "tidying": _("Ask what a move uncovers."),
    "second-thoughts": _("Choose the place first."),
    "column-for-low-card": _("Keep empty columns for high cards."),
}


def _what_was_done(kind: HabitName, cards: Words) -> Words:
    return {
        "nearest-card": _("You dug for {cards} when other plans left more room.", cards=cards),
        "parking": _("{cards} went to cells with no quick way out.", cards=cards),
        "cell-before-column": _("{cards} went to cells, but fitted a column.", cards=cards),
        "tidying": _("{cards} uncovered cards that you then left.", cards=cards),
        "second-thoughts": _("{cards} each moved twice in a row.", cards=cards),
        "column-for-low-card": _("{cards} are low, and each took an empty column.", cards=cards),
    }[kind]
