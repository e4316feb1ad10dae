"""What has just happened in a game."""

from yahtzee.dice import digits
from yahtzee.events import Decision, Event, Notice
from yahtzee.game import Game
from yahtzee.rules import Box
from yahtzee.scorecard import Scorecard

from . import text
from .names import Names


def describe(game: Game, names: Names) -> str:
    return text.lines(*(_event(game, event, names) for event in game.events))


def _event(game: Game, event: Event, names: Names) -> str:
    seat = game.seats[event.seat]
    name = names.of(seat.player)
    if isinstance(event, Notice):
        return _notice(event, name, seat.card)
    # Only the computer's rolls are told. A person's were there to be seen.
    rolled = _roll(event) if seat.player.skill else ""
    if not isinstance(event.choice, Box):
        return rolled
    points = seat.card[event.choice]
    if event.choice is game.rules.five_alike and points:
        return text.lines(
            rolled, f"🎉 **{event.choice.title.upper()}!** {name} scored **{points}**."
        )
    return text.lines(rolled, f"{name} scored **{points}** in {event.choice.title}.")


def _roll(decision: Decision) -> str:
    dice, first = text.dice(decision.dice), decision.roll == 1
    if isinstance(decision.choice, Box):
        return f"Bot rolled {dice}" if first else f"then {dice}"
    if kept := digits(decision.choice):
        return f"Bot rolled {dice} kept {kept}" if first else f"then {dice} kept {kept}"
    return f"Bot rolled {dice} kept none" if first else f"then {dice} kept none"


def _notice(notice: Notice, name: str, card: Scorecard) -> str:
    match notice.what:
        case "joined":
            return f"{name} joined."
        case "skipped":
            return f"{name} was skipped, and can rejoin any time."
        case "returned":
            return f"{name} is back."
        case "left":
            return f"{name} left."
        case "bonus":
            return f"⭐ {name} made the **bonus of {card.rules.bonus}**!"
        case "yahtzee_bonus":
            return f"🎉 **Another Yahtzee!** {card.joker_extra} extra for {name}."
