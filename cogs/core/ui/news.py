"""What has just happened in a game."""

from collections.abc import Sequence

from yahtzee.dice import digits
from yahtzee.events import Decision, Event, Notice
from yahtzee.game import Game
from yahtzee.rules import Box
from yahtzee.scorecard import Scorecard
from yahtzee.seat import Presence, Seat

from . import text
from .language import Phrase, is_plain, later, plural, tr
from .names import Names

_SCORED = later("{name} scored **{points}** in {box}.")
_BONUS = later("{name} made the **bonus of {points}**!")
_JOKER = later("**Joker!** {points} extra for {name}.")
_BOT_ROLLED, _LATER_ROLL = later("Bot rolled {dice}"), later("then {dice}")
# Translators: the first roll of a turn, under the line with its player's name and score.
_ROLLED = later("rolled {dice}")
# Translators: follows "Bot rolled {dice}", "rolled {dice}" or "then {dice}".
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
    """A person's last score and what has followed it, after the scores that the one in turn missed.

    Those are the last of each player who has scored since the one in turn did.
    """
    start, missed = _start_of_latest(game), list[str]()
    for position, event in enumerate(game.events):
        if isinstance(event, Decision) and isinstance(event.choice, Box):
            if event.seat == game.current:
                missed = []
            elif position < start:
                missed.append(_scored(game.seats[event.seat], event.choice, names))
    return text.lines(*missed, *(_event(game, event, names) for event in game.events[start:]))


def declined(game: Game, names: Names) -> str:
    who = text.listed(map(names.short, game.declined))
    return who and plural("{names} declined.", "{names} declined.", len(game.declined), names=who)


def in_full(game: Game, names: Names) -> str:
    """For a result: a person's last score and what has followed it, and the computer's rolls."""
    start, lines = _start_of_latest(game), list[str]()
    for position, event in enumerate(game.events):
        if isinstance(event, Notice) and event.what == "ended":
            lines = []  # What came before is days old, and the sheet shows who was dropped.
        player = game.seats[event.seat].player
        if player.skill and isinstance(event, Decision):
            lines.append(_roll(event, _BOT_ROLLED))
        if player.skill or position >= start:
            lines.append(_event(game, event, names))
    return text.lines(*lines)


def turn(game: Game, moves: Sequence[Decision], names: Names) -> str:
    """The score, and then each roll with what was kept of it."""
    scored = (
        _scored(game.seats[move.seat], move.choice, names)
        for move in moves
        if isinstance(move.choice, Box)
    )
    return text.lines(*scored, *(_roll(move, _ROLLED) for move in moves))


def _start_of_latest(game: Game) -> int:
    """The position among the events of the last move that a person made."""
    by_people = (
        position
        for position, event in enumerate(game.events)
        if isinstance(event, Decision) and not game.seats[event.seat].player.skill
    )
    return max(by_people, default=0)


def _scored(seat: Seat, box: Box, names: Names) -> str:
    name = names.short(seat.player)
    return _SCORED.format(name=name, points=seat.card[box], box=text.box_name(box))


def _event(game: Game, event: Event, names: Names) -> str:
    seat = game.seats[event.seat]
    if isinstance(event, Notice):
        name = names.short(seat.player)
        is_behind = game.current is not None and seat.card.filled < game.seat.card.filled
        if event.what == "joined" and is_behind and seat.presence is Presence.HERE:
            return tr("{name} joined, and catches up after this turn.", name=name)
        return _notice(event, name, seat.card)
    if not isinstance(event.choice, Box):
        return ""
    scored = _scored(seat, event.choice, names)
    if len(set(event.dice)) > 1:
        return scored
    if is_plain():
        return text.lines(tr("**Five alike** for {name}!", name=names.short(seat.player)), scored)
    return text.lines(f"🎉 {text.dice(event.dice)}", scored)


def _roll(decision: Decision, first_roll: Phrase) -> str:
    dice = text.dice(decision.dice)
    rolled = (first_roll if decision.roll == 1 else _LATER_ROLL).format(dice=dice)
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
