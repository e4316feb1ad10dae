"""Who can sit down at a game that names nobody, and how to keep them out."""

import pytest

from tools.driver import labels, text

from ..helpers import ask, outcomes, private


@pytest.mark.parametrize(
    ("scores", "seconds", "joins"),
    [(2, 599, True), (1, 601, False), (0, 86400, True)],
)
async def test_a_latecomer_can_join_for_ten_minutes_after_a_move(table, scores, seconds, joins):
    await table.slash(table.ada, "start", computer="easy")
    await table.play_out(table.ada, rounds=scores)
    await table.env.advance_time(seconds)
    said = private(await table.press(table.bo, "Hint"))
    assert ("Press **Join**" in said) is joins
    await table.press(table.bo, "Join")
    assert ("Bo joined" in text(table.board)) is joins


@pytest.mark.parametrize("minutes_before_the_score", [9, 60])
async def test_the_ten_minutes_count_from_the_last_move(table, minutes_before_the_score):
    await table.slash(table.ada, "start")
    await table.env.advance_time(60 * minutes_before_the_score)
    await table.score(table.ada)
    await table.env.advance_time(599)
    await table.press(table.bo, "Join")
    assert "Bo joined" in text(table.board)


async def test_a_refused_join_leaves_the_board_until_the_next_move(table):
    await table.slash(table.ada, "start")
    await table.score(table.ada)
    await table.env.advance_time(601)
    (refusal,) = (await table.press(table.bo, "Join")).followups
    assert "not open to new" in refusal.content
    assert "Join" not in labels(table.board)
    await table.press(table.ada, "Roll")
    assert "Join" in labels(table.board)


async def test_leaving_is_no_loss_to_someone_who_has_not_scored(table):
    await table.slash(table.ada, "start")
    await table.play_out(table.ada, rounds=2)
    await table.press(table.bo, "Join")
    assert "not count as a loss" in private(await table.more(table.ada, "Leave"))
    await table.confirm(table.ada, "Leave")
    await table.play_out(table.bo)
    assert outcomes(table) == [("Ada", None), ("Bo", "win")]
    assert "1 lost" not in await ask(table, table.bo, "stats", member=table.ada)
    assert "Against Ada Games: 1 won" in await ask(table, table.ada, "stats", member=table.bo)


@pytest.mark.parametrize("options", [{}, {"computer": "easy"}])
async def test_naming_only_yourself_begins_a_game_that_nobody_can_join(table, options):
    await table.slash(table.ada, "start", friend=table.ada, **options)
    for _ in ("the game", "its rematch"):
        assert "Nobody can join this game." in text(table.board)
        assert "Join" not in labels(table.board)
        assert table.board.content == ""
        match_id = table.query("SELECT max(id) FROM matches")[0][0]
        await table.replay(table.bo, f"yz:join:{match_id}:0:")
        assert "Bo joined" not in text(table.board)
        await table.play_out(table.ada)
        assert table.board.content == ""
        await table.press(table.ada, "Play again")
    assert not any(table.pings.values())


@pytest.mark.parametrize("other_game", ["open", "declined"])
async def test_naming_only_yourself_resumes_only_a_closed_game(table, other_game):
    if other_game == "open":
        await table.slash(table.ada, "start")
    else:
        await table.slash(table.ada, "start", friend=table.bo)
        await table.more(table.bo, "Decline")
    for _ in range(2):
        await table.slash(table.ada, "start", friend=table.ada)
        assert ["Join" in labels(board) for board in table.public] == [True, False]
