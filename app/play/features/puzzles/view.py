"""What a puzzle shows and says."""

from typing import NamedTuple

from app.play.base.markup import Markup
from app.play.base.text import DateText, Words, _, facts, joined, ngettext, sentences
from app.play.coach import knowledge
from app.play.coach.words.obstacles import obstacle_flags, obstacle_sentence
from app.play.features.demonstration import Script
from app.play.features.exercises import emptied_column, goal_lights
from app.play.features.puzzles import progress
from app.play.features.puzzles.tries import PuzzleTry, WrongTurn
from app.play.scene import Action, Arrow, Message, Scene
from app.play.state import State
from app.play.view.controls import tool, toolbar
from app.play.view.descriptions import describe_move
from app.play.view.next_deal import NEXT_STEP
from dailies.puzzles.puzzle import Puzzle
from engine.cards import CardName
from engine.goals import cells_in_use
from engine.position import Move
from engine.rules import PileName

_RETRY = Action(_("Retry"), "restart")
_UNDO = Action(_("Undo"), "undo")
_NEXT = Action(_("Next puzzle"), "next-puzzle")
_SHARE = Action(_("Share"), "share")


class PuzzleHint(NamedTuple):
    """`move` is None if the goal is out of reach."""

    move: Move | None
    shows_target: bool = False


def name_of(state: State, number: int) -> Words:
    if day := progress.day_played(state.notes, number):
        return _("Daily puzzle, {date}", date=DateText(day))
    return _("Puzzle {number}", number=number)


def task_of(puzzle: Puzzle) -> Words:
    goal, length = puzzle.goal, puzzle.length
    if goal.card is not None:
        return ngettext(
            "Send the {card} home in {count} move",
            "Send the {card} home in {count} moves",
            length,
            card=CardName(goal.card),
        )
    if goal.kind == "column":
        return ngettext("Empty a column in {count} move", "Empty a column in {count} moves", length)
    return ngettext("Empty every cell in {count} move", "Empty every cell in {count} moves", length)


def scene(
    state: State, this_try: PuzzleTry, hint: PuzzleHint | None, wrong: WrongTurn | None
) -> Scene:
    puzzle, position = this_try.puzzle, this_try.game.position
    flags, glows = goal_lights(puzzle.goal, position, this_try.solution.position)
    arrows: tuple[Arrow, ...] = ()
    if hint and hint.move:
        flags[position.head(hint.move)] = "hint"
        arrows = (Arrow(hint.move),) if hint.shows_target else ()
    standing: Words = ngettext("{count} move left", "{count} moves left", this_try.moves_left)
    match this_try.stage:
        case "solved":
            standing, message = _("Solved"), _praise(state)
        case "failed":
            message = _failure(this_try, wrong)
            flags = obstacle_flags(wrong.obstacle) if wrong and wrong.obstacle else flags
        case "open":
            message = _hint_message(this_try, hint) if hint else _instructions(state, this_try)
    place = facts(name_of(state, puzzle.number), standing)
    return Scene(task_of(puzzle), place, message, flags, glows, _tools(), arrows=arrows)


def solution_script(this_try: PuzzleTry) -> Script:
    solution, puzzle = this_try.solution, this_try.puzzle
    outcome = Message(
        _("That does it, and keeps the win."),
        (_NEXT, Action(_("Try it myself"), "leave")),
    )
    flags = goal_lights(puzzle.goal, solution.start, solution.position)[0]
    return Script(_("Solution"), solution.at(0), task_of(puzzle), outcome, flags)


def no_more_moves(this_try: PuzzleTry) -> Words:
    if this_try.exercise.is_met(this_try.game):
        return _("Solved. Play on to finish it.")
    if this_try.stage == "open":
        return _("Only moves home are left.")
    return _("Out of moves. Try again.")


def describe_solve(state: State, number: int) -> Words:
    """How a puzzle was solved, or "" if it has not been."""
    tally = progress.tally_of(state.notes, number)
    if tally is None or not progress.is_solved(state.notes, number):
        return ""
    if tally.solutions:
        return _("Solved with the solution")
    tries = ngettext("Solved in {count} try", "Solved in {count} tries", tally.misses + 1)
    hints_taken = ngettext("{count} hint", "{count} hints", tally.hints)
    with_help = _("With help") if progress.had_help_elsewhere(state, number) else None
    return facts(
        tries if tally.misses else _("Solved at the first try"),
        hints_taken if tally.hints else with_help,
    )


def result_text(state: State, puzzle: Puzzle) -> Words:
    """It gives no move away."""
    name = _("FreeCell: {deal}", deal=name_of(state, puzzle.number))
    return joined("\n", name, task_of(puzzle), describe_solve(state, puzzle.number))


def _tools() -> Markup:
    return toolbar(
        tool(Action(_("Close"), "leave"), "close"),
        tool(Action(_("Play on"), "play-on"), "play"),
        tool(Action(_("Solution"), "puzzle-solution"), "help"),
        tool(Action(_("Hint"), "hint"), "hint"),
        tool(_UNDO, "undo"),
        label=_("Puzzles"),
    )


def _instructions(state: State, this_try: PuzzleTry) -> Message:
    """The whole task is said once, at the start. A screen reader has only this line."""
    if not this_try.moves_left:
        return Message(no_more_moves(this_try))
    if this_try.game.cursor:
        left = ngettext("{count} move left.", "{count} moves left.", this_try.moves_left)
        return Message(sentences(left, _cell_rule(this_try)), (_RETRY,))
    pile = (
        PileName(emptied_column(this_try.solution.position))
        if this_try.puzzle.goal.kind == "column"
        else None
    )
    text = sentences(
        _("{phrase}.", phrase=task_of(this_try.puzzle)),
        _("Try {pile}.", pile=pile) if pile else None,
        _cell_rule(this_try),
        _("Moves home are free."),
    )
    return Message(
        text, (_SHARE,) if progress.is_solved(state.notes, this_try.puzzle.number) else ()
    )


def _cell_rule(this_try: PuzzleTry) -> Words:
    start = this_try.game.start
    allowed = cells_in_use(start)
    if this_try.puzzle.goal.kind == "cells" or allowed == len(start.cells):
        return ""
    if not allowed:
        return _("End with every cell empty.")
    return ngettext(
        "End with at most {count} cell in use.", "End with at most {count} cells in use.", allowed
    )


def _failure(this_try: PuzzleTry, wrong: WrongTurn | None) -> Message:
    headline = _("No card can move.") if this_try.moves_left else _("Out of moves.")
    actions = (_RETRY, Action(_("Skip"), "next-puzzle"))
    where = wrong and _("It went wrong at {move}.", move=describe_move(wrong.before, wrong.move))
    if wrong and wrong.obstacle:
        return Message.headed(
            headline, where or "", obstacle_sentence(wrong.obstacle), actions=actions
        )
    return Message.headed(headline, where or "", _shortfall(this_try), actions=actions)


def _shortfall(this_try: PuzzleTry) -> Words:
    goal, position = this_try.puzzle.goal, this_try.game.position
    if goal.kind == "cells" or goal.is_met(position, position):
        count = cells_in_use(position)
        in_use = ngettext("{count} cell is in use.", "{count} cells are in use.", count)
        return sentences(in_use, _cell_rule(this_try))
    if goal.card is None:
        return _("No column is empty.")
    return _("The {card} is not home.", card=CardName(goal.card))


def _hint_message(this_try: PuzzleTry, hint: PuzzleHint) -> Message:
    position = this_try.game.position
    if hint.move is None:
        text = ngettext(
            "It can’t be done in {count} move.",
            "It can’t be done in {count} moves.",
            this_try.moves_left,
        )
        return Message(text, (_UNDO, _RETRY))
    if hint.shows_target:
        move = _("Next: {move}.", move=describe_move(position, hint.move))
        return Message(move, (Action(_("Play it"), "hint"),))
    card = CardName(position.head(hint.move))
    return Message(_("Look at the {card}.", card=card), (Action(_("Where to?"), "hint"),))


def _praise(state: State) -> Message:
    finding = knowledge.current_finding(state)
    if finding and finding.verdict == "impossible":
        text = _("But this way loses. Another wins.")
        return Message.headed(_("Solved."), text, actions=(_NEXT, _RETRY, _SHARE))
    still_won = _("You can still win.") if finding and finding.line else ""
    return Message.headed(_("Solved."), still_won, actions=(_NEXT, _SHARE, NEXT_STEP))
