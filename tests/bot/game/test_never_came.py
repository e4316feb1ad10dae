"""A player who is skipped before their first score holds a game up no more than an invitation."""

import pytest

from tools.driver import labels, text

from ..helpers import HUNDRED_AND_SIX, SIXTY_TWO, ask, headline, outcomes, private

DAY = 86400


@pytest.fixture
async def stranger(table):
    """Bo has joined Ada's game, has not scored, and has been skipped."""
    table.dice.queue(*[SIXTY_TWO] * 14)
    await table.pair()
    await table.score(table.ada)
    await table.env.advance_time(301)
    await table.more(table.ada, "Skip")
    return table


async def rematch_of_a_sleeper(table):
    """Cy has pressed Play again and gone. Ada and Bo have joined, and have skipped her."""
    table.cy = table.member("Cy")
    await table.pair()
    await table.press(table.cy, "Join")
    await table.play_out(table.ada, table.bo, table.cy)
    table.dice.queue(SIXTY_TWO, *[SIXTY_TWO, HUNDRED_AND_SIX] * 13)
    await table.press(table.cy, "Play again")
    for member in (table.ada, table.bo):
        await table.press(member, "Join")
    await table.env.advance_time(301)
    await table.more(table.ada, "Skip")


async def test_end_game_closes_the_seat_at_once_and_leaves_no_trace_of_it(stranger):
    await stranger.play_out(stranger.ada, rounds=12)
    assert "A seat waits for Bo.\n**End game** closes that seat." in text(stranger.board)
    assert "You can **End game** now" in await ask(stranger, stranger.ada, "games")
    question = private(await stranger.press(stranger.ada, "End game"))
    assert question == "This closes the seat that waits for Bo, at no loss to them.\nEnd the game?"
    await stranger.confirm(stranger.ada, "End game")
    assert headline(stranger.board) == "Ada scored 62"
    assert "Bo" not in text(stranger.board).replace("Bonus", "")
    assert stranger.bo.mention not in text(stranger.board)
    assert outcomes(stranger) == [("Ada", None)]


async def test_a_game_that_is_no_rematch_waits_with_no_warning(stranger):
    await stranger.play_out(stranger.ada, rounds=12)
    posts = len(stranger.pings)
    await stranger.env.advance_time(30 * DAY)
    assert len(stranger.pings) == posts
    await stranger.press(stranger.bo, "Join")
    assert "**Bo's turn** · round 1" in text(stranger.board)


async def test_a_warning_is_taken_back_when_its_player_is_skipped(table):
    await table.slash(table.ada, "start", friend=table.bo)
    await table.play_out(table.ada)
    await table.press(table.bo, "Join")
    await table.env.advance_time(6 * DAY + 1)
    assert "lose on time" in table.board.content
    await table.more(table.ada, "Skip")
    assert table.board.content == f"{table.bo.mention}: **Join** to play on."


async def test_the_seat_stays_while_anyone_else_plays(stranger):
    cy = stranger.member("Cy")
    await stranger.press(cy, "Join")
    await stranger.score(stranger.ada)
    await stranger.play_out(cy, rounds=2)
    await stranger.play_out(stranger.ada, cy, rounds=10)
    await stranger.score(stranger.ada)
    assert "six days" in private(await stranger.more(stranger.ada, "End game"))


async def test_a_rematch_closes_the_seat_once_two_people_have_scored(table):
    await rematch_of_a_sleeper(table)
    await table.play_out(table.ada, table.bo)
    assert headline(table.board) == "🏆 Bo wins with 106"
    assert "Cy" not in text(table.board)
    assert "Nothing is unfinished" in await ask(table, table.cy, "games")
    assert [name for name, _ in outcomes(table)].count("Cy") == 1


async def test_hints_play_to_win_in_such_a_rematch(table):
    await rematch_of_a_sleeper(table)
    await table.play_out(table.ada, table.bo, rounds=12)
    await table.press(table.ada, "Hint")
    assert "Your chance to win" in private(await table.confirm(table.ada, "Show hint"))


async def test_a_stored_rematch_that_waits_for_such_a_seat_ends_only_by_a_move(table):
    """As version 3.2.0 left it, with a warning given."""
    await rematch_of_a_sleeper(table)
    table.query("UPDATE matches SET snapshot = json_set(snapshot, '$.game.is_rematch', 0)")
    await table.play_out(table.ada, table.bo)
    changes = "'$.game.is_rematch', json('true'), '$.clocks[0][1][1]', json('true')"
    table.query(f"UPDATE matches SET snapshot = json_set(snapshot, {changes})")
    await table.restart(after=8 * DAY)
    assert "lose on time" not in await ask(
        table, table.ada, "start", friend=table.bo, friend2=table.cy
    )
    await table.press(table.ada, "End game")
    await table.confirm(table.ada, "End game")
    assert headline(table.board) == "🏆 Bo wins with 106"
    assert ("Bo", "win") in outcomes(table)


async def test_the_last_player_to_leave_is_told_that_the_invitations_go(table):
    cy = table.member("Cy")
    await table.slash(table.ada, "start", friend=table.bo, friend2=cy)
    await table.score(table.ada)
    question = (await table.more(table.ada, "Leave")).response
    assert "its open invitations are called off" in text(question)
    await table.press(table.bo, "Join")
    assert "invitation" not in private(await table.press(table.ada, "Leave", question))


async def test_leaving_ends_a_game_whose_only_other_player_never_came(stranger):
    assert "invitation is called off" in private(await stranger.more(stranger.ada, "Leave"))
    await stranger.confirm(stranger.ada, "Leave")
    assert labels(stranger.board) == []
