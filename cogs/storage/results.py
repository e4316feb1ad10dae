"""Write and erase what members have achieved."""

from typing import Literal

from yahtzee.duel.series import Duel
from yahtzee.game import Game, Seat
from yahtzee.players import Player

from ..match import Match, State
from .database import Sql

Outcome = Literal["win", "loss", "draw"]


def add_card(sql: Sql, match: Match[Game], seat: Seat, given_away: float, now: float) -> None:
    card = seat.card
    sql.execute(
        """INSERT INTO results (user_id, guild_id, match_id, kind, name, finished_at,
            ranked, score, bonus, yahtzees, given_away)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)""",
        (
            *(*_key(match, seat.player), match.state.rules.name, seat.player.name, int(now)),
            *(not seat.helped, card.total, card.bonus > 0, card.yahtzees, given_away),
        ),
    )


def add_unscored(sql: Sql, match: Match[State], player: Player, now: float) -> None:
    """Record a duel, or a game that was left."""
    kind = "duel" if isinstance(match.state, Duel) else match.state.rules.name
    sql.execute(
        """INSERT INTO results (user_id, guild_id, match_id, kind, name, finished_at)
        VALUES (?, ?, ?, ?, ?, ?)""",
        (*_key(match, player), kind, player.name, int(now)),
    )


def set_outcome(sql: Sql, match: Match[State], player: Player, outcome: Outcome) -> None:
    sql.execute(
        "UPDATE results SET outcome = ? WHERE user_id = ? AND guild_id = ? AND match_id = ?",
        (outcome, *_key(match, player)),
    )


def best_of_other_games(sql: Sql, match: Match[Game]) -> int | None:
    row = sql.execute(
        """SELECT score FROM results WHERE guild_id = ? AND kind = ? AND ranked = 1
        AND match_id != ? ORDER BY score DESC LIMIT 1""",
        (match.guild_id, match.state.rules.name, match.id),
    ).fetchone()
    return int(row[0]) if row else None


def erase(sql: Sql, match: Match[State], player: Player) -> None:
    sql.execute(
        "DELETE FROM results WHERE user_id = ? AND guild_id = ? AND match_id = ?",
        _key(match, player),
    )


def clear(sql: Sql, guild_id: int, user_id: int) -> None:
    """Take one member out of one server's statistics and leaderboards."""
    sql.execute("DELETE FROM results WHERE user_id = ? AND guild_id = ?", (user_id, guild_id))
    sql.execute(
        """UPDATE daily_listings INDEXED BY daily_listings_by_member SET score = 0, name = ''
        WHERE user_id = ? AND guild_id = ?""",
        (user_id, guild_id),
    )


def _key(match: Match[State], player: Player) -> tuple[int, int, int]:
    return player.id, match.guild_id, match.id
