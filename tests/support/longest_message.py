"""Finds the message that takes the most room, among those of the features that say the most."""

import re
from functools import cache

from app.play.features.lessons.course import LESSONS
from app.play.view.controls import message_markup
from engine.rules import legal_moves
from tests.support.markup import parse
from tests.support.tabs import Tab, playing, spoiled_game

# A card in a sentence, and the padding of a button, are about as wide as this many letters.
_CARD, _BUTTON = 4, 4


def _messages():
    for number in range(1, len(LESSONS) + 1):
        tab = Tab(f"?lesson={number}")
        yield tab.bar
        for move in legal_moves(tab.position)[-3:]:
            yield Tab(f"?lesson={number}").move(*move).bar
    for number in range(1, 6):
        yield Tab(f"?ms={number}").run("hint").think().bar
    for seed in range(3):
        tab = playing(spoiled_game(seed)).run("hint").think()
        yield tab.bar
        yield tab.run("why").think().bar
        yield tab.run("review").think().run("dialog").key("m").bar


def _room(message):
    text = re.sub(
        r"\w+ of (clubs|diamonds|hearts|spades)", "x" * _CARD, parse(message_markup(message)).text
    )
    return len(text) + sum(len(str(action.label)) + _BUTTON for action in message.actions)


@cache
def longest_message():
    return max(_messages(), key=_room)
