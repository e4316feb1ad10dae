import json
import shlex
import subprocess
import sys

import pytest

SCORES = {"aces": 1, "twos": 2, "threes": 6, "fours": 0, "fives": 5, "sixes": 0}
SCORES |= dict.fromkeys(("three_of_a_kind", "four_of_a_kind", "full_house", "yahtzee"), 0)
SCORES |= {"small_straight": 0, "large_straight": 0, "chance": 14}


@pytest.mark.parametrize("roll", [["12335"], ["1 2 3 3 5"], ["1,2,3,3,5"], list("53321")])
def test_score_reads_a_roll_however_it_is_typed(yahtzee, roll):
    assert json.loads(yahtzee("score", *roll, "--json").out) == SCORES


def test_score_reads_a_roll_a_line(yahtzee):
    out = yahtzee("score", "--json", typed="\ufeff12335\r\n\r\n1; 2; 3; 3; 5 \r\n").out
    assert list(map(json.loads, out.splitlines())) == [SCORES] * 2


def test_score_names_the_bad_line(yahtzee):
    status, out, err = yahtzee("score", typed="66666\n123\n")
    assert "12. Yahtzee         50" in out
    assert status == 2
    assert err == "yahtzee: line 2: a roll is 5 dice, not 3\n"


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("score 12375", "'7' is not a die"),
        ("score 123456", "5 dice, not 6"),
        ("score 1 21 --level full", "from 1 to 20"),
        ("score 4 --level full", "2 to 10 dice, not 1"),
        ("duel --strategy wild best", "no strategy 'wild'"),
        ("duel --sides 21", "from 2 to 20, not 21"),
        ("duel --games 100001", "from 1 to 100,000"),
        ("duel Ada", "two names"),
        ("strategies --dice 1", "from 2 to 10"),
        ("hint 12345 --rolls-left 2 --rules quick", "from 0 to 1"),
        ("hint 12345 --rolls-left 1 --scored fours=13", "Fours cannot hold 13"),
        ("hint 12345 --rolls-left 1 --scored fours=4 fours=8", "twice"),
        ("hint 12345 --rolls-left 1 --scored sevens=7", "no box 'sevens'"),
        ("hint 12345 --rolls-left 1 --scored fours", "BOX=POINTS"),
        ("hint 12345 --rolls-left 1 --scored fours=x", "whole number"),
    ],
)
def test_bad_input_is_refused_with_its_cause(yahtzee, command, cause):
    status, out, err = yahtzee(*command.split())
    assert status == 2
    assert out == ""
    assert cause in err


def test_hint_lists_moves_best_first(yahtzee):
    moves = json.loads(yahtzee("hint", "11666", "--rolls-left", "2", "--json").out)
    assert moves[0].keys() == {"keep", "expected", "bonus"}
    assert moves[0]["keep"] == [6, 6, 6]
    assert moves[0]["expected"] == pytest.approx(265.11, abs=0.005)
    (house,) = (move for move in moves if move.get("box") == "full_house")
    assert house["expected"] == pytest.approx(253.91, abs=0.005)
    assert 0.6 < house["bonus"] < moves[0]["bonus"] < 1
    assert moves == sorted(moves, key=lambda move: -move["expected"])


def test_hint_reads_a_card_however_it_is_typed(yahtzee):
    hint = ("hint", "23446", "--rolls-left", "1", "--scored")
    clean = yahtzee(*hint, "three_of_a_kind=20", "full_house=25", "aces=3")
    assert clean.status == 0
    assert yahtzee(*hint, "3 of a Kind = 20,", "Full-House=25;ONES=3") == clean


ON_249 = (
    "aces=0 twos=0 threes=0 fours=8 fives=25 sixes=30 three_of_a_kind=6 four_of_a_kind=0 "
    "full_house=25 small_straight=30 large_straight=40 yahtzee=50"
)
LAST_TURN = ("hint", "44466", "--rolls-left", "2", "--scored", *ON_249.split())


@pytest.mark.parametrize(
    "rivals",
    [("272",), (*ON_249.split(), "Chance=23"), (" 272, ", "--rival", "100")],
)
def test_hint_plays_to_win_against_rivals(yahtzee, rivals):
    moves = json.loads(yahtzee(*LAST_TURN, "--json", "--rival", *rivals).out)
    assert moves[0] == {"box": "chance", "expected": 273, "bonus": 1, "win": 1}
    assert [move["win"] for move in moves[1:3]] == [0.7917, 0.7731]
    assert yahtzee(*LAST_TURN, "--rival", *rivals).out.splitlines()[1].split()[2] == "100.0%"


def test_hint_shows_a_chance_as_certain_only_if_it_is(yahtzee):
    """Chance has to bring 9 points, which two more rolls all but ensure."""
    arguments = (
        "hint",
        "11112",
        "--rolls-left",
        "2",
        "--scored",
        *ON_249.split(),
        "--rival",
        "257",
    )
    _, first, *_ = yahtzee(*arguments).out.splitlines()
    assert ">99.9%" in first.split()


def test_hint_says_in_one_line_when_it_is_too_early_to_play_to_win(yahtzee):
    note, *rest = yahtzee(*LAST_TURN, "--rival", "aces=3").out.splitlines(keepends=True)
    assert "Ranked by points" in note
    assert "".join(rest) == yahtzee(*LAST_TURN).out
    as_json = yahtzee(*LAST_TURN, "--rival", "aces=3", "--json")
    assert as_json.err == note
    assert "win" not in json.loads(as_json.out)[0]


@pytest.mark.parametrize(
    ("rival", "cause"), [("1576", "0 to 1575"), ("aces=7", "cannot hold 7"), ("Bo", "BOX=POINTS")]
)
def test_a_rival_that_cannot_be_is_refused(yahtzee, rival, cause):
    refused = yahtzee(*LAST_TURN, "--rival", rival)
    assert refused.status == 2
    assert cause in refused.err
    assert "--rival" in refused.err


def test_solve_prints_the_average(yahtzee):
    assert yahtzee("solve").out.endswith(" 254.5877\n")


def test_a_duel_adds_up(yahtzee):
    command = ("duel", "--games", "200", "--strategy", "yahtzee", "stand", "--seed", "4", "--json")
    duel = json.loads(yahtzee(*command).out)
    points = [[hand["points"] for hand in game] for game in duel["games"]]
    assert len(points) == 200
    assert duel["totals"] == [sum(side) for side in zip(*points, strict=True)]
    assert duel["wins"] == [sum(a > b for a, b in points), sum(a < b for a, b in points)]
    assert duel["ties"] == sum(a == b for a, b in points)
    assert {game[1]["tries"] for game in duel["games"]} == {1}
    assert min(a for a, _ in points) == -4


def test_a_name_cannot_control_the_terminal(yahtzee):
    out = yahtzee("duel", "\x1b[2JAda", "B\no", "--games", "3").out
    assert "\x1b" not in out
    assert "\nB o: " in out
    assert out.count("Game ") == 3


def test_strategies_are_compared_exactly(yahtzee):
    table = json.loads(yahtzee("strategies", "--json").out)
    assert list(table) == ["stand", "any-points", "yahtzee", "best"]
    assert round(table["best"]["mean"], 4) == 6.4131
    assert table["best"]["tries_again_on"] == [["nothing"], ["nothing"]]
    assert "stand        6.2770" in yahtzee("strategies").out


def test_score_hint_and_solve_know_yatzy(yahtzee):
    scores = json.loads(yahtzee("score", "22555", "--rules", "Yatzy", "--json").out)
    assert list(scores.items())[6:8] == [("one_pair", 10), ("two_pairs", 14)]
    assert "15. Yatzy           50" in yahtzee("score", "44444", "--rules", "yatzy").out
    assert yahtzee("solve", "--rules", "yatzy").out.endswith(" 248.4400\n")
    hint = ("hint", "23446", "--rolls-left", "1", "--rules", "yatzy", "--scored")
    rest = "twos=6 threes=9 fours=12 fives=15 sixes=18 chance=20"
    clean = yahtzee(*hint, "aces=3", "yahtzee=50", "one_pair=12", rest)
    assert clean.status == 0
    assert yahtzee(*hint, "Ones=3,", "YATZY=50;", "One Pair = 12", rest) == clean
    assert "no Yahtzee bonus" in yahtzee(*hint, "yatzy=50", "yahtzee_bonus=100").err


@pytest.mark.parametrize(
    ("command", "said"),
    [
        ("22555 --level full", "Full house: 10 points"),
        ("22555 --level Simple", "Three of a kind: 7 points"),
        ("17,18,19,20,3,3 --level strategy", "Small straight: 8 points"),
        ("12 12 --level full", "Pair: 5 points"),
        ("12 --level full --json", '{"hand": "nothing", "points": 0}'),
    ],
)
def test_score_names_a_duels_hand(yahtzee, command, said):
    assert yahtzee("score", *command.split()).out == f"{said}\n"


def test_a_summary_is_the_end_of_the_whole_report(yahtzee):
    whole, summary = (yahtzee("duel", "--seed", "3", *more).out for more in ((), ("--summary",)))
    assert whole.endswith(f"\n\n{summary}")
    assert list(json.loads(yahtzee("duel", "--summary", "--json").out)) == [
        "totals",
        "wins",
        "ties",
    ]


def test_hint_takes_an_upper_bonus_that_agrees_with_the_card(yahtzee):
    hint = ("hint", "23446", "--rolls-left", "1", "--scored", "fours=16 fives=25 sixes=24")
    assert yahtzee(*hint, "upper_bonus=35") == yahtzee(*hint)
    assert "the bonus is 35, not 0" in yahtzee(*hint, "Bonus=0").err


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("score 12345 >/dev/full", "No space left"),
        ("score </dev/zero", "at most 1,000 characters"),
        ("play </dev/zero", "at most 1,000 characters"),
    ],
)
def test_a_stream_that_fails_or_never_ends_is_one_line(command, cause):
    shell = f"{shlex.quote(sys.executable)} -m yahtzee {command}"
    (line,) = subprocess.run(shell, shell=True, capture_output=True, text=True).stderr.splitlines()
    assert cause in line
