"""What habits across games add: the idle review, and practice at one kind of mistake."""

from app.play.features.habits.idle_review import review_next_game
from app.play.features.habits.reviews import losing_moves
from app.play.features.practice.activity import practise
from app.play.registry.declaration import Feature

FEATURE = Feature(
    commands={"practise-kind": lambda state, kind: practise(state, losing_moves(state, kind))},
    when_idle=review_next_game,
)
