"""Equals are treated alike, however many they are, and no points earn nothing."""

from tools.driver import text

from ..helpers import dice
from .test_tournament import enter, score_of


async def test_all_who_play_alike_are_the_best_played(table):
    await table.slash(table.ada, "tournament")
    for member in (table.ada, table.bo, table.member("Cy"), table.member("Di")):
        await enter(table, member)
    await table.env.advance_time(1801)
    assert "Best played: Ada, Bo, Cy and Di, who gave away" in text(table.board)


async def test_equals_who_do_not_all_fit_are_counted_and_all_pinged(table):
    await table.slash(table.ada, "tournament")
    members = [table.member(f"Member{n}") for n in range(12)]
    for member in members:
        board = await enter(table, member, rounds=0)
        await table.score(member, "chance", board)
    await table.env.advance_time(1801)
    assert table.board.embeds[0].description.startswith(
        f"` 1` 12 players · **{score_of(board)}** 🥇\nPerfect Bot"
    )
    assert set(table.pinged(table.board)) == {member.id for member in members}


async def test_a_card_with_no_points_gets_no_place_and_no_ping(table):
    await table.slash(table.ada, "tournament")
    await enter(table, table.ada)
    board = await enter(table, table.bo, rounds=0)
    await table.score(table.bo, "yahtzee" if len(set(dice(board))) > 1 else "large_straight", board)
    await table.env.advance_time(1801)
    assert table.pinged(table.board) == [table.ada.id]
    assert "Bo ·" not in text(table.board)


async def test_those_with_no_points_are_counted_below_the_standings(table):
    await table.slash(table.ada, "tournament")
    await enter(table, table.ada, 13)
    for name in ("Cy", "Di", "Ed"):
        await table.press(table.member(name), "Play")
    await table.env.advance_time(1801)
    for message in (table.board, (await table.press(table.bo, "Standings")).response):
        assert "\n3 players have no points, and so no place." in text(message)
        assert "4 players" in message.embeds[0].footer.text
