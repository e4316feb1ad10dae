"""Forget reaches every table, and leaves no match that is nobody's."""

import pytest

from tools.driver import BOX, text

from .helpers import SIXTY_TWO, private

WITHOUT_MEMBERS = {"installation", "moves", "server_rules", "shared_slots", "spent_tries", "timers"}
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
    await table.confirm(ada, BOX)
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
