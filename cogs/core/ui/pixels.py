"""About how wide a button's label is on a phone."""

from functools import lru_cache

_LETTER_PIXELS = {
    " \u00a0iljI.,:!'·\u2019": 4,
    "frt()": 6,
    "mwMW": 13.5,
}
_LAST_NARROW_SCRIPT = 0x2000
"""Higher code points are mostly wide: emojis, and the scripts of East Asia."""


@lru_cache(maxsize=4096)
def width(words: str) -> float:
    """A little overestimated."""
    return sum(map(_letter_pixels, words))


def _letter_pixels(letter: str) -> float:
    for letters, width in _LETTER_PIXELS.items():
        if letter in letters:
            return width
    return 20 if ord(letter) > _LAST_NARROW_SCRIPT else 10 if letter.isupper() else 8.4
