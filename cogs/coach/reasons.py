"""Moves, and why one beats another, as hints, reviews and practice all put them."""

from yahtzee.dice import DICE, Dice
from yahtzee.events import Choice
from yahtzee.rules import Box
from yahtzee.scorecard import Scorecard
from yahtzee.solver.reasons import Comparison, Outlook

from ..core.ui import cards, text

_CERTAIN = 1e-9


def move(choice: Choice, card: Scorecard, dice: Dice) -> str:
    if isinstance(choice, Box):
        return f"score {choice.title} for {card.offers(dice)[choice]}"
    return f"keep {text.dice(choice)}, roll {DICE - len(choice)}" if choice else "roll all five"


def roll(dice: Dice, rolls_left: int) -> str:
    return text.dotted(text.dice(dice), text.rolls_left(rolls_left))


def position(card: Scorecard, dice: Dice, rolls_left: int) -> str:
    return text.lines(cards.single(card), roll(dice, rolls_left))


def percent(chance: float, decimals: int = 0) -> str:
    """Only what is certain reads as 100%, and only what is impossible as 0%."""
    shown, step = round(100 * chance, decimals), 10**-decimals
    if shown == 0 and chance > _CERTAIN:
        return f"<{step:.{decimals}f}%"
    if shown == 100 and chance < 1 - _CERTAIN:
        return f">{100 - step:.{decimals}f}%"
    return f"{shown:.{decimals}f}%"


def side_by_side(compared: Comparison, dice: Dice) -> str:
    """Both moves, with the same figures for each. A move that is the best stands alone."""
    card, chosen, best = compared
    differ = chosen.choice != best.choice
    # The two final scores are rounded so that they differ by the cost that is shown.
    finals = round(best.final, 1) - round(compared.cost, 1), best.final
    bonus = f"Bonus of {card.rules.bonus}"
    rows = {
        "": ("Yours", "Best"),
        "This turn": _points_apart(chosen.turn, best.turn, compared.largest_part == "turn"),
        bonus: _percents_apart(chosen.bonus, best.bonus, compared.largest_part == "bonus"),
        "Final score": tuple(f"{final:.1f}" for final in finals),
    }
    if card.bonus or not (card.rules.bonus and card.bonus_possible):
        del rows[bonus]
    return text.lines(
        f"Yours: {move(chosen.choice, card, dice)}",
        f"Best: {move(best.choice, card, dice)}" if differ else "",
        text.block(
            f"{label:<12}{yours:>7}{theirs if differ else '':>7}".rstrip()
            for label, (yours, theirs) in rows.items()
        ),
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
        return f"{better} scores {best.turn:.0f} now. Your move, {chosen.turn:.0f}."
    if isinstance(best.choice, Box):
        return f"{better} is a sure {best.turn:.0f}. {worse} averages only {yours} this turn."
    box = compared.box_made
    if isinstance(chosen.choice, Box):
        if not box:
            return f"{better} averages {theirs} this turn. Your move scores {chosen.turn:.0f}."
        return (
            f"{better} makes {box.title} {percent(best.makes(box))} of the time, "
            f"and averages {theirs} this turn. Your move scores {chosen.turn:.0f}."
        )
    if not box:
        return f"{better} averages {theirs} this turn. {worse}, only {yours}."
    seldom, often = _percents_apart(chosen.makes(box), best.makes(box))
    return f"{better} makes {box.title} {often} of the time. {worse}, {seldom}."


def _the_bonus(compared: Comparison) -> str:
    card, chosen, best = compared
    better, bonus = _name(best), card.rules.bonus
    yours, theirs = _percents_apart(chosen.bonus, best.bonus)
    if _wins_the_bonus_now(compared):
        if not chosen.bonus:
            return f"{better} wins the bonus of {bonus} now. Your move loses it."
        return f"{better} wins the bonus of {bonus} now. Your move leaves its chance at {yours}."
    return f"{better} leaves your chance of the {bonus} bonus at {theirs}. Your move, at {yours}."


def _later_turns(compared: Comparison) -> str:
    _, chosen, best = compared
    better, worse, parts = _name(best), _name(chosen), compared.parts
    _, gain = _points_apart(0, parts["later"])
    if isinstance(chosen.choice, Box):
        return _saving(compared, chosen.choice)
    if box := compared.box_spent:
        if 0.5 <= -parts["turn"] < parts["later"]:
            more_now, gain = _points_apart(-parts["turn"], parts["later"])
            return (
                f"{worse} averages {more_now} more now, but using up boxes such as {box.title} "
                f"costs {gain} later."
            )
        return f"{worse} uses up {box.title} more often, which costs {gain} in later turns."
    if isinstance(best.choice, Box):
        return f"Filling {best.choice.title} now saves better boxes, worth {gain} more later."
    if box := compared.box_shed:
        return f"{better} tends to use up {box.title} and save better boxes, for {gain} more later."
    return f"{better} saves better boxes, worth {gain} more in later turns."


def _saving(compared: Comparison, box: Box) -> str:
    """For a box that should have been left open."""
    _, chosen, best = compared
    parts, saved = compared.parts, box.title
    _, gain = _points_apart(0, parts["later"])
    if _wins_the_bonus_now(compared):
        better, bonus = _name(best), compared.card.rules.bonus
        return f"Saving {saved} is worth {gain} later, and {better} wins the bonus of {bonus} now."
    if -parts["turn"] < 0.5:
        if isinstance(best.choice, Box):
            return f"Leaving {saved} open, and not {best.choice.title}, is worth {gain} more later."
        return f"Saving {saved} for a later turn is worth {gain} points."
    if -parts["turn"] >= parts["later"]:  # Only the bonus tips the scale.
        yours, theirs = _percents_apart(chosen.bonus, best.bonus)
        return (
            f"Saving {saved} is worth {gain} later, and lifts your chance of the bonus "
            f"from {yours} to {theirs}."
        )
    more_now, gain = _points_apart(-parts["turn"], parts["later"])
    more_now = more_now.removesuffix(".0")
    if box.always_scores:
        return f"{saved} scores {more_now} more now, but is worth {gain} if saved for a bad roll."
    return f"{saved} scores {more_now} more now, but is worth {gain} if saved for a later turn."


def _wins_the_bonus_now(compared: Comparison) -> bool:
    _, chosen, best = compared
    return (
        isinstance(best.choice, Box) and best.ends[0].card.bonus > 0 and chosen.bonus < 1 - _CERTAIN
    )


def _name(move: Outlook) -> str:
    if isinstance(choice := move.choice, Box):
        return choice.title if move.turn else f"A 0 in {choice.title}"
    return f"Keeping {text.numbers(choice)}" if choice else "Rolling all five"


def _points_apart(low: float, high: float, must_differ: bool = True) -> tuple[str, str]:
    """With a second decimal, if they have to differ and only that shows it."""
    decimals = 2 if must_differ and f"{low:.1f}" == f"{high:.1f}" and high > low else 1
    return f"{low:.{decimals}f}", f"{high:.{decimals}f}"


def _percents_apart(low: float, high: float, must_differ: bool = True) -> tuple[str, str]:
    needed = (n for n in range(3) if percent(low, n) != percent(high, n))
    decimals = next(needed, 0) if must_differ else 0
    return percent(low, decimals), percent(high, decimals)
