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

_STRATEGIES = {
    Strategy.BEST: "tries again when it pays",
    Strategy.STAND: "never tries again",
    Strategy.ANY_POINTS: "tries again on 0 points",
    Strategy.YAHTZEE: "tries for five alike",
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
        embed = Embed("Your hands are played", waiting)
        rows = [[Button("Finish for them", Control("take_over", match.id))]]
    return Screen(embeds=[embed], rows=rows, private=True, live=Live(match.id, sheet.player.id))


def _deciding(sheet: Sheet, pending: Try, terms: Terms) -> Embed:
    game = len(sheet.kept) + 1
    last = f"Game {game - 1}: {_worth(sheet.kept[-1])}" if sheet.kept else "No game played yet"
    dice = text.dice if terms.sides == SIDES else words.spaced
    strategies = (f"**{strategy}** {does}" for strategy, does in _STRATEGIES.items())
    return Embed(
        f"Game {game} of {terms.games} · try {pending.number} of {terms.level.tries}",
        text.lines(f"## {dice(sorted(pending.dice))}", f"**{_worth(pending)}**", last),
        [("Auto plays all your remaining games", text.lines(*strategies))],
        footer=f"{words.count(sheet.total, 'point')} so far",
    )


def _worth(kept: Try) -> str:
    return f"{kept.hand.title}, {words.count(kept.points, 'point')}"
