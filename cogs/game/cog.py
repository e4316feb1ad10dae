"""Start a game or find it again, and change who is in it."""

from collections.abc import Sequence
from dataclasses import replace

import discord
from discord import app_commands
from discord.ext import commands

from yahtzee.dice import digits
from yahtzee.errors import NotPlaying
from yahtzee.game import Game
from yahtzee.players import Player, Skill
from yahtzee.rematch import rematch
from yahtzee.rules import Rules
from yahtzee.rulesets import RULES
from yahtzee.seat import Presence

from ..core.context import Context, Reply, post
from ..core.errors import Outdated, Refusal
from ..core.feature import Feature, choices, command, control
from ..core.matches import referee
from ..core.storage import limits, preferences
from ..core.ui import refusals, text
from ..core.ui.buttons import JOIN
from ..core.ui.language import Phrase, description
from ..core.ui.screen import Control, Screen
from . import views as view
from .clocks import for_new_turn
from .match import GameMatch, game_slot

_MOST_STARTED = 25


class Games(Feature):
    @command(description("Start a game, or show the one here that needs you"))
    @app_commands.describe(
        rules=description("Which rules to play by. /yahtzee help explains each"),
        computer=description("Play against the computer"),
        friend=description(
            "Someone to invite, whose seat waits. Name only yourself for a game nobody can join"
        ),
        **dict.fromkeys(
            ("friend2", "friend3", "friend4", "friend5"), description("Someone else to invite")
        ),
    )
    @app_commands.choices(rules=choices(RULES), computer=choices(Skill))
    def start(
        self,
        ctx: Context,
        rules: str | None = None,
        computer: str | None = None,
        friend: discord.User | None = None,
        friend2: discord.User | None = None,
        friend3: discord.User | None = None,
        friend4: discord.User | None = None,
        friend5: discord.User | None = None,
    ) -> Reply:
        named = [user for user in (friend, friend2, friend3, friend4, friend5) if user]
        here = referee.find(ctx, ctx.member.id, game_slot(ctx.place), GameMatch)
        chosen = RULES[rules] if rules else ctx.default_rules
        if not (rules or computer or named):
            match = _most_needed(ctx, here)
            return ctx.post_again(match) if match else _start(ctx, chosen, [], by_invitation=False)
        friends = [ctx.enrol_guest(user) for user in named if user.id != ctx.member.id]
        others = [*friends, Player.computer(Skill(computer))] if computer else friends
        wanted = {Player(ctx.member.id), *others}
        same = [m for m in here if m.game.rules is chosen and m.game.company == wanted]
        if named and not friends:  # They have named only themselves, to keep everyone else out.
            same = [m for m in same if m.game.admits_nobody]
        if same:
            return ctx.post_again(_take_seat(ctx, _most_needed(ctx, same) or same[-1]))
        return _start(ctx, chosen, others, by_invitation=bool(named))

    @control("again")
    def play_again(self, ctx: Context, control: Control) -> Reply:
        """On any result of an evening, it goes by that evening's latest game."""
        pressed = latest = ctx.load(control, GameMatch)
        if pressed.game.current is not None:
            raise Outdated
        while sequel := referee.load(ctx, latest.sequel, GameMatch):
            latest = sequel
        user_id, has_place = ctx.member.id, _has_place_in(ctx, latest)
        if has_place and latest is not pressed:
            ctx.require_may_write()
            if latest.game.seat_of(user_id):
                ctx.allow_repost(latest.id)
            return ctx.post_again(_take_seat(ctx, latest))
        if has_place and Player(user_id) not in latest.game.finishers:
            return Reply(_join(ctx, latest).draw(ctx))  # As the Join on the same sheet does.
        if latest.game.current is not None:  # Another game would ping its players, and split them.
            is_here = ctx.is_in_channel_of(latest.place)
            raise Refusal(view.NO_SEAT_IN_NEXT if is_here else view.NEXT_IS_ELSEWHERE)
        if user_id not in pressed.slots() and user_id not in latest.slots():
            raise NotPlaying
        return _begin_rematch(ctx, latest, pressed.id)

    @control("join")
    def join(self, ctx: Context, control: Control) -> Reply:
        return Reply(_join(ctx, ctx.load(control, GameMatch)).draw(ctx))

    @control("more", read_only=True)
    def more(self, ctx: Context, control: Control) -> Reply:
        return post(_more(ctx, ctx.load(control, GameMatch)))

    @control("skip_seat")
    def skip(self, ctx: Context, control: Control) -> Reply:
        match = ctx.load(control, GameMatch)
        game, in_turn = match.game.skip(ctx.member.id, ctx.roll), match.game.current
        if in_turn is None or control.value != str(in_turn):
            return ctx.show(_more(ctx, match, view.TURN_HAS_PASSED))
        name = ctx.names(game.players).of(game.seats[in_turn].player)
        allowed_at = match.clocks[in_turn].skip_at
        if ctx.now.timestamp() < allowed_at:
            when = text.moment(allowed_at)
            raise Refusal(view.CANNOT_SKIP_YET.format(name=name, in_a_while=when))
        return ctx.save(match, replace(match, game=game), view.SKIPPED.format(name=name))

    @control("decline_seat")
    def decline(self, ctx: Context, control: Control) -> Reply:
        match = ctx.load(control, GameMatch)
        game = match.game.decline(ctx.member.id)
        note = view.DECLINED.format(join=JOIN.in_language(match.language))
        return ctx.save(match, replace(match, game=game), note)

    @control("end", "drop")
    def end(self, ctx: Context, control: Control) -> Reply:
        """Ask first. The answer says who would go, and if that has changed it is asked again."""
        match = ctx.load(control, GameMatch)
        game, now = match.game, ctx.now.timestamp()
        game.require_finished(ctx.member.id)
        absent = [index for index, at in match.drop_times(ctx).items() if at <= now]
        if not absent and game.is_anyone_playing:
            end_at = match.end_at(ctx)
            rule = view.ending_rule(end_at, now)
            raise Refusal(f"{view.CANNOT_END_YET} {rule}" if end_at else rule)
        after = game.drop(ctx.member.id, absent, ctx.roll)
        going = f"{digits(absent)}+{len(game.expected) - len(after.expected)}"
        if control.value == going:
            return ctx.save(match, replace(match, game=after), view.ENDED)
        yes, names = Control("drop", match.id, value=going), ctx.names(game.everyone_asked)
        return ctx.show(view.confirm_ending(yes, game, after, absent, names))


def _more(ctx: Context, match: GameMatch, note: str | Phrase = "") -> Screen:
    game, own = match.game, match.game.seat_of(ctx.member.id)
    if Player(ctx.member.id) in game.finishers and not game.over:
        note = text.lines(note, view.ending_rule(match.end_at(ctx), ctx.now.timestamp()))
    if not (own or game.over or game.admits(ctx.member.id)):
        note = refusals.NOT_OPEN
    names = ctx.names(game.everyone_asked)
    return view.more(match.id, game, match.last_turns(ctx), names, ctx.member.id, note)


def _most_needed(ctx: Context, games: Sequence[GameMatch]) -> GameMatch | None:
    """Their turn, then the newest invitation, then an unfinished card.

    Of several turns or cards, it is the one that has waited longest.
    """
    user_id, games = ctx.member.id, sorted(games, key=lambda match: match.idle_since)
    for match in games:
        if match.game.current is not None and match.game.seat.player.id == user_id:
            return match
    if invitations := [match for match in games if match.game.invites(user_id)]:
        return max(invitations, key=lambda match: match.id)
    for match in games:
        if match.game.seats[match.game.require_seat(user_id)].unfinished:
            return _take_seat(ctx, match)
    return None


def _has_place_in(ctx: Context, match: GameMatch) -> bool:
    """Whether the game goes on in this channel, and the member is in it or could join it."""
    game, user_id = match.game, ctx.member.id
    if game.over or not ctx.is_in_channel_of(match.place):
        return False
    return Player(user_id) in game.company or game.admits(user_id)


def _take_seat(ctx: Context, match: GameMatch) -> GameMatch:
    """Join, if the member has no seat yet or was skipped."""
    seat = match.game.seat_of(ctx.member.id)
    return _join(ctx, match) if seat is None or seat.presence is Presence.SKIPPED else match


def _join(ctx: Context, match: GameMatch) -> GameMatch:
    """If the one in turn could be skipped, the member does not have to wait for them."""
    limits.lift_limit(ctx.sql, ctx.member.id, match.id)
    in_turn = match.game.current
    is_idle = in_turn is not None and match.clocks[in_turn].skip_at <= ctx.now.timestamp()
    game = match.game.join(ctx.enrol(ctx.member), ctx.roll, takes_turn=is_idle)
    return referee.advance(ctx, match, replace(match, game=game))


def _begin_rematch(ctx: Context, latest: GameMatch, pressed_id: int) -> Reply:
    ctx.require_may_write()
    if not latest.game.leaders:  # Only games that nobody finishes can flood a channel.
        ctx.allow_new_post(pressed_id)
    game = rematch(latest.game, ctx.enrol(ctx.member), ctx.roll)
    language = preferences.server_language(ctx.sql, ctx.place.id) or latest.language
    match = _new_match(ctx, game, language)
    referee.advance(ctx, latest, replace(latest, sequel=match.id))
    return ctx.invite(match)


def _start(ctx: Context, rules: Rules, others: Sequence[Player], *, by_invitation: bool) -> Reply:
    """Seat the member and any computer. People are only invited: they take their own seats."""
    seated = [ctx.enrol(ctx.member), *(other for other in others if other.skill)]
    friends = [other for other in dict.fromkeys(others) if not other.skill]
    game = replace(Game.start(rules, seated, ctx.roll, friends), by_invitation=by_invitation)
    return ctx.invite(_new_match(ctx, game, ctx.public_language))


def _new_match(ctx: Context, game: Game, language: str) -> GameMatch:
    if game.invited:
        ctx.require_others()
    listed = referee.find(ctx, ctx.member.id, None, GameMatch)
    if sum(match.game.players[0].id == ctx.member.id for match in listed) >= _MOST_STARTED:
        raise Refusal(view.TOO_MANY.format(most=_MOST_STARTED))
    now = ctx.now.timestamp()
    clocks = {0: for_new_turn(now)}
    return GameMatch(referee.new_id(ctx), ctx.place, game, {}, now, clocks, language=language)


async def setup(bot: commands.Bot) -> None:
    await bot.add_cog(Games())
