"""Why a move is worse: one plain fact about both moves for each kind of mistake, and its habit."""

from yahtzee.events import Choice
from yahtzee.rules import Box
from yahtzee.solver.reasons import Alike, Comparison, Goal, Habit
from yahtzee.solver.review import HabitCost

from ..core.ui import text
from ..core.ui.language import later, plural, tr
from .moves import CERTAIN, percent

_HABITS = {
    Habit.NEGLECTING_THE_BONUS: (
        later("Neglecting the bonus"),
        later("The bonus takes three of each face. Play for that, above all in the high faces."),
    ),
    Habit.OVERLOOKING_POINTS: (
        later("Overlooking points"),
        later("Read the whole menu before you score: another box may pay far more."),
    ),
    Habit.ZEROING_THE_WRONG_BOX: (
        later("Zeroing the wrong box"),
        later("Put a 0 where you would get least later: in a rare hand or a low face."),
    ),
    Habit.SPENDING_THE_WRONG_BOX: (
        later("Spending the wrong box"),
        later("Ask what a box would bring in a later turn, and not only what it pays now."),
    ),
    Habit.STOPPING_EARLY: (
        later("Stopping early"),
        later("Use your rolls. Dice that add little to your score can be rolled at little risk."),
    ),
    Habit.PASSING_UP_A_SURE_SCORE: (
        later("Passing up a sure score"),
        later("When the dice make a hand that is hard to get, think twice before breaking it up."),
    ),
    Habit.MISSING_A_STRAIGHT: (
        later("Missing a straight"),
        later("While a straight is open, look for dice in a row before you keep a pair."),
    ),
    Habit.KEEPING_THE_WRONG_DICE: (
        later("Keeping the wrong dice"),
        later("Keep dice for boxes that are still open, and roll all that do not help."),
    ),
}
_AT_LEAST = {
    2: later("two or more {face}s"),
    3: later("three or more {face}s"),
    4: later("four or more {face}s"),
}
_EXACTLY = {2: later("two {face}s"), 3: later("three {face}s"), 4: later("four {face}s")}


def habit(costliest: HabitCost) -> str:
    """Its name and its cost, and a line of advice that holds under every rule set."""
    name, advice = _HABITS[costliest.habit]
    cost = plural(
        "**{habit}** cost you {points} points, in {count} move.",
        "**{habit}** cost you {points} points, in {count} moves.",
        costliest.moves,
        habit=name,
        points=text.number(costliest.points, 1),
    )
    return text.lines(cost, advice)


def why(compared: Comparison, *, worse_is_yours: bool = True) -> str:
    """Empty for the few mistakes that no single fact explains."""
    worse = tr("Your move") if worse_is_yours else _name(compared.worse.choice)
    better = _name(compared.better.choice)
    match compared.kind:
        case Habit.NEGLECTING_THE_BONUS:
            return _the_bonus(compared, better, worse)
        case Habit.STOPPING_EARLY:
            return _rolling_on(compared, better) or _the_hand(compared, better, worse)
        case Habit.PASSING_UP_A_SURE_SCORE:
            return _the_sure_score(compared, better, worse) or _the_hand(compared, better, worse)
        case Habit.MISSING_A_STRAIGHT | Habit.KEEPING_THE_WRONG_DICE:
            return _the_hand(compared, better, worse)
    return _the_two_boxes(compared, better, worse)


def _the_bonus(compared: Comparison, better: str, worse: str) -> str:
    low, high = compared.worse.bonus, compared.better.bonus
    if isinstance(box := compared.better.choice, Box):
        points = compared.card.offers(compared.dice)[box]
        better = tr("Scoring {points} in {box}", points=points, box=better)
    first = tr(
        "{move} puts your chance of the bonus at {chance}.", move=better, chance=percent(high)
    )
    if all(end.card.bonus for end in compared.better.ends):
        first = tr("{move} wins the bonus.", move=better)
    second = tr("{move} leaves the chance at {chance}.", move=worse, chance=percent(low))
    if not compared.worse.ends[0].card.bonus_possible:
        second = tr("{move} puts it out of reach.", move=worse)
    return f"{first} {second}"


def _the_two_boxes(compared: Comparison, better: str, worse: str) -> str:
    """What is gained later, less what is scored more now, is the cost."""
    spent, filled = compared.worse.choice, compared.better.choice
    assert isinstance(spent, Box)
    assert isinstance(filled, Box)
    offers = compared.card.offers(compared.dice)
    if compared.kind is Habit.OVERLOOKING_POINTS:
        return tr(
            "{better} scores {points}. {worse} scores {fewer}.",
            better=better,
            points=offers[filled],
            worse=worse,
            fewer=offers[spent],
        )
    more_now = offers[spent] - offers[filled]
    if more_now > 0:
        now = tr("{move} scores {points} more now.", move=worse, points=more_now)
    elif more_now < 0:
        now = tr("{move} scores {points} less now.", move=worse, points=-more_now)
    else:
        now = tr("Both moves score {points} now.", points=offers[spent])
    boxes = {"spent": text.box_name(spent), "filled": text.box_name(filled)}
    gain = text.number(round(compared.cost, 1) + more_now, 1)
    if more_now < 0:
        then = tr(
            "And having {spent} open instead of {filled} is worth {gain} later.", gain=gain, **boxes
        )
    else:
        then = tr(
            "But having {spent} open instead of {filled} is worth {gain} later.", gain=gain, **boxes
        )
    return f"{now} {then}"


def _rolling_on(compared: Comparison, better: str) -> str:
    """Empty if rolling on mostly ends worse, and pays only by a hand that is rare."""
    above = compared.better.ends_above(compared.worse)
    below = compared.better.ends_below(compared.worse)
    if above > 1 - CERTAIN:
        return tr("{move} always ends this turn better than stopping.", move=better)
    if not below:
        return tr(
            "{move} ends better than stopping {often} of the time, and never worse.",
            move=better,
            often=percent(above),
        )
    if round(above, 2) <= round(below, 2):
        return ""
    return tr(
        "{move} ends better than stopping {often} of the time, and worse only {seldom}.",
        move=better,
        often=percent(above),
        seldom=percent(below),
    )


def _the_sure_score(compared: Comparison, better: str, worse: str) -> str:
    """Empty if the gamble mostly ends better, and fails only by how much it can lose."""
    above = compared.worse.ends_above(compared.better)
    if above >= compared.worse.ends_below(compared.better):
        return ""
    sure = tr("{box} was a sure {points}.", box=better, points=round(compared.better.turn))
    if not above:
        return " ".join((sure, tr("{move} never ends better.", move=worse)))
    gamble = tr("{move} ends better only {seldom} of the time.", move=worse, seldom=percent(above))
    return f"{sure} {gamble}"


def _the_hand(compared: Comparison, better: str, worse: str) -> str:
    if not (goal := compared.goal):
        return ""
    low = compared.worse.makes(goal)
    seldom, often = percent(low), percent(compared.better.makes(goal))
    first = tr(
        "{move} ends with {hand} {often} of the time.", move=better, hand=_hand(goal), often=often
    )
    if compared.is_held(goal):
        held = _hand(goal)
        if isinstance(goal, Alike):
            held = _EXACTLY[goal.dice].format(face=goal.face)
        first = tr("You had {hand}.", hand=held)
    second = tr("{move} gets that only {seldom} of the time.", move=worse, seldom=seldom)
    if not low:
        second = tr("{move} gives that up.", move=worse)
    elif low <= 0.005:
        second = tr("{move} almost never gets that.", move=worse)
    return f"{first} {second}"


def _hand(goal: Goal) -> str:
    if isinstance(goal, Alike):
        return _AT_LEAST[goal.dice].format(face=goal.face)
    # Translators: such as "a Full House". Leave out the article if it depends on the box.
    return tr("a {box}", box=text.box_name(goal)) if goal.is_hand else text.box_name(goal)


def _name(choice: Choice) -> str:
    if isinstance(choice, Box):
        return text.box_name(choice)
    return tr("Keeping {dice}", dice=text.dice(choice)) if choice else tr("Rolling all five")
