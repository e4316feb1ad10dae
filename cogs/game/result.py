"""The result of a game: final, or so far."""

from collections.abc import Iterable, Iterator, Mapping

from yahtzee.game import Game
from yahtzee.players import Player
from yahtzee.seat import Presence

from ..core.ui import cards, news, refusals, text
from ..core.ui.cards import Verdict, review_button
from ..core.ui.language import is_plain, plural, tr
from ..core.ui.names import Names
from ..core.ui.screen import GOLD, GREY, Button, Control, Embed, MessageKey, Screen
from . import views

_LONGEST_TITLE = 200
"""Discord takes 256 characters, and may count an emoji as two."""


def screen(
    match_id: int,
    game: Game,
    verdicts: Mapping[int, Verdict],
    wins: Mapping[Player, int],
    names: Names,
    content: str,
    *,
    can_end: bool,
) -> Screen:
    """`can_end` is false while the game waits for someone who may not have seen that it moved."""
    colour = GOLD if game.over and game.leaders else GREY
    finished = any(seat.card.full for seat in game.people)
    is_alone = game.is_solitary and len(game.seats) == 1
    title, headline = _heading(game, names), ""
    # On a phone, a sheet of several cards pushes the title off the screen, so the winner is below.
    is_title_in_sight = len(game.on_sheet) == 1 or is_plain()
    if game.over and (len(title) > _LONGEST_TITLE or not is_title_in_sight):
        title, headline = tr("Result"), f"**{title}**"
    body = text.lines(
        news.declined(game, names),
        "" if is_alone and finished else news.in_full(game, names),
        cards.sheet(game, names),
        headline,
        *(() if game.over else _still_open(game, names, can_end)),
        *_honours(game, verdicts, names),
        _running_score(wins, names),
    )
    embed = Embed(title, body, footer=text.rules_title(game.rules.name), colour=colour)
    again = Button(
        tr("Play again"), Control("again", match_id), "primary" if game.over else "secondary"
    )
    rows = [[again, review_button(match_id)] if finished else []]
    if not game.over:
        ending = [views.end_button(match_id)] if game.finishers else []
        join = views.join_button(match_id, game, game.open_to_all)
        rows.insert(0, [*join, views.more_button(match_id), *ending])
    return Screen(content, [embed], rows, key=MessageKey(match_id))


def outcome(game: Game, names: Names) -> str:
    """Who has won a game that is over."""
    if not game.leaders:
        return tr("Game over")
    who, total = names.listed(seat.player for seat in game.leaders), game.leaders[0].card.total
    if not game.is_contested:
        return tr(
            "{name} scored {total}", name=cards.with_status(who, game.leaders[0]), total=total
        )
    if len(game.leaders) == 1:
        return tr("{who} wins with {total}", who=who, total=total)
    return tr("A tie at {total}: {who} share the win", total=total, who=who)


def _heading(game: Game, names: Names) -> str:
    if not game.over:
        return tr("Still open: the result so far") if game.expected else tr("Result so far")
    told = outcome(game, names)
    return text.adorned("🏆", told) if game.leaders and game.is_contested else told


def _still_open(game: Game, names: Names, can_end: bool) -> Iterator[str]:
    """Who leads, and what the game waits for."""
    playing = [seat for seat in game.seats if seat.presence is not Presence.LEFT]
    if total := max(seat.card.total for seat in playing):
        ahead = [seat.player for seat in playing if seat.card.total == total]
        yield plural(
            "**{names} leads with {total}.**",
            "**{names} lead with {total}.**",
            len(ahead),
            names=names.listed(ahead),
            total=total,
        )
    if seats := len(game.expected):
        invited = names.listed(game.expected)
        yield plural("A seat waits for {names}.", "Seats wait for {names}.", seats, names=invited)
    if not game.finishers:
        return
    if not can_end:
        yield str(refusals.NOT_SEEN_SINCE_MOVED)
    elif game.is_anyone_playing:
        yield tr("**End game** drops a player who stays away for a week.")
    else:
        yield plural("**End game** closes that seat.", "**End game** closes those seats.", seats)


def _running_score(wins: Mapping[Player, int], names: Names) -> str:
    each = text.dotted(*(text.unbroken(f"{names.short(p)} {n}") for p, n in wins.items()))
    return each and text.lines(tr("Wins so far, in games with all of these players:"), each)


def _honours(game: Game, verdicts: Mapping[int, Verdict], names: Names) -> Iterator[str]:
    """Records, and once the game is over, the luckiest and the best played of several cards."""

    def who(indices: Iterable[int]) -> str:
        return names.listed(game.players[index] for index in indices)

    def highest(values: Mapping[int, float]) -> list[int]:
        return [index for index, value in values.items() if value == max(values.values())]

    crowned = highest({n: game.seats[n].card.total for n, v in verdicts.items() if v.server_record})
    if crowned:
        yield text.adorned("👑", tr("**New server record** for {names}!", names=who(crowned)))
    if best := [n for n, verdict in verdicts.items() if verdict.personal_best and n not in crowned]:
        yield text.adorned("⭐", tr("**Personal best** for {names}!", names=who(best)))
    if game.over and len(verdicts) > 1:
        luckiest = highest({n: round(verdict.luck, 1) for n, verdict in verdicts.items()})
        yield tr("Luckiest: {names}", names=who(luckiest))
        unhelped = {n: v for n, v in verdicts.items() if not game.seats[n].helped}
        if len(unhelped) > 1:
            best = highest({n: -round(v.given_away, 1) for n, v in unhelped.items()})
            yield tr("Best played: {names}", names=who(best))
