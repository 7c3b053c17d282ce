"""Whatever is shown, spoken or shared goes through the translations."""

import random
import re

import pytest

from app.play.base.markup import Markup
from app.play.base.text import translate
from app.play.events import Share
from app.play.view.speech import LastAnnounced, announcement
from engine.boards import format_board
from engine.errors import FreeCellError
from engine.reading.boards import read_board
from tests.support.boards import NEARLY_WON
from tests.support.languages import MADE_UP, english_in, made_up, speaking
from tests.support.markup import parse
from tests.support.tabs import Tab
from tests.support.wanderer import Wanderer

pytestmark = pytest.mark.slow


@pytest.fixture(autouse=True)
def _in_the_made_up_language(locale_folder):
    with speaking(locale_folder / f"{MADE_UP}.po"):
        yield


def heard_and_shared(tab):
    spoken, _ = announcement(tab.state, tab.bar, LastAnnounced())
    return [spoken, *(translate(e.text) for e in tab.state.events if isinstance(e, Share))]


def test_the_language_is_a_third_longer_and_keeps_blanks():
    assert made_up("Take it back") == "Ţáķéţá íţ ƀáçķƀá"
    assert english_in(made_up("Press <1>H</1> for {card}")) == ["card"]


@pytest.mark.parametrize("address", ["?deal=3", "?puzzle=17", "?lesson=3", "?pack=none"])
def test_wandering_meets_no_english(address):
    tab = Wanderer(random.Random(address), address)
    for _ in range(150):
        done = tab.act()
        texts = heard_and_shared(tab)
        shown = parse(Markup(re.sub("(?s)<textarea.*?</textarea>", "", tab.look().html)))
        texts += [shown.text, *(part.get("aria-label", "") for part in shown.all())]
        assert [text for text in texts if english_in(text)] == [], done


def test_a_shared_result_has_no_english():
    spoken, shared = heard_and_shared(
        (tab := Tab.on(NEARLY_WON).win()).submit(
            "send-results", query=tab.state.deal.query, name="1"
        )
    )
    assert "🟩" in shared
    assert english_in(spoken + shared) == []


@pytest.mark.parametrize("lines_kept", [2, 5, -1])
def test_the_refusal_of_a_pasted_board_has_no_english(lines_kept):
    lines = format_board(Tab("?deal=1").position).splitlines()
    with pytest.raises(FreeCellError) as refusal:
        read_board("\n".join(lines[:lines_kept]), None, None)
    assert english_in(translate(refusal.value.sentence)) == []
