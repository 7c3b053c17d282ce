"""Who the player has heard from, and each one's best result on a deal, worked out from notes."""

import json
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from datetime import date
from functools import lru_cache
from typing import Any, NamedTuple

from app.play.deals import links
from app.play.deals.deal import Deal, daily_query
from app.play.features.friends.link import BY_NAME, Person, id_for_name, person_of_format_1
from app.play.features.friends.scores import Score, best_of, read_score, score_of
from app.play.record import friend_notes as names
from app.play.record.attempts import Attempt
from app.play.record.entries import checksum
from app.play.state import State
from engine.errors import FreeCellError

_SHAPE_ERRORS = (FreeCellError, ValueError, TypeError)


class Circle(NamedTuple):
    me: Person
    friends: list[Person]
    hidden: list[Person]


class Tally(NamedTuple):
    person: Person
    days_won: int
    days_best: int


def circle_of(state: State, queries: Collection[str]) -> Circle:
    """Everyone, with their results on these deals. Friends are in the order of their names."""
    own_ids = [own for (own,), _value in _notes(state, names.OWN_ID, 1)] or [""]
    facts = [Person((own,), "", 0, {}) for own in own_ids]
    facts += _heard(state, queries)
    groups = _same_people(state, facts, own_ids)
    people = {ids: _merged(ids, [fact for fact in facts if fact.ids[0] in ids]) for ids in groups}
    me = people.pop(next(ids for ids in groups if own_ids[0] in ids))
    for query in queries:
        for score in filter(None, map(score_of, state.record.games_of(query))):
            me.scores[query] = best_of(me.scores.get(query), score)
    old_name = state.note(names.OLD_NAME)
    me = me._replace(name=me.name or (old_name if isinstance(old_name, str) else ""))
    others = sorted(people.values(), key=lambda person: (person.name, person.ids))
    hidden = [p for p in others if any(state.note(names.HIDDEN + each) for each in p.ids)]
    return Circle(me, [person for person in others if person not in hidden], hidden)


def with_own_moves(state: State, me: Person, deal: Deal) -> Person:
    """Add the moves of the player's best game of a deal, which show that its figures are true."""
    for result in state.record.games_of(deal.query):
        score, best = score_of(result), me.scores.get(deal.query)
        if score and best and score.rank == best.rank and not result.solver_finished:
            with suppress(FreeCellError):
                if ending := Attempt.resumed(result, state.catalogue).ending:
                    steps = ".".join(step.text for step in ending.without_redo().steps)
                    return me._replace(scores=me.scores | {deal.query: score._replace(steps=steps)})
    return me


def with_people(state: State, people: Sequence[Person]) -> State:
    """Keep what a link has told."""
    facts: dict[str, object] = {}
    for ids, name, named_at, scores in people:
        if ids[0].startswith(BY_NAME):
            if any(state.record.find(game) for game in ids[1:]):
                continue  # It is the player's own game, in a link of format 1.
            ids = ids[:1]
        facts[f"{names.NAME}{ids[0]}/{named_at}"] = name
        facts |= {f"{names.SAME_PERSON}{ids[0]}/{other}": True for other in ids[1:]}
        for query, score in scores.items():
            facts[f"{names.SCORE}{query}/{ids[0]}/{checksum(repr(score))[:8]}"] = list(score)
    for name, value in facts.items():
        state = state if name in state.notes else state.with_note(name, value)
    return state


def with_own_name(state: State, name: str) -> State:
    me = circle_of(state, ()).me
    own = me.ids[0] or f"{state.random_number % 2**40:010x}"
    if not me.ids[0]:
        state = state.with_note(names.OWN_ID + own, True)
    elif name == me.name:
        return state
    return state.with_note(f"{names.NAME}{own}/{max(state.now // 1000, me.named_at + 1)}", name)


def tallies(people: Sequence[Person], days: Sequence[date]) -> list[Tally]:
    """The best first. To be best on a day takes a win, and someone else's result to beat."""
    won, best = [0] * len(people), [0] * len(people)
    for query in map(daily_query, days):
        played = {
            at: person.scores[query] for at, person in enumerate(people) if query in person.scores
        }
        for at, score in played.items():
            won[at] += score.is_won
            is_top = len(played) > 1 and score.rank == min(each.rank for each in played.values())
            best[at] += score.is_won and is_top
    return sorted(map(Tally, people, won, best), key=lambda row: (-row.days_won, -row.days_best))


def _notes(state: State, prefix: str, parts: int) -> Iterator[tuple[list[str], Any]]:
    for name in sorted(name for name in state.notes if name.startswith(prefix)):
        if len(found := name.removeprefix(prefix).split("/")) == parts:
            yield found, state.notes[name].value


def _heard(state: State, queries: Collection[str]) -> Iterator[Person]:
    """Each fact as a person. A note may come from a file, so one that makes no sense is skipped."""
    for (person, named_at), name in _notes(state, names.NAME, 2):
        if named_at.isdecimal() and isinstance(name, str):
            yield Person((person,), name, int(named_at), {})
    for (query, person, _checksum), row in _notes(state, names.SCORE, 3):
        with suppress(*_SHAPE_ERRORS):
            if query in queries:
                yield Person((person,), "", 0, {query: read_score(row)})
    for (query, game), row in _notes(state, names.OLD_SCORE, 2):
        with suppress(*_SHAPE_ERRORS):
            deal = links.read_deal(query, state.catalogue, date.max) if query in queries else None
            if deal and not state.record.find(game):
                yield _old_person(json.dumps(row), deal)


@lru_cache(maxsize=256)  # An open dialog is drawn again after every turn.
def _old_person(row: str, deal: Deal) -> Person:
    return person_of_format_1(json.loads(row), deal)


def _same_people(state: State, facts: Sequence[Person], own_ids: list[str]) -> set[tuple[str, ...]]:
    """The ids, in groups that are each one person."""
    groups = {fact.ids[0]: {fact.ids[0]} for fact in facts}
    pairs = [*(ids for ids, _value in _notes(state, names.SAME_PERSON, 2)), own_ids]
    # Someone known only by name is taken for the first person who has had that name.
    named = sorted((fact.ids[0], fact.name) for fact in facts if fact.named_at)
    firsts = {id_for_name(name): person for person, name in reversed(named)}
    pairs += [[by_name, person] for by_name, person in firsts.items() if by_name in groups]
    for ids in pairs:
        joined = set(ids).union(*(groups.get(each, ()) for each in ids))
        groups |= dict.fromkeys(joined, joined)
    return {
        tuple(sorted(ids, key=lambda each: (each.startswith(BY_NAME), each)))
        for ids in groups.values()
    }


def _merged(ids: tuple[str, ...], facts: Sequence[Person]) -> Person:
    named_at, name = max((fact.named_at, fact.name) for fact in facts)
    scores: dict[str, Score] = {}
    for fact in facts:
        scores |= {query: best_of(scores.get(query), new) for query, new in fact.scores.items()}
    return Person(ids, name, named_at, scores)
