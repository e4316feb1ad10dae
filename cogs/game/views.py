"""A game under way: its board, the panel behind More, and what its buttons say."""

from yahtzee.game import Game, Presence

from ..core.matches import match
from ..core.matches.match import Leaving, Summary
from ..core.place import Place
from ..core.ui import board as parts
from ..core.ui import cards, news, text
from ..core.ui.names import COMPUTERS, Names
from ..core.ui.screen import Button, Control, Embed, MessageKey, Screen

START = "Start a game, or show the one here that needs you"
START_OPTIONS = {
    "rules": "Which rules to play by. /yahtzee help explains each",
    "computer": "Play against the computer",
    "friend": "Someone to invite. Their seat waits for them",
    **dict.fromkeys(("friend2", "friend3", "friend4", "friend5"), "Someone else to invite"),
}
SKIPPED = "They are skipped, and can join again whenever they like."
DECLINED = "You declined."
ENDED = "The game is over, and its result stands."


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


def board(match_id: int, game: Game, names: Names, place: Place) -> Screen:
    is_open = game.open_to_all and place.has_others
    note = "Anyone can **Join** until you score." if is_open else ""
    embed = parts.embed(game, names, f"**{names.short(game.seat.player)}'s turn**", note)
    hint = Button("Hint", Control("hint", match_id, game.stamp))
    rows = [*parts.turn_rows(match_id, game), [hint, *join_and_more(match_id, game, is_open)]]
    return Screen(mentions(game, names), [embed], rows, key=MessageKey(match_id))


def join_and_more(match_id: int, game: Game, is_open: bool) -> list[Button]:
    can_join = is_open or game.invited or any(s.presence is Presence.SKIPPED for s in game.seats)
    join = [Button("Join", Control("join", match_id), "primary")] if can_join else []
    return [*join, Button("More", Control("more", match_id))]


def mentions(game: Game, names: Names) -> str:
    """Everyone whom an unfinished game waits for. Mentions notify only from outside an embed."""
    in_turn = game.current is not None and (len(game.people) > 1 or game.all_declined)
    skipped = [seat.player for seat in game.seats if seat.presence is Presence.SKIPPED]
    away = " ".join(map(names.mention, (*game.invited, *skipped)))
    join = f"{away}: **Join** to play on." if skipped else f"{away}: you are invited to **Join**."
    return text.lines(
        f"{names.mention(game.seat.player)}, your turn." if in_turn else "", away and join
    )


def reminder(game: Game, names: Names, end_at: float) -> str:
    unfinished = (*game.invited, *(seat.player for seat in game.people if seat.unfinished))
    missing = " ".join(map(names.mention, unfinished))
    if game.current is None:
        return f"{missing}: **Join** and play, or this game can be ended {text.moment(end_at)}."
    return f"{missing}: make a move, or this game can be ended {text.moment(end_at)}."


def summary(game: Game, names: Names, user_id: int, since: float) -> Summary:
    own = game.seat_of(user_id)
    if own is None:
        waits, status = True, "Invitation"
    elif own.presence is Presence.SKIPPED:
        waits, status = True, "You were skipped"
    else:
        waits = game.current is not None and own is game.seat
        status = "Your turn" if waits else "Waiting for others"
    rounds, filled = len(game.rules.boxes), (own or game.seats[0]).card.filled
    heading = text.dotted(status, text.round_of(min(filled + 1, rounds), rounds))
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


def too_early_to_end(allowed_at: float) -> str:
    return (
        f"A game can be ended after seven days without a move: this one {text.moment(allowed_at)}."
    )


def more(match_id: int, game: Game, names: Names, user_id: int, end_at: float) -> Screen:
    fields = [
        (cards.with_status(names.of(seat.player), seat), cards.single(seat.card))
        for seat in game.seats
    ]
    buttons = _actions(match_id, game, user_id)
    can_end = any(button.control.action == "end" for button in buttons)
    body = text.lines(news.in_full(game, names), ending_rule(end_at) if can_end else "")
    embed = Embed("Scorecards", body, fields, text.rules_title(game.rules.name))
    return Screen("", [embed], [buttons], private=True)


def ending_rule(end_at: float) -> str:
    return f"Unless someone moves, a finished player can end this game from {text.when(end_at)}."


def closing_button(match_id: int, game: Game) -> Button:
    """For a player who has finished, and waits for others."""
    if any(seat.unfinished for seat in game.seats):
        return Button("End game", Control("end", match_id))
    return Button("Withdraw seat", Control("withdraw_seats", match_id))


def _actions(match_id: int, game: Game, user_id: int) -> list[Button]:
    if game.invites(user_id):
        return [Button("Decline", Control("decline_seat", match_id))]
    seat = game.seat_of(user_id)
    if game.over or not seat or seat.presence is Presence.LEFT:
        return []
    leave = Button("Leave", Control("leave", match_id))
    buttons = [leave if seat.unfinished else closing_button(match_id, game)]
    if game.current is not None and seat is not game.seat and seat.presence is Presence.HERE:
        buttons.append(Button("Skip", Control("skip", match_id)))
    return buttons
