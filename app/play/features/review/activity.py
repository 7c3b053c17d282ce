"""The analysis board on the table: the player walks a tree of moves, and any move adds to it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from app.play.coach import hints
from app.play.coach.facts.findings import BUDGETS, Question, first_unanswered, with_finding
from app.play.coach.facts.lines import card_move_of
from app.play.coach.facts.mistakes import Mistake
from app.play.coach.facts.timeline import study
from app.play.deals import links
from app.play.deals.deal import Deal
from app.play.events import Share
from app.play.features.retry.activity import RetryActivity
from app.play.features.review import tree_text, verdicts, view
from app.play.features.review.outline import Outline
from app.play.features.review.review_state import ReviewState
from app.play.registry.declaration import closing_dialog, plain
from app.play.scene import Scene
from app.play.state import Activity, Command, State
from app.play.update import moves
from engine.game import Game


@dataclass(frozen=True)
class Review(ReviewState, Activity):
    name = "review"

    def deal(self, state: State) -> Deal:
        return self.reviewed

    def game(self, state: State) -> Game:
        return self.tree

    def address(self, state: State) -> str:
        return self.link

    def with_game(self, state: State, game: Game) -> State:
        if self.chosen and game.cursor > self.tree.cursor and game.steps != self.tree.steps:
            state = self.retry(state, (self.chosen,))  # A move at a mistake is a first try at it.
            return state.activity.with_game(state, game.without_redo())
        return replace(self, chosen=None).with_tree(state, game)

    def with_tree(self, state: State, tree: Game) -> State:
        """Move about in the tree, or change it. Only a change is stored."""
        if tree.lines == self.tree.lines:
            return state.with_activity(replace(self, tree=tree))
        name = tree_text.note_name(self.reviewed)
        stored = state.note(name)
        if stored != self.stored and (theirs := tree_text.read_stored(self.reviewed, stored)):
            tree = tree.with_lines(theirs.lines)
        outline, text = Outline.of(tree), tree.to_text()
        if len(outline.rows) > max(tree_text.MOST_MOVES, len(self.outline.rows)):
            raise tree_text.too_large()
        board = replace(self, tree=tree, outline=outline, stored=text, before_edit=None)
        return state.with_note(name, text).with_activity(board)

    def commands(self) -> Mapping[str, Command]:
        return {
            "arrow": self._follow_arrow,
            "undo": plain(self._undo),
            "share-replay": closing_dialog(self._share),
            "look-further": plain(self._look_further),
            "why": plain(self._why),
        }

    def after_move(self, state: State) -> State:
        """What is known of a move holds whichever cell or empty column it went to."""
        findings, game = state.coach.findings, state.game
        if game.position in findings:
            return state
        before, step = game.position_at(game.cursor - 1), game.steps[game.cursor - 1]
        outcomes = verdicts.outcomes(before, auto_play=len(step.moves) > 1)
        alike = outcomes.get(card_move_of(before, step.moves[0]))
        if alike is None or alike.home != game.position.home or alike not in findings:
            return state
        findings = with_finding(findings, game.position, findings[alike]._replace(plans=None))
        return state._replace(coach=state.coach._replace(findings=findings))

    def question(self, state: State) -> Question | None:
        """The one answer of a review comes before anything that the panel shows."""
        dialog = state.screen.dialog
        if self.chosen or (dialog and dialog.name == "summary"):
            return self.timeline.question
        findings, here = state.coach.findings, Question(state.position, "fast", state.coach.budget)
        nearby = first_unanswered(findings, verdicts.questions(state, self))
        return nearby or first_unanswered(findings, [here]) or self.timeline.question

    def after_finding(self, state: State, question: Question) -> State:
        return self.study(state)

    def scene(self, state: State) -> Scene:
        return view.scene(state, self)

    def study(self, state: State) -> State:
        """The state with this board on the table, and a review's timeline up to date with the
        findings.
        """
        if not self.is_review:
            return state.with_activity(self)
        findings, deal = state.coach.findings, self.reviewed
        timeline = study(self.played, findings, BUDGETS[self.budget_level])
        for mistake in timeline.mistakes:
            if mistake.is_losing and self.is_own and timeline.is_first_pass_done:
                state = hints.save_mistake(state, mistake, state.deal.query)
        start = findings.get(deal.start)
        if deal.par is None and start and start.line and start.effort == "short":
            deal = deal._replace(par=len(start.line))
        return state.with_activity(replace(self, reviewed=deal, timeline=timeline))

    def retry(self, state: State, mistakes: Sequence[Mistake]) -> State:
        return _Retry.begin(state, mistakes)

    def _undo(self, state: State) -> State:
        """While an edit can be taken back, the keys for undo do that."""
        if self.before_edit and state.screen.news and state.screen.news.topic == "edited":
            return moves.with_game(state, self.before_edit)
        return moves.undo(state)

    def _follow_arrow(self, state: State, arrow: str) -> State:
        """Left and right follow the line. Up and down go through the list, into other lines."""
        if arrow in ("ArrowLeft", "ArrowRight"):
            return moves.undo(state) if arrow == "ArrowLeft" else moves.redo(state)
        return self.go_to_row(
            state, self.outline.place(self.tree) + (1 if arrow == "ArrowDown" else -1)
        )

    def go_to_row(self, state: State, at: int) -> State:
        """A row before the first is the start."""
        if at >= len(self.outline.rows):
            return state
        tree = self.tree.on_line(0).at(0)
        if at >= 0:
            tree = tree.on_line(self.outline.rows[at].line).at(self.outline.rows[at].cursor)
        state = moves.with_game(state.with_activity(replace(self, chosen=None)), tree)
        return state.emit(view.place_announcement(tree))

    def _share(self, state: State) -> State:
        return state.emit(Share("", links.replay_address(self.reviewed, self.ended)))

    def _look_further(self, state: State) -> State:
        state = hints.look_further(state)
        level = max(self.budget_level, state.coach.budget_level)
        return replace(self, budget_level=level).study(state)

    def _why(self, state: State) -> State:
        """At a losing move, the question is about the position that it leads to."""
        mistake = self.mistake
        if mistake and mistake.is_losing:
            state = moves.with_game(state, self.tree.at(mistake.game.cursor + 1))
        return hints.why(state)


class _Retry(RetryActivity):
    """A retry hides the board's answers, and each try that is judged becomes one of its lines."""

    def store_progress(self, state: State) -> State:
        *below, board, retry = state.activities
        assert isinstance(board, Review)
        tree = board.tree.with_lines([self.tried.without_redo().steps])
        state = board.with_tree(state._replace(activities=(*below, board)), tree)
        return state._replace(activities=(*state.activities, retry))
