"""One member's statistics, and a server's leaderboards."""

from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

from yahtzee.rulesets import OFFICIAL, RULES

from ..core.place import Place
from ..core.storage.database import Sql
from ..core.storage.rankings import Ranking, ranking
from ..daily import seasons

_CHARTED = 30
SKILL_GAMES = 5
"""How many ranked games it takes to be on the skill board."""
_PERIOD = "place_id = :place AND rules = :rules AND finished_at >= :since"
_RANKED = f"FROM results INDEXED BY results_for_boards WHERE {_PERIOD} AND ranked = 1"


class GameStats(NamedTuple):
    rules: str
    finished: int
    left: int
    average: float
    best: int
    """Without hints."""
    best_of_all: int
    yahtzees: int
    bonuses: int
    given_away: float | None


class Tally(NamedTuple):
    won: int
    lost: int
    drawn: int


class Trend(NamedTuple):
    """The last full, unhelped cards under the rules last played. The oldest comes first."""

    rules: str
    given_away: list[float]


class DailyStats(NamedTuple):
    """Late ones are left out, since they count for the streak alone."""

    finished: int
    average: float
    best: int


class MemberStats(NamedTuple):
    games: list[GameStats]
    trend: Trend | None
    people: Tally
    computers: dict[str, Tally]
    duels: Tally
    dailies: DailyStats
    titles: int
    tournaments: int
    tournaments_won: int


class HeadToHead(NamedTuple):
    games: Tally
    duels: Tally


def of_member(sql: Sql, place: Place | None, user_id: int, today: date) -> MemberStats:
    """In one place or, with None, everywhere."""
    member = {"user": user_id, "place": place and place.id, "listing": place and place.listing_id}
    # Each + keeps SQLite on the member's own rows, and off the indexes of the whole server.
    own = "user_id = :user" if place is None else "user_id = :user AND place_id = :place"
    games = sql.execute(
        f"""SELECT rules, count(score), sum(score IS NULL), ifnull(avg(score), 0),
            ifnull(max(score) FILTER (WHERE ranked), 0), ifnull(max(score), 0),
            ifnull(sum(yahtzees), 0), ifnull(sum(bonus), 0)
        FROM results WHERE {own} AND kind = 'game' GROUP BY +rules""",
        member,
    ).fetchall()
    ranked = f"FROM (SELECT +rules AS rules, given_away FROM results WHERE {own} AND +ranked)"
    averages = sql.execute(skill_averages(ranked, own, "rules"), member)
    given_away = {rules: average for rules, _, average in averages}
    listed = "SELECT user_id, day, score FROM dailies WHERE user_id = :user AND score AND NOT late"
    if place:
        listed = """SELECT user_id, day, score
            FROM daily_listings INDEXED BY daily_listings_by_member
            WHERE user_id = :user AND place_id = :listing AND score"""
    dailies = sql.execute(
        f"SELECT count(*), ifnull(avg(score), 0), ifnull(max(score), 0) FROM ({listed})", member
    ).fetchone()

    def tallies(by: str, outcome: str) -> dict[str, tuple[int, Tally]]:
        rows = sql.execute(
            f"""SELECT {by}, count(*), sum({outcome} IS 'win'), sum({outcome} IS 'loss'),
                sum({outcome} IS 'draw')
            FROM results WHERE {own} AND {by} NOT NULL GROUP BY {by}""",
            member,
        )
        return {key: (played, Tally(*tally)) for key, played, *tally in rows}

    kinds, nothing = tallies("kind", "outcome"), (0, Tally(0, 0, 0))
    tournaments, outcomes = kinds.get("tournament", nothing)
    return MemberStats(
        [GameStats._make((*row, given_away.get(row[0]))) for row in games],
        _trend(sql, own, listed, member),
        kinds.get("game", nothing)[1],
        {skill: tally for skill, (_, tally) in tallies("computer", "against_computer").items()},
        kinds.get("duel", nothing)[1],
        DailyStats(*dailies),
        seasons.titles(sql, place and place.listing_id, user_id, today),
        tournaments,
        outcomes.won,
    )


def _trend(sql: Sql, own: str, listed: str, member: Mapping[str, object]) -> Trend | None:
    cards = f"""SELECT +rules AS rules, given_away, finished_at AS at, match_id FROM results
        WHERE {own} AND (+ranked OR (kind = 'tournament' AND given_away NOT NULL))
        UNION ALL SELECT * FROM (
            SELECT '{OFFICIAL.name}', given_away, ifnull(finished_at, 0), match_id
            FROM ({listed}) CROSS JOIN dailies USING (user_id, day)
            LEFT JOIN members USING (user_id, match_id)
            WHERE given_away NOT NULL ORDER BY day DESC LIMIT {_CHARTED})"""
    newest = "ORDER BY CAST(at AS INTEGER) DESC, match_id DESC"
    latest = sql.execute(
        f"""SELECT rules, given_away FROM ({cards})
        WHERE rules = (SELECT rules FROM ({cards}) {newest} LIMIT 1) {newest} LIMIT {_CHARTED}""",
        member,
    ).fetchall()
    return Trend(latest[0][0], [points for _, points in latest][::-1]) if latest else None


def rules_played(sql: Sql, place_id: int) -> list[str]:
    query = "SELECT 1 FROM results WHERE place_id = ? AND rules = ? AND ranked = 1"
    return [rules for rules in RULES if sql.value(query, place_id, rules)]


def rules_ranked_in(sql: Sql, place_id: int, user_id: int) -> list[str]:
    """Those whose board `best` has this member on it."""
    query = "SELECT 1 FROM results WHERE place_id = ? AND rules = ? AND ranked = 1 AND user_id = ?"
    return [rules for rules in RULES if sql.value(query, place_id, rules, user_id)]


def head_to_head(sql: Sql, place_id: int, user_id: int, other_id: int) -> HeadToHead:
    """For `user_id`. In a game the higher card is ahead, and a full card is ahead of one left.

    A card that was left at no loss counts for neither of the two.
    """
    rows = sql.execute(
        """SELECT is_duel, sum(lead > 0), sum(lead < 0), sum(lead = 0) FROM (
            SELECT a.kind = 'duel' AS is_duel, iif(a.kind = 'duel',
                (a.outcome = 'win') - (b.outcome = 'win'),
                ifnull(a.score, -1) - ifnull(b.score, -1)) AS lead
            FROM results a JOIN results b USING (place_id, match_id)
            WHERE place_id = ? AND a.user_id = ? AND b.user_id = ?
                AND (a.kind = 'duel' OR (a.score AND b.score)
                    OR (a.score AND b.outcome IS 'loss') OR (b.score AND a.outcome IS 'loss'))
        ) GROUP BY is_duel""",
        (place_id, user_id, other_id),
    )
    tallies = {is_duel: Tally(*tally) for is_duel, *tally in rows}
    return HeadToHead(*(tallies.get(is_duel, Tally(0, 0, 0)) for is_duel in (False, True)))


def skill_averages(ranked: str, where: str, by: str) -> str:
    """A query for the points given away per game, as `by`, `games` and `average`.

    A helped or left card is counted if that makes the average worse. So the average is the highest
    that can be made by adding the costliest one of those, or the costliest two, and so on.
    """
    # Not a join of the two kinds of card, which SQLite would make without an index.
    return f"""SELECT {by}, max(games) AS games, max(average) AS average FROM (
            SELECT {by}, games, total(points) OVER so_far / total(cards) OVER so_far AS average
            FROM (
                SELECT {by}, count(*) AS games, count(*) AS cards, total(given_away) AS points
                {ranked} GROUP BY {by}
                UNION ALL SELECT {by}, 0, 1, given_away_by_then
                FROM results WHERE {where} AND given_away_by_then IS NOT NULL
            ) WINDOW so_far AS (
                PARTITION BY {by} ORDER BY games DESC, points DESC ROWS UNBOUNDED PRECEDING
            )
        ) GROUP BY {by} HAVING max(games)"""


def of_games(
    sql: Sql, board: str, place_id: int, rules: str, since: float, asker: int
) -> tuple[Ranking, int]:
    """The board `best` or `skill`, and how many ranked games the asker has in its period."""
    values = {"place": place_id, "rules": rules, "since": since, "asker": asker}
    costs = f"SELECT user_id, -max(score) AS cost {_RANKED} GROUP BY user_id"
    if board == "skill":
        costs = f"""SELECT user_id, round(average, 1) AS cost
            FROM ({skill_averages(_RANKED, _PERIOD, "user_id")}) WHERE games >= {SKILL_GAMES}"""
    (games,) = sql.execute(f"SELECT count(*) {_RANKED} AND user_id = :asker", values).fetchone()
    return ranking(sql, costs, values), games
