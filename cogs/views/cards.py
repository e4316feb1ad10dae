"""Scorecards as code blocks that fit a phone."""

from collections.abc import Sequence
from itertools import zip_longest

from yahtzee.game import Game, Presence, Seat
from yahtzee.scorecard import Scorecard

from . import text
from .names import Names

_SIDE_BY_SIDE = 3
_LABEL = len("Small Straight")
_LEFT = len("Threes 15")
_RIGHT = text.WIDTH - _LEFT - 2

Line = tuple[str, int | None]


def single(card: Scorecard) -> str:
    """One card, its two sections beside each other."""
    rows = zip_longest(_upper(card), _lower(card, with_extra=bool(card.rules.joker)))
    return text.block(f"{_cell(left, _LEFT)}  {_cell(right, _RIGHT)}" for left, right in rows)


def under_way(game: Game, names: Names) -> str:
    """Every card in a column while they fit. Beyond that, the card in turn and everyone's total."""
    if len(game.seats) == 1:
        return single(game.seat.card)
    if len(game.seats) <= _SIDE_BY_SIDE:
        return _columns(game.seats, names)
    totals = (f"`{s.card.total:>3}` {with_status(names.of(s.player), s)}" for s in game.seats)
    return text.lines(single(game.seat.card), *totals)


def bonus_pace(seat: Seat, names: Names) -> str:
    """It names the player, since on a phone the title may be off the screen."""
    card, name, rules = seat.card, names.of(seat.player), seat.card.rules
    if not rules.bonus:
        return ""
    if card.bonus:
        return f"**{name}** has the bonus of {rules.bonus}."
    if not card.bonus_possible:
        return f"**{name}** can no longer reach the bonus."
    needed, pace = rules.bonus_at - card.upper, card.pace
    boxes = f"{rules.upper[0].title}–{rules.upper[-1].title}"
    needs = f"**{name}** needs {needed} more in {boxes} for the bonus of {rules.bonus}."
    if pace > 0:
        return f"{needs} That is {pace} ahead of pace."
    return f"{needs} That is {-pace} behind pace." if pace else f"{needs} That is on pace."


def with_status(name: str, seat: Seat) -> str:
    if seat.presence is Presence.LEFT:
        return f"{name} (left)"
    if seat.presence is Presence.SKIPPED:
        return f"{name} (skipped)"
    return f"{name} (helped)" if seat.helped else name


def _columns(seats: Sequence[Seat], names: Names) -> str:
    width = (text.WIDTH - _LABEL) // len(seats)
    labels = names.labels([seat.player for seat in seats], width - 1)
    with_extra = any(seat.card.yahtzee_bonus for seat in seats)
    rows = [" " * _LABEL + "".join(label.rjust(width) for label in labels)]
    for row in zip(*(_upper(s.card) + _lower(s.card, with_extra) for s in seats), strict=True):
        rows.append(row[0][0].ljust(_LABEL) + "".join(_points(v).rjust(width) for _, v in row))
    notes = (
        note
        for label, seat in zip(labels, seats, strict=True)
        if (note := with_status(names.with_label(label, seat.player), seat))
        != names.of(seat.player)
    )
    return text.lines(text.block(rows), text.dotted(*notes))


def _upper(card: Scorecard) -> list[Line]:
    undecided = card.bonus_possible and not card.bonus
    boxes: list[Line] = [(box.title, card[box]) for box in card.rules.upper]
    if not card.rules.bonus:
        return boxes
    return [*boxes, ("Upper", card.upper), ("Bonus", None if undecided else card.bonus)]


def _lower(card: Scorecard, with_extra: bool) -> list[Line]:
    lines: list[Line] = [(box.title, card[box]) for box in card.rules.lower]
    if with_extra:
        lines.append(("Yahtzee bonus", card.yahtzee_bonus or (0 if card.full else None)))
    return [*lines, ("Total", card.total)]


def _cell(line: Line | None, width: int) -> str:
    return line[0] + _points(line[1]).rjust(width - len(line[0])) if line else " " * width


def _points(value: int | None) -> str:
    return "·" if value is None else str(value)
