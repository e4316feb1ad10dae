"""The public API: plain numbers and strings in and out, over the engine's own types."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from numbers import Integral
from random import Random
from typing import NamedTuple, TypeVar

from . import errors, spelling
from .dice import DICE, FACES, SIDES, Dice, Roller, roller
from .duel.hands import DICE_ALLOWED, GAMES, LEVELS, SIDES_ALLOWED, Terms
from .duel.series import Duel
from .duel.strategies import named
from .errors import BadInput
from .game import Game
from .paper import checked_total
from .players import Player
from .rules import Box, Rules
from .rulesets import RULES
from .scorecard import Scorecard

T = TypeVar("T")
AnyDice = Iterable[int] | str

_PLAYER = Player(1)
_REASONS = {
    errors.GameOver: "the game is over",
    errors.NoRollsLeft: "there is no roll left",
    errors.NothingToRoll: "keeping all five dice leaves none to roll",
    errors.NoSuchDice: "those dice are not on the table",
    errors.BoxTaken: "that box is already filled",
    errors.JokerForbids: "a joker cannot go in that box",
}


class Move(NamedTuple):
    """Either `keep` or `box` is set."""

    keep: Dice | None
    box: str | None
    expected: float
    """The final score, on average, with perfect play from here."""
    bonus: float
    """The chance of the upper bonus, from 0 to 1."""
    win: float | None
    """The chance to beat the rivals, once no card has more than three boxes left."""


class DuelResult(NamedTuple):
    """Each pair has the first player's number, then the second's."""

    games: list[tuple[int, int]]
    totals: tuple[int, int]
    wins: tuple[int, int]
    ties: int
    winner: int | None
    """0 or 1, or None for a draw."""


def score(dice: AnyDice, rules: str = "official") -> dict[str, int]:
    """A roll's points in each box."""
    scores = _look_up(RULES, rules, "rules").scores(_checked(dice))
    return {box.key: points for box, points in scores.items()}


def score_hand(dice: AnyDice, level: str = "strategy") -> tuple[str, int]:
    """The name and the points of a hand in the duel."""
    faces = range(1, SIDES_ALLOWED[-1] + 1)
    dice = spelling.duel_dice(dice) if isinstance(dice, str) else dice
    hand = _look_up(LEVELS, level, "level").hand(_checked(dice, DICE_ALLOWED, faces))
    return hand.name.lower(), hand.value


def best_move(
    dice: AnyDice,
    rolls_left: int,
    scored: Mapping[str, int] | None = None,
    rules: str = "official",
    *,
    rivals: Iterable[Mapping[str, int] | int] = (),
) -> Move:
    """A rival is their filled boxes or, if they have finished, their total.

    The first call for a rule set imports numpy and solves the game, in a few seconds.
    """
    return next(_moves(dice, rolls_left, scored, rules, rivals))


def moves(
    dice: AnyDice,
    rolls_left: int,
    scored: Mapping[str, int] | None = None,
    rules: str = "official",
    *,
    rivals: Iterable[Mapping[str, int] | int] = (),
) -> list[Move]:
    """Every legal move, best first. The arguments are those of `best_move`."""
    return list(_moves(dice, rolls_left, scored, rules, rivals))


def _moves(
    dice: AnyDice,
    rolls_left: int,
    scored: Mapping[str, int] | None,
    rules: str,
    rivals: Iterable[Mapping[str, int] | int],
) -> Iterator[Move]:
    chosen = _look_up(RULES, rules, "rules")
    card, roll = _card(chosen, scored or {}), _checked(dice)
    if not isinstance(rivals, Iterable) or isinstance(rivals, Mapping | str):
        raise BadInput("rivals must be a list, with a total or the filled boxes of each")
    others = [
        _card(chosen, rival)
        if isinstance(rival, Mapping)
        else checked_total(chosen, _whole(rival, "a rival's total"))
        for rival in rivals
    ]
    if card.full:
        raise BadInput("every box is filled, so there is no move left")
    rolls_left = _whole(rolls_left, "rolls_left")
    if rolls_left not in range(chosen.rolls):
        raise BadInput(f"rolls_left must be from 0 to {chosen.rolls - 1}, not {rolls_left}")
    from .solver.advisor import advisor
    from .solver.reasons import outlook
    from .solver.winning import ranked

    for choice, expected, win in ranked(card, roll, rolls_left, others):
        bonus = outlook(advisor(chosen), card, roll, rolls_left, choice).bonus
        keep, box = (None, choice.key) if isinstance(choice, Box) else (choice, None)
        yield Move(keep, box, expected, bonus, win)


def run_duel(
    first: str | Callable[[int, int], bool],
    second: str | Callable[[int, int], bool] = "best",
    *,
    games: int = GAMES,
    level: str = "strategy",
    sides: int = SIDES,
    dice: int = DICE,
    seed: int | None = None,
) -> DuelResult:
    """A strategy is a name, or a function of a hand's points and the tries used so far."""
    sizes = _whole(games, "games"), _whole(sides, "sides"), _whole(dice, "dice")
    terms = Terms(_look_up(LEVELS, level, "level"), *sizes)
    strategies = [each if callable(each) else named(str(each)) for each in (first, second)]
    duel = Duel.between(terms, strategies, _roller(seed))
    points = [(ours.points, theirs.points) for ours, theirs in duel.games]
    totals = duel.sheets[0].total, duel.sheets[1].total
    return DuelResult(points, totals, duel.wins, duel.ties, duel.winner)


class SoloGame:
    """A game for one. Each turn's first roll is made for you."""

    def __init__(self, rules: str = "official", seed: int | None = None) -> None:
        self._roll = _roller(seed)
        self._game = Game.start(_look_up(RULES, rules, "rules"), [_PLAYER], self._roll)

    @property
    def over(self) -> bool:
        return self._game.over

    @property
    def dice(self) -> Dice:
        return () if self.over else self._game.turn.dice

    @property
    def rolls_left(self) -> int:
        return 0 if self.over else self._game.rolls_left

    @property
    def offers(self) -> dict[str, int]:
        """The boxes that may take the dice, with their points."""
        return {} if self.over else {box.key: points for box, points in self._game.offers.items()}

    @property
    def scored(self) -> dict[str, int]:
        """The filled boxes, and `yahtzee_bonus` once there is one."""
        card = self._game.seats[0].card
        filled = {b.key: points for b in card.rules.boxes if (points := card[b]) is not None}
        return filled | ({"yahtzee_bonus": card.yahtzee_bonus} if card.yahtzee_bonus else {})

    @property
    def total(self) -> int:
        return self._game.seats[0].card.total

    @property
    def bonus(self) -> int:
        """The points of the upper bonus, once it is won. They are part of the total."""
        return self._game.seats[0].card.bonus

    def roll(self, keep: AnyDice = ()) -> None:
        """Keep dice with these faces, and roll the others."""
        self._choose(_checked(keep, range(DICE + 1)))

    def score(self, box: str) -> None:
        self._choose(spelling.box(str(box), self._game.rules))

    def _choose(self, choice: Dice | Box) -> None:
        try:
            self._game = self._game.choose(_PLAYER.id, choice, self._roll)
        except errors.IllegalMove as error:
            raise BadInput(_REASONS[type(error)]) from None


def _card(rules: Rules, scored: Mapping[str, int]) -> Scorecard:
    if not isinstance(scored, Mapping):
        raise BadInput(f"scored must be a mapping from boxes to points, not {scored!r}")
    entries = ((str(name), _whole(p, f"the points in {name}")) for name, p in scored.items())
    return spelling.card(entries, rules)


def _look_up(known: Mapping[str, T], name: str, what: str) -> T:
    if (key := str(name).strip().lower()) not in known:
        raise BadInput(f"{what} must be one of {', '.join(known)}, not {name!r}")
    return known[key]


def _checked(dice: AnyDice, counts: range = range(DICE, DICE + 1), faces: range = FACES) -> Dice:
    if not isinstance(dice, Iterable):
        raise BadInput(f"dice must be a list of numbers, not {dice!r}")
    roll = spelling.dice(dice) if isinstance(dice, str) else tuple(dice)
    if len(roll) not in counts:
        allowed = f"{counts[0]} to {counts[-1]}" if len(counts) > 1 else counts[0]
        raise BadInput(f"a roll is {allowed} dice, not {len(roll)}")
    for die in roll:
        if die not in faces:
            raise BadInput(f"{die!r} is not a die: each is a number from 1 to {faces[-1]}")
    return tuple(map(int, roll))


def _whole(number: object, what: str) -> int:
    if not isinstance(number, Integral):
        raise BadInput(f"{what} must be an integer, not {number!r}")
    return int(number)


def _roller(seed: int | None) -> Roller:
    try:
        return roller(Random(seed))
    except TypeError:
        raise BadInput(f"seed must be an integer, not {seed!r}") from None
