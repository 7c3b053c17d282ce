"""What a puzzle shows and says."""

from typing import NamedTuple

from app.play.activities.learning.challenges import emptied_column, lights
from app.play.activities.learning.puzzles.progress import PuzzleTally, is_solved, tally_of
from app.play.activities.learning.puzzles.trial import Trial
from app.play.base.dates import short_date
from app.play.knowledge import current_finding
from app.play.scene import Arrow, Message, Offer, Scene
from app.play.state import State
from app.play.view.controls import group, tool
from app.play.view.words import counted, describe_move
from dailies.puzzles.schedule import daily_puzzle
from dailies.puzzles.wording import describe_task
from engine.cards import card_name
from engine.goals import cells_in_use
from engine.position import Move

_RETRY = Offer("Retry", "restart")
_UNDO = Offer("Undo", "undo")
_NEXT = Offer("Next puzzle", "next-puzzle")
_SHARE = Offer("Share", "share")
_TOOLS = group(
    "toolbar",
    tool(Offer("Close", "leave"), "close"),
    tool(Offer("Play on", "play-on"), "play", aria_label="Play on from here"),
    tool(Offer("Solution", "puzzle-solution"), "help"),
    tool(Offer("Nudge", "hint"), "nudge"),
    tool(_RETRY, "restart"),
    tool(_UNDO, "undo"),
)


class Clue(NamedTuple):
    """`move` is None if the goal is out of reach."""

    move: Move | None
    shows_target: bool = False


def name_of(state: State, number: int) -> str:
    return "Daily puzzle" if number == daily_puzzle(state.today) else f"Puzzle {number}"


def scene(state: State, trial: Trial, nudge: Clue | None, *, is_playing: bool) -> Scene:
    puzzle, position = trial.puzzle, trial.game.position
    flags, glows = lights(puzzle.goal, position, trial.solution.position)
    arrows: tuple[Arrow, ...] = ()
    if nudge and nudge.move:
        flags[position.head(nudge.move)] = "hint"
        arrows = (Arrow(nudge.move),) if nudge.shows_target else ()
    elif trial.stage == "watching" and trial.game.cursor < len(trial.game.steps):
        arrows = (Arrow(trial.game.steps[trial.game.cursor].moves[0]),)
    standing = "Solved" if trial.stage == "solved" else f"{counted(trial.moves_left, 'move')} left"
    subtitle = f"{name_of(state, puzzle.number)} · {standing}"
    match trial.stage:
        case "solved":
            message = _praise(state, trial)
        case "failed":
            message = Message(_shortfall(trial), (_RETRY, Offer("Skip", "next-puzzle")))
        case "watching":
            message = _commentary(trial, is_playing)
        case "open":
            message = _nudging(trial, nudge) if nudge else Message(_brief(trial))
    title = describe_task(puzzle.goal, puzzle.length)
    return Scene(title, subtitle, message, flags, glows, _TOOLS, arrows=arrows)


def no_more_moves(trial: Trial) -> str:
    if trial.challenge.is_met(trial.game):
        return "The goal is met. To go on with the game, choose Play on."
    if trial.stage == "open":
        return "You have no moves left, but sending a card home is free."
    return "This try is over. Choose Retry, or Undo."


def describe_tally(tally: PuzzleTally) -> str:
    if tally.solutions:
        return "Solved after seeing the solution"
    tries = f"in {tally.misses + 1} tries" if tally.misses else "at the first try"
    return f"Solved {tries}" + (f", with {counted(tally.nudges, 'nudge')}" if tally.nudges else "")


def result_text(state: State, trial: Trial) -> str:
    """It gives no move away."""
    number = trial.puzzle.number
    is_daily = number == daily_puzzle(state.today)
    name = f"Daily puzzle, {short_date(state.today)}" if is_daily else f"Puzzle {number}"
    lines = [f"FreeCell: {name}", describe_task(*trial.challenge)]
    if is_solved(state.notes, number):
        lines.append(describe_tally(tally_of(state.notes, number) or PuzzleTally()))
    return "\n".join(lines)


def _brief(trial: Trial) -> str:
    """Where the puzzle stands. A screen reader has only this, so it starts with the task."""
    if not trial.moves_left:
        return no_more_moves(trial)
    if trial.game.cursor:
        lead = f"{counted(trial.moves_left, 'move')} left."
    else:
        lead = f"{describe_task(*trial.challenge)}."
        if trial.puzzle.goal.kind == "column":
            lead += f" Try column {emptied_column(trial.solution.position)}."
    return " ".join(filter(None, [lead, _cell_rule(trial), "Moves home are free."]))


def _cell_rule(trial: Trial) -> str:
    start = trial.game.start
    allowed = cells_in_use(start)
    if trial.puzzle.goal.kind == "cells" or allowed == len(start.cells):
        return ""
    if not allowed:
        return "End with every cell empty."
    return f"End with at most {counted(allowed, 'cell')} in use."


def _shortfall(trial: Trial) -> str:
    goal, position = trial.puzzle.goal, trial.game.position
    opening = "No card can move" if trial.moves_left else "Out of moves"
    in_use = f"{counted(cells_in_use(position), 'cell')} in use"
    if goal.kind == "cells":
        return f"{opening}, with {in_use}."
    if goal.is_met(position, position):
        return f"{opening}, with {in_use}. {_cell_rule(trial)}"
    if goal.card is None:
        return f"{opening}, and no column is empty."
    return f"{opening}, and the {card_name(goal.card)} is not home."


def _nudging(trial: Trial, nudge: Clue) -> Message:
    position = trial.game.position
    if nudge.move is None:
        left = counted(trial.moves_left, "move")
        return Message(f"From here, the goal cannot be met in {left}.", (_UNDO, _RETRY))
    if nudge.shows_target:
        return Message(f"{describe_move(position, nudge.move)}.", (Offer("Play it", "hint"),))
    card = card_name(position.head(nudge.move))
    return Message(f"Look at the {card}.", (Offer("Where to?", "hint"),))


def _commentary(trial: Trial, is_playing: bool) -> Message:
    game = trial.game
    if game.cursor == len(game.steps):
        text = "That meets the goal, and the game can still be won."
        return Message(text, (_NEXT, Offer("Try it myself", "restart")))
    move = describe_move(game.position, game.steps[game.cursor].moves[0])
    offer = Offer("Pause", "pause") if is_playing else Offer("Step", "redo")
    return Message(f"Next in the solution: {move}.", (offer,))


def _praise(state: State, trial: Trial) -> Message:
    finding = current_finding(state)
    if finding and finding.verdict == "impossible":
        text = "But this way loses the game. Another way keeps the win."
        return Message.headed("Solved.", text, offers=(_NEXT, _RETRY, _SHARE))
    text = "The game can still be won." if finding and finding.line else ""
    offers = (_NEXT, _SHARE, Offer("Progress", "dialog", "learn"))
    return Message.headed("Solved.", text, offers=offers)
