import re

import pytest

from tools.driver import control, labels, text

from ..helpers import ask, custom_id, headline, private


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


def rows(message):
    return [" ".join(row.split()) for row in text(message).split("```")[1].strip("\n").splitlines()]


def games_offered(message):
    return [option["value"] for option in control(message, "Try again")["options"]]


@pytest.mark.parametrize(("level", "first"), [("full", "10 > 7"), ("simple", "7 = 7")])
async def test_with_nothing_to_decide_the_result_follows_acceptance(table, level, first):
    table.dice.queue("11122", "12456", "33345", "11245")
    await accepted(table, level=level, games=2)
    assert rows(table.board) == ["Ada Bo", f"1 11122 {first} 33345", "2 12456 0 < 5 11245"]
    assert "Bo takes the duel" in text(table.board)
    assert level in text(table.board)
    assert [table.pinged(message) for message in table.public] == [[table.ada.id]]


async def test_done_is_the_only_tap(table):
    await accepted(table)
    assert len(rows(table.latest(table.bo))) == 20
    assert "against Ada" in text(table.latest(table.bo))
    await table.confirm(table.bo, "Done")
    assert "Bo has played their hands. Play yours by" in table.board.content
    assert table.pinged(table.board) == [table.ada.id]
    await table.press(table.ada, "Play my hands")
    await table.confirm(table.ada, "Done")
    assert len(rows(table.board)) == 21


async def test_hands_are_picked_in_private_across_days_and_a_restart(table):
    table.dice.queue(*["11245"] * 4, "11245", "12456", "66666", "12356", "33345", "12456", "12456")
    await accepted(table, games=4)
    sheet = table.latest(table.bo)
    assert rows(sheet) == [
        "1 11245 Pair 5",
        "2 12456 Nothing 0",
        "3 66666 Yahtzee 20",
        "4 12356 Nothing 0",
    ]
    assert games_offered(sheet) == ["1", "3", "0"]
    await table.pick(table.bo, "Try again", "1", "3")
    await table.restart()
    await table.env.advance_time(5 * 86400)
    sheet = (await table.press(table.bo, "Play my hands")).response
    assert rows(sheet)[1::2] == ["2 33345 Three alike 5*", "4 12456 Nothing −2*"]
    assert games_offered(sheet) == ["3", "0", "1"]
    await table.pick(table.bo, "Try again", "3")
    assert games_offered(sheet) == ["0", "1"]
    assert "26 points" in private(await table.confirm(table.bo, "Done"))
    seen = private(await table.press(table.ada, "Play my hands")) + text(table.board)
    assert not re.search("26|66666", re.sub("<.*?>", "", seen))
    await table.confirm(table.ada, "Done")
    assert rows(table.board)[2::2] == ["2 11245 5 = 5* 33345", "4 11245 5 > −4** 12456"]
    assert "Ada: **1 game** won, 20 points\nBo: **1 game** won, 26 points" in text(table.board)
    assert "Nothing 0 · Pair 5 · Three of a kind 7 · Yahtzee 20" in text(table.board)
    assert headline(table.board) == "🏆 Bo takes the duel on points"


async def test_a_strategy_is_confirmed_first_and_plays_on_from_the_last_tries(table):
    table.dice.queue(*["11245"] * 2, *["12456"] * 3, "11245", "33345")
    await accepted(table, games=2)
    await table.pick(table.bo, "Try again", "1")
    await table.pick(table.bo, "Let a strategy", "yahtzee.0")
    assert "Nothing −2*" in " ".join(private(await table.confirm(table.bo, "Back")).split())
    await table.pick(table.bo, "Let a strategy", "best.0")
    done = await table.confirm(table.bo, "Play best")
    assert rows(done.response) == ["1 11245 Pair 3*", "2 33345 Three alike 3**"]


async def test_five_alike_is_no_strategy_for_four_dice(table):
    await accepted(table, dice=4)
    offered = control(table.latest(table.bo), "Let a strategy")["options"]
    assert [option["label"] for option in offered] == ["best", "stand", "any-points"]


async def test_the_challenge_gives_the_terms_and_points_to_the_full_game(table):
    said = await ask(table, table.ada, "duel", opponent=table.bo)
    assert all(words in said for words in ("has a day", "For a full game", "strategy"))


async def test_the_other_has_a_day_from_when_they_are_told(table):
    await accepted(table, games=3)
    assert all(words in text(table.board) for words in ("has a day", "strategy"))
    await table.env.advance_time(5 * 86400)
    assert labels(table.board) == ["Play my hands"]
    await table.confirm(table.bo, "Done")
    due_at = table.env.now().timestamp() + 86400
    await table.env.advance_time(86390)
    sheet = private(await table.press(table.ada, "Play my hands"))
    shown = re.search(r"Press \*\*Done\*\* by <t:(\d+)", sheet)[1]
    assert int(shown) == pytest.approx(due_at, abs=2)
    assert "has a day" in private(await table.press(table.bo, "Finish for them"))
    await table.env.advance_time(11)
    assert "your own hands first" in private(await table.press(table.ada, "Finish for them"))
    await table.press(table.bo, "Finish for them")
    assert "Ada was away, so the computer played 3 hands" in text(table.board)
    assert [table.pinged(message) for message in table.public] == [[table.ada.id]]


@pytest.mark.parametrize(("dice", "sides"), [(5, 6), (2, 20), (10, 9), (10, 20)])
async def test_the_longest_duel_comes_in_pages_that_anyone_can_turn(table, dice, sides):
    await accepted(table, games=100, dice=dice, sides=sides)
    first = games_offered(table.latest(table.bo))
    await table.confirm(table.bo, "Games 21–40")
    for _ in range(2):
        await table.pick(table.bo, "Try again", *games_offered(table.latest(table.bo)))
        assert rows(table.latest(table.bo))[0].startswith("21 ")
    await table.confirm(table.bo, "Done")
    assert "Games 21–40 of 100" in private(await table.confirm(table.bo, "Back"))
    await table.pick(table.bo, "Let a strategy", "best.1")
    assert "Games 21–40 of 100" in private(await table.confirm(table.bo, "Back"))
    await table.confirm(table.bo, "Games 1–20")
    assert games_offered(table.latest(table.bo)) == first
    assert "all 100 hands" in private(await table.confirm(table.bo, "Done"))
    await table.confirm(table.bo, "Done")
    await table.press(table.ada, "Play my hands")
    for games in ("21", "41", "61", "81"):
        await table.confirm(table.ada, f"Games {games}")
    await table.confirm(table.ada, "Done")
    result, cy = text(table.board), table.member("Cy")
    page = (await table.press(cy, "Games 21–40")).response
    assert page.ephemeral
    assert "**" in text(page).split("```")[1]
    for games in ("41–60", "61–80", "81–100"):
        await table.press(cy, f"Games {games}", page)
    assert any(row.startswith("100 ") for row in rows(page))
    assert "\nGames 1–20 of 100:\n```" in result
    assert text(page).partition("Games 81–100 of 100")[0] in result
    assert list(map(text, table.public)) == [result]


async def test_play_again_challenges_on_the_same_terms(table):
    await accepted(table, level="full", games=3, sides=8)
    await table.press(table.bo, "Play again")
    assert table.pinged(table.board) == [table.ada.id]
    assert "**3 games** with 5 dice of 8 sides" in text(table.board)
    assert "Accept" in labels(table.board)


@pytest.mark.parametrize(
    ("level", "shows"), [("full", "Play again"), ("strategy", "Play my hands")]
)
async def test_the_second_to_press_play_again_accepts(table, level, shows):
    await accepted(table, level=level, games=3)
    if level == "strategy":
        await table.confirm(table.bo, "Done")
        await table.press(table.ada, "Play my hands")
        await table.confirm(table.ada, "Done")
    result = table.board
    for _ in range(2):
        await table.press(table.bo, "Play again", result)
        assert "Accept" in labels(table.board)
    await table.press(table.ada, "Play again", result)
    assert [labels(message) for message in table.public] == [["Play again"], [shows]]
    assert table.pinged(table.board) == [table.bo.id]


async def test_play_again_accepts_no_challenge_on_other_terms(table):
    await accepted(table, level="full", games=3)
    result = table.board
    await table.slash(table.bo, "duel", opponent=table.ada, level="full", games=4)
    await table.press(table.ada, "Play again", result)
    assert "Accept" in labels(table.board)


async def test_an_outage_does_not_count_towards_the_day(table):
    await accepted(table, games=3)
    await table.confirm(table.bo, "Done")
    await table.restart(after=2 * 86400)
    await table.env.advance_time(86390)
    assert "has a day" in private(await table.press(table.bo, "Finish for them"))
    await table.env.advance_time(20)
    await table.press(table.bo, "Finish for them")
    assert "Ada was away" in text(table.board)


async def test_the_result_says_that_a_duellist_left(table):
    await accepted(table, games=3)
    await table.confirm(table.bo, "Done")
    listed = (await table.slash(table.ada, "games")).response
    await table.pick(table.ada, "Leave", control(listed, "Leave")["options"][0]["value"])
    await table.confirm(table.ada, "Leave")
    assert "Ada left, so the computer played 3 hands" in text(table.board)
