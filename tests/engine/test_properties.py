from hypothesis import given, settings
from hypothesis import strategies as st

from engine.boards import format_board, parse_board
from engine.cards import DECK
from engine.deals import LAST_DEAL, numbered_deal
from engine.game import Game
from engine.notation import format_moves, parse_moves
from engine.position import COLUMNS, HOME, Move
from engine.rules import legal_moves, longest_run_to, play, refusal
from tests.support.boards import NOTHING_HOME, board

seeded = settings(derandomize=True, max_examples=60, deadline=None, database=None)


@st.composite
def games(draw):
    game = Game(numbered_deal(draw(st.integers(1, LAST_DEAL)), draw(st.integers(2, 4))))
    auto_play = draw(st.booleans())
    for choice in draw(st.lists(st.integers(0, 99), min_size=5, max_size=40)):
        if moves := legal_moves(game.position):
            game = game.play(moves[choice % len(moves)], auto_play=auto_play)
    return game


@seeded
@given(games())
def test_52_cards_are_always_there(game):
    for position in (step.after for step in game.steps):
        out = [card for pile in position.piles for card in position.cards(pile)]
        assert sorted(out + [card for card in DECK if position.is_home(card)]) == list(DECK)


@seeded
@given(games())
def test_undo_restores_exactly(game):
    for move in legal_moves(game.position):
        later = game.play(move)
        assert (later.undo().position, later.undo().move_count) == (game.position, game.move_count)
        assert later.undo().redo() == later


@seeded
@given(games())
def test_notation_round_trips(game):
    moves = tuple(move for step in game.steps for move in step.moves)
    assert parse_moves(game.start, format_moves(game.start, moves)) == moves
    assert Game.from_steps(game.start, [step.text for step in game.steps]) == game
    assert parse_board(format_board(game.position), len(game.start.cells)) == game.position


@seeded
@given(games())
def test_the_moves_listed_are_the_moves_allowed(game):
    position = game.position
    piles = (*position.piles, HOME)
    every = [Move(a, b, size) for a in piles for b in piles for size in range(1, 8)]
    assert {move for move in every if not refusal(position, move)} == set(legal_moves(position))


def card_by_card(position, source, target, size, spare_columns):
    """Move a run with single cards only, each of which the engine checks."""
    cells = [cell for cell in position.cell_names if not position.cards(cell)]
    if size > len(cells) + 1:
        stone, *others = spare_columns
        position = card_by_card(position, source, stone, size // 2, others)
        position = card_by_card(position, source, target, size - size // 2, others)
        return card_by_card(position, stone, target, size // 2, others)
    for cell in cells[: size - 1]:
        position = play(position, Move(source, cell))
    position = play(position, Move(source, target))
    for cell in reversed(cells[: size - 1]):
        position = play(position, Move(cell, target))
    return position


@seeded
@given(st.integers(2, 4), st.integers(0, 4), st.integers(0, 5))
def test_any_run_that_may_move_could_move_card_by_card(cell_count, taken, blockers):
    held = [*["AC", "AD", "AH", "AS"][:taken], "-", "-", "-", "-"][:cell_count]
    others = ["KD", "KH", "QC", "QS", "JD"][:blockers]
    run = "KS QH JC TD 9S 8H 7C 6D 5S 4H 3C 2D"
    position = board(run, *others, "KC", cells=" ".join(held), home=NOTHING_HOME)
    runs = [move for move in legal_moves(position) if move.source == "1" and move.target in COLUMNS]
    assert max(move.size for move in runs if move.target == "8") == min(
        12, longest_run_to(position, "8")
    )
    for move in runs:
        spare = [pile for pile in COLUMNS if not position.cards(pile) and pile != move.target]
        assert card_by_card(position, *move, spare) == play(position, move)
