"""The deals that the game offers, by the name of their pack.

The build gives the browser another text of this module, which holds the numbers and reads no file.
Import it only inside a function, to keep it out of the first download.
"""

from dailies.variant_packs.published import load_variant_packs, pack_deals

PACK_DEALS = pack_deals(load_variant_packs())
