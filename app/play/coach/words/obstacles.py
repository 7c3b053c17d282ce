"""An obstacle in one sentence, and the cards that it lights."""

from app.play.base.text import Words, _, ngettext
from app.play.coach.facts.lines import TO_HOME
from app.play.coach.facts.obstacles import Obstacle
from engine.cards import Card, CardName
from engine.goals import cells_in_use
from engine.position import CELLS, COLUMNS


def obstacle_sentence(obstacle: Obstacle) -> Words:
    """What the move took away, and what for. "That" is the move."""
    card = CardName(obstacle.needed.card)
    before, after = obstacle.with_move.start, obstacle.with_move.position_at(1)
    match obstacle.kind:
        case "cell" if before.free_cell and not after.free_cell:
            return _("The {card} needed that last cell.", card=card)
        case "cell" if cells_in_use(after) > cells_in_use(before):
            return _("That left no cell for the {card} later.", card=card)
        case "cell":
            return _("The {card} then finds no free cell.", card=card)
        case "column" if () in before.columns and () not in after.columns:
            return _("The {card} needed that empty column.", card=card)
        case "column":
            return _("The {card} then finds no empty column.", card=card)
        case "room":
            return ngettext(
                "That left no room to move {count} card from the {card}.",
                "That left no room to move {count} cards from the {card}.",
                obstacle.size,
                card=card,
            )
        case "split":
            return _("That split the run from the {card}.", card=card)
    return _culprit_sentence(obstacle)


def obstacle_flags(obstacle: Obstacle) -> dict[Card, str]:
    """The card that was moved in red, and in blue the cards that the sentence names."""
    game, culprit = obstacle.with_move, obstacle.culprit
    named = [obstacle.needed.card] if culprit is None else [obstacle.needed.card, culprit]
    return dict.fromkeys(named, "goal") | {game.start.head(game.steps[0].moves[0]): "marked"}


def _culprit_sentence(obstacle: Obstacle) -> Words:
    """For an obstacle that is one card in the wrong place."""
    needed, culprit = obstacle.needed, obstacle.culprit
    names = {"card": CardName(needed.card), "base": CardName(needed.onto)}
    if not _was_done_by_the_move(obstacle):
        if obstacle.kind == "parked":
            return _(
                "The {card} then finds the {base} in a cell.",
                **names,
            )
        if culprit == needed.onto:
            return _("The {card} then finds the {base} covered.", **names)
        return _("The {card} is then covered when needed.", card=names["card"])
    if obstacle.kind == "parked":
        return _("That parked the {base}, which the {card} needed.", **names)
    if obstacle.kind == "home" and culprit == needed.onto:
        return _("That sent home the {base}, which the {card} needed.", **names)
    if obstacle.kind == "home":
        return _(
            "That sent the {card} home too soon.",
            card=names["card"],
        )
    if culprit == needed.onto:
        return _("That covered the {base}, which the {card} needed.", **names)
    if needed.onto == TO_HOME:
        return _("That covered the {card}, which had to go home.", card=names["card"])
    if obstacle.size > 1:
        return _("That covered the run from the {card}, which had to move.", card=names["card"])
    return _("That covered the {card}, which had to move.", card=names["card"])


def _was_done_by_the_move(obstacle: Obstacle) -> bool:
    """Now and then a card is out of place only as a later result of the move."""
    game, culprit = obstacle.with_move, obstacle.culprit
    move = game.steps[0].moves[0]
    if obstacle.kind == "parked":
        return move.target in CELLS and game.start.head(move) == culprit
    return obstacle.kind == "home" or (
        move.target in COLUMNS and culprit in game.start.cards(move.target)
    )
