"""The help: short pages, with one menu that leads to all of them."""

from typing import NamedTuple

from yahtzee.rules import Rules
from yahtzee.rulesets import RULES

from ..models.place import HostInfo
from . import text
from .screen import Control, Embed, Menu, Option, Screen

GROUP_DESCRIPTION = "Play Yahtzee"
HELP = "How to play, and what every command and button does"
FIRST_PAGE = "start"

_NO_EMBEDS = "-# Nothing below? Turn on embeds and link previews in Discord's settings, under Chat."


class _Page(NamedTuple):
    title: str
    summary: str
    """For the menu."""
    paragraphs: tuple[str, ...]


_HOW_TO_PLAY = _Page(
    "How to play",
    "A turn, and all the commands",
    (
        "Each turn you roll five dice and fill one box. The highest total wins.",
        "Tap dice to hold them, then **Roll** the rest. **Keep 44** does both at once.",
        "Score with a green button, or pick any box from **Score in…** "
        "The buttons save taps, and are not advice.",
        text.lines(
            "`/yahtzee start` a game",
            "`/yahtzee games` find yours",
            "`/yahtzee duel` poker for two",
            "`/yahtzee daily` one try a day",
            "`/yahtzee tournament` for all",
            "`/yahtzee practice` get better",
            "`/yahtzee stats` your record",
            "`/yahtzee leaderboard` top ten",
            "`/yahtzee setup` for managers",
            "`/yahtzee forget` erase yourself",
        ),
    ),
)

_TOPICS = {
    "friends": _Page(
        "Games with friends",
        "Join, More, Skip, Leave, and finding your games",
        (
            "`/yahtzee start` is open for anyone to **Join** until the first score. With `friend:` "
            "it is for those you name, and their seats wait. `computer:` adds a bot.",
            "I ping you when it is your turn, and a game never expires.",
            "**More** shows every card. There you can **Decline** an invitation, **Leave** for "
            "good, or **Skip** someone after five idle minutes. They come back with **Join**.",
            "Once you have finished, **Withdraw seat** stops waiting for a friend who never came. "
            "**End game** works after seven idle days. **Play again** invites the same people.",
            "`/yahtzee games` lists yours, to **Show again** or to **Leave or decline**. "
            "**Finished** has your past scorecards.",
        ),
    ),
    "coach": _Page(
        "Getting better",
        "Hints, reviews and practice",
        (
            "**Hint** shows the best moves. Your card is then marked as helped, and is not ranked.",
            "**Review** splits your score in three: the average of perfect play, your luck, and "
            "the points that you gave away by picking moves that score less on average. "
            "**Step through them** explains each.",
            "`/yahtzee practice` sets you positions in which you went wrong. Make one move, and "
            "see the best. One that you miss comes back.",
        ),
    ),
    "duel": _Page(
        "The duel",
        "Poker-like hands for two, in a few taps",
        (
            "`/yahtzee duel` challenges a member, who can **Accept** or **Decline**. Until then "
            "you can **Withdraw**.",
            "In each game you both roll all the dice, and the better hand wins. Most games won "
            "takes the duel.",
            "**Play my hands** shows all yours, in private. **Try again** rolls the hands that you "
            "pick afresh, for 2 points each. Then press **Done**, or **Let a strategy play**.",
            "When you are done, the other has a day. After that you can **Finish for them**.",
        ),
    ),
    "contests": _Page(
        "The daily and tournaments",
        "One try each, on the same dice",
        (
            "Everyone gets the same dice and one try, in private and without hints.",
            "`/yahtzee daily` has new dice at midnight UTC. **Share** posts your score. If you "
            "missed a day, **Yesterday's** saves your streak.",
            "`/yahtzee tournament` opens one in this channel. Press **Play** before it closes. "
            "An unfinished card counts too, from its first score. **Standings** is always "
            "current, and **My result** comes at the end.",
            "Under Standings, a manager can **Cancel the tournament**. So can its starter, until "
            "someone else plays.",
        ),
    ),
    "server": _Page(
        "Records and settings",
        "Stats, leaderboards, and what managers can do",
        (
            "`/yahtzee stats` shows a member's record in this server.",
            "`/yahtzee leaderboard` has three boards, each for several periods. **Best** is the "
            "highest score, **Skill** the fewest points given away over five games or more, and "
            "**Daily** today's scores or the days won.",
            "With Manage Server, `/yahtzee setup` picks the default rules and a channel for the "
            "daily, or lets you **Stop posting the daily**. `/yahtzee forget member:` can "
            "**Clear** someone's records here.",
        ),
    ),
}


def page(key: str, default_rules: Rules, host: HostInfo) -> Screen:
    rule_sets = {rules.name: _boxes(rules) for rules in (default_rules, *RULES.values())}
    pages = {FIRST_PAGE: _HOW_TO_PLAY, **rule_sets, **_TOPICS, "data": _your_data(host)}
    others = [Option(k, other.title, other.summary) for k, other in pages.items() if k != key]
    return Screen(
        _NO_EMBEDS if key == FIRST_PAGE else "",
        [Embed(pages[key].title, "\n\n".join(filter(None, pages[key].paragraphs)))],
        [[Menu("The boxes, and more help…", Control("help"), others)]],
        private=True,
    )


def _boxes(rules: Rules) -> _Page:
    boxes = [f"**{box.title}**: {box.rule}" for box in rules.lower]
    if upper := rules.upper:
        boxes.insert(0, f"**{upper[0].title}** to **{upper[-1].title}**: {upper[0].rule}")
    size = f"{len(rules.boxes)} boxes, and {rules.rolls} rolls a turn"
    joker = rules.joker.rule if rules.joker else ""
    paragraphs = f"{size}. You must fill one, even for 0.", text.lines(*boxes), _bonus(rules), joker
    return _Page(text.rules_title(rules.name), size, paragraphs)


def _bonus(rules: Rules) -> str:
    if not rules.bonus:
        return ""
    first, last = rules.upper[0].title, rules.upper[-1].title
    dice = rules.bonus_at / sum(box.face for box in rules.upper)
    return (
        f"{first} to {last} are the upper boxes. Reach {rules.bonus_at} there for {rules.bonus} "
        f"more: {dice:.2g} of each face is on pace."
    )


def _your_data(host: HostInfo) -> _Page:
    paragraphs = (
        "I store your ID, your name and your games, and read no messages. "
        "`/yahtzee forget`, then **Forget me**, deletes them in every server.",
        f"[Privacy policy](<{host.privacy_url}>)" if host.privacy_url else "",
        f"For problems or corrections: {host.contact}"
        if host.contact
        else "For problems or corrections, ask whoever runs this bot.",
    )
    return _Page("Your data", "Privacy, and whom to ask", paragraphs)
