"""Hints and reviews."""

from collections.abc import Mapping, Sequence

from yahtzee.dice import DICE
from yahtzee.events import Choice
from yahtzee.game import Game
from yahtzee.rules import Box
from yahtzee.solver.advisor import Option
from yahtzee.solver.review import Mistake, Review

from . import chart, text
from .names import Names
from .screen import Control, Embed, Screen, confirmation

NOTHING_TO_REVIEW = "Your card can be reviewed once you have finished with it, if it has a score."

_HINTS = 4


def confirm_hint(match_id: int) -> Screen:
    question = "After a hint, this card is marked as helped and stays off the leaderboards."
    return confirmation(question, "Show hint", Control("helped", match_id))


def hint(game: Game, options: Sequence[Option]) -> Screen:
    moves = (
        f"`{expected:.1f}` score {choice.title} for {game.offers[choice]}"
        if isinstance(choice, Box)
        else f"`{expected:.1f}` {_move(choice)}"
        for choice, expected in options[:_HINTS]
    )
    meaning = "Each number is your final score, on average, if you play perfectly after that move."
    embed = Embed("Your moves, best first", text.lines(*moves), footer=meaning)
    return Screen(embeds=[embed], private=True)


def review(game: Game, seat: int, reviews: Mapping[int, Review], names: Names) -> Screen:
    own = reviews[seat]
    sum_up = text.block(
        f"{label:<18}{value:>8}"
        for label, value in (
            ("Perfect average", f"{own.average:.1f}"),
            ("Luck of the dice", text.signed(own.luck, gap=" ")),
            ("Points given away", f"− {own.given_away:.1f}"),
            (
                "Your score" if game.seats[seat].card.full else "On course for",
                f"= {own.average + own.luck - own.given_away:.1f}",
            ),
        )
    )
    meaning = "Points are given away whenever another move would have scored more, on average."
    fields = [_mistake(mistake) for mistake in own.costliest]
    fields = fields or [("Flawless", "No decision of yours cost anything worth a mention.")]
    labels = names.labels(game.players, width=6)
    key = (f"{chart.COLOURS[i][0]} {names.with_label(labels[i], game.players[i])}" for i in reviews)
    fields.append(("Expected final score, round by round", text.lines(*key)))
    lines = [chart.Line(i, labels[i], other.course) for i, other in reviews.items()]
    picture = chart.draw(lines, rounds=len(game.rules.boxes))
    embed = Embed("Your review", text.lines(sum_up, meaning), fields, image=picture)
    return Screen(embeds=[embed], private=True)


def _mistake(mistake: Mistake) -> tuple[str, str]:
    decision = mistake.decision
    return f"Round {decision.round}: {mistake.cost:.1f} given away", text.lines(
        text.dotted(text.dice(decision.dice), text.rolls_left(mistake.rolls_left)),
        f"You: {_move(decision.choice)}",
        f"Better: {_move(mistake.better)}",
    )


def _move(choice: Choice) -> str:
    if isinstance(choice, Box):
        return f"score {choice.title}"
    return f"keep {text.dice(choice)}, roll {DICE - len(choice)}" if choice else "roll all five"
