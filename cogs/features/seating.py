"""Who plays in a game: start, join, skip, leave, and play again."""

from collections.abc import Sequence
from dataclasses import replace

import discord
from discord import app_commands

from yahtzee.game import Game, Presence
from yahtzee.players import Player, Skill
from yahtzee.rules import RULES, Rules

from .. import referee
from ..errors import Refusal
from ..host import member
from ..match import SKIP_AFTER, Match, game_slot
from ..storage import matches
from ..ui import text
from ..ui.screen import Control, Screen, confirmation, whisper
from ..visit import Reply, Visit, post
from .options import Interaction, choices
from .table import called, moved, on_board, screen

_ONE_CARD = "You have an unfinished game in this channel."
_INSTEAD = whisper(f"{_ONE_CARD} Finish or leave it to start another.")
_FRIEND = "Another member to invite"


@app_commands.command(description="Start a game, or bring your unfinished one back")
@app_commands.describe(
    rules="official: three rolls a turn, with jokers. quick: two rolls, without",
    computer="Play against the computer",
    friend="A member to invite. They can join at any time",
    friend2=_FRIEND,
    friend3=_FRIEND,
    friend4=_FRIEND,
    friend5=_FRIEND,
)
@app_commands.choices(rules=choices(RULES), computer=choices(Skill))
async def start(
    interaction: Interaction,
    rules: str | None = None,
    computer: str | None = None,
    friend: discord.User | None = None,
    friend2: discord.User | None = None,
    friend3: discord.User | None = None,
    friend4: discord.User | None = None,
    friend5: discord.User | None = None,
) -> None:
    named = [user for user in (friend, friend2, friend3, friend4, friend5) if user]

    def handle(visit: Visit) -> Reply:
        if unfinished := _unfinished(visit):
            shown = _brought_back(visit, unfinished)
            return post(shown, _INSTEAD) if rules or computer or named else post(shown)
        others = [*map(member, named), *([Player.computer(Skill(computer))] if computer else [])]
        return post(_new_game(visit, RULES[rules] if rules else visit.default_rules, others))

    await interaction.client.answer(interaction, handle)


def again(visit: Visit, control: Control) -> Reply:
    match = referee.load(visit, control.match, Game)
    match.state.index_of(visit.player.id)
    if unfinished := _unfinished(visit):
        shown = _brought_back(visit, unfinished)
        return post(shown) if unfinished.id == match.sequel else post(shown, _INSTEAD)
    sequel = matches.load(visit.sql, match.sequel) if match.sequel else None
    if sequel and not sequel.state.over and sequel.state.invites(visit.player.id):
        joined = referee.advance(visit, sequel, sequel.state.join(visit.player, visit.roll))
        return post(screen(visit, joined))
    matches.update(visit.sql, match, replace(match, sequel=visit.id))
    return post(_new_game(visit, match.state.rules, match.state.players))


@on_board
def join(visit: Visit, match: Match[Game], control: Control) -> Reply:
    if control.action == "rejoin":
        match.state.index_of(visit.player.id)
    game = match.state.join(visit.player, visit.roll)
    if (unfinished := _unfinished(visit)) and unfinished.id != match.id:
        raise Refusal(f"{_ONE_CARD} `/yahtzee start` brings it back, to finish or leave.")
    return moved(visit, match, game)


@on_board
def skip(visit: Visit, match: Match[Game], control: Control) -> Reply:
    game = match.state.skip(visit.player.id, visit.roll)
    (idle_since,) = match.since.values()
    if visit.now.timestamp() < idle_since + SKIP_AFTER:
        raise Refusal(
            f"{text.name(match.state.seat.player)} gets five minutes for a move. "
            f"If none comes, you can skip them {text.moment(idle_since + SKIP_AFTER)}."
        )
    return moved(visit, match, game)


@on_board
def ask_to_leave(visit: Visit, match: Match[Game], control: Control) -> Reply:
    match.state.still_playing(visit.player.id)
    cost = "There is no second try." if match.day else "Against other people, it counts as a loss."
    return post(confirmation(f"Leave for good? {cost}", "Leave", Control("quit", match.id)))


def leave(visit: Visit, control: Control) -> Reply:
    match = referee.load(visit, control.match, Game)
    after = referee.advance(visit, match, match.state.leave(visit.player.id, visit.roll))
    shown = called(visit, match.state, after)
    return Reply(shown) if match.day else Reply(whisper("You left the game."), (shown,))


def _unfinished(visit: Visit) -> Match[Game] | None:
    return matches.in_slot(visit.sql, visit.player.id, game_slot(visit.channel_id))


def _brought_back(visit: Visit, match: Match[Game]) -> Screen:
    game = match.state
    if game.seats[game.index_of(visit.player.id)].presence is Presence.SKIPPED:
        match = referee.advance(visit, match, game.join(visit.player, visit.roll))
    return screen(visit, match)


def _new_game(visit: Visit, rules: Rules, others: Sequence[Player]) -> Screen:
    """Seat the visitor and any computer. People are only invited: they take their own seats."""
    friends = {p.id: p for p in others if p.known and p.id != visit.player.id}
    seated = [visit.player, *(player for player in others if player.skill)]
    match = referee.begin(visit, Game.start(rules, seated, visit.roll, list(friends.values())))
    return replace(screen(visit, match), ping=list(friends))


CONTROLS = {
    "again": again,
    "join": join,
    "rejoin": join,
    "skip": skip,
    "leave": ask_to_leave,
    "quit": leave,
}
