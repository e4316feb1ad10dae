"""Every kind of match, in every phase, plays on from the dumps whose first lines list them."""

import json
from datetime import UTC, datetime

import pytest

from cogs.core.matches.match import KINDS
from cogs.core.storage.schema import prepare
from tools.driver import labels, text
from yahtzee import best_move
from yahtzee.rulesets import OFFICIAL
from yahtzee.scorecard import Scorecard
from yahtzee.solver.advisor import advisor

from ...sql import query
from ..conftest import Table
from ..dumps import FORMATS, restore
from ..helpers import ask, dice, private

ROOMS = (
    *("fresh", "helped", "owed", "skipped", "waiting", "reminded", "ended", "left", "done"),
    *("forgotten", "challenge", "refused", "dealt", "half", "played", "away"),
    *("open", "closed", "cancelled", "post", "conversation", "private"),
    *("declined", "german", "extended"),
)
LATER_ROOMS = ("dropped", "moved", "unlisted", "walked-out")
DUMPS = sorted(path.stem for path in FORMATS.glob("*-phases.sql"))
LAST_PLAYED_AT = {
    "009-phases": datetime(2026, 1, 8, 2, 21, tzinfo=UTC),
    "015-phases": datetime(2026, 1, 8, 2, 28, tzinfo=UTC),
}
LATER_DUMPS_AT = datetime(2026, 1, 8, 2, 29, tzinfo=UTC)
DAY = 86400


@pytest.fixture(params=DUMPS)
async def table(request, tmp_path, caplog):
    """simcord's IDs depend only on the order of creation, so this has the dump's."""
    prepare(path := restore(tmp_path / "test.db", request.param))
    # simcord's clock starts on 1 January, which the bot would take for a clock that was set back.
    query(path, "UPDATE installation SET connected_at = NULL")
    async with Table.open(path, seed=1) as table:
        table.cy, table.di, table.mo = table.member("Cy"), table.member("Di"), table.manager()
        table.ed = table.env.create_user("Ed")
        assert table.ed.dm_channel
        table.rooms = {name: table.guild.create_text_channel(name) for name in ROOMS}
        table.flo, table.gus = table.member("Flo"), table.member("Gus")
        table.rooms |= {name: table.guild.create_text_channel(name) for name in LATER_ROOMS}
        table.hal, table.ivy = table.member("Hal"), table.member("Ivy")
        played_at = LAST_PLAYED_AT.get(request.param, LATER_DUMPS_AT)
        await table.env.advance_time((played_at - table.env.now()).total_seconds())
        yield table
    assert "ERROR" not in [record.levelname for record in caplog.get_records("call")]


async def shown(table, room, kind, nth=0, *, to=None, on_private=False):
    """Go to a room, and have one of its matches drawn by a click on an outdated button."""
    table.channel, member = table.rooms[room], to or table.ada
    here = f"channel_id = {table.channel.id} AND kind = '{kind}'"
    (match_id,) = table.query(f"SELECT id FROM matches WHERE {here} ORDER BY id")[nth]
    carrier = (await table.slash(member, "help" if on_private else "stats")).response
    await table.replay(member, f"yz:outdated:{match_id}:0:", carrier)
    return " ".join(text(table.latest(member)).split())


async def first_round(table):
    """In some dumps the starter has been idle for so long that whoever joins plays first."""
    for _ in range(2):
        await table.score(table.ada if "Ada's turn" in text(table.board) else table.bo)


async def test_the_dump_has_every_kind(table):
    assert {kind for (kind,) in table.query("SELECT kind FROM matches")} == set(KINDS)


async def test_games_under_way(table):
    ada, bo = table.ada, table.bo
    assert "round 1 of 15" in await shown(table, "fresh", "game")
    assert dice(table.board) == list("22345")
    await table.press(bo, "Join")
    await first_round(table)
    await table.play_out(ada, bo, rounds=14)
    assert "🏆" in text(table.board)

    assert "Ada **2** (helped) · Bot **50**" in await shown(table, "helped", "game")
    assert dice(table.board) == ["1", "2", "3", "4", "6_held"]
    await table.press(table.bo, "More")
    await table.confirm(bo, "Decline")
    await table.slash(ada, "start")
    await table.play_out(ada, rounds=12)
    assert "Perfect Bot wins" in text(table.board)

    assert "Ada scored **16** in Chance" in await shown(table, "owed", "game")
    assert dice(table.board) == list("55566")

    for room, other in (("left", "Bo"), ("forgotten", "Former player")):
        assert f"Ada **1** · {other} **1** (left)" in await shown(table, room, "game")
        await table.play_out(ada, rounds=12)
        assert "Ada wins" in text(table.board)

    assert "Ed **0** · Bot **0**" in await ask(table, table.ed, "start")
    assert dice(table.latest(table.ed)) == list("33345")
    for room in ("conversation", "private"):
        assert "4 4 4 5 6 · 2 rolls left" in await shown(table, room, "game", to=table.cy)


@pytest.mark.parametrize("table", ["009-phases"], indirect=True)
async def test_a_ping_that_was_pending_is_sent(table):
    table.channel = table.rooms["owed"]
    assert [table.pinged(message) for message in table.public] == [[table.bo.id]]


@pytest.mark.parametrize("table", DUMPS[1:], indirect=True)
async def test_the_phases_that_format_15_added(table):
    assert "Mo declined" in await shown(table, "declined", "game")
    await table.press(table.gus, "Join")
    assert "Flo **1**, Gus **0**" in text(table.board)

    assert "Runde 13 von 13" in await shown(table, "german", "game")
    await table.score(table.gus)
    assert "Deine Analyse" in private(await table.press(table.gus, "yz:review"))

    assert "ten more minutes" in await shown(table, "extended", "tournament")
    await table.env.advance_time(600)
    assert table.pinged(table.board) == [table.flo.id]
    assert "Bo" in await ask(table, table.ada, "leaderboard", board="season")


@pytest.mark.parametrize("table", DUMPS[2:], indirect=True)
async def test_the_phases_that_format_16_added(table):
    hal, ivy = table.hal, table.ivy
    assert "Ivy (out of time)" in await shown(table, "dropped", "game")
    assert "Ivy left, so the computer played 3 hands" in await shown(table, "walked-out", "duel")

    assert "Ivy's turn" in await shown(table, "unlisted", "game")
    assert len((await table.slash(hal, "games")).response.embeds[0].fields) == 1
    await table.score(ivy, message=table.public[0])
    assert "A tie at 62" in text(table.board)

    assert "Hal's turn" in await shown(table, "moved", "game")
    assert "It was moved" in await ask(table, ivy, "games")
    await table.env.advance_time(DAY)
    assert "still your turn" in text(table.board)


async def test_games_that_wait_or_are_over(table):
    ada, bo = table.ada, table.bo
    assert "A seat waits for Bo" in await shown(table, "skipped", "game")
    await table.press(bo, "Join")
    assert dice(table.board) == list("16666")

    assert "you are invited" in await shown(table, "waiting", "game")
    (waiting,) = table.query(f"SELECT id FROM matches WHERE channel_id = {table.channel.id}")[0]
    await table.replay(ada, f"yz:withdraw_seats:{waiting}:0:")
    await table.press(ada, "End game")
    await table.confirm(ada, "End game")
    assert "Ada scored 62" in text(table.board)

    assert "Ada wins with 62" in await shown(table, "ended", "game")
    assert "Bo wins with 106" in await shown(table, "done", "game")
    assert "= 106.0" in private(await table.press(bo, "Review"))
    await table.press(ada, "Play again")
    assert "Ada joined" in text(table.board)

    # Bo was warned, but has not scored. So his seat now only waits.
    assert "lose on time" not in await shown(table, "reminded", "game")
    await table.press(ada, "End game")
    await table.confirm(ada, "End game")
    assert "Ada scored 106" in text(table.board)


async def test_a_rematch_from_before_the_upgrade_still_waits(table):
    await shown(table, "done", "game", 1)
    rematch = table.query(f"SELECT max(id) FROM matches WHERE channel_id = {table.channel.id}")[0][
        0
    ]
    one_more = f"json_insert(snapshot, '$.game.invited[#]', json('[{table.cy.id},null]'))"
    table.query(f"UPDATE matches SET snapshot = {one_more} WHERE id = {rematch}")
    await table.press(table.ada, "Join")
    await first_round(table)
    await table.play_out(table.bo, table.ada, rounds=12)
    assert "A seat waits" in text(table.board)


async def test_a_turn_from_before_the_upgrade_has_no_reminder(table):
    await shown(table, "owed", "game")
    await table.env.advance_time(3 * DAY)
    assert "still your turn" not in text(table.board)
    await table.score(table.bo)
    await table.env.advance_time(DAY + 1)
    assert "still your turn" in text(table.board)


def test_the_upgrade_keeps_a_game_off_a_list_and_stops_the_clock_of_someone_who_is_back(tmp_path):
    path = restore(tmp_path / "test.db", "015-phases")
    waits = "SELECT id FROM matches WHERE json_extract(snapshot, '$.clocks[0][1][1]')"
    ((match_id,),) = query(path, waits)
    finished = f"match_id = {match_id} AND finished_at NOT NULL"
    ((user_id,),) = query(path, f"SELECT user_id FROM members WHERE {finished}")
    query(path, f"UPDATE members SET slot = NULL WHERE {finished}")
    query(
        path,
        "UPDATE matches SET snapshot = json_insert(snapshot, '$.clocks[#]', json('[0,[1,0]]'))",
    )
    prepare(path)
    ((snapshot,),) = query(path, f"SELECT snapshot FROM matches WHERE id = {match_id}")
    assert json.loads(snapshot)["unlisted"] == [user_id]
    assert [seat for seat, _ in json.loads(snapshot)["clocks"]] == [1]


@pytest.mark.parametrize(("channel_id", "kept"), [(0, 0), (7, 1)])
def test_the_upgrade_deletes_a_daily_post_only_if_it_was_stopped(tmp_path, channel_id, kept):
    path = restore(tmp_path / "test.db", "015-phases")
    query(path, f"UPDATE matches SET channel_id = {channel_id} WHERE kind = 'daily_post'")
    prepare(path)
    assert len(query(path, "SELECT id FROM matches WHERE kind = 'daily_post'")) == kept
    assert len(query(path, "SELECT * FROM members WHERE slot LIKE 'daily_post:%'")) == kept


@pytest.mark.parametrize("may_ping", [True, False])
def test_the_upgrade_keeps_whether_a_challenge_mentions_its_opponent(tmp_path, may_ping):
    path = restore(tmp_path / "test.db", "015-phases")
    stored = f"json_set(snapshot, '$.may_ping', json('{json.dumps(may_ping)}'))"
    query(path, f"UPDATE matches SET snapshot = {stored} WHERE kind = 'duel'")
    prepare(path)
    duels = [
        json.loads(s) for (s,) in query(path, "SELECT snapshot FROM matches WHERE kind = 'duel'")
    ]
    for match in duels:
        (_, opponent), is_open = match["duel"]["sheets"], match["duel"]["answer"] == "awaited"
        expected = opponent["player"][:1] if is_open and not may_ping else []
        assert match.get("not_pinged", []) == expected
    assert {match["duel"]["answer"] for match in duels} >= {"awaited", "accepted"}


async def test_duels(table):
    ada, bo = table.ada, table.bo
    assert "10 dice of 20 sides" in await shown(table, "challenge", "duel")
    assert "Done" in labels((await table.press(bo, "Accept")).followups[-1])
    assert "declined by Bo" in await shown(table, "refused", "duel")
    assert "withdrawn by Ada" in await shown(table, "refused", "duel", 1)
    assert "1 12456 0 < 20 11111" in await shown(table, "played", "duel")
    assert "Ada was away, so the computer played 3 hands" in await shown(table, "away", "duel")

    await shown(table, "dealt", "duel")
    assert "1 22256 Three alike  5*" in private(await table.press(bo, "Play my hands"))
    await table.confirm(bo, "Done")
    for room, says in (
        ("dealt", "1 11234 8 > 5* 22256"),
        ("half", "20 > 0"),
        ("forgotten", "Former"),
    ):
        await shown(table, room, "duel")
        await table.press(ada, "Play my hands")
        await table.confirm(ada, "Done")
        result = await shown(table, room, "duel")
        assert "takes the duel" in result, result
        assert says in result, result


@pytest.mark.parametrize("table", ["009-phases"], indirect=True)
@pytest.mark.parametrize(
    ("room", "kind", "action", "shows"),
    [
        ("dealt", "duel", "done", "Your hands against Ada"),
        ("dealt", "duel", "strategy", "Your hands against Ada"),
        ("owed", "game", "skip", "Bo's turn"),
    ],
)
async def test_a_button_of_version_2_that_has_no_value_redraws_its_match(
    table, room, kind, action, shows
):
    table.channel = table.rooms[room]
    here = f"channel_id = {table.channel.id} AND kind = '{kind}'"
    ((match_id,),) = table.query(f"SELECT id FROM matches WHERE {here}")
    carrier = (await table.slash(table.bo, "help")).response
    await table.replay(table.bo, f"yz:{action}:{match_id}:0:", carrier)
    assert shows in text(table.latest(table.bo))


async def test_tournaments(table):
    ada, bo = table.ada, table.bo
    assert "was cancelled" in await shown(table, "cancelled", "tournament")
    assert "Ada · **54** 🥇" in await shown(table, "closed", "tournament")
    assert table.board.content == f"{ada.mention} {bo.mention}: you are on the podium."
    assert "Your place: **2** of 2" in private(await table.press(bo, "My result"))

    said = await shown(table, "open", "tournament")
    assert all(words in said for words in ("Finished: 3", "Former player", "Bo · round 7 of 13"))
    assert "had your try" in private(await table.press(table.di, "Play"))
    assert "counts as it stands" in private(await table.press(table.cy, "Play"))
    await table.fill(bo, (await table.press(bo, "Play")).response, rounds=7)
    await table.env.advance_time(2 * 3600)
    assert "Quick rules · 4 players" in text(table.board)
    assert {ada.id, bo.id} <= set(table.pinged(table.board))


async def test_dailies_and_their_post(table):
    table.channel = table.rooms["post"]
    assert "Streak: 2 days" in await ask(table, table.bo, "daily")
    assert "was not finished" in await ask(table, table.mo, "daily")
    assert "had your try" in await ask(table, table.di, "daily")
    for member, day, first in ((table.ada, 8, 4), (table.cy, 8, 1), (table.cy, 7, 6)):
        board = (await table.slash(member, "daily")).response
        if day == 7:
            board = (await table.press(member, "Yesterday's", board)).response
        assert f"Daily of {day} Jan** · round {first} of 13" in text(board)
        for _ in range(first, 14):
            await table.score(member, message=board)
    assert "Streak: 2 days" in text(board)
    await table.env.advance_time(DAY)
    assert all(words in text(table.board) for words in ("9 Jan", "Server streak: 2", "Ada", "Cy"))


async def test_practice_and_records(table):
    said = await shown(table, "fresh", "practice", on_private=True)
    scored = dict(zip(OFFICIAL.by_key, (2, 0, 0, 8, 15, 0, 10, 0, 0), strict=False))
    best = best_move((3, 3, 4, 3, 6), 2, scored).expected
    after = Scorecard(OFFICIAL, (*scored.values(), 0, None, None, None))
    assert f"That gives away {best - advisor(OFFICIAL).expected(after):.1f}" in said
    for _ in range(4):
        assert "missed this one" not in private(await table.slash(table.ada, "practice"))
        await table.score(table.ada, message=table.latest(table.ada))
    assert "missed this one" in private(await table.slash(table.ada, "practice"))
    assert "Make one move" in await shown(
        table, "fresh", "practice", 1, to=table.bo, on_private=True
    )
    assert "Next" in labels((await table.score(table.bo, message=table.latest(table.bo))).response)

    said = await ask(table, table.bo, "stats")
    for words in ("People: 1 won, 2 lost", "Duels 1 won", "Dailies 2 finished", "1 played, 0 won"):
        assert words in said
