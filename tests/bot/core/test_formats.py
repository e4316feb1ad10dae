"""What a released version stored, and the buttons that it posted, still work.

Each dump's first lines say what is in it. simcord's IDs depend only on the order of creation.
"""

import json
import re
import sqlite3
from contextlib import asynccontextmanager, closing

import pytest

from cogs.core.storage.schema import prepare
from tools.driver import labels, text

from ..conftest import Table
from ..dumps import FORMATS, add_copies, restore
from ..helpers import ask, dice, private, stored_bytes

FINISHED, PLAYED_DUEL = 1456074695639040000, 1456074695639040065
BOS_DAILY, ADAS_DAILY = 1456074695639040075, 1456074695639040090
MID_TURN, SKIPPED = 1456074695639040095, 1456074695639040103
CHALLENGE, UNDER_WAY, HALF_PLAYED = (1456075958124544000 + n for n in (14, 16, 23))
BOS_DAILY_SCORES = {
    f"{number:03}": score for number, score in enumerate((58, 19, 56, 82, 70, 52, 34, 22, 66), 1)
}
AS_IT_WAS = "1 2 3 4 6 · 1 roll left · holding 6"


@asynccontextmanager
async def opened(folder, name):
    async with Table.open(restore(folder / "test.db", name), seed=1) as table:
        table.rooms = [table.guild.create_text_channel(f"room{n}") for n in range(5)]
        await table.env.advance_time(3600)  # Later than anything in the dump, so IDs are new.
        yield table


@pytest.fixture
async def places(tmp_path):
    async with Table.open(restore(tmp_path / "test.db", "001-places"), seed=1) as table:
        table.di = table.env.create_user("Di")
        table.guild.add_member(table.di)
        table.dicer, table.other = table.elsewhere(table.di, nick="dicer")
        table.member("Cy")
        table.guests = [table.member(f"Guest{n}") for n in range(1, 6)]
        table.room = table.guild.create_text_channel("room")
        assert table.di.dm_channel
        await table.env.advance_time(3600)
        yield table


@pytest.mark.parametrize("name", ["001", "001-places"])
def test_format_1_is_migrated_whole(tmp_path, name):
    def contents(path):
        with closing(sqlite3.connect(path)) as sql:
            ((spent,),) = sql.execute("SELECT name FROM sqlite_master WHERE name LIKE 'spent%'")
            tables = [
                sorted(sql.execute(f"SELECT {query}"), key=repr)
                for query in (
                    "match_id, seat, round, roll, dice, choice FROM moves",
                    f"* FROM {spent}",
                    "secret FROM installation",
                    "user_id, day, match_id, score FROM dailies",
                    "user_id, match_id FROM members",
                    "id, channel_id, message_id FROM matches",
                    "day, user_id, score FROM daily_listings",
                    "user_id, match_id, finished_at, outcome, ranked, score FROM results",
                    "user_id, match_id, bonus, yahtzees, given_away FROM results",
                )
            ]
            snapshots = [s for (s,) in sql.execute("SELECT snapshot FROM matches ORDER BY id")]
        return tables, snapshots

    def states(snapshots):
        parts = ("game", "verdicts", "day", "sequel")
        return [[data.get(part) or None for part in parts] for data in map(json.loads, snapshots)]

    def without_additions(snapshots):
        return [re.sub(r',"by_invitation":\w+', "", snapshot) for snapshot in snapshots]

    path = restore(tmp_path / "old.db", name)
    tables, snapshots = contents(path)
    nameless = [re.sub(r'\[(-?\d+),"[A-Z][^"]*",', r"[\1,", snapshot) for snapshot in snapshots]
    prepare(path)
    assert contents(path)[0] == tables
    assert states(without_additions(contents(path)[1])) == states(nameless)
    assert contents(tmp_path / "old.db.format-1.backup") == (tables, snapshots)


def test_the_work_of_an_upgrade_grows_no_faster_than_the_database(tmp_path, monkeypatch):
    def steps(copies):
        path, counted = add_copies(restore(tmp_path / f"{copies}.db", "001"), copies), []

        def connect(*arguments, connect=sqlite3.connect, **options):
            sql = connect(*arguments, **options)
            sql.set_progress_handler(lambda: counted.append(1), 1000)
            return sql

        with monkeypatch.context() as patch:
            patch.setattr(sqlite3, "connect", connect)
            assert f"(games: {12 * (copies + 1):,})" in prepare(path)
        return len(counted)

    assert steps(500) < 10.5 * steps(50)


@pytest.mark.parametrize("name", sorted(path.stem for path in FORMATS.glob("???.sql")))
async def test_every_stored_match_plays_on(tmp_path, name):
    async with opened(tmp_path, name) as table:
        ada, bo = table.ada, table.bo
        said = await ask(table, ada, "stats", member=bo)
        assert "Games finished 2 Left unfinished 1 Average 84.0" in said
        assert "People: 1 won, 1 lost" in said
        await table.slash(bo, "games")
        assert "Won with 106 · Official rules" in private(await table.confirm(bo, "Finished"))
        assert "Duels 1 won, 0 lost" in said
        assert "Bo · **106** 🥇 ` 2` __Ada__ · **62**" in await ask(table, ada, "leaderboard")
        assert f"you scored {BOS_DAILY_SCORES[name]}\n" in private(await table.slash(bo, "daily"))
        assert "round 4" in private(await table.slash(ada, "daily"))
        await table.play_out(ada, rounds=10, private=True)

        table.channel = table.rooms[0]
        await table.slash(ada, "start")
        assert dice(table.board) == ["1", "2", "3", "4", "6_held"]
        assert "Roll 4" in labels(table.board)
        assert " (helped)" in text(table.board)
        assert f"{bo.mention}: you are invited" in text(table.board)
        await table.press(bo, "Join")
        await table.score(bo)
        await table.play_out(ada, bo, rounds=12)
        assert "🏆" in text(table.board)

        table.channel = table.rooms[1]
        await table.slash(ada, "start")
        await table.play_out(ada)
        assert "🏆" in text(table.board)

        for room, first in zip(table.rooms[2:], ("Accept", "Play", "Play"), strict=True):
            table.channel = room
            await table.slash(ada, "duel", opponent=bo)
            for member, button in ((bo, first), (ada, "Play")):
                await table.press(member, button)
                if "Done" in labels(table.latest(member)):
                    await table.confirm(member, "Done")
            assert "Play again" in labels(table.board)


@pytest.mark.parametrize(
    ("who", "room", "on_private", "custom_id", "shows"),
    [
        ("ada", 0, False, f"hold:{MID_TURN}:6:1", AS_IT_WAS),
        ("ada", 0, False, f"release:{MID_TURN}:6:0", AS_IT_WAS),
        ("ada", 0, False, f"roll:{MID_TURN}:6:", AS_IT_WAS),
        ("ada", 0, False, f"keep:{MID_TURN}:6:1234", AS_IT_WAS),
        ("ada", 0, False, f"score:{MID_TURN}:6:chance", AS_IT_WAS),
        ("ada", 0, False, f"hint:{MID_TURN}:6:", AS_IT_WAS),
        ("bo", 0, False, f"join:{MID_TURN}:0:", "Bo joined"),
        ("ada", 0, True, f"quit:{MID_TURN}:0:", "Leave for good?"),
        ("ada", 1, False, f"rejoin:{SKIPPED}:0:", "**Join** to play on"),
        ("ada", None, False, f"review:{FINISHED}:0:", "= 62.0"),
        ("ada", None, False, f"again:{FINISHED}:0:", "**Ada's turn** · round 1"),
        ("ada", None, False, f"rematch:{PLAYED_DUEL}:0:", "challenges you"),
        ("bo", None, True, f"share:{BOS_DAILY}:0:", "Bo scored **58**"),
        ("ada", None, True, f"roll:{ADAS_DAILY}:4:", "2 2 4 5 6 · 2 rolls left"),
        ("bo", 2, False, f"accept:{CHALLENGE}:0:", "the duel is on"),
        ("bo", 3, False, f"hands:{UNDER_WAY}:0:", "2 23556 Pair         3*"),
        ("bo", 3, True, f"stand:{UNDER_WAY}:12:", "2 23556 Pair         3*"),
        ("bo", 4, True, f"take_over:{HALF_PLAYED}:0:", "Ada has a day"),
    ],
)
async def test_a_button_of_the_first_release(tmp_path, who, room, on_private, custom_id, shows):
    async with opened(tmp_path, "001") as table:
        member = getattr(table, who)
        table.channel = table.channel if room is None else table.rooms[room]
        carrier = (await table.slash(member, "help" if on_private else "stats")).response
        await table.replay(member, f"yz:{custom_id}", carrier)
        assert shows in "\n".join(map(text, table.channel.history(viewer=member)))


def test_the_duels_of_format_1_keep_their_dice_and_are_dealt_the_rest(tmp_path):
    def duels(path):
        with closing(sqlite3.connect(path)) as sql:
            rows = sql.execute("SELECT json_extract(snapshot, '$.duel') FROM matches ORDER BY id")
            return [json.loads(duel) for (duel,) in rows if duel]

    path = restore(tmp_path / "old.db", "001")
    with closing(sqlite3.connect(path)) as sql, sql:
        longer = "json_set(snapshot, '$.duel.terms[1]', 100)"
        sql.execute(f"UPDATE matches SET snapshot = {longer} WHERE id = {UNDER_WAY}")
    before, dealt = duels(path), []
    prepare(path)
    for old, new in zip(before, duels(path), strict=True):
        assert new["terms"] == old["terms"]
        assert new["answer"] == old["answer"]
        for was, sheet in zip(old["sheets"], new["sheets"], strict=True):
            seen, games = [*was["kept"], *filter(None, [was["pending"]])], old["terms"][1]
            assert sheet["hands"][: len(seen)] == seen
            assert len(sheet["hands"]) == (games if seen else 0)
            assert sheet["open"] == [*range(len(was["kept"]), games if was["pending"] else 0)]
            dealt += [(*dice, tries) for dice, tries in sheet["hands"][len(seen) :]]
    assert {hand[5:] for hand in dealt} == {(1,)}
    assert {die for hand in dealt for die in hand} == {1, 2, 3, 4, 5, 6}
    assert len(set(dealt)) > 150


async def test_older_results_gain_their_draws_and_their_computers(tmp_path):
    """The finished game is given a computer in Bo's seat, with 106 points, and a shared win."""
    path = restore(tmp_path / "test.db", "001")
    with closing(sqlite3.connect(path)) as sql, sql:
        easy = """json_set(snapshot, '$.game.seats[1].player', json('[0,"Easy Bot","easy"]'))"""
        sql.execute(f"UPDATE matches SET snapshot = {easy} WHERE id = {FINISHED}")
        sql.execute(f"UPDATE results SET outcome = 'win' WHERE match_id = {FINISHED}")
    async with Table.open(path) as table:
        ada, bo = [await ask(table, member, "stats") for member in (table.ada, table.bo)]
    assert "People: 0 won, 1 lost, 1 tied Easy Bot: 0 won, 1 lost, 0 tied" in ada
    assert "Easy Bot: 0 won, 0 lost, 1 tied" in bo


async def test_format_1_lists_its_unfinished_games_and_keeps_the_ended_ones_ended(tmp_path):
    cy, path = 1456074443980800026, restore(tmp_path / "test.db", "001")
    with closing(sqlite3.connect(path)) as sql, sql:
        invited = f"""json_set(snapshot, '$.game.invited', json('[[{cy},"Cy",null]]'))"""
        sql.execute(f"UPDATE matches SET snapshot = {invited} WHERE id = {FINISHED}")
        sql.execute(f"INSERT INTO members VALUES ({cy}, {FINISHED}, NULL)")
    async with Table.open(path) as table:
        said = await ask(table, table.bo, "games")
        assert "Invitation: your seat waits" in said
        assert "Waiting for others Ada **0** (skipped)" in said
        await table.slash(table.bo, "stats")
        await table.replay(table.bo, f"yz:old:{FINISHED}:0:")
        assert "Bo wins with 106" in text(table.board)
        assert table.query(f"SELECT * FROM members WHERE user_id = {cy}") == []


async def test_each_name_of_format_1_stays_in_its_own_place(places):
    assert "Bobby · **106**" in await ask(places, places.ada, "leaderboard")
    here = await ask(places, places.ada, "leaderboard", board="daily")
    assert re.findall(r"` ([^`]+) · \*\*41", here) == ["Bobby", "Di (Payroll)"]
    stranger = places.dicer.guild.add_member(places.ada.user)
    there = await ask(places, stranger, "leaderboard", channel=places.other, board="daily")
    assert re.findall(r"` ([^`]+) · \*\*41", there) == ["dicer"]


async def test_direct_messages_and_full_tables_of_format_1_play_on(places):
    said = await ask(places, places.di, "stats")
    assert "Games finished 1" in said
    assert "Dailies 1 finished, average 41.0, best 41" in said
    assert "Bot scored **12** in 3 of a Kind" in await ask(places, places.di, "start")
    await places.play_out(places.di, rounds=11, private=True)
    assert "Games finished 2" in await ask(places, places.di, "stats")

    await places.slash(places.ada, "start")
    assert re.findall(r"(Guest\d|Ada) \*\*\d", text(places.board)) == [
        *(guest.name for guest in places.guests),
        "Ada",
    ]
    await places.slash(places.bo, "duel", opponent=places.guests[0])
    said = await ask(places, places.guests[0], "start", channel=places.room)
    assert " ".join(guest.mention for guest in (*places.guests[1:], places.ada)) in said


async def test_forget_reaches_what_format_1_stored(places):
    for member in (places.di, places.bo):
        await places.slash(member, "forget")
        assert "Done" in private(await places.confirm(member, "Forget me"))
    await places.restart()
    stored = stored_bytes(places)
    for trace in (b"Payroll", b"dicer", b"Bobby", b"Former", b"Easy", str(places.di.id).encode()):
        assert trace not in stored
