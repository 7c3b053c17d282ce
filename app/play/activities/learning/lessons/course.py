"""The lessons, in order: first the rules, and then the skills."""

from typing import NamedTuple

from app.play.activities.learning.challenges import Challenge
from app.play.deals.position_code import parse_board_code
from engine.cards import parse_card
from engine.goals import Goal
from engine.position import Position


class Lesson(NamedTuple):
    """`advice` explains a wrong move. A wrong move to a cell or home may have its own words.

    `name` is stored with the player's progress, so it outlasts a change of order.
    """

    name: str
    title: str
    board: str
    challenge: Challenge
    task: str
    moral: str
    advice: str
    wrong_cell: str = ""
    wrong_home: str = ""

    @property
    def start(self) -> Position:
        return parse_board_code(self.board)


def _send_home(card: str, length: int) -> Challenge:
    return Challenge(Goal("home", parse_card(card)), length)


LESSONS = (
    Lesson(
        "home",
        "Send cards home",
        "KK9K.--------.--.QH.--.TH.KH.--.JH.--",
        _send_home("KH", 0),
        task="To win, send every card home: one pile for each suit, from Ace to King. "
        "Four hearts are left. Tap them, lowest first.",
        moral="Every card is home, and that is a win. In a real game, most are buried at first.",
        advice="Cards go home in order, so play the lowest heart that is left.",
    ),
    Lesson(
        "build",
        "Build down",
        "9999.--------.QCQD.JCJH.THJS.TCJD.TDKD.KSQH.TSKC.KHQS",
        _send_home("TH", 1),
        task="A card can lie on the next higher card of the other colour. "
        "Move the Jack of spades to uncover the 10 of hearts.",
        moral="Black on red and red on black, going down: that is how you uncover cards.",
        advice="It is the Jack of spades that covers the 10 of hearts. It fits on a red Queen.",
        wrong_cell="That place is for when nothing fits. The Jack of spades fits on a red Queen.",
    ),
    Lesson(
        "cell",
        "Use a free cell",
        "9999.--------.TCKC.TSKS.TDQH.THJH.QCKD.JCQD.JDKH.QSJS",
        _send_home("JH", 1),
        task="The Jack of hearts covers the 10, and fits on no column. "
        "Park it in a free cell: each of the four holds any one card.",
        moral="The cell is empty again. Before you park a card, see how it will come out.",
        advice="Only the Jack of hearts is in the way. Put it in a free cell.",
    ),
    Lesson(
        "run",
        "Move a run",
        "8888.--------.9CKC.9HQSJHTS.9DKS.TCQC.9SKD.TDJD.THKHQH.JSQDJC",
        _send_home("9H", 1),
        task="Cards that are already in order make a run, and move together. "
        "Move the run from the Queen of spades onto a red King.",
        moral="Three cards in one move. Tap or drag the highest card that you want to take.",
        advice="Take the Queen of spades, and the two cards on it come along.",
    ),
    Lesson(
        "limit",
        "How long a run can be",
        "7787.KCJCKS--.KH8CQH.9HQSJHTS.THTD.8SQD.8D9SKD.JDTC.QC9D.9CJS",
        _send_home("9H", 2),
        task="A run can have one card more than you have empty cells. "
        "Empty a second cell, then move the run from the Queen of spades.",
        moral="Two empty cells move three cards. “Room”, above the table, keeps that count.",
        advice="The run of three needs two empty cells. Put the Jack of clubs on a red Queen, "
        "then move the run.",
    ),
    Lesson(
        "column",
        "Fill an empty column",
        "8888.--------.9CKC.9DJSQS.9HKSQHJC.9SKDJD.TCQC.--.THKHJH.TDTSQD",
        _send_home("9H", 1),
        task="Any card or run can go into an empty column. "
        "Move the run from the King of spades there, to uncover the 9 of hearts.",
        moral="A King fits on no card, so an empty column is the best place for it.",
        advice="Take the King of spades, and the two cards on it come along.",
    ),
    Lesson(
        "double",
        "Twice the room",
        "7777.KCKSKH--.9CQH.8HQSJHTS9D.TCTH.8CTD9H.JD8DKD.8SQCQD.JC.9SJS",
        _send_home("8H", 2),
        task="An empty column doubles the run that can move. "
        "Empty one, then move all four cards from the Queen of spades to the red King.",
        moral="One empty cell moves two cards. With an empty column too, it moves four.",
        advice="The lone Jack fits on the Queen of hearts. That empties a column, "
        "and then the whole run can move.",
    ),
    Lesson(
        "dig",
        "Dig for low cards",
        "KK00.--------.AS3H8H.2SQS4H.8SAH9S7H.2HTSKS.3S9HJH.4S7SQH.5SKHTH.5H6S6HJS",
        _send_home("AH", 3),
        task="No heart can go home before its Ace, so dig for low cards first. "
        "Free it in 3 moves, and leave every cell empty.",
        moral="You borrowed a cell and gave it back. Start each game by finding the Aces.",
        advice="The 7 can wait in a cell while the 9 moves. Once the Ace is home, "
        "the 7 fits on the 8.",
    ),
    Lesson(
        "cells-back",
        "Get your cells back",
        "KK00.6H8H7S--.AS3HQS.2SAH4H.KH9STH.2HTSKS.3S9HJS.4S7H8SQH.5SJH5H.6S",
        Challenge(Goal("cells"), 4),
        task="Full cells lose games, so empty them when you can. "
        "These three cards can all go back to the columns, in 4 moves.",
        moral="One move made a place for three cards. Look for that whenever cells fill up.",
        advice="The 6 needs the 7, the 7 needs the 8, and the 8 needs a black 9. Uncover one.",
        wrong_cell="That fills another cell. The 8 of hearts needs a black 9: uncover one.",
    ),
    Lesson(
        "too-soon",
        "Not home too soon",
        "KKA4.5H7SJHJS.7H3H.QHTH.8HKH.2H4H9S.6SKS.8S5S.9H6H.QSTS",
        _send_home("2H", 2),
        task="The 5 of spades could go home now, but a card at home can hold nothing. "
        "Look ahead, and free the 2 of hearts in 2 moves.",
        moral="The 5 held the 4. Keep a card in play while a lower one may need it.",
        advice="The 9 of spades and the 4 of hearts cover the 2. Find a place for each.",
        wrong_home="The 4 of hearts needs that 5 to lie on, and a card at home cannot come back.",
    ),
)
