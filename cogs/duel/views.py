"""A duel's command and its public message, from the challenge to the result."""

from collections.abc import Collection

from yahtzee.duel.hands import PENALTY, Hand, Terms
from yahtzee.duel.odds import hand_counts
from yahtzee.duel.series import CHALLENGER, Answer, Duel
from yahtzee.duel.sheet import Sheet

from ..core.matches import match
from ..core.matches.match import Leaving, Summary
from ..core.ui import text
from ..core.ui.language import is_plain, later, plural, tr
from ..core.ui.names import Names
from ..core.ui.screen import GOLD, GREY, Button, Control, Embed, MessageKey, Screen
from . import tables
from .tables import HANDS

NOT_YOURSELF = later("You can't duel yourself. Pick another member.")
NOT_YOUR_DUEL = later("This duel is between two other members. `/yahtzee duel` begins your own.")
OPPONENT_GONE = later("Your opponent no longer plays. `/yahtzee duel` challenges someone else.")
TAKE_OVER = later("Finish for them")
TAKEN_OVER = later("The duel is over, and its result is in the channel.")
FINISH_FIRST = later(
    "You two have an unfinished duel here. "
    "To play on other terms, finish it, or leave it in `/yahtzee games`."
)


def too_early_to_take_over(name: str, allowed_at: float) -> str:
    return tr(
        "{name} has a day to finish. You can finish for them from {time}.",
        name=name,
        time=text.when(allowed_at),
    )


def public(match_id: int, duel: Duel, names: Names, content: str) -> Screen:
    challenger, opponent = map(names.of, duel.players)
    title, key = (
        tr("Duel: {challenger} v {opponent}", challenger=challenger, opponent=opponent),
        MessageKey(match_id),
    )
    if duel.over:
        if duel.answer is Answer.DECLINED:
            line = tr("The challenge was declined by {opponent}.", opponent=opponent)
        else:
            line = tr("The challenge was withdrawn by {challenger}.", challenger=challenger)
        return Screen(content, [Embed(title, line, colour=GREY)], key=key)
    body = _terms(duel.terms)
    if duel.answer is Answer.AWAITED:
        body = text.lines(body, tr("For a full game of Yahtzee, use `/yahtzee start`."))
        buttons = [
            Button(tr("Accept"), Control("accept", match_id), "success"),
            Button(tr("Decline"), Control("decline", match_id)),
            Button(tr("Withdraw"), Control("withdraw", match_id)),
        ]
    else:
        buttons = [Button(tr("Play my hands"), Control("hands", match_id), "primary")]
        if len(duel.awaited) == 1:
            buttons.append(Button(str(TAKE_OVER), Control("take_over", match_id)))
    embed = Embed(title, body, footer=_level(duel.terms))
    return Screen(content, [embed], [buttons], key=key)


def summary(duel: Duel, names: Names, seat: int, since: float) -> Summary:
    own = duel.sheets[seat]
    if duel.answer is Answer.AWAITED:
        waits = seat != CHALLENGER
        heading = tr("Challenge to a duel") if waits else tr("Duel, not yet accepted")
    elif waits := seat in duel.awaited:
        heading = tr("Your duel hands")
    else:
        heading = tr("Duel, waiting for their hands")
    you = (
        f"{names.short(own.player)} **{text.number(own.total)}**"
        if own.hands
        else names.short(own.player)
    )
    other = duel.players[1 - seat]
    scores = tr("{you} v {other}", you=you, other=names.short(other))
    return Summary(waits, since, heading, scores, others=[names.unescaped(other)])


def leaving(duel: Duel, seat: int) -> Leaving:
    if duel.answer is not Answer.AWAITED:
        playing = Leaving(
            "hand_over", tr("Leave this duel? The computer plays your hands, and it counts.")
        )
        return playing if seat in duel.awaited else match.UNLISTING
    if seat == CHALLENGER:
        return Leaving(
            "withdraw", tr("Withdraw this challenge?"), tr("Withdraw"), tr("You withdrew it.")
        )
    return match.DECLINING


def verdict(duel: Duel, names: Names) -> str:
    if duel.winner is None:
        return tr("The duel is a draw")
    name = names.of(duel.players[duel.winner])
    on_points = duel.wins[0] == duel.wins[1]
    if on_points:
        return text.adorned("🏆", tr("{name} takes the duel on points", name=name))
    return text.adorned("🏆", tr("{name} takes the duel", name=name))


def mentions(duel: Duel, names: Names, pinged: Collection[int]) -> str:
    """Those who are pinged are mentioned, and anyone else is named."""
    challenger, opponent = both = [
        names.mention(player) if player.id in pinged else names.of(player)
        for player in duel.players
    ]
    match duel.answer, duel.awaited:
        case Answer.AWAITED, _:
            return tr(
                "{opponent}, {name} challenges you to a duel.",
                opponent=opponent,
                name=challenger,
            )
        case Answer.DECLINED, _:
            return tr("{name}: the duel is off.", name=challenger)
        case Answer.WITHDRAWN, _:
            return tr("{name}: the duel is off.", name=opponent)
        case _, []:
            return tr(
                "{challenger} v {opponent}: the result is in.",
                challenger=challenger,
                opponent=opponent,
            )
        case _, [seat]:
            return tr(
                "{waited_for}, {name} has finished. You have a day to play.",
                waited_for=both[seat],
                name=both[1 - seat],
            )
    return tr(
        "{challenger} {opponent}: the duel is on. You each play in private.",
        challenger=challenger,
        opponent=opponent,
    )


def _level(terms: Terms) -> str:
    return tr("Level: {level}", level=text.choice(terms.level.name))


def _terms(terms: Terms) -> str:
    hands = [h for h in hand_counts(terms.level, terms.sides, terms.dice) if h is not Hand.NOTHING]
    series = plural(
        "**{count} game** with {dice} dice of {sides} sides.",
        "**{count} games** with {dice} dice of {sides} sides.",
        terms.games,
        dice=terms.dice,
        sides=terms.sides,
    )
    tries = tr(
        "You get up to {tries} tries a game. Each one after the first rolls all the dice again "
        "and costs {penalty} points. Once one of you has finished, the other has a day.",
        tries=terms.level.tries,
        penalty=PENALTY,
    )
    return text.lines(
        " ".join((series, tr("The higher score wins a game, and more games take the duel."))),
        text.table((str(HANDS[hand]), str(hand.value)) for hand in reversed(hands)),
        tries if terms.level.tries > 1 else "",
    )


def result(match_id: int, duel: Duel, names: Names, content: str) -> Screen:
    again = Button(tr("Play again"), Control("rematch", match_id), "primary")
    row = [again, *tables.page_buttons("duel_page", match_id, 0, duel.terms)]
    return Screen(content, [_result_embed(duel, names, 0)], [row], key=MessageKey(match_id))


def result_page(match_id: int, duel: Duel, names: Names, page: int) -> Screen:
    row = tables.page_buttons("duel_page", match_id, page, duel.terms)
    return Screen("", [_result_embed(duel, names, page)], [row], private=True)


def _result_embed(duel: Duel, names: Names, page: int) -> Embed:
    labels = names.labels(duel.players, width=9)
    body = text.lines(
        *(
            _total(names.with_label(label, sheet.player), sheet, wins)
            for label, sheet, wins in zip(labels, duel.sheets, duel.wins, strict=True)
        ),
        *(_absence(sheet, names) for sheet in duel.sheets if sheet.taken_over),
        tables.games_shown(page, duel.terms),
        "" if is_plain() else tables.result(duel, labels, page),
    )
    games = tables.result_in_words(duel, names, page) if is_plain() else []
    stars = tables.extra_try(hand for sheet in duel.sheets for hand in sheet.hands)
    footer = text.dotted(
        _level(duel.terms),
        tr("Ties: {ties}", ties=duel.ties),
        stars,
    )
    return Embed(verdict(duel, names), body, games, footer, GOLD)


def _total(name: str, sheet: Sheet, wins: int) -> str:
    return plural(
        "{name}: **{count} game** won, {points}",
        "{name}: **{count} games** won, {points}",
        wins,
        name=name,
        points=text.unbroken(text.points(sheet.total)),
    )


def _absence(sheet: Sheet, names: Names) -> str:
    name, count = names.of(sheet.player), sheet.taken_over
    if sheet.has_left:
        return plural(
            "{name} left, so the computer played {count} hand for them.",
            "{name} left, so the computer played {count} hands for them.",
            count,
            name=name,
        )
    return plural(
        "{name} was away, so the computer played {count} hand for them.",
        "{name} was away, so the computer played {count} hands for them.",
        count,
        name=name,
    )
