"""The player's record."""

from collections.abc import Sequence

from app.play.base.dates import duration
from app.play.base.markup import Markup, join, tag
from app.play.deals.kinds import KINDS
from app.play.record.results import GameResult, Tally, streaks, tallies_by_mode, tally
from app.play.scene import Offer, Sheet
from app.play.state import State
from app.play.view.controls import choice, figures, group

_HEADS = ("Mode", "Played", "Won", "Best moves", "Best time")
_RECENT_WINS = 30


def record(state: State, page: str) -> Sheet:
    results = state.record.results
    current, longest = streaks(results, state.today)
    overall = tally(results)
    counts = {"Played": overall.played, "Won": overall.won, "Streak": current, "Longest": longest}
    rows = [_row(mode, totals) for mode, totals in tallies_by_mode(results).items()]
    head = tag("thead", tag("tr", (tag("th", name, scope="col") for name in _HEADS)))
    body = join(
        figures({name: f"{count:,}" for name, count in counts.items()}),
        tag("table", head, tag("tbody", rows)) if rows else None,
        tag("h3", "Moves against par"),
        par_chart(results),
        group(
            "choices",
            choice(Offer("Export", "export"), "to a file", "share"),
            choice(Offer("Import", "import"), "and merge", "paste"),
        ),
    )
    return Sheet("Your record", body)


def par_chart(results: Sequence[GameResult]) -> Markup:
    """A bar for each recent win: up for moves over par, down for moves under it."""
    margins = [win.moves - win.par for win in results if win.won and win.par][-_RECENT_WINS:]
    if not margins:
        return tag("p", "Your wins will be charted here against par.", class_="note")
    highest, lowest = max(10, -min(margins) // 4, *margins), min(0, *margins)
    scale = 76 / (highest - lowest)
    par_y = round(8 + highest * scale, 1)
    pitch = 270 / max(10, len(margins))
    bars = [
        tag(
            "rect",
            class_="over" if margin > 0 else "under",
            x=round(30 + at * pitch, 1),
            y=round(par_y - max(0, margin) * scale, 1),
            width=round(pitch * 0.7, 1),
            height=round(max(2, abs(margin) * scale), 1),
            rx=1.5,
        )
        for at, margin in enumerate(margins)
    ]
    spoken = ", ".join(f"{margin:+}" for margin in margins)
    return tag(
        "svg",
        bars,
        tag("line", x1=26, x2=300, y1=par_y, y2=par_y),
        tag("text", f"+{highest}", y=11),
        tag("text", "par", y=par_y + 3),
        tag("text", f"−{-lowest}", y=87) if -lowest * scale > 12 else None,
        class_="chart",
        viewBox="0 0 300 92",
        role="img",
        aria_label=f"Moves against par, oldest win first: {spoken}",
    )


def _row(mode: str, totals: Tally) -> Markup:
    played, won, moves, seconds = totals
    cells = (played, won, moves or "–", "–" if seconds is None else duration(seconds))
    return tag("tr", tag("th", KINDS[mode].label, scope="row"), (tag("td", cell) for cell in cells))
