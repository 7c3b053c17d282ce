"""A fast and rather careless player, who wins a deal with seeded presses for any kind of screen."""

from math import atan2, cos, degrees, dist, hypot, radians, sin
from typing import NamedTuple

from app.play.table.animation import GLIDE_TIME, start_delays
from app.play.table.geometry import FOUNDATIONS, cards_in, slot_of
from app.play.table.taps import ranked_moves
from engine.game import Game
from engine.position import CELLS, COLUMNS, HOME, Move
from engine.rules import moves_of_run, play
from solver import solve

_FRAME = 16


class Turn(NamedTuple):
    """`strokes` has each press as (milliseconds, x, y), from going down to lifting.

    Their times count from the end of the turn before. `after` is the position that was meant.
    """

    kind: str
    strokes: list
    after: object


class FastPlayer:
    """`controls` is "touch", "mouse" or "classic". A press follows the last by about 380 ms."""

    def __init__(self, start, controls, chance):
        self.game, self.controls, self.chance = Game(start), controls, chance
        self._line = solve(start, effort="hint").moves
        self._now, self._last_press, self._clear_at = 0, (0, 0), {}

    def moves(self):
        """The solver's line, without the cards that auto-play has sent home by then."""
        planned = self.game.position
        for move in self._line:
            card, planned, position = planned.head(move), play(planned, move), self.game.position
            if not position.is_home(card):
                source, depth = position.locate(card)
                target = position.free_cell if move.target in CELLS else move.target
                move = Move(source, target, len(position.cards(source)) - depth)
                yield move

    def made(self, move, position):
        """Go on from the move. A card for a free cell may have gone to any that was empty."""
        if move.target in CELLS and (card := self.game.position.head(move)) in position.cells:
            move = move._replace(target=position.locate(card)[0])
        self.game = self.game.play(move, auto_play=True)

    def turn(self, move, geometry):
        position, chance = self.game.position, self.chance
        card, count = position.head(move), len(position.cards(move.source))
        box = geometry.card_box(move.source, count - move.size, count)
        shown = box.height if move.size == 1 else geometry.step(move.source, count)
        grip = (
            box.x + box.width * chance.uniform(0.2, 0.8),
            box.y + shown * chance.uniform(0.2, 0.8),
        )
        # To a mouse, two clicks on one spot within half a second are a double click.
        is_same_spot = self.controls == "mouse" and dist(grip, self._last_press) < 6
        end = self._resting_place(geometry, slot_of(move.target, card))
        way = end.x - box.x, end.y - box.y
        kind = chance.choice(self._ways_to_make(move, geometry, box, way))
        match kind:
            case "tap":
                strokes = [self._tap(0, grip)]
            case "double tap" | "double click":
                strokes = [self._tap(0, grip), self._tap(chance.uniform(120, 250), grip)]
            case "two clicks":
                place = end.x + box.width * chance.uniform(0.2, 0.8), end.y + box.height / 3
                strokes = [self._tap(0, grip), self._tap(chance.uniform(330, 430), place)]
            case "drag":
                strokes = [self._drag(grip, way, box)]
            case "flick":
                strokes = [self._flick(grip, way)]
        # Nobody presses a pile whose cards are still waiting to fly home.
        clear_at = max(self._clear_at.get(pile, 0) for pile in (move.source, move.target))
        wait = max(chance.uniform(270, 350), clear_at - self._now, 500 * is_same_spot)
        strokes = [[(wait + time, x, y) for time, x, y in stroke] for stroke in strokes]
        after = self.game.play(move, auto_play=True)
        self._now, self._last_press = self._now + strokes[-1][-1][0], strokes[-1][0][1:]
        moves = after.steps[-1].moves
        for order, delay in start_delays(tuple(range(len(moves)))).items():
            self._clear_at[moves[order].source] = self._now + delay + GLIDE_TIME + 30
        return Turn(kind, strokes, after.position)

    def _ways_to_make(self, move, geometry, box, way):
        position = self.game.position
        if self.controls == "classic":
            can_go_home = Move(move.source, HOME) in moves_of_run(position, move.source, 1)
            is_automatic = move.target == HOME or (move.target in CELLS and not can_go_home)
            return ["double click" if is_automatic else "two clicks"]
        ways = ["drag"]
        # A second tap on the card that has just moved would take its move back.
        is_new_card = not self.game.cursor or self.game.steps[-1].moves[0].target != move.source
        if is_new_card and ranked_moves(position, move.source, move.size)[0] == move:
            ways += ["tap", "tap", "tap", "double tap"]
        if self.controls == "touch" and self._is_plain_flick(move, geometry, box, way):
            ways += ["flick", "flick"]
        return ways

    def _is_plain_flick(self, move, geometry, box, way):
        """Whether the pile is some way off, and no other that could take the run is that way."""
        ends = {}
        for other in moves_of_run(self.game.position, move.source, move.size):
            if other.target != move.target and not {other.target, move.target} <= set(CELLS):
                slots = FOUNDATIONS if other.target == HOME else [other.target]
                ends |= {slot: self._resting_place(geometry, slot) for slot in slots}
        left, right = sorted((box.x, box.x + way[0]))
        for slot, end in ends.items():
            turn = degrees(atan2(end.y - box.y, end.x - box.x) - atan2(way[1], way[0]))
            is_passed = slot in COLUMNS and left - box.width < end.x < right + box.width
            if is_passed or abs((turn + 180) % 360 - 180) < 30:
                return False
        return hypot(*way) > 2 * box.height

    def _resting_place(self, geometry, slot):
        count = len(cards_in(self.game.position, slot))
        return geometry.card_box(slot, max(0, count - 1), count)

    def _tap(self, time, point):
        wobble = 6 if self.controls == "touch" else 1.4
        down, up = (
            [at + self.chance.uniform(-wobble, wobble) * share for at in point]
            for share in (0.3, 1)
        )
        return [(time, *down), (time + self.chance.uniform(50, 90), *up)]

    def _drag(self, grip, way, box):
        """It speeds up and slows down as a hand does, and misses by up to 0.4 of a card."""
        misses = (size * self.chance.uniform(-0.4, 0.4) for size in (box.width, box.height))
        across, down = (length + miss for length, miss in zip(way, misses, strict=True))
        frames = self.chance.randint(14, 22)
        times = [frame / frames for frame in range(frames + 1)]
        shares = [10 * t**3 - 15 * t**4 + 6 * t**5 for t in times]
        return [
            (at * _FRAME, grip[0] + across * s, grip[1] + down * s) for at, s in enumerate(shares)
        ]

    def _flick(self, grip, way):
        """It goes part of the way, up to 7 degrees off, and is let go at full speed."""
        angle = atan2(way[1], way[0]) + radians(self.chance.uniform(-7, 7))
        length, frames = hypot(*way) * self.chance.uniform(0.3, 0.7), self.chance.randint(4, 7)
        lengths = (length * (frame / frames) ** 2 for frame in range(frames + 1))
        return [
            (frame * _FRAME, grip[0] + cos(angle) * far, grip[1] + sin(angle) * far)
            for frame, far in enumerate(lengths)
        ]


def is_as_meant(position, meant):
    """Which free cell holds a card does not matter."""
    return (position.columns, position.home, set(position.cells)) == (
        meant.columns,
        meant.home,
        set(meant.cells),
    )
