"""A node as a vector of feature counts, whose product with the weights is its score."""

import numpy as np
from numpy.typing import NDArray

from solver.scored import features
from solver.scored.nodes import Node, SearchSpace
from solver.scored.piles import KnownColumns

# Under these weights, each byte of a score counts one feature.
_ONE_BYTE_EACH = [1 << 8 * feature for feature in range(features.FEATURE_COUNT)]


class FeatureCounter:
    """Counts the features of nodes, the slow and plain way."""

    def __init__(self, space: SearchSpace) -> None:
        self.space = space
        self.counted = KnownColumns(_ONE_BYTE_EACH, space.heuristic.rules)

    def of_node(self, node: Node) -> NDArray[np.int8]:
        columns, cells, home, _ = node
        empty = sum(not column.height for column in columns)
        seen = features.home_features(home.heights)
        seen.append(features.space_feature(self.space.cell_count - len(cells), empty))
        seen += map(features.cell_feature, cells)
        for column in columns:
            for card in home.next_cards:
                if card in column.cards[:-1]:
                    covering = column.height - 1 - column.cards.index(card)
                    urgency = features.urgency(home.heights, card % 4)
                    seen.append(features.cover_feature(urgency, covering))
        counts = sum(self.counted[column.cards].score for column in columns)
        counts += sum(_ONE_BYTE_EACH[feature] for feature in seen)
        return np.frombuffer(counts.to_bytes(features.FEATURE_COUNT, "little"), np.int8)
