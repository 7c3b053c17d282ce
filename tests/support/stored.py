"""Looks into a device, and holds what each release has stored."""

import json
from pathlib import Path

from tests.support.devices import Memory

FIXTURES = Path(__file__).parents[1] / "app" / "play" / "storage" / "fixtures"


def stored_by(name):
    return Memory(json.loads((FIXTURES / f"{name}.json").read_text(encoding="utf-8")))


def key_of(device, query):
    (key,) = (key for key in device if ":in-play:" in key and f'"query":"{query}"' in device[key])
    return key


def changed(text, **fields):
    return json.dumps(json.loads(text) | fields)
