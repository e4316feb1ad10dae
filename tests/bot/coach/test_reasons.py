"""The figures of two moves, and the sentence that says why one is better."""

import re
from functools import cache
from random import Random

import pytest

from cogs.coach import reasons
from tests.engine.helpers import BOX, card, card_with_open, decisions, dice
from yahtzee.dice import roller
from yahtzee.players import Skill
from yahtzee.rulesets import OFFICIAL, RULES, YATZY
from yahtzee.solver.advisor import advisor
from yahtzee.solver.opponents import solo
from yahtzee.solver.reasons import compare
from yahtzee.solver.review import review

NUMBER = r"([<>]?\d+(?:\.\d+)?)"
FAVOURS_THE_BETTER = {
    rf"(?P<best>.+) (?:scores|is a sure|averages) {NUMBER}(?: now| this turn)?\. .*?{NUMBER}"
    r"(?: this turn)?\.": 1,
    rf"(?P<best>.+) makes .+ of the time, and averages {NUMBER} this turn\. .* {NUMBER}\.": 1,
    rf"(?P<best>.+) makes .+ {NUMBER}% of the time\. .*, {NUMBER}%\.": 1,
    rf"(?P<best>.+) leaves your chance .* at {NUMBER}%\. Your move, at {NUMBER}%\.": 1,
    rf"(?P<chosen>.+) (?:scores|averages) {NUMBER} more now, but .* {NUMBER} "
    r"(?:if saved.*|later)\.": -1,
    rf"Saving (?P<chosen>.+) is worth .* from {NUMBER}% to {NUMBER}%\.": -1,
}
"""The sentences that set two numbers side by side, and whether the first must be the larger."""


@cache
def mistakes(rules):
    roll = roller(Random(1))
    games = [solo(skill, rules, roll) for skill in (Skill.EASY, Skill.MEDIUM) * 6]
    return [mistake for game in games for mistake in review(decisions(game), rules).mistakes]


def value(shown):
    return float(shown.strip("<>")) + {"<": -1e-6, ">": 1e-6}.get(shown[0], 0)


def named(choice):
    if isinstance(choice, tuple):
        return f"Keeping {' '.join(map(str, choice))}" if choice else "Rolling all five"
    return choice.title


@pytest.mark.parametrize("rules", RULES.values(), ids=repr)
def test_the_parts_add_up_to_the_cost(rules):
    coach = advisor(rules)
    for mistake in mistakes(rules):
        compared = mistake.compared()

        def later(move):
            return sum(
                end.chance * (coach.expected(end.card) - end.card.total + end.card.bonus)
                for end in move.ends
            ) - (rules.bonus * move.bonus)

        parts = compared.parts
        assert parts["later"] == pytest.approx(
            later(compared.best) - later(compared.chosen), abs=1e-3
        )
        assert sum(parts.values()) == pytest.approx(mistake.cost, abs=1e-3)


@pytest.mark.parametrize("rules", RULES.values(), ids=repr)
def test_the_reason_never_favours_the_worse_move(rules):
    with_two_numbers = 0
    for mistake in mistakes(rules):
        compared = mistake.compared()
        said = reasons.why(compared)
        assert compared.parts[compared.largest_part] > 0
        assert not re.search(r"-\d|\b0\.0+ (more|later|in|points)", said)
        for pattern, sign in FAVOURS_THE_BETTER.items():
            if found := re.fullmatch(pattern, said):
                ((move, name),) = found.groupdict().items()
                assert name.removeprefix("A 0 in ") == named(getattr(compared, move).choice)
                assert sign * (value(found[2]) - value(found[3])) > 0, said
                with_two_numbers += 1
    assert with_two_numbers > len(mistakes(rules)) / 2


@pytest.mark.parametrize(("rules", "chance"), [(OFFICIAL, 0.6812), (YATZY, 0.898)])
def test_the_chance_of_the_bonus_from_a_blank_card(rules, chance):
    assert advisor(rules).bonus_chance(card(rules)) == pytest.approx(chance, abs=0.0005)


def test_the_chance_of_the_bonus_with_one_box_to_go():
    """Three sixes are needed, and each die has three rolls to become one."""
    hit, needing_18 = 1 - (5 / 6) ** 3, card_with_open(OFFICIAL, "sixes", fives=25, fours=20)
    three_or_more = sum(
        ways * hit**n * (1 - hit) ** (5 - n) for n, ways in ((3, 10), (4, 5), (5, 1))
    )
    assert advisor(OFFICIAL).bonus_chance(needing_18) == pytest.approx(three_or_more, abs=0.001)


def test_a_box_that_wins_the_bonus_says_so():
    on_pace = card(aces=3, twos=6, threes=9, fours=12, fives=15)
    compared = compare(on_pace, dice("12666"), 0, BOX["three_of_a_kind"])
    table = reasons.side_by_side(compared, dice("12666"))
    assert re.fullmatch(
        r"Saving 3 of a Kind is worth [\d.]+ later, and Sixes wins the bonus of 35 now\.",
        reasons.why(compared),
    )
    assert re.search(r"This turn +21.0 +18.0\nBonus of 35 +\d\d% +100%", table)
    yours, best = map(float, re.search(r"Final score +(\S+) +(\S+)", table).groups())
    assert best == pytest.approx(63 + 35 + 141.7, abs=0.05)
    assert best - yours == pytest.approx(compared.cost, abs=0.051)


def test_a_move_that_risks_the_bonus_says_so():
    last_chance = card_with_open(OFFICIAL, "sixes", "yahtzee", fives=25, fours=20)
    said = reasons.why(compare(last_chance, dice("12666"), 0, BOX["yahtzee"]))
    assert re.fullmatch(
        r"Sixes wins the bonus of 35 now\. Your move leaves its chance at 3\d%\.", said
    )


def test_a_zero_is_never_shown_as_making_a_box():
    """From 2 3 4 6, one die makes it. From 6 6 nothing does."""
    compared = compare(card_with_open(OFFICIAL, "large_straight"), dice("23466"), 1, (6, 6))
    expected = "Keeping 2 3 4 6 makes Large Straight 17% of the time. Keeping 6 6, 0%."
    assert reasons.why(compared) == expected
    assert "Bonus" not in reasons.side_by_side(compared, dice("23466"))


def test_chance_is_saved_for_a_bad_roll():
    said = reasons.why(compare(card(), dice("11256"), 0, BOX["chance"]))
    assert re.fullmatch(r"Chance scores 13 more now, but is worth .* for a bad roll\.", said)
