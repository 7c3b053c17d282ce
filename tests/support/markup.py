"""Reads a view's markup back, so that tests can ask about elements and not about text."""

from html.parser import HTMLParser


class Element(dict):
    """Its attributes, with its `tag`, its `children` and the `text` inside it, as spoken."""

    def __init__(self, tag, attributes=()):
        super().__init__(attributes)
        self.tag, self.children, self.text = tag, [], ""

    def all(self, tag=None, **attributes):
        wanted = {name.rstrip("_").replace("_", "-"): value for name, value in attributes.items()}
        found = []
        for child in self.children:
            if tag in (None, child.tag) and wanted.items() <= child.items():
                found.append(child)
            found += child.all(tag, **attributes)
        return found

    def one(self, tag=None, **attributes):
        (found,) = self.all(tag, **attributes)
        return found

    def button(self, words):
        """The command and value of the first button whose name begins with these words."""
        names = ((found.get("aria-label", found.text), found) for found in self.all("button"))
        found = next(found for name, found in names if name.startswith(words))
        return found["data-action"], found["data-value"]


class _Parser(HTMLParser):
    def __init__(self):
        super().__init__()
        self.open = [Element("")]

    def handle_starttag(self, tag, attrs):
        element = Element(tag, attrs)
        if element.get("class") == "card-name":
            self.handle_data(element["aria-label"])
        self.open[-1].children.append(element)
        if tag not in ("br", "hr", "img", "input", "meta"):
            self.open.append(element)

    def handle_endtag(self, tag):
        assert self.open.pop().tag == tag

    def handle_data(self, data):
        if self.open[-1].get("class") == "card-name":
            return
        for element in self.open:
            element.text += data


def parse(markup):
    parser = _Parser()
    parser.feed(markup.html)
    return parser.open[0]
