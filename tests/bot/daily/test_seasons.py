"""A month's season: its board, its champion and its titles."""

import re
import sqlite3

import discord
import pytest

from cogs.core.storage.schema import prepare
from tools.driver import labels, text

from ..conftest import Table
from ..dumps import restore
from ..helpers import ask, private
from ..reckoning import play_perfectly
from .test_daily_post import DAY, listed


async def play(table, member, pick=0):
    """Gives the score."""
    board = (await table.slash(member, "daily")).response
    await table.fill(member, board, pick=pick)
    return int(re.search(r"you scored (\d+)", text(board))[1])


async def win(table, member):
    return await play_perfectly(table, member, (await table.slash(member, "daily")).response)


async def season(table, member, channel=None):
    return listed(await ask(table, member, "leaderboard", channel=channel, board="season"))


async def january(table):
    await table.slash(table.ada, "leaderboard", board="season")
    return private(await table.press(table.ada, "January 2026"))


async def titles(table, member):
    found = re.search(r"Season titles 🏆 (\d+)", await ask(table, member, "stats"))
    return int(found[1]) if found else 0


@pytest.fixture
async def scores(table):
    """On the last day of January Bo wins, and Ada and Cy are equal behind him."""
    table.mo, table.cy = table.manager(), table.member("Cy")
    await table.env.advance_time(30 * DAY)
    await table.mo.slash(table.channel, "yahtzee setup", channel=table.channel)
    return {
        "Bo": await win(table, table.bo),
        "Ada": await play(table, table.ada),
        "Cy": await play(table, table.cy),
    }


async def test_the_best_twenty_of_the_month_count(table):
    played = []
    for _ in range(22):
        played.append(await play(table, table.ada))
        await table.env.advance_time(DAY)
    assert await season(table, table.bo) == {"Ada": sum(sorted(played)[2:])}


async def test_a_late_card_and_another_servers_add_nothing(table):
    first = await play(table, table.ada)
    await table.env.advance_time(DAY)
    late = (await table.slash(table.ada, "daily")).response
    await table.env.advance_time(DAY)
    await table.fill(table.ada, late)
    there, table.channel, home = *table.elsewhere(table.ada.user), table.channel
    third = await play(table, there)
    assert await season(table, there) == {"Ada": third}
    assert await season(table, table.bo, home) == {"Ada": first}
    await table.slash(table.ada, "daily", home)
    assert await season(table, table.bo, home) == {"Ada": first + third}


async def test_the_result_has_the_place_and_a_period_leads_to_the_season(table, scores):
    said = await ask(table, table.ada, "daily")
    assert f"Season: place **2** of 3, with {scores['Ada']} points" in said
    said = await ask(table, table.ada, "leaderboard", board="daily", period="all")
    assert said.startswith("Season of January 2026")
    assert listed(said) == scores


async def test_a_months_first_week_of_posts_names_the_champion_and_stats_count_it(table, scores):
    assert await titles(table, table.bo) == 0
    await table.env.advance_time(DAY + 2)
    field = table.board.embeds[0].fields[0]
    assert field.name == "Season of January 2026"
    assert field.value.startswith("🏆 **Bo** is the champion!")
    assert listed(field.value) == scores
    assert [await titles(table, member) for member in (table.bo, table.ada)] == [1, 0]
    assert await season(table, table.ada) == {}
    assert listed(await january(table)) == scores
    assert labels(table.latest(table.ada))[-1] == "February 2026"
    for day in range(2, 9):
        await table.slash(table.ada, "daily")
        await table.env.advance_time(DAY)
        assert table.board.embeds[0].title == f"Daily of {day} Feb"
        assert ("is the champion" in text(table.board)) == (day <= 7)


@pytest.mark.parametrize(("players", "won"), [(1, 0), (2, 1)])
async def test_a_title_needs_two_and_equals_share_it(table, players, won):
    for member in (table.ada, table.bo)[:players]:
        await play(table, member)
    await table.env.advance_time(31 * DAY)
    assert await titles(table, table.ada) == won
    assert ("**Ada and Bo** share the title" in await january(table)) == bool(won)


@pytest.mark.parametrize("how", ["forget", "clear"])
@pytest.mark.parametrize(("days", "adas_rank"), [(0, "1"), (1, "2")])
async def test_removing_a_champion_promotes_nobody_once_it_is_over(
    table, scores, how, days, adas_rank
):
    await table.env.advance_time(days * DAY)
    if how == "forget":
        await table.slash(table.bo, "forget")
        await table.confirm(table.bo, "Forget me")
    else:
        await table.slash(table.mo, "forget", member=table.bo)
        await table.confirm(table.mo, "Clear")
    await table.env.advance_time(DAY if days == 0 else 60)
    assert "Bo" not in text(table.board)
    said = await january(table)
    assert re.findall(r"` (\d)` _*(\w+?)_* ·", said) == [(adas_rank, "Ada"), (adas_rank, "Cy")]
    assert await titles(table, table.ada) == (adas_rank == "1")
    assert await titles(table, table.bo) == 0


async def test_an_upgrade_fills_in_past_months(tmp_path):
    path = restore(tmp_path / "test.db", "009")
    days = [(f"2025-{month}-{day:02}", day) for month in (11, 12) for day in range(1, 26)]
    with sqlite3.connect(path) as sql:
        ((place, ada),) = sql.execute("SELECT place_id, user_id FROM names WHERE name = 'Ada'")
        rows = [(place, day, ada, 100 + n) for day, n in days]
        rows += [(place, "2025-12-01", ada + 1, 300)]
        rows += [(77, "2025-12-01", ada, 300), (77, "2025-12-01", ada + 1, 200)]  # In a DM.
        sql.executemany("INSERT INTO daily_listings VALUES (?, ?, ?, ?)", rows)
    sql.close()
    prepare(path)
    async with Table.open(path) as table:
        assert await titles(table, table.ada) == 1
        assert "Season titles 🏆 1" in await ask(table, table.ada.user, "stats")
        await table.slash(table.ada, "leaderboard", board="season")
        said = private(await table.press(table.ada, "December 2025"))
        assert listed(said) == {"Ada": sum(range(106, 126)), "Bo": 300}


async def test_a_title_belongs_to_one_server_and_a_clear_elsewhere_leaves_it(table, scores):
    there, channel = table.elsewhere(table.bo.user)
    staff = there.guild.create_role("Staff", permissions=discord.Permissions(manage_guild=True))
    manager = there.guild.add_member(table.mo.user, roles=[staff])
    await table.env.advance_time(DAY)
    assert "titles" not in await ask(table, there, "stats", channel=channel)
    home, table.channel = table.channel, channel
    await table.slash(manager, "forget", member=there)
    await table.confirm(manager, "Clear")
    table.channel = home
    assert await titles(table, table.bo) == 1


async def test_the_champion_is_named_even_if_the_bot_missed_the_first_of_the_month(table, scores):
    await table.restart(after=2 * DAY)
    await table.env.advance_time(5)
    assert table.board.embeds[0].title == "Daily of 2 Feb"
    assert "**Bo** is the champion" in text(table.board)
