"""The search must score positions with the very features that the weights were fitted to."""

import random

import pytest

from engine.variants import FREECELL, GAMES
from solver.efforts import WEIGHTS
from solver.keys import AT_HOME, CELL, STEP_MASK
from solver.scored.features import BIT, FEATURE_COUNT
from solver.scored.nodes import SearchSpace
from solver.scored.piles import Heuristic
from tests.support.positions import mid_games

pytest.importorskip("numpy")

from tuning.__main__ import as_source, first_guess
from tuning.counting import FeatureCounter
from tuning.examples import TRAINING, fast_examples, short_examples
from tuning.ranking import fit


def carries_a_buried_next_card(node, step):
    """The one case that the search scores roughly, until the step is taken."""
    columns, _, home, _ = node
    runs = [column.cards.partition(bytes([step >> 6]))[1:] for column in columns]
    return step & 63 not in (CELL, AT_HOME) and any(
        BIT[card] & home.next for head, rest in runs for card in (head + rest)[:-1]
    )


@pytest.mark.parametrize("rules", GAMES.values(), ids=GAMES)
def test_the_score_of_a_step_is_the_sum_of_its_tables_features(rules):
    chance = random.Random(0)
    any_weights = [chance.randint(-99, 99) for _ in range(FEATURE_COUNT)]
    scoring, checked = Heuristic(any_weights, rules), 0
    for position in mid_games(rules):
        space = SearchSpace(position, scoring)
        count = FeatureCounter(space).of_node
        for choice in space.choices(space.start):
            score, step = divmod(choice, STEP_MASK + 1)
            if not carries_a_buried_next_card(space.start, step):
                assert score == count(space.after(space.start, step)) @ any_weights
                checked += 1
    assert checked > 300


@pytest.mark.parametrize("name", ["FAST", "SHORT"])
@pytest.mark.parametrize("rules", GAMES.values(), ids=GAMES)
def test_the_weights_are_as_the_script_writes_them(name, rules):
    text = getattr(WEIGHTS[rules.name], name)
    numbers = list(map(int, text.split()))
    assert len(numbers) == FEATURE_COUNT
    assert as_source(name, numbers) == f'{name} = """{text}"""\n'


def test_fitting_learns_to_prefer_winning_steps_on_unseen_deals(monkeypatch):
    # The first guess wastes many states with three cells, which would swamp so small a sample.
    four_cells = TRAINING[FREECELL]._replace(short_cells=(4,), fast_cells=(4,))
    monkeypatch.setitem(TRAINING, FREECELL, four_cells)
    guess = Heuristic(first_guess(), FREECELL)

    def examples(deals):
        short = [example for deal in deals for example in short_examples(deal, guess, 8)]
        return short + [example for deal in deals for example in fast_examples(deal, guess)]

    learned = fit(examples(range(1, 7)), least_updates=50)
    margins = [example.differences @ learned for example in examples(range(11, 14))]
    wins, losses = (sum((margin * sign > 0).sum() for margin in margins) for sign in (1, -1))
    assert wins > 1.5 * losses
