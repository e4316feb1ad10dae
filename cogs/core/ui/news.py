"""What has just happened in a game."""

from yahtzee.dice import digits
from yahtzee.events import Decision, Event, Notice
from yahtzee.game import Game
from yahtzee.rules import Box
from yahtzee.scorecard import Scorecard

from . import text
from .language import is_plain, plural, tr
from .names import Names


def latest(game: Game, names: Names) -> str:
    """A person's last score, and what has followed it."""
    lines: list[str] = []
    for event in game.events:
        if isinstance(event, Decision) and not game.seats[event.seat].player.skill:
            lines = []
        lines.append(_event(game, event, names))
    return text.lines(*lines)


def declined(game: Game, names: Names) -> str:
    who = text.listed(map(names.short, game.declined))
    return who and plural("{names} declined.", "{names} declined.", len(game.declined), names=who)


def in_full(game: Game, names: Names) -> str:
    """With the computer's rolls. A person's were there to be seen."""
    lines: list[str] = []
    for event in game.events:
        if isinstance(event, Notice) and event.what == "ended":
            lines = []  # What came before is days old, and the sheet shows who was dropped.
        if isinstance(event, Decision) and game.seats[event.seat].player.skill:
            lines.append(_roll(event))
        lines.append(_event(game, event, names))
    return text.lines(*lines)


def _event(game: Game, event: Event, names: Names) -> str:
    seat = game.seats[event.seat]
    name = names.short(seat.player)
    if isinstance(event, Notice):
        is_behind = game.current is not None and seat.card.filled < game.seat.card.filled
        if event.what == "joined" and is_behind:
            return tr("{name} joined, and catches up after this turn.", name=name)
        return _notice(event, name, seat.card)
    if not isinstance(box := event.choice, Box):
        return ""
    scored = tr(
        "{name} scored **{points}** in {box}.",
        name=name,
        points=seat.card[box],
        box=text.box_name(box),
    )
    if len(set(event.dice)) == 1:
        return text.lines(
            tr("**Five alike!**") if is_plain() else f"🎉 {text.dice(event.dice)}", scored
        )
    return scored


def _roll(decision: Decision) -> str:
    dice, first = text.dice(decision.dice), decision.roll == 1
    if isinstance(decision.choice, Box):
        return tr("Bot rolled {dice}", dice=dice) if first else tr("then {dice}", dice=dice)
    if kept := (text.numbers if is_plain() else digits)(decision.choice):
        return (
            tr("Bot rolled {dice} kept {kept}", dice=dice, kept=kept)
            if first
            else tr("then {dice} kept {kept}", dice=dice, kept=kept)
        )
    return (
        tr("Bot rolled {dice} kept none", dice=dice)
        if first
        else tr("then {dice} kept none", dice=dice)
    )


def _notice(notice: Notice, name: str, card: Scorecard) -> str:
    match notice.what:
        case "joined":
            return tr("{name} joined.", name=name)
        case "skipped":
            return tr("{name} was skipped.", name=name)
        case "returned":
            return tr("{name} is back.", name=name)
        case "left":
            return tr("{name} left.", name=name)
        case "ended":
            return tr("{name} ended the game.", name=name)
        case "timed_out":
            return tr("{name} ran out of time.", name=name)
        case "bonus":
            return text.adorned(
                "⭐",
                tr("{name} made the **bonus of {points}**!", name=name, points=card.rules.bonus),
            )
        case "yahtzee_bonus":
            return text.adorned(
                "🎉",
                tr("**Joker!** {points} extra for {name}.", points=card.joker_extra, name=name),
            )
