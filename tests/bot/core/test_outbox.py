"""Edits, posts, and refusals that can pass."""

import asyncio

import discord
import pytest
from simcord.backend.models import Overwrite

from cogs.core.outbox.channel import ChannelSender
from cogs.game.match import GameMatch
from tools.driver import labels, text

from ..helpers import headline, private

EDITS, FOLLOW_UPS = ("PATCH", "/channels/*/messages/*"), ("POST", "/webhooks/*")


def allow(table, channel, **permissions):
    """Change what the bot may do in a channel."""
    allowed, denied = discord.PermissionOverwrite(**permissions).pair()
    overwrite = Overwrite(table.env.bot.user.id, 1, allowed.value, denied.value)
    table.env.backend.set_overwrite(channel.id, overwrite)


async def tournament_with_an_entrant(table, member):
    await table.slash(member, "tournament")
    await table.fill(member, (await table.press(member, "Play")).response, rounds=6)
    await table.env.advance_time(10)


@pytest.mark.parametrize("command", ["help", "daily"])
@pytest.mark.parametrize("permission", ["view_channel", "send_messages"])
async def test_a_result_goes_out_once_any_command_shows_that_the_bot_may_post(
    table, permission, command
):
    channels = [table.channel, table.guild.create_text_channel("other")]
    for channel, member in zip(channels, (table.bo, table.ada), strict=True):
        table.channel = channel
        await tournament_with_an_entrant(table, member)
        allow(table, table.channel, **{permission: False})
    await table.env.advance_time(1800)
    for channel in channels:
        allow(table, channel, **{permission: True})
    await table.env.advance_time(86400)
    assert table.pinged(table.board) == []

    await table.slash(table.ada, command)
    await table.env.advance_time(1)
    (result,) = table.public
    assert result.embeds[0].title == "Tournament result"
    assert table.pinged(result) == [table.ada.id]
    table.channel = channels[0]
    assert table.pinged(table.board) == []
    await table.slash(table.ada, command)
    await table.env.advance_time(1)
    assert table.pinged(table.board) == [table.bo.id]


@pytest.mark.parametrize("due", ["reminder", "warning", "result"])
async def test_what_falls_due_goes_out_if_the_bot_may_post_by_then(table, due):
    allow(table, table.channel, send_messages=False)
    if due == "result":
        await tournament_with_an_entrant(table, table.bo)
    else:
        await table.pair()
        await table.play_out(table.ada, table.bo, rounds=12 if due == "warning" else 0)
        await table.score(table.ada)
    if due == "warning":
        await table.env.advance_time(2 * 86400)
    before = table.board
    allow(table, table.channel, send_messages=True)
    await table.env.advance_time({"reminder": 86400, "warning": 4 * 86400, "result": 1800}[due] + 1)
    assert table.board.id > before.id
    assert table.bo.id in table.pinged(table.board)


async def test_where_the_cache_lacks_the_channel_the_stored_access_counts(table):
    await table.pair()
    server = table.env.bot.get_guild(table.guild.id)
    server._remove_channel(server.get_channel(table.channel.id))
    await table.env.advance_time(86401)
    assert "still your turn" in table.channel.history()[-1].content


async def test_a_refusal_in_one_channel_stops_nothing_in_another(table, expected_in_log):
    home = table.channel
    await table.slash(table.ada, "duel", opponent=table.bo)
    table.env.inject_error("POST", f"/channels/{home.id}/messages", status=400, times=2)
    table.env.inject_error(*FOLLOW_UPS, status=400)
    await table.press(table.bo, "Decline")
    table.channel = table.guild.create_text_channel("other")
    await table.slash(table.ada, "duel", opponent=table.bo)
    table.env.inject_error("POST", f"/channels/{table.channel.id}/messages", status=403, code=50001)
    await table.press(table.bo, "Decline")
    expected_in_log += ["did not reach Discord"] * 4
    await table.env.advance_time(60)
    table.channel = home
    assert table.pinged(table.board) == [table.ada.id]


async def test_an_edit_in_an_archived_thread_becomes_a_post(table):
    await tournament_with_an_entrant(table, table.ada)
    old = table.board
    table.env.inject_error(*EDITS, status=400, code=50083)
    await table.fill(table.bo, (await table.press(table.bo, "Play")).response, rounds=6)
    await table.env.advance_time(10)
    (standings,) = table.public
    assert standings.id > old.id
    assert "Playing: 2" in text(standings)
    await table.env.advance_time(1800)
    assert set(table.pinged(table.board)) == {table.ada.id, table.bo.id}


async def test_a_deleted_daily_post_comes_back_from_any_channel(table):
    manager, office = table.manager(), table.guild.create_text_channel("office")
    for _ in range(2):
        await manager.slash(office, "yahtzee setup", channel=table.channel)
        await table.env.advance_time(60)
        (post,) = table.public
        assert labels(post) == ["Play"]
        table.env.backend.delete_message(table.channel.id, post.id)


async def test_a_change_that_pings_nobody_is_an_edit(table):
    cy = table.member("Cy")
    invitation = (await table.slash(table.ada, "start", friend=table.bo, friend2=cy)).response
    await table.more(cy, "Decline")
    assert [message.id for message in table.public] == [invitation.id]
    assert "declined" in text(table.board)


@pytest.mark.parametrize("has_access", [True, False])
async def test_a_game_with_nobody_left_in_it_is_deleted(table, has_access):
    if not has_access:
        table.close_channel()
    await table.slash(table.ada, "start", friend=table.bo, computer="easy")
    await table.score(table.ada)
    await table.slash(table.ada, "forget")
    await table.confirm(table.ada, "Forget me")
    assert headline(table.board) == "Game over"
    for name in ("matches", "moves", "outbox", "timers"):
        assert table.query(f"SELECT * FROM {name}") == []


async def test_a_passing_turn_is_loaded_and_drawn_once(table, monkeypatch):
    await table.pair()
    calls = []
    for name in ("as_of_now", "draw"):

        def counted(*arguments, name=name, method=getattr(GameMatch, name)):  # noqa: B008
            calls.append(name)
            return method(*arguments)

        monkeypatch.setattr(GameMatch, name, counted)
    await table.score(table.ada)
    await table.env.advance_time(60)
    assert table.pinged(table.board) == [table.bo.id]
    assert calls == ["as_of_now", "draw"]


async def test_a_report_is_followed_by_no_write(table):
    await table.pair()
    statements = []
    await table.env.bot.database.write.set_trace_callback(statements.append)
    for command in ("help", "stats", "games", "leaderboard"):
        await table.slash(table.ada, command)
    assert statements == []


async def test_retries_stop_in_a_closed_channel_though_another_is_open(table):
    await table.slash(table.bo, "start")
    table.close_channel()
    await tournament_with_an_entrant(table, table.ada)
    await table.env.advance_time(1800)
    assert table.query("SELECT * FROM outbox") != []
    assert table.query("SELECT * FROM timers") == []


async def test_a_deleted_match_takes_no_ping_of_another_with_it(table):
    table.close_channel()
    await tournament_with_an_entrant(table, table.ada)
    await table.env.advance_time(1800)
    await table.slash(table.bo, "daily")
    await table.slash(table.bo, "forget")
    await table.confirm(table.bo, "Forget me")
    await table.press(table.bo, "Standings")
    assert table.pinged(table.board) == [table.ada.id]


async def test_an_edit_that_fails_for_a_moment_is_tried_again(table, expected_in_log):
    await tournament_with_an_entrant(table, table.ada)
    old = table.board
    table.env.inject_error(*EDITS, status=400, code=30046)
    expected_in_log.append("did not reach Discord")
    await table.press(table.bo, "Play")
    await table.env.advance_time(30)
    assert [message.id for message in table.public] == [old.id]
    assert "Playing: 2" in text(table.board)


async def test_an_old_redraw_is_never_a_second_message(table):
    table.close_channel()
    await table.slash(table.ada, "tournament")
    panel = (await table.press(table.ada, "Standings")).response
    await table.fill(table.ada, (await table.press(table.ada, "Play")).response, rounds=6)
    await table.env.advance_time(10)
    await table.press(table.ada, "Cancel", panel)
    assert len(table.public) == 1


async def test_a_refused_command_also_shows_that_the_bot_may_post(table):
    await tournament_with_an_entrant(table, table.bo)
    allow(table, table.channel, view_channel=False)
    await table.env.advance_time(1800)
    allow(table, table.channel, view_channel=True)
    assert "yourself" in private(await table.slash(table.ada, "duel", opponent=table.ada))
    assert table.pinged(table.board) == [table.bo.id]


async def test_a_daily_post_that_never_went_out_is_not_posted_after_its_day(table):
    await table.manager().slash(table.channel, "yahtzee setup", channel=table.channel)
    allow(table, table.channel, send_messages=False)
    await table.env.advance_time(20 * 86400)
    allow(table, table.channel, send_messages=True)
    await table.slash(table.ada, "help")
    await table.env.advance_time(60)
    assert [message.embeds[0].title for message in table.public] == ["Daily of 1 Jan"]


async def test_a_tournament_that_closes_with_nobody_left_is_deleted(table):
    await tournament_with_an_entrant(table, table.ada)
    await table.slash(table.ada, "forget")
    await table.confirm(table.ada, "Forget me")
    await table.env.advance_time(1800)
    assert "Nobody played" in text(table.board)
    for name in ("matches", "entries"):
        assert table.query(f"SELECT * FROM {name}") == []


@pytest.mark.parametrize(
    ("permission", "name"), [("send_messages", "Send Messages"), ("embed_links", "Embed Links")]
)
async def test_no_edit_counts_as_shown_where_the_bot_may_not_post(table, permission, name):
    await tournament_with_an_entrant(table, table.ada)
    await table.press(table.bo, "Play")
    await table.press(table.member("Cy"), "Play")
    allow(table, table.channel, **{permission: False})
    await table.env.advance_time(60)
    assert "Playing: 3" not in text(table.board)
    assert f"I lack the **{name}** permission" in private(
        await table.slash(table.manager(), "setup")
    )
    allow(table, table.channel, **{permission: True})
    assert "I lack" not in private(await table.slash(table.manager(), "setup"))
    await table.env.advance_time(1)
    assert "Playing: 3" in text(table.board)


@pytest.mark.parametrize("is_posted_here", [True, False])
async def test_the_settings_name_a_missing_permission_once(table, is_posted_here):
    manager, other = table.manager(), table.guild.create_text_channel("other")
    await manager.slash(other, "yahtzee setup", channel=table.channel if is_posted_here else other)
    await table.env.advance_time(1)
    allow(table, table.channel, embed_links=False)
    said = private(await table.slash(manager, "setup"))
    assert said.count("I lack the **Embed Links**") == 1
    assert (f"The daily is posted in <#{other.id}>" in said) is not is_posted_here


def during_the_next(monkeypatch, request, action):
    """Do something more while the bot's next request of this kind to a channel is on its way."""
    send = getattr(ChannelSender, request)

    async def slowly(*arguments):
        monkeypatch.setattr(ChannelSender, request, send)
        await action()
        return await send(*arguments)

    monkeypatch.setattr(ChannelSender, request, slowly)


async def test_a_ping_on_its_way_is_not_sent_again_by_the_timer(table, monkeypatch):
    await table.pair()
    bot, before = table.env.bot, set(table.pings)

    async def retry():
        ((match_id,),) = table.query("SELECT id FROM matches")
        await bot._timers._room.acquire()
        await asyncio.create_task(bot._timers._attempt(match_id))

    posts = []

    async def counted(*arguments, post=ChannelSender.post):
        posts.append(arguments)
        return await post(*arguments)

    monkeypatch.setattr(ChannelSender, "post", counted)
    during_the_next(monkeypatch, "post", retry)
    await table.score(table.ada)
    assert len(posts) == 1
    assert [table.pings[new] for new in table.pings.keys() - before] == [[table.bo.id]]


async def test_what_is_queued_while_a_message_is_on_its_way_is_still_sent(table, monkeypatch):
    await tournament_with_an_entrant(table, table.ada)
    await table.press(table.bo, "Play")

    async def queue_a_ping():
        row = f"SELECT id, channel_id, {table.bo.id} FROM matches WHERE kind = 'tournament'"
        table.query(f"INSERT INTO outbox (match_id, channel_id, user_id) {row}")

    during_the_next(monkeypatch, "edit", queue_a_ping)
    await table.press(table.member("Cy"), "Play")
    await table.env.advance_time(60)
    assert table.query("SELECT * FROM outbox") == []


async def test_a_message_in_another_channel_is_not_taken_for_the_one_to_replace(table):
    ending = (await table.slash(table.ada, "daily")).response
    await table.fill(table.ada, ending)
    await table.press(table.ada, "Share", ending)
    table.channel = table.guild.create_text_channel("other")
    ending = (await table.slash(table.ada, "daily")).response
    await table.press(table.ada, "Share", ending)
    assert [r.path for r in table.env.http_requests if r.method == "DELETE"] == []
