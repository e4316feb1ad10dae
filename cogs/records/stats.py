"""A member's statistics."""

from yahtzee.players import Player, Skill
from yahtzee.rulesets import RULES

from ..core.place import Member
from ..core.ui import chart, text
from ..core.ui.names import COMPUTERS, Names
from ..core.ui.screen import Embed, Screen
from .queries import GameStats, HeadToHead, MemberStats, Tally

STATS = "A member's record here. Outside a server and with no member, yours from everywhere"
STATS_OPTIONS = {"member": "Whose record (default: yours)"}
OWN_RECORD_ONLY = "In a DM with me you can see only your own record."

_FEWEST_CHARTED = 3


def everywhere(found: MemberStats) -> Screen:
    fields = _fields(found)
    empty = "" if fields else "Nothing finished yet. `/yahtzee start` begins a game."
    return Screen(embeds=[_embed("Your record, everywhere", empty, fields, found)], private=True)


def here(member: Member, found: MemberStats, rival: tuple[Member, HeadToHead] | None) -> Screen:
    names, fields = Names.of_members(member, rival[0] if rival else member), _fields(found)
    if fields and rival:
        asker, (games, duels) = rival
        met = text.lines(
            f"Games: {_tally(games)}" if any(games) else "",
            f"Duels: {_tally(duels)}" if any(duels) else "",
        )
        heading = f"Against {names.of(Player(asker.id))}"
        fields.append((heading, met or "No game or duel together yet."))
    empty = "" if fields else "Nothing finished here yet. `/yahtzee start` begins a game."
    return Screen(embeds=[_embed(f"{names.of(Player(member.id))}'s record", empty, fields, found)])


def _embed(title: str, body: str, fields: list[tuple[str, str]], found: MemberStats) -> Embed:
    if not found.trend or len(games := found.trend.given_away) < _FEWEST_CHARTED:
        return Embed(title, body, fields)
    caption = (
        f"Given away in the last {len(games)} games",
        text.dotted(text.rules_title(found.trend.rules), "Lower is better"),
    )
    return Embed(title, body, [*fields, caption], picture=chart.given_away(games))


def _fields(found: MemberStats) -> list[tuple[str, str]]:
    fields = [(text.rules_title(games.rules), _games(games)) for games in found.games]
    rivals = {"People": found.people} | {
        COMPUTERS[skill]: found.computers[skill] for skill in Skill if skill in found.computers
    }
    if lines := [f"{rival}: {_tally(tally)}" for rival, tally in rivals.items() if any(tally)]:
        fields.append(("Games against", text.lines(*lines)))
    if any(found.duels):
        fields.append(("Duels", _tally(found.duels)))
    if found.dailies:
        fields.append(("Dailies", f"{found.dailies:,} finished, best {found.best_daily}"))
    if found.titles:
        fields.append(("Season titles", f"🏆 {found.titles:,}"))
    if found.tournaments:
        fields.append(
            ("Tournaments", f"{found.tournaments:,} played, {found.tournaments_won:,} won")
        )
    return fields


def _games(games: GameStats) -> str:
    rules = RULES[games.rules]
    rows = [("Games finished", f"{games.finished:,}")]
    if games.left:
        rows.append(("Left unfinished", f"{games.left:,}"))
    if games.finished:
        rows.append(("Average", f"{games.average:.1f}"))
        if games.best:
            rows.append(("Best", str(games.best)))
        if games.best_of_all > games.best:
            rows.append(("Best with hints", str(games.best_of_all)))
        if rules.five_alike:
            rows.append((f"{rules.five_alike.title}s", f"{games.yahtzees:,}"))
        if rules.bonus:
            rows.append(("Bonus made", f"{games.bonuses / games.finished:.0%}"))
    if games.given_away is not None:
        rows.append(("Given away per game", f"{games.given_away:.1f}"))
    return text.block(label + value.rjust(text.WIDTH - len(label)) for label, value in rows)


def _tally(tally: Tally) -> str:
    return f"{tally.won:,} won, {tally.lost:,} lost, {tally.drawn:,} drawn"
