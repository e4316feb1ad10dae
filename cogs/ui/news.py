"""What has just happened in a game."""

from yahtzee.events import Decision, Event, Notice
from yahtzee.game import Game
from yahtzee.scoring import BONUS, YAHTZEE_BONUS, Box

from . import text

_NOTICES = {
    "joined": "{} joined.",
    "skipped": "{} was skipped, and can rejoin any time.",
    "returned": "{} is back.",
    "left": "{} left.",
    "bonus": f"⭐ {{}} made the **bonus of {BONUS}**!",
    "yahtzee_bonus": f"🎉 **Another Yahtzee!** {YAHTZEE_BONUS} extra for {{}}.",
}


def told(game: Game) -> str:
    return text.lines(*(_line(game, event) for event in game.events))


def _line(game: Game, event: Event) -> str:
    seat = game.seats[event.seat]
    name = text.name(seat.player)
    if isinstance(event, Notice):
        return _NOTICES[event.what].format(name)
    if not isinstance(event.choice, Box):
        return f"{_rolled(name, event)}, kept {text.dice(event.choice) or 'none'}"
    points = seat.card.points[event.choice]
    if event.choice is Box.YAHTZEE and points:
        scored = f"🎉 **YAHTZEE!** {name} scored **{points}**."
    else:
        scored = f"{name} scored **{points}** in {event.choice.title}."
    return text.lines(_rolled(name, event) if seat.player.skill else "", scored)


def _rolled(name: str, decision: Decision) -> str:
    return text.lines(f"{name} rolled:" * (decision.roll == 1), text.dice(decision.dice))
