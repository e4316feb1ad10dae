"""Who plays."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Self

PlayerId = int
"""Positive for a person. The computer is 0, and a person who asked to be forgotten is negative."""


class Skill(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    PERFECT = "perfect"


@dataclass(frozen=True, slots=True)
class Player:
    id: PlayerId
    skill: Skill | None = None

    @classmethod
    def computer(cls, skill: Skill) -> Self:
        return cls(0, skill)

    @classmethod
    def forgotten(cls, seat: int) -> Self:
        return cls(-1 - seat)

    @property
    def known(self) -> bool:
        return self.id > 0
