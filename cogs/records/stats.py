"""A member's statistics."""

from collections.abc import Mapping
from typing import NamedTuple

from yahtzee.dice import FIVE_ALIKE
from yahtzee.players import Player, Skill
from yahtzee.rulesets import RULES

from ..core.place import Member
from ..core.ui import chart, text
from ..core.ui.language import later, plural, tr, tr_as
from ..core.ui.names import COMPUTERS, Names
from ..core.ui.screen import Embed, Screen
from ..daily.views import streak_line
from .queries import DailyStats, GameStats, HeadToHead, MemberStats, Tally, Trend

OWN_RECORD_ONLY = later("In a DM with me you can see only your own record.")

_FEWEST_CHARTED = 3


class Streak(NamedTuple):
    """It spans all places, so only a member's own record has it."""

    days: int = 0
    to_save: int | None = None
    """The days in a row that yesterday's daily would save. None if it cannot count any more."""
    late_cards: int = 0


def everywhere(found: MemberStats, streak: Streak) -> Screen:
    nothing = tr("Nothing finished yet. `/yahtzee start` begins a game.")
    embed = _embed(tr("Your record, everywhere"), _fields(found, streak), nothing, found.trend)
    return Screen(embeds=[embed], private=True)


def here(
    member: Member, found: MemberStats, streak: Streak, rival: tuple[Member, HeadToHead] | None
) -> Screen:
    both = {each.id: each for each in (member, rival[0] if rival else member)}
    names, fields = Names(map(Player, both), both), _fields(found, streak)
    if fields and rival:
        asker, (games, duels) = rival
        met = _tallies({tr("Games"): games, tr("Duels"): duels})
        heading = tr("Against {name}", name=names.of(Player(asker.id)))
        fields.append((heading, met or tr("Nothing won, lost or tied yet.")))
    title = tr("{name}'s record", name=names.of(Player(member.id)))
    nothing = tr("Nothing finished here yet. `/yahtzee start` begins a game.")
    return Screen(embeds=[_embed(title, fields, nothing, found.trend)])


def _embed(title: str, fields: list[tuple[str, str]], if_empty: str, trend: Trend | None) -> Embed:
    if not trend or len(trend.given_away) < _FEWEST_CHARTED:
        return Embed(title, "" if fields else if_empty, fields)
    games = trend.given_away
    heading = tr("Given away in the last {games} games", games=len(games))
    notes = text.rules_title(trend.rules), tr("With dailies and tournaments"), tr("Lower is better")
    caption = (heading, text.dotted(*notes))
    return Embed(title, "", [*fields, caption]).with_picture(chart.given_away(games))


def _fields(found: MemberStats, streak: Streak) -> list[tuple[str, str]]:
    """Only those that have something to say."""
    computers = {str(COMPUTERS[s]): found.computers[s] for s in Skill if s in found.computers}
    titles = text.adorned("🏆", text.number(found.titles))
    tournaments = tr(
        "{tournaments} played, {tournaments_won} won",
        tournaments=text.number(found.tournaments),
        tournaments_won=text.number(found.tournaments_won),
    )
    fields = [
        *((text.rules_title(games.rules), _games(games)) for games in found.games),
        (tr("Games against"), _tallies({tr("People"): found.people, **computers})),
        (tr("Duels"), _tally(found.duels) if any(found.duels) else ""),
        (tr("Dailies"), text.lines(_dailies(found.dailies), _streak(streak))),
        (tr("Season titles"), titles if found.titles else ""),
        (tr("Tournaments"), tournaments if found.tournaments else ""),
    ]
    return [(heading, body) for heading, body in fields if body]


def _dailies(dailies: DailyStats) -> str:
    if not dailies.finished:
        return ""
    return tr(
        "{dailies} finished, average {average}, best {best}",
        dailies=text.number(dailies.finished),
        average=text.number(dailies.average, 1),
        best=dailies.best,
    )


def _streak(streak: Streak) -> str:
    saving = tr("Yesterday's daily can still count for your streak. `/yahtzee daily` leads to it.")
    if streak.to_save:
        saving = plural(
            "Yesterday's daily can still save your streak of {count} day. "
            "`/yahtzee daily` leads to it.",
            "Yesterday's daily can still save your streak of {count} days. "
            "`/yahtzee daily` leads to it.",
            streak.to_save,
        )
    late = plural(
        "{count} finished late, for the streak alone.",
        "{count} finished late, for the streak alone.",
        streak.late_cards,
    )
    return text.lines(
        streak.late_cards and late,
        streak_line(streak.days),
        "" if streak.to_save is None else saving,
    )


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
        if box := rules.five_alike:
            # Translators: how often five alike scored at least this much. At most 20 characters.
            label = tr("Five alike for {points}+", points=box.points(FIVE_ALIKE[0]))
            rows.append((label, text.number(games.yahtzees)))
        if rules.bonus:
            # Translators: at most 19 characters.
            rows.append((tr("Bonus made"), text.percent(games.bonuses / games.finished)))
    if games.given_away is not None:
        # Translators: at most 20 characters.
        rows.append((tr("Given away per game"), text.number(games.given_away, 1)))
    return text.table(rows)


def _tallies(by_label: Mapping[str, Tally]) -> str:
    tallies = ((label, tally) for label, tally in by_label.items() if any(tally))
    return text.lines(*(text.labelled(label, _tally(tally)) for label, tally in tallies))


def _tally(tally: Tally) -> str:
    return tr(
        "{won} won, {lost} lost, {tied} tied",
        won=text.number(tally.won),
        lost=text.number(tally.lost),
        tied=text.number(tally.drawn),
    )
