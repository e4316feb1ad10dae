"""What a match has to say in its channel. It is stored with the move, until Discord accepts it."""

from collections.abc import Collection
from enum import IntEnum
from typing import NamedTuple

from ..place import Place
from ..storage import matches, outbox, timers
from ..storage.database import Sql
from ..storage.outbox import REDRAW, Rows, is_ping
from ..ui.screen import Screen
from .match import EVERYONE, Match
from .transaction import Transaction


class Cause(IntEnum):
    """Why a public message is being sent now. The later ones are the more pressing."""

    LEFT_OVER = 0
    """It was queued earlier, or by a timer."""
    MOVE = 1
    """The command or click that is being answered has queued it."""
    ASKED_FOR = 2
    """A member wants it as a new message, at the bottom of the channel."""
    INVITATION = 3
    """A match for several people has just begun, and is of no use unless the others see it."""


class Pending(NamedTuple):
    """A match's public message as it should be, on its way to Discord."""

    match_id: int
    place: Place
    screen: Screen
    rows: Rows
    """The rows of the table `outbox` that are removed once Discord has this message."""
    cause: Cause
    message_id: int | None = None
    actor_id: int | None = None
    """The member who is being answered, and so needs no ping."""
    members: Collection[int] = ()
    is_deserted: bool = False
    """Nobody is left in the match, so it is deleted, with its `members`, after this message."""

    @property
    def pings(self) -> set[int]:
        return {to for to in self.rows.values() if is_ping(to) and to != self.actor_id}

    @property
    def must_be_new(self) -> bool:
        """Whether it has to be at the bottom of the channel, where no edit can put it."""
        return self.cause in (Cause.ASKED_FOR, Cause.INVITATION)


def add_for_move(tx: Transaction, before: Match | None, after: Match) -> None:
    """Put the pings and the redraw that this move needs in the outbox.

    A new ping replaces an unsent one to the same member, and a new redraw an unsent redraw. For a
    new match there is no `before`. A match that has changed its channel sends all its pings again.
    """
    sql, now = tx.sql, tx.now.timestamp()
    old_pings = before.pings() if before else {}
    old_version = before and before.message_version()
    pings = after.pings()
    version = after.message_version()
    has_moved = before and before.place.channel_id != after.place.channel_id
    changed = [
        user for user in {*old_pings, *pings} if has_moved or old_pings.get(user) != pings.get(user)
    ]
    redraw = [REDRAW] if version != old_version else []
    if not (changed or redraw):
        return
    earlier = outbox.load(sql, after.id).items()
    overtaken = {row: user for row, user in earlier if user in (*redraw, *changed)}
    seen: Rows = {row: to for row, to in overtaken.items() if is_ping(to) and to == tx.actor_id}
    outbox.note_sent(sql, after.id, seen, now)  # The reply shows them the match.
    outbox.drop(sql, overtaken)
    to_ping = [user for user in changed if user in pings and user != tx.actor_id]
    queued = to_ping if version is None else [*redraw, *to_ping]
    if queued:
        outbox.add(sql, after.id, after.place.channel_id, queued)
        timers.make_due(sql, after.id, now)
        tx.effects.queued.add(after.id)
        tx.effects.timer_set = True


def load(tx: Transaction, match: Match, screen: Screen | None = None) -> Pending | None:
    """Pass the match's screen if it has been drawn already."""
    if not (rows := outbox.load(tx.sql, match.id)):
        return None
    cause = Cause.MOVE if tx.actor_id and match.id in tx.effects.queued else Cause.LEFT_OVER
    if match.id in tx.effects.begun and _is_for_others(match, tx.actor_id):
        cause = Cause.INVITATION
    return Pending(
        match.id,
        match.place,
        screen or match.draw(tx),
        rows,
        cause,
        matches.message_id(tx.sql, match.id),
        tx.actor_id,
        match.slots().keys(),
        match.is_deserted(tx),
    )


def _is_for_others(match: Match, starter_id: int | None) -> bool:
    """Whether it has guests, or is open to everyone as a tournament is."""
    members = match.slots()
    return EVERYONE in members or any(user_id != starter_id for user_id in members)


def needs_scheduling(tx: Transaction, clicked_match_id: int) -> bool:
    """Whether `schedule` would do anything. It only reads, so a report can ask."""
    waiting = outbox.in_channel(tx.sql, tx.place.channel_id)
    return clicked_match_id in waiting or any(last < tx.place.access for last in waiting.values())


def schedule(tx: Transaction, acted_on: Collection[int]) -> list[int]:
    """Decide who sends the messages that are pending in the channel of a command or a click.

    Returns the matches whose messages go with the reply: those that the member has acted on. The
    timer sends the others, but only if the bot has more access than when it last tried them.
    """
    sql, now, access = tx.sql, tx.now.timestamp(), tx.place.access
    waiting = outbox.in_channel(sql, tx.place.channel_id)
    with_reply = [each for each in waiting if each in {*acted_on, *tx.effects.queued}]
    for match_id, last_access in waiting.items():
        if match_id in with_reply:
            timers.retry_later(sql, match_id, now)  # In case the reply fails.
            tx.effects.timer_set = True
        elif access > last_access:
            timers.make_due(sql, match_id, now)
            tx.effects.timer_set = True
    if any(last_access != access for last_access in waiting.values()):
        outbox.set_access(sql, tx.place)
    return with_reply


def conclude(sql: Sql, pending: Pending, sent: Rows, now: float, *, keep_timer: bool) -> None:
    """Remove the rows that Discord has accepted, and cancel the retry unless it can be of use.

    That retry was set before this attempt. Rows that are left without one, as after a refusal,
    wait for a command or a click in their channel.
    """
    match_id = pending.match_id
    outbox.note_sent(sql, match_id, sent, now)
    if left := outbox.load(sql, match_id):
        # Meanwhile a move may have added more, or a click may have shown that the bot can post.
        has_grown = bool(left.keys() - pending.rows.keys())
        if keep_timer or has_grown or matches.access(sql, match_id) > pending.place.access:
            return
    timers.stop_retrying(sql, match_id)
    if pending.is_deserted:
        matches.delete(sql, match_id, pending.members)
