"""The buttons, fields and groups that the screens share."""

from collections.abc import Iterable, Mapping

from app.play.base.markup import Attribute, Content, Markup, join, tag, truth
from app.play.base.text import Words, _
from app.play.scene import Action, Message

_MOST_LISTED_MOVES = 4


def button(action: Action, content: Content = None, **attributes: Attribute) -> Markup:
    """It shows the action's label, unless it is given other content."""
    return tag(
        "button",
        action.label if content is None else content,
        type="button",
        data_action=action.command,
        data_value=action.value,
        **attributes,
    )


def icon(name: str) -> Markup:
    return tag("svg", tag("use", href=f"#icon-{name}"), aria_hidden="true")


def tool(action: Action, picture: str, **attributes: Attribute) -> Markup:
    """A button of a toolbar."""
    return button(action, [icon(picture), action.label], **attributes)


def toolbar(*tools: Content, label: Words) -> Markup:
    """An activity's own buttons, which take the place of the usual ones."""
    return tag("section", group("toolbar", tools), aria_label=label)


def choice(action: Action, note: Words = "", picture: str = "", *, primary: bool = False) -> Markup:
    """A large button, with perhaps an icon and a line of small print."""
    words = tag("span", action.label, tag("small", note) if note else None)
    content = [icon(picture) if picture else None, words]
    return button(action, content, class_="choice primary" if primary else "choice")


def progress_row(action: Action, done: int, total: int, *, is_current: bool = False) -> Markup:
    """A button with a bar that shows how much of it is done, once it has been begun."""
    count = _("Done") if done == total else _("{part} of {total}", part=done, total=total)
    progress = tag("progress", max=total, value=done, aria_hidden="true"), tag("small", " ", count)
    content: Content = [tag("span", action.label), progress if done else None]
    return button(action, content, aria_current="step" if is_current else None)


def action_buttons(actions: Iterable[Action]) -> Markup:
    return join(map(button, actions))


def group(style: str, *parts: Content) -> Markup:
    return tag("div", parts, class_=style)


def pager(title: Content, back: tuple[Action, bool], forward: tuple[Action, bool]) -> Markup:
    """Each arrow comes with whether it leads anywhere. If not, it can still hold the focus."""
    before, after = (
        button(
            action,
            icon(way),
            class_="icon",
            aria_label=action.label,
            aria_disabled=truth(not leads),
        )
        for way, (action, leads) in (("back", back), ("forward", forward))
    )
    return group("pager", before, tag("span", title, role="status"), after)


def figures(named: Mapping[Words, Words | int]) -> Markup:
    """A row of large numbers, each over its name."""
    pairs = (tag("div", tag("dt", name), tag("dd", value)) for name, value in named.items())
    return tag("dl", pairs, class_="figures")


def select(name: str, options: Mapping[str, Words], chosen: str = "", **more: Attribute) -> Markup:
    rows = (
        tag("option", label, value=value, selected=value == chosen)
        for value, label in options.items()
    )
    return tag("select", rows, name=name, **more)


def select_setting(label: Words, control: Markup, note: Content = None) -> Markup:
    """A row with a label and a select, which goes under the label if they do not fit."""
    return tag("label", label, control, note, class_="setting with-select")


def radio_tabs(name: str, label: Words, options: Mapping[str, Words], chosen: str) -> Markup:
    """A choice among a few options that are all in view."""
    tabs = (
        tag(
            "label",
            tag("input", type="radio", name=name, value=value, checked=value == chosen),
            text,
        )
        for value, text in options.items()
    )
    return tag("fieldset", tag("legend", label), group("tabs", tabs), class_="field")


def field(label: Words, control: Markup) -> Markup:
    return tag("label", label, control, class_="field")


def message_markup(message: Message) -> Markup:
    """A message's headline and body, and its moves as a numbered list."""
    done = sum(move.is_done for move in message.moves)
    # Of a long list, only the part around the next move is shown.
    first = max(0, min(done - 1, len(message.moves) - _MOST_LISTED_MOVES))
    items = [
        tag("li", move.words, data_done=move.is_done, aria_current="step" if at == done else None)
        for at, move in enumerate(message.moves)
    ]
    shown = items[first : first + _MOST_LISTED_MOVES]
    has_more = first + _MOST_LISTED_MOVES < len(items)
    return join(
        [tag("b", message.headline), " "] if message.headline else None,
        message.body,
        tag("ol", shown, start=first + 1, data_more=has_more) if shown else None,
    )


def form(command: str, *parts: Content) -> Markup:
    """Submitting it runs the command, with the fields as its value."""
    return tag("form", parts, data_submit=command)
