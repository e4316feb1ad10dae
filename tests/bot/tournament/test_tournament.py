import re

import pytest

from tools.driver import labels, text

from ..helpers import ask, dice, private, stored_bytes
from ..reckoning import play_perfectly, reckon


def edits(table):
    return sum(r.method == "PATCH" and "/channels/" in r.path for r in table.env.http_requests)


async def enter(table, member, rounds=13, pick=0):
    """Gives the member's private board, after that many rounds."""
    result = await table.press(member, "Play")
    board = (result.response, *result.followups)[-1]
    await table.fill(member, board, rounds, pick)
    return board


def score_of(message):
    return int(re.search(r"Total +(\d+)", text(message))[1])


async def test_a_tournament_from_start_to_result(table):
    players = [table.ada, table.bo, *map(table.member, ("Cy", "Di", "Ed"))]
    await table.slash(table.ada, "tournament", minutes=10)
    first = [dice(await enter(table, member, rounds=0)) for member in players]
    assert first == [first[0]] * 5
    cards = [await enter(table, m, 13 if n else 5, pick=n) for n, m in enumerate(players)]
    assert "Hint" not in labels(cards[0])
    await table.env.advance_time(7)
    assert re.search(r"Finished: 4\n(?s:.*)Playing: 1\nAda · round 6 of 13", text(table.board))
    assert not re.search("die_|Perfect", text(table.board))
    await table.restart()
    await table.env.advance_time(592)
    assert "Play" in labels(table.board)
    await table.env.advance_time(2)

    scores = {member: score_of(card) for member, card in zip(players, cards, strict=True)}
    listed = re.findall(r"(\w+) · \*\*(\d+)", text(table.board))
    assert listed == [(m.name, str(scores[m])) for m in sorted(players, key=lambda m: -scores[m])]
    third = sorted(scores.values())[-3]
    assert [set(table.pinged(m)) for m in table.public] == [
        {m.id for m in players if scores[m] >= third}
    ]

    said = private(await table.press(table.ada, "Roll", cards[0]))
    place = 1 + sum(score > scores[table.ada] for score in scores.values())
    assert "as it stands" in said
    assert f"Your place: **{place}** of 5" in said
    assert "On course for" in private(await table.press(table.ada, "Review", cards[0]))
    assert "Review" in labels((await table.press(table.bo, "My result")).response)
    for member, score in scores.items():
        said = await ask(table, member, "stats")
        assert f"Tournaments 1 played, {int(score == max(scores.values()))} won" in said
        assert "Games finished" not in said


async def test_equal_top_scores_both_win(table):
    await table.slash(table.ada, "tournament")
    for member in (table.ada, table.bo):
        await enter(table, member)
    await table.env.advance_time(1801)
    for member in (table.ada, table.bo):
        assert "1 played, 1 won" in await ask(table, member, "stats")


async def test_a_lone_entrant_does_not_win(table):
    await table.slash(table.ada, "tournament")
    await enter(table, table.ada)
    await enter(table, table.bo, rounds=0)
    await table.env.advance_time(1801)
    assert "Tournaments 1 played, 0 won" in await ask(table, table.ada, "stats")


async def test_the_perfect_bot_plays_the_players_dice(table):
    await table.slash(table.ada, "tournament")
    total = await play_perfectly(table, table.ada, await enter(table, table.ada, rounds=0))
    await table.env.advance_time(1801)
    assert f"Perfect Bot scored **{total}** on the same dice" in text(table.board)


async def test_the_best_played_card_gave_away_least(table):
    await table.slash(table.ada, "tournament")
    given_away = {}
    for pick, member in enumerate((table.ada, table.bo, table.member("Cy"))):
        board = await enter(table, member, rounds=0)
        given_away[member.name] = reckon(await table.fill(member, board, pick=pick)).given_away
    await table.env.advance_time(1801)
    best = min(given_away, key=given_away.get)
    assert f"Best played: {best}, who gave away {given_away[best]:.1f}." in text(table.board)


@pytest.mark.parametrize(("options", "rules"), [({}, "Yatzy"), ({"rules": "quick"}, "Quick")])
async def test_it_has_the_servers_rules_unless_others_are_named(table, options, rules):
    await table.slash(table.manager(), "setup", rules="yatzy")
    await table.slash(table.ada, "tournament", **options)
    board = await enter(table, table.ada, rounds=0)
    assert labels(board, "Score in") == [f"Score in… ({rules} rules)"]


async def test_no_move_counts_after_the_closing_time_even_if_the_timer_is_late(table):
    await table.slash(table.ada, "tournament")
    board = await enter(table, table.ada, rounds=6)
    table.env.bot._timers.stop()
    await table.env.advance_time(1801)
    assert "Nothing is unfinished" in await ask(table, table.ada, "games")
    await table.score(table.ada, "chance", board)
    assert "as it stands" in text(board)
    assert bool(re.search("Chance +·", text(board)))


async def test_the_best_played_card_takes_two_full_ones_in_this_tournament(table):
    for bos_rounds, said in ((13, ["Ada"]), (5, [])):
        await table.slash(table.ada, "tournament")
        await enter(table, table.ada, 13)
        await enter(table, table.bo, bos_rounds)
        await table.env.advance_time(1801)
        assert re.findall(r"Best played: (\w+)", text(table.board)) == said


async def test_each_tournament_has_its_own_dice_and_a_channel_has_one(table):
    rolls = []
    for rules in ("quick", "yatzy"):
        await table.slash(table.ada, "tournament", rules=rules)
        again = await table.slash(table.bo, "tournament", minutes=5)
        assert "one at a time" in again.followups[0].content
        assert [labels(m) for m in table.public].count(["Play", "Standings"]) == 1
        board = await enter(table, table.ada, rounds=0)
        assert f"{rules.title()} rules" in labels(board, "Score in")[0]
        rolls.append([dice(board) for _ in range(4) if await table.score(table.ada, message=board)])
        await table.env.advance_time(29 * 60)
        assert "Play" in labels(table.board)
        await table.env.advance_time(61)
    assert rolls[0] != rolls[1]
    assert "belong to a server" in private(
        await table.slash(table.env.create_user("Di"), "tournament")
    )


@pytest.mark.parametrize(("age", "seconds", "most"), [(0, 1, 2), (3600, 5, 3)])
async def test_edits_are_rare_and_rarer_once_the_message_is_old(table, age, seconds, most):
    await table.slash(table.ada, "tournament", minutes=120)
    await table.env.advance_time(age)
    board = await enter(table, table.ada, rounds=0)
    before = edits(table)
    for _ in range(12):
        await table.score(table.ada, message=board)
        await table.env.advance_time(seconds)
    assert 0 < edits(table) - before <= most
    await table.env.advance_time(6 * seconds + 2)
    assert "round 13 of 13" in text(table.board)


async def test_neither_leaving_nor_forgetting_buys_a_second_try(table):
    await table.slash(table.ada, "tournament", minutes=3 * 24 * 60)
    await table.press(table.ada, "Leave", await enter(table, table.ada, rounds=2))
    await table.confirm(table.ada, "Leave")
    assert "as it stands" in text(await enter(table, table.ada, rounds=0))
    await table.slash(table.ada, "forget")
    await table.confirm(table.ada, "Forget me")
    await table.env.advance_time(2 * 86400)
    await table.slash(table.bo, "daily")
    assert "had your try" in text(await enter(table, table.ada, rounds=0))
    assert "Ada" not in text(table.board)


async def test_forget_reaches_a_podium(table):
    await table.slash(table.bo, "tournament")
    await enter(table, table.ada)
    await table.env.advance_time(1801)
    await table.slash(table.ada, "forget")
    await table.confirm(table.ada, "Forget me")
    assert not re.search(b"Ada|" + str(table.ada.id).encode(), stored_bytes(table))
    assert table.query("SELECT user_id < 0 FROM entries") == [(1,)]


async def test_who_may_cancel(table):
    await table.slash(table.ada, "tournament")
    board = await enter(table, table.ada, rounds=3)
    assert labels((await table.press(table.bo, "Standings")).response) == []
    await table.press(table.ada, "Standings")
    await table.confirm(table.ada, "Cancel")
    await enter(table, table.bo, rounds=1)
    await table.slash(table.bo, "forget")
    await table.confirm(table.bo, "Forget me")
    assert "nobody else has played" in private(await table.confirm(table.ada, "Yes"))
    manager = table.manager()
    await table.press(manager, "Standings")
    await table.confirm(manager, "Cancel")
    await table.confirm(manager, "Yes")
    await table.env.advance_time(3600)
    (shown,) = table.public
    assert "cancelled" in text(shown)
    assert table.pinged(shown) == []
    assert "cancelled" in private(await table.press(table.ada, "Roll", board))
    assert table.query("SELECT * FROM results") == []


async def test_where_the_bot_may_not_post_a_click_brings_the_standings_and_the_result(table):
    table.close_channel()
    await table.slash(table.ada, "tournament")
    await enter(table, table.ada)
    await table.env.advance_time(10)
    assert "Ada" not in text(table.board)
    await table.press(table.bo, "Standings")
    assert "Finished: 1" in text(table.board)
    await table.env.advance_time(1800)
    await table.press(table.bo, "Play")
    assert [(m.embeds[0].title, table.pinged(m)) for m in table.public] == [
        ("Tournament result", [table.ada.id])
    ]
    assert not [request for request in table.env.http_requests if "/channels/" in request.path]


@pytest.mark.parametrize("ending", ["closes", "is cancelled"])
async def test_its_end_takes_unfinished_cards_off_their_lists_and_rewrites_none(table, ending):
    await table.slash(table.ada, "tournament")
    cards = [
        await enter(table, member, rounds) for member, rounds in ((table.ada, 2), (table.bo, 0))
    ]
    total, stored = score_of(cards[0]), "SELECT * FROM matches WHERE kind = 'tournament_card'"
    before = table.query(stored)
    if ending == "closes":
        await table.env.advance_time(1801)
    else:
        await table.press(manager := table.manager(), "Standings")
        await table.confirm(manager, "Cancel")
        await table.confirm(manager, "Yes")
    await table.score(table.ada, "chance", cards[0])
    assert table.query(stored) == before
    for member, listed in ((table.ada, [f"1. Cut short at {total} · Tournament"]), (table.bo, [])):
        assert "Nothing is unfinished" in await ask(table, member, "games")
        history = (await table.confirm(member, "Finished")).response
        assert [field.name for field in history.embeds[0].fields] == listed


async def test_a_close_that_comes_late_gives_the_unfinished_ten_minutes_once(table):
    await table.slash(table.ada, "tournament")
    await enter(table, table.ada)
    board = await enter(table, table.bo, rounds=2)
    await table.restart(after=1800 + 61)
    assert table.pinged(table.board) == [table.bo.id]
    assert "only for those who were still playing" in private(
        await table.press(table.member("Cy"), "Play")
    )
    await table.env.advance_time(590)
    await table.score(table.bo, message=board)
    assert "round 4" in text(board)
    await table.restart(after=3600)
    assert table.board.embeds[0].title == "Tournament result"


async def test_a_close_that_is_late_while_the_bot_is_online_gives_no_extra_time(table):
    await table.slash(table.ada, "tournament", minutes=5)
    await enter(table, table.bo, rounds=2)
    table.env.bot._timers.stop()
    for _ in range(7):
        await table.env.advance_time(60)
        with table.env._bot_scope():
            await table.env.bot.note_connected()
    await table.restart()
    assert table.board.embeds[0].title == "Tournament result"


async def test_dailies_that_lapse_hold_up_no_close(table):
    for number in range(30):
        await table.slash(table.member(f"Player {number}"), "daily")
    await table.env.advance_time(2 * 86400 - 299)
    await table.slash(table.ada, "tournament", minutes=5)
    await enter(table, table.ada, rounds=1)
    await table.env.advance_time(301)
    assert table.board.embeds[0].title == "Tournament result"
    assert table.query("SELECT * FROM members WHERE slot = 'daily'") == []


async def test_a_close_within_a_minute_is_on_time(table):
    await table.slash(table.ada, "tournament")
    await enter(table, table.bo, rounds=2)
    await table.restart(after=1800 + 50)
    assert table.board.embeds[0].title == "Tournament result"


async def test_a_member_who_is_cleared_loses_their_entry_in_that_server(table):
    home, (there, other) = table.channel, table.elsewhere(table.ada.user)
    for channel, member in ((other, there), (home, table.ada)):
        table.channel = channel
        await table.slash(member, "tournament")
        await enter(table, member)
    await enter(table, table.bo, rounds=1)
    await table.slash(manager := table.manager(), "forget", member=table.ada)
    await table.confirm(manager, "Clear")
    assert "had your try" in text(await enter(table, table.ada, rounds=0))
    await table.env.advance_time(1801)
    assert table.pinged(table.board) == [table.bo.id]
    table.channel = other
    assert table.pinged(table.board) == [table.ada.id]
