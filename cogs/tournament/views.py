"""A tournament's standings, which show no dice, and one member's private card."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from yahtzee.game import Game
from yahtzee.players import Player
from yahtzee.rules import Rules

from ..core.matches.match import Leaving, Summary
from ..core.storage.rankings import Ranking
from ..core.ui import board as parts
from ..core.ui import cards, rankings, text
from ..core.ui.buttons import turn_rows
from ..core.ui.cards import Verdict
from ..core.ui.language import later, tr
from ..core.ui.names import Names
from ..core.ui.screen import BLUE, GOLD, GREY, Button, Control, Embed, MessageKey, Screen, whisper
from .queries import Progress

USUAL_MINUTES = 30
SERVERS_ONLY = later("Tournaments belong to a server. Here, try `/yahtzee start`.")
ONE_AT_A_TIME = later("This channel already has a tournament, so that one stands.")
TRY_SPENT = later("You have had your try in this tournament.")
ONLY_THE_UNFINISHED = later("This tournament is open only for those who were still playing.")
CANNOT_CANCEL = later(
    "Only an open tournament can be cancelled: with Manage Server, "
    "or by its starter while nobody else has played."
)
CANCELLED = later("The tournament was cancelled, and has no result.")
TITLE = later("Tournament")


class Standings(NamedTuple):
    rules: Rules
    stage: str
    closes_at: float
    ranking: Ranking
    playing: Progress
    podium: Sequence[int]
    best_played: Ranking | None
    perfect: int | None
    names: Names


def public(match_id: int, standings: Standings, unfinished: Sequence[int]) -> Screen:
    buttons = {
        "open": [
            Button(tr("Play"), Control("enter", match_id), "success"),
            Button(tr("Standings"), Control("standings", match_id)),
        ],
        "closed": [Button(tr("My result"), Control("standings", match_id), "primary")],
    }.get(standings.stage, [])
    podium = " ".join(standings.names.mention(Player(user_id)) for user_id in standings.podium)
    content = podium and tr("{names}: you are on the podium.", names=podium)
    if waiting := " ".join(standings.names.mention(Player(user_id)) for user_id in unfinished):
        content = tr(
            "{names}: I was away, so you have ten more minutes. **Play** opens your card.",
            names=waiting,
        )
    return Screen(content, [_embed(standings)], [buttons], key=MessageKey(match_id))


def private(match_id: int, standings: Standings, may_cancel: bool) -> Screen:
    cancel = [Button(tr("Cancel the tournament"), Control("ask_to_cancel", match_id))] * may_cancel
    return Screen("", [_embed(standings)], [cancel], private=True)


def confirm_cancelling(match_id: int) -> Screen:
    return whisper(
        tr("End this tournament now, with no result?"),
        Button(tr("Yes, end it"), Control("cancel_tournament", match_id), "danger"),
        Button(tr("No"), Control("cancel")),
    )


def closing(closes_at: float) -> str:
    return tr("Closes {in_a_while}.", in_a_while=text.moment(closes_at))


def _embed(standings: Standings) -> Embed:
    rules, names = text.rules_title(standings.rules.name), standings.names
    listed = rankings.entries(standings.ranking, names)
    if standings.stage == "cancelled":
        return Embed(tr("Tournament"), str(CANCELLED), footer=rules, colour=GREY)
    if standings.stage == "closed":
        body = text.lines(
            listed or tr("Nobody played."),
            rankings.best_played(standings.best_played, names) if standings.best_played else "",
            listed
            and tr("Perfect Bot scored **{perfect}** on the same dice.", perfect=standings.perfect),
        )
        size = standings.ranking.size
        footer = text.dotted(rules, text.players(size))
        return Embed(tr("Tournament result"), body, footer=footer, colour=GOLD)
    body = text.lines(
        tr("One try each, in private, on the same dice."), closing(standings.closes_at)
    )
    sections = (
        (tr("Finished: {size}", size=text.number(standings.ranking.size)), listed),
        (tr("Playing: {size}", size=text.number(standings.playing.size)), _playing(standings)),
    )
    return Embed(
        tr("Tournament"), body, [section for section in sections if section[1]], rules, BLUE
    )


def _playing(standings: Standings) -> str:
    rounds = len(standings.rules.boxes)
    return text.lines(
        *(
            text.dotted(standings.names.short(Player(user_id)), text.round_of(filled + 1, rounds))
            for user_id, filled in standings.playing.filled.items()
        )
    )


LEAVING = Leaving(
    "tournament", later("Leave this tournament? Your card counts as it stands, with no second try.")
)


def board(match_id: int, game: Game, names: Names, closes_at: float) -> Screen:
    embed = parts.embed(game, names, f"**{TITLE}**", tr("One try, and no hints."))
    rows = [*turn_rows(match_id, game), [Button(tr("Leave"), Control("leave", match_id))]]
    return Screen(closing(closes_at), [embed], rows, private=True, key=MessageKey(match_id))


def ending(
    match_id: int, game: Game, verdicts: Mapping[int, Verdict], standings: Standings
) -> Screen:
    card, key, own = game.seats[0].card, MessageKey(match_id), standings.ranking.own
    if standings.stage == "cancelled":
        return Screen(
            "", [Embed(tr("Tournament"), str(CANCELLED), colour=GREY)], private=True, key=key
        )
    size, is_open = standings.ranking.size, standings.stage == "open"
    unfinished = tr("Your card is unfinished, and counts as it stands.")
    if not card.total:
        unfinished = tr("You have no points, so you have no place.")
    rank = ""
    if own:
        rank = (
            tr("Your place so far: **{rank}** of {size}.", rank=own.rank, size=text.number(size))
            if is_open
            else tr("Your place: **{rank}** of {size}.", rank=own.rank, size=text.number(size))
        )
    body = text.lines(
        "" if card.full else unfinished,
        cards.own(game, 0, verdicts),
        rank,
        closing(standings.closes_at) if is_open else "",
    )
    listed = rankings.entries(standings.ranking, standings.names)
    fields = [(tr("Standings"), listed)] if listed else []
    embed = Embed(
        tr("Tournament: you scored {points}", points=card.total), body, fields, colour=GOLD
    )
    review = [cards.review_button(match_id)] if card.filled else []
    return Screen("", [embed], [review], private=True, key=key)


def summary(game: Game, since: float, closes_at: float) -> Summary:
    heading = text.dotted(tr("Tournament"), text.round_of(game.round, len(game.rules.boxes)))
    return Summary(
        True,
        since,
        heading,
        tr(
            "You have **{points}**. {closes}",
            points=game.seat.card.total,
            closes=closing(closes_at),
        ),
    )
