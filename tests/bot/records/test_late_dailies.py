"""What a daily that was finished late counts for."""

import re

from tools.driver import labels, text

from ..helpers import (
    ask,
    custom_id,
)
from ..reckoning import play_perfectly, reckon


async def test_only_ones_own_record_has_the_streak_and_the_late_dailies(table):
    async def daily(pick):
        board = (await table.slash(table.ada, "daily")).response
        return reckon(await table.fill(table.ada, board, pick=pick)).total

    ranked = [await daily(0)]
    await table.env.advance_time(2 * 86400)
    ranked.append(await daily(1))
    assert "can still save your streak of 1 day." in await ask(table, table.ada, "stats")
    today = (await table.slash(table.ada, "daily")).response
    yesterday = (await table.press(table.ada, "Yesterday's", today)).response
    assert await play_perfectly(table, table.ada, yesterday) > max(ranked)
    assert "Personal best" not in text(yesterday)
    assert "New dice:" in text(yesterday)
    assert labels(yesterday) == ["Review"]

    own = await ask(table, table.ada, "stats")
    seen_by_bo = await ask(table, table.bo, "stats", member=table.ada)
    for said in (own, seen_by_bo):
        assert f"2 finished, average {sum(ranked) / 2:.1f}, best {max(ranked)}" in said
        assert "Given away in the last" not in said
    assert "1 finished late, for the streak alone. 🔥 Streak: 3 days" in own
    assert not re.search("Streak|late", seen_by_bo)


async def finish_a_daily_late(table):
    board = (await table.slash(table.ada, "daily")).response
    await table.env.advance_time(86400)
    await play_perfectly(table, table.ada, board)
    return board


async def test_someone_whose_only_card_is_late_has_finished_something(table):
    assert "Today's is at" in text(await finish_a_daily_late(table))
    await table.env.advance_time(5 * 86400)
    assert (await ask(table, table.ada, "stats")).endswith(
        "Dailies 1 finished late, for the streak alone."
    )


async def test_a_late_daily_cannot_be_shared(table):
    ending = await finish_a_daily_late(table)
    await table.replay(table.ada, custom_id(ending, "Review").replace("review", "share"), ending)
    assert table.public == []


async def test_a_late_daily_is_no_best_to_beat(table):
    await finish_a_daily_late(table)
    first = (await table.slash(table.ada, "daily")).response
    first_score = reckon(await table.fill(table.ada, first)).total
    await table.env.advance_time(86400)
    second = (await table.slash(table.ada, "daily")).response
    table.query("UPDATE dailies SET score = 1500 WHERE late")
    assert await play_perfectly(table, table.ada, second) > first_score
    assert "Personal best" in text(second)
