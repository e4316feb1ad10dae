"""The one way in which a match of any kind is loaded, moved on and saved."""

from dataclasses import replace
from typing import TypeVar

from ..storage import matches, outbox, timers
from ..storage.matches import Row
from . import pending
from .match import KINDS, Match
from .seated import SeatedMatch
from .transaction import Transaction

M = TypeVar("M", bound=Match)


def new_id(tx: Transaction) -> int:
    return matches.take_id(tx.sql, tx.now)


def begin(tx: Transaction, match: M) -> M:
    matches.insert(tx.sql, _row(match))
    matches.set_slots(tx.sql, match.id, {}, match.slots())
    if (alarm := match.alarm()) is not None:
        _set_alarm(tx, match, alarm)
    pending.add_for_move(tx, None, match)
    tx.effects.begun.add(match.id)
    tx.effects.saved[match.id] = match
    return match


def from_row(tx: Transaction, row: Row) -> Match:
    # The transaction has the newest word on what the bot may do in its channel.
    here = tx.is_in_channel_of(row.place)
    place = row.place._replace(access=tx.place.access) if here else row.place
    return KINDS[row.kind].load(row.id, place, row.data).as_of_now(tx)


def load(tx: Transaction, match_id: int | None, kind: type[M]) -> M | None:
    """None unless there is such a match, and it is of this kind."""
    row = matches.load(tx.sql, match_id) if match_id else None
    match = row and from_row(tx, row)
    return match if isinstance(match, kind) else None


def find(tx: Transaction, user_id: int, slot: str | None, kind: type[M]) -> list[M]:
    """The member's unfinished matches of a kind, oldest first: in one slot, or in all."""
    listed = (load(tx, match_id, kind) for match_id in matches.listed(tx.sql, user_id, slot))
    return [match for match in listed if match and match.slots().get(user_id)]


def find_one(tx: Transaction, user_id: int, slot: str, kind: type[M]) -> M | None:
    return next(iter(find(tx, user_id, slot, kind)), None)


def advance(tx: Transaction, before: M, after: M) -> M:
    """Settle a move, and save it with its alarm and its pings."""
    if after == before:
        return before
    after = after.settle(tx, before)
    matches.update(tx.sql, _row(after))
    matches.set_slots(tx.sql, after.id, before.slots(), after.slots())
    if (alarm := after.alarm()) != before.alarm():
        _set_alarm(tx, after, alarm)
    pending.add_for_move(tx, before, after)
    tx.effects.saved[after.id] = after
    return after


def move(tx: Transaction, match: SeatedMatch, by: int, not_pinged: tuple[int, ...]) -> SeatedMatch:
    """Bring the match to the transaction's channel. Nothing else changes a match's channel.

    The mover's last day, if they have one, starts again. The others may not see this channel, so
    they have none until they have played in it.
    """
    matches.set_channel(tx.sql, match.id, tx.place)
    outbox.set_warned_at(tx.sql, match.id, by, tx.now.timestamp())
    others = tuple(member for member in match.slots() if member != by)
    moved = replace(match, place=tx.place, left_behind=others, not_pinged=not_pinged)
    return advance(tx, match, moved)


def ring(tx: Transaction, match: M) -> M:
    """Let the match do what its alarm was set for, if that time has come."""
    alarms = (match.alarm(), timers.alarm(tx.sql, match.id))
    if any(alarm is not None and alarm <= tx.now.timestamp() for alarm in alarms):
        match = advance(tx, match, match.ring(tx))
        _set_alarm(tx, match, match.alarm())
    return match


def ring_by(tx: Transaction, match: Match, latest: float) -> None:
    """Bring the match's alarm forward, for something that has happened outside it."""
    if (alarm := timers.alarm(tx.sql, match.id)) is None or latest < alarm:
        _set_alarm(tx, match, latest)


def forget(tx: Transaction, match: Match, user_id: int) -> None:
    if without := match.forget(tx, user_id):
        advance(tx, match, without)
    else:
        delete(tx, match)


def delete(tx: Transaction, match: Match) -> None:
    matches.delete(tx.sql, match.id, match.slots())


def _set_alarm(tx: Transaction, match: Match, at: float | None) -> None:
    timers.set_alarm(tx.sql, match.id, at, is_quiet=match.message_version() is None)
    tx.effects.timer_set = True


def _row(match: Match) -> Row:
    return Row(match.id, match.kind, match.place, match.dump())
