"""Who has to be told what. It is stored with the move, and cleared once Discord has accepted it."""

from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from ..models.place import Access, Place
from ..storage import invitations, matches, owed, timers
from ..storage.database import Sql
from ..views.screen import Screen
from .match import CHANNEL, Match
from .transaction import Transaction


class Debt(NamedTuple):
    """All that is owed for one match, with the screen that would pay it."""

    match_id: int
    place: Place
    message_id: int | None
    rows: Mapping[int, int]
    """Whom each row is for, by its ID."""
    screen: Screen


def open_calls(tx: Transaction, match: Match) -> None:
    """Whoever a new match calls is being invited, and one member may do that only so often."""
    now = tx.now.timestamp()
    called = [
        user_id
        for user_id in match.calls().keys() - {tx.actor_id}
        if user_id == CHANNEL
        or tx.actor_id is None
        or invitations.may_notify(tx.sql, user_id, tx.actor_id, match.id, now)
    ]
    _owe(tx, match.id, called)


def update_calls(tx: Transaction, before: Match, after: Match) -> None:
    old, new = before.calls(), after.calls()
    if old == new:
        return
    changed = {
        user_id for user_id in old.keys() | new.keys() if old.get(user_id) != new.get(user_id)
    }
    overtaken = [row for row, user_id in owed.load(tx.sql, after.id).items() if user_id in changed]
    clear(tx.sql, after.id, overtaken, tx.now.timestamp())
    _owe(tx, after.id, (changed & new.keys()) - {tx.actor_id})


def retry_owed(tx: Transaction, match_id: int) -> None:
    """Someone has acted on a match. If something is still owed for it, their reply carries that."""
    if rows := owed.load(tx.sql, match_id):
        if min(tx.place.access, matches.access(tx.sql, match_id)) < Access.POST:
            # The bot cannot post here, so start their idle clocks, in case this reply fails too.
            owed.start_clocks(tx.sql, match_id, rows.values(), tx.now.timestamp())
        matches.set_access(tx.sql, match_id, tx.place)
        _make_due(tx, match_id)


def debt(tx: Transaction, match: Match) -> Debt | None:
    if not (rows := owed.load(tx.sql, match.id)):
        return None
    there = tx if tx.place == match.place else tx.at(match.place)
    return Debt(
        match.id, match.place, matches.message_id(tx.sql, match.id), rows, match.draw(there)
    )


def clear(sql: Sql, match_id: int, row_ids: Iterable[int], now: float) -> None:
    if owed.clear(sql, match_id, row_ids, now):
        timers.stop_retrying(sql, match_id)


def _owe(tx: Transaction, match_id: int, user_ids: Collection[int]) -> None:
    for user_id in user_ids:
        owed.add(tx.sql, match_id, user_id)
    if user_ids:
        _make_due(tx, match_id)


def _make_due(tx: Transaction, match_id: int) -> None:
    timers.make_due(tx.sql, match_id, tx.now.timestamp())
    tx.effects.owing.add(match_id)
    tx.effects.timer_set = True
