"""Days, which are those of UTC."""

from datetime import UTC, date, datetime, time, timedelta

DAY = timedelta(days=1)


def midnight_after(day: date) -> float:
    """The end of a day, as a Unix time."""
    return datetime.combine(day + DAY, time(), UTC).timestamp()
