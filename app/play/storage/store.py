"""Everything that is kept on the device: the settings, the notes, the games in play and the log."""

from collections.abc import Iterator

from app.play.base.settings import CHOICES, Settings
from app.play.record.entries import HELP_PAGES, NOTE_PAGE, NoteWritten, fields_of, read_entry
from app.play.record.figures.months import Month
from app.play.record.figures.totals import Record
from app.play.record.notes import DEVICE_NOTES, Note, Notes, standing_notes
from app.play.record.results import GameResult
from app.play.storage import migration
from app.play.storage.local import Fault, KeyValueStore, LocalDocuments
from app.play.storage.log import OUTBOX, Database, Log
from engine.errors import FreeCellError

_SETTINGS, _OWNER, _GAMES, _NOTES = "preferences", "owner", "in-play:", "note:"
# Games played before these are put in the log, which has room for any number.
_MOST_IN_PLAY = 10


class Store:
    """`window` tells this page from the others that share the device."""

    def __init__(self, storage: KeyValueStore, database: Database, window: str) -> None:
        self._local = LocalDocuments(storage, _SETTINGS, _OWNER, _GAMES, _NOTES, OUTBOX)
        self.log = Log(database, self._local)
        self._window = window
        self._summed: dict[str, Month] = {}
        self._told: set[str] = set()
        self._take_in(migration.read_storage(storage, self._local))
        self.reload()
        self.log.sync()

    def is_stale(self, game: str) -> bool:
        """Whether there has been an import, or play in another window, since `reload`."""
        return (
            self.has_imported
            or self._local.has_changed(_OWNER)
            or self._local.has_changed(_GAMES + game)
        )

    def reload(self) -> None:
        self.has_imported = False
        self._local.reload()
        self.log.read_outbox()
        self._in_play: dict[str, GameResult] = {}
        for name, document in self._local.under(_GAMES).items():
            try:
                if isinstance(save := read_entry(document.get("entry")), GameResult):
                    self._in_play[save.game] = save
            except FreeCellError:
                self._local.set_aside(name)

    def record(self, reset_at: int = 0) -> Record:
        return Record(self.log, self.in_play, reset_at, self._summed)

    def read_ahead(self) -> Iterator[object]:
        """Read the log a page at a time, so that no dialog has to wait for a long one."""
        yield from map(self.log.entries, self.log.pages(HELP_PAGES))
        yield from self.record().sum_months()

    @property
    def in_play(self) -> list[GameResult]:
        return list(self._in_play.values())

    def save(self, save: GameResult, picture: str = "", *, is_final: bool = False) -> None:
        """`picture` is for the first paint. A game that has ended goes in the log too."""
        stored, self._in_play[save.game] = self._in_play.get(save.game), save
        if stored and stored.tree != save.tree and not save.includes(stored):
            self.log.add(stored)
        is_stored = self._local.put(
            _GAMES + save.game, {"entry": fields_of(save), "picture": picture}
        )
        if is_final or (not is_stored and (stored is None or stored.at != save.at)):
            self.log.add(save)
        others = sorted((s for s in self.in_play if s is not save), key=lambda other: -other.at)
        for old in others[_MOST_IN_PLAY - 1 :] if stored is None else ():
            if self.log.add(old):
                self._local.remove(_GAMES + old.game)
                del self._in_play[old.game]

    @property
    def is_owner(self) -> bool:
        """Whether this is the window that was last played in."""
        return bool(self._local.get(_OWNER).get("window", self._window) == self._window)

    @property
    def last_played(self) -> tuple[str, str]:
        """The query and the id of the game. Either may be ""."""
        owner = self._local.get(_OWNER)
        return str(owner.get("query", "")), str(owner.get("game", ""))

    def take_over(self, played: tuple[str, str] | None = None) -> None:
        query, game = played or self.last_played
        owner = {"window": self._window, "query": query, "game": game}
        if not owner.items() <= self._local.get(_OWNER).items():
            self._local.put(_OWNER, owner)

    def settings(self) -> Settings:
        """A setting that is missing, or has a value that this version lacks, takes its default."""
        stored = self._local.get(_SETTINGS)
        usable = {
            name: stored[name]
            for name, default in Settings()._asdict().items()
            if type(stored.get(name)) is type(default)
            and stored[name] in CHOICES.get(name, (stored[name],))
        }
        return Settings(**usable)

    def change_settings(self, before: Settings, after: Settings) -> None:
        """Only what has changed is written, over whatever another window has stored."""
        self._local.reload()
        changed = {n: value for n, value in after._asdict().items() if value != getattr(before, n)}
        self._local.put(_SETTINGS, self._local.get(_SETTINGS) | changed)

    def notes(self) -> Notes:
        drafts = {
            DEVICE_NOTES + name.removeprefix(_NOTES): Note(0, document.get("value"))
            for name, document in self._local.under(_NOTES).items()
        }
        logged = (note for note in self.log.entries(NOTE_PAGE) if isinstance(note, NoteWritten))
        return standing_notes(logged) | drafts

    def write_notes(self, notes: Notes) -> None:
        logged = []
        for name, note in notes.items():
            if name.startswith(DEVICE_NOTES):
                self._local.put(_NOTES + name.removeprefix(DEVICE_NOTES), {"value": note.value})
            else:
                logged.append(NoteWritten(name, *note))
        if logged:
            self.log.add(*logged)

    def flush(self) -> Fault:
        """Try again what could not be written, and say why if play is being saved nowhere."""
        self._local.flush()
        return self._local.fault if self.log.fault else ""

    def take_incidents(self) -> list[str]:
        """What has gone wrong that the player has not yet been told of in this visit."""
        local_fault, log_fault = self._local.fault, self.log.fault
        happened = set(self._local.incidents)
        if "newer" in (local_fault, log_fault):
            happened.add("newer")
        elif log_fault is not None and bool(local_fault) != bool(log_fault):
            happened.add("no-log" if log_fault else "no-settings")
        new, self._told = sorted(happened - self._told), self._told | happened
        return new

    def _take_in(self, old: migration.OldStorage) -> None:
        self.write_notes(old.drafts)
        if old.settings:
            self._local.put(_SETTINGS, old.settings | self._local.get(_SETTINGS))
        if old.last_played:
            self.take_over(old.last_played)
        self.log.add_lines(old.lines, {"migration": old.remove})
