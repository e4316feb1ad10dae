"""A duellist's private message. It shows nothing of the other's hands."""

from yahtzee import words
from yahtzee.dice import SIDES
from yahtzee.duel.hands import PENALTY, Terms
from yahtzee.duel.series import Duel
from yahtzee.duel.sheet import Sheet, Try
from yahtzee.duel.strategies import Strategy

from ..match import TAKE_OVER_AFTER, Match
from . import text
from .duel import verdict
from .screen import GREY, Button, Control, Embed, Live, Screen

_GAMES_SHOWN = 2
_STRATEGIES = {
    Strategy.BEST: "tries again when it pays",
    Strategy.STAND: "never tries again",
    Strategy.ANY_POINTS: "tries again on 0 points",
    Strategy.YAHTZEE: "tries for five alike (risky)",
}


def hands(match: Match[Duel], seat: int) -> Screen:
    duel, sheet = match.state, match.state.sheets[seat]
    rows: list[list[Button]] = []
    if duel.played:
        embed = Embed(verdict(duel), "Every game is in the result, in the channel.", colour=GREY)
    elif sheet.pending:
        embed = _deciding(sheet, sheet.pending, duel.terms)
        auto = [Button(f"Auto: {s}", Control("delegate", match.id, value=s)) for s in _STRATEGIES]
        rows = [
            [
                Button("Keep", Control("stand", match.id, sheet.step), "success"),
                Button(f"Try again (−{PENALTY})", Control("retry", match.id, sheet.step)),
            ],
            auto[:2],
            auto[2:],
        ]
    else:
        other = text.name(duel.players[1 - seat])
        when = text.moment(match.since[1 - seat] + TAKE_OVER_AFTER)
        waiting = (
            f"You scored **{words.count(sheet.total, 'point')}**. I'll ping you when {other} "
            f"is done. If they make no move, you can have **best** finish for them {when}."
        )
        embed = Embed("Your hands are played", waiting, [_latest(sheet, duel.terms)])
        rows = [[Button("Finish for them", Control("take_over", match.id))]]
    return Screen(embeds=[embed], rows=rows, private=True, live=Live(match.id, sheet.player.id))


def _deciding(sheet: Sheet, pending: Try, terms: Terms) -> Embed:
    game = len(sheet.kept) + 1
    strategies = (f"**{strategy}** {does}" for strategy, does in _STRATEGIES.items())
    return Embed(
        f"Game {game} of {terms.games} · try {pending.number} of {terms.level.tries}",
        text.lines(f"## {_dice(pending, terms)}", f"**{_worth(pending)}**"),
        [_latest(sheet, terms), ("Auto plays all your remaining games", text.lines(*strategies))],
        footer=f"{words.count(sheet.total, 'point')} so far",
    )


def _latest(sheet: Sheet, terms: Terms) -> tuple[str, str]:
    """The games just played, since a hand that is kept without a tap shows nowhere else.

    The number of lines is fixed, so that Keep stays under the finger.
    """
    games = list(enumerate(sheet.kept, start=1))[-_GAMES_SHOWN:]
    lines = [f"`{n}` {_dice(kept, terms)} {kept.hand.title} {kept.points}" for n, kept in games]
    return "Just played", text.lines(*lines, *["·"] * (_GAMES_SHOWN - len(lines)))


def _dice(rolled: Try, terms: Terms) -> str:
    return text.dice(rolled.dice) if terms.sides == SIDES else words.spaced(sorted(rolled.dice))


def _worth(rolled: Try) -> str:
    penalty = rolled.hand.value - rolled.points
    working = f"{rolled.hand.value} − {penalty} = " if penalty else ""
    return f"{rolled.hand.title}, {working}{words.count(rolled.points, 'point')}"
