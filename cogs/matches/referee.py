"""The one way in which a match of any kind is loaded, moved on and saved."""

from typing import TypeVar

from ..storage import matches
from ..storage.matches import Row
from .match import KINDS, Match
from .transaction import Transaction

M = TypeVar("M", bound=Match)


def new_id(tx: Transaction) -> int:
    return matches.next_id(tx.sql, tx.now)


def begin(tx: Transaction, match: M) -> M:
    matches.insert(tx.sql, _row(match))
    matches.set_slots(tx.sql, match.id, {}, match.slots())
    return match


def load(tx: Transaction, match_id: int | None) -> Match | None:
    row = matches.load(tx.sql, match_id) if match_id else None
    if row is None:
        return None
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
    return after


def delete(tx: Transaction, match: Match) -> None:
    matches.delete(tx.sql, match.id)
    matches.set_slots(tx.sql, match.id, match.slots(), {})


def _row(match: Match) -> Row:
    return Row(match.id, match.kind, match.place, match.dump())
