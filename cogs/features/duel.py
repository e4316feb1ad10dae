"""The duel: a public challenge, private hands, and a public result."""

from dataclasses import replace

import discord
from discord import app_commands

from yahtzee.dice import DICE, SIDES
from yahtzee.duel.hands import DICE_ALLOWED, GAMES, LEVELS, SIDES_ALLOWED, STRATEGY, Terms
from yahtzee.duel.series import CHALLENGER, OPPONENT, Answer, Duel
from yahtzee.duel.strategies import Strategy
from yahtzee.players import Player

from .. import referee
from ..errors import Refusal
from ..host import member
from ..match import TAKE_OVER_AFTER, Match, duel_slot
from ..storage import matches
from ..ui import text
from ..ui.duel import public
from ..ui.hands import hands
from ..ui.screen import Control, Screen, whisper
from ..visit import Reply, Visit, post
from .options import Interaction, choices

_MOST_GAMES = 100
"""As many as fit in one message."""


@app_commands.command(description="Challenge a member to a series of quick, poker-like games")
@app_commands.describe(
    opponent="Who to challenge",
    level="simple: dice alike only. full: every hand. strategy (default): and three tries",
    games=f"How many games (default {GAMES})",
    sides=f"Sides on each die (default {SIDES})",
    dice=f"How many dice (default {DICE})",
)
@app_commands.choices(level=choices(LEVELS))
async def duel(
    interaction: Interaction,
    opponent: discord.User,
    level: str = STRATEGY.name,
    games: app_commands.Range[int, 1, _MOST_GAMES] = GAMES,
    sides: app_commands.Range[int, SIDES_ALLOWED[0], SIDES_ALLOWED[-1]] = SIDES,
    dice: app_commands.Range[int, DICE_ALLOWED[0], DICE_ALLOWED[-1]] = DICE,
) -> None:
    def handle(visit: Visit) -> Reply:
        if opponent.id == visit.player.id:
            raise Refusal("You can't duel yourself. Pick another member.")
        return _challenge(visit, Terms(LEVELS[level], games, sides, dice), member(opponent))

    await interaction.client.answer(interaction, handle)


def rematch(visit: Visit, control: Control) -> Reply:
    match, seat = _load(visit, control)
    opponent = match.state.players[1 - seat]
    if not opponent.known:
        raise Refusal("Your opponent no longer plays. `/yahtzee duel` challenges someone else.")
    return _challenge(visit, match.state.terms, opponent)


def answer(visit: Visit, control: Control) -> Reply:
    match, _ = _load(visit, control)
    duel, player = match.state, visit.player.id
    if duel.answer is not Answer.AWAITED:
        return Reply(public(match))
    if control.action != "accept":
        ended = duel.decline(player) if control.action == "decline" else duel.withdraw(player)
        return Reply(public(referee.advance(visit, match, ended)))
    match = referee.advance(visit, match, duel.accept(player, visit.roll))
    shown = _pinging(match, CHALLENGER)
    return Reply(shown, (shown,) if match.state.played else (shown, hands(match, OPPONENT)))


def open_hands(visit: Visit, control: Control) -> Reply:
    match, seat = _load(visit, control)
    return Reply(public(match)) if match.state.over else post(hands(match, seat))


def decide(visit: Visit, control: Control) -> Reply:
    match, seat = _load(visit, control)
    duel = match.state
    if seat not in duel.awaited or control.step != duel.sheets[seat].step:
        return Reply(hands(match, seat))
    move = duel.keep if control.action == "stand" else duel.try_again
    return _played(visit, match, seat, move(visit.player.id, visit.roll))


def delegate(visit: Visit, control: Control) -> Reply:
    match, seat = _load(visit, control)
    if seat not in match.state.awaited:
        return Reply(hands(match, seat))
    duel = match.state.hand_over(visit.player.id, Strategy(control.value), visit.roll)
    return _played(visit, match, seat, duel)


def take_over(visit: Visit, control: Control) -> Reply:
    match, seat = _load(visit, control)
    if match.state.over:
        return Reply(hands(match, seat))
    allowed_at = match.since[1 - seat] + TAKE_OVER_AFTER
    if visit.now.timestamp() < allowed_at:
        raise Refusal(
            f"{text.name(match.state.players[1 - seat])} gets an hour for a move. "
            f"If none comes, you can finish for them {text.moment(allowed_at)}."
        )
    return _played(visit, match, seat, match.state.take_over(visit.player.id, visit.roll))


def _load(visit: Visit, control: Control) -> tuple[Match[Duel], int]:
    match = referee.load(visit, control.match, Duel)
    if visit.player.id not in (player.id for player in match.state.players):
        raise Refusal("This duel is between two other members. `/yahtzee duel` begins your own.")
    return match, match.state.index_of(visit.player.id)


def _challenge(visit: Visit, terms: Terms, opponent: Player) -> Reply:
    slot = duel_slot(visit.channel_id, visit.player.id, opponent.id)
    if unfinished := matches.in_slot(visit.sql, visit.player.id, slot):
        note = whisper("You two have an unfinished duel here. End it to start one on new terms.")
        shown = public(unfinished)
        return post(shown) if terms == unfinished.state.terms else post(shown, note)
    match = referee.begin(visit, Duel.challenge(terms, visit.player, opponent))
    return post(_pinging(match, OPPONENT))


def _played(visit: Visit, match: Match[Duel], seat: int, duel: Duel) -> Reply:
    """The result rides on the last move's own token, so the challenge's age does not matter."""
    match = referee.advance(visit, match, duel)
    return Reply(hands(match, seat), (_pinging(match, 1 - seat),) if duel.played else ())


def _pinging(match: Match[Duel], seat: int) -> Screen:
    player = match.state.players[seat]
    return replace(public(match), ping=[player.id] if player.known else [])


CONTROLS = {
    "rematch": rematch,
    "accept": answer,
    "decline": answer,
    "withdraw": answer,
    "hands": open_hands,
    "stand": decide,
    "retry": decide,
    "delegate": delegate,
    "take_over": take_over,
}
