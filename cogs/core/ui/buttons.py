"""The controls of a turn. Their rows never come, go or wrap, so nothing jumps."""

from collections.abc import Iterable
from functools import lru_cache

from yahtzee import shortcuts
from yahtzee.dice import DICE, Dice, digits
from yahtzee.game import Game
from yahtzee.rules import Box

from . import pixels, text
from .language import Reader, current_reader, is_plain, later, plural, tr
from .screen import Button, Control, Die, Menu, Option, Row

_IN_A_ROW = 3
# On a phone of 360 px: a row's width, a button's without its label, and the gap between two.
_ROW_PIXELS = 270
_BUTTON_PIXELS = 24
_GAP_PIXELS = 8

# Translators: a button. At most 10 characters.
JOIN = later("Join")
# Translators: a button. At most 6 characters.
MORE = later("More")


def turn_rows(match_id: int, game: Game) -> list[Row]:
    return [row(match_id, game) for row in (_dice, _rolls, _score_buttons, _menu)]


def roll_control(match_id: int, game: Game) -> Control:
    """It carries the holds, since they can change while the dice do not."""
    holds = "".join("h" if index in game.turn.held else "r" for index in range(DICE))
    return Control("roll", match_id, game.stamp, holds)


def _dice(match_id: int, game: Game) -> Row:
    """The dice stay enabled after the last roll, since Discord dims a disabled button."""
    turn, can_roll, plain = game.turn, game.rolls_left > 0, is_plain()
    buttons, stamp = [], game.stamp
    for face, index in sorted((face, index) for index, face in enumerate(turn.dice)):
        held = can_roll and index in turn.held
        control = Control("release" if held else "hold", match_id, stamp, str(index))
        label = f"[{face}]" if held else str(face)
        die = None if plain else Die(face, held)
        if plain and can_roll:
            # Translators: about as wide as "Hold {face}", so that no die moves when it is tapped.
            label = tr("Drop {face}", face=face) if held else tr("Hold {face}", face=face)
        elif plain:
            label = tr("Die showing {face}", face=face)
        buttons.append(Button(label, control, "primary" if held else "secondary", die=die))
    return buttons


def _rolls(match_id: int, game: Game) -> Row:
    """Roll stands out only when it throws away nothing that is likely to be wanted."""
    roll, dice, card = roll_control(match_id, game), game.turn.dice, game.seat.card
    if not game.rolls_left:
        return [Button(tr("No rolls left"), roll, disabled=True)]
    free, holds = DICE - len(game.turn.held), shortcuts.holds(dice, card)
    is_next = (game.turn.held or not holds) and not shortcuts.boxes_to_stop_on(dice, card)
    first = Button(_roll_label(free), roll, "primary" if is_next else "secondary", not free)
    keeps = (
        Button(_keep_label(hold), Control("keep", match_id, game.stamp, digits(hold)))
        for hold in holds[: _IN_A_ROW - 1]
    )
    return _those_that_fit([first, *keeps])


def _roll_label(free: int) -> str:
    if not is_plain():
        # Translators: a button that rolls this many dice. At most 9 characters.
        return tr("Roll {count}", count=free)
    if not free:
        return tr("All dice are held")
    return plural("Roll {count} die", "Roll {count} dice", free)


def _keep_label(hold: Dice) -> str:
    if is_plain():
        return tr("Keep {dice} and roll the rest", dice=text.numbers(hold))
    # Translators: a button that holds these dice and rolls the rest. At most 8 characters.
    return tr("Keep {dice}", dice=digits(hold))


def _score_buttons(match_id: int, game: Game) -> Row:
    """The likeliest, in the card's order."""
    offers, order = game.offers, list(game.rules.by_key)
    likely = shortcuts.boxes_to_stop_on if game.rolls_left else shortcuts.boxes_to_weigh
    buttons = _those_that_fit(
        Button(
            _score_label(box, offers[box]),
            Control("score", match_id, game.stamp, box.key),
            "success" if offers[box] else "secondary",
        )
        for box in likely(game.turn.dice, game.seat.card)
    )
    # Translators: a disabled button. At most 30 characters.
    nothing = Button(tr("Roll on, or score below"), Control("no_hand", match_id), disabled=True)
    return sorted(buttons, key=lambda button: order.index(button.control.value)) or [nothing]


def _score_label(box: Box, points: int) -> str:
    if is_plain():
        return tr("Score {points} in {box}", points=points, box=text.box_name(box))
    return f"{text.box_on_button(box)} {points}"


def _those_that_fit(buttons: Iterable[Button]) -> list[Button]:
    kept, room = list[Button](), float(_ROW_PIXELS)
    for button in buttons:
        width = 0 if is_plain() else _BUTTON_PIXELS + pixels.width(button.label)
        if len(kept) < _IN_A_ROW and width <= room:
            kept.append(button)
            room -= width + _GAP_PIXELS
    return kept


def _menu(match_id: int, game: Game) -> Row:
    joker = game.seat.card.joker(game.turn.dice)
    reason = joker.reason if joker else ""
    reader = current_reader()
    options = [_option(box, points, reason, reader) for box, points in game.offers.items()]
    label = tr("Score in… ({rules})", rules=text.rules_title(game.rules.name))
    return [Menu(label, Control("score", match_id, game.stamp), options)]


@lru_cache(maxsize=4096)
def _option(box: Box, points: int, joker_reason: str, reader: Reader) -> Option:
    label = plural("{box}: {count} point", "{box}: {count} points", points, box=text.box_name(box))
    about = joker_reason or ("" if points or box.face else box.rule)
    return Option(box.key, label, tr(about) if about else None)
