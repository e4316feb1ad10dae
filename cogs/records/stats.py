"""A member's statistics."""

from yahtzee.players import Player, Skill
from yahtzee.rulesets import RULES

from ..core.place import Member
from ..core.ui import chart, text
from ..core.ui.language import description, is_plain, later, tr, tr_as
from ..core.ui.names import COMPUTERS, Names
from ..core.ui.screen import Embed, Screen
from .queries import GameStats, HeadToHead, MemberStats, Tally

STATS = description(
    "A member's record here. Outside a server and with no member, yours from everywhere"
)
STATS_OPTIONS = {"member": description("Whose record (default: yours)")}
OWN_RECORD_ONLY = later("In a DM with me you can see only your own record.")

_FEWEST_CHARTED = 3


def everywhere(found: MemberStats) -> Screen:
    fields = _fields(found)
    empty = "" if fields else tr("Nothing finished yet. `/yahtzee start` begins a game.")
    return Screen(
        embeds=[_embed(tr("Your record, everywhere"), empty, fields, found)], private=True
    )


def here(member: Member, found: MemberStats, rival: tuple[Member, HeadToHead] | None) -> Screen:
    names, fields = Names.of_members(member, rival[0] if rival else member), _fields(found)
    if fields and rival:
        asker, (games, duels) = rival
        met = text.lines(
            tr("Games: {record}", record=_tally(games)) if any(games) else "",
            tr("Duels: {record}", record=_tally(duels)) if any(duels) else "",
        )
        heading = tr("Against {name}", name=names.of(Player(asker.id)))
        fields.append((heading, met or tr("No game or duel together yet.")))
    empty = "" if fields else tr("Nothing finished here yet. `/yahtzee start` begins a game.")
    return Screen(
        embeds=[
            _embed(tr("{name}'s record", name=names.of(Player(member.id))), empty, fields, found)
        ]
    )


def _embed(title: str, body: str, fields: list[tuple[str, str]], found: MemberStats) -> Embed:
    if not found.trend or len(games := found.trend.given_away) < _FEWEST_CHARTED:
        return Embed(title, body, fields)
    caption = (
        tr("Given away in the last {games} games", games=len(games)),
        text.dotted(text.rules_title(found.trend.rules), tr("Lower is better")),
    )
    return Embed(title, body, fields if is_plain() else [*fields, caption]).with_picture(
        chart.given_away(games)
    )


def _fields(found: MemberStats) -> list[tuple[str, str]]:
    fields = [(text.rules_title(games.rules), _games(games)) for games in found.games]
    rivals = {tr("People"): found.people} | {
        str(COMPUTERS[skill]): found.computers[skill] for skill in Skill if skill in found.computers
    }
    if lines := [f"{rival}: {_tally(tally)}" for rival, tally in rivals.items() if any(tally)]:
        fields.append((tr("Games against"), text.lines(*lines)))
    if any(found.duels):
        fields.append((tr("Duels"), _tally(found.duels)))
    if found.dailies:
        fields.append(
            (
                tr("Dailies"),
                tr(
                    "{dailies} finished, best {best_daily}",
                    dailies=text.number(found.dailies),
                    best_daily=found.best_daily,
                ),
            )
        )
    if found.titles:
        fields.append((tr("Season titles"), text.adorned("🏆", text.number(found.titles))))
    if found.tournaments:
        fields.append(
            (
                tr("Tournaments"),
                tr(
                    "{tournaments} played, {tournaments_won} won",
                    tournaments=text.number(found.tournaments),
                    tournaments_won=text.number(found.tournaments_won),
                ),
            )
        )
    return fields


def _games(games: GameStats) -> str:
    rules = RULES[games.rules]
    # Translators: at most 19 characters.
    rows = [(tr("Games finished"), text.number(games.finished))]
    if games.left:
        # Translators: at most 19 characters.
        rows.append((tr("Left unfinished"), text.number(games.left)))
    if games.finished:
        # Translators: at most 19 characters.
        rows.append((tr("Average"), text.number(games.average, 1)))
        if games.best:
            # Translators: at most 19 characters.
            rows.append((tr_as("score", "Best"), str(games.best)))
        if games.best_of_all > games.best:
            # Translators: at most 19 characters.
            rows.append((tr("Best with hints"), str(games.best_of_all)))
        if rules.five_alike:
            # Translators: at most 19 characters.
            rows.append((tr("Five alike"), text.number(games.yahtzees)))
        if rules.bonus:
            # Translators: at most 19 characters.
            rows.append((tr("Bonus made"), text.percent(games.bonuses / games.finished)))
    if games.given_away is not None:
        # Translators: at most 20 characters.
        rows.append((tr("Given away per game"), text.number(games.given_away, 1)))
    return text.table(rows)


def _tally(tally: Tally) -> str:
    return tr(
        "{won} won, {lost} lost, {drawn} drawn",
        won=text.number(tally.won),
        lost=text.number(tally.lost),
        drawn=text.number(tally.drawn),
    )
