"""The lessons, in order: first the rules, and then the skills."""

from typing import NamedTuple

from app.play.base.text import Words, _
from app.play.deals.position_code import parse_board_code
from app.play.features.exercises import Exercise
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


def _send_home(card: str, length: int) -> Exercise:
    return Exercise(Goal("home", parse_card(card)), length)


def _card(text: str) -> CardName:
    return CardName(parse_card(text))


LESSONS = (
    Lesson(
        "home",
        _("Send cards home"),
        "KK9K.--------.--.QH.--.TH.KH.--.JH.--",
        _send_home("KH", 0),
        task=_(
            "To win, send every card home: one pile for each suit, from Ace to King. "
            "Four hearts are left. Tap or drag them, lowest first."
        ),
        advice=_("Cards go home in order, so play the lowest heart that is left."),
        moral=_("Every card is home, and that is a win. In a real game, most are buried at first."),
    ),
    Lesson(
        "build",
        _("Build down"),
        "9999.--------.QCQD.JCJH.THJS.TCJD.TDKD.KSQH.TSKC.KHQS",
        _send_home("TH", 1),
        task=_(
            "A card can lie on the next higher card of the other colour. "
            "Move the {jack} to uncover the {ten}.",
            jack=_card("JS"),
            ten=_card("TH"),
        ),
        advice=_("The {jack} fits on a red Queen.", jack=_card("JS")),
        moral=_("Black on red and red on black, going down: that is how you uncover cards."),
    ),
    Lesson(
        "cell",
        _("Use a free cell"),
        "9999.--------.TCKC.TSKS.TDQH.THJH.QCKD.JCQD.JDKH.QSJS",
        _send_home("JH", 1),
        task=_(
            "The {jack} covers the {ten}, and fits on no column. "
            "Park it in a free cell, which holds any one card.",
            jack=_card("JH"),
            ten=_card("TH"),
        ),
        advice=_("Only the {jack} is in the way.", jack=_card("JH")),
        moral=_("The cell is empty again. Before you park a card, see how it will come out."),
    ),
    Lesson(
        "run",
        _("Move a run"),
        "8888.--------.9CKC.9HQSJHTS.9DKS.TCQC.9SKD.TDJD.THKHQH.JSQDJC",
        _send_home("9H", 1),
        task=_(
            "Cards that are already in order make a run, and move together. "
            "Move the run from the {queen} onto a red King.",
            queen=_card("QS"),
        ),
        advice=_("Take the {card}, and the two cards on it come along.", card=_card("QS")),
        moral=_("Three cards in one move. Tap or drag the highest card that you want to take."),
    ),
    Lesson(
        "limit",
        _("How long a run can be"),
        "7787.KCJCKS--.KH8CQH.9HQSJHTS.THTD.8SQD.8D9SKD.JDTC.QC9D.9CJS",
        _send_home("9H", 2),
        task=_(
            "A run can have one card more than you have empty cells. "
            "Empty a second cell, then move the run from the {queen}.",
            queen=_card("QS"),
        ),
        advice=_("The {jack} can leave its cell for a red Queen.", jack=_card("JC")),
        moral=_(
            "Two empty cells move three cards. “Run limit”, above the table, keeps that count."
        ),
    ),
    Lesson(
        "column",
        _("Fill an empty column"),
        "8888.--------.9CKC.9DJSQS.9HKSQHJC.9SKDJD.TCQC.--.THKHJH.TDTSQD",
        _send_home("9H", 1),
        task=_(
            "Any card or run can go into an empty column. "
            "Move the run from the {king} there, to uncover the {nine}.",
            king=_card("KS"),
            nine=_card("9H"),
        ),
        advice=_("Take the {card}, and the two cards on it come along.", card=_card("KS")),
        moral=_("A King fits on no card, so an empty column is the best place for it."),
    ),
    Lesson(
        "double",
        _("Twice the room"),
        "7777.KCKSKH--.9CQH.8HQSJHTS9D.TCTH.8CTD9H.JD8DKD.8SQCQD.JC.9SJS",
        _send_home("8H", 2),
        task=_(
            "An empty column doubles the run that can move. "
            "Empty one, then move all four cards from the {queen} to the red King.",
            queen=_card("QS"),
        ),
        advice=_(
            "The lone {jack} fits on a red Queen, and that empties a column.", jack=_card("JC")
        ),
        moral=_("One empty cell moves two cards. With an empty column too, it moves four."),
    ),
    Lesson(
        "dig",
        _("Dig for low cards"),
        "KK00.--------.AS3H8H.2SQS4H.8SAH9S7H.2HTSKS.3S9HJH.4S7SQH.5SKHTH.5H6S6HJS",
        _send_home("AH", 3),
        task=_(
            "No heart can go home before the {ace}, so dig for low cards first. "
            "Get it home in 3 moves, with every cell empty.",
            ace=_card("AH"),
        ),
        advice=_(
            "The {seven} can wait in a cell, and later go on the {eight}.",
            seven=_card("7H"),
            eight=_card("8S"),
        ),
        moral=_("You borrowed a cell and gave it back. Start each game by finding the Aces."),
    ),
    Lesson(
        "cells-back",
        _("Get your cells back"),
        "KK00.6H8H7S--.AS3HQS.2SAH4H.KH9STH.2HTSKS.3S9HJS.4S7H8SQH.5SJH5H.6S",
        Exercise(Goal("cells"), 4),
        task=_(
            "Full cells lose games, so empty them when you can. "
            "These three cards can all go back to the columns, in 4 moves."
        ),
        advice=_("The 6 needs the 7, the 7 needs the 8, and the 8 needs a black 9."),
        moral=_("One move made a place for three cards. Look for that whenever cells fill up."),
    ),
    Lesson(
        "too-soon",
        _("Not home too soon"),
        "KKA4.5H7SJHJS.7H3H.QHTH.8HKH.2H4H9S.6SKS.8S5S.9H6H.QSTS",
        _send_home("2H", 2),
        task=_(
            "The {five} could go home now, but a card at home can hold nothing. "
            "Look ahead, and get the {two} home in 2 moves.",
            five=_card("5S"),
            two=_card("2H"),
        ),
        advice=_(
            "Find a place for both the {nine} and the {four}.", nine=_card("9S"), four=_card("4H")
        ),
        moral=_("The 5 held the 4. Keep a card in play while a lower one may need it."),
    ),
    Lesson(
        "keep-column",
        _("Save the empty column"),
        "8888.KCKDKHQS.9HKSJC.JSQD.9STH.TCQC.--.JDJH.9DTD.9CQHTS",
        _send_home("9H", 2),
        task=_(
            "Keep an empty column for a card that can go nowhere else. "
            "Get the {nine} home in 2 moves.",
            nine=_card("9H"),
        ),
        advice=_("The {jack} fits on a red Queen.", jack=_card("JC")),
        moral=_("The King needed the column. Before you fill one, ask which card needs it most."),
    ),
    Lesson(
        "landing",
        _("Leave a place to land"),
        "8888.KDKHQS--.9HJSQD.9DKC.QHJD.9STC.QCKS.TSTH.TDJH.9CJC",
        _send_home("9H", 2),
        task=_(
            "A card in a free cell can hold nothing, and the {jack} needs a red Queen. "
            "Get the {nine} home in 2 moves.",
            jack=_card("JS"),
            nine=_card("9H"),
        ),
        advice=_("The {queen} fits on a black King.", queen=_card("QD")),
        moral=_("The Queen stayed in play and held the Jack. Try the columns before a cell."),
    ),
    Lesson(
        "cover",
        _("Mind what you cover"),
        "8888.KDKHKSQS.9HJS.THQD.TCQH.TSKC.9DJH.9SJD.9CTD.QCJC",
        _send_home("TH", 2),
        task=_(
            "The {jack} fits on two Queens, but one of them is in the way. "
            "Get the {ten} home in 2 moves.",
            jack=_card("JS"),
            ten=_card("TH"),
        ),
        advice=_("The {queen} has to move to a black King.", queen=_card("QD")),
        moral=_("When a card has two places, choose the one that covers nothing you need soon."),
    ),
)
