"""One board, one turn at a time."""

import re

import discord
import pytest

from tools.driver import DIE, control, controls, labels, menu, text
from yahtzee.rulesets import QUICK

from ..conftest import Table
from ..helpers import SIXTY_TWO, custom_id, dice, headline, private


async def test_the_board_comes_with_the_first_roll(table):
    table.dice.queue("64234")
    await table.slash(table.ada, "start")
    assert labels(table.board) == [
        *("die_2", "die_3", "die_4", "die_4", "die_6", "Roll 5", "Keep 44", "Keep 234"),
        *("Roll on, or score below", "Score in… (Official rules)", "Hint", "More", "Join"),
    ]
    assert len(menu(table.board)) == 13
    assert menu(table.board)["three_of_a_kind"] == "3 of a Kind: 0 points"
    assert "Anyone can **Join**" in text(table.board)


async def test_holds_last_from_roll_to_roll_in_one_message(table):
    table.dice.queue("64234", "1655", "66")
    await table.slash(table.ada, "start")
    await table.press(table.ada, "die_6")
    assert [die["style"] for die in controls(table.board, DIE)] == [2, 2, 2, 2, 1]
    await table.press(table.ada, "Roll 4")
    assert sorted(dice(table.board)) == ["1", "5", "5", "6", "6_held"]
    await table.press(table.ada, "Keep 66")
    assert dice(table.board).count("6") >= 4
    assert control(table.board, "No rolls left")["disabled"]
    assert "last roll" in private(await table.press(table.ada, "die_"))
    assert len(table.public) == 1


@pytest.mark.parametrize(("rules", "rolls"), [("official", "2 rolls"), ("quick", "1 roll")])
async def test_a_whole_game_with_a_restart_in_the_middle(table, rules, rolls):
    table.dice.queue(*[SIXTY_TWO] * 13)
    await table.slash(table.ada, "start", rules=rules)
    assert f"{rolls} left" in text(table.board)
    assert f"Score in… ({rules.title()} rules)" in labels(table.board)
    await table.play_out(table.ada, rounds=6)
    await table.restart()
    await table.env.advance_time(30 * 86400)
    await table.play_out(table.ada, rounds=7)
    assert headline(table.board) == "Ada scored 62"
    assert re.search(r"(?s)Upper +16 .*Bonus +0 .*Total +62", text(table.board))


async def test_the_host_chooses_the_default_rules(tmp_path):
    async with Table.open(tmp_path / "quick.db", rules=QUICK) as table:
        await table.slash(table.ada, "start")
        assert "1 roll left" in text(table.board)


async def test_a_yahtzee_a_joker_and_the_bonus_are_told(table):
    table.dice.queue("66666", "66666", "55555", "44412")
    await table.slash(table.ada, "start")
    await table.press(table.ada, "Yahtzee 50")
    assert re.search(r"🎉( <:die_6:\d+>){5}\nAda scored \*\*50\*\* in Yahtzee", text(table.board))
    assert "Five alike: 100 extra." in text(table.board)
    assert control(table.board, "Score in")["options"][0]["description"] == "They must go in Sixes."
    assert list(menu(table.board)) == ["sixes"]
    await table.play_out(table.ada, rounds=2)
    assert "100 extra for Ada" in text(table.board)
    await table.score(table.ada, "fours")
    assert "made the **bonus of 35**" in text(table.board)
    assert re.search(rf"Total +{50 + 30 + 25 + 12 + 35 + 200}", text(table.board))


@pytest.mark.parametrize("name", ["die_", "Roll", "Keep", "House"])
async def test_a_doubled_click_is_one_move(table, name):
    table.dice.queue("44466")
    await table.slash(table.ada, "start")
    clicked = custom_id(table.board, name)
    before = text(table.board), labels(table.board)
    await table.replay(table.ada, clicked)
    once = text(table.board), labels(table.board)
    assert once != before
    await table.replay(table.ada, clicked)
    assert (text(table.board), labels(table.board)) == once


async def test_a_finished_game_is_recorded_once(table):
    await table.slash(table.ada, "start")
    await table.play_out(table.ada, rounds=12)
    last = custom_id(table.board, "Score in") + "chance"
    await table.replay(table.ada, last)
    again = await table.replay(table.ada, last)
    assert labels(table.board) == ["Play again", "Review"]
    assert again.followups == []
    assert table.query("SELECT count(*) FROM results") == [(1,)]


async def test_start_brings_the_board_down(table):
    await table.slash(table.ada, "start")
    first = table.board
    await table.slash(table.ada, "start")
    (board,) = table.public
    assert board.id > first.id
    await table.board.delete()
    await table.slash(table.ada, "start", rules="official")
    assert text(table.board) == text(first)


async def test_it_plays_with_no_permission_and_an_old_board_plays_no_turn_twice(table):
    table.close_channel()
    old = (await table.slash(table.ada, "start")).response
    new = (await table.slash(table.ada, "start")).response
    await table.score(table.ada, "chance", new)
    await table.score(table.ada, "aces", old)
    assert text(old) == text(new)
    assert "aces" in menu(old)
    assert not [request for request in table.env.http_requests if "/channels/" in request.path]


async def test_it_plays_in_a_thread(table):
    await table.env.bot.get_channel(table.channel.id).create_thread(
        name="dice", type=discord.ChannelType.public_thread
    )
    table.channel = table.channel.threads[0]
    await table.solo(table.ada, SIXTY_TWO)
    assert "Ada scored 62" in text(table.board)


async def test_it_plays_in_a_direct_message(table):
    user = table.env.create_user("Di")
    await table.slash(user, "start", computer="easy")
    assert "Join" not in labels(table.latest(user))
    await table.play_out(user, private=True)
    assert "🏆" in text(table.latest(user))
    assert "belong to a server" in private(await table.slash(user, "leaderboard"))


async def test_an_unexpected_error_leaves_the_game_as_it_was(table, expected_in_log, monkeypatch):
    await table.slash(table.ada, "start")
    before = text(table.board)
    with monkeypatch.context() as patch:
        patch.setattr("cogs.core.ui.cards.single", lambda *_: 1 / 0)
        assert "Sorry" in private(await table.press(table.ada, "Roll"))
    await table.slash(table.ada, "start")
    assert text(table.board) == before
    expected_in_log.append("ZeroDivisionError")


async def test_a_read_only_database_leaves_the_game_as_it_was(table, expected_in_log):
    await table.slash(table.ada, "start")
    await table.env.bot.database.write(lambda sql: sql.execute("PRAGMA query_only = ON").close())
    assert "can't save" in private(await table.press(table.ada, "Roll"))
    expected_in_log.append("readonly")
    assert table.query("SELECT count(*) FROM moves") == [(0,)]


async def test_a_refused_emoji_gives_way_to_digits(table, expected_in_log):
    table.dice.queue("64234")
    await table.slash(table.ada, "start")
    table.env.inject_error("POST", "/interactions/*/callback", status=400, code=50035)
    await table.press(table.ada, "die_6")
    assert labels(table.board, DIE) == ["2", "3", "4", "4", "[6]"]
    expected_in_log.append("with digits")


async def test_without_emojis_play_goes_on_with_digits(table, expected_in_log):
    table.env.inject_error("GET", "/applications/*/emojis", status=403, code=50001)
    await table.restart()
    table.dice.queue("64234")
    await table.slash(table.ada, "start")
    assert labels(table.board, DIE) == ["2", "3", "4", "4", "6"]
    expected_in_log.append("shown as digits")


async def test_emojis_are_uploaded_once(table):
    await table.restart()
    assert [request.method for request in table.env.http_requests].count("POST") == 12


async def test_an_error_after_the_commit_is_still_answered(table, expected_in_log, monkeypatch):
    await table.slash(table.ada, "start")
    monkeypatch.setattr("cogs.core.outbox.render.to_edit", lambda screen, emojis: 1 / 0)
    assert "nothing is lost" in private(await table.press(table.ada, "Roll"))
    expected_in_log.append("ZeroDivisionError")


async def test_the_bonus_pace_is_three_of_each_face(table):
    table.dice.queue("44412", "66123", "55552")
    await table.slash(table.ada, "start")
    for box, needed, pace in (
        ("fours", 51, "on pace"),
        ("sixes", 39, "6 behind pace"),
        ("fives", 19, "1 behind pace"),
    ):
        await table.score(table.ada, box)
        assert f"{needed} to go, {pace}" in text(table.board)
