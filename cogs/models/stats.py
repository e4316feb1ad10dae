"""What storage reports about finished play, and screens show."""

from datetime import date
from typing import NamedTuple

from yahtzee.players import Player

SKILL_GAMES = 5
"""How many ranked games it takes to be on the skill board."""


class Verdict(NamedTuple):
    """What is worked out once, when a card is filled."""

    luck: float
    given_away: float
    server_record: bool


class Entry(NamedTuple):
    rank: int
    user_id: int
    value: float


class Ranking(NamedTuple):
    top: list[Entry]
    own: Entry | None
    size: int

    @property
    def players(self) -> list[Player]:
        return [Player(entry.user_id) for entry in (*self.top, self.own) if entry]

    @property
    def podium(self) -> list[Entry]:
        return [entry for entry in self.top if entry.rank <= 3]


class Played(NamedTuple):
    user_id: int
    given_away: float


class Progress(NamedTuple):
    filled: dict[int, int]
    """The boxes filled by each of the few who are furthest on."""
    size: int


class GameStats(NamedTuple):
    rules: str
    finished: int
    left: int
    average: float
    best: int
    """Without hints."""
    best_of_all: int
    yahtzees: int
    bonuses: int
    given_away: float | None


class Tally(NamedTuple):
    won: int
    lost: int
    drawn: int


class Trend(NamedTuple):
    """The last unhelped cards under the rules of the newest, oldest first."""

    rules: str
    given_away: list[float]


class MemberStats(NamedTuple):
    games: list[GameStats]
    trend: Trend | None
    people: Tally
    computers: dict[str, Tally]
    duels: Tally
    dailies: int
    best_daily: int
    tournaments: int
    tournaments_won: int


class HeadToHead(NamedTuple):
    games: Tally
    duels: Tally


class DailyStanding(NamedTuple):
    day: date
    today: date
    perfect: int
    """The perfect computer's score on the same dice."""
    streak: int
    ranking: Ranking
    """Empty outside a server."""
    late: bool
    missed_yesterday: bool
