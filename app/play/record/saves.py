"""A saved game, and how the copies that two windows hold of it are merged."""

from collections.abc import Mapping
from typing import NamedTuple
from zlib import crc32

from app.play.base.clock import Instant
from app.play.deals.deal import Deal
from app.play.deals.kinds import title_of
from app.play.deals.position_code import board_code, parse_board_code
from app.play.record.attempts import Attempt, StepTexts, step_texts
from app.play.record.results import GameResult, HelpUsed, Takebacks, merge_results
from app.play.table.first_paint import first_paint_text
from engine.errors import MalformedError
from engine.game import Game

# A count for each window that has played a game. A window only ever raises its own.
ByWindow = Mapping[str, int]


class Progress(NamedTuple):
    """The moves of a save. Two copies never mix theirs: one's progress is taken whole."""

    steps: StepTexts
    cursor: int
    picture: str
    branches: tuple[StepTexts, ...]
    winning_steps: StepTexts
    played_at: Instant
    edits: ByWindow
    is_given_up: bool = False


class SavedGame(NamedTuple):
    """An attempt as it is stored. Its moves are replayed only when it is opened.

    `board` is the first position, and `times` the milliseconds of play in each window.
    """

    id: str
    mode: str
    query: str
    tier: str
    par: int | None
    board: str
    progress: Progress
    times: ByWindow
    help_used: HelpUsed
    takebacks: Takebacks | None
    result: GameResult | None

    @property
    def elapsed(self) -> int:
        return sum(self.times.values())

    @property
    def cells(self) -> int:
        return len(self.board.split(".")[1]) // 2

    @property
    def cards_home(self) -> int:
        foundations = "".join(self.progress.picture.split("|")[3:])
        return len(foundations.replace(",", "")) // 2

    @property
    def is_untouched(self) -> bool:
        return self.result is None and not any(self.help_used)

    @property
    def is_won(self) -> bool:
        return self.result is not None and self.result.won

    @property
    def is_unfinished(self) -> bool:
        return self.result is not None and not self.result.won and not self.result.marks.lost

    @property
    def family(self) -> str:
        """What the ids of the copies of one attempt share, after two windows took it
        different ways.
        """
        return self.id.partition("-")[0]

    def deal(self) -> Deal:
        start = parse_board_code(self.board)
        return Deal(self.mode, self.query, title_of(self.query), start, self.tier, self.par)

    def attempt(self, replayed: Game | None = None) -> Attempt:
        """The moves are checked by replaying them, unless their game is given."""
        deal, progress = self.deal(), self.progress
        game = replayed or Game.from_steps(deal.start, progress.steps).at(progress.cursor)
        if game.cursor != progress.cursor:
            raise MalformedError("The history is cut short.")
        on_record = (self.elapsed, self.help_used, self.takebacks, self.result)
        lines = (progress.branches, progress.winning_steps)
        return Attempt(deal, game, self.id, *on_record, *lines, progress.is_given_up)


def first_save(attempt: Attempt, window: str, now: Instant) -> SavedGame:
    deal, progress = attempt.deal, _progress_of(attempt, now, {})
    named = (attempt.id, deal.mode, deal.query, deal.tier, deal.par)
    times = {window: attempt.elapsed} if attempt.elapsed else {}
    on_record = (attempt.help_used, attempt.takebacks, attempt.result)
    return SavedGame(*named, board_code(deal.start), progress, times, *on_record)


def updated(
    save: SavedGame, before: Attempt, after: Attempt, window: str, now: Instant
) -> SavedGame:
    """The save of `before`, with what this window has done since."""
    progress, times = save.progress, save.times
    if after.game != before.game or after.is_given_up != before.is_given_up:
        progress = _progress_of(after, now, _raised(progress.edits, window, 1))
    if after.elapsed > before.elapsed:
        times = _raised(times, window, after.elapsed - before.elapsed)
    return save._replace(
        par=after.deal.par,
        progress=progress,
        times=times,
        help_used=after.help_used,
        takebacks=after.takebacks,
        result=after.result,
    )


def reconcile(stored: SavedGame, mine: SavedGame) -> SavedGame:
    """One save that holds all the time and help of both copies, and the later moves.

    If each has moves that the other has not seen, neither is later. The stored one then stays as
    it is, and mine goes on under an id of its own.
    """
    both = mine._replace(
        par=stored.par or mine.par,
        times={**mine.times, **{w: max(t, mine.times.get(w, 0)) for w, t in stored.times.items()}},
        help_used=HelpUsed._make(map(max, stored.help_used, mine.help_used)),
        takebacks=_most_takebacks(stored.takebacks, mine.takebacks),
    )
    theirs, ours = stored.progress, mine.progress
    if has_seen(theirs.edits, ours.edits):
        return both._replace(progress=theirs, result=_later_result(stored.result, mine.result))
    if has_seen(ours.edits, theirs.edits):
        return both._replace(result=_later_result(stored.result, mine.result))
    return both._replace(id=f"{mine.family}-{edits_checksum(ours.edits)}")


def is_same_line(one: SavedGame, other: SavedGame) -> bool:
    """Whether one of two saves is an earlier state of the other, whatever their ids."""
    ours, theirs = one.progress.edits, other.progress.edits
    is_related = bool(ours and theirs) and one.family == other.family
    return is_related and (has_seen(ours, theirs) or has_seen(theirs, ours))


def edits_checksum(edits: ByWindow) -> str:
    """Names one state of a save's moves, alike on every device."""
    return f"{crc32(repr(sorted(edits.items())).encode()):08x}"


def _progress_of(attempt: Attempt, now: Instant, edits: ByWindow) -> Progress:
    game = attempt.game
    lines = (attempt.branches, attempt.winning_steps)
    return Progress(
        step_texts(game),
        game.cursor,
        first_paint_text(game.position),
        *lines,
        now,
        edits,
        attempt.is_given_up,
    )


def _raised(counts: ByWindow, window: str, more: int) -> ByWindow:
    return {**counts, window: counts.get(window, 0) + more}


def has_seen(edits: ByWindow, others: ByWindow) -> bool:
    return all(edits.get(window, 0) >= count for window, count in others.items())


def _most_takebacks(one: Takebacks | None, other: Takebacks | None) -> Takebacks | None:
    return Takebacks._make(map(max, one, other)) if one and other else None


def _later_result(stored: GameResult | None, mine: GameResult | None) -> GameResult | None:
    return merge_results(stored, mine) if stored and mine else stored or mine
