"""An evening of games, in which people come and go."""

import pytest

from tools.driver import labels, text

from ..helpers import HUNDRED_AND_SIX, SIXTY_TWO, ask, headline, private

DAY = 86400


@pytest.fixture
async def evening(table):
    """Ada has beaten Bo, Cy and Di, and has pressed Play again on that result, `first`."""
    table.cy, table.di = table.member("Cy"), table.member("Di")
    table.dice.queue(*[HUNDRED_AND_SIX, SIXTY_TWO, SIXTY_TWO, SIXTY_TWO] * 13)
    await table.pair()
    await join(table, table.cy, table.di)
    await table.play_out(table.ada, table.bo, table.cy, table.di)
    table.first = table.board
    table.dice.queue(SIXTY_TWO)
    await table.press(table.ada, "Play again")
    return table


async def join(table, *members):
    for member in members:
        await table.press(member, "Join")


async def bo_wins_without_di(table):
    table.dice.queue(HUNDRED_AND_SIX, SIXTY_TWO, *[SIXTY_TWO, HUNDRED_AND_SIX, SIXTY_TWO] * 12)
    await join(table, table.bo, table.cy)
    await table.play_out(table.ada, table.bo, table.cy)


def games(table):
    return len(table.query("SELECT id FROM matches"))


async def test_a_rematch_has_a_winner_though_someone_never_joins(evening):
    await bo_wins_without_di(evening)
    assert headline(evening.board) == "🏆 Bo wins with 106"
    assert evening.pinged(evening.board) == [evening.ada.id, evening.bo.id]
    assert "Ada 1 · Bo 1 · Cy 0" in text(evening.board)
    assert "Nothing is unfinished" in await ask(evening, evening.di, "games")
    assert "People: 0 won, 1 lost" in await ask(evening, evening.di, "stats")


async def test_whoever_missed_a_rematch_can_begin_the_next_from_its_result(evening):
    await bo_wins_without_di(evening)
    await evening.press(evening.di, "Play again")
    assert "Di's turn" in text(evening.board)


@pytest.mark.parametrize("bo_looks_in", [True, False])
async def test_a_rematch_waits_until_a_second_person_has_scored(evening, bo_looks_in):
    if bo_looks_in:
        await join(evening, evening.bo)
        await evening.leave(evening.bo)
    await evening.play_out(evening.ada)
    await evening.env.advance_time(30 * DAY)
    assert "Invitation: your seat waits" in await ask(evening, evening.di, "games")
    await join(evening, evening.cy)
    await evening.play_out(evening.cy)
    assert labels(evening.board) == ["Play again", "Review"]


async def test_a_computer_is_no_second_person(table):
    await table.pair(computer="easy")
    await table.play_out(table.ada, table.bo)
    await table.press(table.ada, "Play again")
    await table.play_out(table.ada)
    assert "Join" in labels(table.board)


async def test_a_seat_in_a_rematch_can_be_taken_while_anyone_still_plays(evening):
    await join(evening, evening.bo)
    await evening.play_out(evening.ada, evening.bo, rounds=12)
    await evening.score(evening.ada)
    await join(evening, evening.di)
    await evening.score(evening.bo)
    assert "Di's turn** · round 1" in text(evening.board)


async def test_a_rematch_waits_for_a_skipped_player_and_ends_when_they_leave(evening):
    await join(evening, evening.bo)
    await evening.play_out(evening.ada, evening.bo, rounds=12)
    await evening.score(evening.ada)
    await evening.env.advance_time(301)
    await evening.more(evening.ada, "Skip")
    assert "Invitation: your seat waits" in await ask(evening, evening.di, "games")
    await evening.leave(evening.bo)
    assert headline(evening.board).startswith("🏆 Ada wins")


async def test_hints_play_to_win_in_a_rematch_that_no_longer_waits(evening):
    await join(evening, evening.bo)
    await evening.play_out(evening.ada, evening.bo, rounds=12)
    await evening.press(evening.ada, "Hint")
    assert "Your chance to win" in private(await evening.confirm(evening.ada, "Show hint"))


async def test_a_seat_that_was_kept_by_name_waits_after_two_have_finished(table):
    cy = table.member("Cy")
    await table.pair(friend=table.bo, friend2=cy)
    await table.play_out(table.ada, table.bo)
    assert "Invitation: your seat waits" in await ask(table, cy, "games")


async def test_play_again_on_any_result_goes_to_the_last_rematch(evening):
    await bo_wins_without_di(evening)
    second = evening.board
    await evening.press(evening.bo, "Play again", evening.first)
    for _ in range(3):
        await evening.press(evening.ada, "Play again", second)
        await evening.press(evening.cy, "Play again", evening.first)
        assert "Bo **0** · Ada **0** · Cy **0**" in text(evening.board)
    assert games(evening) == 3
    assert len(evening.public) == 3


@pytest.mark.parametrize("can_delete", [True, False])
@pytest.mark.parametrize("kind", ["game", "duel"])
async def test_a_second_tap_does_not_block_the_next_results_play_again(table, kind, can_delete):
    async def play():
        if kind == "game":
            await join(table, table.bo)
            await table.play_out(table.ada, table.bo)
        else:
            await table.press(table.bo, "Accept")

    if not can_delete:
        table.close_channel()
    if kind == "game":
        await table.slash(table.ada, "start")
    else:
        await table.slash(table.ada, "duel", opponent=table.bo, level="full")
    await play()
    first = table.board
    for _ in range(2):
        await table.press(table.ada, "Play again", first)
    await play()
    await table.press(table.ada, "Play again")
    assert games(table) == 3


async def test_the_others_play_again_after_the_starter_has_left_the_rematch(evening):
    await evening.leave(evening.ada)
    await evening.press(evening.bo, "Play again", evening.first)
    assert "Bo's turn" in text(evening.board)


@pytest.mark.parametrize("is_under_way", [True, False])
async def test_play_again_posts_nothing_for_a_muted_member(evening, is_under_way):
    if not is_under_way:
        await bo_wins_without_di(evening)
    await evening.overwrite(evening.ada, send_messages=False)
    assert "may not send" in private(await evening.press(evening.ada, "Play again", evening.first))
