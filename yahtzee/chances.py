"""A chance as it is shown. Moves are compared by this figure, so that no hint belies its order."""

from typing import Literal, NamedTuple

CERTAIN = 1e-9
"""A chance this close to 0 or 1 is off only by rounding."""


class Figure(NamedTuple):
    """These sort as 0%, <0.1%, 0.1% … 99.9%, >99.9%, 100%."""

    order: float
    sign: Literal["", "<", ">"]
    share: float
    """The number that follows the sign, from 0 to 1."""


def figure(chance: float, decimals: int = 1) -> Figure:
    """Only what is certain reads as 100%, and only what is impossible as 0%.

    `decimals` are those of the percentage.
    """
    step = 10 ** -(decimals + 2)
    # Rounded twice, so that equal chances which were added up in another order stay equal.
    share = round(round(chance, 12), decimals + 2)
    if share == 0 and chance > CERTAIN:
        return Figure(step / 2, "<", step)
    if share == 1 and chance < 1 - CERTAIN:
        return Figure(1 - step / 2, ">", 1 - step)
    return Figure(share, "", share)
