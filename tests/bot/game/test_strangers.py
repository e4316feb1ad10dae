"""Who can sit down at a game that names nobody, and how to keep them out."""

import pytest

from tools.driver import labels, text

from ..helpers import HUNDRED_AND_SIX, SIXTY_TWO, ask, bo_beats_ada, headline, outcomes, private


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


async def ada_leaves_before_bo_has_scored(table, **options):
    await table.slash(table.ada, "start", **options)
    await table.play_out(table.ada, rounds=2)
    await table.press(table.bo, "Join")
    question = private(await table.more(table.ada, "Leave"))
    await table.confirm(table.ada, "Leave")
    return question


async def test_a_leaving_that_is_no_loss_is_nobodys_win(table):
    table.dice.queue(*[SIXTY_TWO] * 16)
    assert "not count as a loss" in await ada_leaves_before_bo_has_scored(table)
    await table.restart()
    await table.play_out(table.bo)
    assert headline(table.board) == "Bo scored 62"
    assert "Wins so far" not in text(table.board)
    assert outcomes(table) == [("Ada", None), ("Bo", None)]
    for asker, member in ((table.bo, table.ada), (table.ada, table.bo)):
        assert "Nothing won, lost" in await ask(table, asker, "stats", member=member)
    await table.slash(table.bo, "games")
    assert "1. Scored 62" in private(await table.confirm(table.bo, "Finished"))


async def test_such_a_leaving_from_before_the_upgrade_gets_no_running_score_of_nothing(table):
    await ada_leaves_before_bo_has_scored(table)
    table.query("UPDATE matches SET snapshot = json_remove(snapshot, '$.game.seats[0].excused')")
    await table.play_out(table.bo)
    assert "Bo wins" in headline(table.board)
    assert "Wins so far" not in text(table.board)


async def test_a_win_over_a_third_is_no_win_over_the_one_who_left_at_no_loss(table):
    cy = table.member("Cy")
    table.dice.queue(*[SIXTY_TWO] * 3, *[HUNDRED_AND_SIX, SIXTY_TWO] * 13)
    await ada_leaves_before_bo_has_scored(table)
    await table.press(cy, "Join")
    await table.play_out(table.bo, cy)
    assert text(table.board).split("these players:\n")[1].startswith("Bo 1 · Cy 0\n")
    await bo_beats_ada(table)
    assert "Ada 0 · Bo 1" in text(table.board)


async def test_a_leaving_that_is_no_loss_to_a_person_is_one_to_the_computer(table):
    assert "loss to the computer" in await ada_leaves_before_bo_has_scored(table, computer="easy")
    await table.play_out(table.bo)
    assert "Easy Bot wins" in headline(table.board)
    assert "Easy Bot: 0 won, 1 lost" in await ask(table, table.ada, "stats")
    assert "People" not in await ask(table, table.bo, "stats")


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
