"""Which files are accepted, and how one is upgraded."""

import itertools
import json
import re
import shutil
import sqlite3
from contextlib import closing
from dataclasses import fields

import pytest

from cogs.core.errors import StartupError
from cogs.core.storage import timers
from cogs.core.storage.database import Sql
from cogs.core.storage.schema import MIGRATIONS, prepare
from cogs.core.storage.snapshots import dump_game, load_game
from cogs.records import queries
from yahtzee.events import Notice
from yahtzee.game import Game
from yahtzee.players import Player
from yahtzee.rulesets import YATZY
from yahtzee.scorecard import Scorecard
from yahtzee.seat import Presence, Seat
from yahtzee.turn import Turn


def run(path, script):
    with closing(sqlite3.connect(path)) as sql:
        sql.executescript(script)


def newer(path):
    prepare(path)
    run(path, "PRAGMA user_version = 99")


def cut_short(path):
    prepare(path)
    path.write_bytes(path.read_bytes()[:20000])


def damaged(path):
    prepare(path)
    whole = path.read_bytes()
    path.write_bytes(whole[:8192] + b"\xff" * 4096 + whole[12288:])


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda path: path.write_text("Dear diary, " * 99), "not a database"),
        (lambda path: path.write_text("x"), "not a database"),
        (lambda path: run(path, "CREATE TABLE recipes (name)"), "not a database of this bot"),
        (newer, "newer version"),
        (damaged, "Restore a backup"),
        (cut_short, "Restore a backup"),
    ],
)
def test_a_file_that_is_refused_is_left_untouched(tmp_path, make, cause):
    make(path := tmp_path / "some.db")
    before = path.read_bytes()
    with pytest.raises(StartupError, match=cause):
        prepare(path)
    assert path.read_bytes() == before


def test_an_upgrade_is_all_or_nothing(tmp_path):
    prepare(path := tmp_path / "old.db")
    before, steps = path.read_bytes(), shutil.copytree(MIGRATIONS, tmp_path / "steps")
    (steps / "901_good.sql").write_text("ALTER TABLE matches ADD COLUMN extra;")
    (steps / "902_bad.sql").write_text("DROP TABLE moves; DROP TABLE no_such_table;")
    with pytest.raises(StartupError, match="no_such_table"):
        prepare(path, steps)
    assert path.read_bytes() == before
    (steps / "902_bad.sql").unlink()
    prepare(path, steps)
    prepare(path, steps)
    with closing(sqlite3.connect(path)) as sql:
        assert sql.execute("SELECT count(extra) FROM matches").fetchall() == [(0,)]


def test_a_backup_comes_before_an_upgrade_and_at_no_other_time(tmp_path, caplog):
    caplog.set_level("INFO")
    steps, path = shutil.copytree(MIGRATIONS, tmp_path / "steps"), tmp_path / "old.db"
    for _ in range(2):
        prepare(path, steps)
    assert not list(tmp_path.glob("*.backup"))
    (steps / "901_drop.sql").write_text("UPDATE installation SET secret = x'00';")
    prepare(path, steps)
    (backup,) = tmp_path.glob("*.backup")
    assert str(backup) in caplog.text
    assert backup.stat().st_mode & 0o777 == 0o600
    with closing(sqlite3.connect(backup)) as sql:
        assert sql.execute("SELECT length(secret) FROM installation").fetchall() == [(32,)]


def test_the_work_of_the_skill_board_grows_no_faster_than_the_server(tmp_path):
    prepare(path := tmp_path / "test.db")

    def steps(members):
        counted = []
        with closing(sqlite3.connect(path, factory=Sql)) as sql:
            sql.executemany(
                """INSERT INTO results (user_id, place_id, match_id, kind, rules, finished_at,
                    ranked, given_away, given_away_by_then)
                VALUES (?1, 1, ?2, 'game', 'official', 1, ?2 < 5, 10, iif(?2 < 5, NULL, 40))""",
                itertools.product(range(1, members + 1), range(6)),
            )
            sql.set_progress_handler(lambda: counted.append(1), 100)
            board, _ = queries.of_games(sql, "skill", 1, "official", 0, 1)
        assert board.size == members
        assert board.own.value == (5 * 10 + 40) / 6
        return len(counted)

    assert steps(1000) < 11 * steps(100)


def test_the_schema_for_reading_is_that_of_a_migrated_database(tmp_path):
    def definitions(path):
        """Without comments, quotes and spaces."""
        with closing(sqlite3.connect(path)) as sql:
            rows = sql.execute("SELECT name, sql FROM sqlite_schema WHERE sql NOT NULL")
            return {name: re.sub(r'--.*|["\s]', "", statement) for name, statement in rows}

    prepare(migrated := tmp_path / "migrated.db")
    run(written := tmp_path / "written.db", (MIGRATIONS.parent / "schema.sql").read_text())
    assert definitions(written) == definitions(migrated)


def test_a_timer_that_sends_comes_before_older_ones_that_do_not(tmp_path):
    prepare(path := tmp_path / "test.db")
    with closing(sqlite3.connect(path, factory=Sql)) as sql:
        for match_id, is_quiet in ((1, True), (2, True), (3, False), (4, False)):
            timers.set_alarm(sql, match_id, alarm_at=match_id, is_quiet=is_quiet)
        assert [timers.take(sql, now=5) for _ in range(5)] == [3, 4, 1, 2, None]


def test_every_field_of_a_game_is_stored_but_the_one_that_the_time_decides():
    """A new field of `Game` or `Seat` fails here until it has a value below, and a codec."""
    card = Scorecard.blank(YATZY).scored(YATZY.boxes[0], (1, 1, 2, 3, 4))
    turn = Turn((1, 2, 3, 4, 6), 2, frozenset({0}))
    seat = Seat(Player(1), card, turn, Presence.SKIPPED, helped=True, dropped=True, excused=True)
    game = Game(
        rules=YATZY,
        seats=(seat,),
        invited=(Player(2),),
        declined=(Player(3),),
        uninvited=(Player(4),),
        also_named=(Player(5),),
        by_invitation=True,
        is_rematch=True,
        current=0,
        step=7,
        events=(Notice(0, "joined"),),
    )
    unset = [f.name for it in (game, seat) for f in fields(it) if getattr(it, f.name) == f.default]
    assert unset == ["closes_after"]
    assert load_game(json.loads(json.dumps(dump_game(game)))) == game
