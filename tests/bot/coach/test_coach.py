"""Hints, computers and reviews."""

import io
import re

import numpy as np
import pytest
from PIL import Image

from cogs.coach.views import hint
from tests.engine.helpers import card_with_open
from tools.driver import control, labels, text
from yahtzee.events import Decision
from yahtzee.game import Game
from yahtzee.players import Player
from yahtzee.rulesets import OFFICIAL
from yahtzee.solver.review import judge
from yahtzee.solver.winning import RankedMove

from ..helpers import SIXTY_TWO, ask, private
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
    assert "rolled 1 1 6 6 6 kept 666\nthen 2 6 6 6 6 kept 6666\nthen 6 6 6 6 6\n" in told
    assert "Bot scored **50**" in text(table.board)
    assert "Ada's turn** · round 2" in text(table.board)


@pytest.mark.parametrize("skill", ["easy", "medium", "perfect"])
async def test_a_game_with_the_computer_has_no_win_or_loss(table, skill):
    await table.slash(table.ada, "start", computer=skill)
    await table.play_out(table.ada)
    assert f"Best played: {skill.title()} Bot" in text(table.board)
    assert table.query("SELECT user_id, outcome FROM results") == [(table.ada.id, None)]


async def test_a_private_result_splits_the_score_into_luck_and_points_given_away(table):
    board = (await table.slash(table.ada, "daily")).response
    card = reckon(await table.fill(table.ada, board))
    lost = round(card.given_away, 1)
    luck = f"{card.total - 254.6 + lost:+.1f}".replace("-", "−")
    assert f"Luck {luck} · gave away {lost:.1f}" in text(board)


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
    assert -given_away == round(reckon((SIXTY_TWO, key) for key in OFFICIAL.by_key).given_away, 1)
    assert said.count("Best:") == 1
    chart = Image.open(io.BytesIO(await result.response.attachments[0].read()))
    assert chart.size == (900, 600)
    assert result.response.attachments[0].description.endswith("from 255 to 62 (Ada).")


async def test_the_charts_line_runs_from_the_top_left_to_the_bottom_right(table):
    await table.solo(table.ada, SIXTY_TWO)
    (picture,) = (await table.press(table.ada, "Review")).response.attachments
    pixels = np.asarray(Image.open(io.BytesIO(await picture.read())))[:, 100:700]
    rows, columns = np.nonzero((pixels == (0x55, 0xAC, 0xEE)).all(axis=2))
    assert set(columns) == set(range(600))
    assert rows[columns == 0].mean() < 200
    assert rows[columns == 599].mean() > 400


async def test_a_hint_names_its_round_and_dice(table):
    table.dice.queue(SIXTY_TWO, "11666")
    await table.slash(table.ada, "start")
    await table.score(table.ada)
    await table.press(table.ada, "Hint")
    said = re.sub(r"<:die_(\d):\d+>", r"\1", private(await table.confirm(table.ada, "Show hint")))
    assert "round 2\n1 1 6 6 6 · 2 rolls left" in said


async def bo_needs_24_in_chance(table):
    """Ada has finished on 69. Bo has 46, and 4 4 4 6 6 with two rolls left."""
    table.dice.queue(*[SIXTY_TWO] * 24, "44456", "44466")
    await table.pair()
    await table.play_out(table.ada, table.bo, rounds=12)
    await table.score(table.ada)


async def test_a_hint_in_the_end_game_goes_by_the_chance_to_win(table):
    await bo_needs_24_in_chance(table)
    await table.press(table.bo, "Hint")
    moves = private(await table.confirm(table.bo, "Show hint")).splitlines()[2:5]
    assert moves[0] == "`100.0%` `70.0` score Chance for 24"
    assert [move.split()[0] for move in moves[1:]] == ["`79.2%`", "`77.3%`"]


async def test_a_move_for_the_win_is_not_given_away_even_once_the_rival_is_forgotten(table):
    await bo_needs_24_in_chance(table)
    await table.score(table.bo)
    result = table.board
    await table.slash(table.ada, "forget")
    await table.confirm(table.ada, "Forget me")
    said = private(await table.press(table.bo, "Review", result))
    earlier = reckon((SIXTY_TWO, box) for box in list(OFFICIAL.by_key)[:12]).given_away
    spent = 12 + 3 * 4.25 - 24  # Keeping 6 6, each other die is worth 4.25.
    sums = [float(n) for n in re.findall(r"(\d+\.\d)\n", said.split("```")[1])]
    assert sums[2] == pytest.approx(earlier, abs=0.051)
    assert sums[3] == pytest.approx(spent, abs=0.051)
    assert sums[0] - sums[1] - sums[2] - sums[3] == pytest.approx(70)
    assert "Round 13: your chance" not in said
    assert "They are no mistake" in said
    await table.slash(table.bo, "games")
    listed = (await table.confirm(table.bo, "Finished")).response
    await table.pick(table.bo, "Open a", control(listed, "Open a")["options"][0]["value"])
    assert f"spent to win {sums[3]}" in text(listed)
    assert f"Given away per game {earlier:.1f}" in await ask(table, table.bo, "stats")


async def test_the_review_names_the_move_that_threw_away_most_chance(table):
    await bo_needs_24_in_chance(table)
    table.dice.queue("111", "111")
    for _ in range(2):
        await table.press(table.bo, "Keep 66")
    await table.score(table.bo)
    said = private(await table.press(table.bo, "Review"))
    assert re.search(r"Round 13: your chance to win fell from 100% to 7\d%", said)
    assert "Best: score Chance for 24\nYou had 46, and the score to beat was 69." in said
    assert "Spent to win" not in said


def test_of_several_rivals_a_mistake_names_the_one_who_is_on_course_for_most():
    """Perfect play makes 23.3 of Chance, so 50 with that box open is ahead of a final 69."""
    own = card_with_open(OFFICIAL, "chance", sixes=30, fours=16)
    rivals = (
        card_with_open(OFFICIAL, yahtzee=50, chance=19),
        card_with_open(OFFICIAL, "chance", sixes=30, fives=20),
    )
    judged = judge(own, Decision(0, 13, 1, (4, 4, 4, 6, 6), (), rivals))
    assert judged.strongest_rival == (rivals[1], pytest.approx(73.33, abs=0.01))


async def test_moves_stored_without_their_rivals_are_reviewed_by_points(table):
    await bo_needs_24_in_chance(table)
    await table.score(table.bo)
    table.query("UPDATE moves SET rivals = NULL")
    assert "Spent to win" not in private(await table.press(table.bo, "Review"))


async def test_one_hint_serves_a_whole_game(table):
    table.dice.queue("11666", "23")
    await table.slash(table.ada, "start")
    await table.press(table.ada, "Hint")
    hint = (await table.confirm(table.ada, "Show hint")).response
    await table.press(table.ada, "Keep 666")
    await table.press(table.ada, "Refresh", hint)
    assert "2 3 6 6 6 · 1 roll left" in re.sub(r"<:die_(\d):\d+>", r"\1", text(hint))
    assert len(table.seen_by(table.ada)) == 2


async def test_the_review_names_the_costliest_habit_and_sums_up_what_is_small(table):
    """Three hands are overlooked, and a fourth roll is scored a little too soon."""
    turns = [
        ("23456", "small_straight"),
        ("11122", "full_house"),
        ("12345", "chance"),
        ("66666", "sixes"),
    ]
    table.dice.queue(*(roll for roll, _ in turns))
    await table.slash(table.ada, "start")
    for _, box in turns:
        await table.score(table.ada, box)
    await table.leave(table.ada)
    await table.slash(table.ada, "games")
    listed = (await table.confirm(table.ada, "Finished")).response
    await table.pick(table.ada, "Open a", control(listed, "Open a")["options"][0]["value"])
    review, costs = (await table.confirm(table.ada, "Review")).response, reckon(turns).costs
    large, small = [cost for cost in costs if cost >= 1], [cost for cost in costs if cost < 1]
    assert f"**Overlooking points** cost you {sum(large):.1f} points, in 3 moves" in text(review)
    assert "3 moves gave away a point or more" in text(review)
    assert f"Smaller slips add up to {sum(small):.1f}" in text(review)
    step = (await table.press(table.ada, "Step through", review)).response
    assert "1 of 3, the costliest first" in text(step)
    assert "\n**Overlooking points**: " in text(step)
    headings = [field.name for field in review.embeds[0].fields]
    assert headings == ["Your costliest move", "Your costliest habit"]
    await table.press(table.ada, "Practise", review)
    assert "Step through them" in labels(review)


async def test_a_mistake_whose_best_move_is_for_the_win_shows_both_chances(table):
    """Keeping 6 6 has the highest average. Rolling all five is worse in both ways."""
    await bo_needs_24_in_chance(table)
    table.dice.queue("66666")
    await table.press(table.bo, "Roll")
    await table.score(table.bo)
    review = (await table.press(table.bo, "Review")).response
    step = (await table.press(table.bo, "Step through", review)).response
    while "Round 13" not in text(step):
        await table.press(table.bo, "Next", step)
    said = re.sub(r"<:die_(\d):\d+>", r"\1", text(step))
    cost = 12 + 3 * 4.25 - 5 * 4.25
    assert "Best: score Chance for 24" in said
    assert "Final score" not in said
    assert "You had 46, and the score to beat was 69." in said
    assert re.search(r"100% after the best move, \d\d% after yours", said)
    assert (
        f"The {cost} points are measured against the move with the highest average: keep 6 6"
        in said
    )
    board = (await table.slash(table.bo, "practice")).response
    while "You went wrong here" in text(board):
        assert "round 13" not in text(board)
        await table.score(table.bo, message=board)
        await table.press(table.bo, "Next", board)


@pytest.mark.parametrize(
    ("figures", "note"),
    [
        ([(249.94, None), (249.9, None), (249.86, None), (249.8, None)], "The first 3 are equally"),
        ([(199, 0.5), (200, 0.4), (198, 0.4)], ""),
    ],
)
def test_a_hint_says_when_its_first_moves_are_equally_good(figures, note):
    game = Game.start(OFFICIAL, [Player(1)], lambda throw: (1, 2, 3, 4, 6))
    ranked = [RankedMove((face,), *each) for face, each in enumerate(figures, start=1)]
    after_the_moves = hint(1, game, ranked).embeds[0].text.splitlines()[1 + len(ranked) :]
    assert [note in line for line in after_the_moves] == [True] * bool(note)
