"""The parts of a board that every kind of match has. Its rows never change, so nothing jumps."""

from yahtzee.dice import DICE, digits
from yahtzee.game import Game
from yahtzee.scoring import BOXES, LOWER, UPPER, YAHTZEE_BONUS, Box
from yahtzee.shortcuts import shortcuts

from . import cards, news, text
from .names import Names
from .screen import Button, Control, Die, Embed, Menu, Option, Row, Screen, confirmation

YOU_LEFT = "You left the game."

# As many as stay on one line of a phone. A row that wraps only sometimes moves the others.
_SHORTCUTS = 2
_SCORE_BUTTONS = 3
_SHORT = {
    Box.THREE_OF_A_KIND: "3 Kind",
    Box.FOUR_OF_A_KIND: "4 Kind",
    Box.FULL_HOUSE: "House",
    Box.SMALL_STRAIGHT: "Small",
    Box.LARGE_STRAIGHT: "Large",
}
_NEEDS = {
    Box.THREE_OF_A_KIND: "Needs three alike",
    Box.FOUR_OF_A_KIND: "Needs four alike",
    Box.FULL_HOUSE: "Needs three alike and two alike",
    Box.SMALL_STRAIGHT: "Needs four in a row",
    Box.LARGE_STRAIGHT: "Needs five in a row",
    Box.YAHTZEE: "Needs five alike",
}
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
    title = text.dotted(title, f"round {game.round} of {len(BOXES)}")
    return Embed(title, body, footer=_footer(game))


def turn_rows(match_id: int, game: Game) -> list[Row]:
    return [_dice(match_id, game), _rolls(match_id, game), *_boxes(match_id, game)]


def roll_control(match_id: int, game: Game) -> Control:
    """It carries the holds, since they can change without a new step."""
    holds = "".join("h" if place in game.turn.held else "r" for place in range(DICE))
    return Control("roll", match_id, game.step, holds)


def leave_button(match_id: int) -> Button:
    return Button("Leave", Control("leave", match_id))


def confirm_leaving(match_id: int, question: str) -> Screen:
    return confirmation(question, "Leave", Control("quit", match_id))


def _joker(game: Game) -> str:
    card, dice = game.seat.card, game.turn.dice
    if not card.is_joker(dice, game.rules):
        return ""
    own, offers = UPPER[dice[0] - 1], game.offers
    if own in offers:
        where = f"They must go in {own.title}."
    elif offers.keys() & LOWER:
        where = f"{own.title} is used, so pick a lower box: Full House and straights count in full."
    else:
        where = f"{own.title} and the lower boxes are used, so an upper box takes a 0."
    if card.has_yahtzee:
        return f"🃏 **Joker!** Five alike again, worth {YAHTZEE_BONUS} extra. {where}"
    return f"🃏 **Joker!** Five alike again. {where}"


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
                Control("release" if held else "hold", match_id, game.step, str(place)),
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
        *(Button(f"Keep {hold}", Control("keep", match_id, game.step, hold)) for hold in holds),
    ]


def _boxes(match_id: int, game: Game) -> list[Row]:
    offers = game.offers
    highest = sorted(offers, key=lambda box: -offers[box])[:_SCORE_BUTTONS]
    buttons = [
        Button(
            f"{_SHORT.get(box, box.title)} {offers[box]}",
            Control("score", match_id, game.step, box.key),
            "success",
        )
        for box in highest
    ]
    options = [
        Option(
            box.key,
            text.plural(points, f"{box.title}: 1 point", f"{box.title}: {points} points"),
            None if points else _NEEDS.get(box),
        )
        for box, points in offers.items()
    ]
    return [buttons, [Menu("Score in…", Control("score", match_id, game.step), options)]]
