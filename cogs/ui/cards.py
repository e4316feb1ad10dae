"""Scorecards as code blocks that fit a phone."""

from collections.abc import Sequence
from itertools import zip_longest

from yahtzee.game import Game, Presence, Seat
from yahtzee.scorecard import Scorecard
from yahtzee.scoring import BONUS, BONUS_AT, LOWER, UPPER

from . import text

_SIDE_BY_SIDE = 3
_LABEL = len("Small Straight")
_LEFT = len("Threes 15")
_RIGHT = text.WIDTH - _LEFT - 2

Row = tuple[str, int | None]


def single(card: Scorecard) -> str:
    """One card, its two sections beside each other."""
    rows = zip_longest(_upper(card), _lower(card))
    return text.block(f"{_cell(left, _LEFT)}  {_cell(right, _RIGHT)}" for left, right in rows)


def table(game: Game) -> str:
    """Every card in a column while they fit. Beyond that, the card in turn and everyone's total."""
    if len(game.seats) == 1:
        return single(game.seat.card)
    if len(game.seats) <= _SIDE_BY_SIDE:
        return _columns(game.seats)
    totals = (f"`{s.card.total:>3}` {text.name(s.player)}{status(s)}" for s in game.seats)
    return text.lines(single(game.seat.card), *totals)


def bonus_pace(seat: Seat) -> str:
    """It names the player, since on a phone the title may be off the screen."""
    card, name = seat.card, text.name(seat.player)
    if card.bonus:
        return f"**{name}** has the bonus of {BONUS}."
    if not card.bonus_possible:
        return f"**{name}** can no longer reach the bonus."
    pace = f"{abs(card.pace)} {'ahead of' if card.pace > 0 else 'behind'}" if card.pace else "on"
    needed = BONUS_AT - card.upper
    return f"**{name}** needs {needed} more in Aces–Sixes for the bonus of {BONUS}: {pace} pace."


def status(seat: Seat) -> str:
    if seat.presence is not Presence.HERE:
        return f" ({seat.presence})"
    return " (helped)" if seat.helped else ""


def _columns(seats: Sequence[Seat]) -> str:
    width = (text.WIDTH - _LABEL) // len(seats)
    tags = text.tags([seat.player for seat in seats], width - 1)
    rows = [" " * _LABEL + "".join(tag.rjust(width) for tag in tags)]
    for row in zip(*(_upper(seat.card) + _lower(seat.card) for seat in seats), strict=True):
        label, values = row[0][0], [value for _, value in row]
        if label != "Yahtzee bonus" or any(values):
            rows.append(label.ljust(_LABEL) + "".join(_points(v).rjust(width) for v in values))
    notes = (text.tagged(t, s.player) + status(s) for t, s in zip(tags, seats, strict=True))
    plain_names = {text.name(seat.player) for seat in seats}
    return text.lines(text.block(rows), " · ".join(n for n in notes if n not in plain_names))


def _upper(card: Scorecard) -> list[Row]:
    undecided = card.bonus_possible and not card.bonus
    boxes: list[Row] = [(box.title, card.points[box]) for box in UPPER]
    return [*boxes, ("Upper", card.upper), ("Bonus", None if undecided else card.bonus)]


def _lower(card: Scorecard) -> list[Row]:
    boxes: list[Row] = [(box.title, card.points[box]) for box in LOWER]
    extra = card.yahtzee_bonus or (0 if card.full else None)
    return [*boxes, ("Yahtzee bonus", extra), ("Total", card.total)]


def _cell(row: Row | None, width: int) -> str:
    return row[0] + _points(row[1]).rjust(width - len(row[0])) if row else " " * width


def _points(value: int | None) -> str:
    return "·" if value is None else str(value)
