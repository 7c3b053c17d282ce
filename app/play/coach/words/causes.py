"""The cause of a loss in words, and the cards that it lights."""

from app.play.base.text import Words, _, ngettext
from app.play.coach.facts.causes import BlockedCard, Cause
from engine.cards import Card, CardName, card_of, rank_of, suit_of
from engine.position import Position


def never_home_sentence(blocked: BlockedCard) -> Words:
    return _("The {card} can never go home.", card=CardName(blocked.card))


def blocker_sentence(position: Position, blocked: BlockedCard) -> Words:
    card, blocker = blocked
    if blocker is None:
        before = CardName(card_of(rank_of(card) - 1, suit_of(card)))
        return _("You can uncover it or get the {card} home, but never both.", card=before)
    name = CardName(blocker)
    if position.cards(position.locate(blocker)[0])[-1] != blocker:
        return _("You can reach the {card} that lies on it, but never move it.", card=name)
    return _("The {card} that lies on it can never move.", card=name)


def limit_sentence(position: Position, cause: Cause) -> Words:
    more = cause.most_home - sum(position.home)
    if not more:
        return _("No more cards can go home.") if cause.most_home else _("No card can go home.")
    if sum(position.home):
        return ngettext(
            "At best, {count} more card can go home.",
            "At best, {count} more cards can go home.",
            more,
        )
    return ngettext(
        "At best, {count} card can go home.", "At best, {count} cards can go home.", more
    )


def cause_flags(cause: Cause, shown: BlockedCard) -> dict[Card, str]:
    """Every card that is stuck, with the one being explained and its blocker the brightest."""
    flags = {blocked.card: "stuck-too" for blocked in cause.blocks} | {shown.card: "stuck"}
    return flags if shown.blocker is None else flags | {shown.blocker: "blocker"}
