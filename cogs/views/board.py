"""The parts of a board that every kind of match has. Its rows never change, so nothing jumps."""

from yahtzee.dice import DICE, digits
from yahtzee.game import Game
from yahtzee.shortcuts import shortcuts

from . import cards, news, text
from .names import Names
from .screen import Button, Control, Die, Embed, Menu, Option, Row, Screen, confirmation

YOU_LEFT = "You left the game."

# As many as stay on one line of a phone. A row that wraps only sometimes moves the others.
_SHORTCUTS = 2
_SCORE_BUTTONS = 3
_HOW_TO = (
    "Tap dice to hold them, then **Roll**; **Keep** does both. "
    "Score with a green button or the menu. New? `/yahtzee help`"
)


def embed(game: Game, names: Names, title: str, note: str = "") -> Embed:
    body = text.lines(
        news.describe(game, names),
        _HOW_TO if game.round == 1 else "",
        note,
        cards.under_way(game, names),
        cards.bonus_pace(game.seat, names),
        _joker(game),
    )
    title = text.dotted(title, f"round {game.round} of {len(game.rules.boxes)}")
    return Embed(title, body, footer=_footer(game))


def turn_rows(match_id: int, game: Game) -> list[Row]:
    return [_dice(match_id, game), _rolls(match_id, game), *_boxes(match_id, game)]


def roll_control(match_id: int, game: Game) -> Control:
    """It carries the holds, since they can change while the dice do not."""
    holds = "".join("h" if place in game.turn.held else "r" for place in range(DICE))
    return Control("roll", match_id, game.stamp, holds)


def leave_button(match_id: int) -> Button:
    return Button("Leave", Control("leave", match_id))


def confirm_leaving(match_id: int, question: str) -> Screen:
    return confirmation(question, "Leave", Control("quit", match_id))


def _joker(game: Game) -> str:
    card = game.seat.card
    if not (joker := card.joker(game.turn.dice)):
        return ""
    if card.joker_extra:
        return f"🃏 **Joker!** Five alike again, worth {card.joker_extra} extra. {joker.reason}"
    return f"🃏 **Joker!** Five alike again. {joker.reason}"


def _footer(game: Game) -> str:
    dice, kept = text.numbers(game.turn.dice), text.numbers(game.turn.kept)
    if not game.rolls_left:
        return text.dotted(dice, "no rolls left: pick a box")
    holding = f"holding {kept}" if kept else "holding none"
    return text.dotted(dice, text.rolls_left(game.rolls_left), holding)


def _dice(match_id: int, game: Game) -> Row:
    """The dice stay enabled after the last roll, since Discord dims a disabled button."""
    turn, can_roll = game.turn, game.rolls_left > 0
    buttons = []
    for face, place in sorted((face, place) for place, face in enumerate(turn.dice)):
        held = can_roll and place in turn.held
        buttons.append(
            Button(
                f"[{face}]" if held else str(face),
                Control("release" if held else "hold", match_id, game.stamp, str(place)),
                "primary" if held else "secondary",
                die=Die(face, held),
            )
        )
    return buttons


def _rolls(match_id: int, game: Game) -> Row:
    roll = roll_control(match_id, game)
    if not game.rolls_left:
        return [Button("No rolls left", roll, disabled=True)]
    free = DICE - len(game.turn.held)
    holds = map(digits, shortcuts(game.turn.dice, game.seat.card)[:_SHORTCUTS])
    return [
        Button(f"Roll {free}", roll, "primary", disabled=not free),
        *(Button(f"Keep {hold}", Control("keep", match_id, game.stamp, hold)) for hold in holds),
    ]


def _boxes(match_id: int, game: Game) -> list[Row]:
    offers = game.offers
    highest = sorted(offers, key=lambda box: -offers[box])[:_SCORE_BUTTONS]
    buttons = [
        Button(
            f"{box.short or box.title} {offers[box]}",
            Control("score", match_id, game.stamp, box.key),
            "success",
        )
        for box in highest
    ]
    options = [
        Option(
            box.key,
            text.plural(points, f"{box.title}: 1 point", f"{box.title}: {points} points"),
            None if points or box.face else box.rule,
        )
        for box, points in offers.items()
    ]
    return [buttons, [Menu("Score in…", Control("score", match_id, game.stamp), options)]]
