"""Forgetting a member, and clearing their records."""

import pytest

from tools.driver import labels, text

from .helpers import (
    HUNDRED_AND_SIX,
    SIXTY_TWO,
    ask,
    bo_beats_ada,
    private,
    stored_bytes,
)
from .reckoning import reckon

WITHOUT_MEMBERS = {
    "button_posts",
    "installation",
    "moves",
    "outages",
    "server_languages",
    "server_rules",
    "spent_tries",
    "timers",
}
"""The tables that never hold a member's ID. Any other has to be filled by the test below."""


def tables(table):
    listed = "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
    return {name for (name,) in table.query(listed)}


def tables_that_name(table, member):
    return {n for n in tables(table) if str(member.id) in str(table.query(f"SELECT * FROM {n}"))}


async def forget(table, member):
    await table.slash(member, "forget")
    assert "Done" in private(await table.confirm(member, "Forget me"))


async def test_a_member_who_is_in_every_table_is_then_in_none(table, expected_in_log):
    ada, bo = table.ada, table.bo
    await table.solo(ada, SIXTY_TWO)
    await table.slash(ada, "daily")
    await table.play_out(ada, private=True)
    await table.slash(ada, "practice")
    await table.score(ada, message=table.latest(ada))
    await table.slash(ada, "preferences", language="en")
    await table.slash(ada, "tournament")
    for member in (ada, bo):
        await table.press(member, "Play")
        await table.play_out(member, rounds=2, private=True)
    await table.env.advance_time(1801)
    await table.slash(bo, "duel", opponent=ada)
    table.close_channel()
    await table.pair()
    await table.score(ada)
    table.env.inject_error("POST", "/webhooks/*", status=400)  # So that Ada's ping stays pending.
    expected_in_log.append("did not reach Discord")
    await table.score(bo)
    table.channel = table.guild.create_text_channel("other")
    assert tables_that_name(table, ada) == tables(table) - WITHOUT_MEMBERS

    await forget(table, ada)
    assert tables_that_name(table, ada) == set()


@pytest.mark.parametrize("starter_plays", [True, False])
@pytest.mark.parametrize("order", [("ada", "bo"), ("bo", "ada")])
async def test_a_closed_tournament_goes_with_its_last_member(table, order, starter_plays):
    await table.slash(table.ada, "tournament")
    for member in (table.bo, table.ada)[: 1 + starter_plays]:
        await table.press(member, "Play")
        await table.play_out(member, rounds=1, private=True)
    await table.env.advance_time(1801)
    first, last = (getattr(table, name) for name in order)
    await forget(table, first)
    assert "Tournament" in text((await table.press(last, "My result")).response)
    await forget(table, last)
    for name in ("matches", "entries", "members"):
        assert table.query(f"SELECT * FROM {name}") == []


async def test_forget_leaves_no_trace_and_others_whole(table):
    table.ada = ada = table.member("Zebediah")
    await bo_beats_ada(table)
    finished = table.board
    await table.solo(ada, SIXTY_TWO)
    await table.slash(ada, "daily")
    await table.slash(table.member("Cy"), "start", friend=ada)
    duel = (await table.slash(ada, "duel", opponent=table.bo)).response
    await table.press(table.bo, "Accept", duel)
    await table.pair(rules="official")
    record = await ask(table, table.bo, "stats")

    assert "already posted stay" in private(await table.slash(ada, "forget"))
    assert "Done" in private(await table.confirm(ada, "Forget me"))
    stored = stored_bytes(table)
    for trace in (b"Zebediah", str(ada.id).encode(), ada.id.to_bytes(8)):
        assert trace not in stored
    assert table.query("SELECT needs_rewrite FROM installation") == [(1,)]
    assert table.query("SELECT count(*), min(seat) FROM moves") == [(13, 1)]

    assert await ask(table, table.bo, "stats") == record
    assert "Your score" in private(await table.press(table.bo, "Review", finished))
    (duel,) = (message for message in table.public if labels(message, "Play my hands"))
    (redrawn,) = (text(message) for message in table.public if "Bo's turn" in text(message))
    assert "Zebediah" not in redrawn + text(duel)
    await table.press(table.bo, "Play my hands", duel)
    await table.confirm(table.bo, "Done")
    assert "Former player: **" in text(next(m for m in table.public if m.id == duel.id))


async def test_two_forgotten_opponents_leave_both_duels_playable(table):
    for rival in (table.bo, table.member("Cy")):
        await table.slash(table.ada, "duel", opponent=rival)
        await table.press(rival, "Accept")
        await table.slash(rival, "forget")
        assert "Done" in private(await table.confirm(rival, "Forget me"))
    for duel in table.public:
        assert "against Former player" in private(
            await table.press(table.ada, "Play my hands", duel)
        )


async def test_a_manager_clears_one_member_in_one_server(table):
    await bo_beats_ada(table)
    assert "Manage Server" in private(await table.slash(table.ada, "forget", member=table.bo))
    manager = table.manager()
    await table.slash(table.bo, "daily")
    await table.play_out(table.bo, private=True)
    await table.slash(manager, "forget", member=table.bo)
    await table.confirm(manager, "Clear")
    await table.slash(table.bo, "daily")
    assert "Nobody" in await ask(table, table.bo, "leaderboard", board="daily")
    assert "Nothing finished here yet" in await ask(table, table.ada, "stats", member=table.bo)
    assert "People: 0 won, 1 lost" in await ask(table, table.ada, "stats")


async def test_forget_reaches_every_match_however_many(table):
    for _ in range(25):
        await table.slash(table.ada, "duel", opponent=table.bo, level="full", games=1)
        await table.press(table.bo, "Accept")
    await table.slash(table.ada, "forget")
    assert "Done" in private(await table.confirm(table.ada, "Forget me"))
    assert "Nothing finished here yet" in await ask(table, table.ada, "stats")
    stored = stored_bytes(table)
    assert str(table.ada.id).encode() not in stored


async def test_clear_leaves_the_members_other_servers_alone(table):
    home, (there, channel) = table.channel, table.elsewhere(table.bo.user)
    await table.solo(table.bo, SIXTY_TWO)
    table.channel = channel
    await table.solo(there, HUNDRED_AND_SIX)
    daily = reckon(await table.fill(there, (await table.slash(there, "daily")).response))
    table.channel, manager = home, table.manager()
    await table.slash(manager, "forget", member=table.bo)
    await table.confirm(manager, "Clear")
    assert "Nothing finished here yet" in await ask(table, table.ada, "stats", member=table.bo)
    said = await ask(table, there, "stats", channel=channel)
    assert "Best 106" in said
    assert f"Dailies 1 finished, average {daily.total}.0" in said


async def test_clear_is_refused_to_someone_who_is_no_longer_a_manager(table):
    await table.solo(table.bo, SIXTY_TWO)
    manager = table.manager()
    await table.slash(manager, "forget", member=table.bo)
    table.env.backend.edit_member(table.guild.id, manager.id, {"role_ids": []})
    assert "Manage Server" in private(await table.confirm(manager, "Clear"))
    assert "Best 62" in await ask(table, table.bo, "stats")


@pytest.mark.parametrize("then", ["forget", "restart"])
async def test_the_channel_of_a_shared_daily_is_not_kept(table, then):
    di = table.env.create_user("Di")
    await table.fill(di, (await table.slash(di, "daily")).response)
    await table.confirm(di, "Share")
    assert table.query("SELECT channel_id FROM button_posts") == [(di.dm_channel.id,)]
    await (forget(table, di) if then == "forget" else table.restart(after=601))
    assert table.query("SELECT channel_id FROM button_posts") == []
