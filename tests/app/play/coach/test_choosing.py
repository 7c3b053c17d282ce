"""Which plans are compared, and where a player's plan is taken to have begun."""

from app.play.coach.facts.choices import choice_around
from app.play.coach.facts.choosing import best_plan, plans_to_compare
from app.play.coach.facts.findings import plans_for
from app.play.coach.facts.plans import tempting_plan
from engine.deals import microsoft_deal
from engine.game import Game
from tests.support.tabs import Tab


def test_the_tempting_plan_is_compared_even_when_it_is_not_among_the_best():
    tab = Tab("?ms=7").run("nudge").think()
    findings = tab.state.coach.findings
    plans = plans_for(findings, tab.position)
    assert plans.index(tempting := tempting_plan(plans)) >= 4
    assert tempting in plans_to_compare(findings, best_plan(findings, tab.position))


def test_a_dig_begins_with_the_first_card_that_is_taken_off_its_column():
    game = Game.from_steps(microsoft_deal(617), ["1a", "4b", "4c"])
    assert choice_around(game, 2).first == 1
