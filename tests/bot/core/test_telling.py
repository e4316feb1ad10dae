"""Pings over time: when they are sent, tried again and dropped."""

import pytest

from tools.driver import control, text

POSTS, FOLLOW_UPS = ("POST", "/channels/*/messages"), ("POST", "/webhooks/*")


def posts(table):
    return sum(r.method == "POST" and "/channels/" in r.path for r in table.env.http_requests)


async def test_a_ping_is_tried_less_and_less_often(table, expected_in_log):
    await table.pair()
    table.env.inject_error(*FOLLOW_UPS, status=400, times=2)
    table.env.inject_error(*POSTS, status=400, times=13)
    before = posts(table)
    await table.score(table.ada)
    await table.env.advance_time(60)
    assert posts(table) - before == 3
    await table.press(table.member("Cy"), "Hint")
    await table.env.advance_time(310)
    assert table.pinged(table.board) == [table.ada.id]
    await table.env.advance_time(240)
    expected_in_log += ["did not reach Discord"] * 15
    assert [table.pinged(message) for message in table.public] == [[table.bo.id]]
    assert table.query("SELECT * FROM timers WHERE attempts") == []


@pytest.mark.parametrize(("status", "code"), [(403, 50001), (404, 10003), (400, 160005)])
async def test_a_closed_channel_is_left_alone_until_a_click(table, expected_in_log, status, code):
    await table.pair()
    table.env.inject_error(*FOLLOW_UPS, status=400)
    table.env.inject_error(*POSTS, status=status, code=code)
    await table.score(table.ada)
    expected_in_log += ["did not reach Discord"] * 2
    before = posts(table)
    await table.env.advance_time(86000)  # Until just before the reminder falls due.
    assert posts(table) == before
    await table.press(table.ada, "More")
    assert [table.pinged(message) for message in table.public] == [[table.bo.id]]


async def test_a_ping_that_has_been_overtaken_is_dropped(table, expected_in_log):
    table.close_channel()
    await table.pair()
    table.env.inject_error(*FOLLOW_UPS, status=400)
    await table.score(table.ada)
    expected_in_log.append("did not reach Discord")
    await table.score(table.bo)
    assert [table.pinged(message) for message in table.public] == [[table.ada.id]]


async def test_a_challenge_that_never_arrived_pings_nobody_once_withdrawn(table, expected_in_log):
    table.env.inject_error("POST", "/interactions/*", status=404, code=10062, times=1)
    table.env.inject_error(*POSTS, status=400, times=2)
    await table.ada.slash(table.channel, "yahtzee duel", opponent=table.bo)
    expected_in_log += ["did not reach Discord"] * 3
    (challenge,) = control((await table.slash(table.ada, "games")).response, "Leave")["options"]
    await table.pick(table.ada, "Leave", challenge["value"])
    await table.confirm(table.ada, "Withdraw")
    await table.env.advance_time(600)
    (shown,) = table.public
    assert "withdrawn" in text(shown)
    assert table.pinged(shown) == []


async def test_a_review_carries_a_pending_result_too(table, expected_in_log):
    table.close_channel()
    await table.pair()
    await table.play_out(table.ada, table.bo, rounds=12)
    await table.score(table.ada)
    table.env.inject_error(*FOLLOW_UPS, status=400)
    await table.score(table.bo)
    expected_in_log.append("did not reach Discord")
    await table.press(table.bo, "Review")
    assert table.pinged(table.board) == [table.ada.id]


async def test_joining_tells_the_one_in_turn(table):
    await table.slash(table.ada, "start", friend=table.bo)
    await table.env.advance_time(240)
    await table.press(table.bo, "Join")
    assert table.pinged(table.board) == [table.ada.id]


async def test_taking_a_seat_through_play_again_tells_the_one_in_turn(table):
    await table.pair()
    await table.play_out(table.ada, table.bo)
    result = table.board
    await table.press(table.bo, "Play again")
    await table.press(table.ada, "Play again", result)
    assert table.pinged(table.board) == [table.bo.id]


async def test_forgetting_calls_off_an_invitation(table):
    await table.slash(table.ada, "start", friend=table.bo)
    await table.slash(table.ada, "forget")
    await table.confirm(table.ada, "Forget me")
    assert [(m.content, m.embeds[0].title) for m in table.public] == [("", "Game over")]


async def test_forgetting_tries_no_edit_where_the_bot_cannot_look(table):
    home = table.channel
    table.close_channel()
    await table.pair()
    question = (await table.slash(table.ada, "forget", home)).response
    await table.press(table.ada, "Forget me", question)
    await table.env.advance_time(60)
    assert not [request for request in table.env.http_requests if "/channels/" in request.path]


async def test_the_help_says_outside_any_embed_what_to_turn_on(table):
    assert "link previews" in (await table.slash(table.ada, "help")).response.content
