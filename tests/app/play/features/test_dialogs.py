import pytest

from app.play.base.text import translate
from app.play.registry.index import feature_index
from app.play.state import Dialog
from tests.support.boards import NEARLY_WON
from tests.support.markup import parse
from tests.support.tabs import Tab


def body(tab, dialog):
    return parse(tab.run("dialog", dialog).sheet.body)


@pytest.mark.parametrize("name", feature_index().dialogs)
def test_every_dialog_opens_with_a_title_and_a_body(name):
    tab = Tab.on(NEARLY_WON).move("1", "a")
    contents = body(tab, name)
    assert len(translate(tab.sheet.title)) > 3
    assert contents.text.strip()


def test_the_menu_offers_a_review_only_of_a_game_that_is_over():
    tab = Tab.on(NEARLY_WON)
    assert not body(tab, "menu").all(data_action="review")
    assert body(tab.run("dialog").move("1", "a"), "menu").all(data_action="review")


def test_settings_show_what_is_chosen():
    contents = body(Tab().set("timer", False).set("theme", "dark"), "settings")
    assert "checked" in contents.one(name="auto_play")
    assert "checked" not in contents.one(name="timer")
    assert {"selected", "checked"} & contents.one(value="dark").keys()


def test_text_to_copy_stays_text():
    tab, text = Tab(), '</textarea><img src="x">'
    tab.do(lambda state: state.with_screen(dialog=Dialog("copy", {"text": text})))
    assert parse(tab.sheet.body).one("textarea").text == text
