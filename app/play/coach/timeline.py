"""A finished game's timeline: how far each position was from a win, and the moves to look at."""

from collections.abc import Iterator
from typing import NamedTuple

from app.play.coach.findings import Findings, Loss, Question, finding_for, is_open, trace_loss
from app.play.coach.lines import rest_of
from engine.game import Game

_MOST_DETOURS = 3
_LEAST_DETOUR = 3


class Mark(NamedTuple):
    """The step taken at `cursor` either lost the game or cost `wasted` moves."""

    cursor: int
    wasted: int = 0

    @property
    def is_losing(self) -> bool:
        return not self.wasted


class Timeline(NamedTuple):
    to_go: list[int | None]
    marks: list[Mark]
    loss: Loss | None


def timeline(game: Game, findings: Findings, budget: int) -> Timeline:
    to_go = _moves_to_go(game, findings)
    detours = [
        Mark(cursor, len(step.moves) + after - before)
        for cursor, step in enumerate(game.steps)
        if (before := to_go[cursor]) is not None and (after := to_go[cursor + 1]) is not None
    ]
    detours.sort(key=lambda mark: -mark.wasted)
    marks = [mark for mark in detours[:_MOST_DETOURS] if mark.wasted >= _LEAST_DETOUR]
    loss = _loss(game, findings, budget)
    if loss and loss.is_pinned and loss.last_winnable >= 0:
        marks.append(Mark(loss.last_winnable))
    return Timeline(to_go, sorted(marks), loss)


def next_question(game: Game, findings: Findings, budget: int) -> Question | None:
    questions = _questions(game, findings, budget)
    return next((question for question in questions if is_open(findings, question)), None)


def _questions(game: Game, findings: Findings, budget: int) -> Iterator[Question]:
    """The losing move first, then a quick sketch of the curve, then a closer look."""
    yield Question(game.position, "hint", budget)
    loss = _loss(game, findings, budget)
    if loss and loss.to_probe is not None:
        yield Question(game.position_at(loss.to_probe), "hint", budget)
    winnable = range((loss.last_winnable if loss else game.cursor) + 1)
    yield from (Question(game.position_at(cursor), "hint", budget) for cursor in winnable)
    yield from (Question(game.position_at(cursor), "grade", budget) for cursor in winnable)


def _loss(game: Game, findings: Findings, budget: int) -> Loss | None:
    last = finding_for(findings, game.position)
    return trace_loss(findings, game, budget) if last and last.verdict == "impossible" else None


def _moves_to_go(game: Game, findings: Findings) -> list[int | None]:
    """The shortest win known from each position: the solver's, or the player's own."""
    to_go: list[int | None] = []
    line = None
    for cursor in range(len(game.steps) + 1):
        if line is not None:
            line = rest_of(line, game.position_at(cursor - 1), game.steps[cursor - 1])
        known = finding_for(findings, game.position_at(cursor))
        if known and known.verdict == "solved" and (line is None or len(known.line) < len(line)):
            line = known.line
        to_go.append(None if line is None else len(line))
    for cursor in reversed(range(len(game.steps))):
        if (after := to_go[cursor + 1]) is not None:
            as_played = after + len(game.steps[cursor].moves)
            to_go[cursor] = min(as_played, to_go[cursor] or as_played)
    return to_go
