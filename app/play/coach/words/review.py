"""A review's facts in words, for the page and for `freecell review`."""

from app.play.base.text import Words, _, ngettext, sentences
from app.play.coach.facts.choices import Choice
from app.play.coach.facts.lines import first_move
from app.play.coach.facts.mistakes import Mistake
from app.play.coach.facts.timeline import Timeline
from app.play.coach.words import plans
from app.play.coach.words.obstacles import obstacle_sentence
from app.play.view.descriptions import describe_move
from engine.game import Game
from engine.rules import replay, safe_moves

NOT_OVER = _("Finish the game first.")


def result_sentence(game: Game, par: int | None, timeline: Timeline) -> Words:
    count = game.move_count
    if game.status == "won":
        won = ngettext("Won in {count} move.", "Won in {count} moves.", count)
        return sentences(won, None if par is None else _("Par is {number}.", number=par))
    ended = ngettext("Unfinished after {count} move.", "Unfinished after {count} moves.", count)
    if timeline.loss:
        ended = ngettext("Lost after {count} move.", "Lost after {count} moves.", count)
    home = sum(game.position.home)
    return sentences(ended, ngettext("{count} card got home.", "{count} cards got home.", home))


def no_mistakes(timeline: Timeline) -> Words:
    if timeline.loss and not timeline.loss.is_exact:
        return _("The solver could not find the losing move.")
    return _("No mistake stands out.") if timeline.is_first_pass_done else _("No mistakes so far.")


def mistake_headline(mistake: Mistake, number: int | None = None) -> Words:
    """Where it began, and what it cost."""
    number = number or mistake.start.move_count + 1
    if mistake.room_lost:
        return _("The plan from move {number} threw away room.", number=number)
    if mistake.choice and mistake.was_undone:
        return _("The plan from move {number} would have lost.", number=number)
    if mistake.choice:
        return _("The plan from move {number} lost the game.", number=number)
    return move_headline(mistake, number)


def move_headline(mistake: Mistake, number: int | None = None) -> Words:
    """The very move that lost the game, or wasted moves."""
    move = describe_move(mistake.game.position, mistake.step.moves[0])
    named = {"number": number or mistake.game.move_count + 1, "move": move}
    if mistake.was_undone:
        return _("Move {number}, {move}, would have lost.", **named)
    if mistake.is_losing:
        return _("Move {number}, {move}, lost the game.", **named)
    return ngettext(
        "Move {number}, {move}, cost about {count} move.",
        "Move {number}, {move}, cost about {count} moves.",
        mistake.wasted,
        **named,
    )


def explanation(mistake: Mistake) -> Words:
    """One plan against another. Where the moves show no plan, what the move took away."""
    if mistake.choice:
        return plans.comparison(mistake.choice, mistake.better)
    obstacle = mistake.obstacle
    return sentences(obstacle_sentence(obstacle) if obstacle else "", better_move(mistake))


def better_move(mistake: Mistake) -> Words:
    position = replay(mistake.game.position, pending := safe_moves(mistake.game.position))
    rest = tuple(later for later in mistake.best if not position.is_home(later.card))
    if not rest:
        return _("Better: send the cards home.")
    move = describe_move(position, first_move(position, rest))
    if pending:
        return _("Better: the safe cards home, then {move}.", move=move)
    return _("Better: {move}.", move=move)


def best_choice_headline(game: Game, choice: Choice) -> Words:
    return _("Your best plan began at move {number}.", number=game.moves_at(choice.first) + 1)
