"""The browsers whose way of keeping data the player should know of."""

from typing import Literal

# "ios" is any browser but Safari on an iPhone or iPad. They are all built on Safari's engine.
Browser = Literal["", "safari", "mac-safari", "ios", "home-screen"]

# These erase a site's storage after seven days of use without a visit.
ERASING_BROWSERS = ("safari", "mac-safari", "ios")

_IOS_BROWSER_NAMES = ("CriOS/", "FxiOS/", "EdgiOS/", "OPT/", "Ddg/", "DuckDuckGo/")
# "; wv)" is any Android app's own browser.
_APP_NAMES = ("; wv)", "Instagram", "FBAN", "FBAV", " Line/", "MicroMessenger", "Snapchat")


def is_inside_an_app(user_agent: str) -> bool:
    """Whether it is the browser inside a chat or social app.

    >>> is_inside_an_app("(iPhone) Mobile/15E148 Instagram 300.0"), is_inside_an_app("Firefox/140")
    (True, False)
    """
    is_ios_web_view = "iPhone" in user_agent and "Safari/" not in user_agent
    return is_ios_web_view or any(name in user_agent for name in _APP_NAMES)


def browser_kind(user_agent: str, is_on_home_screen: bool, has_touch: bool = True) -> Browser:
    """Goes by the browser's name, since no feature shows that storage will be erased.

    >>> browser_kind("(iPhone) Version/17.0 Mobile/15E148 Safari/604.1", False)
    'safari'
    >>> browser_kind("(iPhone) FxiOS/140.0 Mobile/15E148 Safari/605.1.15", False)
    'ios'
    >>> browser_kind("(Macintosh) CriOS/140 Version/11.1.1 Safari/605.1.15", False)  # An iPad
    'ios'
    >>> browser_kind("(Macintosh) Chrome/156.0.0.0 Safari/537.36", False)
    ''
    """

    def mentions(*words: str) -> bool:
        return any(word in user_agent for word in words)

    if is_on_home_screen:
        return "home-screen"
    if not mentions("iPhone", "iPad", "Macintosh"):
        return ""
    if mentions(*_IOS_BROWSER_NAMES):
        return "ios"
    if mentions("Version/") and mentions("Safari/"):
        return "safari" if has_touch else "mac-safari"  # An iPad calls itself a Mac too.
    return "ios" if mentions("iPhone", "iPad") else ""
