"""Databases full of games, for the benchmarks."""

import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from random import Random
from time import perf_counter

from cogs.core.matches import referee
from cogs.core.matches.transaction import Transaction
from cogs.core.place import Access, Member, Place, Venue
from cogs.core.storage import matches, places, schema
from cogs.core.storage.database import Sql
from cogs.core.ui.cards import Verdict
from cogs.daily import seasons
from cogs.daily.match import DailyMatch
from cogs.daily.post import DailyPost
from cogs.game.clocks import Clock
from cogs.game.match import GameMatch
from tests.process.stand_in import GUILD
from yahtzee.dice import roller
from yahtzee.events import Decision
from yahtzee.game import Game
from yahtzee.players import Player, Skill
from yahtzee.rulesets import OFFICIAL
from yahtzee.solver.opponents import choice

REGULARS = 2000
"""The members of the large server, GUILD, with a tenth of the games and a year of dailies."""
KEEN = 1
"""The regular who has a hundredth of them."""

_ANYONE = Player(777_777_777_777)


def guild_of(user_id):
    """Other members are spread over 1,000 servers, and so over every shard."""
    return GUILD if user_id <= REGULARS else GUILD + (1 + user_id % 1000 << 22)


def place_of(user_id):
    return Place(guild_of(user_id), Venue.SERVER, user_id, Access.VIEW)


def game_after(rounds, chance):
    roll = roller(chance)
    game = Game.start(OFFICIAL, [_ANYONE], roll)
    while game.seats[0].card.filled < rounds:
        game = game.choose(_ANYONE.id, choice(game, Skill.EASY), roll)
    return game


def create(path, open_games, finished=0):
    """Member n has an open game in channel n, at any round from the first to the last."""
    schema.prepare(path)
    chance = Random(1)
    games = [game_after(number % 13, chance) for number in range(130)]
    with closing(sqlite3.connect(path, factory=Sql)) as sql, sql:
        sql.execute("PRAGMA cache_size = -1000000")
        if finished:
            _add_finished(sql, finished, game_after(13, chance))
        for user_id in range(1, open_games + 1):
            game = games[user_id % len(games)]
            seat = replace(game.seats[0], player=Player(user_id))
            tx = Transaction(sql, place_of(user_id), datetime.now(UTC), None)
            _insert(
                tx,
                GameMatch(
                    finished + user_id,
                    tx.place,
                    replace(game, seats=(seat,)),
                    {},
                    tx.now.timestamp(),
                    {0: Clock(tx.now.timestamp())},
                ),
            )
            places.save_name(sql, tx.place.id, Member(user_id, f"user{user_id}", f"user{user_id}"))
        sql.executescript("DELETE FROM outbox; DELETE FROM timers")


def _insert(tx, match):
    events = match.game.events
    referee.begin(tx, replace(match, game=replace(match.game, events=events[-1:])))
    matches.log_moves(tx.sql, match.id, (event for event in events if isinstance(event, Decision)))


def _add_finished(sql, count, game):
    """Copies of one game, with its whole move log, under other members and random results."""
    tx = Transaction(sql, place_of(1), datetime.now(UTC), None)
    model = GameMatch(0, tx.place, game, {0: Verdict(0, 0, False)}, 0)
    _insert(tx, model)
    sql.create_function("guild_of", 1, guild_of)
    sql.executescript(f"""
        CREATE TEMP TABLE copies AS
            WITH RECURSIVE n(id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM n LIMIT {count})
            SELECT id, iif(id % 10, {REGULARS} + 1 + id % 49999,
                iif(id % 100, 2 + id / 10 % {REGULARS - 1}, {KEEN})) AS who
            FROM n;
        CREATE TEMP TABLE log AS SELECT seat, round, roll, dice, choice, rivals FROM moves;
        INSERT INTO matches SELECT c.id, kind, guild_of(who), venue, who, access, NULL,
            replace(m.snapshot, '{_ANYONE.id}', who) FROM copies c, matches m WHERE m.id = 0;
        INSERT INTO members SELECT who, id, NULL, 0, id FROM copies;
        INSERT INTO moves SELECT id, log.* FROM copies CROSS JOIN log;
        INSERT INTO results SELECT who, guild_of(who), id, 'game', 'official',
            unixepoch() - ({count} - id) * 10, NULL, 1, 100 + abs(random() % 300), id % 2, 0,
            abs(random() % 600) / 10.0, iif(id % 70, NULL, 40), NULL, NULL FROM copies;
        INSERT INTO dailies SELECT member.id, date('now', -ago.id || ' days'), 0,
            100 + abs(random() % 300), 0, abs(random() % 600) / 10.0
            FROM (SELECT id FROM copies LIMIT {REGULARS}) member,
            (SELECT id FROM copies LIMIT 365) ago;
        INSERT INTO daily_listings SELECT {GUILD}, day, user_id, score FROM dailies;
        INSERT INTO daily_listings SELECT {GUILD}, date(), id,
            100 + abs(random() % 300) FROM copies WHERE id <= {REGULARS};
    """)
    query = "SELECT user_id, max(day) FROM daily_listings GROUP BY user_id, substr(day, 1, 7)"
    for user_id, day in sql.execute(query).fetchall():
        seasons.add_up(sql, GUILD, user_id, date.fromisoformat(day))
    referee.delete(tx, model)


def time_the_post(path):
    """The milliseconds that each of 50 drawings of the daily's post takes, on a month's first."""
    now, times = datetime.now(UTC), []
    post = DailyPost(0, place_of(1), drawn_at=0, day=now.date().replace(day=1), played_on=None)
    with closing(sqlite3.connect(path, factory=Sql)) as sql:
        for _ in range(50):
            started = perf_counter()
            post.draw(Transaction(sql, post.place, now, None))
            times.append((perf_counter() - started) * 1000)
    return times


def add_abandoned_dailies(path, count):
    """They were begun two days ago. Their alarms are put off, for the benchmark to set."""
    begun = datetime.now(UTC) - timedelta(days=2)
    with closing(sqlite3.connect(path, factory=Sql)) as sql, sql:
        for user_id in range(1, count + 1):
            tx = Transaction(sql, place_of(user_id), begun, None)
            referee.begin(
                tx, DailyMatch.start(tx, referee.new_id(tx), Player(user_id), begun.date())
            )
        sql.execute("UPDATE timers SET due_at = 1e10, alarm_at = 1e10")
