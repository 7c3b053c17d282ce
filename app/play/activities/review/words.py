"""A review's facts in words, for the page and for `freecell review`."""

from app.play.coach.habits import Habit, HabitName
from app.play.coach.lines import first_move
from app.play.coach.timeline import Mistake, Timeline
from app.play.view.coach.plans import goal_clause
from app.play.view.words import counted, describe_move
from engine.cards import card_name
from engine.game import Game
from engine.rules import replay, safe_moves

NOT_OVER = "A game can be reviewed once it is won or lost."

_MOST_CARDS_NAMED = 3
# What was done with the cards, and what to do instead.
_HABITS: dict[HabitName, tuple[str, str]] = {
    "parking": (
        "went to free cells with no quick way out",
        "Before you park a card, find where it will go next.",
    ),
    "cell-before-column": (
        "went to free cells when a column would have taken them",
        "Look for a place on a column before you spend a cell.",
    ),
    "tidying": (
        "were moved, and your next moves made no use of what that uncovered",
        "Before you move a card, ask what that uncovers.",
    ),
    "second-thoughts": (
        "were moved and at once moved again",
        "Choose a card’s place before you pick it up.",
    ),
    "column-for-low-card": (
        "each took an empty column, where little can be built on them",
        "Keep empty columns free, or give them to high cards.",
    ),
}


def result_sentence(game: Game, par: int | None, timeline: Timeline) -> str:
    moves = counted(game.move_count, "move")
    if game.status == "won":
        return f"Won in {moves}{'' if par is None else ', ' + against_par(game.move_count - par)}."
    home = counted(sum(game.position.home), "card")
    return f"{'Lost' if timeline.loss else 'Unfinished'} after {moves}, with {home} home."


def against_par(margin: int) -> str:
    return f"{abs(margin)} {'over' if margin > 0 else 'under'} par" if margin else "level with par"


def no_mistakes(timeline: Timeline) -> str:
    return "No move stands out." if timeline.is_sketched else "No mistake has been found so far."


def mistake_title(mistake: Mistake, number: int | None = None) -> str:
    move = f"Move {number or mistake.game.move_count + 1}"
    if mistake.was_undone:
        return f"{move} would have lost, and was taken back"
    return (
        f"{move} lost the game"
        if mistake.is_losing
        else f"{move} cost about {mistake.wasted} moves"
    )


def played_move(mistake: Mistake) -> str:
    return describe_move(mistake.game.position, mistake.step.moves[0])


def better_sentence(mistake: Mistake) -> str:
    pending = safe_moves(mistake.game.position)
    position, plan = replay(mistake.game.position, pending), mistake.better
    move = describe_move(position, first_move(position, plan.line))
    first = "the safe cards home, then " if pending else ""
    aim = f", {goal_clause(position, plan)}" if plan.length or plan.plays > 1 else ""
    return f"Better: {first}{move}{aim}."


def habit_sentences(habit: Habit) -> str:
    done, instead = _HABITS[habit.kind]
    names = [f"the {card_name(card)}" for card in dict.fromkeys(habit.cards)]
    if len(names) > _MOST_CARDS_NAMED:
        names[_MOST_CARDS_NAMED - 1 :] = [f"{len(names) - _MOST_CARDS_NAMED + 1} other cards"]
    cards = f"{', '.join(names[:-1])} and {names[-1]}"
    cost = f"That cost about {counted(habit.wasted, 'move')}."
    if habit.lost_the_game:
        cost = "One of those moves lost the game."
    return f"T{cards[1:]} {done}. {cost} {instead}"
