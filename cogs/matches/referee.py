"""The one way in which a match of any kind is loaded, moved on and saved."""

from typing import TypeVar

from ..storage import matches, owed, timers
from ..storage.matches import Row
from . import calls
from .calls import Debt
from .match import KINDS, Match
from .transaction import Transaction

M = TypeVar("M", bound=Match)


def new_id(tx: Transaction) -> int:
    return matches.next_id(tx.sql, tx.now)


def begin(tx: Transaction, match: M) -> M:
    matches.insert(tx.sql, _row(match))
    matches.set_slots(tx.sql, match.id, {}, match.slots())
    calls.open_calls(tx, match)
    return match


def load(tx: Transaction, match_id: int | None) -> Match | None:
    row = matches.load(tx.sql, match_id) if match_id else None
    return row and from_row(tx, row)


def from_row(tx: Transaction, row: Row) -> Match:
    # The transaction has the newest word on what the bot may do in its channel.
    place = tx.place if tx.place.channel_id == row.place.channel_id else row.place
    return KINDS[row.kind].load(row.id, place, row.data)


def load_as(tx: Transaction, match_id: int | None, kind: type[M]) -> M | None:
    match = load(tx, match_id)
    return match if isinstance(match, kind) else None


def find(tx: Transaction, user_id: int, slot: str, kind: type[M]) -> M | None:
    return load_as(tx, matches.in_slot(tx.sql, user_id, slot), kind)


def advance(tx: Transaction, before: M, after: M) -> M:
    """Save a move, with all that follows from it."""
    if after == before:
        return before
    after = after.settle(tx, before)
    matches.update(tx.sql, _row(after))
    matches.set_slots(tx.sql, after.id, before.slots(), after.slots())
    calls.update_calls(tx, before, after)
    return after


def debts(tx: Transaction, acted_on: set[int]) -> list[Debt]:
    """What this transaction has come to owe, and what the matches that it acted on still do."""
    for match_id in acted_on - tx.owing:
        if rows := owed.load(tx.sql, match_id):
            # This is a second attempt. If it fails too they cannot be told, and time runs from now.
            owed.start_clocks(tx.sql, match_id, rows.values(), tx.now.timestamp())
            matches.set_access(tx.sql, match_id, tx.place)
            timers.put(tx.sql, match_id, tx.now.timestamp())
            tx.owing.add(match_id)
    loaded = filter(None, (load(tx, match_id) for match_id in tx.owing))
    return list(filter(None, (calls.debt(tx, match) for match in loaded)))


def delete(tx: Transaction, match: Match) -> None:
    matches.delete(tx.sql, match.id)
    matches.set_slots(tx.sql, match.id, match.slots(), {})


def _row(match: Match) -> Row:
    return Row(match.id, match.kind, match.place, match.dump())
