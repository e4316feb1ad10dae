"""Scorecards and totals that fit a phone."""

from collections.abc import Mapping
from itertools import zip_longest
from typing import NamedTuple

from yahtzee.game import Game, Presence, Seat
from yahtzee.players import Player
from yahtzee.scorecard import Scorecard
from yahtzee.solver.review import in_tenths

from . import text
from .names import Names
from .screen import Button, Control

_LEFT = len("Threes 15")
_RIGHT = text.WIDTH - _LEFT - 2

Line = tuple[str, int | None]


class Verdict(NamedTuple):
    """What is worked out once, when a card is filled."""

    luck: float
    given_away: float
    server_record: bool
    for_the_win: float = 0


class FinishedCard(NamedTuple):
    """One member's card that is over, with the game that it was in."""

    match_id: int
    title: str
    game: Game
    seat_index: int
    names: Names
    finished_at: float

    @property
    def seat(self) -> Seat:
        return self.game.seats[self.seat_index]

    @property
    def rivals(self) -> list[Player]:
        return [seat.player for seat in self.game.seats if seat is not self.seat]

    @property
    def about(self) -> str:
        """Tells it from the member's other games."""
        against = f"against {self.names.listed(self.rivals)}" if self.rivals else ""
        return text.dotted(self.title, against, text.when(self.finished_at))


def single(card: Scorecard) -> str:
    """One card, its two sections beside each other."""
    rules = card.rules
    left: list[Line] = [(box.title, card[box]) for box in rules.upper]
    right: list[Line] = [(box.title, card[box]) for box in rules.lower]
    if rules.bonus:
        undecided = card.bonus_possible and not card.bonus
        left += [("Upper", card.upper), ("Bonus", None if undecided else card.bonus)]
    if card.yahtzee_bonus:
        right.append(("Jokers", card.yahtzee_bonus))
    (left if len(left) < len(right) else right).append(("Total", card.total))
    rows = zip_longest(left, right)
    return text.block(f"{_cell(upper, _LEFT)}  {_cell(lower, _RIGHT)}" for upper, lower in rows)


def totals(game: Game, names: Names) -> str:
    return text.dotted(
        *(with_status(f"{names.short(s.player)} **{s.card.total}**", s) for s in game.seats)
    )


def totals_unless_alone(game: Game, names: Names) -> str:
    """For a screen that shows the member's own total anyway. A hint is always marked."""
    return totals(game, names) if len(game.seats) > 1 or game.seats[0].helped else ""


def bonus_pace(card: Scorecard) -> str:
    """Always one line."""
    if not card.rules.bonus:
        return ""
    if card.bonus:
        return f"The bonus of {card.bonus} is won."
    if not card.bonus_possible:
        return "The bonus is out of reach."
    needed, pace = card.rules.bonus_at - card.upper, card.pace
    if pace > 0:
        return f"Bonus: {needed} to go, {pace} ahead of pace."
    if pace < 0:
        return f"Bonus: {needed} to go, {-pace} behind pace."
    return f"Bonus: {needed} to go, on pace."


def with_status(name: str, seat: Seat) -> str:
    if seat.presence is Presence.LEFT:
        return f"{name} (left)"
    if seat.presence is Presence.SKIPPED:
        return f"{name} (skipped)"
    return f"{name} (helped)" if seat.helped else name


def _cell(line: Line | None, width: int) -> str:
    if line is None:
        return " " * width
    label, points = line[0], "·" if line[1] is None else str(line[1])
    if len(label) > (room := width - 1 - max(2, len(points))):
        start, space, last_word = label.rpartition(" ")
        label = f"{start}{space}{last_word[:3]}."[:room]
    return label + points.rjust(width - len(label))


def review_button(match_id: int) -> Button:
    return Button("Review", Control("review", match_id))


def finished(game: Game, index: int, verdicts: Mapping[int, Verdict]) -> str:
    shown, verdict = single(game.seats[index].card), verdicts.get(index)
    if verdict is None:
        return shown
    parts = in_tenths(
        game.seats[index].card.total, verdict.luck, verdict.given_away, verdict.for_the_win
    )
    records = [game.seats[i].card.total for i, other in verdicts.items() if other.server_record]
    crowned = verdict.server_record and game.seats[index].card.total == max(records)
    return text.lines(
        shown,
        f"Luck {text.signed(parts.luck)} · gave away {parts.given_away:.1f}",
        "👑 **New server record!**" if crowned else "",
    )
