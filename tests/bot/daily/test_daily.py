import re
import sqlite3
from datetime import UTC, datetime
from unittest.mock import patch

from tools.driver import labels, text

from ..conftest import Table
from ..helpers import dice, private, show_again
from ..reckoning import play_perfectly, reckon

DAY = 86400


async def play(table, member):
    await table.slash(member, "daily")
    await table.play_out(member, private=True)
    return text(table.latest(member))


async def test_everyone_gets_the_same_dice_whatever_they_hold(table):
    ada, bo = table.ada, table.bo
    for member in (ada, bo):
        assert "round 1" in private(await table.slash(member, "daily"))
    assert "Hint" not in labels(table.latest(ada))
    for member in (ada, bo):
        await table.confirm(member, "Roll")
    assert dice(table.latest(ada)) == dice(table.latest(bo))
    await table.confirm(ada, "die_")
    await table.confirm(ada, "Roll")
    await table.play_out(ada, bo, rounds=1, private=True)
    assert dice(table.latest(ada)) == dice(table.latest(bo))
    assert not table.public


async def test_another_installation_has_other_dice(tmp_path):
    logs = []
    for name in ("one.db", "other.db"):
        async with Table.open(tmp_path / name) as table:
            await play(table, table.ada)
            logs.append(table.query("SELECT dice FROM moves"))
    assert logs[0] != logs[1]


async def test_it_is_played_once_and_listed_where_it_is_asked(table):
    here, (there, channel) = table.ada, table.elsewhere(table.ada.user)
    result = await play(table, here)
    score = re.search(r"you scored (\d+)", result)[1]
    board = await table.slash(there, "leaderboard", channel, board="daily")
    assert "Nobody is on this board" in text(board.response)
    assert f"you scored {score}" in private(await table.slash(there, "daily", channel))
    board = await table.slash(there, "leaderboard", channel, board="daily")
    assert f"__Ada__ · **{score}**" in text(board.response)


async def test_the_result_compares_the_card_with_perfect_play_of_the_same_dice(table):
    adas, bos = [(await table.slash(m, "daily")).response for m in (table.ada, table.bo)]
    perfect = await play_perfectly(table, table.ada, adas)
    assert f"Perfect Bot scored **{perfect}** on the same dice. A tie." in text(adas)
    total = reckon(await table.fill(table.bo, bos)).total
    assert bos.embeds[0].title == f"Daily of 1 Jan: you scored {total}"
    assert f"**{perfect}** on the same dice. You are {perfect - total} behind." in text(bos)


async def test_a_card_that_beats_perfect_play_says_by_how_much(table, monkeypatch):
    monkeypatch.setattr("cogs.daily.match.perfect_score", lambda *_: 10)
    board = (await table.slash(table.ada, "daily")).response
    total = reckon(await table.fill(table.ada, board)).total
    assert f"**10** on the same dice. You are {total - 10} ahead." in text(board)


async def test_share_posts_the_score_and_a_square_a_round_and_no_dice(table):
    ending = (await table.slash(table.ada, "daily")).response
    card = reckon(await table.fill(table.ada, ending))
    await table.press(table.ada, "Share", ending)
    strip = ["🟩🟨🟥"[(cost >= 1) + (cost >= 5)] for cost in card.costs]
    words = "Rounds: {} good, {} fair, {} poor".format(*map(strip.count, "🟩🟨🟥"))
    assert (
        table.board.embeds[0].description
        == f"Ada scored **{card.total}**.\n{''.join(strip)}\n{words}\n🔥 Streak: 1 day"
    )


async def test_neither_leaving_nor_forgetting_buys_a_second_try(table):
    await table.slash(table.ada, "daily")
    await table.confirm(table.ada, "Leave")
    await table.confirm(table.ada, "Leave")
    assert "was not finished" in private(await table.slash(table.ada, "daily"))
    await table.slash(table.ada, "forget")
    await table.confirm(table.ada, "Forget me")
    assert "had your try" in private(await table.slash(table.ada, "daily"))
    await table.env.advance_time(DAY)
    assert "round 1" in private(await table.slash(table.ada, "daily"))
    yesterdays = "yz:missed_daily:0:0:2026-01-01"
    assert "had your try" in private(
        await table.replay(table.ada, yesterdays, table.latest(table.ada))
    )
    await table.env.advance_time(DAY)
    await table.slash(table.bo, "daily")
    assert table.query("SELECT * FROM spent_tries") == []


async def test_each_day_has_its_own_dice(table):
    days = set()
    for _ in range(3):
        await table.slash(table.ada, "daily")
        rolls = []
        for _ in range(13):
            rolls += dice(table.latest(table.ada))
            await table.play_out(table.ada, rounds=1, private=True)
        days.add(tuple(rolls))
        await table.env.advance_time(DAY)
    assert len(days) == 3


async def test_the_daily_board_has_the_highest_score_first(table):
    scores = {}
    for pick, member in enumerate([table.ada, table.bo, *map(table.member, ("Cy", "Di", "Ed"))]):
        board = (await table.slash(member, "daily")).response
        await table.fill(member, board, pick=pick)
        scores[member.name] = int(re.search(r"you scored (\d+)", text(board))[1])
    said = text((await table.slash(table.member("Flo"), "leaderboard", board="daily")).response)
    listed = [(name, int(score)) for name, score in re.findall(r"(\w+) · \*\*(\d+)", said)]
    assert len(set(scores.values())) > 1
    assert listed == sorted(scores.items(), key=lambda entry: -entry[1])


async def test_a_day_missed_by_the_clock_can_be_made_up_for_the_streak_alone(table):
    """17:00, 19:00 and 17:00 on three days at UTC−6 skip one day in UTC."""
    for hours in (23, 26):
        await table.env.advance_time(hours * 3600)
        said = await play(table, table.ada)
    assert "Streak: 1 day" in said
    assert "can still save your streak of 1 day" in said
    await table.env.advance_time(22 * 3600)
    ending = (await table.slash(table.ada, "daily")).response
    late = (await table.press(table.ada, "Yesterday's", ending)).response
    assert "streak alone" in text(late)
    for _ in range(13):
        await table.score(table.ada, message=late)
    assert "Streak: 3 days" in text(late)
    assert "Yesterday's" not in labels((await table.slash(table.ada, "daily")).response)
    await table.slash(table.ada, "leaderboard", board="daily")
    assert "Nobody" in private(await table.press(table.ada, "Yesterday"))
    await table.env.advance_time(DAY)
    assert "its own day and the next" in private(
        await table.press(table.ada, "Yesterday's", ending)
    )


async def test_the_board_invites_only_those_who_still_have_their_try(table):
    async def way_in():
        return text((await table.slash(table.ada, "leaderboard", board="daily")).response)

    assert "play `/yahtzee daily`" in await way_in()
    board = (await table.slash(table.ada, "daily")).response
    assert "finish your" in await way_in()
    await table.press(table.ada, "Leave", board)
    await table.confirm(table.ada, "Leave")
    assert "/yahtzee daily" not in await way_in()


async def begin(table, member, rounds):
    board = (await table.slash(member, "daily")).response
    await table.fill(member, board, rounds)
    return board


async def test_a_card_finished_the_next_day_counts_for_the_streak_alone(table):
    board = await begin(table, table.ada, rounds=5)
    assert f"Ranked if finished by <t:{table.env.now().timestamp() + DAY:.0f}:t>" in text(board)
    await play(table, table.bo)
    await table.env.advance_time(DAY)
    today = (await table.slash(table.ada, "daily")).response
    assert "2 Jan** · round 1" in text(today)
    board = (await table.press(table.ada, "Yesterday's", today)).response
    assert "streak alone" in text(board)
    await table.fill(table.ada, board, rounds=4)
    said = await play(table, table.ada)
    assert "Streak: 1 day" in said
    assert "can still count for your streak" in said
    await table.fill(table.ada, board, rounds=4)
    assert "Streak: 2 days" in text(board)
    assert "it is unranked, and counts for your streak alone" in text(board)
    await table.slash(table.bo, "leaderboard", board="daily")
    assert "Ada" not in private(await table.press(table.bo, "Yesterday"))


async def test_a_card_lapses_after_the_next_day(table):
    board = await begin(table, table.ada, rounds=12)
    await table.env.advance_time(2 * DAY + 1)
    assert "Nothing is unfinished" in private(await table.slash(table.ada, "games"))
    await table.score(table.ada, message=board)
    assert "has no score" in text(board)
    assert "Yesterday's" not in labels((await table.slash(table.ada, "daily")).response)


async def test_the_days_of_an_outage_break_no_streak(table):
    await table.manager().slash(table.channel, "yahtzee setup", channel=table.channel)
    for _ in range(2):
        await play(table, table.ada)
        await table.env.advance_time(DAY + 60)
    await table.restart(after=DAY + 3600)
    await table.env.advance_time(DAY)
    said = await play(table, table.ada)
    assert "Streak: 3 days" in said
    assert "Yesterday's" not in said
    await table.env.advance_time(600)
    assert "Server streak: 3 days" in text(table.board)
    await table.env.advance_time(3 * DAY)
    assert "Streak: 1 day" in await play(table, table.ada)


async def test_perfect_play_shares_thirteen_green_squares(table):
    ending = (await table.slash(table.ada, "daily")).response
    await play_perfectly(table, table.ada, ending)
    await table.press(table.ada, "Share", ending)
    assert f"{'🟩' * 13}\nRounds: 13 good, 0 fair, 0 poor" in text(table.board)


async def test_a_daily_that_beats_all_ones_earlier_is_a_personal_best(table):
    assert "Personal best" not in await play(table, table.ada)
    await table.env.advance_time(DAY)
    board = (await table.slash(table.ada, "daily")).response
    await play_perfectly(table, table.ada, board)
    assert "Personal best" in text(board)


async def test_share_has_the_streak_of_its_own_day(table):
    await play(table, table.ada)
    first = table.latest(table.ada)
    for _ in range(2):
        await table.env.advance_time(DAY)
        await play(table, table.ada)
    await table.press(table.ada, "Share", first)
    assert "Streak: 1 day" in text(table.board)


async def test_the_list_of_games_leads_to_yesterdays_card(table):
    await begin(table, table.ada, rounds=12)
    await table.env.advance_time(DAY)
    said = private(await table.slash(table.ada, "games"))
    assert " points**. Play on with **Show again**." in said
    assert f"alone, until <t:{int(datetime(2026, 1, 3, tzinfo=UTC).timestamp())}:f>." in said
    assert "1 Jan** · round 13" in await card_shown_again(table, table.ada)


async def card_shown_again(table, member):
    (board,) = (await show_again(table, member)).followups
    assert board.ephemeral
    return text(board)


async def test_a_daily_is_shown_again_as_often_as_asked_and_wherever(table):
    await begin(table, table.ada, rounds=1)
    table.env.backend.delete_channel(table.channel.id)
    there, table.channel = table.elsewhere(table.ada.user)
    for _ in range(2):
        assert "round 2" in await card_shown_again(table, there)


async def test_a_card_that_lapses_during_an_outage_costs_no_streak(table):
    await play(table, table.ada)
    await table.env.advance_time(DAY)
    await begin(table, table.ada, rounds=11)
    await table.env.advance_time(DAY + 60)
    await table.restart(after=DAY)
    assert "Streak: 2 days" in await play(table, table.ada)


async def test_days_with_a_full_disk_are_an_outage_even_if_the_host_restarts_at_once(table):
    await play(table, table.ada)
    bot, full = table.env.bot, sqlite3.OperationalError("database or disk is full")
    bot._timers.stop()  # Or they would log the full disk every ten seconds.
    with patch.object(bot.database, "write", side_effect=full):
        await table.env.advance_time(4 * DAY)
    await table.env.restart_bot(await table._bot())
    assert "Streak: 2 days" in await play(table, table.ada)


async def test_todays_end_names_the_streak_that_yesterdays_would_save(table):
    for days in (1, 1, 2):
        await play(table, table.ada)
        await table.env.advance_time(days * DAY)
    assert "can still save your streak of 3 days" in await play(table, table.ada)


async def test_share_says_where_it_works_if_it_may_not_post_here(table):
    await play(table, table.ada)
    await table.overwrite(table.ada, send_messages=False)
    refusal = private(await table.press(table.ada, "Share", table.latest(table.ada)))
    assert refusal.endswith("In a channel where you may, `/yahtzee daily` has **Share** too.")


async def test_share_gives_a_screen_reader_a_copy_without_squares(table):
    await table.slash(table.ada, "preferences", screen_reader=True)
    await play(table, table.ada)
    await table.press(table.ada, "Share", table.latest(table.ada))
    public, copy = table.board, table.latest(table.ada)
    assert len(re.findall("[🟩🟨🟥]", text(public))) == 13
    assert copy.flags.ephemeral
    assert re.search(r"\*\*\.\nRounds: \d+ good", text(copy))
