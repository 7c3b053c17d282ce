"""Friends in words: the invitation, one deal's results, and the tables of a week and a month."""

import json
from datetime import date, timedelta

from app.play.base.markup import Markup, join, tag, truth
from app.play.base.text import DateText, Words, _, duration, facts, ngettext, sentences
from app.play.deals.deal import Deal, daily_query
from app.play.features.friends.link import Person
from app.play.features.friends.people import Circle, circle_of, tallies
from app.play.features.friends.scores import HELP, NO_HELP, UNDO, Score
from app.play.record.figures.achievements import days_of_month
from app.play.scene import Action, DialogContent, Message
from app.play.state import State
from app.play.view.controls import button, choice, field, form, group, pager
from app.play.view.descriptions import count_of_moves, describe_move
from dailies.schedule import FIRST_DATE
from engine.game import Game

_HELP_NOTES = {NO_HELP: _("No undo"), UNDO: _("Undo or restart"), HELP: _("With help")}
_ORDER = _("Best is least help, then fewest moves, then time.")
_TABS = {"deal": _("This deal"), "week": _("Week"), "month": _("Month")}


def invitation(state: State) -> Message | None:
    """For a deal that friends have played, until the player makes a move in it."""
    query = state.attempt.deal.query
    friends = [] if state.attempt.result else _ranked(circle_of(state, [query]).friends, query)
    if not friends:
        return None
    name, score = friends[0].name, friends[0].scores[query]
    text = _("{name} did not win this. Can you?", name=name)
    if score.is_won:
        text = ngettext(
            "{name} won this in {count} move. Can you do better?",
            "{name} won this in {count} moves. Can you do better?",
            score.moves,
            name=name,
        )
    return Message(text, (Action.dialog(_("Results"), "friends"),))


def results(state: State, deal: Deal, tab: str, back: int) -> DialogContent:
    circle = circle_of(state, [deal.query])
    has_result = deal.query in circle.me.scores
    send = _send(deal, circle) if has_result else None
    if not circle.friends and not circle.hidden:
        return DialogContent(_("Share"), send or tag("p", _("Finish this deal to share a result.")))
    tabs = (
        button(
            Action.dialog(
                label, "friends", query=deal.query, tab=name, back=_back(state, deal, name)
            ),
            aria_pressed=truth(name == tab),
        )
        for name, label in _TABS.items()
    )
    body = _of_deal(state, deal, circle) if tab == "deal" else _of_days(state, deal, tab, back)
    play = choice(Action(_("Play this deal"), "open", deal.query), primary=True)
    return DialogContent(_("Friends"), join(group("tabs", tabs), body, send or play))


def parting(name: str, own: Game, theirs: Game) -> Words:
    cursor = own.shared_steps(theirs.steps)
    if cursor == min(len(own.steps), len(theirs.steps)):
        return _("Up to here, you and {name} made the same moves.", name=name)
    position = theirs.position_at(cursor)
    return _(
        "Your games part at move {number}. You: {yours}. {name}: {theirs}.",
        number=theirs.moves_at(cursor) + 1,
        yours=describe_move(position, own.steps[cursor].moves[0]),
        name=name,
        theirs=describe_move(position, theirs.steps[cursor].moves[0]),
    )


def _ranked(people: list[Person], query: str) -> list[Person]:
    played = (person for person in people if query in person.scores)
    return sorted(played, key=lambda person: person.scores[query].rank)


def _of_deal(state: State, deal: Deal, circle: Circle) -> Markup:
    me, query = circle.me, deal.query
    others, own = _ranked(circle.friends, query), me.scores.get(query)
    rows = (
        tag(
            "li",
            tag("span", _name(person, me), _figures(person.scores[query], person is not me)),
            # Nobody is offered a friend's moves before they have finished the deal themselves.
            _watch(deal, person) if own and person is not me else None,
        )
        for person in _ranked([me, *others], query)
    )
    verdict = _verdict(own, others, query) if own and others else None
    return join(
        tag("p", verdict or deal.title, class_="form"),
        tag("ol", rows, class_="standings"),
        tag("p", _ORDER if others else _("No friend has sent this deal yet."), class_="note"),
    )


def _verdict(own: Score, others: list[Person], query: str) -> Words:
    name, theirs = others[0].name, others[0].scores[query]
    if own.rank == theirs.rank:
        return _("You and {name} did equally well.", name=name)
    if own.rank > theirs.rank:
        return _("{name} did better than you.", name=name)
    return _("You did better than {name}.", name=name) if len(others) == 1 else _("You did best.")


def _name(person: Person, me: Person) -> Markup:
    return tag("b", _("You")) if person is me else tag("bdi", person.name, translate="no")


def _figures(score: Score, is_friends: bool) -> Markup:
    home = _("{home} of 52 home", home=score.cards_home) if score.cards_home else _("Not won")
    about = facts(
        _HELP_NOTES[score.help_level],
        _("Not a first try") if score.is_repeat else None,
        _("✓ Moves checked") if is_friends and score.steps else None,
    )
    outcome = facts(count_of_moves(score.moves) if score.is_won else home, duration(score.seconds))
    return join(tag("small", outcome), tag("small", about))


def _watch(deal: Deal, person: Person) -> Markup | None:
    chosen = json.dumps({"query": deal.query, "id": person.ids[0]})
    spoken = _("Watch the game of {name}", name=person.name)
    watch = button(Action(_("Watch"), "watch-friend", chosen), aria_label=spoken)
    return watch if person.scores[deal.query].steps else None


def _back(state: State, deal: Deal, tab: str) -> int:
    """Sunday's daily, opened on Monday, leads to the week that it counts in."""
    if tab == "deal" or deal.day is None or (state.today - deal.day).days >= 7:
        return 0
    return int(deal.day in _days_of(state.today, tab, 1))


def _days_of(today: date, tab: str, back: int) -> list[date]:
    """The week or the month that is so many before today's."""
    if tab == "week":
        return [today + timedelta(day - today.weekday() - 7 * back) for day in range(7)]
    year, month = divmod(12 * today.year + today.month - 1 - back, 12)
    return days_of_month(date(year, month + 1, 1))


def _of_days(state: State, deal: Deal, tab: str, back: int) -> Markup:
    days = _days_of(state.today, tab, back)
    past = [day for day in days if day <= state.today]
    me, friends, hidden = circle_of(state, {daily_query(day) for day in past})

    def go(label: Words, step: int) -> Action:
        return Action.dialog(label, "friends", query=deal.query, tab=tab, back=back + step)

    def hide(person: Person, label: Words, spoken: Words) -> Markup:
        return button(Action(label, "hide-friend", person.ids[0]), aria_label=spoken)

    title = (
        _("Week of {date}", date=DateText(days[0]))
        if tab == "week"
        else DateText(days[0], "month-and-year")
    )
    rows = (
        tag(
            "tr",
            tag("th", _name(person, me), scope="row"),
            tag("td", won),
            tag("td", best),
            tag(
                "td",
                None
                if person is me
                else hide(person, _("Hide"), _("Hide {name}", name=person.name)),
            ),
        )
        for person, won, best in tallies([me, *friends], past)
    )
    heads = (tag("th", name, scope="col") for name in (_("Dailies"), _("Won"), _("Best")))
    show = [hide(p, label := _("Show {name}", name=p.name), label) for p in hidden]
    return join(
        pager(title, (go(_("Earlier"), 1), days[0] > FIRST_DATE), (go(_("Later"), -1), back > 0)),
        tag("table", tag("thead", tag("tr", heads, tag("td"))), tag("tbody", rows)),
        group("actions", show) if show else None,
    )


def _send(deal: Deal, circle: Circle) -> Markup:
    name = circle.me.name
    # With friends' results it opens by itself, perhaps under a player who is still pressing keys.
    is_first = not (name or circle.friends)
    box = tag("input", name="name", value=name, autocomplete="nickname", data_first_focus=is_first)
    carries = sentences(
        _("The link carries your name and your week’s results."),
        _("It passes on your friends’ too.") if circle.friends else None,
    )
    return form(
        "send-results",
        tag("input", type="hidden", name="query", value=deal.query),
        field(_("Your name"), box),
        tag("button", _("Share"), class_="primary"),
        tag("p", carries, class_="note"),
    )
