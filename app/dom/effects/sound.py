"""Quiet sounds for a turn's events, made with Web Audio, and a light vibration to go with them."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from app.dom.browser import to_js, window
from app.play.events import Event, Moved, Refused, TookBack, Won
from engine.cards import Card, rank_of
from engine.position import HOME

# A pentatonic scale has no two notes that clash, so cards may go home in any order.
_SCALE = (0, 2, 4, 7, 9)
_LOWEST_PITCH = 262
_ATTACK = 0.005
_SILENCE = 0.0001
# Of a long flow of cards home, only one in so many seconds is heard.
_LEAST_GAP = 0.06
_LANDING = 0.12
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

    def play(self, events: Iterable[Event], waits: Mapping[Card, int]) -> None:
        """`waits` says how many milliseconds each card waits before it sets off."""
        for event in events:
            for note in _notes(event, waits):
                self._sound(note)
            if type(event) in _VIBRATIONS and _can_vibrate():
                window.navigator.vibrate(to_js(_VIBRATIONS[type(event)]))

    def _sound(self, note: Tone) -> None:
        if not hasattr(window, "AudioContext"):
            return
        audio = self._audio = self._audio or window.AudioContext.new()
        if audio.state != "running":  # A phone suspends it for a call, or when the page is hidden.
            audio.resume()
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
                    yield Tone(start + _LANDING, _pitch(rank_of(card) + 1), 0.4, 0.07)
        case TookBack():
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
