"""Arithmetic on the time that the browser reports. A day is always a UTC day."""

from datetime import date

# Milliseconds since 1970-01-01 00:00 UTC.
Instant = int

LAST_INSTANT = 253_402_300_799_999  # The end of the year 9999, where `date` stops.

_DAY = 86_400_000
_EPOCH = date(1970, 1, 1).toordinal()


def day_of(instant: Instant) -> date:
    return date.fromordinal(_EPOCH + instant // _DAY)


def until_midnight(instant: Instant) -> int:
    return _DAY - instant % _DAY
