"""How news shares the line under the table with the activity's own message."""

from app.play.scene import Message

_MOST_ACTIONS = 3


def bar(news: Message | None, standing: Message | None) -> Message | None:
    """News comes first. The standing message's buttons stay beside it, if all of them fit."""
    if news is None or standing is None:
        return news or standing
    together = tuple(dict.fromkeys((*standing.actions, *news.actions)))
    return news._replace(actions=together) if len(together) <= _MOST_ACTIONS else news
