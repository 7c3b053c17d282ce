"""The lessons, in order: the rules, how to keep room, and how to choose a plan."""

from typing import NamedTuple

from app.play.base.text import Words, _
from app.play.deals.position_code import parse_board_code
from app.play.features.exercises import Exercise
from dailies.puzzles.choice import Theme
from engine.cards import CardName, parse_card
from engine.goals import Goal
from engine.position import Position


class Lesson(NamedTuple):
    """`task` is said at the start, `advice` after a wrong move, and `moral` at the end.

    `name` is stored with the player's progress, so it must never change.
    """

    name: str
    title: Words
    board: str
    exercise: Exercise
    task: Words
    advice: Words
    moral: Words

    @property
    def start(self) -> Position:
        return parse_board_code(self.board)


class ChoiceLesson(NamedTuple):
    """A lesson of the method. Its position is the first puzzle of choice with its `theme`."""

    name: str
    title: Words
    theme: Theme
    task: Words
    moral: Words


def _send_home(card: str, length: int) -> Exercise:
    return Exercise(Goal("home", parse_card(card)), length)


def _card(text: str) -> CardName:
    return CardName(parse_card(text))


RULES = (
    Lesson(
        "home",
        _("Send cards home"),
        "KK9K.--------.--.QH.--.TH.KH.--.JH.--",
        _send_home("KH", 0),
        task=_("Send every card home, Ace to King. Tap these hearts, lowest first."),
        advice=_("Lowest heart first."),
        moral=_("All home: that’s a win."),
    ),
    Lesson(
        "build",
        _("Build down"),
        "9999.--------.QCQD.JCJH.THJS.TCJD.TDKD.KSQH.TSKC.KHQS",
        _send_home("TH", 1),
        task=_(
            "A card goes on the next higher one of the other colour. Move the {jack}.",
            jack=_card("JS"),
        ),
        advice=_("The {jack} fits on a red Queen.", jack=_card("JS")),
        moral=_("Black on red, red on black, going down."),
    ),
    Lesson(
        "cell",
        _("Use a free cell"),
        "9999.--------.TCKC.TSKS.TDQH.THJH.QCKD.JCQD.JDKH.QSJS",
        _send_home("JH", 1),
        task=_(
            "A free cell holds any one card. Park the {jack} to reach the {ten}.",
            jack=_card("JH"),
            ten=_card("TH"),
        ),
        advice=_("Only the {jack} is in the way.", jack=_card("JH")),
        moral=_("Before you park a card, see how it will get out."),
    ),
    Lesson(
        "run",
        _("Move a run"),
        "8888.--------.9CKC.9HQSJHTS.9DKS.TCQC.9SKD.TDJD.THKHQH.JSQDJC",
        _send_home("9H", 1),
        task=_(
            "Cards in order move together, as a run. Put the {queen} on a red King.",
            queen=_card("QS"),
        ),
        advice=_("Take the {card}, and the rest follow.", card=_card("QS")),
        moral=_("Three cards in one move."),
    ),
    Lesson(
        "limit",
        _("How long a run can be"),
        "7787.KCJCKS--.KH8CQH.9HQSJHTS.THTD.8SQD.8D9SKD.JDTC.QC9D.9CJS",
        _send_home("9H", 2),
        task=_(
            "Each empty cell lets you move one more card. Empty another, then move the {queen}.",
            queen=_card("QS"),
        ),
        advice=_("The {jack} fits on a red Queen.", jack=_card("JC")),
        moral=_("Two empty cells move three cards."),
    ),
    Lesson(
        "column",
        _("Fill an empty column"),
        "8888.--------.9CKC.9DJSQS.9HKSQHJC.9SKDJD.TCQC.--.THKHJH.TDTSQD",
        _send_home("9H", 1),
        task=_("An empty column takes any card or run. Move the {king} there.", king=_card("KS")),
        advice=_("Take the {card}, and the rest follow.", card=_card("KS")),
        moral=_("Kings fit on no card, so they love empty columns."),
    ),
    Lesson(
        "double",
        _("Twice the run"),
        "7777.KCKSKH--.9CQH.8HQSJHTS9D.TCTH.8CTD9H.JD8DKD.8SQCQD.JC.9SJS",
        _send_home("8H", 2),
        task=_(
            "An empty column doubles the run you can move. Empty one, then move the {queen}.",
            queen=_card("QS"),
        ),
        advice=_("The lone {jack} fits on a red Queen.", jack=_card("JC")),
        moral=_("One cell and one column move four cards."),
    ),
)

LESSONS: tuple[Lesson | ChoiceLesson, ...] = (
    *RULES,
    ChoiceLesson(
        "room",
        _("Count your room"),
        "room",
        task=_("Count 1 for each empty cell, and 2 for each empty column."),
        moral=_("Room wins games. Count it before and after each plan."),
    ),
    ChoiceLesson(
        "cells-back",
        _("Win back the cells"),
        "cells",
        task=_("Look for a plan that gives a parked card a place to go."),
        moral=_("Borrow cells, then pay them back."),
    ),
    Lesson(
        "too-soon",
        _("Not home too soon"),
        "KKA4.5H7SJHJS.7H3H.QHTH.8HKH.2H4H9S.6SKS.8S5S.9H6H.QSTS",
        _send_home("2H", 2),
        task=_(
            "You may need that {five}. Free the {two} in 2 moves.",
            five=_card("5S"),
            two=_card("2H"),
        ),
        advice=_("Find places for the {nine} and the {four}.", nine=_card("9S"), four=_card("4H")),
        moral=_("Keep a card in play while a lower one needs it."),
    ),
    Lesson(
        "keep-column",
        _("Save the empty column"),
        "8888.KCKDKHQS.9HKSJC.JSQD.9STH.TCQC.--.JDJH.9DTD.9CQHTS",
        _send_home("9H", 2),
        task=_("Which card needs the empty column? Free the {nine} in 2 moves.", nine=_card("9H")),
        advice=_("The {jack} fits on a red Queen.", jack=_card("JC")),
        moral=_("Save it for a card with nowhere else to go."),
    ),
    Lesson(
        "landing",
        _("Leave a place to land"),
        "8888.KDKHQS--.9HJSQD.9DKC.QHJD.9STC.QCKS.TSTH.TDJH.9CJC",
        _send_home("9H", 2),
        task=_(
            "The {jack} needs a red Queen. Free the {nine} in 2 moves.",
            jack=_card("JS"),
            nine=_card("9H"),
        ),
        advice=_("The {queen} fits on a black King.", queen=_card("QD")),
        moral=_("A parked card holds nothing. Try the columns first."),
    ),
    Lesson(
        "cover",
        _("Mind what you cover"),
        "8888.KDKHKSQS.TS9HJS.THQD.TCQH.KC.9DJH.9SJD.9CTD.QCJC",
        _send_home("TH", 2),
        task=_(
            "The {jack} fits on two Queens. Get the {nine} and the {ten} home in 2 moves.",
            jack=_card("JS"),
            nine=_card("9H"),
            ten=_card("TH"),
        ),
        advice=_("Don’t cover the {queen}: it must go on the black King.", queen=_card("QD")),
        moral=_("Don’t cover what you’ll need soon."),
    ),
    ChoiceLesson(
        "dig",
        _("What a card costs"),
        "cost",
        task=_("Each card in the way needs a place. One with none costs a cell."),
        moral=_("Count the cost before you dig."),
    ),
    ChoiceLesson(
        "compare",
        _("Compare two plans"),
        "compare",
        task=_("Play each one in your head, then count."),
        moral=_("Found a plan? Look for a second."),
    ),
    ChoiceLesson(
        "trap",
        _("The nearest Ace"),
        "trap",
        task=_("That Ace is tempting. What would it cost?"),
        moral=_("An Ace can wait. Room comes first."),
    ),
    ChoiceLesson(
        "far",
        _("Look further"),
        "far",
        task=_("A long plan can cost less than a short one."),
        moral=_("What counts is the room at the end."),
    ),
)
