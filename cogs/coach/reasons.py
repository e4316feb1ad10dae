"""Moves, and why one beats another, as hints, reviews and practice all put them."""

import re

from yahtzee.dice import DICE, Dice
from yahtzee.events import Choice
from yahtzee.rules import Box
from yahtzee.scorecard import Scorecard
from yahtzee.solver.reasons import Comparison, Outlook

from ..core.ui import cards, text
from ..core.ui.language import is_plain, tr, tr_as

_CERTAIN = 1e-9


def move(choice: Choice, card: Scorecard, dice: Dice) -> str:
    if isinstance(choice, Box):
        return tr(
            "score {box} for {points}", box=text.box_name(choice), points=card.offers(dice)[choice]
        )
    return (
        tr("keep {dice}, roll {count}", dice=text.dice(choice), count=DICE - len(choice))
        if choice
        else tr("roll all five")
    )


def roll(dice: Dice, rolls_left: int) -> str:
    shown = tr("dice {dice}", dice=text.dice(dice)) if is_plain() else text.dice(dice)
    return text.dotted(shown, text.rolls_left(rolls_left))


def position(card: Scorecard, dice: Dice, rolls_left: int) -> str:
    return text.lines(cards.single(card), roll(dice, rolls_left))


def percent(chance: float, decimals: int = 0) -> str:
    """Only what is certain reads as 100%, and only what is impossible as 0%."""
    shown, step = round(chance, decimals + 2), 10 ** -(decimals + 2)
    if shown == 0 and chance > _CERTAIN:
        return "<" + text.percent(step, decimals)
    if shown == 1 and chance < 1 - _CERTAIN:
        return ">" + text.percent(1 - step, decimals)
    return text.percent(shown, decimals)


def side_by_side(compared: Comparison, dice: Dice) -> str:
    """Both moves, with the same figures for each. A move that is the best stands alone."""
    card, chosen, best = compared
    differ = chosen.choice != best.choice
    # The two final scores are rounded so that they differ by the cost that is shown.
    finals = round(best.final, 1) - round(compared.cost, 1), best.final
    turn = _points_apart(chosen.turn, best.turn, compared.largest_part == "turn")
    bonus = _percents_apart(chosen.bonus, best.bonus, compared.largest_part == "bonus")
    # Translators: at most 12 characters.
    rows = [(tr("This turn"), *turn)]
    if card.rules.bonus and card.bonus_possible and not card.bonus:
        # Translators: at most 11 characters.
        rows.append((tr("Bonus of {points}", points=card.rules.bonus), *bonus))
    # Translators: at most 12 characters.
    rows.append((tr("Final score"), text.number(finals[0], 1), text.number(finals[1], 1)))
    # Translators: heads the column of your move. At most 6 characters.
    headings = [tr_as("move", "Yours")]
    if differ:
        # Translators: heads the column of the best move. At most 6 characters.
        headings.append(tr_as("move", "Best"))
    return text.lines(
        tr("Yours: {move}", move=move(chosen.choice, card, dice)),
        tr("Best: {move}", move=move(best.choice, card, dice)) if differ else "",
        text.table((row[: 1 + len(headings)] for row in rows), headings),
    )


def why(compared: Comparison) -> str:
    """The largest part of what the chosen move costs, in a sentence."""
    tell = {"turn": _this_turn, "bonus": _the_bonus, "later": _later_turns}[compared.largest_part]
    return tell(compared)


def _this_turn(compared: Comparison) -> str:
    _, chosen, best = compared
    better, worse = _name(best), _name(chosen)
    yours, theirs = _points_apart(chosen.turn, best.turn)
    if isinstance(best.choice, Box) and isinstance(chosen.choice, Box):
        return tr(
            "{better} scores {points} now. Your move, {other_points}.",
            better=better,
            points=round(best.turn),
            other_points=round(chosen.turn),
        )
    if isinstance(best.choice, Box):
        return tr(
            "{better} is a sure {points}. {worse} averages only {yours} this turn.",
            better=better,
            points=round(best.turn),
            worse=worse,
            yours=yours,
        )
    box = compared.box_made
    if isinstance(chosen.choice, Box):
        if not box:
            return tr(
                "{better} averages {theirs} this turn. Your move scores {points}.",
                better=better,
                theirs=theirs,
                points=round(chosen.turn),
            )
        return tr(
            "{better} makes {box} {chance} of the time, and averages {theirs} this turn. Your "
            "move scores {points}.",
            better=better,
            box=text.box_name(box),
            chance=percent(best.makes(box)),
            theirs=theirs,
            points=round(chosen.turn),
        )
    if not box:
        return tr(
            "{better} averages {theirs} this turn. {worse}, only {yours}.",
            better=better,
            theirs=theirs,
            worse=worse,
            yours=yours,
        )
    seldom, often = _percents_apart(chosen.makes(box), best.makes(box))
    return tr(
        "{better} makes {box} {often} of the time. {worse}, {seldom}.",
        better=better,
        box=text.box_name(box),
        often=often,
        worse=worse,
        seldom=seldom,
    )


def _the_bonus(compared: Comparison) -> str:
    card, chosen, best = compared
    better, bonus = _name(best), card.rules.bonus
    yours, theirs = _percents_apart(chosen.bonus, best.bonus)
    if _wins_the_bonus_now(compared):
        if not chosen.bonus:
            return tr(
                "{better} wins the bonus of {bonus} now. Your move loses it.",
                better=better,
                bonus=bonus,
            )
        return tr(
            "{better} wins the bonus of {bonus} now. Your move leaves its chance at {yours}.",
            better=better,
            bonus=bonus,
            yours=yours,
        )
    return tr(
        "{better} leaves your chance of the {bonus} bonus at {theirs}. Your move, at {yours}.",
        better=better,
        bonus=bonus,
        theirs=theirs,
        yours=yours,
    )


def _later_turns(compared: Comparison) -> str:
    _, chosen, best = compared
    better, worse, parts = _name(best), _name(chosen), compared.parts
    _, gain = _points_apart(0, parts["later"])
    if isinstance(chosen.choice, Box):
        return _saving(compared, chosen.choice)
    if box := compared.box_spent:
        if 0.5 <= -parts["turn"] < parts["later"]:
            more_now, gain = _points_apart(-parts["turn"], parts["later"])
            return tr(
                "{worse} averages {more_now} more now, but using up boxes such as {box} costs "
                "{gain} later.",
                worse=worse,
                more_now=more_now,
                box=text.box_name(box),
                gain=gain,
            )
        return tr(
            "{worse} uses up {box} more often, which costs {gain} in later turns.",
            worse=worse,
            box=text.box_name(box),
            gain=gain,
        )
    if isinstance(best.choice, Box):
        return tr(
            "Filling {box} now saves better boxes, worth {gain} more later.",
            box=text.box_name(best.choice),
            gain=gain,
        )
    if box := compared.box_shed:
        return tr(
            "{better} tends to use up {box} and save better boxes, for {gain} more later.",
            better=better,
            box=text.box_name(box),
            gain=gain,
        )
    return tr(
        "{better} saves better boxes, worth {gain} more in later turns.", better=better, gain=gain
    )


def _saving(compared: Comparison, box: Box) -> str:
    """For a box that should have been left open."""
    _, chosen, best = compared
    parts, saved = compared.parts, text.box_name(box)
    _, gain = _points_apart(0, parts["later"])
    if _wins_the_bonus_now(compared):
        better, bonus = _name(best), compared.card.rules.bonus
        return tr(
            "Saving {saved} is worth {gain} later, and {better} wins the bonus of {bonus} now.",
            saved=saved,
            gain=gain,
            better=better,
            bonus=bonus,
        )
    if -parts["turn"] < 0.5:
        if isinstance(best.choice, Box):
            return tr(
                "Leaving {saved} open, and not {box}, is worth {gain} more later.",
                saved=saved,
                box=text.box_name(best.choice),
                gain=gain,
            )
        return tr("Saving {saved} for a later turn is worth {gain} points.", saved=saved, gain=gain)
    if -parts["turn"] >= parts["later"]:  # Only the bonus tips the scale.
        yours, theirs = _percents_apart(chosen.bonus, best.bonus)
        return tr(
            "Saving {saved} is worth {gain} later, and lifts your chance of the bonus from "
            "{yours} to {theirs}.",
            saved=saved,
            gain=gain,
            yours=yours,
            theirs=theirs,
        )
    more_now, gain = _points_apart(-parts["turn"], parts["later"])
    more_now = re.sub(r"\D0$", "", more_now)
    if box.always_scores:
        return tr(
            "{saved} scores {more_now} more now, but is worth {gain} if saved for a bad roll.",
            saved=saved,
            more_now=more_now,
            gain=gain,
        )
    return tr(
        "{saved} scores {more_now} more now, but is worth {gain} if saved for a later turn.",
        saved=saved,
        more_now=more_now,
        gain=gain,
    )


def _wins_the_bonus_now(compared: Comparison) -> bool:
    _, chosen, best = compared
    return (
        isinstance(best.choice, Box) and best.ends[0].card.bonus > 0 and chosen.bonus < 1 - _CERTAIN
    )


def _name(move: Outlook) -> str:
    if isinstance(choice := move.choice, Box):
        return text.box_name(choice) if move.turn else tr("A 0 in {box}", box=text.box_name(choice))
    return tr("Keeping {dice}", dice=text.numbers(choice)) if choice else tr("Rolling all five")


def _points_apart(low: float, high: float, must_differ: bool = True) -> tuple[str, str]:
    """With a second decimal, if they have to differ and only that shows it."""
    decimals = 2 if must_differ and f"{low:.1f}" == f"{high:.1f}" and high > low else 1
    return text.number(low, decimals), text.number(high, decimals)


def _percents_apart(low: float, high: float, must_differ: bool = True) -> tuple[str, str]:
    needed = (n for n in range(3) if percent(low, n) != percent(high, n))
    decimals = next(needed, 0) if must_differ else 0
    return percent(low, decimals), percent(high, decimals)
