"""The Learn dialog: one next step, the whole path, and the other ways to practise."""

from app.play.base.markup import join
from app.play.base.text import _
from app.play.features.decisions.deciding import Deciding
from app.play.features.learn import guided
from app.play.features.learn.path import next_step, stages
from app.play.registry.declaration import Feature, MenuEntry, only_in, plain
from app.play.registry.screens import menu_entries
from app.play.scene import Action, DialogContent
from app.play.state import State
from app.play.view.controls import choice, group, progress_row


def learn(state: State) -> DialogContent:
    step = next_step(state)
    offer = step.action._replace(label=_("Next: {deal}", deal=step.action.label))
    path = (
        progress_row(stage.step.action, min(stage.done, stage.total), stage.total)
        for stage in stages(state)
    )
    others = (
        choice(entry.action, entry.note(state), entry.icon)
        for entry in menu_entries(state, "learn")
    )
    body = join(
        choice(offer, step.reason, "play", primary=True),
        group("levels", path),
        group("rows", others),
    )
    return DialogContent(_("Learn"), body)


def _pick(state: State, index: str) -> State:
    return state.activity.pick(state, index) if isinstance(state.activity, Deciding) else state


def _show_miss(state: State) -> State:
    return state.activity.show_miss(state) if isinstance(state.activity, Deciding) else state


FEATURE = Feature(
    commands={
        "guided": plain(guided.open_guided_game),
        "begin-guided": plain(guided.begin),
        "new-plan": only_in(guided.GuidedGame, guided.GuidedGame.drop_plan),
        "pick-plan": _pick,
        "show-pick": plain(_show_miss),
    },
    dialogs={"learn": learn},
    menu=(MenuEntry(Action.dialog(_("Learn"), "learn"), "lesson", 2),),
    address_fields={"guided": "guided"},
)
