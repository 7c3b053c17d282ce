"""Ways out of the page: the share sheet and the clipboard."""

from collections.abc import Callable
from typing import Any

from app.dom.browser import js_object, window
from app.play.base.text import Words, _, translate
from app.play.events import Share
from app.play.state import Dialog, State, Update

Dispatch = Callable[[Update], None]


def share(shared: Share, dispatch: Dispatch) -> None:
    """A phone has a share sheet. On a desktop, people expect the clipboard."""
    url = f"{window.location.origin}{window.location.pathname}?{shared.address}"
    text = f"{translate(shared.text)}\n{url}".lstrip()
    done = _("Result copied, with its link.") if shared.text else _("Link copied.")

    def refused(error: Any) -> None:
        if getattr(error, "name", "") != "AbortError":
            copy(text, done, dispatch)

    if hasattr(window.navigator, "share") and window.matchMedia("(pointer: coarse)").matches:
        content = js_object(text=text) if shared.text else js_object(title="FreeCell", url=url)
        window.navigator.share(content).catch(refused)
    else:
        copy(text, done, dispatch)


def copy(text: str, done: Words, dispatch: Dispatch) -> None:
    def show_text(state: State) -> State:
        return state.with_screen(dialog=Dialog("copy", {"text": text}))

    if not getattr(window.navigator, "clipboard", None):
        dispatch(show_text)
        return
    window.navigator.clipboard.writeText(text).then(
        lambda result: dispatch(lambda state: state.tell(done)), lambda error: dispatch(show_text)
    )
