"""The list of features. Each is a module under `app.play.features` that defines `FEATURE`."""

FEATURES = (
    "own_game.feature",
    "menu",
    "new_game",
    "giving_up",
    "settings",
    "calendar",
    "packs",
    "sharing",
    "demonstration",
    "show_obstacle",
    "retry.feature",
    "review.feature",
    "history.feature",
    "statistics.feature",
    "lessons.feature",
    "puzzles.feature",
    "practice.feature",
    "set_up.feature",
)
