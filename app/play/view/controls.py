"""The buttons, fields and groups that the screens share."""

from collections.abc import Iterable, Mapping

from app.play.base.markup import Attribute, Content, Markup, join, tag, truth
from app.play.scene import Offer


def button(offer: Offer, content: Content = None, **attributes: Attribute) -> Markup:
    """It shows the offer's label, unless it is given other content."""
    return tag(
        "button",
        offer.label if content is None else content,
        type="button",
        data_action=offer.command,
        data_value=offer.value,
        **attributes,
    )


def icon(name: str) -> Markup:
    return tag("svg", tag("use", href=f"#icon-{name}"), aria_hidden="true")


def tool(offer: Offer, picture: str, **attributes: Attribute) -> Markup:
    """A button of a toolbar."""
    return button(offer, [icon(picture), offer.label], **attributes)


def choice(offer: Offer, note: str = "", picture: str = "", *, primary: bool = False) -> Markup:
    words = tag("span", offer.label, tag("small", note) if note else None)
    content = [icon(picture) if picture else None, words]
    return button(offer, content, class_="choice primary" if primary else "choice")


def offer_buttons(offers: Iterable[Offer]) -> Markup:
    return join(map(button, offers))


def group(style: str, *parts: Content) -> Markup:
    return tag("div", parts, class_=style)


def pager(title: Content, back: tuple[Offer, bool], forward: tuple[Offer, bool]) -> Markup:
    """Each arrow comes with whether it leads anywhere. If not, it can still hold the focus."""
    before, after = (
        button(
            offer, icon(way), class_="icon", aria_label=offer.label, aria_disabled=truth(not leads)
        )
        for way, (offer, leads) in (("back", back), ("forward", forward))
    )
    return group("pager", before, tag("span", title, role="status"), after)


def figures(named: Mapping[str, str | int]) -> Markup:
    pairs = (tag("div", tag("dt", name), tag("dd", value)) for name, value in named.items())
    return tag("dl", pairs, class_="figures")


def select(name: str, options: Mapping[str, str], chosen: str = "", **more: Attribute) -> Markup:
    rows = (
        tag("option", label, value=value, selected=value == chosen)
        for value, label in options.items()
    )
    return tag("select", rows, name=name, **more)


def field(label: str, control: Markup) -> Markup:
    return tag("label", label, control, class_="field")


def form(command: str, *parts: Content) -> Markup:
    """Submitting it runs the command, with the fields as its value."""
    return tag("form", parts, data_submit=command)
