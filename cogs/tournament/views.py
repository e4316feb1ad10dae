"""A tournament's standings, which show no dice, and one member's private card."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from yahtzee.game import Game
from yahtzee.players import Player
from yahtzee.rules import Rules

from ..core.matches.match import Leaving
from ..core.storage.rankings import Ranking
from ..core.ui import cards, rankings, text
from ..core.ui.cards import Verdict
from ..core.ui.language import later, plural, tr
from ..core.ui.names import Names
from ..core.ui.screen import (
    GOLD,
    GREY,
    Button,
    Control,
    Embed,
    MessageKey,
    Screen,
    confirmation,
    page_buttons,
    whisper,
)
from .queries import Progress

USUAL_MINUTES = 30
A_PAGE = 10
_STANDINGS = later("Standings")
SERVERS_ONLY = later("Tournaments belong to a server. Here, try `/yahtzee start`.")
TRY_SPENT = later("You have had your try in this tournament.")
ONLY_THE_UNFINISHED = later("This tournament is open only for those who were still playing.")
CANNOT_CANCEL = later(
    "Only an open tournament can be cancelled: with Manage Server, "
    "or by its starter while nobody else has played."
)
CANCELLED = later("The tournament was cancelled, and has no result.")
_ON_THE_PODIUM = later("{names}: you are on the podium.")
_EXTENDED = later("{names}: I was away, so you have ten more minutes. **Play** opens your card.")
TITLE = later("Tournament")
LEAVING = Leaving(
    "tournament", later("Leave this tournament? Your card counts as it stands, with no second try.")
)


class Standings(NamedTuple):
    rules: Rules
    stage: str
    closes_at: float
    ranking: Ranking
    unfinished: Collection[int]
    """The members in the ranking whose cards count as they stand."""
    without_points: int
    playing: Progress
    best_played: Ranking
    perfect: int
    """The perfect computer's score on the same dice. It is shown only with the result."""
    names: Names

    @property
    def listed(self) -> str:
        unplaced = plural(
            "{count} player has no points, and so no place.",
            "{count} players have no points, and so no place.",
            self.without_points,
        )
        placed = rankings.entries(self.ranking, self.names, unfinished=self.unfinished)
        return text.lines(placed, self.without_points and unplaced)


def public(match_id: int, standings: Standings, pinged: Collection[int]) -> Screen:
    everyone = Button(str(_STANDINGS), Control("standings_page", match_id))
    buttons = {
        "open": [Button(tr("Play"), Control("enter", match_id), "success"), everyone],
        "closed": [Button(tr("My result"), Control("standings", match_id), "primary"), everyone],
    }.get(standings.stage, [])
    line = _ON_THE_PODIUM if standings.stage == "closed" else _EXTENDED
    mentions = " ".join(standings.names.mention(Player(user_id)) for user_id in pinged)
    content = mentions and line.format(names=mentions)
    return Screen(content, [_embed(standings)], [buttons], key=MessageKey(match_id))


def private(
    match_id: int, standings: Standings, page: int, pages: int, opener: str, *, may_cancel: bool
) -> Screen:
    embed = _embed(standings)
    number = pages > 1 and tr("Page {number} of {last}", number=page + 1, last=pages)
    embed = embed._replace(
        text=text.lines(tr("Opened by {name}.", name=opener), embed.text),
        footer=text.dotted(embed.footer, number),
    )
    turns = page_buttons(Control("standings_page", match_id), page, has_next=page + 1 < pages)
    cancel = [Button(tr("Cancel the tournament"), Control("ask_to_cancel", match_id))] * may_cancel
    rows = [] if standings.stage == "cancelled" else [turns, cancel]
    return Screen("", [embed], rows, private=True)


def one_at_a_time(opener: str, board_language: str, *, may_cancel: bool) -> Screen:
    stands = tr(
        "{name} has opened a tournament here, and a channel has one at a time.", name=opener
    )
    button = _STANDINGS.in_language(board_language)
    way_out = tr("You can cancel it under **{button}**.", button=button)
    return whisper(f"{stands} {way_out}" if may_cancel else stands)


def confirm_cancelling(match_id: int) -> Screen:
    # Translators: a button, about as wide as "Cancel the tournament", whose place it takes.
    no = Button(tr("No, keep it open"), Control("cancel"))
    question = tr("End this tournament now, with no result?")
    return confirmation(question, tr("Yes, end it"), Control("cancel_tournament", match_id), no)


def closing(closes_at: float) -> str:
    return tr("Closing time: {in_a_while}.", in_a_while=text.moment(closes_at))


def _embed(standings: Standings) -> Embed:
    rules, names = text.rules_title(standings.rules.name), standings.names
    listed = standings.listed
    if standings.stage == "cancelled":
        return Embed(tr("Tournament"), str(CANCELLED), footer=rules, colour=GREY)
    size = standings.ranking.size + standings.without_points
    if standings.stage == "closed":
        best = rankings.best_played(standings.best_played, names)
        body = text.lines(listed, best, rankings.perfect(standings.perfect))
        footer = text.dotted(rules, text.players(size))
        title = tr("Tournament result")
        return Embed(title, body if listed else tr("Nobody played."), footer=footer, colour=GOLD)
    one_try = tr("One try each, in private, on the same dice.")
    fields = [
        (tr("Finished: {size}", size=text.number(size)), listed),
        (tr("Playing: {size}", size=text.number(standings.playing.size)), _playing(standings)),
    ]
    return Embed(str(TITLE), text.lines(one_try, closing(standings.closes_at)), fields, rules)


def _playing(standings: Standings) -> str:
    rounds = len(standings.rules.boxes)
    return text.lines(
        *(
            text.dotted(standings.names.short(Player(user_id)), text.round_of(filled + 1, rounds))
            for user_id, filled in standings.playing.filled.items()
        )
    )


def ending(
    match_id: int, game: Game, verdicts: Mapping[int, Verdict], standings: Standings
) -> Screen:
    card, key = game.seats[0].card, MessageKey(match_id)
    if standings.stage == "cancelled":
        return Screen("", [_embed(standings)], private=True, key=key)
    unfinished = tr("Your card is unfinished, and counts as it stands.")
    if not card.total:
        unfinished = tr("You have no points, so you have no place.")
    body = text.lines(
        "" if card.full else unfinished,
        cards.own(game, 0, verdicts),
        _own_place(standings),
        closing(standings.closes_at) if standings.stage == "open" else "",
    )
    title = tr("{title}: you scored {points}", title=TITLE, points=card.total)
    embed = Embed(title, body, [(str(_STANDINGS), standings.listed)], colour=GOLD)
    review = [cards.review_button(match_id)] if card.filled else []
    return Screen("", [embed], [review], private=True, key=key)


def _own_place(standings: Standings) -> str:
    if not (own := standings.ranking.own):
        return ""
    size = text.number(standings.ranking.size)
    if standings.stage == "open":
        return tr("Your place so far: **{rank}** of {size}.", rank=own.rank, size=size)
    return tr("Your place: **{rank}** of {size}.", rank=own.rank, size=size)
