# The browser's objects are proxies, which have no static types.
from typing import Any

window: Any
document: Any
