"""Whoever joins does not wait for someone who has gone."""

import pytest

from tools.driver import labels, text

from ..helpers import dice, private

HOUR, DAY = 3600, 86400


@pytest.mark.parametrize("rounds", [0, 1, 5])
async def test_a_friend_who_joins_hours_later_plays_at_once(table, rounds):
    await table.slash(table.ada, "start", friend=table.bo)
    await table.play_out(table.ada, rounds=rounds)
    await table.env.advance_time(4 * HOUR)
    posts = len(table.pings)
    await table.press(table.bo, "Join")
    await table.press(table.bo, "die_")
    assert "**Bo's turn** · round 1" in text(table.board)
    assert len(labels(table.board, r"die_\d_held")) == 1
    assert "skipped" not in text(table.board)
    assert len(table.pings) == posts


@pytest.mark.parametrize(("seconds", "in_turn"), [(299, "Ada"), (301, "Bo")])
async def test_a_join_takes_the_turn_only_from_someone_who_could_be_skipped(
    table, seconds, in_turn
):
    await table.slash(table.ada, "start", friend=table.bo)
    await table.env.advance_time(DAY)
    await table.press(table.ada, "Roll")
    await table.env.advance_time(seconds)
    await table.press(table.bo, "Join")
    assert f"{in_turn}'s turn" in text(table.board)


async def test_the_others_dice_wait_and_their_ping_and_clock_start_afresh(table):
    table.dice.queue("11234", "566")
    await table.slash(table.ada, "start", friend=table.bo)
    await table.press(table.ada, "Keep 1234")
    await table.env.advance_time(2 * DAY)
    await table.press(table.bo, "Join")
    await table.score(table.bo)
    assert dice(table.board) == ["1_held", "2_held", "3_held", "4_held", "5"]
    assert "1 roll left" in text(table.board)
    assert table.board.content == f"{table.ada.mention}, your turn."
    assert table.pinged(table.board) == [table.ada.id]
    await table.env.advance_time(299)
    assert "five minutes" in private(await table.more(table.bo, "Skip"))


@pytest.mark.parametrize("way_back", ["Join", "start"])
async def test_a_skipped_player_who_returns_takes_the_turn_though_they_are_ahead(table, way_back):
    cy = table.member("Cy")
    await table.pair(friend=table.bo, friend2=cy)
    await table.play_out(table.ada, table.bo, rounds=3)
    await table.env.advance_time(301)
    await table.more(table.bo, "Skip")
    await table.env.advance_time(HOUR)
    await table.press(cy, "Join")
    await table.env.advance_time(HOUR)
    await (table.press if way_back == "Join" else table.slash)(table.ada, way_back)
    assert "**Ada's turn** · round 4" in text(table.board)
    await table.score(table.ada)
    assert "**Cy's turn** · round 1" in text(table.board)


async def test_someone_who_joined_and_was_skipped_is_not_said_to_catch_up(table):
    await table.slash(table.ada, "start", friend=table.bo)
    await table.score(table.ada)
    await table.env.advance_time(HOUR)
    await table.press(table.bo, "Join")
    await table.env.advance_time(HOUR)
    await table.more(table.ada, "Skip")
    assert "Bo joined.\nBo was skipped." in text(table.board)


async def test_a_skipped_player_is_not_pinged_whenever_another_comes_back_or_finishes(table):
    cy = table.member("Cy")
    await table.pair()
    await table.press(cy, "Join")
    await table.play_out(table.ada, table.bo, cy, rounds=12)
    posts = len(table.pings)
    for _ in ("Ada", "Bo"):
        await table.env.advance_time(301)
        await table.more(cy, "Skip")
    await table.score(cy)
    await table.press(table.ada, "Join")
    await table.score(table.ada)
    to_bo = [pinged for pinged in list(table.pings.values())[posts:] if table.bo.id in pinged]
    assert len(to_bo) == 3  # For his turn, his skip, and the first card that was finished.
