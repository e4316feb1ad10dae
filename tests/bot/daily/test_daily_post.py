"""`/yahtzee setup`, and the daily in a channel."""

import re
from collections import Counter
from itertools import chain

import discord
import pytest

from tools.driver import labels, text

from ..helpers import ask, custom_id, private
from ..reckoning import play_perfectly, reckon

DAY = 86400


async def play(table, member, pick=0):
    """From the channel's post. Gives the score."""
    board = (await table.press(member, "Play")).response
    await table.fill(member, board, pick=pick)
    return int(re.search(r"you scored (\d+)", text(board))[1])


def listed(said):
    return {name: int(n) for name, n in re.findall(r"([A-Za-z]+)_* · \*\*(\d+)", said)}


async def days_won(table, member, channel=None):
    said = await ask(table, member, "leaderboard", channel=channel, board="daily", period="all")
    return listed(said)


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
    await table.press(table.ada, "Play")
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
    assert "Yatzy rules" in await ask(table, table.ada, "leaderboard")
    there, channel = table.elsewhere(table.ada.user)
    assert "of 13" in await ask(table, there, "start", channel=channel)


@pytest.mark.parametrize("permission", ["view_channel", "send_messages", "embed_links"])
async def test_a_channel_that_the_bot_cannot_post_in_is_refused(table, permission):
    bot = table.env.bot.get_guild(table.guild.id).me
    denied = {bot: discord.PermissionOverwrite(**{permission: False})}
    closed, manager = table.guild.create_text_channel("closed", overwrites=denied), table.manager()
    result = await manager.slash(table.channel, "yahtzee setup", channel=closed, rules="quick")
    assert permission.replace("_", " ").title() in private(result)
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


async def test_the_daily_board_has_yesterday_and_the_days_won(table, manager):
    winners = {}
    for day in range(10):
        if day in (0, 1, 5, 8, 9):
            scores = {
                m.name: await play(table, m, n + day) for n, m in enumerate((table.ada, table.bo))
            }
            winners[day] = [name for name in scores if scores[name] == max(scores.values())]
        await table.env.advance_time(DAY)
    await play(table, table.ada)
    board = (await table.slash(cy := table.member("Cy"), "leaderboard", board="daily")).response
    assert labels(board) == ["Best", "Skill", "Yesterday", "7 days", "30 days", "All time"]
    other = (await table.press(cy, "Yesterday", board)).response
    assert listed(text(other)) == scores
    await table.press(cy, "7 days", other)
    assert listed(text(other)) == Counter(winners[5] + winners[8] + winners[9])
    assert await days_won(table, cy) == Counter(chain(*winners.values()))
    assert "Fewest points" in private(await table.press(cy, "Skill", other))
    assert "11 Jan" in text(board)
    note = await table.slash(cy, "leaderboard", board="daily", rules="yatzy")
    assert "official" in note.followups[0].content


async def test_a_day_is_won_only_once_it_is_over(table, manager):
    await play(table, table.ada)
    assert await days_won(table, table.bo) == {}
    await table.env.advance_time(DAY)
    assert await days_won(table, table.bo) == {"Ada": 1}


async def test_a_higher_score_in_another_server_does_not_take_the_day(table, manager):
    await play(table, table.ada)
    there, table.channel, home = *table.elsewhere(table.bo.user), table.channel
    await play_perfectly(table, there, (await table.slash(there, "daily")).response)
    await table.env.advance_time(DAY)
    assert await days_won(table, table.ada, home) == {"Ada": 1}


async def test_a_daily_listed_in_two_servers_wins_one_day_in_each(table, manager):
    await play(table, table.ada)
    there, channel = table.elsewhere(table.ada.user)
    await table.slash(there, "daily", channel)
    await table.env.advance_time(DAY)
    assert await days_won(table, table.ada) == {"Ada": 1}
    assert await days_won(table, there, channel) == {"Ada": 1}


async def test_a_member_who_is_cleared_loses_a_day_that_nobody_else_played(table, manager):
    await play(table, table.ada)
    await table.slash(manager, "forget", member=table.ada)
    await table.confirm(manager, "Clear")
    await table.env.advance_time(DAY)
    assert await days_won(table, table.bo) == {}
