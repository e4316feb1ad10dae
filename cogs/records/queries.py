"""One member's record."""

from ..core.storage.database import Sql
from ..core.storage.rankings import skill_averages
from ..models.stats import GameStats, HeadToHead, MemberStats, Tally, Trend

_CHARTED = 30


def of_member(sql: Sql, place_id: int | None, user_id: int) -> MemberStats:
    """In one place or, with None, everywhere."""
    member = {"user": user_id, "place": place_id}
    # Each + keeps SQLite on the member's own rows, and off the indexes of the whole server.
    own = "user_id = :user" if place_id is None else "user_id = :user AND place_id = :place"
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
    newest = "ORDER BY finished_at DESC, match_id DESC"
    latest = sql.execute(
        f"""SELECT rules, given_away FROM results WHERE {own} AND +ranked
            AND +rules = (SELECT rules FROM results WHERE {own} AND +ranked {newest} LIMIT 1)
        {newest} LIMIT {_CHARTED}""",
        member,
    ).fetchall()
    listed = "daily_listings INDEXED BY daily_listings_by_member"
    dailies, best_daily = sql.execute(
        f"""SELECT count(score), ifnull(max(score), 0)
        FROM {"(SELECT * FROM dailies WHERE NOT late)" if place_id is None else listed}
        WHERE {own} AND score""",
        member,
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
        Trend(latest[0][0], [points for _, points in latest][::-1]) if latest else None,
        kinds.get("game", nothing)[1],
        {skill: tally for skill, (_, tally) in tallies("computer", "against_computer").items()},
        kinds.get("duel", nothing)[1],
        dailies,
        best_daily,
        tournaments,
        outcomes.won,
    )


def head_to_head(sql: Sql, place_id: int, user_id: int, other_id: int) -> HeadToHead:
    """For `user_id`. In a game the higher card is ahead, and any card is ahead of one left."""
    rows = sql.execute(
        """SELECT is_duel, sum(lead > 0), sum(lead < 0), sum(lead = 0) FROM (
            SELECT a.kind = 'duel' AS is_duel, iif(a.kind = 'duel',
                (a.outcome = 'win') - (b.outcome = 'win'),
                ifnull(a.score, -1) - ifnull(b.score, -1)) AS lead
            FROM results a JOIN results b USING (place_id, match_id)
            WHERE place_id = ? AND a.user_id = ? AND b.user_id = ?
                AND (a.kind = 'duel' OR a.score OR b.score)
        ) GROUP BY is_duel""",
        (place_id, user_id, other_id),
    )
    tallies = {is_duel: Tally(*tally) for is_duel, *tally in rows}
    return HeadToHead(*(tallies.get(is_duel, Tally(0, 0, 0)) for is_duel in (False, True)))
