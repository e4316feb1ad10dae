"""`/yahtzee setup`, and the daily in a channel."""

import re
from contextlib import AsyncExitStack
from unittest.mock import patch

import discord
import pytest

from cogs.core.timers import Timers
from tools.driver import labels, text

from ..conftest import Table
from ..helpers import ask, custom_id, private
from ..reckoning import play_perfectly, reckon

DAY = 86400


async def play(table, member, pick=0):
    """From the channel's post. Gives the score."""
    board = (await table.press(member, "Play")).response
    await table.fill(member, board, pick=pick)
    return int(re.search(r"you scored (\d+)", text(board))[1])


def listed(said):
    return {
        name: int(n) for name, n in re.findall(r"([A-Za-z]+)_* · \*\*(\d+)", said.replace(",", ""))
    }


def titles(table):
    return [message.embeds[0].title.removeprefix("Daily of ") for message in table.public]


@pytest.fixture
async def manager(table):
    manager, office = table.manager(), table.guild.create_text_channel("office")

    await manager.slash(office, "yahtzee setup", channel=table.channel)
    return manager


async def test_a_post_a_day_with_yesterdays_podium_and_todays_standings(table, manager):
    assert titles(table) == ["1 Jan"]
    members = [table.ada, table.bo, *map(table.member, ("Cy", "Di", "Ed"))]
    scores = [await play(table, member, pick) for pick, member in enumerate(members)]
    await table.env.advance_time(7)
    assert re.findall(r"\*\*(\d+)", text(table.board)) == [*map(str, sorted(scores, reverse=True))]
    await table.env.advance_time(DAY)
    todays = await play(table, table.ada)
    await table.env.advance_time(7)
    yesterday, today = (field.value for field in table.board.embeds[0].fields)
    podium = [score for score in sorted(scores, reverse=True) if score >= sorted(scores)[-3]]
    assert [*map(int, re.findall(r"\*\*(\d+)", yesterday))] == podium
    assert listed(today) == {"Ada": todays}
    assert "Server streak: 2 days" in text(table.board)
    assert titles(table) == ["1 Jan", "2 Jan"]
    assert not any(map(table.pinged, table.public))


async def test_the_best_played_card_is_yesterdays_that_gave_away_least(table, manager):
    given_away = {}
    for pick, member in enumerate((table.ada, table.bo, table.member("Cy"))):
        board = (await table.press(member, "Play")).response
        given_away[member.name] = reckon(await table.fill(member, board, pick=pick)).given_away
    await table.env.advance_time(DAY)
    di = table.member("Di")
    await play_perfectly(table, di, (await table.press(di, "Play")).response)
    await table.env.advance_time(7)
    best = min(given_away, key=given_away.get)
    assert f"Best played: {best}, who gave away {given_away[best]:.1f}." in text(table.board)


async def test_the_streak_is_this_servers_own(table, manager):
    home, (there, table.channel) = table.channel, table.elsewhere(table.ada.user)
    await table.slash(there, "daily")
    await table.play_out(there, private=True)
    await table.env.advance_time(DAY)
    table.channel = home
    assert titles(table)[-1] == "2 Jan"
    assert "streak" not in text(table.board)


async def test_only_a_manager_stops_it(table, manager):
    stop = custom_id((await table.slash(manager, "setup")).response, "Stop")
    assert "Manage Server" in private(await table.replay(table.ada, stop))
    await table.env.advance_time(DAY)
    assert titles(table) == ["1 Jan", "2 Jan"]


async def test_an_outage_leaves_no_pile_of_posts(table, manager):
    table.env.bot._timers.stop()
    await table.env.advance_time(4 * DAY)
    await table.restart()
    assert titles(table) == ["1 Jan", "5 Jan"]


async def test_it_pauses_after_a_quiet_week_until_someone_plays(table, manager):
    await table.env.advance_time(20 * DAY)
    assert titles(table) == [f"{day} Jan" for day in range(1, 9)]
    assert "has paused" in private(await table.slash(manager, "setup"))
    await table.slash(table.ada, "daily")
    await table.env.advance_time(DAY)
    assert titles(table)[8:] == ["21 Jan", "22 Jan"]


async def test_setting_it_up_again_ends_a_pause(table, manager):
    await table.env.advance_time(20 * DAY)
    await manager.slash(table.channel, "yahtzee setup", channel=table.channel)
    assert titles(table)[-1] == "21 Jan"


async def test_it_can_be_turned_off_and_is_not_posted_twice(table, manager):
    await manager.slash(table.channel, "yahtzee setup", channel=table.channel)
    assert "not posted" in private(await table.confirm(manager, "Stop"))
    await table.env.advance_time(2 * DAY)
    assert titles(table) == ["1 Jan"]


async def test_setting_it_up_again_brings_back_a_deleted_post(table, manager):
    await table.env.advance_time(60)
    table.env.backend.delete_message(table.channel.id, table.board.id)
    for _ in range(2):
        await table.env.advance_time(60)
        await manager.slash(table.channel, "yahtzee setup", channel=table.channel)
        assert titles(table) == ["1 Jan"]


async def test_a_member_who_is_cleared_leaves_the_post(table, manager):
    for member in (table.ada, table.bo):
        await play(table, member)
    await table.env.advance_time(7)
    await table.slash(manager, "forget", member=table.ada)
    await table.confirm(manager, "Clear")
    await table.env.advance_time(7)
    assert "Ada" not in text(table.board)
    assert "Bo" in text(table.board)


async def test_the_default_rules_are_one_servers_own(table, manager):
    assert "Manage Server" in private(await table.slash(table.ada, "setup", rules="quick"))
    assert "`yatzy`" in private(await table.slash(manager, "setup", rules="yatzy"))
    assert "of 15" in await ask(table, table.ada, "start")
    assert "Yatzy rules" in await ask(table, table.ada, "leaderboard", board="best")
    there, channel = table.elsewhere(table.ada.user)
    assert "of 13" in await ask(table, there, "start", channel=channel)


@pytest.mark.parametrize("permission", ["view_channel", "send_messages", "embed_links"])
async def test_a_channel_that_the_bot_cannot_post_in_is_refused(table, permission):
    bot = table.env.bot.get_guild(table.guild.id).me
    denied = {bot: discord.PermissionOverwrite(**{permission: False})}
    closed, manager = table.guild.create_text_channel("closed", overwrites=denied), table.manager()
    result = await manager.slash(table.channel, "yahtzee setup", channel=closed, rules="quick")
    assert re.findall(r"\*\*(.+?)\*\*", private(result)) == [permission.replace("_", " ").title()]
    said = private(await table.slash(manager, "setup"))
    assert "not posted" in said
    assert "`official`" in said


async def test_only_text_channels_of_a_server_that_has_the_bot_can_be_picked(table):
    setup = table.env.bot.tree.get_command("yahtzee").get_command("setup")
    assert setup.to_dict(table.env.bot.tree)["options"][0]["channel_types"] == [0, 5]
    manager = table.manager()
    await table.env.settle()
    table.env.bot._connection._guilds.clear()  # As where a member has brought the app along.
    result = await manager.slash(table.channel, "yahtzee setup", channel=table.channel)
    assert "invite me first" in private(result)
    table.env._errors.pop()  # simcord notes even an error that is handled.
    said = private(await table.slash(manager, "setup"))
    assert re.search(r"\[Invite me\]\(<https://\S+scope=bot", said)


async def test_the_daily_board_has_yesterday(table, manager):
    scores = {m.name: await play(table, m, n) for n, m in enumerate((table.ada, table.bo))}
    await table.env.advance_time(DAY)
    await play(table, table.ada)
    board = (await table.slash(cy := table.member("Cy"), "leaderboard", board="daily")).response
    assert labels(board) == ["Best", "Skill", "Season", "Yesterday"]
    other = (await table.press(cy, "Yesterday", board)).response
    assert listed(text(other)) == scores
    assert "Fewest points" in private(await table.press(cy, "Skill", other))
    assert "2 Jan" in text(board)
    note = await table.slash(cy, "leaderboard", board="daily", rules="yatzy")
    assert "official" in note.followups[0].content


async def test_an_old_post_lags_half_a_minute_and_is_finished_off_when_its_day_ends(table, manager):
    await table.env.advance_time(DAY - 50)
    scores = {"Ada": await play(table, table.ada)}
    await table.env.advance_time(31)
    assert listed(text(table.board)) == scores
    scores["Bo"] = await play(table, table.bo, pick=1)
    await table.env.advance_time(25)
    assert titles(table) == ["1 Jan", "2 Jan"]
    assert listed(text(table.public[0])) == scores


async def test_an_old_post_is_finished_off_after_a_restart_over_midnight(table, manager):
    await table.env.advance_time(DAY - 50)
    scores = {"Ada": await play(table, table.ada)}
    await table.env.advance_time(25)
    scores["Bo"] = await play(table, table.bo, pick=1)
    await table.restart(after=60)
    await table.env.advance_time(5)
    assert titles(table) == ["1 Jan", "2 Jan"]
    assert listed(text(table.public[0])) == scores


async def test_a_post_that_is_moved_or_stopped_is_closed(table, manager):
    await play(table, table.ada)
    await table.env.advance_time(7)
    other = table.guild.create_text_channel("other")
    await manager.slash(table.channel, "yahtzee setup", channel=other)
    await table.env.advance_time(1)
    assert "no longer posted here" in text(table.board)
    assert "Ada" not in text(table.board)
    assert labels(table.board) == []
    assert list(listed(text(other.history()[0]))) == ["Ada"]
    await table.confirm(manager, "Stop")
    await table.env.advance_time(2 * DAY)
    assert ["no longer posted" in text(message) for message in other.history()] == [True]
    assert titles(table) == ["1 Jan"]
    assert table.query("SELECT id FROM matches WHERE kind = 'daily_post'") == []


async def test_a_deleted_post_does_not_come_back_to_say_that_it_is_stopped(table, manager):
    table.env.backend.delete_message(table.channel.id, table.board.id)
    await table.slash(manager, "setup")
    await table.confirm(manager, "Stop")
    await table.env.advance_time(1)
    assert titles(table) == []
    assert table.query("SELECT id FROM matches") == []


async def test_an_old_post_leads_to_the_card_that_was_left_overnight(table, manager):
    old = table.board
    await table.fill(table.ada, (await table.press(table.ada, "Play")).response, rounds=12)
    await table.env.advance_time(DAY)
    assert "can still count for your streak" in private(await table.press(table.ada, "Play", old))
    assert "1 Jan** · round 13" in private(await table.confirm(table.ada, "Yesterday's"))


async def test_play_on_an_old_post_spends_no_try(table, manager):
    old = table.board
    await table.env.advance_time(DAY)
    assert "1 Jan is over" in private(await table.press(table.ada, "Play", old))
    assert table.query("SELECT * FROM dailies") == []
    assert "Daily of 2 Jan" in private(await table.confirm(table.ada, "Play today's"))


async def test_the_settings_say_when_the_channel_is_gone(table, manager):
    table.env.backend.delete_channel(table.channel.id)
    table.channel = table.guild.create_text_channel("other")
    assert "its channel is gone" in private(await table.slash(manager, "setup"))


async def test_the_settings_say_when_a_post_has_failed(table, manager, expected_in_log):
    table.env.inject_error("POST", "/channels/*/messages", status=403, code=50013)
    expected_in_log.append("did not reach Discord")
    await table.env.advance_time(DAY + 1)
    office = table.guild.create_text_channel("other")
    assert "has not reached" in private(await table.slash(manager, "setup", office))


async def test_it_goes_on_when_a_clock_that_was_far_ahead_is_corrected(tmp_path):
    """simcord's clock begins at 1 January each time."""
    async with Table.open(tmp_path / "test.db") as table:
        await table.manager().slash(table.channel, "yahtzee setup", channel=table.channel)
        await table.restart(after=30 * DAY)
        assert titles(table)[-1] == "31 Jan"
    with patch.object(Timers, "wake"):  # Until the channel exists again.
        table = await (stack := AsyncExitStack()).enter_async_context(Table.open(table.path))
    async with stack:
        await table.env.settle()
        await table.restart()
        await table.env.advance_time(DAY + 1)
        assert titles(table) == ["1 Jan", "2 Jan"]
        assert table.query("SELECT * FROM outages") == []


async def test_stopping_a_paused_post_leaves_its_last_day_as_it_was(table, manager):
    await table.env.advance_time(20 * DAY)
    await table.slash(manager, "setup")
    await table.confirm(manager, "Stop")
    await table.env.advance_time(1)
    assert titles(table)[-1] == "8 Jan"
    assert "no longer posted" not in text(table.board)
    assert table.query("SELECT id FROM matches") == []
