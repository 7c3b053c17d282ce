"""What the panel's buttons do to the tree, and the ways in and out for its text."""

import json
from dataclasses import replace

from app.play.base.markup import join, tag
from app.play.base.text import Words, _
from app.play.coach.facts.lines import Line, played_on
from app.play.events import Copy, Share
from app.play.features.review import tree_text, verdicts, view
from app.play.features.review.activity import Review
from app.play.scene import Action, DialogContent, Message
from app.play.state import State
from app.play.update import moves
from app.play.view.controls import choice, field, form, group
from engine.game import Game


def go_to_row(board: Review, state: State, row: str) -> State:
    return board.go_to_row(state, int(row))


def step_back(board: Review, state: State, value: str) -> State:
    return moves.undo(state)


def show_pane(board: Review, state: State, pane: str) -> State:
    return state.with_activity(replace(board, pane="" if pane == board.pane else pane))


def ask_cells(board: Review, state: State, value: str) -> State:
    return state.with_activity(replace(board, asks_cells=not board.asks_cells))


def point_at_plan(board: Review, state: State, index: str) -> State:
    plans = verdicts.best_plans(state)[int(index) :] if index else ()
    return state.with_activity(replace(board, pointed=plans[0] if plans else None))


def take_plan(board: Review, state: State, index: str) -> State:
    plans = verdicts.best_plans(state)[int(index) :]
    return _go_along(board, state, _played(state, plans[0].line)) if plans else state


def take_win(board: Review, state: State, value: str) -> State:
    """The whole win joins the tree, and its first move is made."""
    win = _played(state, verdicts.shortest_win(state))
    return _go_along(board, state, win.at(board.tree.cursor + 1))


def promote(board: Review, state: State, value: str) -> State:
    return _edit(board, state, board.tree.promoted(), _("This is now the main line."))


def delete(board: Review, state: State, value: str) -> State:
    """The moves of the game itself always stay."""
    if board.is_in_game:
        return state
    return _edit(board, state, board.tree.without_branch(), _("Line deleted."))


def share_tree(board: Review, state: State, value: str) -> State:
    address = tree_text.address_of(board.reviewed, board.tree)
    return state.with_screen(dialog=None).emit(Share("", address))


def copy_line(board: Review, state: State, value: str) -> State:
    text = " ".join(step.text for step in board.tree.steps)
    return state.with_screen(dialog=None).emit(Copy(text))


def paste_line(board: Review, state: State, fields: str) -> State:
    line = tree_text.read_paste(board.tree, json.loads(fields)["moves"])
    return _go_along(
        replace(board, pane=board.pane and "moves"), state.with_screen(dialog=None), line
    )


def share_dialog(state: State, board: Review) -> DialogContent:
    line = choice(Action(_("Copy line"), "copy-line"), _("Its moves, from the start"), "copy")
    position = Action(_("Copy board"), "copy-board")
    box = tag("textarea", name="moves", rows=2, spellcheck="false", translate="no")
    body = join(
        choice(Action(_("Link to analysis"), "share-tree"), picture="share", primary=True),
        group(
            "rows",
            line if board.tree.steps else None,
            choice(position, _("As text, for another program"), "copy"),
        ),
        form(
            "paste-line",
            field(_("Paste a solution"), box),
            group("actions", tag("button", _("Add as a line"), type="submit")),
        ),
    )
    return DialogContent(_("Share"), body)


def _played(state: State, line: Line) -> Game:
    return played_on(state.game, line, auto_play=state.settings.auto_play)


def _go_along(board: Review, state: State, line: Game) -> State:
    state = state.with_activity(replace(board, chosen=None))
    state = moves.with_game(state, board.tree.along(line.steps).at(line.cursor))
    return state.emit(view.place_announcement(state.game))


def _edit(board: Review, state: State, tree: Game, news: Words) -> State:
    state = moves.with_game(state.with_activity(replace(board, chosen=None)), tree)
    assert isinstance(state.activity, Review)
    state = state.with_activity(replace(state.activity, before_edit=board.tree))
    return state.tell(Message(news, (Action(_("Undo"), "undo"),), topic="edited"))
