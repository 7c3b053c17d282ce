"""Which movements of two fingers are left to the browser."""

import pytest

from app.play.table.fingers import Fingers
from app.play.table.gestures import Sample
from app.play.update import pointer
from tests.support.boards import MANY_PLACES
from tests.support.hands import point
from tests.support.tabs import GEOMETRY, Tab


@pytest.mark.parametrize(
    ("card", "thumb_moves", "later", "is_pinch"),
    [("7H", 3, 900, False), ("7H", 30, 900, True), ("7H", 0, 20, True), ("KD", 0, 900, True)],
)
def test_a_drag_beside_a_still_thumb_is_no_pinch(card, thumb_moves, later, is_pinch):
    tab, fingers, thumb = Tab.on(MANY_PLACES), Fingers(), Sample(1, 5, 560)
    finger = point(tab, card)._replace(time=later)
    fingers.land(thumb, None, is_first=True)
    fingers.land(finger, None, is_first=False)
    tab.do(pointer.press, GEOMETRY, finger, True).do(pointer.slide, finger._replace(x=200))
    fingers.move(thumb._replace(x=5 + thumb_moves), tab.state.hand.gesture)
    assert fingers.may_scroll_or_zoom(tab.state.hand.gesture) == is_pinch
