"""Read the translations in `locales/`. A slip in a file costs only its own text, and is logged."""

import gettext
import io
import logging
import re
from collections.abc import Iterator
from pathlib import Path

from babel import localedata
from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po

log = logging.getLogger(__name__)

LOCALES = Path(__file__).parents[2] / "locales"

_WHOLE_LINE = re.compile(r'(msg(ctxt|id|id_plural|str(\[\d\])?) +)?".*"|#.*')
_PLACEHOLDER = re.compile(r"\{[^{}]*\}|[{}]")


def load(folder: Path) -> dict[str, gettext.NullTranslations]:
    """By language. They are compiled in memory, so that nothing has to be built first."""
    found: dict[str, gettext.NullTranslations] = {}
    for path in sorted(folder.glob("[a-z]*.po")):
        if not localedata.exists(path.stem):
            log.warning("%s is not named after a language, so it is left out", path)
            continue
        try:
            compiled = io.BytesIO()
            write_mo(compiled, _without_slips(path))
            found[path.stem] = gettext.GNUTranslations(io.BytesIO(compiled.getvalue()))
        except (OSError, LookupError, ValueError, PoFileError) as error:
            log.warning("%s cannot be read, so that language is left out: %s", path, error)
    return found


def _without_slips(path: Path) -> Catalog:
    entries = path.read_text(encoding="utf-8-sig", errors="replace").split("\n\n")
    whole = "\n\n".join(entry for entry in entries if _is_well_formed(path, entry))
    catalogue = read_po(io.StringIO(whole), abort_invalid=True)
    for message in [message for message in catalogue if message.id]:
        if slip := next(_slips(message, catalogue), None):
            log.warning("%s: %r is shown in English, as %s", path, message.id, slip)
            message.flags.add("fuzzy")  # So it is not compiled.
    return catalogue


def _is_well_formed(path: Path, entry: str) -> bool:
    """Where a closing quote is missing, Babel would silently drop the last letter."""
    for line in filter(None, map(str.strip, entry.split("\n"))):
        if not _WHOLE_LINE.fullmatch(line):
            log.warning("%s: one text is shown in English, as a quote is missing: %s", path, line)
            return False
    return True


def _slips(message: Message, catalogue: Catalog) -> Iterator[str]:
    yield from (f"Babel finds: {error}" for error in message.check(catalogue))
    english = message.id if isinstance(message.id, str) else message.id[-1]
    forms = [message.string] if isinstance(message.string, str) else message.string or ()
    limits = re.findall(r"(?i)at most (\d+) characters", " ".join(message.auto_comments))
    for form in filter(None, forms):
        if "\N{REPLACEMENT CHARACTER}" in form:
            yield "its translation was not saved as UTF-8"
        if set(_PLACEHOLDER.findall(form)) != set(_PLACEHOLDER.findall(english)):
            yield "its translation has other {placeholders}"
        # A placeholder counts as two characters, and bold marks as none.
        length = len(_PLACEHOLDER.sub("00", form).replace("**", ""))
        yield from (f"its translation is over {n} characters" for n in limits if length > int(n))
