"""What has just happened in a game."""

from yahtzee.dice import digits
from yahtzee.events import Decision, Event, Notice
from yahtzee.game import Game
from yahtzee.rules import Box
from yahtzee.scorecard import Scorecard

from . import text
from .names import Names

_A_LINE = 34
"""About as many characters as a phone fits."""


def latest(game: Game, names: Names) -> str:
    """As much as the board has room for."""
    # With more than one person, the mentions above the board take a line.
    shown, room = list[str](), 2 if len(game.people) > 1 or game.by_invitation else 3
    for line in filter(None, (_event(game, event, names) for event in reversed(game.events))):
        room -= 1 + len(line.replace("**", "")) // _A_LINE
        if room < 0:
            break
        shown.insert(0, line)
    return text.lines(*shown)


def declined(game: Game, names: Names) -> str:
    return f"{', '.join(map(names.short, game.declined))} declined" if game.declined else ""


def in_full(game: Game, names: Names) -> str:
    """With the computer's rolls. A person's were there to be seen."""
    lines = []
    for event in game.events:
        if isinstance(event, Decision) and game.seats[event.seat].player.skill:
            lines.append(_roll(event))
        lines.append(_event(game, event, names))
    return text.lines(*lines)


def _event(game: Game, event: Event, names: Names) -> str:
    seat = game.seats[event.seat]
    name = names.short(seat.player)
    if isinstance(event, Notice):
        return _notice(event, name, seat.card)
    if not isinstance(box := event.choice, Box):
        return ""
    if box is game.rules.five_alike and seat.card[box]:
        return f"🎉 **{box.title.upper()}!** {name} scored **{seat.card[box]}**."
    return f"{name} scored **{seat.card[box]}** in {box.title}."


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
            return f"{name} was skipped."
        case "returned":
            return f"{name} is back."
        case "left":
            return f"{name} left."
        case "ended":
            return f"{name} ended the game."
        case "timed_out":
            return f"{name} ran out of time."
        case "bonus":
            return f"⭐ {name} made the **bonus of {card.rules.bonus}**!"
        case "yahtzee_bonus":
            return f"🎉 **Joker!** {card.joker_extra} extra for {name}."
