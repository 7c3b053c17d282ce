"""The words for each topic of news, and how news shares the line with a scene's message."""

from collections.abc import Callable

from app.play.scene import Message, Offer
from app.play.state import News, Topic
from app.play.table.geometry import FOUNDATIONS, Slot, cards_in
from app.play.view import keeping, onward, spotting
from engine.cards import SUIT_NAMES, card_name
from engine.position import Position
from engine.rules import pile_name

_MOST_OFFERS = 3
_GO_BACK = (Offer("Go back", "go-back"),)


def message_for(news: News) -> Message:
    wording = _WORDING[news.topic]
    return wording if isinstance(wording, Message) else wording(*news.details)


def bar(news: News | None, standing: Message | None) -> Message | None:
    """The most pressing thing to say. Offers that still stand stay beside passing news."""
    if news is None:
        return standing
    text, offers, _ = message_for(news)
    together = tuple(dict.fromkeys((*standing.offers, *offers))) if standing else offers
    return Message(text, together[-_MOST_OFFERS:])


def _left_unfinished(streak: int) -> Message:
    warning = f" {onward.streak_warning(streak)}" if streak >= onward.LEAST_STREAK else ""
    return Message(f"You left a game unfinished.{warning}", _GO_BACK)


def _position_played(can_go_back: bool) -> Message:
    offers = (Offer("From the start", "restart"), Offer("Stay here", "dismiss"))
    text = "You have played this position before. This is where you got to."
    return Message(text, (*offers, *_GO_BACK) if can_go_back else offers)


def _not_for_a_cell(position: Position, slot: Slot) -> Message:
    cards = cards_in(position, slot)
    if slot in FOUNDATIONS:
        suit = SUIT_NAMES[FOUNDATIONS.index(slot)]
        return Message(
            "A card that has gone home stays there." if cards else f"No {suit} are home yet."
        )
    if cards:
        return Message(f"The {card_name(cards[0])} is in a free cell already.")
    return Message(f"There is no card in {pile_name(slot)}.")


def _impossible_deal(number: int, can_go_back: bool) -> Message:
    text = f"Deal {number:,} cannot be won: every line of play has been tried."
    return Message(text, _GO_BACK if can_go_back else ())


def _unsettled_deal(number: int, can_go_back: bool) -> Message:
    text = f"No way to win deal {number:,} is known, and there may be none."
    return Message(text, _GO_BACK if can_go_back else ())


_WORDING: dict[Topic, Message | Callable[..., Message]] = {
    "text": Message,
    "places": spotting.places,
    "next-card": spotting.next_card,
    "already-won": Message("Every card is home already."),
    "not-for-a-cell": _not_for_a_cell,
    "restarted": Message("Restarted.", _GO_BACK),
    "left-unfinished": _left_unfinished,
    "impossible-deal": _impossible_deal,
    "unsettled-deal": _unsettled_deal,
    "streak-at-stake": onward.streak_at_stake,
    "position-played": _position_played,
    "moved-elsewhere": Message("This game had moved on in another window. Here it is now."),
    "played-twice": Message("This game was also played in another window. Both are in History."),
    "discarded": Message("The game was discarded."),
    "unknown-game": Message("That game cannot be opened. Reload to update, and try again."),
    "not-saved": keeping.not_saved,
    "storage-incidents": keeping.incidents,
    "browser-note": lambda browser: keeping.BROWSER_NOTES[browser][1],
    "welcome": Message(
        "New to FreeCell? The aim is to send every card home, from Ace to King.",
        (Offer("Learn to play", "lesson"), Offer("No thanks", "dismiss")),
    ),
    "slips-due": Message(
        "A position that you once lost from is ready to try again.",
        (Offer("Your slips", "dialog", "slips"), Offer("Not now", "dismiss")),
    ),
    "rewound": Message("The game can be won from here. Try a different move."),
    "solver-missing": Message("The solver could not be loaded. Check the connection."),
    "not-loaded": Message("Part of the game could not be loaded. Check the connection."),
    "outdated": Message("A new version of the game has been published. Reload the page to get it."),
    "result-copied": Message("Result copied, with its link."),
    "link-copied": Message("Link copied."),
    "board-copied": Message("Board copied."),
    "offline-ready": Message("Ready for offline play."),
    "update-ready": Message("A new version is ready for your next visit."),
    "imported": keeping.imported,
    "not-imported": lambda cause: Message(f"{cause} Nothing was changed."),
    "unreadable-file": Message("That file could not be read. Nothing was changed."),
}
