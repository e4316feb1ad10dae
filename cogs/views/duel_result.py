"""A duel's result. The totals and the winner come last, since a phone shows a message's end."""

from yahtzee.duel.series import Duel
from yahtzee.duel.sheet import Sheet

from ..core.ui import text
from ..core.ui.names import Names
from ..core.ui.screen import GOLD, Button, Control, Embed, MessageKey, Screen
from ..duel import tables
from ..duel.views import mentions, verdict


def public(match_id: int, duel: Duel, names: Names) -> Screen:
    again = Button("Play again", Control("rematch", match_id), "primary")
    row = [again, *tables.page_buttons("duel_page", match_id, 0, duel.terms)]
    return Screen(mentions(duel, names), [_embed(duel, names, 0)], [row], key=MessageKey(match_id))


def private_page(match_id: int, duel: Duel, names: Names, page: int) -> Screen:
    row = tables.page_buttons("duel_page", match_id, page, duel.terms)
    return Screen("", [_embed(duel, names, page)], [row], private=True)


def _embed(duel: Duel, names: Names, page: int) -> Embed:
    labels = names.labels(duel.players, width=9)
    body = text.lines(
        tables.result(duel, labels, page),
        *(
            _total(names.with_label(label, sheet.player), sheet, wins)
            for label, sheet, wins in zip(labels, duel.sheets, duel.wins, strict=True)
        ),
        *(_absence(sheet, names) for sheet in duel.sheets if sheet.taken_over),
        verdict(duel, names),
    )
    retried = any(hand.number > 1 for sheet in duel.sheets for hand in sheet.hands)
    footer = text.dotted(
        f"Level {duel.terms.level.name}", f"Ties: {duel.ties}", tables.EXTRA_TRY * retried
    )
    return Embed("", body, footer=footer, colour=GOLD)


def _total(name: str, sheet: Sheet, wins: int) -> str:
    won = text.plural(wins, "**1 game** won", f"**{wins} games** won")
    return f"{name}: {won}, {text.points(sheet.total)}"


def _absence(sheet: Sheet, names: Names) -> str:
    name, count = names.of(sheet.player), sheet.taken_over
    return text.plural(
        count,
        f"{name} was away, so the computer played 1 hand for them.",
        f"{name} was away, so the computer played {count} hands for them.",
    )
