"""A game under way: its board, the panel behind More, and what its buttons say."""

from collections.abc import Sequence

from yahtzee.events import Decision
from yahtzee.game import Game
from yahtzee.seat import Presence

from ..core.matches import match
from ..core.matches.match import Leaving, Summary
from ..core.place import Place
from ..core.ui import board as parts
from ..core.ui import cards, news, refusals, text
from ..core.ui.buttons import JOIN, MORE, turn_rows
from ..core.ui.language import Phrase, later, plural, tr
from ..core.ui.names import COMPUTERS, Names
from ..core.ui.screen import Button, Control, Embed, MessageKey, Screen, confirmation

TOO_MANY = later(
    "You have {most} unfinished games of your own. Finish or leave one first: `/yahtzee games` "
    "lists them."
)
CANNOT_SKIP_YET = later("{name} has five minutes for a move. You can skip them {in_a_while}.")
SKIPPED = later("{name} is skipped, and can join again while the game goes on.")
CANNOT_END_YET = later(
    "A player is warned after six days without a move, and can be dropped a day after that."
)
TURN_HAS_PASSED = later("The turn has passed to someone else, so nobody was skipped.")
DECLINED = later("You declined. While the game goes on and has room, you can still **{join}**.")
NO_SEAT_IN_NEXT = later(
    "The next game is under way, and has no seat for you. `/yahtzee start` begins your own."
)
NEXT_IS_ELSEWHERE = later(
    "The next game is under way, and has left this channel. `/yahtzee games` lists yours."
)
ENDED = later("Done. The channel shows how things stand.")


def leaving(game: Game, user_id: int) -> Leaving:
    if game.invites(user_id):
        return match.DECLINING
    index = game.require_seat(user_id)
    if game.seats[index].card.full:
        return match.UNLISTING
    cost = _cost_of_leaving(game, index)
    waiting = sum(player.id != user_id for player in game.expected)
    if not (waiting and game.would_end_without(index)):
        return cost
    ends = plural(
        "The game then ends, and its open invitation is called off.",
        "The game then ends, and its open invitations are called off.",
        waiting,
    )
    return Leaving(f"{cost.key}_and_ends", f"{cost.question} {ends}")


def _cost_of_leaving(game: Game, index: int) -> Leaving:
    if not game.seats[index].card.filled:
        question = tr("Leave for good? You have not scored yet, so it leaves no record.")
        return Leaving("no_record", question)
    if game.has_rival(index):
        return Leaving("loss", tr("Leave for good? It counts as a loss."))
    if any(player.skill for player in game.players):
        question = tr("Leave for good? It counts as a loss to the computer.")
        return Leaving("loss_to_computer", question)
    return Leaving("alone", tr("Leave for good? It will not count as a loss."))


def board(match_id: int, game: Game, names: Names, place: Place, content: str) -> Screen:
    is_open = game.open_to_all and place.has_others
    note = tr("Anyone can **Join** now.") if is_open else ""
    if game.admits_nobody:
        note = tr("Nobody can join this game.")
    embed = parts.embed(game, names, _whose_turn(game, names), note)
    # Translators: a button. At most 8 characters.
    hint = Button(tr("Hint"), Control("hint", match_id, game.stamp))
    # Join can go at any moment, so it is last, where that moves no other button.
    tools = [hint, more_button(match_id), *join_button(match_id, game, is_open)]
    return Screen(content, [embed], [*turn_rows(match_id, game), tools], key=MessageKey(match_id))


def _whose_turn(game: Game, names: Names) -> str:
    return tr("**{name}'s turn**", name=names.short(game.seat.player))


def join_button(match_id: int, game: Game, is_open: bool) -> list[Button]:
    """None, if there is nobody who could press it."""
    is_awaited = game.invited or any(seat.presence is Presence.SKIPPED for seat in game.seats)
    button = Button(str(JOIN), Control("join", match_id), "primary" if is_awaited else "secondary")
    return [button] if is_awaited or is_open or game.still_welcome else []


def more_button(match_id: int) -> Button:
    return Button(str(MORE), Control("more", match_id))


def summary(game: Game, names: Names, user_id: int, since: float) -> Summary:
    own = game.seat_of(user_id)
    if own is None:
        is_last = not any(seat.unfinished for seat in game.seats)
        finished = tr("the others have finished") if is_last else ""
        waits, status = True, text.dotted(tr("Invitation: your seat waits"), finished)
    elif own.presence is Presence.SKIPPED:
        waits, status = True, tr("You were skipped")
    else:
        waits = game.current is not None and own is game.seat
        status = tr("Your turn") if waits else tr("Waiting for others")
    heading = status
    if own and waits:  # While others play, the member's next round is not the board's.
        heading = text.dotted(status, text.round_of(own.card.filled + 1, len(game.rules.boxes)))
    invited = (tr("{name} (invited)", name=names.short(friend)) for friend in game.invited)
    scores = text.dotted(cards.totals(game, names), *invited)
    if not waits and game.current is not None:
        scores = text.lines(_whose_turn(game, names), scores)
    computers = (COMPUTERS[player.skill] for player in game.players if player.skill)
    terms = text.dotted(text.rules_title(game.rules.name), *computers)
    others = [p for p in (*game.players, *game.invited) if not p.skill and p.id != user_id]
    return Summary(waits, since, heading, scores, terms, list(map(names.unescaped, others)))


def more(
    match_id: int,
    game: Game,
    last_turns: Sequence[Sequence[Decision]],
    names: Names,
    user_id: int,
    note: str | Phrase,
) -> Screen:
    """The turns have an embed of their own, since the emojis of six nearly fill one."""
    turns = "\n\n".join(news.turn(game, moves, names) for moves in last_turns if moves)
    body = text.lines(cards.sheet(game, names), news.declined(game, names), note)
    sheet = Embed(tr("Score sheet"), body, footer=text.rules_title(game.rules.name))
    embeds = [Embed(tr("Last turns"), turns), sheet] if turns else [sheet]
    return Screen("", embeds, [_actions(match_id, game, names, user_id)], private=True)


def deadline(drop_at: float, now: float) -> str:
    if drop_at <= now:
        return tr("Your time is up. Play on before the game is ended.")
    return tr("Play on by {time}, or you can lose on time.", time=text.when(drop_at))


def ending_rule(end_at: float | None, now: float) -> str:
    if end_at is None:
        return str(refusals.NOT_SEEN_SINCE_MOVED)
    if end_at <= now:
        return tr("You can **End game** now.")
    return tr("Unless they move, you can **End game** from {time}.", time=text.when(end_at))


def confirm_ending(
    control: Control, before: Game, after: Game, absent: Sequence[int], names: Names
) -> Screen:
    """Who goes, and what that costs them."""
    loses = later("{name} is dropped, and it counts as their loss.")
    just_goes = later("{name} is dropped. They have not scored, so it leaves no record.")
    seats = (before.seats[index] for index in absent)
    lines = [(loses if s.card.filled else just_goes).format(name=names.of(s.player)) for s in seats]
    if before.expected and not after.expected:
        closes = plural(
            "This closes the seat that waits for {names}, at no loss to them.",
            "This closes the seats that wait for {names}, at no loss to them.",
            len(before.expected),
            names=names.listed(before.expected),
        )
        lines.append(closes)
    ask = tr("The others play on. Go ahead?") if after.is_anyone_playing else tr("End the game?")
    return confirmation(text.lines(*lines, ask), tr("End game"), control)


def end_button(match_id: int) -> Button:
    return Button(tr("End game"), Control("end", match_id))


def _actions(match_id: int, game: Game, names: Names, user_id: int) -> list[Button]:
    if game.invites(user_id):
        return [Button(tr("Decline"), Control("decline_seat", match_id))]
    seat = game.seat_of(user_id)
    if game.over or not seat or seat.presence is Presence.LEFT:
        return []
    leave = Button(tr("Leave"), Control("leave", match_id))
    buttons = [leave if seat.unfinished else end_button(match_id)]
    if game.current is not None and seat is not game.seat and seat.presence is Presence.HERE:
        skip = Control("skip_seat", match_id, value=str(game.current))
        buttons.append(Button(tr("Skip {name}", name=names.unescaped(game.seat.player)), skip))
    return buttons
