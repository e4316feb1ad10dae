"""`yahtzee play`: a game alone. People script against these prompts and their order."""

import secrets
import sys
from argparse import Namespace
from contextlib import suppress
from random import Random

from ..dice import DICE, Roller, digits, roller
from ..events import Decision
from ..game import Game
from ..players import Player
from ..rules import Box
from ..rulesets import QUICK, RULES
from ..scorecard import Scorecard
from ..text import printable
from . import typed, words

_PLAYER = Player(1)


def register(commands: typed.Commands) -> None:
    parser = commands.add_parser(
        "play",
        help="play a game",
        description="Under each die, type r to re-roll it or h to hold it.",
    )
    typed.add_rules(parser, QUICK)
    typed.add_seed(parser)
    parser.add_argument("--review", action="store_true", help="end with how well you played")
    parser.set_defaults(run=run)


def run(arguments: Namespace) -> None:
    print("Yahtzee Program")
    roll = roller(Random(_ask_seed() if arguments.seed is None else arguments.seed))
    game = Game.start(RULES[arguments.rules], [_PLAYER], roll)
    while not game.over:
        print(f"\nRound {game.round}")
        game = _score(_roll(game, roll), roll)
    _print_card(game.seats[0].card)
    if arguments.review:
        _print_review(game)


def _ask(prompt: str) -> str:
    if sys.stdin.isatty():
        with suppress(ImportError):  # Windows has no readline, and its console edits lines itself.
            import readline  # noqa: F401
        return typed.within_limit(input(f"{prompt} "))
    print(prompt, end=" ", flush=True)
    if not (answer := typed.line()):
        raise EOFError
    print(printable(answer))  # As a terminal would, so that the next line starts afresh.
    return answer


def _ask_seed() -> int:
    while answer := _ask("Enter Seed:").strip():
        if (seed := typed.number(answer)) is not None:
            return seed
        print("A seed is a whole number. Leave it empty to have one picked.")
    seed = secrets.randbelow(1_000_000)
    print(f"Seed: {seed}")
    return seed


def _roll(game: Game, roll: Roller) -> Game:
    print(f"The dice were  {digits(game.turn.dice)}")
    while game.rolls_left:
        holds = _ask_holds()
        if all(holds):
            break
        for index, held in enumerate(holds):
            game = game.hold(_PLAYER.id, index, held=held)
        game = game.reroll(_PLAYER.id, roll)
        print(f"The dice were  {digits(game.turn.dice)}")
    return game


def _ask_holds() -> list[bool]:
    while True:
        marks = "".join(_ask("What re-rolls?").split())
        if len(marks) in (0, DICE):
            return [mark not in "rR" for mark in marks or "h" * DICE]
        print(f"Type {DICE} characters, not {len(marks)}: r re-rolls the die above it, h holds it.")


def _score(game: Game, roll: Roller) -> Game:
    before, offers = game.seat.card, game.offers
    if joker := before.joker(game.turn.dice):
        extra = f", worth {before.joker_extra} extra" if before.joker_extra else ""
        print(f"Joker! Five alike again{extra}. {joker.reason}")
    for box, points in offers.items():
        print(words.box_line(game.rules, box, points))
    box = _ask_box({n: box for n, box in enumerate(game.rules.boxes, start=1) if box in offers})
    game = game.score(_PLAYER.id, box, roll)
    card = game.seats[0].card
    print(f"Score recorded for round: {offers[box]}")
    print(f"Score for first six Categories: {card.upper}")
    return game


def _ask_box(allowed: dict[int, Box]) -> Box:
    answer = typed.number(_ask("Which category?"))
    while answer not in allowed:
        answer = typed.number(_ask("Bad Category Please retry?"))
    return allowed[answer]


def _print_card(card: Scorecard) -> None:
    print("\nScorecard")
    for box in card.rules.boxes:
        print(words.box_line(card.rules, box, card[box]))
    if card.yahtzee_bonus:
        print(f"Extra Yahtzees: {card.yahtzee_bonus}")
    print(f"Bonus: {card.bonus}")
    print(f"Final score: {card.total}")


def _print_review(game: Game) -> None:
    from ..solver.review import in_tenths, review  # A plain game does without numpy.

    result = review((event for event in game.events if isinstance(event, Decision)), game.rules)
    parts = in_tenths(result.end, result.luck, result.given_away, result.for_the_win)
    print(
        f"\nReview: {parts.end:.0f} = {parts.average:.1f} perfect average "
        f"{words.signed(parts.luck)} luck - {parts.given_away:.1f} given away"
    )
    for mistake in result.costliest:
        print(
            f"Round {mistake.decision.round}, {digits(mistake.decision.dice)} with "
            f"{words.count(mistake.rolls_left, 'roll')} left: you chose to "
            f"{words.choice(mistake.decision.choice)}. Better by {mistake.cost:.1f}: "
            f"{words.choice(mistake.best.choice)}."
        )
