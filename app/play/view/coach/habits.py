"""A habit in words, with the advice that goes with it."""

from app.play.base.text import Words, _, listed, ngettext, sentences
from app.play.coach.habits import Habit, HabitName
from engine.cards import CardName

_MOST_CARDS_NAMED = 3


def habit_sentences(habit: Habit) -> Words:
    names: list[Words] = [CardName(card) for card in dict.fromkeys(habit.cards)]
    if len(names) > _MOST_CARDS_NAMED:
        others = len(names) - _MOST_CARDS_NAMED + 1
        names[_MOST_CARDS_NAMED - 1 :] = [
            ngettext("{count} other card", "{count} other cards", others)
        ]
    cost = ngettext("That cost about {count} move.", "That cost about {count} moves.", habit.wasted)
    if habit.lost_the_game:
        cost = _("One of those moves lost the game.")
    return sentences(_what_was_done(habit.kind, listed(names)), cost, HABIT_ADVICE[habit.kind])


HABIT_ADVICE: dict[HabitName, Words] = {
    "parking": _("Before you park a card, find where it will go next."),
    "cell-before-column": _("Look for a place on a column before you spend a cell."),
    "tidying": _("Before you move a card, ask what that uncovers."),
    "second-thoughts": _("Choose a card’s place before you pick it up."),
    "column-for-low-card": _("Keep empty columns free, or give them to high cards."),
}


def _what_was_done(kind: HabitName, cards: Words) -> Words:
    return {
        "parking": _("{cards} went to free cells with no quick way out.", cards=cards),
        "cell-before-column": _(
            "{cards} went to free cells when a column would have taken them.", cards=cards
        ),
        "tidying": _(
            "{cards} were moved, and your next moves made no use of what that uncovered.",
            cards=cards,
        ),
        "second-thoughts": _("{cards} were moved and at once moved again.", cards=cards),
        "column-for-low-card": _(
            "{cards} each took an empty column, where little can be built on them.", cards=cards
        ),
    }[kind]
