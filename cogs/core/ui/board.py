"""What a board says, whatever kind of match it shows."""

from yahtzee.dice import digits
from yahtzee.game import Game

from . import cards, news, text
from .language import is_plain, tr
from .names import Names
from .screen import Embed


def embed(game: Game, names: Names, whose: str, note: str = "", *, intro: str = "") -> Embed:
    """What is needed least is at the top, where it scrolls out of sight first.

    No line comes, goes or wraps between the rolls of a turn, so the controls stay in place.
    `note` is for a game's first turn, and `intro` takes the place of the help and the news.
    """
    card = game.seat.card
    turn = text.dotted(whose, text.round_of(game.round, len(game.rules.boxes)))
    tips = "" if intro or card.filled else _first_tips(game, note)
    latest = intro or text.lines(news.declined(game, names), news.latest(game, names))
    # A lone player's total is on their card.
    totals = cards.totals(game, names) if len(game.seats) > 1 or game.seat.helped else ""
    if is_plain():  # A screen reader begins at the top, so there the order is the reverse.
        now = f"{turn}. {_dice_in_words(game)}"
        moment = _moment(game) if _is_five_alike(game) else ""
        rest = cards.single(card), cards.bonus_pace(card), totals, latest, tips
        return Embed("", text.lines(now, moment, *rest))
    body = text.lines(tips, latest, totals, turn, cards.single(card), _moment(game))
    return Embed("", body, footer=_footer(game))


def _first_tips(game: Game, note: str) -> str:
    is_first_of_all = not any(seat.card.filled for seat in game.seats)
    # Translators: one line on a phone, if it can be: about 35 characters.
    how = tr("Tap dice to hold them, then **Roll**.")
    # Translators: one line on a phone, if it can be. Name the button that says "Keep {dice}".
    how = text.lines(how, tr("**Keep** holds and rolls in one tap."))
    if is_plain():
        how = tr("Hold the dice that you want, then roll the rest.")
    return text.lines(
        tr("New here? `/yahtzee help`") if is_first_of_all else "",
        note if is_first_of_all else "",
        how,
    )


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
