"""A duel's public message: the challenge, the wait, and the result."""

from yahtzee import words
from yahtzee.duel.hands import PENALTY, Hand, Terms
from yahtzee.duel.odds import hand_counts
from yahtzee.duel.series import Answer, Duel
from yahtzee.duel.sheet import Try

from ..match import Match
from . import text
from .screen import GOLD, GREY, Button, Control, Embed, Live, Screen

_GAMES_AN_EMBED = 50


def public(match: Match[Duel]) -> Screen:
    duel = match.state
    if duel.played:
        return _result(match)
    challenger, opponent = duel.players
    title, live = f"Duel: {text.name(challenger)} v {text.name(opponent)}", Live(match.id)
    if duel.over:
        who = opponent if duel.answer is Answer.DECLINED else challenger
        line = f"The challenge was {duel.answer} by {text.name(who)}."
        return Screen(embeds=[Embed(title, line, colour=GREY)], live=live)
    if duel.answer is Answer.AWAITED:
        content = f"{text.mention(opponent)}, {text.mention(challenger)} challenges you to a duel."
        buttons = [
            Button("Accept", Control("accept", match.id), "success"),
            Button("Decline", Control("decline", match.id)),
            Button("Withdraw", Control("withdraw", match.id)),
        ]
    else:
        content = f"{text.mention(challenger)}, the duel is on. You each play in private, any time."
        buttons = [Button("Play my hands", Control("hands", match.id), "primary")]
    return Screen(content, [Embed(title, _terms(duel.terms))], [buttons], live=live)


def verdict(duel: Duel) -> str:
    if duel.winner is None:
        return "The duel is a draw"
    on_points = " on points" if duel.wins[0] == duel.wins[1] else ""
    return f"🏆 {text.name(duel.players[duel.winner])} takes the duel{on_points}"


def _terms(terms: Terms) -> str:
    hands = [h for h in hand_counts(terms.level, terms.sides, terms.dice) if h is not Hand.NOTHING]
    tries = (
        f"You get up to {terms.level.tries} tries a game. Each one after the first "
        f"rolls all the dice again and costs {PENALTY} points. The last one stands."
    )
    return text.lines(
        f"**{words.count(terms.games, 'game')}** with {terms.dice} dice of {terms.sides} sides. "
        "The higher score wins a game, and more games take the duel.",
        text.block(f"{hand.title:<18}{hand.value:>2}" for hand in reversed(hands)),
        tries if terms.level.tries > 1 else "",
    )


def _result(match: Match[Duel]) -> Screen:
    duel = match.state
    digits = len(str(duel.terms.games))
    games = [f"`{n:0{digits}}` {_game(*game)}" for n, game in enumerate(duel.games, start=1)]
    title = " v ".join(map(text.name, duel.players))
    embeds = [
        Embed("" if start else title, text.lines(*games[start : start + _GAMES_AN_EMBED]))
        for start in range(0, len(games), _GAMES_AN_EMBED)
    ]
    totals = (
        f"{text.name(sheet.player)}: **{words.count(wins, 'game')}** won, "
        f"{words.count(sheet.total, 'point')}"
        for sheet, wins in zip(duel.sheets, duel.wins, strict=True)
    )
    absences = (
        f"{text.name(sheet.player)} was away, so **best** played "
        f"{words.count(sheet.taken_over, 'hand')} for them."
        for sheet in duel.sheets
        if sheet.taken_over
    )
    summary = text.lines(*totals, f"Ties: {duel.ties}", *absences)
    penalty = (
        f"Scores are after −{PENALTY} for each extra try" if duel.terms.level.tries > 1 else ""
    )
    embeds.append(Embed(verdict(duel), summary, footer=penalty, colour=GOLD))
    content = f"{' v '.join(map(text.mention, duel.players))}: the result is in."
    again = Button("Play again", Control("rematch", match.id), "primary")
    return Screen(content, embeds, [[again]], live=Live(match.id))


def _game(first: Try, second: Try) -> str:
    left, right = (f"{kept.hand.title} {kept.points}" for kept in (first, second))
    if first.points == second.points:
        return f"{left} = {right}"
    return f"**{left}** > {right}" if first.points > second.points else f"{left} < **{right}**"
