"""What storage reports about finished play, and screens show."""

from typing import NamedTuple

SKILL_GAMES = 5
"""How many ranked games it takes to be on the skill board."""


class Place(NamedTuple):
    rank: int
    user_id: int
    name: str
    value: float


class Ranking(NamedTuple):
    top: list[Place]
    own: Place | None
    size: int


class GameStats(NamedTuple):
    rules: str
    finished: int
    left: int
    wins: int
    contested: int
    """Decided games with another person in them."""
    average: float
    best: int
    yahtzees: int
    bonuses: int
    given_away: float | None


class Tally(NamedTuple):
    won: int
    lost: int
    drawn: int


class Stats(NamedTuple):
    games: list[GameStats]
    duels: Tally
    dailies: int
    best_daily: int


class HeadToHead(NamedTuple):
    games: Tally
    duels: Tally


class DailyStanding(NamedTuple):
    perfect: int
    """The perfect computer's score on the same dice."""
    streak: int
    ranking: Ranking | None
    """None outside a server."""
