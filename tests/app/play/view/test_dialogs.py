import pytest

from app.play.later import DIALOGS
from app.play.state import Dialog
from tests.support.boards import NEARLY_WON
from tests.support.markup import parse
from tests.support.tabs import Tab


def body(tab, dialog):
    return parse(tab.run("dialog", dialog).sheet.body)


@pytest.mark.parametrize("name", DIALOGS)
def test_every_dialog_opens_with_a_title_and_something_to_focus(name):
    tab = Tab.on(NEARLY_WON).move("1", "a")
    contents = body(tab, name)
    assert tab.sheet.title
    assert [found for kind in ("button", "input", "textarea") for found in contents.all(kind)]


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
    tab.do(lambda state: state._replace(dialog=Dialog("copy", text)))
    assert parse(tab.sheet.body).one("textarea").text == text
