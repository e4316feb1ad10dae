"""What has just happened in a game."""

from yahtzee.dice import digits
from yahtzee.events import Decision, Event, Notice
from yahtzee.game import Game
from yahtzee.rules import Box
from yahtzee.scorecard import Scorecard
from yahtzee.seat import Presence

from . import text
from .language import is_plain, later, plural, tr
from .names import Names

_SCORED = later("{name} scored **{points}** in {box}.")
_BONUS = later("{name} made the **bonus of {points}**!")
_JOKER = later("**Joker!** {points} extra for {name}.")
_FIRST_ROLL, _LATER_ROLL = later("Bot rolled {dice}"), later("then {dice}")
# Translators: follows "Bot rolled {dice}" or "then {dice}".
_KEPT, _KEPT_NONE = later("kept {kept}"), later("kept none")
_COMINGS_AND_GOINGS = {
    "joined": later("{name} joined."),
    "skipped": later("{name} was skipped."),
    "returned": later("{name} is back."),
    "left": later("{name} left."),
    "ended": later("{name} ended the game."),
    "timed_out": later("{name} ran out of time."),
}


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
        if event.what == "joined" and is_behind and seat.presence is Presence.HERE:
            return tr("{name} joined, and catches up after this turn.", name=name)
        return _notice(event, name, seat.card)
    box = event.choice
    if not isinstance(box, Box):
        return ""
    scored = _SCORED.format(name=name, points=seat.card[box], box=text.box_name(box))
    five_alike = tr("**Five alike!**") if is_plain() else f"🎉 {text.dice(event.dice)}"
    return text.lines(five_alike if len(set(event.dice)) == 1 else "", scored)


def _roll(decision: Decision) -> str:
    dice = text.dice(decision.dice)
    rolled = (_FIRST_ROLL if decision.roll == 1 else _LATER_ROLL).format(dice=dice)
    if isinstance(decision.choice, Box):
        return rolled
    kept = (text.numbers if is_plain() else digits)(decision.choice)
    return f"{rolled} {_KEPT.format(kept=kept) if kept else _KEPT_NONE}"


def _notice(notice: Notice, name: str, card: Scorecard) -> str:
    if notice.what == "bonus":
        return text.adorned("⭐", _BONUS.format(name=name, points=card.rules.bonus))
    if notice.what == "yahtzee_bonus":
        return text.adorned("🎉", _JOKER.format(name=name, points=card.joker_extra))
    return _COMINGS_AND_GOINGS[notice.what].format(name=name)
