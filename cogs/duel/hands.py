"""A duellist's private sheet. It shows nothing of the other's hands."""

from collections.abc import Sequence

from yahtzee.duel.hands import PENALTY, Hand
from yahtzee.duel.odds import hand_counts
from yahtzee.duel.series import Duel
from yahtzee.duel.strategies import Strategy

from ..core.ui import refusals, text
from ..core.ui.language import later, tr
from ..core.ui.names import Names
from ..core.ui.screen import (
    GREY,
    Button,
    Control,
    Embed,
    Menu,
    MessageKey,
    Option,
    Row,
    Screen,
    confirmation,
)
from . import tables
from .views import IS_OVER, TAKE_OVER, deadline, verdict

_STRATEGIES = {
    Strategy.BEST: later("Tries again when that pays, on average"),
    Strategy.STAND: later("Never tries again"),
    Strategy.ANY_POINTS: later("Tries again on a hand of 0 points"),
    Strategy.YAHTZEE: later("Tries for five alike, at any cost"),
}


def deciding(
    match_id: int, duel: Duel, seat: int, names: Names, page: int, due_at: float | None
) -> Screen:
    sheet, terms = duel.sheets[seat], duel.terms
    games = [game for game in sheet.worth_retrying(terms) if game in tables.games_on(page, terms)]
    options = [
        Option(
            str(game),
            tr("Game {game}: {hand}", game=game + 1, hand=tables.HANDS[sheet.hands[game].hand]),
            text.dotted(
                tables.dice(sheet.hands[game], terms), text.points(sheet.hands[game].points)
            ),
        )
        for game in sorted(games, key=lambda game: sheet.hands[game].hand.value)
    ]
    pick = Control("retry_hands", match_id, sheet.stamp)
    can_yahtzee = Hand.YAHTZEE in hand_counts(terms.level, terms.sides, terms.dice)
    strategies = [
        Option(f"{strategy}.{page}", text.choice(strategy), str(does))
        for strategy, does in _STRATEGIES.items()
        if can_yahtzee or strategy is not Strategy.YAHTZEE
    ]
    done = Button(
        tr("Done"), Control("done_with_hands", match_id, sheet.stamp, str(page)), "success"
    )
    rows: list[Row] = [[done, *tables.page_buttons("hands", match_id, page, terms)]]
    if options:
        label = tr("Try again (−{penalty} each)…", penalty=PENALTY)
        rows.insert(0, [Menu(label, pick, options, most=len(options))])
    if sheet.worth_retrying(terms):
        rows.append(
            [Menu(tr("Let a strategy play…"), Control("strategy_picked", match_id), strategies)]
        )
    return _sheet(match_id, duel, seat, names, page, deadline(due_at), rows)


def confirm_strategy(match_id: int, strategy: Strategy, page: int) -> Screen:
    question = text.lines(
        tr("Let a strategy finish your hands?"),
        text.labelled(f"**{text.choice(strategy)}**", f"{_STRATEGIES[strategy]}."),
    )
    label = tr("Play {strategy}", strategy=text.choice(strategy))
    return _hand_over(question, label, match_id, strategy, page)


def confirm_done(match_id: int, games: int, page: int) -> Screen:
    question = tr("There are more pages. Let all {games} hands stand as they are?", games=games)
    return _hand_over(question, tr("Done"), match_id, Strategy.STAND, page)


def _hand_over(question: str, label: str, match_id: int, strategy: Strategy, page: int) -> Screen:
    back = Button(tr("Back"), Control("hands", match_id, value=str(page)))
    return confirmation(question, label, Control("delegate", match_id, value=strategy), back)


def waiting(
    match_id: int, duel: Duel, seat: int, names: Names, page: int, at: float | None, language: str
) -> Screen:
    """`at` is when they may finish for the other, and `language` is the public message's."""
    note = str(refusals.NOT_SEEN_SINCE_MOVED)
    if at is not None:
        note = tr(
            "You are done. I'll ping you when {name} is. From {time}, you can press **{button}** "
            "in the channel.",
            button=TAKE_OVER.in_language(language),
            name=names.of(duel.players[1 - seat]),
            time=text.when(at),
        )
    rows = [tables.page_buttons("hands", match_id, page, duel.terms)]
    return _sheet(match_id, duel, seat, names, page, note, rows)


def finished(match_id: int, duel: Duel, seat: int, names: Names) -> Screen:
    embed = Embed(verdict(duel, names), str(IS_OVER), colour=GREY)
    return Screen("", [embed], private=True, key=MessageKey(match_id, duel.players[seat].id))


def _sheet(
    match_id: int, duel: Duel, seat: int, names: Names, page: int, note: str, rows: Sequence[Row]
) -> Screen:
    sheet = duel.sheets[seat]
    heading = tr("**Your hands against {name}**", name=names.short(duel.players[1 - seat]))
    body = text.lines(
        heading, tables.games_shown(page, duel.terms), tables.sheet(sheet, duel.terms, page), note
    )
    embed = Embed(
        "", body, footer=text.dotted(text.points(sheet.total), tables.extra_try(sheet.hands))
    )
    return Screen("", [embed], rows, private=True, key=MessageKey(match_id, sheet.player.id))
