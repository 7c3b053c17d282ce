import random

import pytest

from engine.deals import microsoft_deal
from engine.errors import FreeCellError
from engine.game import Game
from engine.position import Move
from engine.rules import legal_moves

START = microsoft_deal(617)


def texts(game):
    return [" / ".join(step.text for step in line) for line in game.lines]


def test_playing_over_undone_steps_keeps_them():
    game = Game.from_steps(START, ["83", "6a", "6b"]).at(1).play(Move("1", "a"))
    assert texts(game) == ["83 / 6a / 6b", "83 / 1a"]
    assert game.redo() == game
    assert game.shared_steps(game.variations[0]) == 1
    assert game.on_line(0).position == Game.from_steps(START, ["83", "6a", "6b"]).position
    assert game.on_line(0).on_line(1) == game
    assert game.without_redo() == Game.from_steps(START, ["83", "1a"])


def test_a_step_played_again_follows_its_old_line():
    game = Game.from_steps(START, ["83", "6a", "6b"]).at(1).play_steps(["1a"])
    again = game.undo().play_steps(["6a"])
    assert (again.lines, again.line_index, again.cursor) == (game.lines, 0, 2)


@pytest.mark.parametrize("seed", range(5))
def test_a_wandering_game_keeps_every_path_once_and_reads_back(seed):
    chance, game, paths = random.Random(seed), Game(START), {()}
    for _ in range(150):
        if chance.random() < 0.3 or not legal_moves(game.position):
            game = game.on_line(chance.randrange(len(game.lines))).at(chance.randrange(8))
        else:
            game = game.play(chance.choice(legal_moves(game.position)[:3]))
            paths.add(game.steps[: game.cursor])
    leaves = paths - {path[:-1] for path in paths}
    assert sorted(game.lines) == sorted(leaves)
    assert Game.from_text(START, game.to_text()) == game


def test_a_game_with_no_steps_reads_back():
    assert Game.from_text(START, Game(START).to_text()) == Game(START)


def test_a_very_long_game_reads_back():
    game = Game.from_steps(START, ["83", *["3a", "a3"] * 1500])
    assert Game.from_text(START, game.to_text()) == game


@pytest.mark.parametrize(
    "text", ["", "83", "0.0.83~0.2", "0.0.83~1.0", "0.0.38~0.1", "0.0..83~0.1", "0.0.8~0.1"]
)
def test_a_damaged_text_is_refused(text):
    with pytest.raises(FreeCellError):
        Game.from_text(START, text)
