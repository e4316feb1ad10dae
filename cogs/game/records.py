"""What a game adds to the records: each member's card, and who has won."""

from collections.abc import Sequence
from functools import partial

from yahtzee.players import Player
from yahtzee.seat import Seat

from ..core.matches.board import BoardMatch
from ..core.matches.transaction import Transaction
from ..core.storage import results
from ..core.storage.results import Result, WinLossOrDraw
from ..core.ui.cards import Verdict


def add_card(tx: Transaction, match: BoardMatch, index: int, before_hint: float | None) -> None:
    """For a member's card that has just been filled, or has been left with a score on it."""
    seat = match.game.seats[index]
    card = seat.card
    result = Result(
        seat.player.id, match.id, match.kind, rules=card.rules.name, given_away_by_then=before_hint
    )
    if card.full:
        result = result._replace(
            ranked=not seat.helped,
            score=card.total,
            bonus=card.bonus > 0,
            yahtzees=card.yahtzees,
            given_away=match.verdicts[index].given_away,
        )
    else:
        result = result._replace(
            outcome=None if seat.excused else "loss",
            given_away_by_then=before_hint if seat.helped else match.review(tx, index).given_away,
        )
    results.add(tx.sql, match.place.id, result, tx.now)


def add_outcomes(tx: Transaction, match: BoardMatch) -> None:
    """Among the contestants, and for everyone who has scored against the computer."""
    contestants = match.game.contestants
    for seat in (seat for seat in match.game.people if seat.card.filled):
        update = partial(results.update, tx.sql, match.place.id, match.id, seat.player.id)
        if seat.card.full and (rivals := [other for other in contestants if other is not seat]):
            update(outcome=_outcome(seat, rivals))
        for other in match.game.seats:
            if skill := other.player.skill:
                update(computer=skill, against_computer=_outcome(seat, [other]))


def with_honours(tx: Transaction, match: BoardMatch, index: int) -> Verdict:
    """Mark a server record or a personal best. Each needs an earlier card to beat."""
    seat, others = match.game.seats[index], (match.place.id, match.game.rules.name, match.id)
    best = results.best_of_other_games(tx.sql, *others) if match.place.is_server else None
    own = results.own_best_of_other_games(tx.sql, seat.player.id, *others)
    return match.verdicts[index]._replace(
        server_record=best is not None and seat.card.total > best,
        personal_best=own is not None and seat.card.total > own,
    )


def running_score(tx: Transaction, match: BoardMatch) -> dict[Player, int]:
    """The wins of the people who played, once one of them has won this game."""
    game = match.game
    people = [seat.player for seat in game.contestants if seat.player.known]
    has_a_person_won = game.over and any(seat.player.known for seat in game.leaders)
    if not has_a_person_won or len(people) < 2:
        return {}
    wins = results.wins_among(tx.sql, match.place.id, [player.id for player in people])
    # A win over someone who left at no loss is not counted, though older versions announced it.
    if not all(wins[seat.player.id] for seat in game.leaders if seat.player.known):
        return {}
    return {player: wins[player.id] for player in people}


def _outcome(seat: Seat, rivals: Sequence[Seat]) -> WinLossOrDraw:
    to_beat = max((rival.card.total for rival in rivals if rival.card.full), default=-1)
    if not seat.card.full or seat.card.total < to_beat:
        return "loss"
    return "win" if seat.card.total > to_beat else "draw"
