"""The parts of a board that every kind of match has. Its rows never change, so nothing jumps."""

from yahtzee import shortcuts
from yahtzee.dice import DICE, digits
from yahtzee.game import Game
from yahtzee.rules import Box

from . import cards, news, text
from .names import Names
from .screen import Button, Control, Die, Embed, Menu, Option, Row

_KEEP_BUTTONS = 2
_SCORE_BUTTONS = 3
_BUTTON_PIXELS, _GAP_PIXELS = 24, 8
_ROW_PIXELS = 270.0
"""On a phone of 360 px. A row that wraps only sometimes would move the controls below it."""
_CONTENT_PIXELS, _EMBED_PIXELS = 236, 240
"""The width of a line above the embed, scaled to the embed's smaller type, and of one in it."""
_FREE_HEIGHT, _LINE, _CONTENT_LINE = 285, 19, 22
"""What a public board of 650 px has left for its card and its other lines, and a line's height."""


def embed(
    game: Game,
    names: Names,
    whose: str,
    note: str = "",
    content: str = "",
    *,
    private: bool = False,
    intro: str = "",
) -> Embed:
    """No line comes, goes or wraps between the rolls of a turn, so the controls stay in place.

    `content` is what stands above it. `note` is for a player's first turn.
    """
    card, stage = game.seat.card, text.round_of(game.round, len(game.rules.boxes))
    turn, table = text.dotted(whose, stage), cards.single(card)
    above = _CONTENT_LINE * text.lines_taken(names.as_shown(content), _CONTENT_PIXELS)
    room = (_FREE_HEIGHT - above) // _LINE - private - (table.count("\n") - 1) - _lines(turn) + 1
    body = text.lines(intro or _opening(game, names, note, room), turn, table, _moment(game))
    return Embed("", body, footer=_footer(game))


def turn_rows(match_id: int, game: Game) -> list[Row]:
    return [row(match_id, game) for row in (_dice, _rolls, _score_buttons, _menu)]


def roll_control(match_id: int, game: Game) -> Control:
    """It carries the holds, since they can change while the dice do not."""
    holds = "".join("h" if index in game.turn.held else "r" for index in range(DICE))
    return Control("roll", match_id, game.stamp, holds)


def _opening(game: Game, names: Names, note: str, room: int) -> str:
    """As much of the news, the totals and the help as there is room for, in order of need."""
    is_new, lines = not game.seat.card.filled, news.latest(game, names)
    how_to = ["Tap dice to hold them, then **Roll**."] * is_new
    extras = [note, "New here? `/yahtzee help`"] * (is_new and not lines)
    declined, kept = news.declined(game, names), set[str]()

    def keep(*candidates: str) -> None:
        nonlocal room
        for line in candidates:
            if _lines(line) <= room:
                room -= _lines(line)
                kept.add(line)

    totals = ""
    if len(game.seats) > 1 or game.seat.helped:  # Else the card has the total. A hint is marked.
        spare = max(1, room - sum(_lines(line) for line, is_score in lines if is_score) - is_new)
        choices = [cards.totals(game, names, most) for most in range(len(game.seats), 0, -1)]
        totals = next((each for each in choices if _lines(each) <= spare), choices[-1])
    keep(totals, *how_to, *(line for line, is_score in reversed(lines) if is_score))
    keep(*(line for line, is_score in reversed(lines) if not is_score), declined, *extras)
    in_order = (*(line for line, _ in lines), *how_to, *extras, totals, declined)
    return text.lines(*(line for line in dict.fromkeys(in_order) if line in kept))


def _lines(words: str) -> int:
    return text.lines_taken(words, _EMBED_PIXELS)


def _moment(game: Game) -> str:
    """Always one line. The menu says why a joker has to go where it does."""
    card, dice = game.seat.card, game.turn.dice
    if card.joker(dice):
        extra = card.joker_extra
        return f"🎉 **Joker!** Five alike: {extra} extra." if extra else "🎉 **Joker!** Five alike."
    return "🎉 **Five alike!**" if len(set(dice)) == 1 else cards.bonus_pace(card)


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
    """Roll stands out only when it throws away nothing that is likely to be wanted."""
    roll, dice, card = roll_control(match_id, game), game.turn.dice, game.seat.card
    if not game.rolls_left:
        return [Button("No rolls left", roll, disabled=True)]
    free, holds = (
        DICE - len(game.turn.held),
        shortcuts.holds(dice, card, game.rolls_left)[:_KEEP_BUTTONS],
    )
    is_next = (game.turn.held or not holds) and not shortcuts.boxes_to_stop_on(dice, card)
    keeps = (Control("keep", match_id, game.stamp, digits(hold)) for hold in holds)
    return [
        Button(f"Roll {free}", roll, "primary" if is_next else "secondary", disabled=not free),
        *(Button(f"Keep {keep.value}", keep) for keep in keeps),
    ]


def _score_buttons(match_id: int, game: Game) -> Row:
    """As many of the likeliest as fit, in the card's order."""
    offers, room, buttons = game.offers, _ROW_PIXELS, dict[Box, Button]()
    likely = shortcuts.boxes_to_stop_on if game.rolls_left else shortcuts.boxes_to_weigh
    for box in likely(game.turn.dice, game.seat.card):
        label = f"{box.short or box.title} {offers[box]}"
        if len(buttons) < _SCORE_BUTTONS and (width := _BUTTON_PIXELS + text.pixels(label)) <= room:
            room -= width + _GAP_PIXELS
            control = Control("score", match_id, game.stamp, box.key)
            buttons[box] = Button(label, control, "success" if offers[box] else "secondary")
    nothing = Button("Roll on, or score below", Control("no_hand", match_id), disabled=True)
    return [buttons[box] for box in game.rules.boxes if box in buttons] or [nothing]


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
