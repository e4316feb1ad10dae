"""A hint, a review, and each mistake in it."""

from collections.abc import Mapping, Sequence

from yahtzee.events import Choice, Decision
from yahtzee.game import Game
from yahtzee.scorecard import Scorecard
from yahtzee.solver.review import LostChance, Mistake, Review, in_tenths
from yahtzee.solver.winning import RankedMove

from ..core.ui import chart, text
from ..core.ui.cards import FinishedCard
from ..core.ui.names import is_seat_number
from ..core.ui.screen import Button, Control, Embed, Screen, confirmation, page_buttons
from . import reasons

NOTHING_TO_REVIEW = "Your card can be reviewed once you have finished with it, if it has a score."

_HINTS = 4


def confirm_hint(match_id: int) -> Screen:
    question = "After a hint, this card is marked as helped and earns no place on a leaderboard."
    return confirmation(question, "Show hint", Control("helped", match_id))


def hint(match_id: int, game: Game, moves: Sequence[RankedMove]) -> Screen:
    card, dice = game.seat.card, game.turn.dice
    lines = []
    for choice, expected, win in moves[:_HINTS]:
        figures = (
            f"`{expected:.1f}`" if win is None else f"`{reasons.percent(win, 1)}` `{expected:.1f}`"
        )
        lines.append(f"{figures} {reasons.move(choice, card, dice)}")
    if game.rivals:
        meaning = (
            "Your chance to win after each move, and your final score if you then play for points."
        )
    else:
        meaning = (
            "Each number is your final score, on average, if you play perfectly after that move."
        )
    body = text.lines(reasons.roll(dice, game.rolls_left), *lines)
    embed = Embed(f"Best moves in round {game.round}", body, footer=meaning)
    return Screen("", [embed], [[Button("Refresh", Control("hint", match_id))]], private=True)


def review(card: FinishedCard, reviews: Mapping[int, Review], lost: LostChance | None) -> Screen:
    match_id, _, game, seat, names, _ = card
    own = reviews[seat]
    parts = in_tenths(own.end, own.luck, own.given_away, own.for_the_win)
    sum_up = text.block(
        f"{label:<18}{value:>8}"
        for label, value in (
            ("Perfect average", f"{parts.average:.1f}"),
            ("Luck of the dice", text.signed(parts.luck, gap=" ")),
            ("Points given away", f"− {parts.given_away:.1f}"),
            *([("Spent to win", f"− {parts.for_the_win:.1f}")] if parts.for_the_win else []),
            ("Your score" if game.seats[seat].card.full else "On course for", f"= {parts.end:.1f}"),
        )
    )
    labels = names.labels(game.players, width=8)
    fields = [*map(_in_brief, own.mistakes[:1]), *([_lost_chance(lost)] if lost else [])]
    numbered = (i for i in reviews if is_seat_number(labels[i]))
    if key := text.lines(*(names.with_label(labels[i], game.players[i]) for i in numbered)):
        fields.append(("In the chart", key))
    lines = [chart.Line(i, labels[i], other.course) for i, other in reviews.items()]
    picture = chart.courses(lines, rounds=len(game.rules.boxes))
    body = text.lines(card.about, sum_up, _how_many(len(own.mistakes)))
    steps = [Button("Step through them", Control("mistakes", match_id))] if own.mistakes else []
    embed = Embed("Your review", body, fields, "Expected final score, by round", picture=picture)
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
        footer=f"{index + 1} of {len(mistakes)}, the costliest first",
    )
    row = page_buttons(Control("mistake", match_id), index, has_next=index + 1 < len(mistakes))
    return Screen("", [embed], [row], private=True)


def _how_many(count: int) -> str:
    if not count:
        return "Flawless: no decision of yours cost anything worth a mention."
    return text.plural(
        count,
        "In 1 decision, another move would have scored more on average.",
        f"In {count} decisions, another move would have scored more on average. The costliest:",
    )


def _heading(mistake: Mistake) -> str:
    return f"Round {mistake.decision.round}: {mistake.cost:.1f} given away"


def _in_brief(mistake: Mistake) -> tuple[str, str]:
    moves = _two_moves(mistake.card, mistake.decision, mistake.better)
    return _heading(mistake), text.lines(moves, f"*{reasons.why(mistake.compared())}*")


def _lost_chance(lost: LostChance) -> tuple[str, str]:
    before, after = (reasons.percent(move.win or 0) for move in (lost.best, lost.chosen))
    heading = f"Round {lost.decision.round}: your chance to win fell from {before} to {after}"
    return heading, _two_moves(lost.card, lost.decision, lost.best.choice)


def _two_moves(card: Scorecard, decision: Decision, better: Choice) -> str:
    return text.lines(
        reasons.roll(decision.dice, card.rules.rolls - decision.roll),
        f"You: {reasons.move(decision.choice, card, decision.dice)}",
        f"Better: {reasons.move(better, card, decision.dice)}",
    )
