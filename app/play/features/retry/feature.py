"""The commands of a retry."""

from app.play.features.retry.activity import RetryActivity
from app.play.registry.declaration import Feature, only_in

FEATURE = Feature(
    commands={
        "solution": only_in(RetryActivity, RetryActivity.show_solution),
        "next-retry": only_in(RetryActivity, RetryActivity.next_retry),
    }
)
