"""What has just happened in a game."""

from typing import NamedTuple

from yahtzee.dice import digits
from yahtzee.events import Decision, Event, Notice
from yahtzee.game import Game
from yahtzee.rules import Box
from yahtzee.scorecard import Scorecard

from . import text
from .names import Names


class Line(NamedTuple):
    text: str
    is_score: bool


def latest(game: Game, names: Names) -> list[Line]:
    """A person's last score, and what has followed it."""
    lines: list[Line] = []
    for event in game.events:
        is_score = isinstance(event, Decision)
        if is_score and not game.seats[event.seat].player.skill:
            lines = []
        if told := _event(game, event, names):
            lines.append(Line(told, is_score))
    return lines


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
    if len(set(event.dice)) == 1:
        return f"🎉 {text.dice(event.dice)}\n{name} scored **{seat.card[box]}** in {box.title}."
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
