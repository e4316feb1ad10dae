"""A hint, a review, and each mistake in it."""

from collections.abc import Mapping, Sequence

from yahtzee.events import Choice, Decision
from yahtzee.game import Game
from yahtzee.scorecard import Scorecard
from yahtzee.solver.review import LostChance, Mistake, Review, in_tenths
from yahtzee.solver.winning import RankedMove

from ..core.ui import chart, text
from ..core.ui.cards import FinishedCard
from ..core.ui.language import is_plain, later, plural, tr
from ..core.ui.names import is_seat_number
from ..core.ui.screen import Button, Control, Embed, Screen, confirmation, page_buttons
from . import reasons

NOTHING_TO_REVIEW = later(
    "Your card can be reviewed once you have finished with it, if it has a score."
)

_HINTS = 4


def confirm_hint(match_id: int) -> Screen:
    question = tr(
        "After a hint, this card is marked as helped and earns no place on a leaderboard."
    )
    return confirmation(question, tr("Show hint"), Control("helped", match_id))


def hint(match_id: int, game: Game, moves: Sequence[RankedMove]) -> Screen:
    card, dice = game.seat.card, game.turn.dice
    lines = []
    for choice, expected, win in moves[:_HINTS]:
        lines.append(_hinted(reasons.move(choice, card, dice), expected, win))
    if game.rivals:
        meaning = tr(
            "Your chance to win after each move, and your final score if you then play for points."
        )
    else:
        meaning = tr(
            "Each number is your final score, on average, if you play perfectly after that move."
        )
    body = text.lines(reasons.roll(dice, game.rolls_left), *lines)
    embed = Embed(tr("Best moves in round {round}", round=game.round), body, footer=meaning)
    return Screen("", [embed], [[Button(tr("Refresh"), Control("hint", match_id))]], private=True)


def review(card: FinishedCard, reviews: Mapping[int, Review], lost: LostChance | None) -> Screen:
    match_id, _, game, seat, names, _ = card
    own = reviews[seat]
    sum_up = _sum_up(own, game.seats[seat].card.full)
    labels = names.labels(game.players, width=8)
    fields = [*map(_in_brief, own.mistakes[:1]), *([_lost_chance(lost)] if lost else [])]
    numbered = (i for i in reviews if is_seat_number(labels[i]))
    if key := text.lines(*(names.with_label(labels[i], game.players[i]) for i in numbered)):
        fields.append((tr("In the chart"), key))
    lines = [chart.Line(i, labels[i], other.course) for i, other in reviews.items()]
    picture = chart.courses(lines, rounds=len(game.rules.boxes))
    body = text.lines(card.about, sum_up, _how_many(len(own.mistakes)))
    steps = [Button(tr("Step through them"), Control("mistakes", match_id))] if own.mistakes else []
    caption = "" if is_plain() else tr("Expected final score, by round")
    embed = Embed(tr("Your review"), body, fields, caption).with_picture(picture)
    return Screen("", [embed], [steps], private=True)


def mistake(match_id: int, mistakes: Sequence[Mistake], index: int) -> Screen:
    shown = mistakes[index]
    dice, compared = shown.decision.dice, shown.compared()
    embed = Embed(
        _heading(shown),
        text.lines(
            reasons.position(shown.card, dice, shown.rolls_left),
            reasons.side_by_side(compared, dice),
            reasons.why(compared),
        ),
        footer=tr(
            "{index} of {mistakes}, the costliest first", index=index + 1, mistakes=len(mistakes)
        ),
    )
    row = page_buttons(Control("mistake", match_id), index, has_next=index + 1 < len(mistakes))
    return Screen("", [embed], [row], private=True)


def _hinted(move: str, expected: float, win: float | None) -> str:
    points, chance = text.number(expected, 1), reasons.percent(win or 0, 1)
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
    return text.table([*rows, (last, f"= {end}")])


def _how_many(count: int) -> str:
    if not count:
        return tr("Flawless: no decision of yours cost anything worth a mention.")
    return plural(
        "In {count} decision, another move would have scored more on average.",
        "In {count} decisions, another move would have scored more on average. The costliest:",
        count,
    )


def _heading(mistake: Mistake) -> str:
    return tr(
        "Round {round}: {points} given away",
        round=mistake.decision.round,
        points=text.number(mistake.cost, 1),
    )


def _in_brief(mistake: Mistake) -> tuple[str, str]:
    moves = _two_moves(mistake.card, mistake.decision, mistake.better)
    return _heading(mistake), text.lines(moves, f"*{reasons.why(mistake.compared())}*")


def _lost_chance(lost: LostChance) -> tuple[str, str]:
    before, after = (reasons.percent(move.win or 0) for move in (lost.best, lost.chosen))
    heading = tr(
        "Round {round}: your chance to win fell from {before} to {after}",
        round=lost.decision.round,
        before=before,
        after=after,
    )
    return heading, _two_moves(lost.card, lost.decision, lost.best.choice)


def _two_moves(card: Scorecard, decision: Decision, better: Choice) -> str:
    return text.lines(
        reasons.roll(decision.dice, card.rules.rolls - decision.roll),
        tr("You: {move}", move=reasons.move(decision.choice, card, decision.dice)),
        tr("Better: {move}", move=reasons.move(better, card, decision.dice)),
    )
