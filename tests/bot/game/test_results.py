"""What the last message of a game or a duel says, where a phone shows it."""

import re
from math import ceil

import pytest

from tools.driver import labels, text

from ..helpers import HUNDRED_AND_SIX, SIXTY_TWO, ask, bo_beats_ada, headline

DAY = 86400


def below_the_table(message):
    return message.embeds[0].description.split("```\n")[-1].splitlines()


async def test_the_ping_and_the_last_lines_name_the_winner(table):
    await bo_beats_ada(table)
    assert table.board.content == f"{table.ada.mention} {table.bo.mention}: Bo wins with 106."
    assert below_the_table(table.board)[0] == "**🏆 Bo wins with 106**"


async def test_a_duels_ping_and_last_line_name_the_winner(table):
    table.dice.queue(*["12456"] * 20, *["66666"] * 20)
    await table.slash(table.ada, "duel", opponent=table.bo, level="full")
    await table.press(table.bo, "Accept")
    assert table.board.content == f"{table.ada.mention} {table.bo.mention}: Bo takes the duel."
    assert below_the_table(table.board)[-1] == "**🏆 Bo takes the duel**"


async def test_a_tie_of_three_names_them_all(table):
    cy, di = table.member("Cy"), table.member("Di")
    table.dice.queue(*[HUNDRED_AND_SIX, SIXTY_TWO, HUNDRED_AND_SIX, HUNDRED_AND_SIX] * 13)
    await table.pair()
    for member in (cy, di):
        await table.press(member, "Join")
    await table.play_out(table.ada, table.bo, cy, di)
    assert text(table.board).count("A tie at 106: Ada, Cy and Di share the win") == 2


@pytest.mark.parametrize("is_plain", [False, True])
async def test_a_tie_of_six_long_names_fits_in_a_message(table, is_plain):
    crowd = [table.member(f"{'_' * 31}{n}", nick="*" * 32) for n in range(6)]
    await table.slash(crowd[0], "preferences", screen_reader=is_plain)
    table.dice.queue(*[SIXTY_TWO] * 78)
    await table.slash(crowd[0], "start")
    for member in crowd[1:]:
        await table.press(member, "Join")
    await table.play_out(*crowd)
    assert table.board.embeds[0].title == "Result"
    assert "A tie at 62" in table.board.embeds[0].description
    assert re.findall(r"_(\d)", table.board.content) == list("012345")


async def test_nobody_wins_against_a_rival_who_never_scored(table):
    table.dice.queue(*[SIXTY_TWO] * 13)
    await table.pair()
    await table.leave(table.bo)
    await table.play_out(table.ada)
    assert headline(table.board) == "Ada scored 62"
    assert "wins" not in text(table.board)


async def test_a_sheet_that_waits_names_the_leader_and_the_seat(table):
    table.dice.queue(*[SIXTY_TWO, HUNDRED_AND_SIX] * 13)
    await table.pair(friend=table.bo, friend2=table.member("Cy"))
    await table.play_out(table.ada, table.bo)
    assert below_the_table(table.board) == [
        "**Bo leads with 106.**",
        "A seat waits for Cy.",
        "**End game** closes that seat.",
    ]


async def test_a_sheet_offers_no_end_game_once_its_only_finisher_is_forgotten(table):
    cy = table.member("Cy")
    await table.slash(table.ada, "start", friend=table.bo, friend2=cy)
    await table.press(cy, "Join")
    await table.leave(cy)
    await table.play_out(table.ada)
    await table.slash(table.ada, "forget")
    await table.confirm(table.ada, "Forget me")
    assert below_the_table(table.board)[-1] == "A seat waits for Bo."
    assert "End game" not in labels(table.board)


async def test_the_computer_is_not_said_to_have_left(table):
    await table.slash(table.ada, "start", computer="easy")
    await table.score(table.ada)
    await table.leave(table.ada)
    assert re.findall(r".*\(left\)", text(table.board)) == ["Ada (left)"]
    await table.slash(table.ada, "games")
    assert text((await table.confirm(table.ada, "Finished")).response).count("(left)") == 1


async def test_a_duellist_who_leaves_is_said_to_have_left(table):
    await table.slash(table.ada, "duel", opponent=table.bo)
    await table.press(table.bo, "Accept")
    await table.slash(table.bo, "games")
    await table.pick(table.bo, "Leave", str(table.query("SELECT id FROM matches")[0][0]))
    await table.confirm(table.bo, "Leave")
    assert table.board.content == (
        f"{table.ada.mention}, Bo has left, so the computer played their hands. "
        f"Play yours by <t:{ceil(table.env.now().timestamp()) + DAY}:f>."
    )


async def test_a_duellist_has_no_deadline_once_the_other_is_forgotten(table):
    await table.slash(table.ada, "duel", opponent=table.bo)
    await table.press(table.bo, "Accept")
    await table.slash(table.bo, "forget")
    await table.confirm(table.bo, "Forget me")
    assert "<t:" not in table.board.content
    assert labels(table.board) == ["Play my hands"]
    assert "**Done** by" not in text((await table.press(table.ada, "Play my hands")).response)
    await table.confirm(table.ada, "Done")
    assert table.board.content.startswith(f"{table.ada.mention}: ")
    assert labels(table.board) == []


@pytest.mark.parametrize(
    ("seconds", "said"),
    [
        (DAY - 10, "From <t:"),
        (DAY + 10, "Their day has run out. You can press **Finish for them**"),
    ],
)
async def test_the_list_tells_a_duellist_when_the_others_day_runs_out(table, seconds, said):
    await table.slash(table.ada, "duel", opponent=table.bo)
    await table.press(table.bo, "Accept")
    await table.confirm(table.bo, "Done")
    await table.env.advance_time(seconds)
    assert said in await ask(table, table.bo, "games")
    assert "Press **Done** by <t:" in await ask(table, table.ada, "games")


@pytest.mark.parametrize(("kind", "words"), [("game", "wins with"), ("duel", "takes the duel")])
async def test_the_winner_is_named_once_in_the_ping_and_once_below_the_table(table, kind, words):
    table.dice.queue(*[SIXTY_TWO, "66666"] * 13)
    if kind == "game":
        await table.pair()
        await table.play_out(table.ada, table.bo)
    else:
        await table.slash(table.ada, "duel", opponent=table.bo, level="simple", games=1)
        await table.press(table.bo, "Accept")
    assert text(table.board).count(words) == 2
    assert words in table.board.content
    assert words in "".join(below_the_table(table.board))
