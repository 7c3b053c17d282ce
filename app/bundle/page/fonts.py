"""The two typefaces: Bitter for headings and ranks, and Figtree for the rest."""

import base64
import io
from functools import cache
from pathlib import Path

from fontTools import subset
from fontTools.pens.boundsPen import BoundsPen
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.pens.transformPen import TransformPen
from fontTools.ttLib import TTFont

FONT_PACKAGES = ("@fontsource/bitter", "@fontsource-variable/figtree")
BITTER = "@fontsource/bitter/files/bitter-latin-700-normal.woff2"
FIGTREE = "@fontsource-variable/figtree/files/figtree-latin-wght-normal.woff2"

# Enough for every language of the game that is written in Latin letters.
CHARACTERS = "".join(map(chr, [*range(0x20, 0x7F), *range(0xBF, 0x100)])) + (
    "\u00a0¡ª«°·º»Œœ–—\u2018’“”„•…−"
)

# A rank's box, in the units of a card's index. A wider rank is squeezed, and a deeper one shrunk.
_LEFT, _TOP, _WIDEST, _CAPITAL, _DEEPEST = -2.8, -1.8, 31, 29.5, 30.6
# The share of its usual room that the 1 of a 10 takes.
_TRACKING = 0.86


@cache
def font_faces(node_modules: Path) -> str:
    """CSS with the fonts inside it, so that no word is ever drawn in another font first."""
    return "".join(
        f"@font-face {{ font-family: {family}; font-weight: {weights}; "
        f"src: url(data:font/woff2;base64,{_subset(node_modules / file)}); }}\n"
        for family, weights, file in (("Bitter", "700", BITTER), ("Figtree", "300 900", FIGTREE))
    )


def _subset(file: Path) -> str:
    font, packed = TTFont(file, recalcTimestamp=False), io.BytesIO()
    subsetter = subset.Subsetter(subset.Options(layout_features=["kern", "tnum"], hinting=False))
    subsetter.populate(text=CHARACTERS)
    subsetter.subset(font)
    font.save(packed)
    return base64.b64encode(packed.getvalue()).decode()


def rank_outlines(file: Path, ranks: str) -> dict[str, str]:
    """Each rank as an SVG path, which scales with its card and can be drawn on a canvas."""
    font = TTFont(file)
    glyphs, names = font.getGlyphSet(location={"wght": 800}), font.getBestCmap()
    outlines = {}
    for rank in ranks:
        drawing, advance = DecomposingRecordingPen(glyphs), 0.0
        for letter in rank.replace("T", "10"):
            glyph = glyphs[names[ord(letter)]]
            glyph.draw(TransformPen(drawing, (1, 0, 0, 1, advance, 0)))
            advance += glyph.width * _TRACKING
        outlines[rank] = _fitted(drawing)
    return outlines


def _fitted(drawing: DecomposingRecordingPen) -> str:
    drawing.replay(measure := BoundsPen(None))
    left, bottom, right, top = measure.bounds
    down = min(_CAPITAL / top, _DEEPEST / (top - bottom))
    across = min(down, _WIDEST / (right - left))
    path = SVGPathPen(None, ntos=lambda number: f"{round(number, 1):g}")
    place = (across, 0, 0, -down, _LEFT - left * across, _TOP + top * down)
    drawing.replay(TransformPen(path, place))
    return str(path.getCommands())
