"""A duellist's private message. It shows nothing of the other's hands."""

from collections.abc import Sequence

from yahtzee.dice import SIDES
from yahtzee.duel.hands import PENALTY, Terms
from yahtzee.duel.series import Duel
from yahtzee.duel.sheet import Sheet, Try
from yahtzee.duel.strategies import Strategy

from . import text
from .duel import HANDS, verdict
from .names import Names
from .screen import GREY, Button, Control, Embed, MessageKey, Row, Screen

_GAMES_SHOWN = 2
_STRATEGIES = {
    Strategy.BEST: "**best** tries again when it pays",
    Strategy.STAND: "**stand** never tries again",
    Strategy.ANY_POINTS: "**any-points** tries again on 0 points",
    Strategy.YAHTZEE: "**yahtzee** tries for five alike (risky)",
}


def deciding(match_id: int, duel: Duel, seat: int) -> Screen:
    sheet, terms = duel.sheets[seat], duel.terms
    assert sheet.pending
    explained = "Auto plays all your remaining games", text.lines(*_STRATEGIES.values())
    embed = Embed(
        text.dotted(
            f"Game {len(sheet.kept) + 1} of {terms.games}",
            f"try {sheet.pending.number} of {terms.level.tries}",
        ),
        text.lines(f"## {_dice(sheet.pending, terms)}", f"**{_worth(sheet.pending)}**"),
        [_latest(sheet, terms), explained],
        footer=text.plural(sheet.total, "1 point so far", f"{sheet.total:,} points so far"),
    )
    decide = [
        Button("Keep", Control("stand", match_id, sheet.stamp), "success"),
        Button(f"Try again (−{PENALTY})", Control("retry", match_id, sheet.stamp)),
    ]
    auto = [Button(f"Auto: {s}", Control("delegate", match_id, value=s)) for s in _STRATEGIES]
    return _private(match_id, sheet, embed, [decide, auto[:2], auto[2:]])


def waiting(match_id: int, duel: Duel, seat: int, names: Names, take_over_at: float) -> Screen:
    sheet, other = duel.sheets[seat], names.of(duel.players[1 - seat])
    scored = text.plural(
        sheet.total, "You scored **1 point**.", f"You scored **{sheet.total:,} points**."
    )
    body = (
        f"{scored} I'll ping you when {other} is done. "
        f"If they make no move, you can have **best** finish for them {text.moment(take_over_at)}."
    )
    embed = Embed("Your hands are played", body, [_latest(sheet, duel.terms)])
    button = Button("Finish for them", Control("take_over", match_id))
    return _private(match_id, sheet, embed, [[button]])


def finished(match_id: int, duel: Duel, seat: int, names: Names) -> Screen:
    embed = Embed(verdict(duel, names), "Every game is in the result, in the channel.", colour=GREY)
    return _private(match_id, duel.sheets[seat], embed, [])


def _private(match_id: int, sheet: Sheet, embed: Embed, rows: Sequence[Row]) -> Screen:
    return Screen("", [embed], rows, private=True, key=MessageKey(match_id, sheet.player.id))


def _latest(sheet: Sheet, terms: Terms) -> tuple[str, str]:
    """The games just played, since a hand that is kept without a tap shows nowhere else.

    The number of lines is fixed, so that Keep stays under the finger.
    """
    games = list(enumerate(sheet.kept, start=1))[-_GAMES_SHOWN:]
    lines = [f"`{n}` {_dice(kept, terms)} {HANDS[kept.hand]} {kept.points}" for n, kept in games]
    return "Just played", text.lines(*lines, *["·"] * (_GAMES_SHOWN - len(lines)))


def _dice(rolled: Try, terms: Terms) -> str:
    return text.dice(rolled.dice) if terms.sides == SIDES else text.numbers(rolled.dice)


def _worth(rolled: Try) -> str:
    hand, penalty = HANDS[rolled.hand], rolled.hand.value - rolled.points
    number = f"{rolled.hand.value} − {penalty} = {rolled.points}" if penalty else rolled.points
    return text.plural(rolled.points, f"{hand}, {number} point", f"{hand}, {number} points")
