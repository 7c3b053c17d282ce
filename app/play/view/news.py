"""The words for each topic of news, and how news shares the line with a scene's message."""

from collections.abc import Callable
from datetime import date

from app.play.deals.deal import daily_query
from app.play.scene import Message, Offer
from app.play.state import News, Topic
from app.play.view.words import counted
from engine.cards import Card, card_name

_MOST_OFFERS = 3
_GO_BACK = (Offer("Go back", "go-back"),)


def message_for(news: News) -> Message:
    wording = _WORDING[news.topic]
    return wording if isinstance(wording, Message) else wording(*news.details)


def bar(news: News | None, standing: Message | None) -> Message | None:
    """The most pressing thing to say. Offers that still stand stay beside passing news."""
    if news is None:
        return standing
    text, offers = message_for(news)
    return Message(text, (*standing.offers, *offers)[-_MOST_OFFERS:] if standing else offers)


def new_daily(today: date) -> Message:
    return Message("A new daily is out.", (Offer("Play it", "open", daily_query(today)),))


def _nowhere_to_go(run: tuple[Card, ...]) -> Message:
    what = "The run from the" if len(run) > 1 else "The"
    return Message(f"{what} {card_name(run[0])} has nowhere to go.")


def _impossible_deal(number: int, can_go_back: bool) -> Message:
    text = f"Deal {number:,} cannot be won: every line of play has been tried."
    return Message(text, _GO_BACK if can_go_back else ())


def _unsettled_deal(number: int, can_go_back: bool) -> Message:
    text = f"No way to win deal {number:,} is known, and there may be none."
    return Message(text, _GO_BACK if can_go_back else ())


def _imported(added: int, known: int) -> Message:
    return Message(f"Imported {counted(added, 'result')}; {known:,} already here.")


_WORDING: dict[Topic, Message | Callable[..., Message]] = {
    "text": Message,
    "nowhere-to-go": _nowhere_to_go,
    "restarted": Message("Restarted.", _GO_BACK),
    "left-unfinished": Message("You left a game unfinished.", _GO_BACK),
    "impossible-deal": _impossible_deal,
    "unsettled-deal": _unsettled_deal,
    "new-daily": new_daily,
    "rewound": Message("The game can be won from here. Try a different move."),
    "solver-missing": Message("The solver could not be loaded. Check the connection."),
    "not-loaded": Message("Part of the game could not be loaded. Check the connection."),
    "result-copied": Message("Result copied, with its link."),
    "link-copied": Message("Link copied."),
    "board-copied": Message("Board copied."),
    "offline-ready": Message("Ready for offline play."),
    "update-ready": Message("A new version is ready for your next visit."),
    "imported": _imported,
    "not-imported": lambda cause: Message(f"{cause} Nothing was changed."),
    "unreadable-file": Message("That file could not be read. Nothing was changed."),
}
