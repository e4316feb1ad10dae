"""About how much room text takes on a phone."""

from functools import lru_cache
from math import ceil

_LETTER_PIXELS = {
    "\\\u2068\u2069": 0,
    " \u00a0iljI.,:!'·\u2019": 4,
    "frt()": 6,
    "mwMW@…": 13.5,
    "`": 2,
}
_LAST_NARROW_SCRIPT = 0x2000
"""Beyond it lie emoji and the scripts of East Asia."""


@lru_cache(maxsize=4096)
def width(words: str) -> float:
    """Their width in an embed or on a button, a little overestimated."""
    return sum(map(_letter_pixels, words))


def _letter_pixels(letter: str) -> float:
    for letters, width in _LETTER_PIXELS.items():
        if letter in letters:
            return width
    return 20 if ord(letter) > _LAST_NARROW_SCRIPT else 10 if letter.isupper() else 8.4


@lru_cache(maxsize=1024)
def lines_taken(words: str, line_width: float) -> int:
    """How many lines the words fill, if they wrap at this many pixels."""
    count = 0
    for line in words.replace("**", "").splitlines():
        used = line_width
        for word in map(width, line.split(" ")):
            used += word + width(" ")
            if used > line_width:
                count, used = count + max(1, ceil(word / line_width)), word % line_width
    return count
