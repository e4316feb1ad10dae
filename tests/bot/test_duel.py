import re

import pytest

from tools.driver import labels, text

from .helpers import custom_id, private


async def accepted(table, **options):
    await table.slash(table.ada, "duel", opponent=table.bo, **options)
    await table.press(table.bo, "Accept")


async def test_the_challenge_pings_once_and_states_the_hands(table):
    await table.slash(table.ada, "duel", opponent=table.bo, level="simple")
    assert table.pinged(table.board) == [table.bo.id]
    hands = re.findall(r"^(\w[\w ]+?) +(\d+)$", text(table.board), re.MULTILINE)
    assert [points for _, points in hands] == ["20", "15", "7", "5"]
    await table.slash(table.bo, "duel", opponent=table.ada)
    assert [table.pinged(message) for message in table.public] == [[]]
    assert f"{table.bo.mention}, Ada challenges you" in text(table.board)


async def test_only_the_right_member_answers(table):
    robot = table.guild.add_member(table.env.create_user("Robot", bot=True))
    assert "yourself" in private(await table.slash(table.ada, "duel", opponent=table.ada))
    assert "Bots" in private(await table.slash(table.ada, "duel", opponent=robot))
    await table.slash(table.ada, "duel", opponent=table.bo)
    assert "who was challenged" in private(await table.press(table.ada, "Accept"))
    assert "Only the challenger" in private(await table.press(table.bo, "Withdraw"))
    assert "two other members" in private(await table.press(table.member("Cy"), "Decline"))


@pytest.mark.parametrize(
    ("who", "button", "said"), [("bo", "Decline", "declined"), ("ada", "Withdraw", "withdrawn")]
)
async def test_an_ended_challenge_stays_ended(table, who, button, said):
    await table.slash(table.ada, "duel", opponent=table.bo)
    accept = custom_id(table.board, "Accept")
    await table.press(getattr(table, who), button)
    await table.replay(table.bo, accept)
    assert said in text(table.board)
    await table.slash(table.ada, "duel", opponent=table.bo)
    assert "Accept" in labels(table.board)


@pytest.mark.parametrize(
    ("level", "first"),
    [("full", "**Full house 10** > Three of a kind 7"), ("simple", "kind 7 = Three of a kind 7")],
)
async def test_with_nothing_to_decide_the_result_follows_acceptance(table, level, first):
    await table.slash(table.ada, "start")
    table.dice.queue("11122", "12456", "33345", "11245")
    await accepted(table, level=level, games=2)
    assert first in text(table.board)
    assert "Nothing 0 < **Pair 5**" in text(table.board)
    assert "Bo takes the duel" in text(table.board)
    assert table.pinged(table.board) == [table.ada.id]
    assert len(table.public) == 2


async def test_hands_are_played_in_private_across_days_and_a_restart(table):
    table.dice.queue("11245", "12456", "33345", "66666", "22335")
    await accepted(table, games=2)
    assert "Nothing, 0 points" in text(table.latest(table.bo))
    retry = custom_id(table.latest(table.bo), "Try again")
    for _ in range(2):
        await table.replay(table.bo, retry, table.latest(table.bo))
        assert "Three of a kind, 7 − 2 = 5 points" in text(table.latest(table.bo))
    await table.restart()
    assert "Three of a kind, 7 − 2 = 5 points" in private(
        await table.press(table.bo, "Play my hands")
    )
    done = private(await table.confirm(table.bo, "Keep"))
    assert "**25 points**" in done
    assert re.search(r"`2`( <:die_6:\d+>){5} Yahtzee 20", done)  # Kept without a tap.

    await table.env.advance_time(5 * 86400)
    seen = private(await table.press(table.ada, "Play my hands")) + text(table.board)
    assert "25" not in re.sub("<.*?>", "", seen)
    await table.confirm(table.ada, "Keep")
    await table.confirm(table.ada, "Keep")
    assert [table.pinged(message) for message in table.public] == [[table.bo.id]]
    assert "Ada: **0 games** won, 11 points\nBo: **1 game** won, 25 points\nTies: 1" in text(
        table.board
    )


async def test_an_absent_duellist_is_played_by_best_after_an_hour(table):
    await accepted(table, games=3)
    waiting = (await table.confirm(table.bo, "Auto: stand")).response
    await table.env.advance_time(3500)
    await table.press(table.ada, "Play my hands")
    await table.confirm(table.ada, "Keep")
    await table.env.advance_time(3500)
    assert "gets an hour" in private(await table.press(table.bo, "Finish", waiting))
    await table.env.advance_time(101)
    await table.press(table.bo, "Finish", waiting)
    assert "Ada was away, so **best** played 2 hands" in text(table.board)


async def test_the_largest_duel_fits_with_every_game(table):
    longest = [table.member(f"user{i}", nick="_" * 31 + str(i)) for i in range(2)]
    await table.slash(longest[0], "duel", opponent=longest[1], games=100, dice=10, sides=20)
    await table.press(longest[1], "Accept")
    await table.confirm(longest[1], "Auto: yahtzee")
    await table.press(longest[0], "Play my hands")
    await table.confirm(longest[0], "Auto: best")
    assert re.findall(r"`(\d+)`", text(table.board)) == [f"{n:03}" for n in range(1, 101)]


async def test_the_longest_result_fits(table):
    longest = [table.member(f"user{i}", nick="_" * 31 + str(i)) for i in range(2)]
    table.dice.queue(*["11145"] * 100, *["12346"] * 100)
    await table.slash(longest[0], "duel", opponent=longest[1], games=100, level="full")
    await table.press(longest[1], "Accept")
    assert text(table.board).count("Three of a kind 7 < **Small straight 8**") == 100


async def test_play_again_challenges_on_the_same_terms(table):
    await accepted(table, level="full", games=3, sides=8)
    await table.press(table.bo, "Play again")
    assert table.pinged(table.board) == [table.ada.id]
    assert "**3 games** with 5 dice of 8 sides" in text(table.board)
    assert "Accept" in labels(table.board)
