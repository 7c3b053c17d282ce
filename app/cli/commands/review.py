"""`freecell review`."""

from app.cli.arguments import CELLS, DEAL, GAME, JSON, MOVES, number, takes
from app.cli.deals import moves_given, read_deal
from app.cli.output import Report, emit, emit_json, goal_fields, new_record
from app.play.base.text import Words
from app.play.coach.facts.causes import Cause
from app.play.coach.facts.choices import Choice
from app.play.coach.facts.findings import BUDGETS, Findings, cause_for, finding_for, with_finding
from app.play.coach.facts.lines import Line, line_of, played_on
from app.play.coach.facts.mistakes import Mistake
from app.play.coach.facts.obstacles import find_obstacle
from app.play.coach.facts.timeline import Timeline, study
from app.play.coach.solving.answers import answer
from app.play.coach.words import causes
from app.play.coach.words import review as words
from app.play.coach.words.habits import habit_sentences
from app.play.coach.words.obstacles import obstacle_sentence
from engine.cards import card_text, suit_of
from engine.errors import FreeCellError
from engine.game import Game
from engine.notation import format_move, parse_moves
from engine.position import Move, Position
from engine.reading.moves import read_moves
from engine.rules import play, safe_moves
from engine.variants import Rules
from solver.efforts import finish

MOST_MOVES = 5_000

_MAX_STATES = number(
    "--max-states", 1, 10**9, f"the limit of each search (default: {BUDGETS[-1]:,})", BUDGETS[-1]
)


@takes(DEAL, MOVES, CELLS, GAME, _MAX_STATES, JSON)
def review(
    deal: str,
    moves: list[str],
    cells: int | None,
    rules: Rules | None,
    max_states: int,
    as_json: bool,
) -> int:
    name, start = read_deal(deal, moves, cells, rules)
    text = read_moves(start, moves_given(moves))
    written = len(text.split())
    if written > MOST_MOVES:
        raise FreeCellError(f"That is {written:,} moves: a review takes {MOST_MOVES:,} at most.")
    game = _game_of(start, parse_moves(start, text))
    findings: Findings = {}
    while question := (timeline := study(game, findings, max_states)).question:
        findings = with_finding(findings, question.position, finish(answer(question)))
    report = _Report(game, timeline, findings, has_implied_moves=game.move_count > written)
    if as_json:
        emit_json(report.record(name))
    else:
        emit("\n".join(report.lines(name)))
    return 0


def _game_of(start: Position, moves: tuple[Move, ...]) -> Game:
    """Each move makes one step with the auto-play that follows it, as on the page."""
    steps: list[str] = []
    position, automatic = start, list[Move]()
    for move in moves:
        word, position = format_move(position, move), play(position, move)
        if move in automatic:
            steps[-1] += f" {word}"
        else:
            steps.append(word)
        automatic = list(safe_moves(position))
    return Game.from_steps(start, steps)


class _Report:
    def __init__(
        self, game: Game, timeline: Timeline, findings: Findings, *, has_implied_moves: bool
    ) -> None:
        self._game, self._timeline, self._findings = game, timeline, findings
        self._has_implied_moves = has_implied_moves
        self._losing = next((mistake for mistake in timeline.mistakes if mistake.is_losing), None)
        loss = timeline.loss
        self._lost_at = game.at(loss.first_lost) if loss and loss.is_exact else None
        self._cause = cause_for(findings, self._lost_at.position) if self._lost_at else None

    def record(self, name: str) -> Report:
        game, habit = self._game, self._timeline.habit
        mistakes = self._timeline.mistakes
        moves = [mistake for mistake in mistakes if not mistake.room_lost]
        last = finding_for(self._findings, game.position)
        verdict = "impossible" if self._timeline.loss else last.verdict if last else "unknown"
        record = new_record(name, game.start, verdict, " ".join(step.text for step in game.steps))
        # Elsewhere `moves` is a win, which these need not be.
        record["played"] = record.pop("moves")
        return record | {
            "losing_move": self._number(self._losing.game) if self._losing else None,
            **self._cause_fields(self._cause if self._losing else None),
            "obstacle": self._losing and self._mistake_fields(self._losing)["obstacle"],
            "mistakes": [self._mistake_fields(mistake) for mistake in moves],
            "plans": [self._choice_fields(choice) for choice in self._timeline.choices],
            "bad_plans": [self._plan_fields(each) for each in mistakes if each.choice],
            "habit": habit
            and {"kind": habit.kind, "moves": [self._number(game.at(at)) for at in habit.cursors]},
        }

    def lines(self, name: str) -> list[str]:
        timeline = self._timeline
        lines = [f"{name}: {words.result_sentence(self._game, None, timeline)}", *self._verdict()]
        for mistake in timeline.mistakes:
            lines += ["", str(words.mistake_headline(mistake, self._number(mistake.start)))]
            lines += [f"  {line}" for line in self._reasons(mistake)]
            lines += [f"  {line}" for line in self._explanation() if mistake.is_losing]
        if not self._losing:
            lines += [f"  {line}" for line in self._explanation()]
        if timeline.habit:
            lines += ["", f"A habit to change: {habit_sentences(timeline.habit)}"]
        return lines

    def _reasons(self, mistake: Mistake) -> list[Words]:
        """One plan against another, and then the very move."""
        reasons = [words.explanation(mistake)]
        if mistake.choice and mistake.is_losing:
            reasons.append(words.move_headline(mistake, self._number(mistake.game)))
            reasons += [obstacle_sentence(mistake.obstacle)] if mistake.obstacle else []
        return reasons

    def _choice_fields(self, choice: Choice) -> Report:
        move = self._number(self._game.at(choice.first))
        return {"move": move, **goal_fields(choice.goal), "room": choice.room}

    def _plan_fields(self, mistake: Mistake) -> Report:
        assert mistake.choice is not None
        plan = mistake.better
        better = goal_fields(plan.goal) | {
            "moves": _written(plan.start, plan.line),
            "room": plan.room,
        }
        return self._choice_fields(mistake.choice) | {"lost": mistake.is_losing, "better": better}

    def _verdict(self) -> list[str]:
        loss, last = self._timeline.loss, finding_for(self._findings, self._game.position)
        further = "a higher --max-states may settle it."
        if loss and loss.first_lost == 0:
            return ["It was lost before the first move."]
        if loss:
            return [] if loss.is_exact else [f"The losing move is not known; {further}"]
        if last is None or last.verdict == "unknown":
            return [f"Whether it can still be won is not known; {further}"]
        told = ["It can still be won."] if last.line else []
        return told if self._timeline.mistakes else [*told, str(words.no_mistakes(self._timeline))]

    def _explanation(self) -> list[str]:
        if self._cause is None or self._lost_at is None:
            return []
        position, lines = self._lost_at.position, []
        for block in self._cause.blocks:
            lines += [
                str(causes.never_home_sentence(block)),
                f"  {causes.blocker_sentence(position, block)}",
            ]
        return [*lines, str(causes.limit_sentence(position, self._cause))]

    def _number(self, game: Game) -> int:
        """The number in MOVES of the step at a cursor. Moves that were left unsaid have none."""
        return 1 + (game.cursor if self._has_implied_moves else game.move_count)

    def _cause_fields(self, cause: Cause | None) -> Report:
        if cause is None or self._lost_at is None:
            return dict.fromkeys(("most_home", "never_home", "pins", "best_try"))
        blocks = sorted(cause.blocks, key=lambda block: suit_of(block.card))
        return {
            "most_home": cause.most_home,
            "never_home": [card_text(card) for card, _ in blocks],
            "pins": {
                card_text(card): card_text(blocker)
                for card, blocker in blocks
                if blocker is not None
            },
            "best_try": _written(self._lost_at.position, cause.best_try),
        }

    def _mistake_fields(self, mistake: Mistake) -> Report:
        # `better` is written with auto-play, and the obstacle's `move` counts along it as written.
        position = mistake.game.position
        better = played_on(Game(position), mistake.best)
        line = line_of(position, (move for step in better.steps for move in step.moves))
        obstacle = find_obstacle(position, mistake.step.moves[0], line)
        return {
            "move": self._number(mistake.game),
            "played": mistake.step.text.split()[0],
            "wasted": mistake.wasted or None,
            "better": " ".join(step.text for step in better.steps),
            "obstacle": obstacle
            and {
                "move": obstacle.step + 1,
                "kind": obstacle.kind,
                "card": card_text(obstacle.needed.card),
            },
        }


def _written(position: Position, line: Line) -> str:
    return " ".join(step.text for step in played_on(Game(position), line).steps)
