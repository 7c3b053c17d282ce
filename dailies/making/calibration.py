"""Set the tiers from a sample of shuffled deals, and draw the sample."""

from collections.abc import Sequence
from contextlib import closing
from itertools import islice
from math import ceil, floor
from pathlib import Path

from dailies.making.candidates import candidates
from dailies.making.search_cache import SearchCache
from dailies.parallel import ReportProgress
from dailies.schedule import TIERS
from dailies.tiers import Tiers
from solver.grading import UNSOLVED_SCORE

_COLOURS = {"easy": "#1b9e77", "medium": "#e6a01e", "hard": "#b2334d"}


def sample_scores(
    searches: SearchCache, deals: int, jobs: int | None, progress: ReportProgress
) -> list[float]:
    """The scores of the first candidates, which generation then finds already graded."""
    scores = []
    with closing(searches.results(islice(candidates(4), deals), jobs)) as results:
        for _, result in results:
            scores.append(result.score)
            progress(len(scores), deals)
    return scores


def plot(scores: Sequence[float], tiers: Tiers, path: Path) -> None:
    from matplotlib.figure import Figure

    won = [score for score in scores if score < UNSOLVED_SCORE]
    figure = Figure(figsize=(8, 3.6), dpi=110, layout="constrained")
    axes = figure.subplots()
    groups, labels, colours = [], [], []
    for tier in TIERS:
        inside = [score for score in won if tiers.tier(score) == tier]
        groups.append([score for score in inside if tiers.is_clear(score)])
        labels.append(f"{tier.title()}: {len(groups[-1])} of {len(inside)} can be published")
        colours.append(_COLOURS[tier])
    groups.append([score for score in won if not tiers.is_clear(score)])
    axes.hist(
        groups,
        bins=range(floor(min(won)), ceil(max(won)) + 2),
        stacked=True,
        rwidth=0.9,
        color=[*colours, "#c4c4c4"],
        label=[*labels, "Too near a boundary"],
    )
    for boundary in (tiers.medium_from, tiers.hard_from):
        axes.axvline(boundary, color="black", linestyle="--", linewidth=1)
    axes.set_title(
        f"{len(scores):,} shuffled deals, four cells: "
        f"Medium from {tiers.medium_from}, Hard from {tiers.hard_from}"
    )
    axes.set(xlabel="Score", ylabel="Deals")
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(frameon=False, fontsize="small")
    path.parent.mkdir(parents=True, exist_ok=True)
    figure.savefig(path)
