"""Yatzy, and a rule set that only the tests know, on every screen that depends on the rules."""

import re

import pytest

from tests.house_rules import HOUSE
from tools.driver import control, labels, menu, text
from yahtzee.rulesets import RULES, YATZY

from ..conftest import Table
from ..helpers import HUNDRED_AND_SIX, ask, private

OF_YAHTZEE = r"\b(13|35|100)\b|Yahtzee|Aces|oker"


async def test_a_game_of_yatzy_has_its_own_boxes_bonus_and_records(table):
    await table.solo(table.bo, HUNDRED_AND_SIX)
    table.dice.queue(*(str(face) * 5 for face in range(1, 7)), *["55566"] * 8, "22222")
    await table.slash(table.ada, "start", rules="yatzy")
    assert "round 1 of 15" in text(table.board)
    assert menu(table.board)["one_pair"] == "One Pair: 2 points"
    await table.play_out(table.ada, rounds=5)
    assert "made the **bonus of 50**" in text(table.board)
    await table.restart()
    await table.play_out(table.ada, rounds=10)
    assert f"Ada scored {105 + 50 + 12 + 22 + 15 + 27 + 27 + 50}" in text(table.board)
    assert not re.search(OF_YAHTZEE, text(table.board))
    assert re.search(r"Perfect average +248.4", private(await table.press(table.ada, "Review")))
    assert re.search(
        "Yatzy rules .* Five alike for 50\\+ 1 Bonus made 100%",
        await ask(table, table.ada, "stats"),
    )
    for rules, listed in (("yatzy", ["308"]), ("official", ["106"])):
        said = await ask(table, table.ada, "leaderboard", rules=rules)
        assert re.findall(r"\*\*(\d+)", said) == listed


@pytest.mark.parametrize("skill", ["easy", "medium", "perfect"])
async def test_each_computer_plays_yatzy(table, skill):
    await table.slash(table.ada, "start", rules="yatzy", computer=skill)
    await table.play_out(table.ada, rounds=15)
    assert f"{skill.title()} Bot wins" in text(table.board)


async def test_five_alike_is_cheered_by_its_own_name_and_not_asked_to_be_rolled(table):
    table.dice.queue("44444", "44445")
    await table.slash(table.ada, "start", rules="yatzy")
    grey = control(table.board, "Roll")["style"]
    await table.score(table.ada, "yahtzee")
    assert "Ada scored **50** in Yatzy" in text(table.board)
    assert grey == 2


async def test_yatzy_has_its_own_shortcuts_and_hints(table):
    table.dice.queue("33556", "23456")
    await table.slash(table.ada, "start", rules="yatzy")
    assert "Keep 3355" in labels(table.board)
    await table.score(table.ada)
    await table.press(table.ada, "Hint")
    assert "Large Straight for 20" in private(await table.confirm(table.ada, "Show hint"))


async def test_the_help_offers_the_hosts_rules_first_and_then_the_others(tmp_path):
    async with Table.open(tmp_path / "test.db", rules=YATZY) as table:
        offered = control((await table.slash(table.ada, "help")).response, "Commands")["options"]
        assert [option["value"] for option in offered[1:4]] == ["yatzy", "official", "quick"]
        said = private(await table.pick(table.ada, "Commands", "yatzy"))
        assert all(words in said for words in ("15 boxes", "Two Pairs", "63 there for 50"))
        assert not re.search(OF_YAHTZEE, said)
        said = private(await table.pick(table.ada, "Commands", "official"))
        assert all(words in said for words in ("13 boxes", "3 rolls", "for 35", "earns 100"))
        said = private(await table.pick(table.ada, "Commands", "quick"))
        assert "2 rolls" in said
        assert "joker" not in said
        assert "of 15" in await ask(table, table.ada, "start")


async def test_a_further_rule_set_needs_no_change_to_the_bot(tmp_path, monkeypatch):
    monkeypatch.setitem(RULES, "house", HOUSE)
    async with Table.open(tmp_path / "test.db", seed=1) as table:
        table.dice.queue("11111", "33333", "55512", "66612", "11234")
        await table.slash(table.ada, "start", rules="house")
        assert list(menu(table.board)) == ["odds", "fives", "low", "sixes", "flush"]
        assert "round 1 of 5" in text(table.board)
        assert "3 rolls left" in text(table.board)
        await table.score(table.ada, "flush")
        assert "alike: 13 extra" in text(table.board)
        assert control(table.board, "Score in")["options"][0]["description"] == "Any box takes 7."
        await table.restart()
        await table.play_out(table.ada, rounds=2)
        assert "7 to go, 5 ahead" in text(table.board)
        await table.score(table.ada, "sixes")
        await table.score(table.ada, "low")
        assert f"Ada scored {40 + 7 + 13 + 15 + 18 + 9 + 22}" in text(table.board)
        assert "= 124.0" in private(await table.press(table.ada, "Review"))
        assert "Best 124" in await ask(table, table.ada, "stats")
        await table.slash(table.ada, "help")
        assert "**Lowball**: 12 or less" in private(
            await table.pick(table.ada, "Commands", "house")
        )
        await table.pair(rules="house", computer="perfect")
        await table.play_out(table.ada, table.bo, rounds=5)
        assert "🏆" in text(table.board)
