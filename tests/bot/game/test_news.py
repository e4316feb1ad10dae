"""Someone who comes back to a game sees what the others did meanwhile."""

import re

import pytest

from tools.driver import text


def scores(message):
    return re.findall(r"(\w+) scored \*\*(\d+)\*\* in ([\w ]+)\.", text(message))


def last_turns(answer):
    """With each die as its digit."""
    shown = answer.response.embeds[0].description
    return re.sub(r" ?<:die_(\d):\d+>", r"\1", shown).replace("\n\n", "\n").splitlines()


@pytest.fixture
async def three(table):
    """Ada, Bo and Cy have each played a round."""
    table.cy = table.member("Cy")
    table.dice.queue("12346", "66666", "22255", "11234", "33346", "44456")
    await table.pair()
    await table.press(table.cy, "Join")
    for member, box in ((table.ada, "chance"), (table.bo, "yahtzee"), (table.cy, "full_house")):
        await table.score(member, box)
    return table


async def test_the_board_has_the_score_of_each_player_since_the_one_in_turn(three):
    assert scores(three.board) == [("Bo", "50", "Yahtzee"), ("Cy", "25", "Full House")]
    await three.score(three.ada, "aces")
    assert scores(three.board) == [("Cy", "25", "Full House"), ("Ada", "2", "Aces")]


async def test_the_scores_stay_between_rolls_and_after_a_restart(three):
    await three.restart()
    await three.press(three.ada, "Roll")
    assert scores(three.board) == [("Bo", "50", "Yahtzee"), ("Cy", "25", "Full House")]


async def test_a_latecomer_sees_everyones_last_score_until_they_have_scored(three):
    di = three.member("Di")
    await three.env.advance_time(301)
    await three.press(di, "Join")
    assert [name for name, *_ in scores(three.board)] == ["Ada", "Bo", "Cy"]


async def test_someone_who_was_skipped_sees_only_the_last_of_each(three):
    await three.env.advance_time(301)
    await three.more(three.bo, "Skip")
    await three.score(three.bo, "threes")
    await three.score(three.cy, "fours")
    await three.env.advance_time(301)
    await three.press(three.ada, "Join")
    assert scores(three.board) == [("Bo", "9", "Threes"), ("Cy", "12", "Fours")]


async def test_the_computers_score_is_not_lost_behind_a_later_one(table):
    await table.pair(computer="easy")
    await table.play_out(table.ada, table.bo, rounds=1)
    assert [name for name, *_ in scores(table.board)] == ["Bot", "Bo"]


async def test_a_player_who_plays_twice_running_sees_only_their_own_score(table):
    await table.slash(table.ada, "start", friend=table.bo, computer="easy")
    await table.play_out(table.ada, rounds=3)
    await table.env.advance_time(301)
    await table.press(table.bo, "Join")
    await table.score(table.bo)
    assert [name for name, *_ in scores(table.board)] == ["Bo"]


async def test_more_has_each_players_last_finished_turn_with_its_dice(table):
    table.dice.queue("12346", "55566", "11245", "136", "16", "23456", "11111")
    await table.pair()
    await table.score(table.ada, "chance")
    await table.score(table.bo, "full_house")
    for _ in range(2):
        await table.press(table.ada, "die_1$")
    await table.press(table.ada, "Roll")
    await table.press(table.ada, "die_1$")
    await table.press(table.ada, "Roll")
    await table.score(table.ada, "aces")
    await table.press(table.bo, "Roll")
    assert last_turns(await table.press(table.bo, "More")) == [
        "Ada scored **4** in Aces.",
        "rolled11245 kept 11",
        "then11136 kept 111",
        "then11116",
        "Bo scored **25** in Full House.",
        "rolled55566",
    ]


async def test_more_has_no_dice_of_someone_who_was_forgotten(three):
    await three.slash(three.bo, "forget")
    await three.confirm(three.bo, "Forget me")
    turns = last_turns(await three.press(three.ada, "More"))
    assert [line.split()[0] for line in turns] == ["Ada", "rolled12346", "Cy", "rolled22255"]


@pytest.mark.parametrize("is_plain", [False, True])
async def test_more_fits_a_message_with_six_players_of_the_longest_names(table, is_plain):
    """The fixture fails if Discord refuses the message."""
    table.locales.default_factory = lambda: "fr"
    players = [table.member("*" * 31 + letter) for letter in "abcdef"]
    await table.slash(players[0], "preferences", screen_reader=is_plain)
    await table.slash(players[0], "start", rules="yatzy")
    for player in players[1:]:
        await table.press(player, "yz:join")
    await table.play_out(*players, rounds=7)
    for player in players:
        for _ in range(2):
            await table.press(player, "yz:roll")
        await table.score(player)
    assert len(last_turns(await table.press(players[0], "yz:more"))) == 6 * 4


async def test_the_result_has_only_the_last_score(three):
    await three.play_out(three.ada, three.bo, three.cy, rounds=12)
    assert [name for name, *_ in scores(three.board)] == ["Cy"]


async def test_in_plain_words_five_alike_says_whose(table):
    table.dice.queue("66666", "12346")
    await table.slash(table.bo, "preferences", screen_reader=True)
    await table.pair()
    await table.score(table.ada, "yahtzee")
    assert "**Five alike** for Ada!" in text(table.board)


async def test_the_first_turns_tip_says_that_keep_rolls(table):
    await table.slash(table.ada, "start")
    assert "**Keep** holds and rolls" in text(table.board)
    await table.score(table.ada)
    assert "**Keep**" not in text(table.board)
