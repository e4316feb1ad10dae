"""Why a move is worse: one plain fact about both moves for each kind of mistake."""

from yahtzee.chances import CERTAIN
from yahtzee.events import Choice
from yahtzee.rules import Box
from yahtzee.solver.goals import Alike, FiveAlikeJoker, Goal
from yahtzee.solver.reasons import Comparison, Habit

from ..core.ui import text
from ..core.ui.language import later, tr, tr_as
from .moves import percent

_AT_LEAST = {
    2: later("two or more {face}s"),
    3: later("three or more {face}s"),
    4: later("four or more {face}s"),
}
_EXACTLY = {2: later("two {face}s"), 3: later("three {face}s"), 4: later("four {face}s")}


def why(compared: Comparison, *, worse_is_yours: bool = True) -> str:
    """A joker scores by rules of its own, so it is pointed out first."""
    card, joker = compared.card, ""
    if card.joker(compared.dice):
        joker = tr("These dice are a joker.")
        if card.joker_extra:
            joker = tr("These dice are a joker, worth {extra} extra.", extra=card.joker_extra)
    return text.lines(joker, _the_reason(compared, worse_is_yours=worse_is_yours))


def _the_reason(compared: Comparison, *, worse_is_yours: bool) -> str:
    worse = tr("Your move") if worse_is_yours else _name(compared, compared.worse.choice)
    better = _name(compared, compared.better.choice)
    fact = _the_fact(compared, better, worse, worse_is_yours=worse_is_yours)
    if compared.habit is not Habit.NEGLECTING_THE_BONUS:
        return fact or _the_average(compared, better)
    if not fact:
        return _the_bonus(compared, better, worse)
    high, low = percent(compared.better.bonus), percent(compared.worse.bonus)
    bonus = tr("The chance of the bonus falls from {high} to {low}.", high=high, low=low)
    return f"{fact} {bonus}"


def _the_fact(compared: Comparison, better: str, worse: str, *, worse_is_yours: bool) -> str:
    """Empty where no box or hand explains the mistake."""
    match compared.kind:
        case Habit.NEGLECTING_THE_BONUS:
            return _the_pace(compared, worse)
        case Habit.STOPPING_EARLY:
            return _rolling_on(compared, better) or _the_hand(compared, better, worse)
        case Habit.PASSING_UP_A_SURE_SCORE:
            return _the_sure_score(compared, worse) or _the_hand(compared, better, worse)
        case Habit.MISSING_A_STRAIGHT | Habit.KEEPING_THE_WRONG_DICE:
            return _the_hand(compared, better, worse)
    return _the_two_boxes(compared, worse_is_yours=worse_is_yours)


def _the_pace(compared: Comparison, worse: str) -> str:
    """Empty unless the worse move falls further behind the pace than the better one gets ahead."""
    card, box, better = compared.card, compared.worse.choice, compared.better.choice
    if not isinstance(box, Box):
        return ""
    short = card.pace - card.scored(box, compared.dice).pace
    ahead = card.scored(better, compared.dice).pace - card.pace if isinstance(better, Box) else 0
    if short <= max(0, ahead):
        return ""
    return tr(
        "The pace for the bonus is {pace} in {box}. {move} is {short} below it.",
        pace=card.offers(compared.dice)[box] + short,
        box=_box(box),
        move=worse,
        short=short,
    )


def _the_average(compared: Comparison, better: str) -> str:
    return tr(
        "No single hand explains it. {move} ends the game {points} points higher, on average.",
        move=better,
        points=text.number(compared.cost, 1),
    )


def _the_bonus(compared: Comparison, better: str, worse: str) -> str:
    low, high = compared.worse.bonus, compared.better.bonus
    first = tr(
        "{move} puts your chance of the bonus at {chance}.", move=better, chance=percent(high)
    )
    if all(end.card.bonus for end in compared.better.ends):
        first = tr("{move} wins the bonus.", move=better)
    second = tr("{move} leaves the chance at {chance}.", move=worse, chance=percent(low))
    if not any(end.card.bonus_possible for end in compared.worse.ends):
        second = tr("{move} puts the bonus out of reach.", move=worse)
    return f"{first} {second}"


def _the_two_boxes(compared: Comparison, *, worse_is_yours: bool) -> str:
    """What is gained later, less what is scored more now, is the cost."""
    spent, filled = compared.worse.choice, compared.better.choice
    assert isinstance(spent, Box)
    assert isinstance(filled, Box)
    offers = compared.card.offers(compared.dice)
    worse = tr("Your move") if worse_is_yours else _box(spent)
    if compared.kind is Habit.OVERLOOKING_POINTS:
        return tr(
            "{better} scores {points}. {worse} scores {fewer}.",
            better=_box(filled),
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
    boxes = {"spent": _box(spent), "filled": _box(filled)}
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
    if below and round(above, 2) <= round(below, 2):
        return ""
    assert isinstance(compared.worse.choice, Box)
    told = tr("{move} always leaves you better placed than stopping in {box}.")
    if below:
        told = tr(
            "{move} leaves you better placed than stopping in {box} {often} of the time, "
            "and worse only {seldom}."
        )
    elif above <= 1 - CERTAIN:
        told = tr(
            "{move} leaves you better placed than stopping in {box} {often} of the time, "
            "and never worse."
        )
    stopped_in = _box(compared.worse.choice)
    told = told.format(move=better, box=stopped_in, often=percent(above), seldom=percent(below))
    if box := compared.better_box:
        return " ".join((told, tr("Even with no roll, {box} was the better box.", box=_box(box))))
    return told


def _the_sure_score(compared: Comparison, worse: str) -> str:
    """Empty if the gamble mostly ends better, and fails only by how much it can lose."""
    above = compared.worse.ends_above(compared.better)
    if above >= compared.worse.ends_below(compared.better):
        return ""
    card, dice, box = compared.card, compared.dice, compared.better.choice
    assert isinstance(box, Box)
    sure = tr("{box} was a sure {points}.", box=_box(box), points=card.offers(dice)[box])
    gamble = tr("{move} never leaves you better placed.", move=worse)
    if above:
        gamble = tr(
            "{move} leaves you better placed only {seldom} of the time.",
            move=worse,
            seldom=percent(above),
        )
    return f"{sure} {gamble}"


def _the_hand(compared: Comparison, better: str, worse: str) -> str:
    if not (goal := compared.goal):
        return ""
    low = compared.chance_of(goal, compared.worse)
    seldom, often = percent(low), percent(compared.chance_of(goal, compared.better))
    first = tr(
        "{move} ends with {hand} {often} of the time.", move=better, hand=_hand(goal), often=often
    )
    if isinstance(goal, Alike) and (box := compared.better.usual_box(goal)):
        first = tr(
            "{move} ends with {hand} {often} of the time, mostly for {box}.",
            move=better,
            hand=_hand(goal),
            often=often,
            box=_box(box),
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
    if compared.rolls_left < 2:  # After a last roll, no plan can change.
        return f"{first} {second}"
    plan = tr("This assumes that you go for that hand, and that the dice kept now stay held.")
    return f"{first} {second} {plan}"


def _hand(goal: Goal) -> str:
    if isinstance(goal, Alike):
        return _AT_LEAST[goal.dice].format(face=goal.face)
    if isinstance(goal, FiveAlikeJoker):
        if goal.extra:
            return tr("a joker worth {extra} extra", extra=goal.extra)
        return tr("a joker")
    # Translators: such as "a Full House". Leave out the article if it depends on the box.
    return tr("a {box}", box=_box(goal)) if goal.is_hand else _box(goal)


def _box(box: Box) -> str:
    # Translators: a box's name in a sentence. Add quotation marks if it reads badly without.
    return tr_as("box in a sentence", "{box}").format(box=text.box_name(box))


def _name(compared: Comparison, choice: Choice) -> str:
    if isinstance(choice, Box):
        points = compared.card.offers(compared.dice)[choice]
        return tr("Scoring {points} in {box}", points=points, box=_box(choice))
    return tr("Keeping {dice}", dice=text.dice(choice)) if choice else tr("Rolling all five")
