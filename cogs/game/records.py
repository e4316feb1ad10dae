"""What a game adds to the records: each member's card, and who has won."""

from collections.abc import Iterator, Sequence

from yahtzee.game import Game, Seat

from ..core.storage.results import Outcome, Result, WinLossOrDraw


def with_card(result: Result, seat: Seat, given_away: float) -> Result:
    """For a full card."""
    card = seat.card
    return result._replace(
        ranked=not seat.helped,
        score=card.total,
        bonus=card.bonus > 0,
        yahtzees=card.yahtzees,
        given_away=given_away,
    )


def final_outcomes(match_id: int, game: Game) -> Iterator[Outcome]:
    """Among the people who scored at all, and apart from that against the computer."""
    contestants = [seat for seat in game.people if seat.card.filled]
    for seat in contestants:
        if seat.card.full and (rivals := [other for other in contestants if other is not seat]):
            yield Outcome(seat.player.id, match_id, _outcome(seat, rivals))
        for other in game.seats:
            if skill := other.player.skill:
                yield Outcome(seat.player.id, match_id, _outcome(seat, [other]), skill)


def _outcome(seat: Seat, rivals: Sequence[Seat]) -> WinLossOrDraw:
    to_beat = max((rival.card.total for rival in rivals if rival.card.full), default=-1)
    if not seat.card.full or seat.card.total < to_beat:
        return "loss"
    return "win" if seat.card.total > to_beat else "draw"
