"""The numbered deals that are known to have no win, even with four cells."""

from app.play.deals.deal import Deal
from dailies.catalogue import Catalogue

# In Microsoft's first million. This is a published result, which `freecell solve` confirms.
IMPOSSIBLE_MICROSOFT_DEALS = frozenset(
    (11982, 146692, 186216, 455889, 495505, 512118, 517776, 781948)
)


def is_impossible(deal: Deal, catalogue: Catalogue) -> bool:
    """Some of these took a larger search to prove than the page can make."""
    return deal.start.rules.is_default and (
        deal.number in catalogue.impossible or deal.microsoft_number in IMPOSSIBLE_MICROSOFT_DEALS
    )
