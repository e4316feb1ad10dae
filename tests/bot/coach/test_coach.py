"""Hints, computers and reviews."""

import io
import re

import pytest
from PIL import Image

from tools.driver import text

from ..helpers import SIXTY_TWO, private
from ..reckoning import reckon


async def test_the_first_hint_asks_and_takes_the_card_off_the_boards(table):
    table.dice.queue("11666")
    await table.pair()
    assert "not your turn" in private(await table.press(table.bo, "Hint"))
    assert "marked as helped" in private(await table.press(table.ada, "Hint"))
    first = private(await table.confirm(table.ada, "Show hint"))
    assert re.search(r"`265.1` keep( <:die_6:\d+>){3}, roll 2", first)
    assert "`253.9` score Full House for 25" in first
    assert private(await table.press(table.ada, "Hint")) == first
    await table.play_out(table.ada, table.bo)
    assert "Ada (helped)" in text(table.board)
    await table.slash(table.ada, "leaderboard")
    assert "Bo" in text(table.board)
    assert "Ada" not in text(table.board)


async def test_a_hint_that_is_not_confirmed_marks_nothing(table):
    await table.slash(table.ada, "start")
    await table.press(table.ada, "Hint")
    await table.confirm(table.ada, "Cancel")
    await table.play_out(table.ada)
    assert table.query("SELECT ranked FROM results") == [(1,)]


async def test_the_computer_plays_at_once_and_tells_its_turn(table):
    table.dice.queue(SIXTY_TWO, "11666", "26", "6")
    await table.slash(table.ada, "start", computer="perfect")
    await table.score(table.ada)
    told = re.sub(r"<:die_(\d):\d+>", r"\1", private(await table.press(table.ada, "More")))
    assert "Bot rolled 1 1 6 6 6 kept 666\nthen 2 6 6 6 6 kept 6666\nthen 6 6 6 6 6\n" in told
    assert "Bot scored **50**" in text(table.board)
    assert "Ada's turn** · round 2" in text(table.board)


@pytest.mark.parametrize("skill", ["easy", "medium", "perfect"])
async def test_a_game_with_the_computer_has_no_win_or_loss(table, skill):
    await table.slash(table.ada, "start", computer=skill)
    await table.play_out(table.ada)
    assert len(re.findall(r"Luck [+−][\d.]+ · gave away [\d.]+", text(table.board))) == 2
    assert table.query("SELECT user_id, outcome FROM results") == [(table.ada.id, None)]


async def test_the_result_splits_each_score_into_luck_and_points_given_away(table):
    board = (await table.slash(table.ada, "start", computer="perfect")).response
    card = reckon(await table.fill(table.ada, board))
    fields = table.board.embeds[0].fields
    (adas,) = (field.value for field in fields if "Ada" in field.name)
    (bots,) = (field.value for field in fields if "Bot" in field.name)
    given_away, bots_total = round(card.given_away, 1), int(re.search(r"Total +(\d+)", bots)[1])
    for said, total, lost in ((adas, card.total, given_away), (bots, bots_total, 0)):
        luck = f"{total - 254.6 + lost:+.1f}".replace("-", "−")
        assert f"Luck {luck} · gave away {lost:.1f}" in said


async def test_the_review_adds_up_and_has_a_chart(table):
    await table.solo(table.ada, SIXTY_TWO)
    assert "not playing" in private(await table.press(table.bo, "Review"))
    result = await table.press(table.ada, "Review")
    said = private(result)
    sums = re.findall(r"([+−=]?) +(\d+\.\d)\n", said.split("```")[1])
    average, luck, given_away, score = (float(n) * (-1 if sign == "−" else 1) for sign, n in sums)
    assert average == 254.6
    assert score == 62
    assert average + luck + given_away == pytest.approx(62, abs=0.01)
    assert f"gave away {-given_away}" in text(table.board)
    assert said.count("Better:") == 3
    chart = Image.open(io.BytesIO(await result.response.attachments[0].read()))
    assert chart.size == (900, 600)
    assert result.response.attachments[0].description.endswith("from 255 to 62 Ada.")


async def test_a_hint_names_its_round_and_dice(table):
    table.dice.queue(SIXTY_TWO, "11666")
    await table.slash(table.ada, "start")
    await table.score(table.ada)
    await table.press(table.ada, "Hint")
    said = re.sub(r"<:die_(\d):\d+>", r"\1", private(await table.confirm(table.ada, "Show hint")))
    assert "round 2\n1 1 6 6 6 · 2 rolls left" in said
