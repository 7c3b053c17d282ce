import random
from itertools import islice

import pytest

from app.play.table.bouncing_cards import STEPS_A_SECOND, bounce_path
from app.play.table.geometry import Box


@pytest.mark.parametrize(("width", "height"), [(320, 568), (568, 320), (2560, 1440)])
def test_a_card_stays_above_the_floor_and_leaves_by_a_side_within_three_seconds(width, height):
    chance, card, sides = random.Random(1), Box(width * 0.6, 50, width / 10, width / 7), set()
    for _ in range(50):
        path = list(islice(bounce_path(card, width, height, chance.random()), 1000))
        assert path[0] == (card.x, card.y)
        assert len(path) < 3 * STEPS_A_SECOND
        assert max(y for _, y in path) <= height - card.height
        sides.add(path[-1][0] < card.x)
    assert sides == {True, False}
