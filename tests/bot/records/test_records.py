"""Statistics and leaderboards."""

import re
import sqlite3
from contextlib import closing
from itertools import repeat

import pytest

from tools.driver import labels, text
from yahtzee.rulesets import OFFICIAL

from ..helpers import (
    HUNDRED_AND_SIX,
    SIXTY_TWO,
    ask,
    bo_beats_ada,
    headline,
    private,
)
from ..reckoning import reckon


async def test_stats(table):
    assert "Nothing finished here yet" in await ask(table, table.bo, "stats")
    await bo_beats_ada(table)
    # Five sixes in every box, in order: 30 in Sixes, both kinds and Chance, 50, and one 100.
    await table.solo(table.bo, "66666")
    await table.slash(table.bo, "start")
    await table.score(table.bo)
    await table.leave(table.bo)
    table.dice.queue("11111", "12456")
    await table.slash(table.ada, "duel", opponent=table.bo, level="full", games=1)
    await table.press(table.bo, "Accept")
    said = await ask(table, table.ada, "stats", member=table.bo)
    assert "Games finished 2 Left unfinished 1 Average 188.0 Best 270" in said
    full = [reckon(zip(repeat(roll), OFFICIAL.by_key)) for roll in (HUNDRED_AND_SIX, "66666")]
    # The card that was left after one box gave away less, so it does not count.
    given_away = sum(card.given_away for card in full) / 2
    assert f"Five alike for 50+ 2 Bonus made 0% Given away per game {given_away:.1f}" in said
    assert "People: 1 won, 0 lost, 0 tied" in said
    assert "Duels 0 won, 1 lost, 0 tied" in said
    assert "Against Ada Games: 1 won, 0 lost, 0 tied Duels: 0 won, 1 lost, 0 tied" in said


async def test_boards_mix_neither_rules_nor_servers_nor_periods(table):
    await table.solo(table.ada, HUNDRED_AND_SIX)
    await table.env.advance_time(8 * 86400)
    await table.solo(table.ada, SIXTY_TWO)
    await table.solo(table.bo, HUNDRED_AND_SIX, rules="quick")
    assert "__Ada__ · **106** 🥇 Official" in await ask(table, table.ada, "leaderboard")
    assert "__Ada__ · **62**" in await ask(table, table.ada, "leaderboard", period="week")
    assert "Ada" not in await ask(table, table.ada, "leaderboard", rules="quick")
    guild = table.env.create_guild("Other")
    stranger, table.channel = (
        guild.add_member(table.env.create_user("Di")),
        guild.create_text_channel("c"),
    )
    assert "Nobody is on this board yet." in await ask(table, stranger, "leaderboard", board="best")


async def test_the_skill_board_takes_five_games(table):
    given_away = []
    for needed in range(5, 0, -1):
        assert f"finish {needed} more game" in await ask(
            table, table.ada, "leaderboard", board="skill"
        )
        board = (await table.slash(table.ada, "start")).response
        given_away.append(reckon(await table.fill(table.ada, board)).given_away)
    said = await ask(table, table.ada, "leaderboard", board="skill")
    assert f"__Ada__ · **{sum(given_away) / 5:.1f}**" in said


async def test_a_board_shows_ten_and_the_asker_and_equals_share_a_rank(table):
    await table.solo(table.ada, SIXTY_TWO)
    with closing(sqlite3.connect(table.path)) as sql, sql:
        sql.executemany(
            """INSERT INTO results (user_id, place_id, match_id, kind, rules, finished_at, ranked,
            score) VALUES (?, ?, 1, 'game', 'official', 0, 1, ?)""",
            [(user, table.guild.id, 300 - user // 2) for user in range(2, 14)],
        )
    said = await ask(table, table.ada, "leaderboard")
    assert re.findall(r"` ?(\d+)`", said) == [*"1133557799", "13"]
    assert "__Ada__ · **62** (of 13)" in said


async def test_beating_the_best_score_is_a_server_record(table):
    for faces, record in ((SIXTY_TWO, False), (HUNDRED_AND_SIX, True), (HUNDRED_AND_SIX, False)):
        await table.solo(table.ada, faces)
        assert ("New server record" in text(table.board)) is record


async def test_only_the_best_card_of_a_game_is_a_record(table):
    await bo_beats_ada(table)
    assert "New server record" not in text(table.board)
    table.dice.queue(*["66665", "66666"] * 13)  # Both make more than the 106 before.
    await table.pair()
    await table.play_out(table.ada, table.bo)
    assert "👑 **New server record** for Bo!\n⭐ **Personal best** for Ada!" in text(table.board)


async def test_wins_are_among_people_wherever_the_computer_comes(table):
    await table.pair(computer="perfect")
    await table.play_out(table.ada, table.bo, rounds=1)
    await table.leave(table.bo)
    await table.play_out(table.ada, rounds=12)
    assert "Perfect Bot wins" in text(table.board)
    assert "People: 1 won, 0 lost, 0 tied Perfect Bot: 0 won, 1 lost" in await ask(
        table, table.ada, "stats"
    )


async def test_when_all_people_leave_nobody_wins_or_draws(table):
    await table.pair(computer="easy")
    await table.play_out(table.ada, table.bo, rounds=1)
    for member in (table.bo, table.ada):
        await table.leave(member)
    assert headline(table.board) == "Game over"
    assert "Nothing won, lost or tied" in await ask(table, table.ada, "stats", member=table.bo)


async def test_stats_in_a_direct_message_count_its_dailies(table):
    user = table.env.create_user("Di")
    card = reckon(await table.fill(user, (await table.slash(user, "daily")).response))
    assert table.latest(user).embeds[0].fields == []
    assert f"1 finished, average {card.total}.0, best {card.total}" in await ask(
        table, user, "stats"
    )


async def reviewed(table, member):
    """What the last game gave away."""
    return re.search(r"given away +− ([\d.]+)", private(await table.press(member, "Review")))[1]


async def test_the_skill_board_has_the_fewest_given_away_first(table):
    """Bo's five sixes go in the wrong boxes, at a far greater cost than Ada's poor dice."""
    given_away = {}
    for member, faces in ((table.bo, "66666"), (table.ada, SIXTY_TWO)):
        for _ in range(5):
            await table.solo(member, faces)
        given_away[member.name] = await reviewed(table, member)
    said = await ask(table, table.member("Cy"), "leaderboard", board="skill")
    assert float(given_away["Ada"]) < float(given_away["Bo"])
    assert re.findall(r"(\w+) · \*\*([\d.]+)", said) == sorted(given_away.items())


async def test_a_helped_card_sets_no_record(table):
    await table.solo(table.ada, SIXTY_TWO)
    table.dice.queue(*[HUNDRED_AND_SIX] * 13)
    await table.slash(table.bo, "start")
    await table.press(table.bo, "Hint")
    await table.confirm(table.bo, "Show hint")
    await table.play_out(table.bo)
    assert "Bo (helped) scored 106" in text(table.board)
    assert "record" not in text(table.board)


async def test_neither_a_late_hint_nor_leaving_hides_a_bad_game_and_neither_helps(table):
    ada = table.ada

    async def average():
        board = await ask(table, ada, "leaderboard", board="skill")
        listed = re.search(r"Ada__ · \*\*([\d.]+)", board)[1]
        assert f"Given away per game {listed}" in await ask(table, ada, "stats")
        return float(listed)

    for _ in range(4):
        await table.solo(ada, SIXTY_TWO)
    usual = float(await reviewed(table, ada))
    table.dice.queue("11666")
    await table.slash(ada, "start")
    await table.score(ada, "full_house")
    await table.leave(ada)
    assert "1 more game" in await ask(table, ada, "leaderboard", board="skill")
    await table.solo(ada, SIXTY_TWO)
    assert await average() == usual

    table.dice.queue(*["66666"] * 13)
    await table.slash(ada, "start")
    await table.play_out(ada, rounds=12)
    await table.press(ada, "Hint")
    await table.confirm(ada, "Show hint")
    await table.score(ada)
    # The last box left nothing to decide, so all was given away before the hint.
    bad = float(await reviewed(table, ada))
    assert await average() == pytest.approx((5 * usual + bad) / 6, abs=0.11)
    assert "Best 62 Best with hints 270" in await ask(table, ada, "stats")

    table.dice.queue(*["66666"] * 13)
    await table.slash(ada, "start")
    await table.play_out(ada, rounds=12)
    await table.leave(ada)
    assert await average() == pytest.approx((5 * usual + 2 * bad) / 7, abs=0.11)


async def test_stats_chart_the_last_games_and_count_a_tie_once(table):
    table.dice.queue(*[SIXTY_TWO] * 26)
    await table.pair()
    await table.play_out(table.ada, table.bo)
    for roll in (SIXTY_TWO, "66666", "66666"):
        await table.solo(table.ada, roll)
    await table.slash(table.ada, "start", computer="perfect")
    await table.play_out(table.ada, rounds=1)
    await table.leave(table.ada)
    stats = (await table.slash(table.ada, "stats")).response
    assert "People: 0 won, 0 lost, 1 tied\nPerfect Bot: 0 won, 1 lost" in text(stats)
    older, newer = map(
        int, re.findall(r"(\d+) (?:a game )?in the", stats.attachments[0].description)
    )
    assert older == 189
    assert newer > 400


async def test_the_chart_keeps_to_the_rules_that_were_played_last(table):
    for rules in ("quick", "official", "quick", "official", "quick"):
        await table.solo(table.ada, SIXTY_TWO, rules=rules)
    stats = (await table.slash(table.ada, "stats")).response
    assert re.search(r"last 3 games\s+Quick", text(stats))


async def test_dailies_and_tournament_cards_are_in_the_chart_and_off_the_boards(table):
    await table.slash(table.ada, "tournament")
    cards = [await table.fill(table.ada, (await table.press(table.ada, "Play")).response)]
    for pick in range(3):
        await table.env.advance_time(86400 if pick else 1801)
        board = (await table.slash(table.ada, "daily")).response
        cards.append(await table.fill(table.ada, board, pick=pick))
    first, second, third, fourth = (reckon(card).given_away for card in cards)
    older, newer = (first + second) / 2, (third + fourth) / 2
    said = await ask(table, table.ada, "stats")
    assert f"last 4 games: {older:.0f} a game in the older half, and {newer:.0f} in" in said
    assert "Given away per game" not in said
    assert "Dailies are under **Season**" in await ask(
        table, table.ada, "leaderboard", board="best"
    )
    there, channel = table.elsewhere(table.ada.user)
    assert "Given away" not in await ask(table, there, "stats", channel=channel)


async def test_a_board_leads_to_the_other_rule_sets_that_are_played_here(table):
    await table.solo(table.ada, SIXTY_TWO, rules="quick")
    board = (await table.slash(table.ada, "leaderboard", board="best")).response
    assert labels(board, ".* rules") == ["Quick rules"]
    assert "Ada__ · **62**" in private(await table.press(table.ada, "Quick rules"))


async def test_a_result_has_the_running_score_of_these_people_here(table):
    async def game(*seats):
        table.dice.queue(*[faces for _, faces in seats] * 13)
        await table.slash(seats[0][0], "start")
        for member, _ in seats[1:]:
            await table.press(member, "Join")
        await table.play_out(*(member for member, _ in seats))
        return re.findall(
            "Wins so far, in games with all of these players:\n(.*)", text(table.board)
        )

    ada, bo, cy, low, high = table.ada, table.bo, table.member("Cy"), SIXTY_TWO, HUNDRED_AND_SIX
    assert await game((ada, high)) == []
    assert await game((ada, low), (bo, high)) == ["Ada 0 · Bo 1"]
    assert await game((ada, high), (cy, low)) == ["Ada 1 · Cy 0"]
    assert await game((ada, low), (bo, low)) == ["Ada 1 · Bo 2"]
    assert await game((ada, high), (bo, low), (cy, "66666")) == ["Ada 0 · Bo 0 · Cy 1"]
    assert await game((bo, high), (ada, low)) == ["Bo 3 · Ada 1"]  # Cy won the last one.
    table.dice.queue(*[low, "66666", high] * 13)
    await table.pair(computer="easy")
    await table.play_out(ada, bo)
    assert "Easy Bot wins" in text(table.board)
    assert "Wins so far" not in text(table.board)
    assert await game((ada, high), (bo, low)) == ["Ada 2 · Bo 3"]
    ada, table.channel = table.elsewhere(ada.user)
    assert await game((ada, high), (ada.guild.add_member(bo.user), low)) == ["Ada 1 · Bo 0"]


async def test_a_plain_leaderboard_opens_the_first_board_with_anyone_on_it(table):
    assert "Tournaments and duels count in" in private(await table.slash(table.ada, "leaderboard"))
    card = reckon(await table.fill(table.bo, (await table.slash(table.bo, "daily")).response))
    said = await ask(table, table.ada, "leaderboard")
    assert said.startswith(f"Season of January 2026 ` 1` Bo · **{card.total}**")
    await table.solo(table.bo, SIXTY_TWO, rules="quick")
    assert "Bo · **62**" in await ask(table, table.ada, "leaderboard")
    await table.solo(table.bo, HUNDRED_AND_SIX)
    assert "Bo · **106**" in await ask(table, table.ada, "leaderboard")


async def test_a_plain_leaderboard_opens_the_first_board_that_the_asker_is_on(table):
    await table.solo(table.bo, HUNDRED_AND_SIX)
    await table.fill(table.ada, (await table.slash(table.ada, "daily")).response)
    assert (await ask(table, table.ada, "leaderboard")).startswith("Daily of 1 Jan")
    await table.env.advance_time(86400)
    assert (await ask(table, table.ada, "leaderboard")).startswith("Season of January")
    await table.solo(table.ada, SIXTY_TWO, rules="quick")
    assert "__Ada__ · **62** 🥇 Quick rules" in await ask(table, table.ada, "leaderboard")
    assert "Bo · **106**" in await ask(table, table.member("Cy"), "leaderboard")


async def test_a_plain_leaderboard_prefers_the_servers_own_rules(table):
    await table.solo(table.bo, SIXTY_TWO, rules="quick")
    await table.solo(table.bo, HUNDRED_AND_SIX)
    for rules, best in (("quick", 62), ("official", 106)):
        await table.slash(table.manager(), "setup", rules=rules)
        assert f"Bo · **{best}**" in await ask(table, table.ada, "leaderboard")
