"""What has just happened in a game."""

from yahtzee.dice import digits
from yahtzee.events import Event, Notice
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
    # Only the computer's rolls are told. A person's were there to be seen.
    rolled = f"{'Bot rolled' if event.roll == 1 else 'then'} {text.dice(event.dice)}"
    if not isinstance(event.choice, Box):
        return f"{rolled} kept {digits(event.choice) or 'none'}"
    points = seat.card.points[event.choice]
    if event.choice is Box.YAHTZEE and points:
        scored = f"🎉 **YAHTZEE!** {name} scored **{points}**."
    else:
        scored = f"{name} scored **{points}** in {event.choice.title}."
    return text.lines(rolled if seat.player.skill else "", scored)
