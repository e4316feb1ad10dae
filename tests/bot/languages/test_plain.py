"""Plain words, for a screen reader."""

import re

import pytest

from cogs.core.storage import preferences
from cogs.core.ui import pixels
from cogs.core.ui.language import Reader, catalogues, reading, tr
from tools.driver import controls, labels, text
from tools.tour import tour

from ..helpers import SIXTY_TWO, private, show_again

NOT_WORDS = r"```|<:|·|__|[\u2600-\U0001faff](?<![\u4e00-\u9fff])"
WITHOUT_SEATS = r"board-(daily-post|tournament|champion)|daily-shared"


async def by_ear(table, member):
    return private(await table.slash(member, "preferences", screen_reader=True))


async def test_no_screen_has_a_table_an_emoji_or_a_picture(table, monkeypatch):
    monkeypatch.setattr(preferences, "load", lambda *_: preferences.Preferences(plain=True))
    async for name, _, message in tour(table):
        if not re.match(WITHOUT_SEATS, name):
            assert re.findall(NOT_WORDS, text(message)) == [], name
            assert not message.attachments, name
            assert [c for c in controls(message) if "emoji" in c] == [], name


async def test_a_board_begins_with_what_matters_now(table):
    await by_ear(table, table.ada)
    table.dice.queue("11123", "33612", "126")
    await table.slash(table.ada, "start")
    await table.score(table.ada, "aces")
    await table.press(table.ada, "Keep 3 3 and roll the rest")
    assert text(table.board).splitlines()[:4] == [
        "**Ada's turn**, round 2 of 13. Dice: 1 2 3 3 6. Holding 3 3. 1 roll left.",
        "Open: Twos, Threes, Fours, Fives, Sixes, 3 of a Kind, 4 of a Kind, Full House, "
        "Small Straight, Large Straight, Yahtzee, Chance.",
        "Total: 3. Upper boxes: 3.",
        "Filled: Aces 3.",
    ]
    assert labels(table.board)[:6] == [
        "Hold 1",
        "Hold 2",
        "Drop 3",
        "Drop 3",
        "Hold 6",
        "Roll 3 dice",
    ]


async def test_a_shared_board_is_plain_while_anyone_seated_or_invited_needs_that(table):
    cy = table.member("Cy")
    assert "Others will see the change" in await by_ear(table, table.bo)
    await table.slash(table.ada, "start", friend=table.bo, friend2=cy)
    assert "```" not in text(table.board)
    await table.press(cy, "Join")
    await table.press(table.bo, "Join")
    await table.press(table.ada, "yz:roll")
    assert "```" not in text(table.board)
    assert "```" in private(await table.press(cy, "yz:more"))
    await table.slash(table.bo, "preferences", screen_reader=False)
    await table.score(table.ada)
    assert "```" in text(table.board)


async def test_a_report_stays_as_it_is_and_comes_with_a_plain_private_one(table):
    await table.solo(table.ada, SIXTY_TWO)
    await by_ear(table, table.ada)
    result = await table.slash(table.ada, "leaderboard")
    assert "` 1` __Ada__ · **62** 🥇" in text(table.board)
    assert result.followups[0].ephemeral
    assert "Place 1: Ada (you), 62" in text(result.followups[0])


async def test_a_duel_names_each_hand_and_winner(table):
    await by_ear(table, table.bo)
    table.dice.queue("11245", "12456", "66666", "12456")
    await table.slash(table.ada, "duel", opponent=table.bo, games=2, level="full")
    await table.press(table.bo, "Accept")
    assert text(table.board).splitlines()[4:8] == [
        "Game 1",
        "Bo wins. Yahtzee, 20 points, dice 6 6 6 6 6, against Pair, 5 points, dice 1 1 2 4 5.",
        "Game 2",
        "A tie. Ada: Nothing, 0 points, dice 1 2 4 5 6, against Nothing, 0 points, dice 1 2 4 5 6.",
    ]


async def test_the_largest_duel_still_fits_in_a_message(table):
    one, other = (table.member(f"{n}{'_' * 31}") for n in range(2))
    table.locales[one.id] = "de"
    await by_ear(table, one)
    await table.slash(one, "duel", opponent=other, games=100, dice=10, sides=20, level="full")
    await table.press(other, "yz:accept")
    assert len(table.board.embeds[0].fields) == 20


async def test_names_are_in_ordinary_letters_and_told_apart(table):
    names = ("𝓛𝓾𝓷𝓪", "🔥🔥Max🔥🔥", "Max ❤️", "🎲")  # noqa: RUF001
    members = [table.member(f"user{n}", nick=name) for n, name in enumerate(names)]
    await by_ear(table, members[0])
    await table.slash(members[0], "start")
    for member in members[1:]:
        await table.press(member, "Join")
    said = private(await table.press(members[0], "More"))
    assert re.findall(r"^\*\*(.+)\*\*$", said.replace("\\", ""), re.M) == [
        "Luna",
        "Max (user1)",
        "Max (user2)",
        "user3",
    ]


async def test_the_result_of_a_game_that_one_has_left_is_plain(table):
    await by_ear(table, table.ada)
    await table.slash(table.ada, "start")
    await table.score(table.ada)
    await table.leave(table.ada)
    assert "Filled: Aces" in text(table.board)


async def test_turning_it_on_says_how_to_get_an_open_board_in_words(table):
    await table.slash(table.ada, "start")
    assert "with **Show again** in `/yahtzee games`" in await by_ear(table, table.ada)
    await show_again(table, table.ada)
    assert "Open: Aces" in text(table.board)


@pytest.mark.parametrize("language", catalogues())
def test_a_die_is_as_wide_held_as_free(language):
    with reading(Reader(language)):
        held, free = (pixels.width(tr(label, face=3)) for label in ("Drop {face}", "Hold {face}"))
    assert held == pytest.approx(free, abs=5)


async def test_names_are_whole_and_gain_no_letters(table):
    table.ada, table.bo = table.member("kai", nick="Kai™"), table.member("Margaret O'Neill-Smith")
    await by_ear(table, table.ada)
    await table.pair()
    assert "Kai **0**, Margaret O'Neill-Smith **0**" in text(table.board)


async def test_the_first_tip_names_no_button_that_a_plain_board_lacks(table):
    table.locales[table.ada.id] = "de"
    await by_ear(table, table.ada)
    await table.slash(table.ada, "start")
    assert "**Wirf**" not in text(table.board)


async def test_the_trend_names_its_rule_set(table):
    for _ in range(3):
        await table.solo(table.ada, SIXTY_TWO, rules="quick")
    await by_ear(table, table.ada)
    (plain,) = (await table.slash(table.ada, "stats")).followups
    assert "the last 3 games\nQuick rules" in text(plain)


async def test_the_help_describes_the_plain_buttons(table):
    await by_ear(table, table.ada)
    said = private(await table.slash(table.ada, "help"))
    assert "Each die has a button" in said
    assert "Keep 44" not in said


async def test_six_long_names_still_fit_in_a_message(table):
    crowd = [table.member(f"{'_' * 31}{n}") for n in range(6)]
    await by_ear(table, crowd[0])
    await table.slash(crowd[0], "start", rules="yatzy")
    for member in crowd[1:]:
        await table.press(member, "Join")
    await table.play_out(*crowd, rounds=15)
    assert text(table.board).count("Filled: Ones") == 6


async def test_a_full_page_of_games_with_long_names_fits_in_a_message(table):
    crowd = [table.member(f"{'_' * 31}{n}") for n in range(6)]
    table.locales[crowd[0].id] = "de"
    await by_ear(table, crowd[0])
    friends = dict(
        zip(("friend", "friend2", "friend3", "friend4", "friend5"), crowd[1:], strict=True)
    )
    for n in range(10):
        await table.slash(crowd[0], "start", table.guild.create_text_channel(f"room{n}"), **friends)
    assert len((await table.slash(crowd[0], "games")).response.embeds[0].fields) == 5


async def test_a_board_is_no_longer_plain_once_they_have_left(table):
    await by_ear(table, table.bo)
    await table.pair()
    await table.more(table.bo, "Leave")
    await table.confirm(table.bo, "Leave")
    assert "```" in text(table.board)
