"""A hint, a review, and each mistake in it."""

from collections.abc import Mapping, Sequence

from yahtzee.game import Game
from yahtzee.solver.advisor import Option
from yahtzee.solver.puzzles import Explained
from yahtzee.solver.review import Mistake, Review, in_tenths

from ..core.ui import chart, text
from ..core.ui.names import Names, is_seat_number
from ..core.ui.screen import Button, Control, Embed, Screen, confirmation, page_buttons
from . import reasons

NOTHING_TO_REVIEW = "Your card can be reviewed once you have finished with it, if it has a score."

_HINTS = 4


def confirm_hint(match_id: int) -> Screen:
    question = "After a hint, this card is marked as helped and earns no place on a leaderboard."
    return confirmation(question, "Show hint", Control("helped", match_id))


def hint(game: Game, options: Sequence[Option]) -> Screen:
    card, dice = game.seat.card, game.turn.dice
    moves = (f"`{o.expected:.1f}` {reasons.move(o.choice, card, dice)}" for o in options[:_HINTS])
    body = text.lines(reasons.roll(dice, game.rolls_left), *moves)
    meaning = "Each number is your final score, on average, if you play perfectly after that move."
    return Screen(
        embeds=[Embed(f"Best moves in round {game.round}", body, footer=meaning)], private=True
    )


def review(
    match_id: int, game: Game, seat: int, reviews: Mapping[int, Review], names: Names
) -> Screen:
    own = reviews[seat]
    parts = in_tenths(own.end, own.luck, own.given_away)
    sum_up = text.block(
        f"{label:<18}{value:>8}"
        for label, value in (
            ("Perfect average", f"{parts.average:.1f}"),
            ("Luck of the dice", text.signed(parts.luck, gap=" ")),
            ("Points given away", f"− {parts.given_away:.1f}"),
            ("Your score" if game.seats[seat].card.full else "On course for", f"= {parts.end:.1f}"),
        )
    )
    labels = names.labels(game.players, width=8)
    fields = list(map(_in_brief, own.costliest))
    numbered = (i for i in reviews if is_seat_number(labels[i]))
    if key := text.lines(*(names.with_label(labels[i], game.players[i]) for i in numbered)):
        fields.append(("In the chart", key))
    lines = [chart.Line(i, labels[i], other.course) for i, other in reviews.items()]
    picture = chart.courses(lines, rounds=len(game.rules.boxes))
    body = text.lines(sum_up, _how_many(len(own.mistakes)))
    steps = [Button("Step through them", Control("mistakes", match_id))] if own.mistakes else []
    embed = Embed("Your review", body, fields, "Expected final score, by round", picture=picture)
    return Screen("", [embed], [steps], private=True)


def mistake(
    match_id: int, mistakes: Sequence[Mistake], index: int, chosen: Explained, best: Explained
) -> Screen:
    shown = mistakes[index]
    embed = Embed(
        _heading(shown),
        reasons.position(shown.card, shown.decision.dice, shown.rolls_left),
        reasons.compared(chosen, best),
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
    card, dice = mistake.card, mistake.decision.dice
    return _heading(mistake), text.lines(
        reasons.roll(dice, mistake.rolls_left),
        f"You: {reasons.move(mistake.decision.choice, card, dice)}",
        f"Better: {reasons.move(mistake.better, card, dice)}",
    )
