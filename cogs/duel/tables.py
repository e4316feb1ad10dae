"""A duel's hands as code blocks that fit a phone, whatever the dice."""

from collections.abc import Iterable, Sequence
from textwrap import wrap

from yahtzee.duel.hands import PENALTY, Hand, Terms
from yahtzee.duel.series import Duel
from yahtzee.duel.sheet import Sheet, Try

from ..core.ui import text
from ..core.ui.language import is_plain, later, tr, tr_as
from ..core.ui.names import Names
from ..core.ui.screen import Button, Control

GAMES_A_PAGE = 20
HANDS = {
    Hand.NOTHING: later("Nothing"),
    Hand.PAIR: later("Pair"),
    Hand.TWO_PAIR: later("Two pair"),
    Hand.THREE_OF_A_KIND: later("Three of a kind"),
    Hand.SMALL_STRAIGHT: later("Small straight"),
    Hand.STRAIGHT: later("Straight"),
    Hand.FULL_HOUSE: later("Full house"),
    Hand.FOUR_OF_A_KIND: later("Four of a kind"),
    Hand.YAHTZEE: later("Yahtzee"),
}

SHORT_HANDS = {hand: name.english for hand, name in HANDS.items()} | {
    Hand.THREE_OF_A_KIND: "Three alike",
    Hand.SMALL_STRAIGHT: "Small str.",
    Hand.FOUR_OF_A_KIND: "Four alike",
}
_NARROW = 5
"""The most digits that fit beside the rest of a line."""


def games_on(page: int, terms: Terms) -> range:
    return range(terms.games)[page * GAMES_A_PAGE :][:GAMES_A_PAGE]


def page_buttons(action: str, match_id: int, page: int, terms: Terms) -> list[Button]:
    """To the pages before and after this one."""
    pages = ((other, games_on(other, terms)) for other in (page - 1, page + 1) if other >= 0)
    return [
        Button(_range_title(games), Control(action, match_id, value=str(other)))
        for other, games in pages
        if games
    ]


def games_shown(page: int, terms: Terms) -> str:
    """Which part of a duel with several pages this is."""
    if terms.games <= GAMES_A_PAGE:
        return ""
    return tr("{games} of {total}:", games=_range_title(games_on(page, terms)), total=terms.games)


def sheet(own: Sheet, terms: Terms, page: int) -> str:
    if is_plain():
        hands = {n + 1: _in_words(own.hands[n]) for n in games_on(page, terms)}
        return text.lines(*(tr("Game {game}: {hand}.", game=n, hand=hands[n]) for n in hands))
    rows = []
    for game, number in _numbered(terms, page):
        hand = own.hands[game]
        worth = f"{tr_as('hand on the sheet', SHORT_HANDS[hand.hand]):<11} {_points(hand)}"
        if _is_narrow(terms):
            rows.append(f"{number} {dice(hand, terms)} {worth}")
        else:
            rows += [f"{number} {worth}", *_wrapped(" " * len(number), hand, terms)]
    return text.block(row.rstrip() for row in rows)


def extra_try(hands: Iterable[Try]) -> str:
    """The key to the stars, if there are any."""
    if is_plain() or all(hand.number == 1 for hand in hands):
        return ""
    return tr("Each * is an extra try, at −{points}", points=PENALTY)


def result_in_words(duel: Duel, names: Names, page: int) -> list[tuple[str, str]]:
    """A field for each game, as together they would be too long for an embed's text."""
    fields, games = [], duel.games
    for game in games_on(page, duel.terms):
        first, second = games[game]
        if lead := first.points - second.points:
            verdict = tr("{name} wins.", name=names.short(duel.players[lead < 0]))
        else:
            verdict = tr("A tie.")
        better, worse = map(_in_words, (second, first) if lead < 0 else (first, second))
        hands = tr("{hand}, against {other_hand}.", hand=better, other_hand=worse)
        if not lead:  # No winner's name says whose hand comes first.
            hands = text.labelled(names.short(duel.players[0]), hands)
        fields.append((tr("Game {first}", first=game + 1), f"{verdict} {hands}"))
    return fields


def result(duel: Duel, labels: Sequence[str], page: int) -> str:
    """The two side by side, or else one above the other, with a key to the hands."""
    terms, games, numbered = duel.terms, duel.games, _numbered(duel.terms, page)
    margin = " " * len(numbered[0][1])
    rows = [f"{margin} {labels[0]:<11}{labels[1]:>11}"] if _is_narrow(terms) else []
    for game, number in numbered:
        first, second = games[game]
        lead = first.points - second.points
        if _is_narrow(terms):
            left, right = dice(first, terms), dice(second, terms)
            sign = ">" if lead > 0 else "<" if lead else "="
            rows.append(f"{number} {left:<5} {_points(first)}{sign} {_points(second)} {right:>5}")
            continue
        for start, label, hand, won in (
            (number, labels[0], first, lead > 0),
            (margin, labels[1], second, lead < 0),
        ):
            # Translators: beside the hand that wins a game. At most 7 characters.
            mark = tr("won") if won else ""
            rows.append(f"{start} {label:<10}{_points(hand)} {mark}".rstrip())
            rows += _wrapped(margin, hand, terms)
    seen = {hand.hand for game, _ in numbered for hand in games[game]}
    key = (text.unbroken(f"{HANDS[hand]} {hand.value}") for hand in HANDS if hand in seen)
    return text.lines(text.block(rows), text.dotted(*key))


def dice(hand: Try, terms: Terms) -> str:
    return ("" if terms.sides < 10 and not is_plain() else " ").join(map(str, sorted(hand.dice)))


def _in_words(hand: Try) -> str:
    return text.dotted(
        HANDS[hand.hand],
        text.points(hand.points),
        hand.number > 1 and tr("try {number}", number=hand.number),
        tr("dice {dice}", dice=text.numbers(hand.dice)),
    )


def _range_title(games: range) -> str:
    first, last = games[0] + 1, games[-1] + 1
    if first == last:
        return tr("Game {first}", first=first)
    return tr("Games {first}–{last}", first=first, last=last)


def _is_narrow(terms: Terms) -> bool:
    return terms.sides < 10 and terms.dice <= _NARROW


def _numbered(terms: Terms, page: int) -> list[tuple[int, str]]:
    games = games_on(page, terms)
    return [(game, f"{game + 1:>{len(str(games[-1] + 1))}}") for game in games]


def _points(hand: Try) -> str:
    return f"{text.number(hand.points):>2}{'*' * (hand.number - 1):<2}"


def _wrapped(margin: str, hand: Try, terms: Terms) -> list[str]:
    indent = f"{margin}   "
    return wrap(dice(hand, terms), text.WIDTH, initial_indent=indent, subsequent_indent=indent)
