"""Scorecards and totals that fit a phone."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import zip_longest
from math import ceil
from typing import NamedTuple

from yahtzee.game import Game
from yahtzee.players import Player
from yahtzee.rules import Box
from yahtzee.scorecard import Scorecard
from yahtzee.seat import Presence, Seat
from yahtzee.solver.review import in_tenths

from . import text
from .language import Reader, current_reader, is_plain, later, tr, tr_as
from .names import Names, is_seat_number
from .screen import Button, Control

_LEFT = 7 + len(" 15")
_RIGHT = text.WIDTH - _LEFT - 2
_SHORTEST_LABEL = 7
_LONGEST_LABEL = 11
_LONGEST_HEADING = 6

# Translators: the sum of the upper boxes, at most 6 characters.
_UPPER = later("Upper")
# Translators: at most 6 characters.
_BONUS = later("Bonus")
# Translators: at most 6 characters.
_TOTAL = later("Total")
# Translators: the extra points from jokers, at most 7 characters.
_JOKERS = later("Jokers")

_LabelledPoints = tuple[str, int | None]


class Verdict(NamedTuple):
    """What is worked out once, when a card is filled."""

    luck: float
    given_away: float
    server_record: bool
    for_the_win: float = 0
    personal_best: bool = False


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
        return [seat.player for seat in self.game.on_sheet if seat is not self.seat]

    @property
    def about(self) -> str:
        """Tells it from the member's other games."""
        against = tr("against {names}", names=self.names.listed(self.rivals)) if self.rivals else ""
        return text.dotted(self.title, against, text.when(self.finished_at))


def single(card: Scorecard) -> str:
    """One card, its two sections beside each other."""
    return _single(card, current_reader())


@lru_cache(maxsize=2048)
def _single(card: Scorecard, reader: Reader) -> str:
    """A card is drawn again at every tap of a turn."""
    if reader.plain:
        return _in_words(card)
    rules = card.rules
    left = [(_on_card(box), card[box]) for box in rules.upper] + _upper_sums(card)
    right = [(_on_card(box), card[box]) for box in rules.lower]
    if card.yahtzee_bonus:
        right.append((str(_JOKERS), card.yahtzee_bonus))
    (left if len(left) < len(right) else right).append((str(_TOTAL), card.total))
    rows = zip_longest(left, right)
    return text.block(f"{_cell(upper, _LEFT)}  {_cell(lower, _RIGHT)}" for upper, lower in rows)


def sheet(game: Game, names: Names) -> str:
    """Every card in one table, with a column for each player. Five or six take two tables."""
    seats = game.on_sheet
    if len(seats) == 1:
        return single(seats[0].card)
    if is_plain():
        return text.lines(
            *(
                text.lines(f"**{with_status(names.of(seat.player), seat)}**", single(seat.card))
                for seat in seats
            )
        )
    width = max(3, *(len(str(seat.card.total)) for seat in seats))
    fit = (text.WIDTH - _SHORTEST_LABEL) // (width + 1)
    size = ceil(len(seats) / ceil(len(seats) / fit))
    width = max(width, min(_LONGEST_HEADING, (text.WIDTH - _LONGEST_LABEL) // size - 1))
    headings = names.labels([seat.player for seat in seats], width)
    columns = list(zip(headings, seats, strict=True))
    parts = (columns[n : n + size] for n in range(0, len(columns), size))
    return text.lines(*(text.lines(_key(part, names), _table(part, width)) for part in parts))


def totals(game: Game, names: Names) -> str:
    each = (with_status(f"{names.short(s.player)} **{s.card.total}**", s) for s in game.on_sheet)
    return text.dotted(*map(text.unbroken, each))


def bonus_pace(card: Scorecard) -> str:
    """Always one line."""
    if not card.rules.bonus:
        return ""
    needed, pace = card.rules.bonus_at - card.upper, card.pace
    if card.bonus:
        # Translators: at most 34 characters.
        return tr("The bonus of {points} is won.", points=card.bonus)
    if not card.bonus_possible:
        # Translators: at most 34 characters.
        return tr("The bonus is out of reach.")
    if pace > 0:
        # Translators: the pace is three dice of each face. At most 34 characters.
        return tr("Bonus: {needed} to go, {pace} ahead of pace.", needed=needed, pace=pace)
    if pace < 0:
        # Translators: at most 34 characters.
        return tr("Bonus: {needed} to go, {pace} behind pace.", needed=needed, pace=-pace)
    # Translators: at most 34 characters.
    return tr("Bonus: {needed} to go, on pace.", needed=needed)


def with_status(name: str, seat: Seat) -> str:
    if seat.player.skill:  # It stops when the last person leaves, which is no act of its own.
        return name
    if seat.dropped:
        return tr("{name} (out of time)", name=name)
    if seat.presence is Presence.LEFT:
        return tr("{name} (left)", name=name)
    if seat.presence is Presence.SKIPPED:
        return tr("{name} (skipped)", name=name)
    return tr("{name} (helped)", name=name) if seat.helped else name


def review_button(match_id: int) -> Button:
    return Button(tr("Review"), Control("review", match_id))


def own(game: Game, index: int, verdicts: Mapping[int, Verdict]) -> str:
    """A card that is over, for its player's eyes."""
    card, verdict = game.seats[index].card, verdicts.get(index)
    if verdict is None:
        return single(card)
    parts = in_tenths(card.total, verdict.luck, verdict.given_away, verdict.for_the_win)
    return text.lines(
        single(card),
        text.dotted(
            tr("Luck {points}", points=text.signed(parts.luck)),
            tr("gave away {points}", points=text.number(parts.given_away, 1)),
            parts.for_the_win
            and tr("spent to win {points}", points=text.number(parts.for_the_win, 1)),
        ),
    )


def _on_card(box: Box) -> str:
    return tr_as("box on the card", box.title)


def _in_words(card: Scorecard) -> str:
    filled = [f"{text.box_name(b)} {card[b]}" for b in card.rules.boxes if card[b] is not None]
    open_boxes = map(text.box_name, card.open_boxes)
    sums = [tr("Total: {points}.", points=card.total)]
    if card.rules.bonus:
        sums.append(tr("Upper boxes: {points}.", points=card.upper))
    if card.bonus:
        sums.append(tr("Bonus: {points}.", points=card.bonus))
    if card.yahtzee_bonus:
        sums.append(tr("Jokers: {points}.", points=card.yahtzee_bonus))
    return text.lines(
        "" if card.full else tr("Open: {boxes}.", boxes=", ".join(open_boxes)),
        " ".join(sums),
        tr("Filled: {boxes}.", boxes=", ".join(filled)) if filled else "",
    )


def _upper_sums(card: Scorecard) -> list[_LabelledPoints]:
    bonus = None if card.bonus_possible and not card.bonus else card.bonus
    return [(str(_UPPER), card.upper), (str(_BONUS), bonus)] if card.rules.bonus else []


def _key(columns: Sequence[tuple[str, Seat]], names: Names) -> str:
    """What a table's headings have no room for. It stands right above them."""
    return text.dotted(
        *(
            text.unbroken(with_status(names.with_label(heading, seat.player), seat))
            for heading, seat in columns
            if is_seat_number(heading) or with_status(heading, seat) != heading
        )
    )


def _table(columns: Sequence[tuple[str, Seat]], width: int) -> str:
    room = min(_LONGEST_LABEL, text.WIDTH - len(columns) * (width + 1))
    has_jokers = any(seat.card.yahtzee_bonus for _, seat in columns)

    def title(box: Box) -> str:
        return _on_card(box) if room == _LONGEST_LABEL else text.box_on_button(box)

    def lines(card: Scorecard) -> list[_LabelledPoints]:
        return [
            *((title(box), card[box]) for box in card.rules.upper),
            *_upper_sums(card),
            *((title(box), card[box]) for box in card.rules.lower),
            *([(str(_JOKERS), card.yahtzee_bonus)] if has_jokers else []),
            (str(_TOTAL), card.total),
        ]

    def row(label: str, cells: Iterable[str]) -> str:
        return _shortened(label, room).ljust(room) + "".join(c.rjust(width + 1) for c in cells)

    rows = [row("", (heading for heading, _ in columns))]
    for across in zip(*(lines(seat.card) for _, seat in columns), strict=True):
        rows.append(row(across[0][0], (_points(points) for _, points in across)))
    rows.insert(-1, "-" * len(rows[0]))
    return text.block(rows)


def _cell(line: _LabelledPoints | None, width: int) -> str:
    if line is None:
        return " " * width
    points = _points(line[1])
    label = _shortened(line[0], width - 1 - max(2, len(points)))
    return label + points.rjust(width - len(label))


def _points(points: int | None) -> str:
    return "·" if points is None else str(points)


def _shortened(label: str, room: int) -> str:
    start, space, last_word = label.rpartition(" ")
    return label if len(label) <= room else f"{start}{space}{last_word[:3]}."[:room]
