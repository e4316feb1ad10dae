"""Make what someone typed safe to show, in the terminal or anywhere else."""

import unicodedata

_JOINERS = "\u200c\u200d"


def printable(text: str) -> str:
    """Someone's text on one line, without control codes or changes of direction."""
    unseen = {"Cc", "Cf", "Cs"}
    kept = (
        c for c in text if unicodedata.category(c) not in unseen or c in _JOINERS or c.isspace()
    )
    return " ".join("".join(kept).split())
