"""A game under way: its board, the panel behind More, and what its buttons say."""

from collections.abc import Collection, Sequence

from yahtzee.events import Notice
from yahtzee.game import Game, Presence
from yahtzee.players import Player

from ..core.matches import match
from ..core.matches.match import Leaving, Summary
from ..core.place import Place
from ..core.ui import board as parts
from ..core.ui import cards, news, text
from ..core.ui.names import COMPUTERS, Names
from ..core.ui.screen import Button, Control, Embed, MessageKey, Screen, confirmation

START = "Start a game, or show the one here that needs you"
START_OPTIONS = {
    "rules": "Which rules to play by. /yahtzee help explains each",
    "computer": "Play against the computer",
    "friend": "Someone to invite. Their seat waits for them",
    **dict.fromkeys(("friend2", "friend3", "friend4", "friend5"), "Someone else to invite"),
}
TURN_HAS_PASSED = "The turn has passed to someone else, so nobody was skipped."
DECLINED = "You declined."
ENDED = "Done. The channel shows how things stand."


def too_many_games(most: int) -> str:
    return (
        f"You have {most} unfinished games of your own. Finish or leave one first: "
        "`/yahtzee games` lists them."
    )


def leaving(game: Game, user_id: int) -> Leaving:
    if game.invites(user_id):
        return match.DECLINING
    index = game.require_seat(user_id)
    if game.seats[index].card.full:
        return match.UNLISTING
    if not game.seats[index].card.filled:
        return Leaving(
            "no_record", "Leave for good? You have not scored yet, so it leaves no record."
        )
    if game.has_rival(index):
        return Leaving("loss", "Leave for good? It counts as a loss.")
    if any(player.skill for player in game.players):
        return Leaving("loss_to_computer", "Leave for good? It counts as a loss to the computer.")
    return Leaving("alone", "Leave for good?")


def board(match_id: int, game: Game, names: Names, place: Place, content: str) -> Screen:
    is_open = game.open_to_all and place.has_others
    note = "Anyone can **Join** until you score." if is_open else ""
    embed = parts.embed(game, names, f"**{names.short(game.seat.player)}'s turn**", note, content)
    hint = Button("Hint", Control("hint", match_id, game.stamp))
    rows = [*parts.turn_rows(match_id, game), [hint, *join_and_more(match_id, game, is_open)]]
    return Screen(content, [embed], rows, key=MessageKey(match_id))


def join_and_more(match_id: int, game: Game, is_open: bool) -> list[Button]:
    is_awaited = game.invited or any(seat.presence is Presence.SKIPPED for seat in game.seats)
    button = Button("Join", Control("join", match_id), "primary" if is_awaited else "secondary")
    join = [button] if is_awaited or is_open else []
    return [*join, Button("More", Control("more", match_id))]


def mentions(game: Game, names: Names, warned: Collection[int], not_pinged: Collection[int]) -> str:
    """Everyone whom the game waits for, or has news for. Only text outside an embed pings."""

    def line(players: Sequence[Player], words: str) -> str:
        listed = (names.of(p) if p.id in not_pinged else names.mention(p) for p in players)
        return f"{' '.join(listed)}{words}" if players else ""

    if game.over:
        had_company = game.by_invitation or len(game.people) > 1
        stayed = [player for player in game.stayed if player.known and had_company]
        return line(stayed, ": the result is in.")
    in_turn, skipped, dropped = [], [], []
    for index, seat in enumerate(game.seats):
        if index in warned:
            continue
        if index == game.current and (len(game.people) > 1 or game.all_declined):
            in_turn.append(seat.player)
        elif seat.presence is Presence.SKIPPED:
            skipped.append(seat.player)
        elif Notice(index, "timed_out") in game.events:
            dropped.append(seat.player)
    join = ": **Join** to play on." if skipped else ": you are invited to **Join**."
    return text.lines(
        line(in_turn, ", your turn."),
        line([game.seats[n].player for n in warned], ": move within a day, or you can be dropped."),
        line([*game.invited, *skipped], join),
        line(dropped, ": you ran out of time."),
    )


def summary(game: Game, names: Names, user_id: int, since: float) -> Summary:
    own = game.seat_of(user_id)
    if own is None:
        waits, status = True, "Invitation: your seat waits"
    elif own.presence is Presence.SKIPPED:
        waits, status = True, "You were skipped"
    else:
        waits = game.current is not None and own is game.seat
        status = "Your turn" if waits else "Waiting for others"
    stage = (
        text.round_of(own.card.filled + 1, len(game.rules.boxes)) if own and own.unfinished else ""
    )
    heading = text.dotted(status, stage)
    invited = (f"{names.short(friend)} (invited)" for friend in game.invited)
    scores = text.dotted(cards.totals(game, names), *invited)
    computers = (COMPUTERS[player.skill] for player in game.players if player.skill)
    terms = text.dotted(text.rules_title(game.rules.name), *computers)
    others = [p for p in (*game.players, *game.invited) if not p.skill and p.id != user_id]
    return Summary(waits, since, heading, scores, terms, list(map(names.plain, others)))


def too_early_to_skip(name: str, allowed_at: float) -> str:
    return (
        f"{name} gets five minutes for a move. "
        f"If none comes, you can skip them {text.moment(allowed_at)}."
    )


def skipped(name: str) -> str:
    return f"{name} is skipped, and can join again at any time."


def more(match_id: int, game: Game, names: Names, user_id: int, note: str) -> Screen:
    body = text.lines(
        news.in_full(game, names), cards.sheet(game, names), news.declined(game, names), note
    )
    embed = Embed("Score sheet", body, footer=text.rules_title(game.rules.name))
    return Screen("", [embed], [_actions(match_id, game, names, user_id)], private=True)


def ending_rule(end_at: float, now: float) -> str:
    if end_at <= now:
        return "You can **End game** now."
    return f"Unless they move, you can **End game** from {text.when(end_at)}."


def too_early_to_end(allowed_at: float) -> str:
    return (
        "A player is warned after six days without a move, and can be dropped a day after that. "
        f"Unless they move, you can **End game** from {text.when(allowed_at)}."
    )


def confirm_ending(
    control: Control, before: Game, after: Game, absent: Sequence[int], names: Names
) -> Screen:
    """Who goes, and what that costs them."""
    lines = []
    for seat in (before.seats[index] for index in absent):
        name = names.of(seat.player)
        if seat.card.filled:
            lines.append(f"{name} is dropped, and it counts as their loss.")
        else:
            lines.append(f"{name} is dropped. They have not scored, so it leaves no record.")
    if before.invited and not after.invited:
        lines.append(f"This uninvites {names.listed(before.invited)}, at no loss to them.")
    goes_on = any(seat.unfinished for seat in after.people)
    ask = "The others play on. Go ahead?" if goes_on else "End the game?"
    return confirmation(text.lines(*lines, ask), "End game", control)


def end_button(match_id: int) -> Button:
    return Button("End game", Control("end", match_id))


def _actions(match_id: int, game: Game, names: Names, user_id: int) -> list[Button]:
    if game.invites(user_id):
        return [Button("Decline", Control("decline_seat", match_id))]
    seat = game.seat_of(user_id)
    if game.over or not seat or seat.presence is Presence.LEFT:
        return []
    leave = Button("Leave", Control("leave", match_id))
    buttons = [leave if seat.unfinished else end_button(match_id)]
    if game.current is not None and seat is not game.seat and seat.presence is Presence.HERE:
        skip = Control("skip", match_id, value=str(game.current))
        buttons.append(Button(f"Skip {names.plain(game.seat.player)}", skip))
    return buttons
