"""The kinds of mistake, each with its name and a line of advice."""

from yahtzee.solver.reasons import Habit
from yahtzee.solver.review import HabitCost

from ..core.ui import text
from ..core.ui.language import later, plural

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


def describe(costliest: HabitCost) -> str:
    """Its name and its cost, and a line of advice that holds under every rule set."""
    title, advice = _HABITS[costliest.habit]
    cost = plural(
        "**{habit}** cost you {points} points, in {count} move.",
        "**{habit}** cost you {points} points, in {count} moves.",
        costliest.moves,
        habit=title,
        points=text.number(costliest.points, 1),
    )
    return text.lines(cost, advice)


def name(habit: Habit) -> str:
    return str(_HABITS[habit][0])
