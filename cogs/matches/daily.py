"""A daily: in private, on the day's dice, and shown wherever its player asks for it."""

from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from typing import Self

from yahtzee.dice import Roller, keyed_roller
from yahtzee.game import Game
from yahtzee.players import Player, Skill
from yahtzee.rulesets import OFFICIAL
from yahtzee.solver.opponents import solo

from ..models.place import Place
from ..models.stats import DailyStanding, Ranking
from ..storage import dailies, matches, stats
from ..storage.snapshots import Json
from ..views import daily as view
from ..views.game_list import Summary
from ..views.screen import Screen
from ..views.seats import Leaving
from .board import BoardMatch
from .transaction import Transaction

DAILY_SLOT = "daily"


@dataclass(frozen=True)
class DailyMatch(BoardMatch, kind="daily"):
    day: date

    @classmethod
    def start(cls, tx: Transaction, match_id: int, player: Player) -> Self:
        day = tx.now.date()
        dailies.begin(tx.sql, player.id, day, match_id)
        roll = keyed_roller(dailies.dice_key(tx.sql, day))
        return cls(match_id, tx.place, Game.start(OFFICIAL, [player], roll), {}, day)

    @classmethod
    def load(cls, match_id: int, place: Place, data: Json) -> Self:
        return cls(match_id, place, *cls.load_board(data), date.fromisoformat(data["day"]))

    def dump(self) -> Json:
        return super().dump() | {"day": self.day.isoformat()}

    @property
    def user_id(self) -> int:
        return self.game.players[0].id

    def slots(self) -> dict[int, str | None]:
        return {self.user_id: None if self.game.over else DAILY_SLOT}

    def dice(self, tx: Transaction) -> Roller:
        return keyed_roller(dailies.dice_key(tx.sql, self.day))

    def draw(self, tx: Transaction) -> Screen:
        if not self.game.over:
            return view.board(self.id, self.game, self.day, tx.names(self.game.players))
        ranking = Ranking([], None, 0)
        if tx.place.is_server:
            ranking = stats.daily(tx.sql, tx.place.id, self.day, self.user_id)
        standing = DailyStanding(
            self.day,
            is_today=self.day == tx.now.date(),
            perfect=_perfect_score(dailies.dice_key(tx.sql, self.day)),
            streak=dailies.streak(tx.sql, self.user_id, self.day),
            ranking=ranking,
        )
        names = tx.names([*self.game.players, *ranking.players])
        return view.ending(self.id, self.game, self.verdicts, standing, names)

    def summary(self, tx: Transaction, user_id: int) -> Summary:
        return view.summary(self.game, self.day, matches.created_at(self.id))

    def leaving(self, user_id: int) -> Leaving:
        return view.LEAVING

    def record(self, tx: Transaction, index: int) -> Self:
        if (card := self.game.seats[index].card).full:
            dailies.finish(tx.sql, self.user_id, self.day, card.total)
        return self

    def forget(self, tx: Transaction, user_id: int) -> None:
        dailies.erase(tx.sql, user_id, self.day)
        if self.day == tx.now.date():
            dailies.mark_spent(tx.sql, user_id, self.day)


@lru_cache(maxsize=4)
def _perfect_score(dice_key: bytes) -> int:
    return solo(Skill.PERFECT, OFFICIAL, keyed_roller(dice_key)).seats[0].card.total
