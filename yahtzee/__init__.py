"""Yahtzee, Yatzy and the duel. These names are the public API: see docs/library.md."""

from .api import DuelResult, Move, SoloGame, best_move, moves, run_duel, score, score_hand
from .errors import BadInput

__all__ = [
    "BadInput",
    "DuelResult",
    "Move",
    "SoloGame",
    "best_move",
    "moves",
    "run_duel",
    "score",
    "score_hand",
]

__version__ = "3.3.0"
