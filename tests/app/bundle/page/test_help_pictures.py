from itertools import pairwise

from app.bundle.page.help_pictures import PICTURES, help_pictures
from app.play.base.markup import Markup
from app.play.features.lessons.course import LESSONS
from engine.cards import card_of, parse_card, rank_of, suit_of
from engine.variants import FREECELL
from tests.support.markup import parse


def test_each_picture_shows_a_legal_move_and_links_to_its_lesson():
    figures = parse(Markup(help_pictures())).all("figure")
    names = [LESSONS[int(figure.one("a")["data-value"]) - 1].name for figure in figures]
    assert names == ["home", "build", "cell", "run"]
    home, *others = ([*map(parse_card, f"{p.onto} {p.moved}".split())] for p in PICTURES)
    assert home[1] == card_of(rank_of(home[0]) + 1, suit_of(home[0]))
    assert all(FREECELL.fits(card, onto) for pile in others for onto, card in pairwise(pile))
