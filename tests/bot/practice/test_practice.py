import json
import re

import pytest

from tools.driver import control, labels, text
from yahtzee import best_move
from yahtzee.rulesets import OFFICIAL
from yahtzee.solver.review import Review

from ..coach.test_coach import bo_needs_24_in_chance
from ..helpers import ask, dice, faces, private, stored_bytes
from ..reckoning import make_move, reckon


def position(board):
    return board.embeds[0].description.split("```")[1], dice(board)


async def left_after(table, member, turns):
    """A game that is left after each of these first rolls has gone in its box."""
    table.dice.queue(*(roll for roll, _ in turns))
    await table.slash(member, "start")
    for _, box in turns:
        await table.score(member, box)
    await table.leave(member)


async def own_positions(table, member, scored=None):
    """The dice of each own mistake as it is set and put right. `scored` has the cards, by dice."""
    board, seen = (await table.slash(member, "practice")).response, []
    while "You went wrong here" in text(board):
        roll = "".join(dice(board))
        assert roll not in seen
        seen.append(roll)
        await make_move(table, member, board, best_move(faces(board), 2, (scored or {}).get(roll)))
        await table.press(member, "Next", board)
    return seen


async def one_mistake(table, member):
    """A game that is left after 1-1-6-6-6 has gone in Full House, which costs 11.2."""
    await left_after(table, member, [("11666", "full_house")])


async def test_an_own_mistake_is_explained_comes_back_and_is_retired(table):
    ada = table.ada
    await one_mistake(table, ada)
    board = (await table.slash(ada, "practice")).response
    assert "You went wrong here" in text(board)
    assert dice(board) == list("11666")
    mistake = position(board)
    await table.press(ada, "House 25", board)
    assert "That gives away 11.2" in text(board)
    assert "Yours: score Full House for 25\nBest: keep" in text(board)
    assert re.search(r"Final score +253.9 +265.1", text(board))
    assert re.search(r"From your game\nOfficial rules · <t:\d+:f>", text(board))
    assert "Your move in the game: score Full House for 25" in text(board)
    await table.restart()
    seen = []
    for _ in range(5):
        await table.press(ada, "Next", board)
        seen.append(position(board) == mistake)
        await (table.press(ada, "Keep 666", board) if seen[-1] else table.score(ada, message=board))
    assert seen == [False] * 4 + [True]
    assert "Right!" in text(board)
    assert re.search(
        r"Your move in the game: score Full House for 25\n```\n +Yours +Then", text(board)
    )
    assert re.search(r"Final score +265.1 +253.9", text(board))
    assert "Worse" not in text(board)
    for _ in range(12):
        await table.press(ada, "Next", board)
        assert position(board) != mistake
        await table.score(ada, message=board)
    assert table.query("SELECT count(*) FROM results") == [(1,)]


async def test_the_costliest_habit_is_named_and_comes_first(table):
    """Two Large Straights are overlooked. Stopping on four 6s costs more than either."""
    habitual = [("23456", "small_straight"), ("12345", "small_straight")]
    other = ("16666", "sixes")
    for turn in (other, *habitual):
        await left_after(table, table.ada, [turn])
    lost = sum(reckon([turn]).given_away for turn in habitual)
    said = private(await table.slash(table.ada, "practice"))
    assert f"**Overlooking points** cost you {lost:.1f} points, in 2 moves" in said
    assert lost / 2 < reckon([other]).given_away < lost
    assert (await own_positions(table, table.ada))[2:] == ["16666"]


async def test_a_card_gives_all_of_the_habit_and_its_three_costliest_mistakes(table):
    turns = [("23456", box) for box in ("aces", "chance", "yahtzee", "four_of_a_kind")]
    await left_after(table, table.ada, [*turns, ("66655", "full_house")])
    board, rounds = (await table.slash(table.ada, "practice")).response, []
    while "You went wrong here" in text(board):
        rounds.append(int(re.search(r"round (\d)", text(board))[1]))
        await table.score(table.ada, "large_straight", board)
        await table.press(table.ada, "Next", board)
    costs = reckon([*turns, ("66655", "full_house")]).costs
    assert min(costs) > 1
    assert rounds == sorted((1, 2, 3, 4), key=lambda number: -costs[number - 1])


@pytest.mark.parametrize("has_played", [True, False])
async def test_the_older_of_two_boards_can_be_answered(table, has_played):
    if has_played:
        await one_mistake(table, table.ada)
    older = (await table.slash(table.ada, "practice")).response
    await table.slash(table.ada, "practice")
    await table.score(table.ada, message=older)
    assert labels(older) == ["Next"]


async def test_the_mistakes_are_those_of_the_last_five_cards(table):
    rolls = [face * 5 for face in "123456"]
    for roll in rolls:
        await left_after(table, table.ada, [(roll, "chance")])
    assert sorted(await own_positions(table, table.ada)) == rolls[1:]


async def test_a_missed_position_comes_back_to_nobody_else(table):
    await one_mistake(table, table.ada)
    await table.press(table.ada, "House 25", (await table.slash(table.ada, "practice")).response)
    for _ in range(7):
        board = (await table.slash(table.bo, "practice")).response
        assert dice(board) != list("11666")
        await table.score(table.bo, message=board)


async def test_a_newcomer_never_runs_out_and_the_best_move_is_right(table):
    board = (await table.slash(table.ada, "practice")).response
    assert "Hint" not in labels(board)
    for _ in range(4):
        ((snapshot,),) = table.query(
            "SELECT json_extract(snapshot, '$.game.seats[0]') FROM matches"
        )
        seat = json.loads(snapshot)
        scored = {
            k: p for k, p in zip(OFFICIAL.by_key, seat["card"][0], strict=True) if p is not None
        }
        move = best_move(
            seat["turn"][0], 3 - seat["turn"][1], scored | {"yahtzee_bonus": seat["card"][1]}
        )
        await make_move(table, table.ada, board, move)
        assert re.search(r"Right!(?s:.*)Worse: .*\n```\n +Yours +Worse", text(board))
        await table.press(table.ada, "Next", board)
    assert "Nothing is unfinished" in await ask(table, table.ada, "games")


async def test_it_takes_nothing_from_an_open_card_or_anyone_elses_and_is_forgotten(table):
    await one_mistake(table, table.bo)
    await table.slash(table.ada, "daily")
    await table.play_out(table.ada, rounds=6, private=True)
    assert "easy to get wrong" in private(await table.slash(table.ada, "practice"))
    await table.score(table.ada, message=table.latest(table.ada))
    await table.slash(table.ada, "games")
    assert "none yet" in private(await table.confirm(table.ada, "Finished"))
    await table.slash(table.ada, "forget")
    await table.confirm(table.ada, "Forget me")
    stored = stored_bytes(table)
    assert str(table.ada.id).encode() not in stored
    assert table.ada.id.to_bytes(8) not in stored


async def test_a_card_is_practised_when_it_is_finished_however_long_ago_it_began(table):
    table.dice.queue("11666")
    old = (await table.slash(table.ada, "start", rules="quick")).response
    for _ in range(6):
        await table.slash(table.ada, "start", rules="official")
        await table.score(table.ada, "chance")
        await table.leave(table.ada)
    await table.score(table.ada, "yahtzee", old)
    await table.press(table.ada, "More", old)
    await table.confirm(table.ada, "Leave")
    await table.confirm(table.ada, "Leave")
    seen = []
    for _ in range(5):
        board = (await table.slash(table.ada, "practice")).response
        seen.append(labels(board, "Score in")[0])
        await table.score(table.ada, message=board)
    assert "Score in… (Quick rules)" in seen


async def test_a_mistake_whose_best_move_depends_on_a_rival_is_not_set(table, monkeypatch):
    """Bo needs 24 in Chance and has it, but rolls. Alone, he would do best to keep 6 6."""
    monkeypatch.setattr(Review, "costliest", property(lambda review: review.mistakes))
    await bo_needs_24_in_chance(table)
    table.dice.queue("11234")
    await table.press(table.bo, "Roll")
    await table.score(table.bo)
    board, seen = (await table.slash(table.bo, "practice")).response, set()
    while "easy to get wrong" not in text(board):
        seen.add("".join(dice(board)))
        table.query("UPDATE practised SET due_step = NULL")  # So that none comes back.
        await table.score(table.bo, message=board)
        await table.press(table.bo, "Next", board)
    assert "12346" in seen
    assert "44466" not in seen


async def test_one_move_is_no_habit(table):
    await one_mistake(table, table.ada)
    assert "habit" not in private(await review_last_card(table, table.ada))
    assert "habit" not in private(await table.slash(table.ada, "practice"))


async def review_last_card(table, member):
    await table.slash(member, "games")
    listed = (await table.confirm(member, "Finished")).response
    await table.pick(member, "Open a", control(listed, "Open a")["options"][0]["value"])
    return await table.confirm(member, "Review")


OLDER = [("23456", "three_of_a_kind"), ("12345", "four_of_a_kind")]
REVIEWED = [("11666", "full_house"), ("22225", "chance"), ("33345", "fives"), ("14455", "aces")]


async def practise_after_an_older_card(table):
    for turns in (OLDER, REVIEWED):
        await left_after(table, table.ada, turns)
    review = (await review_last_card(table, table.ada)).response
    return review, (await table.press(table.ada, "Practise", review)).response


async def test_practise_sets_that_reviews_mistakes_costliest_first_and_then_goes_on(table):
    _, board = await practise_after_an_older_card(table)
    assert board.content == ""
    seen = []
    for _ in range(6):
        seen.append("".join(dice(board)))
        await table.score(table.ada, "yahtzee", board)
        await table.press(table.ada, "Next", board)
    costs = dict(zip((roll for roll, _ in REVIEWED), reckon(REVIEWED).costs, strict=True))
    assert seen[:4] == sorted(costs, key=costs.get, reverse=True)
    assert seen[4] in dict(OLDER)
    assert seen[5] == seen[0]


async def test_practise_skips_what_is_answered_and_the_command_leaves_the_review(table):
    review, board = await practise_after_an_older_card(table)
    first = dice(board)
    await table.score(table.ada, "yahtzee", board)
    again = (await table.press(table.ada, "Practise", review)).response
    assert "".join(dice(again)) in dict(REVIEWED)
    assert dice(again) != first
    board = (await table.slash(table.ada, "practice")).response
    await table.score(table.ada, "yahtzee", board)
    await table.press(table.ada, "Next", board)
    assert "".join(dice(board)) in dict(OLDER)


async def test_practice_says_once_when_it_leaves_a_reviews_game(table):
    review, board = await practise_after_an_older_card(table)
    notes = []
    for _ in range(5):
        await table.score(table.ada, "yahtzee", board)
        await table.press(table.ada, "Next", board)
        notes.append(text(board).startswith("That game has no new mistakes to practise"))
    assert notes == [False, False, False, True, False]
    assert "no new mistakes to practise" in private(
        await table.press(table.ada, "Practise", review)
    )


async def test_another_wrong_answer_is_shown_with_the_cost_of_the_move_in_the_game(table):
    await one_mistake(table, table.ada)
    board = (await table.slash(table.ada, "practice")).response
    await table.score(table.ada, "yahtzee", board)
    assert "Your move in the game: score Full House for 25. It gave away 11.2." in text(board)
