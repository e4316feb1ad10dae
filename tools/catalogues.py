"""`make catalogues`: bring each file in cogs/locales/ up to date with the source.

To begin a language, name it: `python -m tools.catalogues it`.
"""

import sys
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

from cogs.core.feature import AUTOMATIC
from cogs.core.ui.catalogues import LOCALES
from cogs.duel.tables import SHORT_HANDS
from cogs.records.leaderboards import BOARDS, DAYS
from yahtzee.dice import FIVE_ALIKE
from yahtzee.duel.hands import LEVELS
from yahtzee.duel.strategies import Strategy
from yahtzee.players import Skill
from yahtzee.rulesets import RULES

SOURCE = Path(LOCALES).parent
MARKS = {
    "tr": None,
    "later": None,
    "description": None,
    "tr_as": ((1, "c"), 2),
    "plural": (1, 2),
}


def template():
    catalogue = Catalog()
    found = extract_from_dir(
        SOURCE, keywords=MARKS, comment_tags=["Translators:"], strip_comment_tags=True
    )
    for file, _, message, comments, context in found:
        catalogue.add(
            message, None, [(f"cogs/{file}", None)], auto_comments=comments, context=context
        )
    for _, _, message, *_ in extract_from_dir(SOURCE, keywords={"description": None}):
        catalogue.add(message, auto_comments=["Of a command or an option. At most 100 characters."])
    for context, message, comment in unmarked():
        catalogue.add(message, auto_comments=[comment], context=context)
    return catalogue


def unmarked():
    """The engine's words and the keys, each with its context and a note for the translator."""
    for rules in RULES.values():
        yield "rule set", f"{rules.name.title()} rules", "At most 18 characters."
        for box in rules.boxes:
            yield "box", box.title, "As on the country's own score pads."
            yield "box on the card", box.title, f"At most {7 if box.face else 11} characters."
            yield "box on a button", box.short or box.title, "At most 8 characters."
            yield None, box.rule, "What a box takes and pays."
        if joker := rules.joker:
            yield None, joker.rule, "In the help."
            for placement in (each for roll in FIVE_ALIKE for each in joker.placements(roll)):
                yield None, placement.reason, "Where a joker goes. At most 100 characters."
    for name in SHORT_HANDS.values():
        yield "hand on the sheet", name, "At most 11 characters."
    for key in (*RULES, *Skill, *LEVELS, *Strategy, *BOARDS, *DAYS, AUTOMATIC):
        yield "choice", str(key), "In a command's list of choices."


def read(path):
    with path.open(encoding="utf-8-sig") as file:
        return read_po(file, abort_invalid=True)


def update(path, wanted):
    catalogue = read(path) if path.exists() else Catalog(path.stem, header_comment="", fuzzy=False)
    catalogue.project, catalogue.version = "yahtzee-bot", ""
    # A changed text keeps its old translation, marked fuzzy, which the bot does not show.
    catalogue.update(wanted, update_creation_date=False)
    with path.open("wb") as file:
        write_po(file, catalogue, width=100, ignore_obsolete=True, include_lineno=False)


if __name__ == "__main__":
    wanted = template()
    for path in {*LOCALES.glob("[a-z]*.po"), *(LOCALES / f"{name}.po" for name in sys.argv[1:])}:
        update(path, wanted)
