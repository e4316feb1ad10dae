"""A hint, a review, and each mistake in it."""

from collections.abc import Mapping, Sequence
from itertools import takewhile

from yahtzee.game import Game
from yahtzee.solver.review import Judged, Review, costliest_habit, in_tenths
from yahtzee.solver.winning import RankedMove

from ..core.ui import chart, text
from ..core.ui.cards import FinishedCard
from ..core.ui.language import is_plain, later, plural, tr
from ..core.ui.names import is_seat_number
from ..core.ui.screen import Button, Control, Embed, Screen, confirmation, page_buttons
from . import habits, moves, reasons

NOTHING_TO_REVIEW = later(
    "Your card can be reviewed once you have finished with it, if it has a score."
)
_CHANCES = later("Your chance to win: {best} after the best move, {yours} after yours.")
_MEASURE = later(
    "The {points} points are measured against the move with the highest average: {move}."
)
_HINTS = 4


def confirm_hint(match_id: int) -> Screen:
    question = tr(
        "After a hint, this card is marked as helped and earns no place on a leaderboard."
    )
    return confirmation(question, tr("Show hint"), Control("helped", match_id))


def hint(match_id: int, game: Game, ranked: Sequence[RankedMove]) -> Screen:
    card, dice, shown = game.seat.card, game.turn.dice, ranked[:_HINTS]
    lines = [_hinted(moves.describe(move.choice, card, dice), move) for move in shown]
    if game.rivals:
        meaning = tr(
            "Your chance to win after each move, and your final score if you then play for points."
        )
    else:
        meaning = tr(
            "Each number is your final score, on average, if you play perfectly after that move."
        )
    body = text.lines(moves.roll(dice, game.rolls_left), *lines, _equally_good(shown))
    embed = Embed(tr("Best moves in round {round}", round=game.round), body, footer=meaning)
    return Screen("", [embed], [[Button(tr("Refresh"), Control("hint", match_id))]], private=True)


def review(card: FinishedCard, reviews: Mapping[int, Review], lost: Judged | None) -> Screen:
    match_id, _, game, seat, names, _ = card
    own, labels = reviews[seat], names.labels(game.players, width=8)
    habit, worst = costliest_habit(own.mistakes), own.mistakes[:1]
    fields = []
    for mistake in worst:
        why = _why(mistake, with_chances=mistake == lost)
        told = text.lines(_heading(mistake), _both_moves(mistake), why)
        fields.append((tr("Your costliest move"), told))
    if lost and lost not in worst:
        fields.append((_lost_chance(lost), text.lines(_both_moves(lost), _to_beat(lost))))
    fields.append((tr("Your costliest habit"), habits.describe(habit) if habit else ""))
    numbered = (i for i in reviews if is_seat_number(labels[i]))
    key = text.lines(*(names.with_label(labels[i], game.players[i]) for i in numbered))
    fields.append((tr("In the chart"), key))
    lines = [chart.Line(i, labels[i], other.course) for i, other in reviews.items()]
    picture = chart.courses(lines, rounds=len(game.rules.boxes))
    body = text.lines(card.about, _sum_up(own, game.seats[seat].card.full), _how_many(own))
    row = [
        Button(tr("Step through them"), Control("mistakes", match_id)),
        Button(tr("Practise"), Control("practice", match_id)),
    ]
    caption = "" if is_plain() else tr("Expected final score, by round")
    embed = Embed(tr("Your review"), body, fields, caption).with_picture(picture)
    return Screen("", [embed], [row if own.mistakes else []], private=True)


def mistake(match_id: int, mistakes: Sequence[Judged], index: int) -> Screen:
    shown = mistakes[index]
    card, dice, table = shown.card, shown.decision.dice, ""
    if not shown.depends_on_rivals:  # A table of points would favour the other move.
        compared = shown.compared()
        table = moves.side_by_side(card, (compared.worse, compared.better))
    body = text.lines(
        moves.position(card, dice, shown.rolls_left),
        moves.yours(shown.chosen.choice, card, dice),
        moves.best(shown.best.choice, card, dice),
        table,
        _why(shown),
    )
    footer = tr(
        "{index} of {mistakes}, the costliest first", index=index + 1, mistakes=len(mistakes)
    )
    row = page_buttons(Control("mistake", match_id), index, has_next=index + 1 < len(mistakes))
    return Screen("", [Embed(_heading(shown), body, footer=footer)], [row], private=True)


def _figures(move: RankedMove) -> tuple[str, str]:
    return moves.percent(move.win or 0, 1), text.number(move.expected, 1)


def _equally_good(shown: Sequence[RankedMove]) -> str:
    equals = len(list(takewhile(lambda move: _figures(move) == _figures(shown[0]), shown)))
    return tr("The first {count} are equally good.", count=equals) if equals > 1 else ""


def _hinted(move: str, figures: RankedMove) -> str:
    (chance, points), win = _figures(figures), figures.win
    if not is_plain():
        return f"`{points}` {move}" if win is None else f"`{chance}` `{points}` {move}"
    if win is None:
        return tr("{move}: {points} points", move=move, points=points)
    return tr("{move}: {chance} to win, {points} points", move=move, chance=chance, points=points)


def _sum_up(own: Review, is_full: bool) -> str:
    parts = in_tenths(own.end, own.luck, own.given_away, own.for_the_win)
    average, _, lost, spent, end = (text.number(part, 1) for part in parts)
    # Translators: at most 18 characters.
    rows = [(tr("Perfect average"), average)]
    # Translators: at most 18 characters.
    rows.append((tr("Luck of the dice"), text.signed(parts.luck, gap=" ")))
    # Translators: at most 18 characters.
    rows.append((tr("Points given away"), f"− {lost}"))
    if parts.for_the_win:
        # Translators: at most 18 characters.
        rows.append((tr("Spent to win"), f"− {spent}"))
    # Translators: at most 18 characters.
    last = tr("Your score")
    if not is_full:
        # Translators: at most 18 characters.
        last = tr("On course for")
    table = text.table([*rows, (last, end if is_plain() else f"= {end}")])
    why_spent = tr(
        "Points spent to win bought you a better chance of winning. They are no mistake."
    )
    return text.lines(table, why_spent if parts.for_the_win else "")


def _how_many(own: Review) -> str:
    rest = text.number(own.small_losses, 1)
    small = tr("Smaller slips add up to {points}.", points=rest) if own.small_losses >= 0.05 else ""
    counted = tr("No move of yours gave away as much as a point.")
    if own.mistakes:
        counted = plural(
            "{count} move gave away a point or more.",
            "{count} moves gave away a point or more.",
            len(own.mistakes),
        )
    return f"{counted} {small}".strip()


def _heading(mistake: Judged) -> str:
    return tr(
        "Round {round}: {points} given away",
        round=mistake.decision.round,
        points=text.number(mistake.cost, 1),
    )


def _why(mistake: Judged, *, with_chances: bool = False) -> str:
    """A fact about the two moves or, if the best move only wins more often, the chances."""
    best, yours = moves.percents_apart(mistake.best.win or 0, mistake.chosen.win or 0)
    chances = _CHANCES.format(best=best, yours=yours)
    if mistake.habit:
        kind = f"**{habits.name(mistake.habit)}**"
        reason = text.labelled(kind, reasons.why(mistake.compared()))
        return text.lines(reason, *((_to_beat(mistake), chances) if with_chances else ()))
    move = moves.describe(mistake.highest_average.choice, mistake.card, mistake.decision.dice)
    measure = _MEASURE.format(points=text.number(mistake.cost, 1), move=move)
    return text.lines(_to_beat(mistake), chances, measure)


def _to_beat(judged: Judged) -> str:
    rival, on_course_for = judged.strongest_rival
    if rival.full:
        return tr(
            "You had {own}, and the score to beat was {total}.",
            own=judged.card.total,
            total=rival.total,
        )
    return tr(
        "You had {own}. The rival to beat had {total}, and was on course for {expected}.",
        own=judged.card.total,
        total=rival.total,
        expected=round(on_course_for),
    )


def _both_moves(judged: Judged) -> str:
    card, dice = judged.card, judged.decision.dice
    return text.lines(
        moves.roll(dice, judged.rolls_left),
        moves.yours(judged.chosen.choice, card, dice),
        moves.best(judged.best.choice, card, dice),
    )


def _lost_chance(lost: Judged) -> str:
    before, after = moves.percents_apart(lost.best.win or 0, lost.chosen.win or 0)
    return tr(
        "Round {round}: your chance to win fell from {before} to {after}",
        round=lost.decision.round,
        before=before,
        after=after,
    )
