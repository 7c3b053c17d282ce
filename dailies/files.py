"""Where the published data lives, and how it is written so that no interruption can break it."""

import csv
import io
import os
from collections.abc import Iterable, Sequence
from pathlib import Path

DATA_DIR = Path(__file__).parent / "data"


def read_table(path: Path) -> list[list[str]]:
    """The rows under the header of a tab-separated file. One that is absent has none yet."""
    lines = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
    return list(csv.reader(lines, csv.excel_tab))[1:]


def write_table(path: Path, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    text = io.StringIO()
    csv.writer(text, csv.excel_tab, lineterminator="\n").writerows([header, *rows])
    write_atomically(path, text.getvalue())


def write_atomically(path: Path, content: str) -> None:
    """Replace a file in one step: a reader finds all of the old text or all of the new."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("w", encoding="utf-8", newline="\n") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
