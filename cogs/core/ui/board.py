"""What a board says, whatever kind of match it shows."""

from yahtzee.dice import digits
from yahtzee.game import Game

from . import cards, news, pixels, text
from .language import is_plain, tr
from .names import Names
from .screen import Embed

_CONTENT_PIXELS, _EMBED_PIXELS = 236, 240
"""The width of a line above the embed, scaled to the embed's smaller type, and of one in it."""
_ALL_LINES = 99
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
    if is_plain():
        now = f"{turn}. {_dice_in_words(game)}"
        rest = intro or _opening(game, names, note, room=_ALL_LINES)
        return Embed(
            "",
            text.lines(
                now,
                _moment(game) if _is_five_alike(game) else "",
                table,
                cards.bonus_pace(card),
                rest,
            ),
        )
    above = _CONTENT_LINE * pixels.lines_taken(names.as_shown(content), _CONTENT_PIXELS)
    room = (_FREE_HEIGHT - above) // _LINE - private - (table.count("\n") - 1) - _lines(turn) + 1
    body = text.lines(intro or _opening(game, names, note, room), turn, table, _moment(game))
    return Embed("", body, footer=_footer(game))


def _opening(game: Game, names: Names, note: str, room: int) -> str:
    """As much of the news, the totals and the help as there is room for, in order of need."""
    is_new, lines = not game.seat.card.filled, news.latest(game, names)
    # Translators: one line on a phone, if it can be: about 35 characters.
    how_to = [tr("Tap dice to hold them, then **Roll**.")] * is_new
    extras = [note, tr("New here? `/yahtzee help`")] * (is_new and not lines)
    declined, kept = news.declined(game, names), set[str]()

    def keep(*candidates: str) -> None:
        nonlocal room
        for line in candidates:
            if _lines(line) <= room:
                room -= _lines(line)
                kept.add(line)

    totals = ""
    if len(game.seats) > 1 or game.seat.helped:  # A lone player's total is on their card.
        spare = max(1, room - sum(_lines(line) for line, is_score in lines if is_score) - is_new)
        for most in range(len(game.seats), 0, -1):
            if _lines(totals := cards.totals(game, names, most)) <= spare:
                break
    keep(totals, *how_to, *(line for line, is_score in reversed(lines) if is_score))
    keep(*(line for line, is_score in reversed(lines) if not is_score), declined, *extras)
    in_order = (*(line for line, _ in lines), *how_to, *extras, totals, declined)
    in_order = (totals, *in_order) if is_plain() else in_order
    return text.lines(*(line for line in dict.fromkeys(in_order) if line in kept))


def _lines(words: str) -> int:
    return pixels.lines_taken(words, _EMBED_PIXELS)


def _moment(game: Game) -> str:
    """Always one line. The menu says why a joker has to go where it does."""
    card = game.seat.card
    if not _is_five_alike(game):
        return cards.bonus_pace(card)
    if not card.joker(game.turn.dice):
        # Translators: at most 30 characters.
        return text.adorned("🎉", tr("**Five alike!**"))
    if extra := card.joker_extra:
        # Translators: at most 30 characters.
        return text.adorned("🎉", tr("**Joker!** Five alike: {extra} extra.", extra=extra))
    # Translators: at most 30 characters.
    return text.adorned("🎉", tr("**Joker!** Five alike."))


def _is_five_alike(game: Game) -> bool:
    return len(set(game.turn.dice)) == 1


def _footer(game: Game) -> str:
    dice, kept = text.numbers(game.turn.dice), digits(game.turn.kept)
    if not game.rolls_left:
        # Translators: at most 29 characters.
        return text.dotted(dice, tr("no rolls left: pick a box"))
    # Translators: at most 13 characters.
    holding = tr("holding none")
    if kept:
        # Translators: at most 11 characters.
        holding = tr("holding {dice}", dice=kept)
    return text.dotted(dice, text.rolls_left(game.rolls_left), holding)


def _dice_in_words(game: Game) -> str:
    dice, kept = text.numbers(game.turn.dice), text.numbers(game.turn.kept)
    if not game.rolls_left:
        return tr("Dice: {dice}. No rolls left: pick a box.", dice=dice)
    rolls = text.rolls_left(game.rolls_left)
    if kept:
        return tr(
            "Dice: {dice}. Holding {held}. {rolls_left}.", dice=dice, held=kept, rolls_left=rolls
        )
    return tr("Dice: {dice}. Holding none. {rolls_left}.", dice=dice, rolls_left=rolls)
