"""Statistics, leaderboards and forgetting."""

import re
import sqlite3
from contextlib import closing
from itertools import repeat

from tools.driver import labels, text
from yahtzee.rulesets import OFFICIAL

from ..helpers import HUNDRED_AND_SIX, SIXTY_TWO, ask, private, stored_bytes
from ..reckoning import reckon


async def bo_beats_ada(table):
    table.dice.queue(*[SIXTY_TWO, HUNDRED_AND_SIX] * 13)
    await table.pair()
    await table.play_out(table.ada, table.bo)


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
    assert f"Yahtzees 2 Bonus made 0% Given away per game {given_away:.1f}" in said
    assert "People: 1 won, 0 lost, 0 drawn" in said
    assert "Duels 0 won, 1 lost, 0 drawn" in said
    assert "Against Ada Games: 1 won, 0 lost, 0 drawn Duels: 0 won, 1 lost, 0 drawn" in said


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
    assert "Nobody is on this board yet. To get on it" in await ask(table, stranger, "leaderboard")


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


async def test_forget_leaves_no_trace_and_others_whole(table):
    table.ada = ada = table.member("Zebediah")
    await bo_beats_ada(table)
    finished = table.board
    await table.solo(ada, SIXTY_TWO)
    await table.slash(ada, "daily")
    await table.slash(table.member("Cy"), "start", friend=ada)
    duel = (await table.slash(ada, "duel", opponent=table.bo)).response
    await table.press(table.bo, "Accept", duel)
    await table.pair(rules="official")
    record = await ask(table, table.bo, "stats")

    assert "already posted stay" in private(await table.slash(ada, "forget"))
    assert "Done" in private(await table.confirm(ada, "Forget me"))
    stored = stored_bytes(table)
    for trace in (b"Zebediah", str(ada.id).encode(), ada.id.to_bytes(8)):
        assert trace not in stored
    assert table.query("SELECT needs_rewrite FROM installation") == [(1,)]
    assert table.query("SELECT count(*), min(seat) FROM moves") == [(13, 1)]

    assert await ask(table, table.bo, "stats") == record
    assert "Your score" in private(await table.press(table.bo, "Review", finished))
    (duel,) = (message for message in table.public if labels(message, "Play my hands"))
    (redrawn,) = (text(message) for message in table.public if "Bo's turn" in text(message))
    assert "Zebediah" not in redrawn + text(duel)
    await table.press(table.bo, "Play my hands", duel)
    await table.confirm(table.bo, "Done")
    assert "Former player: **" in text(next(m for m in table.public if m.id == duel.id))


async def test_two_forgotten_opponents_leave_both_duels_playable(table):
    for rival in (table.bo, table.member("Cy")):
        await table.slash(table.ada, "duel", opponent=rival)
        await table.press(rival, "Accept")
        await table.slash(rival, "forget")
        assert "Done" in private(await table.confirm(rival, "Forget me"))
    for duel in table.public:
        assert "against Former player" in private(
            await table.press(table.ada, "Play my hands", duel)
        )


async def test_a_manager_clears_one_member_in_one_server(table):
    await bo_beats_ada(table)
    assert "Manage Server" in private(await table.slash(table.ada, "forget", member=table.bo))
    manager = table.manager()
    await table.slash(table.bo, "daily")
    await table.play_out(table.bo, private=True)
    await table.slash(manager, "forget", member=table.bo)
    await table.confirm(manager, "Clear")
    await table.slash(table.bo, "daily")
    assert "Nobody" in await ask(table, table.bo, "leaderboard", board="daily")
    assert "Nothing finished here yet" in await ask(table, table.bo, "stats")
    assert "People: 0 won, 1 lost" in await ask(table, table.ada, "stats")


async def test_only_the_best_card_of_a_game_is_a_record(table):
    await bo_beats_ada(table)
    assert "New server record" not in text(table.board)
    table.dice.queue(*["66665", "66666"] * 13)  # Both make more than the 106 before.
    await table.pair()
    await table.play_out(table.ada, table.bo)
    assert ["👑" in field.value for field in table.board.embeds[0].fields] == [True, False]


async def test_wins_are_among_people_wherever_the_computer_comes(table):
    await table.pair(computer="perfect")
    await table.play_out(table.ada, table.bo, rounds=1)
    await table.leave(table.bo)
    await table.play_out(table.ada, rounds=12)
    assert "Perfect Bot wins" in text(table.board)
    assert "People: 1 won, 0 lost, 0 drawn Perfect Bot: 0 won, 1 lost" in await ask(
        table, table.ada, "stats"
    )


async def test_when_all_people_leave_nobody_wins_or_draws(table):
    await table.pair(computer="easy")
    await table.play_out(table.ada, table.bo, rounds=1)
    for member in (table.bo, table.ada):
        await table.leave(member)
    assert table.board.embeds[0].title == "Game over"
    assert "No game or duel together" in await ask(table, table.ada, "stats", member=table.bo)


async def test_stats_in_a_direct_message_count_its_dailies(table):
    user = table.env.create_user("Di")
    card = reckon(await table.fill(user, (await table.slash(user, "daily")).response))
    assert "In this server" not in text(table.latest(user))
    assert f"Dailies 1 finished, best {card.total}" in await ask(table, user, "stats")


async def test_forget_reaches_every_match_however_many(table):
    for _ in range(25):
        await table.slash(table.ada, "duel", opponent=table.bo, level="full", games=1)
        await table.press(table.bo, "Accept")
    await table.slash(table.ada, "forget")
    assert "Done" in private(await table.confirm(table.ada, "Forget me"))
    assert "Nothing finished here yet" in await ask(table, table.ada, "stats")
    stored = stored_bytes(table)
    assert str(table.ada.id).encode() not in stored


async def test_clear_leaves_the_members_other_servers_alone(table):
    home, (there, channel) = table.channel, table.elsewhere(table.bo.user)
    await table.solo(table.bo, SIXTY_TWO)
    table.channel = channel
    await table.solo(there, HUNDRED_AND_SIX)
    daily = reckon(await table.fill(there, (await table.slash(there, "daily")).response))
    table.channel, manager = home, table.manager()
    await table.slash(manager, "forget", member=table.bo)
    await table.confirm(manager, "Clear")
    assert "Nothing finished here yet" in await ask(table, table.bo, "stats")
    said = await ask(table, there, "stats", channel=channel)
    assert "Best 106" in said
    assert f"Dailies 1 finished, best {daily.total}" in said


async def test_clear_is_refused_to_someone_who_is_no_longer_a_manager(table):
    await table.solo(table.bo, SIXTY_TWO)
    manager = table.manager()
    await table.slash(manager, "forget", member=table.bo)
    table.env.backend.edit_member(table.guild.id, manager.id, {"role_ids": []})
    assert "Manage Server" in private(await table.confirm(manager, "Clear"))
    assert "Best 62" in await ask(table, table.bo, "stats")


async def test_the_skill_board_has_the_fewest_given_away_first(table):
    """Bo's five sixes go in the wrong boxes, at a far greater cost than Ada's poor dice."""
    given_away = {}
    for member, faces in ((table.bo, "66666"), (table.ada, SIXTY_TWO)):
        for _ in range(5):
            await table.solo(member, faces)
        given_away[member.name] = re.search(r"gave away ([\d.]+)", text(table.board))[1]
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
