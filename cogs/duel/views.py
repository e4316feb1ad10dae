"""A duel's command and its public message, from the challenge to the result."""

from yahtzee.dice import DICE, SIDES
from yahtzee.duel.hands import GAMES, PENALTY, Hand, Terms
from yahtzee.duel.odds import hand_counts
from yahtzee.duel.series import CHALLENGER, OPPONENT, Answer, Duel
from yahtzee.duel.sheet import Sheet

from ..core.matches import match
from ..core.matches.match import Leaving, Summary
from ..core.ui import text
from ..core.ui.names import Names
from ..core.ui.screen import GOLD, GREY, Button, Control, Embed, MessageKey, Screen
from . import tables
from .tables import HANDS

DUEL = "Challenge a member to a series of quick, poker-like games"
DUEL_OPTIONS = {
    "opponent": "Who to challenge",
    "level": "simple: dice alike only. full: every hand. strategy (default): and three tries",
    "games": f"How many games (default {GAMES})",
    "sides": f"Sides on each die (default {SIDES})",
    "dice": f"How many dice (default {DICE})",
}
NOT_YOURSELF = "You can't duel yourself. Pick another member."
NOT_YOUR_DUEL = "This duel is between two other members. `/yahtzee duel` begins your own."
OPPONENT_GONE = "Your opponent no longer plays. `/yahtzee duel` challenges someone else."
TAKEN_OVER = "The duel is over, and its result is in the channel."
FINISH_FIRST = (
    "You two have an unfinished duel here. "
    "To play on other terms, finish it, or leave it in `/yahtzee games`."
)


def too_early_to_take_over(name: str, allowed_at: float) -> str:
    return f"{name} has a day to finish. You can finish for them from {text.when(allowed_at)}."


def public(match_id: int, duel: Duel, names: Names, may_ping: bool) -> Screen:
    challenger, opponent = map(names.of, duel.players)
    title, key = f"Duel: {challenger} v {opponent}", MessageKey(match_id)
    content = mentions(duel, names, may_ping)
    if duel.over:
        if duel.answer is Answer.DECLINED:
            line = f"The challenge was declined by {opponent}."
        else:
            line = f"The challenge was withdrawn by {challenger}."
        return Screen(content, [Embed(title, line, colour=GREY)], key=key)
    body = _terms(duel.terms)
    if duel.answer is Answer.AWAITED:
        body = text.lines(body, "This is not a full game of Yahtzee: `/yahtzee start friend:` is.")
        buttons = [
            Button("Accept", Control("accept", match_id), "success"),
            Button("Decline", Control("decline", match_id)),
            Button("Withdraw", Control("withdraw", match_id)),
        ]
    else:
        buttons = [Button("Play my hands", Control("hands", match_id), "primary")]
        if len(duel.awaited) == 1:
            buttons.append(Button("Finish for them", Control("take_over", match_id)))
    embed = Embed(title, body, footer=f"Level {duel.terms.level.name}")
    return Screen(content, [embed], [buttons], key=key)


def summary(duel: Duel, names: Names, seat: int, since: float) -> Summary:
    own = duel.sheets[seat]
    if duel.answer is Answer.AWAITED:
        waits = seat != CHALLENGER
        heading = "Challenge to a duel" if waits else "Duel, not yet accepted"
    elif waits := seat in duel.awaited:
        heading = "Your duel hands"
    else:
        heading = "Duel, waiting for their hands"
    you = (
        f"{names.short(own.player)} **{text.number(own.total)}**"
        if own.hands
        else names.short(own.player)
    )
    other = duel.players[1 - seat]
    scores = f"{you} v {names.short(other)}"
    return Summary(waits, since, heading, scores, others=[names.plain(other)])


def leaving(duel: Duel, seat: int) -> Leaving:
    if duel.answer is not Answer.AWAITED:
        playing = Leaving(
            "hand_over", "Leave this duel? The computer plays your hands, and it counts."
        )
        return playing if seat in duel.awaited else match.UNLISTING
    if seat == CHALLENGER:
        return Leaving("withdraw", "Withdraw this challenge?", "Withdraw", "You withdrew it.")
    return match.DECLINING


def verdict(duel: Duel, names: Names) -> str:
    if duel.winner is None:
        return "**The duel is a draw.**"
    name = names.of(duel.players[duel.winner])
    on_points = duel.wins[0] == duel.wins[1]
    return (
        f"🏆 **{name} takes the duel on points.**"
        if on_points
        else f"🏆 **{name} takes the duel.**"
    )


def mentions(duel: Duel, names: Names, may_ping: bool = True) -> str:
    challenger, opponent = map(names.mention, duel.players)
    named = names.of(duel.players[OPPONENT])
    match duel.answer, duel.awaited:
        case Answer.AWAITED, _:
            opponent = opponent if may_ping else named
            return f"{opponent}, {names.of(duel.players[CHALLENGER])} challenges you to a duel."
        case Answer.DECLINED, _:
            return f"{challenger}: the duel is off."
        case Answer.WITHDRAWN, _:
            return f"{named}: the duel is off."
        case _, []:
            return f"{challenger} v {opponent}: the result is in."
        case _, [seat]:
            waited_for, finished = names.mention(duel.players[seat]), duel.players[1 - seat]
            return f"{waited_for}, {names.of(finished)} has finished. You have a day to play."
    return f"{challenger} {opponent}: the duel is on. You each play in private."


def _terms(terms: Terms) -> str:
    hands = [h for h in hand_counts(terms.level, terms.sides, terms.dice) if h is not Hand.NOTHING]
    series = text.plural(
        terms.games,
        f"**1 game** with {terms.dice} dice of {terms.sides} sides.",
        f"**{terms.games} games** with {terms.dice} dice of {terms.sides} sides.",
    )
    tries = (
        f"You get up to {terms.level.tries} tries a game. Each one after the first rolls all the "
        f"dice again and costs {PENALTY} points. Once one of you has finished, the other has a day."
    )
    return text.lines(
        f"{series} The higher score wins a game, and more games take the duel.",
        text.block(f"{HANDS[hand]:<18}{hand.value:>2}" for hand in reversed(hands)),
        tries if terms.level.tries > 1 else "",
    )


def result(match_id: int, duel: Duel, names: Names) -> Screen:
    again = Button("Play again", Control("rematch", match_id), "primary")
    row = [again, *tables.page_buttons("duel_page", match_id, 0, duel.terms)]
    return Screen(
        mentions(duel, names), [_result_embed(duel, names, 0)], [row], key=MessageKey(match_id)
    )


def result_page(match_id: int, duel: Duel, names: Names, page: int) -> Screen:
    row = tables.page_buttons("duel_page", match_id, page, duel.terms)
    return Screen("", [_result_embed(duel, names, page)], [row], private=True)


def _result_embed(duel: Duel, names: Names, page: int) -> Embed:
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
