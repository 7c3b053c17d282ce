"""One language's messages, from the JSON that the build makes of its .po file."""

import json
from gettext import NullTranslations, c2py


class JsonTranslations(NullTranslations):
    """A message that the JSON lacks is given in English."""

    def __init__(self, text: str) -> None:
        super().__init__()
        compiled = json.loads(text)
        self._messages: dict[str, str | list[str]] = compiled["messages"]
        self._form_for = c2py(compiled["plural"])

    def gettext(self, message: str) -> str:
        found = self._messages.get(message)
        return found if isinstance(found, str) else message

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        forms = self._messages.get(msgid1)
        if isinstance(forms, list):
            return forms[self._form_for(n)]
        return super().ngettext(msgid1, msgid2, n)
