"""A duel's public message, from the challenge to the result."""

from collections.abc import Collection, Sequence

from yahtzee.duel.hands import PENALTY, Hand, Terms
from yahtzee.duel.odds import hand_counts
from yahtzee.duel.series import CHALLENGER, OPPONENT, SEATS, Answer, Duel
from yahtzee.duel.sheet import Sheet

from ..core.matches import match
from ..core.matches.match import Leaving, Summary
from ..core.ui import text
from ..core.ui.language import Phrase, is_plain, later, plural, tr
from ..core.ui.names import Names
from ..core.ui.screen import GOLD, GREY, Button, Control, Embed, MessageKey, Screen
from . import tables
from .tables import HANDS

NOT_YOURSELF = later("You can't duel yourself. Pick another member.")
NOT_YOUR_DUEL = later("This duel is between two other members. `/yahtzee duel` begins your own.")
OPPONENT_GONE = later("Your opponent no longer plays. `/yahtzee duel` challenges someone else.")
TAKE_OVER = later("Finish for them")
IS_OVER = later("The duel is over, and its result is in the channel.")
HAS_A_DAY = later("{name} has a day to finish. You can finish for them from {time}.")
_IS_OFF = later("{names}: the duel is off.")
FINISH_FIRST = later(
    "You two have an unfinished duel here. "
    "To play on other terms, finish it, or leave it in `/yahtzee games`."
)


def public(
    match_id: int, duel: Duel, names: Names, pinged: Collection[int], due_at: float | None
) -> Screen:
    """`due_at` is the end of a duellist's last day, if that is running."""
    embed = _result(duel, names, page=0) if duel.played else _challenge(duel, names)
    content = _mentions(duel, names, pinged)
    if due_at:
        content = " ".join((content, tr("Play yours by {time}.", time=text.when(due_at))))
    return Screen(content, [embed], [_buttons(match_id, duel)], key=MessageKey(match_id))


def _title(duel: Duel, names: Names) -> str:
    challenger, opponent = map(names.of, duel.players)
    return tr("Duel: {challenger} v {opponent}", challenger=challenger, opponent=opponent)


def _challenge(duel: Duel, names: Names) -> Embed:
    (challenger, opponent), title = map(names.of, duel.players), _title(duel, names)
    if duel.answer is Answer.DECLINED:
        line = tr("The challenge was declined by {opponent}.", opponent=opponent)
        return Embed(title, line, colour=GREY)
    if duel.answer is Answer.WITHDRAWN:
        line = tr("The challenge was withdrawn by {challenger}.", challenger=challenger)
        return Embed(title, line, colour=GREY)
    full_game = tr("For a full game of Yahtzee, use `/yahtzee start`.")
    body = text.lines(_terms(duel.terms), full_game if duel.answer is Answer.AWAITED else "")
    return Embed(title, body, footer=_level(duel.terms))


def _buttons(match_id: int, duel: Duel) -> list[Button]:
    if duel.answer is Answer.AWAITED:
        return [
            Button(tr("Accept"), Control("accept", match_id), "success"),
            Button(tr("Decline"), Control("decline", match_id)),
            Button(tr("Withdraw"), Control("withdraw", match_id)),
        ]
    has_both = all(player.known for player in duel.players)
    if duel.played:
        again = [Button(tr("Play again"), Control("rematch", match_id), "primary")]
        return [
            *(again if has_both else []),
            *tables.page_buttons("duel_page", match_id, 0, duel.terms),
        ]
    play = [] if duel.over else [Button(tr("Play my hands"), Control("hands", match_id), "primary")]
    take_over = Button(str(TAKE_OVER), Control("take_over", match_id))
    return [*play, take_over] if len(duel.awaited) == 1 and has_both else play


def summary(duel: Duel, names: Names, seat: int, since: float) -> Summary:
    own = duel.sheets[seat]
    if duel.answer is Answer.AWAITED:
        waits = seat != CHALLENGER
        heading = tr("Challenge to a duel") if waits else tr("Duel, not yet accepted")
    elif waits := seat in duel.awaited:
        heading = tr("Your duel hands")
    else:
        heading = tr("Duel, waiting for their hands")
    you, other = names.short(own.player), duel.players[1 - seat]
    if own.hands:
        you += f" **{text.number(own.total)}**"
    scores = tr("{you} v {other}", you=you, other=names.short(other))
    return Summary(waits, since, heading, scores, others=[names.unescaped(other)])


def deadline(due_at: float | None) -> str:
    return tr("Press **Done** by {time}.", time=text.when(due_at)) if due_at else ""


def take_over_rule(allowed_at: float, now: float, board_language: str) -> str:
    button = TAKE_OVER.in_language(board_language)
    if allowed_at <= now:
        return tr("Their day has run out. You can press **{button}** now.", button=button)
    return tr("From {time} you can press **{button}**.", time=text.when(allowed_at), button=button)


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
    told = _outcome(duel, names)
    return told if duel.winner is None else text.adorned("🏆", told)


def _outcome(duel: Duel, names: Names) -> str:
    if duel.winner is None:
        return tr("The duel is a draw")
    name = names.of(duel.players[duel.winner])
    if duel.wins[0] == duel.wins[1]:
        return tr("{name} takes the duel on points", name=name)
    return tr("{name} takes the duel", name=name)


def addressed(duel: Duel) -> tuple[Sequence[int], Phrase]:
    """The seats that the message addresses, and what it tells them. Its pings come from this."""
    match duel.answer, duel.awaited:
        case Answer.AWAITED, _:
            return [OPPONENT], later("{names}, {other} challenges you to a duel.")
        case Answer.DECLINED, _:
            return [CHALLENGER], _IS_OFF
        case Answer.WITHDRAWN, _:
            return [OPPONENT], _IS_OFF
        case _, []:
            return SEATS, later("{names}: {outcome}.")
        case _, [seat] if duel.sheets[1 - seat].has_left:
            return [seat], later("{names}, {other} has left, so the computer played their hands.")
        case _, [seat]:
            return [seat], later("{names}, {other} has played their hands.")
    return SEATS, later("{names}: the duel is on. You each play in private.")


def _mentions(duel: Duel, names: Names, pinged: Collection[int]) -> str:
    """Those who are pinged are mentioned, and anyone else is named."""
    both = [names.mention(p) if p.id in pinged else names.of(p) for p in duel.players]
    seats, line = addressed(duel)
    known = [seat for seat in seats if duel.players[seat].known]
    return line.format(
        names=" ".join(both[seat] for seat in known or seats),
        other=both[1 - seats[0]],
        outcome=_outcome(duel, names) if duel.played else "",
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


def result_page(match_id: int, duel: Duel, names: Names, page: int) -> Screen:
    row = tables.page_buttons("duel_page", match_id, page, duel.terms)
    return Screen("", [_result(duel, names, page)], [row], private=True)


def _result(duel: Duel, names: Names, page: int) -> Embed:
    labels = names.labels(duel.players, width=9)
    body = text.lines(
        *(
            _total(names.with_label(label, sheet.player), sheet, wins)
            for label, sheet, wins in zip(labels, duel.sheets, duel.wins, strict=True)
        ),
        *(_absence(sheet, names) for sheet in duel.sheets if sheet.taken_over),
        tables.games_shown(page, duel.terms),
        "" if is_plain() else tables.result(duel, labels, page),
        "" if is_plain() else f"**{verdict(duel, names)}**",  # A phone shows only the end.
    )
    games = tables.result_in_words(duel, names, page) if is_plain() else []
    stars = tables.extra_try(hand for sheet in duel.sheets for hand in sheet.hands)
    footer = text.dotted(_level(duel.terms), tr("Ties: {ties}", ties=duel.ties), stars)
    title = verdict(duel, names) if is_plain() else _title(duel, names)
    return Embed(title, body, games, footer, GOLD)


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
