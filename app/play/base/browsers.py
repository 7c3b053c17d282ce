"""The browsers whose way of keeping data the player should know of."""

from typing import Literal

Browser = Literal["", "safari", "home-screen"]


def browser_kind(user_agent: str, is_on_home_screen: bool) -> Browser:
    """Nothing but its name tells Safari's erasure apart. Other browsers borrow the name.

    >>> browser_kind("(iPhone) Version/17.0 Mobile/15E148 Safari/604.1", False)
    'safari'
    >>> browser_kind("(X11; Linux x86_64) Chrome/156.0.0.0 Safari/537.36", False)
    ''
    """
    if is_on_home_screen:
        return "home-screen"
    is_apple = any(device in user_agent for device in ("iPhone", "iPad", "Macintosh"))
    return "safari" if is_apple and "Version/" in user_agent and "Safari/" in user_agent else ""
