"""The parts of a board that every kind of match has. Its rows never change, so nothing jumps."""

from functools import cache
from math import ceil

from yahtzee.dice import DICE, digits
from yahtzee.game import Game
from yahtzee.shortcuts import shortcuts, suitable_boxes

from . import cards, news, text
from .names import Names
from .screen import Button, Control, Die, Embed, Menu, Option, Row

_SHORTCUTS = 2
_SCORE_BUTTONS = 3
_ROW_PIXELS = 270
"""On a phone of 360 px. A row that wraps only sometimes would move the controls below it."""
_HOW_TO = "Tap dice to hold them, then **Roll**.\nNew here? `/yahtzee help`"


def embed(game: Game, names: Names, whose: str, note: str = "", intro: str = _HOW_TO) -> Embed:
    """No line comes, goes or wraps between the rolls of a turn, so the controls stay in place."""
    rules, card = game.rules, game.seat.card
    stage = text.round_of(game.round, len(rules.boxes))
    joker = card.joker(game.turn.dice)
    body = text.lines(
        news.latest(game, names) or text.lines(intro, note),
        text.dotted(cards.totals_unless_alone(game, names), news.declined(game, names)),
        text.dotted(whose, stage),
        cards.single(card),
        _joker(card.joker_extra) if joker else cards.bonus_pace(card),
    )
    return Embed("", body, footer=_footer(game))


def turn_rows(match_id: int, game: Game) -> list[Row]:
    return [row(match_id, game) for row in (_dice, _rolls, _score_buttons, _menu)]


def roll_control(match_id: int, game: Game) -> Control:
    """It carries the holds, since they can change while the dice do not."""
    holds = "".join("h" if index in game.turn.held else "r" for index in range(DICE))
    return Control("roll", match_id, game.stamp, holds)


def _joker(extra: int) -> str:
    """The menu says why it has to go where it does."""
    return (
        f"**Joker!** Five alike again: {extra} extra." if extra else "**Joker!** Five alike again."
    )


def _footer(game: Game) -> str:
    dice, kept = text.numbers(game.turn.dice), digits(game.turn.kept)
    if not game.rolls_left:
        return text.dotted(dice, "no rolls left: pick a box")
    holding = f"holding {kept}" if kept else "holding none"
    return text.dotted(dice, text.rolls_left(game.rolls_left), holding)


def _dice(match_id: int, game: Game) -> Row:
    """The dice stay enabled after the last roll, since Discord dims a disabled button."""
    turn, can_roll = game.turn, game.rolls_left > 0
    buttons = []
    for face, index in sorted((face, index) for index, face in enumerate(turn.dice)):
        held = can_roll and index in turn.held
        buttons.append(
            Button(
                f"[{face}]" if held else str(face),
                Control("release" if held else "hold", match_id, game.stamp, str(index)),
                "primary" if held else "secondary",
                die=Die(face, held),
            )
        )
    return buttons


def _rolls(match_id: int, game: Game) -> Row:
    roll = roll_control(match_id, game)
    if not game.rolls_left:
        return [Button("No rolls left", roll, disabled=True)]
    free, all_alike = DICE - len(game.turn.held), len(set(game.turn.dice)) == 1
    holds = map(digits, shortcuts(game.turn.dice, game.seat.card)[:_SHORTCUTS])
    return [
        Button(f"Roll {free}", roll, "secondary" if all_alike else "primary", disabled=not free),
        *(Button(f"Keep {hold}", Control("keep", match_id, game.stamp, hold)) for hold in holds),
    ]


def _score_buttons(match_id: int, game: Game) -> Row:
    offers, room = game.offers, _ROW_PIXELS
    buttons: list[tuple[int, Button]] = []
    for box in suitable_boxes(game.turn.dice, game.seat.card):
        label = f"{box.short or box.title} {offers[box]}"
        if buttons and (len(buttons) == _SCORE_BUTTONS or (buttons[0][0] and not offers[box])):
            break
        if not buttons or _pixels(label) <= room:
            room -= _pixels(label) + 8
            control = Control("score", match_id, game.stamp, box.key)
            buttons.append((offers[box], Button(label, control, "success")))
    return [button for _, button in sorted(buttons, key=lambda scored: -scored[0])]


@cache
def _pixels(label: str) -> int:
    """The width of a button, a little overestimated."""
    return 24 + ceil(sum(4 if c in " il" else 6 if c in "frt" else 8.4 for c in label))


def _menu(match_id: int, game: Game) -> Row:
    joker = game.seat.card.joker(game.turn.dice)
    options = [
        Option(
            box.key,
            text.plural(points, f"{box.title}: 1 point", f"{box.title}: {points} points"),
            joker.reason if joker else None if points or box.face else box.rule,
        )
        for box, points in game.offers.items()
    ]
    label = f"Score in… ({text.rules_title(game.rules.name)})"
    return [Menu(label, Control("score", match_id, game.stamp), options)]
