"""The list of past games, and the page of one of them."""

from itertools import islice

from app.play.base.clock import day_of
from app.play.base.dates import duration, short_date
from app.play.base.markup import Markup, join, tag
from app.play.deals import links
from app.play.deals.deal import Deal
from app.play.deals.kinds import KINDS
from app.play.record.history import OUTCOMES, PastGame, find_game, past_games
from app.play.record.saves import Save
from app.play.scene import Offer, Sheet
from app.play.state import State
from app.play.view import onward
from app.play.view.controls import button, choice, field, figures, group, pager, select
from app.play.view.words import counted, describe_win
from engine.errors import FreeCellError

_PAGE_SIZE = 20
_OUTCOME_LABELS = {name: name.capitalize() or "All" for name in OUTCOMES}


def history(state: State, page: str) -> Sheet:
    """`page` is the mode, the outcome and the number of games to pass over, joined by slashes."""
    mode, outcome, passed = page.split("/") if page else ("", "", "0")
    first = int(passed)
    games = list(islice(past_games(state.record, mode, outcome), first, first + _PAGE_SIZE + 1))
    modes = {"": "All"} | {name: kind.label for name, kind in KINDS.items()}
    by_mode = {f"history:{name}/{outcome}/0": label for name, label in modes.items()}
    by_outcome = {f"history:{mode}/{name}/0": label for name, label in _OUTCOME_LABELS.items()}
    chosen, here = f"history:{mode}/{outcome}/0", f"{mode}/{outcome}/{first}"
    filters = [
        field("Mode", select("mode", by_mode, chosen, data_input="dialog")),
        field("Outcome", select("outcome", by_outcome, chosen, data_input="dialog")),
    ]
    rows = [
        choice(Offer(_title(state, game), "dialog", f"game:{here}:{game.name}"), _summary(game))
        for game in games[:_PAGE_SIZE]
    ]
    nothing = "No game matches." if mode or outcome else "Your games will be listed here."
    return Sheet(
        "History",
        join(
            group("row", filters),
            _pager(f"history:{mode}/{outcome}/", first, len(games)),
            group("rows", rows) if rows else tag("p", nothing, class_="note"),
        ),
    )


def past_game(state: State, page: str) -> Sheet:
    """`page` is the page of the history to go back to, a colon, and the game's name."""
    listing, _, name = page.partition(":")
    back = button(Offer("Back to History", "dialog", f"history:{listing}"))
    game = find_game(state.record, name)
    if game is None:
        return Sheet(
            "History", join(tag("p", "That game is not on record."), group("actions", back))
        )
    body = _win(game) if game.is_won else _unfinished(game, page)
    started = tag("p", f"Started on {short_date(day_of(game.result.started_at))}.", class_="note")
    return Sheet(_title(state, game), join(body, started, group("actions", back)))


def confirm_discard(state: State, page: str) -> Sheet:
    listing, _, name = page.partition(":")
    game = find_game(state.record, name)
    streak = state.record.streak_resting_on(game.result) if game else 0
    ends = f"That ends your streak of {streak:,} wins." if streak >= onward.LEAST_STREAK else ""
    body = join(
        tag("p", "Its moves will be deleted, and it stays on your record as a game played."),
        tag("p", ends, class_="warning") if ends else None,
        choice(Offer("Keep it", "dialog", f"history:{listing}"), primary=True),
        group("actions", button(Offer("Discard", "discard", page), class_="danger")),
    )
    return Sheet("Discard this game?", body)


def describe_progress(save: Save) -> str:
    played = short_date(day_of(save.progress.played_at))
    time = duration(save.elapsed // 1000)
    return f"{save.cells} cells · {save.cards_home} of 52 home · {time} · {played}"


def deal_of(state: State, game: PastGame) -> Deal | None:
    """None for a kind of deal that only a later version knows."""
    try:
        if game.save:
            return game.save.deal()
        return links.read_deal(game.result.query, state.catalogue, state.today)
    except FreeCellError:
        return None


def _title(state: State, game: PastGame) -> str:
    if game.save:
        return game.save.title
    deal = deal_of(state, game)
    return deal.title if deal else "Another kind of game"


def _summary(game: PastGame) -> str:
    result = game.result
    started = short_date(day_of(result.started_at)).replace(" ", "\u00a0")
    if game.is_won:
        score = f"{counted(result.moves, 'move')} · {duration(result.seconds)}"
        # A daily's title has its date already.
        day = "" if result.mode == "daily" else f" · {started}"
        return f"{result.grade.capitalize()} win · {score}{day}"
    if game.save:
        return f"Unfinished · {describe_progress(game.save)}"
    return f"{'Discarded' if game.is_given_up else 'Unfinished'} · {started}"


def _win(game: PastGame) -> Markup:
    result = game.result
    scores: dict[str, str | int] = {
        "Moves": result.moves,
        "Par": result.par or "–",
        "Time": duration(result.seconds),
    }
    has_moves = game.save is not None and bool(game.save.progress.winning_steps)
    review = choice(Offer("Review", "review-past", game.name), picture="review", primary=True)
    again = Offer("Play again", "play-again", game.name)
    return join(
        figures(scores),
        tag("p", f"{describe_win(result)}."),
        None if has_moves else tag("p", "Its moves are no longer kept.", class_="note"),
        review if has_moves else choice(again, picture="restart", primary=True),
        group(
            "actions",
            button(Offer("Share result", "share-past", game.name)),
            button(again) if has_moves else None,
        ),
    )


def _unfinished(game: PastGame, page: str) -> Markup:
    discard = button(Offer("Discard", "dialog", f"discard:{page}"), class_="danger")
    if game.save is None:
        what = (
            "You discarded this game." if game.is_given_up else "Its moves are not on this device."
        )
        again = choice(
            Offer("Play again", "play-again", game.name), picture="restart", primary=True
        )
        return join(tag("p", what), again, None if game.is_given_up else group("actions", discard))
    return join(
        tag("p", describe_progress(game.save)),
        choice(Offer("Carry on", "carry-on", game.name), picture="play", primary=True),
        group("actions", button(Offer("Restart", "play-again", game.name)), discard),
    )


def _pager(address: str, first: int, found: int) -> Markup | None:
    has_older = found > _PAGE_SIZE
    if not first and not has_older:
        return None
    newer = Offer("Newer games", "dialog", f"{address}{max(0, first - _PAGE_SIZE)}")
    older = Offer("Older games", "dialog", f"{address}{first + _PAGE_SIZE}")
    shown = f"Games {first + 1:,} to {first + min(found, _PAGE_SIZE):,}"
    return pager(shown, (newer, first > 0), (older, has_older))
