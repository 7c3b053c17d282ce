"""The end of a game: how it went, one thing to be glad of, and what to do next."""

from app.play.base.markup import Content, Markup, tag
from app.play.base.text import DateText, Words, _, duration, ngettext
from app.play.record.figures.achievements import Achievements, achievements_of
from app.play.record.figures.rating import Rating
from app.play.record.figures.trophies import Metal, month_wins, trophy_earned_by
from app.play.record.results import GameResult
from app.play.scene import Action
from app.play.state import State
from app.play.view.controls import button, choice, figures, group
from app.play.view.next_deal import (
    LEAST_STREAK,
    NEW_GAME,
    NEXT_STEP,
    next_game,
    next_in_pack,
    pack_in_play,
)
from app.play.view.pictures.samples import fan
from app.play.view.pictures.trophies import cup, trophy_progress
from engine.cards import DECK

_SHARE = Action(_("Share"), "share")
_REVIEW = Action(_("Review"), "review")
_PLAY_AGAIN = Action(_("Play again"), "restart")
# The notes that only a player who has used Learn has.
_LEARNING = ("lesson/", "puzzle-solved/", "guided/")
_ACES = ("AC", "AD", "AS", "AH")


def ending(state: State) -> Markup:
    result = state.attempt.result
    if state.game.status != "won":
        return _loss(state)
    if result is None:  # A pasted board can be won before any move is made.
        return _panel("finished", _header(_("Every card is home"), "", fan(*_ACES)), NEW_GAME)
    if result.solver_finished:
        header = _header(_("Every card is home"), _("The solver took it from there"), fan(*_ACES))
        return _panel("finished", header, _next_game(state), _SHARE, _REVIEW)
    return _win(state, result)


def _win(state: State, result: GameResult) -> Markup:
    record, day = state.record, state.attempt.deal.day
    achievements = achievements_of(record, result, state.today)
    trophy = trophy_earned_by(record, result, day) if day else None
    praise = _praise(result, achievements, record.overall.won)
    if day and trophy:
        praise = _trophy_won(trophy, DateText(day, "month"))
    is_replayed = state.game.move_count != result.moves
    summary = (
        _header(_("You won!"), praise, cup(trophy) if trophy else fan(*_ACES)),
        figures(_scores(result, achievements, record.rating)),
        tag("p", _("These are from your first win."), class_="note") if is_replayed else None,
    )
    month = trophy_progress(month_wins(record, day), DateText(day, "month")) if day else None
    return _panel("won", summary, *_onward(state, _next_game(state), _REVIEW), above_buttons=month)


def _loss(state: State) -> Markup:
    title = _("No moves left") if state.game.status == "stuck" else _("No useful moves left")
    home = sum(state.position.home)
    how_far = ngettext("You got {count} card home.", "You got {count} cards home.", home)
    if state.attempt.is_given_up:
        title = _("Not this time")
    summary = (
        _header(title, how_far if home else _("Take a look, then have another go.")),
        tag("progress", value=home, max=len(DECK), aria_label=how_far) if home else None,
    )
    if state.attempt.result and state.attempt.result.level:
        rating = figures({_("Your rating"): state.record.rating.text})
        return _panel("lost", (summary, rating), *_onward(state, _next_game(state), _REVIEW))
    if not state.game.cursor:
        return _panel("lost", summary, _PLAY_AGAIN, _SHARE, NEW_GAME)
    review = Action(_("Review this game"), "review")
    return _panel("lost", summary, *_onward(state, review, _PLAY_AGAIN))


def _onward(state: State, main: Action, other: Action) -> tuple[Action, ...]:
    """Learn's next step is offered to those who use Learn, and comes first after a guided game."""
    if state.note(f"guided/{state.deal.query}") and state.game.status == "won":
        return NEXT_STEP, _SHARE, other
    is_learning = any(name.startswith(_LEARNING) for name in state.notes)
    return (main, _SHARE, other, NEXT_STEP) if is_learning else (main, _SHARE, other)


def _next_game(state: State) -> Action:
    """When nothing follows from this deal, it is one from the pack that was played last."""
    following = next_game(state)
    if following != NEW_GAME:
        return following
    return Action(_("Next game"), "open", next_in_pack(state, pack_in_play(state)))


def _panel(
    outcome: str, summary: Content, main: Action, *others: Action, above_buttons: Content = None
) -> Markup:
    buttons = choice(main, primary=True), group("actions", map(button, others))
    halves = group("summary", summary), group("onward", above_buttons, buttons)
    return tag("div", halves, data_outcome=outcome)


def _header(title: Words, line: Words, picture: Markup | None = None) -> Markup:
    crest = group("crest", picture) if picture else None
    return tag("header", crest, tag("h2", title), tag("p", line, class_="glad") if line else None)


def _scores(
    result: GameResult, achievements: Achievements, rating: Rating
) -> dict[Words, Words | int]:
    moves = _("Moves · par {par}", par=result.par) if result.par else _("Moves")
    scores: dict[Words, Words | int] = {moves: result.moves, _("Time"): duration(result.seconds)}
    if result.level:
        scores[_("Your rating")] = rating.text
    elif achievements.daily_streak:
        scores[_("Day streak")] = achievements.daily_streak
    elif achievements.win_streak >= LEAST_STREAK:
        scores[_("Wins in a row")] = achievements.win_streak
    return scores


def _trophy_won(trophy: Metal, month: Words) -> Words:
    return {
        "bronze": _("Bronze for {month}", month=month),
        "silver": _("Silver for {month}", month=month),
        "gold": _("Gold for {month}", month=month),
    }[trophy]


def _praise(result: GameResult, achievements: Achievements, wins: int) -> Words:
    """The rarest thing that is true of this win."""
    under, rated = (result.par or 0) - result.moves, achievements.rated_streak
    reasons = (
        (achievements.is_first_win, _("Your first win")),
        (under > 0, ngettext("{count} move under par", "{count} moves under par", under)),
        (achievements.is_fastest, _("A new best time")),
        (achievements.is_shortest, _("A new best for moves")),
        (result.moves == result.par, _("Right on par")),
        (
            rated >= LEAST_STREAK,
            ngettext("{count} rated win in a row", "{count} rated wins in a row", rated),
        ),
        (result.grade == "clean", _("No undo, no hints")),
        (result.lost, _("What a comeback")),
        (result.grade == "unaided", _("All your own work")),
        (wins > 1, ngettext("That makes {count} win", "That makes {count} wins", wins)),
    )
    return next((words for is_true, words in reasons if is_true), _("Every card is home"))
