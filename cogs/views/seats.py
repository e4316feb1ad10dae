"""The private panel behind More, and what is said when someone's seat changes."""

from typing import NamedTuple

from yahtzee.game import Game, Presence

from ..core.ui import cards, news, text
from ..core.ui.names import Names
from ..core.ui.screen import Button, Control, Embed, Screen, confirmation

SKIPPED = "They are skipped, and can join again whenever they like."
DECLINED = "You declined."
ENDED = "The game is over, and its result stands."
NOTHING_TO_LEAVE = "You have nothing unfinished in that one."


class Leaving(NamedTuple):
    """What leaving a match would mean for one member."""

    key: str
    """The confirming button carries it, since the question can go out of date."""
    question: str
    button: str = "Leave"
    done: str = "You left."


DECLINING = Leaving("decline", "Decline this invitation?", "Decline", DECLINED)
UNLISTING = Leaving(
    "unlist",
    "You have finished your part. Take this off your list? Your score stands.",
    "Take it off",
    "It is off your list.",
)


def confirm_leaving(match_id: int, leaving: Leaving, *, again: bool = False) -> Screen:
    question = text.lines("Things have changed." if again else "", leaving.question)
    control = Control("quit", match_id, value=leaving.key)
    return confirmation(question, leaving.button, control)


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
