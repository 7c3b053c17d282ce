"""Other plans: the best few side by side, and a preview of any one on the table."""

from collections.abc import Mapping
from dataclasses import dataclass

from app.play.base.markup import Content, Markup, join, tag
from app.play.base.text import _, facts, ngettext, sentences
from app.play.coach import hints, knowledge
from app.play.coach.facts.choosing import plans_to_compare
from app.play.coach.facts.findings import Question, finding_for, first_unanswered, plans_for
from app.play.coach.facts.lines import played_on
from app.play.coach.facts.plans import Plan, goal_card
from app.play.coach.words import plans as words
from app.play.features.demonstration import Demonstration, Script, open_demonstration
from app.play.registry.declaration import Feature, only_in, plain
from app.play.scene import Action, DialogContent, Message, Scene
from app.play.state import Command, State
from app.play.update import help_used, moves, navigation
from app.play.view.controls import button, group, tool, toolbar
from engine.goals import room

_KEEP, _DROP = Action(_("Keep"), "keep-plan"), Action(_("Drop"), "leave")
_VERDICTS = {
    None: (_("Checking…"), _("Checking…")),
    "solved": (_("Keeps the win"), _("You can still win.")),
    "impossible": (_("Loses"), _("This plan loses.")),
    "unknown": (_("May lose"), _("It may lose.")),
}


@dataclass(frozen=True)
class Preview(Demonstration):
    """A plan played on a copy of the game. Keeping it makes its moves in the game itself."""

    plan: Plan

    def commands(self) -> Mapping[str, Command]:
        return {**super().commands(), "leave": plain(_drop)}

    def question(self, state: State) -> Question | None:
        return first_unanswered(state.coach.findings, [_verdict_question(state, self.plan)])

    def scene(self, state: State) -> Scene:
        tools = toolbar(
            tool(_DROP, "close", data_first_focus=True),
            tool(Action(_("Back"), "undo"), "back"),
            tool(Action(_("Next"), "step"), "forward"),
            tool(_KEEP, "play"),
            label=self.script.title,
        )
        return super().scene(state)._replace(tools=tools)

    def outcome(self, state: State) -> Message:
        verdict = _VERDICTS[_verdict(state, self.plan)][1]
        change = words.room_change(self.plan.start, self.plan.end)
        return Message.headed(change, verdict, actions=(_KEEP, _DROP))

    def keep(self, state: State, value: str) -> State:
        game, state = self.script.game, navigation.leave(state)
        for cursor in range(game.cursor, len(game.steps)):
            if state.position == game.position_at(cursor):
                state = moves.make_move(state, game.steps[cursor].moves[0])
        return state


def compare_plans(state: State) -> DialogContent:
    advised, findings = knowledge.fresh_plan(state), state.coach.findings
    if advised is None:
        return DialogContent(_("Plans"), tag("p", _("The game has moved on. Ask for a new hint.")))
    plans = plans_to_compare(findings, advised)
    is_roomiest = advised not in plans or advised.room == max(plan.room for plan in plans)
    defence = "" if is_roomiest else words.against_the_others(advised, findings)
    named = words.goal_sentence(advised.goal) if defence else ""
    why = sentences(named, defence, words.temptation(advised, findings))
    body = join(
        tag("p", sentences(words.METHOD, _("Your room is {number}.", number=room(state.position)))),
        group("rows plans", (_row(state, plan, is_advised=plan == advised) for plan in plans)),
        tag("p", why, role="status"),
    )
    return DialogContent(_("Plans"), body)


def preview(state: State, index: str) -> State:
    """Play one of the position's plans through, on a copy of the game."""
    plans = plans_for(state.coach.findings, state.position) or ()
    if knowledge.fresh_plan(state) is None or int(index) >= len(plans):
        return state
    plan, auto_play = plans[int(index)], state.activity.auto_plays(state)
    game = played_on(state.game, plan.line, auto_play=auto_play).at(state.game.cursor)
    card = goal_card(plan.goal, plan.start)
    flags = {} if card is None else {card: "goal"}
    script = Script(_("Preview"), game, words.goal_sentence(plan.goal), Message(""), flags)
    return open_demonstration(help_used.record_help(state), Preview(state.deal, script, game, plan))


def _drop(state: State) -> State:
    """Back to the hint, from which another plan is one tap away."""
    return hints.nudge(navigation.leave(state))


def _verdict_question(state: State, plan: Plan) -> Question:
    return Question(plan.end, "fast", state.coach.budget)


def _verdict(state: State, plan: Plan) -> str | None:
    known = finding_for(state.coach.findings, plan.end)
    is_open = first_unanswered(state.coach.findings, [_verdict_question(state, plan)])
    return known.verdict if known and not is_open else None


def _row(state: State, plan: Plan, *, is_advised: bool) -> Markup:
    length, verdict = plan.length(auto_play=state.activity.auto_plays(state)), _verdict(state, plan)
    index = (plans_for(state.coach.findings, plan.start) or ()).index(plan)
    action = Action(words.goal_label(plan.goal), "preview", str(index))
    home = sum(plan.end.home) - sum(plan.start.home)
    note = facts(
        _("The hint") if is_advised else None,
        ngettext("{count} move", "{count} moves", length),
        ngettext("{count} card home", "{count} cards home", home) if home else None,
        _VERDICTS[verdict][0],
    )
    content: Content = [
        tag("span", action.label, " ", tag("small", note)),
        " ",
        tag("b", _("Room {number}", number=plan.room)),
    ]
    return button(
        action, content, class_="choice", data_verdict=verdict, data_first_focus=is_advised
    )


FEATURE = Feature(
    commands={"preview": preview, "keep-plan": only_in(Preview, Preview.keep)},
    dialogs={knowledge.OTHER_PLANS: compare_plans},
)
