"""A game that waits for a deserter: the warning, and End game."""

import re

import pytest

from tools.driver import control, labels, text

from ..helpers import HUNDRED_AND_SIX, SIXTY_TWO, ask, headline, outcomes, private

HOUR, DAY = 3600, 86400
POSTS, FOLLOW_UPS = ("POST", "/channels/*/messages"), ("POST", "/webhooks/*")


async def bo_stops_before_his_last_box(table):
    table.dice.queue(*[HUNDRED_AND_SIX, SIXTY_TWO] * 13)
    await table.pair()
    await table.play_out(table.ada, table.bo, rounds=12)
    await table.score(table.ada)


async def may_end(table):
    """Whether Ada is asked to confirm, or else refused."""
    return "End game" in labels((await table.more(table.ada, "End game")).response)


async def take_off_list(table, member):
    listed = (await table.slash(member, "games")).response
    await table.pick(member, "Leave", control(listed, "Leave")["options"][0]["value"])
    await table.confirm(member, "Take it off")


async def end(table):
    assert await may_end(table)
    await table.confirm(table.ada, "End game")


@pytest.mark.parametrize("skipped", [True, False])
async def test_a_deserter_is_warned_once_at_six_days_and_dropped_a_day_later(table, skipped):
    await bo_stops_before_his_last_box(table)
    await table.env.advance_time(DAY)
    if skipped:
        await table.more(table.ada, "Skip")
        assert "**End game** drops a player who stays away for a week" in text(table.board)
    await table.env.advance_time(5 * DAY - 10)
    before = table.board
    await table.restart()
    await table.env.advance_time(20)
    warning = table.board
    assert warning.id > before.id
    assert table.pinged(warning) == [table.bo.id, table.ada.id]
    to_bo, to_ada = re.sub(r"<t:\d+:f>", "TIME", warning.content).splitlines()
    how = "**Join**" if skipped else "move"
    assert to_bo == f"{table.bo.mention}: {how} by TIME, or you can lose on time."
    assert to_ada == f"{table.ada.mention}: from TIME you can **End game**, under **More**."
    (deadline,) = set(re.findall(r"<t:(\d+)", warning.content))
    assert int(deadline) == pytest.approx(table.env.now().timestamp() - 10 + DAY, abs=1)
    await table.env.advance_time(DAY - 20)
    assert not await may_end(table)
    await table.env.advance_time(20)
    assert [message.id for message in table.public] == [warning.id]
    assert "Bo is dropped, and it counts as their loss" in private(
        await table.more(table.ada, "End")
    )
    assert outcomes(table) == [("Ada", None)]
    await table.confirm(table.ada, "End game")
    assert headline(table.board) == "🏆 Ada wins with 106"
    assert table.pinged(table.board) == [table.bo.id]
    assert outcomes(table) == [("Ada", "win"), ("Bo", "loss")]
    told = text(table.board).split("\n```")[0].splitlines()[2:]
    assert told == ["Ada ended the game.", "Bo (out of time)"]


async def test_the_warning_spares_someone_who_took_the_game_off_their_list(table):
    cy = table.member("Cy")
    await table.pair()
    await table.press(cy, "Join")
    await table.play_out(table.ada, table.bo, cy, rounds=12)
    await table.play_out(table.ada, table.bo, rounds=1)
    await take_off_list(table, table.ada)
    await table.env.advance_time(6 * DAY + 1)
    assert table.pinged(table.board) == [cy.id, table.bo.id]


async def test_only_the_deserter_is_dropped_and_the_one_who_waited_plays_on(table):
    cy = table.member("Cy")
    table.dice.queue(*[SIXTY_TWO, SIXTY_TWO, HUNDRED_AND_SIX] * 13)
    await table.pair()
    await table.press(cy, "Join")
    await table.play_out(table.ada, table.bo, cy, rounds=12)
    await table.score(table.ada)
    await table.env.advance_time(7 * DAY + 1)
    assert table.pinged(table.board) == [table.bo.id, table.ada.id]
    question = private(await table.more(table.ada, "End game"))
    assert question == "Bo is dropped, and it counts as their loss.\nThe others play on. Go ahead?"
    await table.confirm(table.ada, "End game")
    assert set(table.pinged(table.board)) == {table.bo.id, cy.id}
    assert "You ran out of time" in private(await table.press(table.bo, "Roll"))
    await table.score(cy)
    assert outcomes(table) == [("Ada", "loss"), ("Bo", "loss"), ("Cy", "win")]


async def test_a_roll_takes_the_warning_back_even_from_an_open_question(table):
    await bo_stops_before_his_last_box(table)
    await table.env.advance_time(8 * DAY)
    assert await may_end(table)
    await table.press(table.bo, "Roll")
    assert table.board.content == f"{table.bo.mention}, your turn."
    assert "six days" in private(await table.confirm(table.ada, "End game"))
    await table.env.advance_time(7 * DAY - 10)
    assert not await may_end(table)


async def test_someone_who_joins_just_before_the_deadline_plays_on(table):
    await bo_stops_before_his_last_box(table)
    await table.env.advance_time(6.9 * DAY)
    await table.more(table.ada, "Skip")
    await table.press(table.bo, "Join")
    await table.env.advance_time(0.2 * DAY)
    assert not await may_end(table)
    await table.score(table.bo)
    assert "Ada wins with 106" in text(table.board)


async def test_an_unwarned_player_is_not_dropped_however_long_the_bot_was_away(table):
    await bo_stops_before_his_last_box(table)
    table.query("DELETE FROM timers")
    table.env.bot._timers.stop()
    await table.env.advance_time(30 * DAY)
    assert not await may_end(table)


async def test_the_list_says_when_a_game_can_be_ended(table):
    await table.pair()
    await table.play_out(table.ada, table.bo, rounds=6)
    await table.score(table.ada)
    await table.env.advance_time(8 * DAY)
    assert "dropped" not in table.board.content  # Nobody has finished yet.
    await table.more(table.ada, "Skip")
    await table.play_out(table.ada, rounds=6)
    in_a_week = table.env.now().timestamp() + 7 * DAY
    said = await ask(table, table.ada, "games")
    assert int(re.search(r"End game\*\* from <t:(\d+)", said)[1]) == pytest.approx(in_a_week, abs=2)
    await table.env.advance_time(7 * DAY + 2)
    assert "You can **End game** now" in await ask(table, table.ada, "games")
    await end(table)


async def test_only_a_full_card_ends_a_game(table):
    await bo_stops_before_his_last_box(table)
    await table.env.advance_time(301)
    await table.more(table.ada, "Skip")
    await table.env.advance_time(8 * DAY)
    assert "card is full" in private(await table.press(table.bo, "End game"))


async def test_nobody_is_dropped_whose_warning_never_arrived(table, expected_in_log):
    await bo_stops_before_his_last_box(table)
    table.env.inject_error(*POSTS, status=403, code=50013, times=4)  # The reminder too.
    table.env.inject_error(*FOLLOW_UPS, status=400, times=2)
    expected_in_log += ["did not reach Discord"] * 6
    await table.env.advance_time(30 * DAY)
    assert not await may_end(table)
    await table.press(table.ada, "More")
    await table.env.advance_time(DAY - 10)
    assert not await may_end(table)
    await table.env.advance_time(20)
    assert await may_end(table)


async def test_where_the_bot_cannot_post_end_game_sends_the_warning(table):
    table.close_channel()
    await bo_stops_before_his_last_box(table)
    await table.env.advance_time(301)
    await table.more(table.ada, "Skip")
    await table.env.advance_time(30 * DAY)
    await table.press(table.ada, "End game")
    assert "or you can lose on time" in table.board.content
    assert table.pinged(table.board) == [table.bo.id]
    assert not await may_end(table)
    await table.env.advance_time(DAY + 1)
    await end(table)


async def test_a_warning_counts_for_one_member_in_one_game(table):
    home = table.channel
    table.close_channel()
    closed = table.channel
    await bo_stops_before_his_last_box(table)
    table.channel = home
    await bo_stops_before_his_last_box(table)
    await table.env.advance_time(8 * DAY)
    assert await may_end(table)
    table.channel = closed
    assert not await may_end(table)


@pytest.mark.parametrize(
    ("away_from", "hours", "may_end_at"),
    [(5 * DAY, 72, 9 * DAY), (6.5 * DAY, 5, 7 * DAY + 5 * HOUR), (6.5 * DAY, 0.9, 7 * DAY)],
)
async def test_an_outage_of_over_an_hour_does_not_count(table, away_from, hours, may_end_at):
    await bo_stops_before_his_last_box(table)
    await table.env.advance_time(away_from)
    await table.restart(after=hours * HOUR)
    await table.env.advance_time(may_end_at - away_from - hours * HOUR - 30)
    assert not await may_end(table)
    await table.env.advance_time(60)
    assert await may_end(table)


async def test_an_invitation_is_dropped_after_a_question_and_play_again_repeats_it(table):
    cy = table.member("Cy")
    await table.slash(table.ada, "start", friend=table.bo, friend2=cy)
    await table.more(cy, "Decline")
    await table.play_out(table.ada, rounds=2)
    assert "Cy declined" in text(table.board)
    await table.play_out(table.ada, rounds=11)
    assert control(table.board, "")["label"] == "Join"
    assert "Invitation: your seat waits" in await ask(table, table.bo, "games")
    assert "Press **Join**" in private(await table.press(table.bo, "End game"))
    assert "seat that waits for Bo" in private(await table.press(table.ada, "End game"))
    assert "Join" in labels(table.board)
    await table.confirm(table.ada, "End game")
    assert outcomes(table) == [("Ada", None)]
    assert "Cy declined" in text(table.board)
    await table.env.advance_time(601)
    await table.press(table.ada, "Play again")
    assert table.pinged(table.board) == [table.bo.id]
    assert "those who were invited" in private(await table.press(table.member("Di"), "Join"))


async def test_a_friend_who_declined_can_be_forgotten(table):
    await table.slash(table.ada, "start", friend=table.bo)
    await table.more(table.bo, "Decline")
    await table.slash(table.bo, "forget")
    await table.confirm(table.bo, "Forget me")
    assert str(table.bo.id) not in str(table.query("SELECT * FROM matches, members"))
    assert "Bo" not in text((await table.score(table.ada)).response).replace("Bonus", "")


async def test_someone_who_came_back_and_waits_for_their_turn_is_not_dropped(table):
    cy = table.member("Cy")
    await table.pair()
    await table.press(cy, "Join")
    await table.play_out(table.ada, table.bo, cy, rounds=12)
    await table.score(table.ada)
    await table.env.advance_time(301)
    await table.more(table.ada, "Skip")
    await table.press(table.bo, "Join")
    await table.env.advance_time(7 * DAY + 1)
    assert table.pinged(table.board) == [cy.id, table.ada.id]
    assert "Bo" not in private(await table.more(table.ada, "End game"))
    await table.confirm(table.ada, "End game")
    await table.env.advance_time(7 * DAY - 10)
    assert not await may_end(table)
    await table.env.advance_time(20)
    assert await may_end(table)


async def test_only_the_part_of_an_outage_after_the_warning_is_added(table):
    """A warning can still go out while the gateway is down, and no tap gets through."""
    await bo_stops_before_his_last_box(table)
    warned_at = table.env.now().timestamp() + 6 * DAY
    table.query(f"INSERT INTO outages VALUES ({warned_at - 10 * HOUR}, {warned_at + 2 * HOUR})")
    await table.env.advance_time(7 * DAY + 2 * HOUR - 30)
    assert not await may_end(table)
    await table.env.advance_time(60)
    assert await may_end(table)


async def test_the_six_days_begin_when_someone_has_finished(table):
    await table.slash(table.ada, "start", friend=table.bo)
    await table.play_out(table.ada, rounds=2)
    await table.env.advance_time(6 * DAY)
    await table.press(table.bo, "Join")
    await table.play_out(table.bo, rounds=2)
    await table.env.advance_time(6 * DAY)
    await table.more(table.bo, "Skip")
    await table.play_out(table.bo, rounds=11)
    result = table.board
    await table.env.advance_time(6 * DAY - 10)
    assert table.board.id == result.id
    assert "lose on time" not in table.board.content
    await table.env.advance_time(20)
    assert table.pinged(table.board) == [table.ada.id, table.bo.id]


@pytest.mark.parametrize("days", [0, 6.5])
async def test_nobody_is_threatened_once_the_only_finisher_is_forgotten(table, days):
    await bo_stops_before_his_last_box(table)
    await table.env.advance_time(days * DAY + 1)
    await table.slash(table.ada, "forget")
    await table.confirm(table.ada, "Forget me")
    await table.env.advance_time(30 * DAY)
    assert table.board.content == f"{table.bo.mention}, your turn."
