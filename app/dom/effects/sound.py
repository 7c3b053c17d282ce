"""Quiet sounds for a turn's events, made with Web Audio, and a light vibration to go with them."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from app.dom.browser import to_js, window
from app.play.events import Event, Moved, Refused, Undone, Won
from engine.cards import Card, rank_of
from engine.position import HOME

# A pentatonic scale has no two notes that clash, so cards may go home in any order.
_SCALE = (0, 2, 4, 7, 9)
_LOWEST_PITCH = 262
_ATTACK = 0.005
_SILENCE = 0.0001
# When many cards go home together, their notes are at least this many seconds apart.
_LEAST_GAP = 0.06
_LANDING_TIME = 0.12
# A sound that could not start within this many milliseconds no longer belongs to its move.
_LATEST_START = 300
_VIBRATIONS = {Moved: [8], Refused: [15, 50, 15], Won: [20, 70, 20, 70, 50]}


class Tone(NamedTuple):
    """Times are in seconds, and pitches in hertz. `bend` multiplies the pitch as the note fades."""

    start: float
    pitch: float
    length: float
    volume: float
    bend: float = 1


class Speaker:
    def __init__(self) -> None:
        self._audio: Any = None
        self._unplayed: list[Tone] = []

    def play(self, events: Iterable[Event], waits: Mapping[Card, int]) -> None:
        """`waits` says how many milliseconds each card waits before it sets off."""
        notes: list[Tone] = []
        for event in events:
            notes += _notes(event, waits)
            if type(event) in _VIBRATIONS and _can_vibrate():
                window.navigator.vibrate(to_js(_VIBRATIONS[type(event)]))
        if notes and hasattr(window, "AudioContext"):
            self._play_or_drop(notes)

    def _play_or_drop(self, notes: list[Tone]) -> None:
        """Audio is suspended at first, and after a call. iOS resumes it for a tap, not a drag.

        Notes given to suspended audio would pile up, and all sound at the next tap. So only the
        latest move's notes wait for it, and not for long.
        """
        self._audio = self._audio or window.AudioContext.new()
        self._unplayed, asked_at = notes, window.performance.now()

        def play_if_fresh(_: object = None) -> None:
            is_fresh = window.performance.now() - asked_at <= _LATEST_START
            if is_fresh and self._unplayed is notes and self._audio.state == "running":
                for note in notes:
                    self._sound(note)

        if self._audio.state == "running":
            play_if_fresh()
        else:
            self._audio.resume().then(play_if_fresh, lambda error: None)

    def _sound(self, note: Tone) -> None:
        audio = self._audio
        start = audio.currentTime + note.start
        end = start + note.length
        tone, loudness = audio.createOscillator(), audio.createGain()
        tone.frequency.setValueAtTime(note.pitch, start)
        tone.frequency.exponentialRampToValueAtTime(note.pitch * note.bend, end)
        loudness.gain.setValueAtTime(_SILENCE, start)
        loudness.gain.linearRampToValueAtTime(note.volume, start + _ATTACK)
        loudness.gain.exponentialRampToValueAtTime(_SILENCE, end)
        tone.connect(loudness).connect(audio.destination)
        tone.start(start)
        tone.stop(end)


def _notes(event: Event, waits: Mapping[Card, int]) -> Iterator[Tone]:
    match event:
        case Moved():
            heard = -_LEAST_GAP
            for card, move in zip(event.cards, event.step.moves, strict=True):
                start = waits.get(card, 0) / 1000
                if move.target != HOME:
                    yield Tone(start, 520, 0.08, 0.14, bend=0.45)
                elif start - heard >= _LEAST_GAP:
                    heard = start
                    yield Tone(start + _LANDING_TIME, _pitch(rank_of(card) + 1), 0.4, 0.07)
        case Undone():
            yield Tone(0, 300, 0.08, 0.1, bend=1.5)
        case Refused():
            yield Tone(0, 294, 0.12, 0.1)
            yield Tone(0.1, 247, 0.2, 0.1)
        case Won():
            start = max(waits.values(), default=0) / 1000 + 0.4
            for place, degree in enumerate((5, 7, 8, 10, 12)):
                yield Tone(start + place * 0.11, _pitch(degree), 1.4, 0.06)


def _pitch(degree: int) -> float:
    octave, place = divmod(degree, len(_SCALE))
    return _LOWEST_PITCH * 2 ** (octave + _SCALE[place] / 12)


def _can_vibrate() -> bool:
    """A browser complains of a vibration before the page has been touched."""
    if not hasattr(window.navigator, "vibrate"):
        return False
    activation = getattr(window.navigator, "userActivation", None)
    return activation is None or bool(activation.hasBeenActive)
