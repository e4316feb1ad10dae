"""Make what someone typed safe to show, in the terminal or anywhere else."""

import re
import unicodedata

_JOINERS = "\u200c\u200d"
_REGIONAL_FLAG = re.compile("(\U0001f3f4[\U000e0030-\U000e007a]{3,7}\U000e007f)")
"""Such as Scotland's: a black flag, and invisible letters that name the region."""


def printable(text: str) -> str:
    """Someone's text on one line, without control codes or changes of direction."""
    parts = _REGIONAL_FLAG.split(text)
    kept = (part if _REGIONAL_FLAG.fullmatch(part) else _visible(part) for part in parts)
    return " ".join("".join(kept).split())


def _visible(text: str) -> str:
    unseen = {"Cc", "Cf", "Cs"}
    return "".join(
        c for c in text if unicodedata.category(c) not in unseen or c in _JOINERS or c.isspace()
    )
