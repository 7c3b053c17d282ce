"""An obstacle in one sentence, and the cards that it lights."""

from app.play.base.text import Words, _, ngettext
from app.play.coach.lines import TO_HOME
from app.play.coach.obstacles import Obstacle
from engine.cards import Card, CardName
from engine.goals import cells_in_use
from engine.position import CELLS, COLUMNS


def obstacle_sentence(obstacle: Obstacle) -> Words:
    """What the move took away, and what for. "That" is the move."""
    card = CardName(obstacle.needed.card)
    before, after = obstacle.with_move.start, obstacle.with_move.position_at(1)
    match obstacle.kind:
        case "cell" if before.free_cell and not after.free_cell:
            return _("That took your last free cell, and the {card} needed it.", card=card)
        case "cell" if cells_in_use(after) > cells_in_use(before):
            return _("That took a free cell, and left none for the {card} later.", card=card)
        case "cell":
            return _("After that, no free cell is left when the {card} needs one.", card=card)
        case "column" if () in before.columns and () not in after.columns:
            return _("That took your last empty column, and the {card} needed it.", card=card)
        case "column":
            return _("After that, no column is empty when the {card} needs one.", card=card)
        case "room":
            return ngettext(
                "That left too little room to move the run of {count} card from the {card}.",
                "That left too little room to move the run of {count} cards from the {card}.",
                obstacle.size,
                card=card,
            )
        case "split":
            return _("That broke up the run from the {card}, which had to move as one.", card=card)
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
                "After that, the {base} is in a free cell when the {card} needs to go on it.",
                **names,
            )
        if culprit == needed.onto:
            return _(
                "After that, the {base} is covered when the {card} needs to go on it.", **names
            )
        return _("After that, the {card} is covered when it needs to move.", card=names["card"])
    if obstacle.kind == "parked":
        return _("That put the {base} in a free cell, and the {card} needed to go on it.", **names)
    if obstacle.kind == "home" and culprit == needed.onto:
        return _("That sent the {base} home, and the {card} needed to go on it.", **names)
    if obstacle.kind == "home":
        return _(
            "That sent the {card} home, and the better way still uses it.",
            card=names["card"],
        )
    if culprit == needed.onto:
        return _("That covered the {base}, and the {card} needed to go on it.", **names)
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
