"""A game or a duel whose channel is deleted, locked or hidden."""

import asyncio
import re
from functools import partial

import discord
import pytest

from cogs.core.place import Place
from cogs.core.storage import matches
from tools.driver import control, labels, text

from ..helpers import ask, private, show_again
from .test_waiting import DAY, bo_stops_before_his_last_box, end, take_off_list


async def try_to_end(table, kind):
    if kind == "game":
        return await table.more(table.ada, "End game")
    return await table.press(table.ada, "Finish for them")


async def assert_bo_has_one_day_from_now(table, kind):
    await table.env.advance_time(DAY - 10)
    assert "from <t:" in private(await try_to_end(table, kind))
    await table.env.advance_time(20)
    await try_to_end(table, kind)
    if kind == "game":
        await table.confirm(table.ada, "End game")
    assert "Play again" in labels(table.board)


async def test_a_game_goes_on_in_another_channel_once_its_own_is_deleted(table):
    await table.pair()
    await table.score(table.ada)
    deleted, table.channel = table.channel, table.guild.create_text_channel("other")
    assert not labels((await table.slash(table.bo, "games")).response, "Show again")
    table.env.backend.delete_channel(deleted.id)
    there, far_away = table.elsewhere(table.bo.user)
    assert not labels((await table.slash(there, "games", far_away)).response, "Show again")
    listed = (await table.slash(table.bo, "games")).response
    assert "Its channel was deleted" in text(listed)
    assert "[Open]" not in text(listed)
    await table.pick(table.bo, "Show again", control(listed, "Show again")["options"][0]["value"])
    await table.score(table.bo)
    assert table.pinged(table.board) == [table.ada.id]
    assert "Ada's turn** · round 2" in await ask(table, table.ada, "start")


@pytest.mark.parametrize("kind", ["game", "duel"])
async def test_nobody_is_timed_out_of_a_moved_match_until_they_have_found_it(table, kind):
    if kind == "game":
        await bo_stops_before_his_last_box(table)
    else:
        await table.slash(table.bo, "duel", opponent=table.ada, games=3)
        await table.press(table.ada, "Accept")
        await table.confirm(table.ada, "Done")
    await table.env.advance_time(6.5 * DAY)
    deleted, table.channel = table.channel, table.guild.create_text_channel("hidden")
    table.env.backend.delete_channel(deleted.id)
    await show_again(table, table.ada)
    await table.env.advance_time(30 * DAY)
    assert "may not see this channel" in private(await try_to_end(table, kind))
    table.channel = table.guild.create_text_channel("open")
    assert "It was moved" in await ask(table, table.bo, "games")
    await show_again(table, table.bo)
    await assert_bo_has_one_day_from_now(table, kind)


async def test_a_game_that_is_off_a_list_stays_off_when_it_is_moved(table):
    await bo_stops_before_his_last_box(table)
    await take_off_list(table, table.ada)
    deleted, table.channel = table.channel, table.guild.create_text_channel("other")
    table.env.backend.delete_channel(deleted.id)
    await show_again(table, table.bo)
    assert "Nothing is unfinished" in await ask(table, table.ada, "games")
    await table.slash(table.ada, "forget")
    await table.confirm(table.ada, "Forget me")
    assert str(table.ada.id) not in str(table.query("SELECT * FROM matches, members"))


async def test_a_moved_duel_promises_no_time_while_the_other_has_not_found_it(table):
    await table.slash(table.ada, "duel", opponent=table.bo)
    await table.press(table.bo, "Accept")
    table.env.backend.delete_channel(table.channel.id)
    table.channel = table.guild.create_text_channel("other")
    await show_again(table, table.ada)
    await table.press(table.ada, "Play my hands")
    assert "cannot be ended without them" in private(await table.confirm(table.ada, "Done"))


def lose_the_channel(table):
    table.env.backend.delete_channel(table.channel.id)
    table.channel = table.guild.create_text_channel("other")


async def lock(table, thread, **state):
    await (await table.env.bot.fetch_channel(thread.id)).edit(**state)
    await table.env.settle()


@pytest.mark.parametrize(
    ("state", "moves"),
    [
        ({"locked": True, "archived": True}, True),
        ({"locked": True}, True),
        ({"archived": True}, False),
    ],
)
async def test_a_game_moves_out_of_a_thread_only_if_that_is_locked(table, state, moves):
    home, thread = table.channel, await table.enter_thread()
    await table.pair()
    await lock(table, thread, **state)
    table.channel = home
    listed = (await table.slash(table.bo, "games")).response
    assert bool(labels(listed, "Show again")) is moves
    assert ("[Open]" in text(listed)) is not moves
    if moves:
        await show_again(table, table.bo)
        assert table.pinged(table.board) == [table.ada.id]


async def test_no_reminder_is_tried_in_a_locked_thread(table):
    thread = await table.enter_thread()
    await table.pair()
    await lock(table, thread, locked=True)
    await table.env.advance_time(DAY + 1)
    assert "still your turn" not in table.board.content


async def locked_for_a_while(table, thread, home, member):
    """Meanwhile the member looks at their list, in another channel. Gives that list."""
    await lock(table, thread, locked=True)
    listed = (await table.slash(member, "games", home)).response
    await lock(table, thread, locked=False)
    return listed


async def test_a_lock_that_is_lifted_leaves_the_game_as_it_was(table):
    home, thread = table.channel, await table.enter_thread()
    await bo_stops_before_his_last_box(table)
    await table.env.advance_time(7 * DAY + 1)
    stored, posts = table.query("SELECT * FROM matches, members"), len(table.pings)
    for _ in range(3):
        await locked_for_a_while(table, thread, home, table.ada)
        await table.press(table.ada, "More")
    assert table.query("SELECT * FROM matches, members") == stored
    assert not any(list(table.pings.values())[posts:])
    await end(table)
    assert "Ada wins" in text(table.board)


async def test_after_a_lock_the_reminder_comes_and_start_finds_the_game(table):
    home, thread = table.channel, await table.enter_thread()
    await table.pair()
    await locked_for_a_while(table, thread, home, table.bo)
    await table.env.advance_time(DAY + 1)
    assert "still your turn" in table.board.content
    assert "Bo joined" in await ask(table, table.ada, "start")


async def test_show_again_asks_discord_at_the_click(table):
    home, thread = table.channel, await table.enter_thread()
    await table.pair()
    listed = await locked_for_a_while(table, thread, home, table.bo)
    table.channel = home
    game = control(listed, "Show again")["options"][0]["value"]
    said = private(await table.pick(table.bo, "Show again", game))
    assert said == f"That one stays in <#{thread.id}>, which I did not find deleted or locked."
    assert table.query("SELECT channel_id FROM matches") == [(thread.id,)]


@pytest.mark.parametrize("way", ["Unfinished", "Leave or decline"])
async def test_every_way_of_drawing_the_list_knows_a_lost_channel(table, way):
    await table.pair()
    lose_the_channel(table)
    listed = (await table.slash(table.bo, "games")).response
    if way == "Unfinished":
        await table.confirm(table.bo, "Finished")
        await table.confirm(table.bo, way)
    else:
        await table.pick(table.bo, way, control(listed, way)["options"][0]["value"])
    assert "Its channel was deleted" in text(listed)


@pytest.mark.parametrize("kind", ["game", "duel"])
async def test_whoever_rescues_a_match_has_a_day_from_then(table, kind):
    if kind == "game":
        await bo_stops_before_his_last_box(table)
        await table.env.advance_time(6 * DAY + 1)
    else:
        await table.slash(table.bo, "duel", opponent=table.ada, games=3)
        await table.press(table.ada, "Accept")
        await table.confirm(table.ada, "Done")
    lose_the_channel(table)
    await table.env.advance_time(2 * DAY)
    await show_again(table, table.bo)
    deadline = int(re.search(r"<t:(\d+)", table.board.content)[1])
    assert deadline == pytest.approx(table.env.now().timestamp() + DAY, abs=2)
    await assert_bo_has_one_day_from_now(table, kind)


async def test_a_warned_players_list_has_their_deadline(table):
    await bo_stops_before_his_last_box(table)
    assert "lose on time" not in await ask(table, table.bo, "games")
    await table.env.advance_time(6 * DAY + 1)
    (deadline,) = set(re.findall(r"<t:\d+:f>", table.board.content))
    lose_the_channel(table)
    assert f"Play on by {deadline}, or you can lose on time" in await ask(table, table.bo, "games")
    await table.env.advance_time(DAY)
    assert "Your time is up" in await ask(table, table.bo, "games")


async def test_a_sheet_promises_no_end_while_someone_has_not_found_the_game(table):
    await bo_stops_before_his_last_box(table)
    lose_the_channel(table)
    await show_again(table, table.ada)
    await table.env.advance_time(301)
    await table.more(table.ada, "Skip")
    assert "cannot be ended without them" in text(table.board)
    assert "for a week" not in text(table.board)


async def test_a_game_that_was_stored_with_no_channel_is_moved_and_finished(table):
    await bo_stops_before_his_last_box(table)
    table.query("UPDATE matches SET channel_id = 0, access = 0, message_id = NULL")
    table.query("UPDATE members SET slot = 'game:0'")
    assert "**Show again**" in private(await table.press(table.bo, "Roll"))
    await show_again(table, table.bo)
    await table.score(table.bo)
    assert "Ada wins" in text(table.board)


async def test_a_post_that_arrives_after_a_move_does_not_undo_it(table):
    """The board that Ada's score posts is stored only when Bo has moved the game."""
    home, thread = table.channel, await table.enter_thread()
    await table.pair()
    await table.score(table.ada)
    ((match_id, *place),) = table.query(
        "SELECT id, place_id, venue, channel_id, access FROM matches"
    )
    await lock(table, thread, locked=True)
    table.channel = home
    await show_again(table, table.bo)
    late = partial(matches.set_message, match_id=match_id, place=Place(*place), message_id=2**62)
    await table.env.bot.database.write(late)
    assert f"/{home.id}/{table.board.id})" in await ask(table, table.bo, "games")
    await table.score(table.bo)
    assert table.pinged(table.board) == [table.ada.id]


async def test_a_game_stays_in_a_channel_that_is_only_hidden_from_a_player(table):
    await table.pair()
    await table.overwrite(table.bo, view_channel=False)
    table.channel = table.guild.create_text_channel("other")
    assert labels((await table.slash(table.bo, "games")).response, "Show again") == []


async def test_the_player_in_turn_is_told_where_the_game_went_and_is_reminded(table):
    await table.pair()
    await table.score(table.ada)
    lose_the_channel(table)
    await show_again(table, table.ada)
    assert list(map(table.pinged, table.public)) == [[table.bo.id]]
    assert table.board.content.endswith("This game lost its channel, and goes on here.")
    await table.env.advance_time(DAY + 1)
    assert "still your turn" in table.board.content
    assert table.pinged(table.board) == [table.bo.id]
    await table.press(table.bo, "Roll")
    assert table.board.content == f"{table.bo.mention}, your turn."


async def test_a_moved_duel_pings_the_one_who_is_waited_for_and_sets_no_deadline(table):
    await table.slash(table.bo, "duel", opponent=table.ada)
    await table.press(table.ada, "Accept")
    await table.confirm(table.ada, "Done")
    lose_the_channel(table)
    await show_again(table, table.ada)
    assert table.pinged(table.board) == [table.bo.id]
    assert "<t:" not in table.board.content


@pytest.mark.parametrize(("seconds", "is_pinged"), [(0, False), (601, True)])
async def test_moving_an_invitation_keeps_to_the_limit_on_pings(table, seconds, is_pinged):
    await table.slash(table.ada, "start", friend=table.bo)
    await table.env.advance_time(seconds)
    lose_the_channel(table)
    await show_again(table, table.ada)
    assert table.pinged(table.board) == [table.bo.id] * is_pinged


@pytest.mark.parametrize("button", ["Roll", "More"])
async def test_a_board_that_was_left_behind_leads_to_the_game(table, button):
    await table.pair()
    lose_the_channel(table)
    await show_again(table, table.ada)
    second, table.channel = table.channel, table.guild.create_text_channel("third")
    await show_again(table, table.bo)
    assert table.pinged(table.board) == [table.ada.id]
    third, table.channel = table.channel, second
    await table.press(table.ada, button)
    assert text(table.board) == f"This game has moved to <#{third.id}>."
    assert labels(table.board) == []
    assert table.query("SELECT * FROM moves") == []


async def test_show_again_posts_nothing_for_a_muted_member(table):
    await table.slash(table.ada, "start")
    board, listed = table.board, (await table.slash(table.ada, "games")).response
    await table.overwrite(table.ada, send_messages=False)
    game = control(listed, "Show again")["options"][0]["value"]
    assert "may not send" in private(await table.pick(table.ada, "Show again", game))
    assert table.board.id == board.id


async def test_two_players_cannot_ping_a_third_by_moving_a_game_to_and_fro(table):
    await table.pair()
    lose_the_channel(table)
    await show_again(table, table.ada)
    second, table.channel = table.channel, table.guild.create_text_channel("third")
    await show_again(table, table.bo)
    table.channel = second
    assert "just been moved" in private(await show_again(table, table.ada))
    await table.env.advance_time(601)
    await show_again(table, table.ada)
    assert "Ada's turn" in text(table.board)


async def test_play_again_neither_fetches_a_moved_rematch_nor_begins_a_second(table):
    home, thread = table.channel, await table.enter_thread()
    await table.solo(table.ada, "12346")
    result = table.board
    await table.press(table.ada, "Play again")
    await lock(table, thread, locked=True)
    table.channel = home
    await show_again(table, table.ada)
    await lock(table, thread, locked=False)
    assert "has left this channel" in private(await table.press(table.ada, "Play again", result))
    assert table.query("SELECT channel_id FROM matches ORDER BY id") == [(thread.id,), (home.id,)]


async def test_a_channel_that_discord_is_slow_about_hides_no_other(table, monkeypatch):
    rooms = [table.guild.create_text_channel(name) for name in ("slow", "deleted")]
    for room in rooms:
        await table.slash(table.ada, "start", room)
        table.env.backend.delete_channel(room.id)
    fetch, other_is_asked = discord.Guild.fetch_channel, asyncio.Event()

    async def fetch_the_first_last(server, channel_id):
        if channel_id == rooms[0].id:
            await other_is_asked.wait()
        other_is_asked.set()
        return await fetch(server, channel_id)

    monkeypatch.setattr(discord.Guild, "fetch_channel", fetch_the_first_last)
    assert (await ask(table, table.ada, "games")).count("Its channel was deleted") == 2
