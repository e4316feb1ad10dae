"""The score sheet, the buttons that a board offers, and its happy moments."""

import re

import discord
import pytest

from tools.driver import BOX, control, labels, menu, text

from ..helpers import HUNDRED_AND_SIX, SIXTY_TWO, bo_beats_ada, private

BLUE, GREY = 1, 2


def tables(message):
    """Each as its rows of words."""
    blocks = re.findall(r"```\n(.*?)\n```", text(message), re.DOTALL)
    return [[" ".join(row.split()) for row in block.splitlines()] for block in blocks]


async def board_with(table, faces, used=(), rolls=0, rules="official"):
    """Ada's board, after zeros or little in the boxes used, and so many re-rolls of all five."""
    table.dice.queue(*["11246"] * len(used), *[faces] * (1 + rolls))
    await table.slash(table.ada, "start", rules=rules)
    for box in used:
        await table.score(table.ada, box)
    for _ in range(rolls):
        await table.press(table.ada, "Roll")
    return table.board


async def test_the_result_is_one_table_with_a_column_each(table):
    await bo_beats_ada(table)
    assert tables(table.board) == [
        [
            *("Ada Bo", "Aces 1 0", "Twos 2 0", "Threes 3 0", "Fours 4 0", "Fives 0 15"),
            *("Sixes 6 12", "Upper 16 27", "Bonus 0 0", "3 of a Kind 0 27", "4 of a Kind 0 0"),
            *("Full House 0 25", "Small Str. 30 0", "Large Str. 0 0", "Yahtzee 0 0"),
            *("Chance 16 27", "-" * 25, "Total 62 106"),
        ]
    ]
    assert "gave away" not in text(table.board)


@pytest.mark.parametrize(("people", "sizes"), [(3, [3]), (4, [4]), (5, [3, 2]), (6, [3, 3])])
async def test_only_five_or_six_take_two_tables(table, people, sizes):
    await table.slash(table.ada, "start", rules="yatzy")
    for name in ("Cy", "Di", "Ed", "Flo", "Gus")[: people - 1]:
        await table.press(table.member(name), "Join")
    panel = (await table.press(table.ada, "More")).response
    assert [len(rows[0].split()) for rows in tables(panel)] == sizes


async def test_a_total_of_four_digits_keeps_its_own_column(table):
    table.dice.queue(*["66666", SIXTY_TWO] * 13)
    await table.pair()
    await table.score(table.ada, "yahtzee")
    await table.play_out(table.bo, table.ada, rounds=12)
    await table.score(table.bo)
    *_, jokers, _, total = tables(table.board)[0]
    assert jokers == "Jokers 1200 0"
    assert total == f"Total {50 + 1200 + 30 * 4 + 25 + 30 + 40} 62"


@pytest.mark.parametrize(
    ("bos", "luckiest", "best"), [("66666", "Bo", "Ada"), (SIXTY_TWO, "Ada and Bo", "Ada and Bo")]
)
async def test_the_result_names_the_luckiest_and_the_best_played(table, bos, luckiest, best):
    """Five sixes every round are great luck, and mostly go in the wrong boxes."""
    table.dice.queue(*[SIXTY_TWO, bos] * 13)
    await table.pair()
    await table.play_out(table.ada, table.bo)
    assert f"Luckiest: {luckiest}\nBest played: {best}\n" in text(table.board)


@pytest.mark.parametrize(
    ("faces", "used", "boxes", "keeps"),
    [
        ("12666", (), [], ["666"]),
        ("56666", (), [], ["6666"]),
        ("23456", (), ["Large 40"], []),
        ("23455", (), [], ["2345"]),
        ("23455", ("large_straight",), ["Small 30"], []),
        ("22555", ("fives",), ["House 25"], []),
        ("44444", (), ["Yahtzee 50"], []),
        ("44444", ("yahtzee",), ["Fours 20"], []),
    ],
)
async def test_with_rolls_left_only_a_made_hand_has_a_button(table, faces, used, boxes, keeps):
    board = await board_with(table, faces, used)
    assert labels(board, BOX) == boxes
    assert labels(board, "Keep") == [f"Keep {keep}" for keep in keeps]
    assert control(board, "Roll 5")["style"] == GREY
    assert boxes or control(board, "Roll on")["disabled"]


async def test_roll_stands_out_once_dice_are_held_unless_a_hand_is_made(table):
    table.dice.queue("23455", "1", "6")
    await table.slash(table.ada, "start")
    await table.press(table.ada, "die_2")
    assert control(table.board, "Roll 4")["style"] == BLUE
    await table.press(table.ada, "Keep 2345")
    assert control(table.board, "Roll 1")["style"] == GREY


async def test_the_last_roll_offers_a_cheap_zero_in_the_cards_order(table):
    board = await board_with(table, "22346", ("chance", "twos"), rolls=2)
    assert labels(board, BOX) == ["Aces 0", "4 Kind 0", "Yahtzee 0"]
    assert control(board, "Aces")["style"] == GREY
    assert len(menu(board)) == 11


async def test_five_alike_is_cheered_as_it_lands_in_place_of_another_line(table):
    table.dice.queue("44441", "4")
    await table.slash(table.ada, "start")
    before = text(table.board).splitlines()
    await table.press(table.ada, "Keep 4444")
    after = text(table.board).splitlines()
    assert after[-2] == "🎉 **Five alike!**"
    assert after[:-2] == before[:-2]


async def test_a_personal_best_beats_ones_own_unhelped_cards_here_under_those_rules(table):
    await table.solo(table.bo, "66666")
    await table.solo(table.ada, SIXTY_TWO)
    assert "Personal best" not in text(table.board)
    await table.solo(table.ada, "66666", rules="quick")
    await table.solo(table.ada, HUNDRED_AND_SIX)
    assert "**Personal best** for Ada" in text(table.board)
    await table.solo(table.ada, HUNDRED_AND_SIX)
    assert "Personal best" not in text(table.board)


async def test_a_bonus_turn_still_shows_the_box_scored(table):
    table.dice.queue(*["66666", SIXTY_TWO, "55555", SIXTY_TWO, "44444", SIXTY_TWO])
    await table.pair()
    for box in ("sixes", "fives"):
        await table.score(table.ada, box)
        await table.score(table.bo)
    await table.score(table.ada, "fours")
    assert "scored **20** in Fours" in text(table.board)


async def test_a_friend_gets_the_how_to_before_their_first_turn(table):
    await table.pair()
    await table.score(table.ada)
    assert "Tap dice to hold them" in text(table.board)
    await table.score(table.bo)
    assert "Tap dice to hold them" not in text(table.board)


async def test_the_computers_rolls_can_be_seen_after_a_friends_turn_and_at_the_end(table):
    await table.pair(computer="easy")
    await table.play_out(table.ada, table.bo, rounds=1)
    assert re.search(r"Bot scored .*\nrolled", private(await table.press(table.ada, "More")))
    await table.play_out(table.ada, table.bo, rounds=12)
    assert "Bot rolled" in text(table.board)


async def test_a_refused_pick_redraws_its_menu_so_that_it_can_be_picked_again(table):
    await table.pair()
    result = await table.score(table.bo, "chance")
    assert result.response.id == table.board.id
    assert "not your turn" in text(result.followups[0])


async def test_play_again_replaces_an_abandoned_rematch_once_in_ten_minutes(table):
    await table.solo(table.ada, SIXTY_TWO)
    result = table.board
    for _ in range(2):
        await table.press(table.ada, "Play again", result)
        await table.leave(table.ada)
    assert labels(table.board) == []
    await table.env.advance_time(590)
    assert "ten minutes" in private(await table.press(table.ada, "Play again", result))
    await table.env.advance_time(11)
    await table.press(table.ada, "Play again", result)
    assert len(table.public) == 4


async def test_a_duels_play_again_cannot_flood(table):
    await table.slash(table.ada, "duel", opponent=table.bo, level="full", games=21)
    await table.press(table.bo, "Accept")
    result = table.board
    assert labels(result) == ["Play again", "Game 21"]
    await table.press(table.ada, "Play again")
    await table.press(table.ada, "Withdraw")
    assert "ten minutes" in private(await table.press(table.ada, "Play again", result))


async def test_share_posts_once_in_each_channel_where_the_member_may_write(table):
    await table.slash(table.ada, "daily")
    await table.play_out(table.ada, private=True)
    channels = [table.channel, table.guild.create_text_channel("other")]
    for table.channel in channels * 2:
        await table.slash(table.ada, "daily")
        await table.confirm(table.ada, "Share")
        assert len(table.public) == 1
    ending = (await table.slash(table.ada, "daily")).response
    await table.env.advance_time(601)
    here = table.env.bot.get_channel(table.channel.id)
    await here.set_permissions(
        here.guild.default_role, overwrite=discord.PermissionOverwrite(send_messages=False)
    )
    assert "may not send" in private(await table.press(table.ada, "Share", ending))


@pytest.mark.parametrize("kind", ["game", "duel"])
async def test_play_again_cannot_flood_where_the_bot_cannot_delete(table, kind):
    table.close_channel()
    if kind == "game":
        await table.solo(table.ada, SIXTY_TWO)
    else:
        await table.slash(table.ada, "duel", opponent=table.bo, level="full")
        await table.press(table.bo, "Accept")
    result, before = table.board, len(table.public)
    for _ in range(6):
        await table.press(table.ada, "Play again", result)
    assert len(table.public) == before + 2


async def test_a_helped_card_leaves_no_two_to_compare_and_is_no_best_to_beat(table):
    table.dice.queue(*[HUNDRED_AND_SIX, "66666"] * 13)
    await table.pair()
    await table.press(table.ada, "Hint")
    await table.confirm(table.ada, "Show hint")
    await table.play_out(table.ada, table.bo)
    assert "Best played" not in text(table.board)
    await table.solo(table.ada, "12456")
    await table.solo(table.ada, SIXTY_TWO)
    assert "**Personal best** for Ada" in text(table.board)


FRIENDS = ("Mohammed Ahmed", "Emma Watson", "Christopher Lindqvist", "Dr. Priya Raghunathan")


@pytest.mark.parametrize(("locale", "rules"), [("en-US", "official"), ("de", "yatzy")])
async def test_a_crowded_board_has_every_total_and_the_last_move(table, locale, rules):
    table.locales.default_factory = lambda: locale
    friends = [table.member(name) for name in FRIENDS]
    table.dice.queue("11123", "11112", "12345", "11234", "23456")
    await table.slash(friends[0], "start", rules=rules)
    for friend in friends[1:]:
        await table.press(friend, "yz:join")
    await table.play_out(*friends, rounds=1)
    await table.env.advance_time(301)
    await table.more(friends[1], "yz:skip")
    said = text(table.board)
    assert re.findall(r"(\w[\w .…]+) \*\*(\d)\*\*(?: \(| ·|\n)", said) == [
        ("Mohammed Ah…", "3"),
        ("Emma Watson", "4"),
        ("Christopher…", "1"),
        ("Dr. Priya R…", "2"),
    ]
    assert re.search(r"Dr. Priya R…( scored|:) \*\*2\*\*", said)
    assert re.search(r"Mohammed Ah… (was skipped|wurde übersprungen)", said)


async def test_the_computers_bonus_and_a_refusal_are_told_on_a_crowded_board(table):
    ada, bo, cy = (table.member(name) for name in FRIENDS[:3])
    bots = ("66666", "66666", "55555", "44444")  # Yahtzee, and then 75 in the upper boxes.
    table.dice.queue(*(roll for faces in bots for roll in (SIXTY_TWO, faces, SIXTY_TWO)))
    await table.slash(ada, "start", friend=bo, friend2=cy, computer="easy", rules="quick")
    await table.press(bo, "Join")
    await table.more(cy, "Decline")
    await table.play_out(ada, bo, rounds=3)
    await table.score(ada)
    told = [line for line in text(table.board).splitlines() if not line.startswith("🎉")]
    assert told[1:6] == [
        "Christopher… declined.",
        "Mohammed Ah… scored **4** in Fours.",
        "Bot scored **20** in Fours.",
        "⭐ Bot made the **bonus of 35**!",
        "Mohammed Ah… **10** · Bot **160** · Emma Watson **6**",
    ]


async def test_the_key_to_the_headings_stands_right_above_them(table):
    await table.slash(table.member("Sam"), "start")
    for member in (table.member("Samantha"), table.ada, table.bo):
        await table.press(member, "Join")
    panel = text((await table.press(table.ada, "More")).response)
    assert re.search(r"`P1` Sam · `P2` Samantha\n```\n +P1 +P2 +Ada +Bo\n", panel)
