"""What was found in the player's recent games, and the pattern that stands out among them."""

from collections import Counter
from itertools import islice
from typing import NamedTuple, get_args

from app.play.coach.facts.habits import HabitName
from app.play.coach.facts.obstacles import Obstacle, ObstacleKind
from app.play.coach.facts.timeline import Timeline
from app.play.deals.position_code import board_code, parse_board_code
from app.play.record.results import GameResult
from app.play.record.saved_mistakes import SavedMistake
from app.play.state import State
from engine.notation import format_move, parse_move
from engine.position import CELLS, HOME

RECENT_GAMES = 20
# Any device can work these out again from the games, so they are not exported.
_NOTE = "device/reviews"
# Below these counts and shares, a pattern could easily be chance.
_FEWEST_LOSSES, _SHARE_OF_LOSSES = 4, 0.6
_FEWEST_GAMES, _SHARE_OF_GAMES = 5, 0.4


class GameReview(NamedTuple):
    """The kinds of obstacle and habit in one game, and the losing move. Any may be empty."""

    obstacle: str = ""
    habit: str = ""
    board: str = ""
    move: str = ""
    lead_in: str = ""


class Pattern(NamedTuple):
    """`games` showed that kind of obstacle or habit, out of `total` that could have."""

    kind: str
    games: list[GameResult]
    total: int


def recent_games(state: State) -> list[GameResult]:
    """The last games that the player won or lost, newest first."""
    record = state.record
    finished = (game for game in record.newest_first() if game.is_win or game.is_lost)
    return [game for game in islice(finished, RECENT_GAMES) if game.counts_at >= record.reset_at]


def review_of(state: State, game: GameResult) -> GameReview | None:
    match (state.note(_NOTE) or {}).get(_key_of(game)):
        case [str(obstacle), str(habit), str(board), str(move), str(lead_in)]:
            return GameReview(obstacle, habit, board, move, lead_in)
    return None


def with_review(state: State, game: GameResult, timeline: Timeline) -> State:
    """Keep what was found in a game, and forget the games that are no longer recent."""
    habit = timeline.habit_of_choices or timeline.habit
    review = GameReview(habit=habit.kind if habit else "")
    for mistake in timeline.mistakes:
        if mistake.is_losing and not mistake.was_undone and mistake.obstacle:
            before = mistake.game.position
            move = format_move(before, mistake.step.moves[0])
            review = GameReview(
                kind_of(mistake.obstacle), review.habit, board_code(before), move, mistake.lead_in
            )
    kept = {_key_of(other): review_of(state, other) for other in recent_games(state)}
    kept[_key_of(game)] = review
    return state.with_note(_NOTE, {key: list(known) for key, known in kept.items() if known})


def kind_of(obstacle: Obstacle) -> ObstacleKind:
    """Too little room is put down to the cell or the column that the move filled, if it did."""
    before, target = obstacle.with_move.start, obstacle.with_move.steps[0].moves[0].target
    if obstacle.kind != "room" or target == HOME or before.cards(target):
        return obstacle.kind
    return "cell" if target in CELLS else "column"


def main_pattern(state: State) -> Pattern | None:
    """A habit of choice comes first, since it is behind the rest. Then comes what loses games."""
    habit = pattern_of_habits(state)
    return habit if habit and habit.kind == "nearest-card" else pattern_of_losses(state) or habit


def pattern_of_losses(state: State) -> Pattern | None:
    losses = [game for game in recent_games(state) if game.is_lost]
    kinds = {game: review.obstacle for game in losses if (review := review_of(state, game))}
    least = max(_FEWEST_LOSSES, _SHARE_OF_LOSSES * len(losses))
    return _commonest(kinds, get_args(ObstacleKind), least, len(losses))


def pattern_of_habits(state: State) -> Pattern | None:
    games = recent_games(state)
    kinds = {game: review.habit for game in games if (review := review_of(state, game))}
    least = max(_FEWEST_GAMES, _SHARE_OF_GAMES * len(games))
    return _commonest(kinds, get_args(HabitName), least, len(games))


def losing_moves(state: State, kind: str) -> list[SavedMistake]:
    """The moves that lost recent games through that kind of obstacle, ready to practise."""
    found = []
    for game in recent_games(state):
        if (review := review_of(state, game)) and review.obstacle == kind:
            before = parse_board_code(review.board)
            move = parse_move(before, review.move)
            found.append(
                SavedMistake(
                    game.game, before, move, "", 0, query=game.query, lead_in=review.lead_in
                )
            )
    return found


def _commonest(
    kinds: dict[GameResult, str], known: tuple[str, ...], least: float, total: int
) -> Pattern | None:
    for kind, count in Counter(kind for kind in kinds.values() if kind in known).most_common(1):
        if count >= least:
            return Pattern(kind, [game for game in kinds if kinds[game] == kind], total)
    return None


def _key_of(game: GameResult) -> str:
    """A lost game that is undone and won is reviewed afresh."""
    return f"{game.game}/{'won' if game.won else 'lost'}"
