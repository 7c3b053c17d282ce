import json

import pytest

from app.play.record import saved_mistakes
from app.play.record.notes import Note, standing_notes
from engine.deals import numbered_deal
from engine.position import Move
from tests.support.tabs import DAY, NOON

MOVE = Move("1", "a")


def noted(*deals, notes=None, now=NOON):
    notes = notes or {}
    for deal in deals:
        notes = saved_mistakes.with_mistake(
            notes, numbered_deal(deal), MOVE, f"deal={deal}", now + deal
        )
    return {name: Note(*json.loads(json.dumps(note))) for name, note in notes.items()}


def test_a_slip_comes_back_at_longer_gaps_until_it_is_passed_twice():
    notes, now = noted(1), NOON + 1
    for gap, passed in ((1, False), (3, True), (7, False), (14, False), (30, False), (30, True)):
        now += gap * DAY
        (mistake,) = saved_mistakes.saved_mistakes_in(notes)
        assert (mistake.before, mistake.move, mistake.due_at) == (numbered_deal(1), MOVE, now)
        notes = saved_mistakes.with_setback(notes, mistake, not passed, now)
        notes = saved_mistakes.after_practice(notes, mistake, now)
        assert saved_mistakes.after_practice(notes, mistake, now) == notes
    assert saved_mistakes.saved_mistakes_in(notes) == []


def merge_notes(*devices):
    return standing_notes((name, *note) for notes in devices for name, note in notes.items())


def test_a_discarded_slip_stays_away_when_it_is_found_again_or_merged():
    notes = noted(1)
    discarded = saved_mistakes.without_mistake(
        notes, saved_mistakes.saved_mistakes_in(notes)[0].name, NOON
    )
    assert saved_mistakes.saved_mistakes_in(noted(1, notes=discarded)) == []
    assert saved_mistakes.saved_mistakes_in(merge_notes(discarded, notes)) == []


def test_the_oldest_slips_make_room():
    notes = noted(*range(1, 24))
    assert sum(note.value is not None for note in notes.values()) == saved_mistakes.MOST_SAVED
    assert [str(slip.title) for slip in saved_mistakes.saved_mistakes_in(notes)] == [
        f"Deal {n}" for n in range(4, 24)
    ]
    assert (
        len(saved_mistakes.saved_mistakes_in(merge_notes(notes, noted(30, 31))))
        == saved_mistakes.MOST_SAVED
    )


@pytest.mark.parametrize(("at", "damage"), [(0, "KKKK"), (1, "ah"), (1, "?"), (3, "soon"), (4, -9)])
def test_a_damaged_note_is_no_slip(at, damage):
    notes = noted(1)
    next(iter(notes.values())).value[at] = damage
    assert saved_mistakes.saved_mistakes_in(notes) == []
