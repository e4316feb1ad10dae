"""The help: short pages, with one menu that leads to all of them."""

from collections.abc import Mapping
from typing import NamedTuple

from discord import app_commands

from yahtzee.rules import Rules
from yahtzee.rulesets import RULES

from .core.bot import Interaction, YahtzeeBot
from .core.context import Context, Reply, post
from .core.feature import Feature, control
from .core.place import HostInfo
from .core.ui import text
from .core.ui.screen import Control, Embed, Menu, Option, Screen

HELP = "How to play, and what every command and button does"
FIRST_PAGE = "start"
_NO_EMBEDS = "-# Nothing below? Turn on embeds and link previews under Settings, Chat."


class _Page(NamedTuple):
    title: str
    summary: str
    """For the menu."""
    opening: str
    sections: Mapping[str, str]


_HOW_TO_PLAY = _Page(
    "How to play",
    "A turn, and all the commands",
    "Each turn you roll five dice up to three times, and score them in one box. Each box is used "
    "once, and the highest total wins.",
    {
        "Roll": "Tap a die to hold it, and again to let go. **Roll 3** rolls the three that are "
        "not held. **Keep 44** holds two fours and rolls the rest.",
        "Score": "Tap a box's button, or pick any from **Score in…** That ends your turn. The "
        "buttons are not advice.",
        "Commands": text.lines(
            "`/yahtzee start` a game",
            "`/yahtzee games` find yours",
            "`/yahtzee duel` poker for two",
            "`/yahtzee daily` one try a day",
            "`/yahtzee tournament` for all",
            "`/yahtzee practice` get better",
            "`/yahtzee stats` your record",
            "`/yahtzee leaderboard` top ten",
            "`/yahtzee setup` for managers",
            "`/yahtzee forget` your data",
        ),
    },
)


_TOPICS = {
    "friends": _Page(
        "Games with friends",
        "Join, More, Skip and Leave",
        "I ping you when it is your turn, and a game never expires.",
        {
            "Starting": "Anyone can **Join** a `/yahtzee start` until the first score. With "
            "`friend:` it is for those you name, and their seats wait. `computer:` adds a bot.",
            "Under More": "**More** has the score sheet. There you can **Decline** an invitation, "
            "**Leave** for good, or **Skip** someone after five idle minutes. They can join again.",
            "Once you have finished": "**End game** drops a friend who never came, or a player who "
            "has not moved for a week and was warned. **Play again** invites the same people.",
        },
    ),
    "coach": _Page(
        "Getting better",
        "Hints, reviews and practice",
        "",
        {
            "In a game": "**Hint** shows the best moves, and **Refresh** those for your next dice. "
            "Near the end they go by your chance to win. Your card is then marked as helped, and "
            "is not ranked.",
            "After it": "**Review** splits your score in three: the average of perfect play, your "
            "luck, and the points that you gave away by picking moves that score less on average. "
            "**Step through them** explains each.",
            "Between games": "`/yahtzee practice` sets you positions in which you went wrong. Make "
            "one move, and see the best. One that you miss comes back.",
        },
    ),
    "duel": _Page(
        "The duel",
        "Poker-like hands for two, in a few taps",
        "In each game you both roll all the dice, and the better hand wins. Most games won takes "
        "the duel.",
        {
            "The challenge": "`/yahtzee duel` names a member, who can **Accept** or **Decline**. "
            "Until then you can **Withdraw**.",
            "Your hands": "**Play my hands** shows them all, in private. **Try again** rolls those "
            "that you pick afresh, for 2 points each. Then press **Done**, "
            "or **Let a strategy play**.",
            "Theirs": "When you are done, they have a day. After that you can **Finish for them**.",
        },
    ),
    "contests": _Page(
        "The daily and tournaments",
        "One try each, on the same dice",
        "Everyone gets the same dice and one try, in private and without hints.",
        {
            "The daily": "`/yahtzee daily` is ranked until midnight UTC. **Share** posts your "
            "score. If you missed a day, **Yesterday's** saves your streak.",
            "Tournaments": text.lines(
                "`/yahtzee tournament` opens one in this channel. Press **Play** before it closes. "
                "An unfinished card counts too, from its first score. **My result** comes at the "
                "end.",
                "**Standings** is always current. There a manager can **Cancel the tournament**, "
                "and so can its starter until someone else plays.",
            ),
        },
    ),
    "records": _Page(
        "Your games and records",
        "Lists, stats, leaderboards and settings",
        "",
        {
            "Yours": "`/yahtzee games` lists your games, to **Show again** or to "
            "**Leave or decline**. Under **Finished** you can **Open a scorecard**. "
            "`/yahtzee stats` has your record.",
            "The server's": "On `/yahtzee leaderboard`, **Best** is the highest score, **Skill** "
            "the fewest points given away over five games or more, **Daily** today's scores, and "
            "**Season** your best 20 dailies of a month. Group DMs have these too.",
            "With Manage Server": text.lines(
                "`/yahtzee setup` picks the default rules and a channel for the daily, or lets you "
                "**Stop posting the daily**.",
                "`/yahtzee forget member:` can **Clear** someone's records here.",
            ),
        },
    ),
}


class Help(Feature):
    def __init__(self, host: HostInfo) -> None:
        self._host = host

    @app_commands.command(description=HELP)
    async def help(self, interaction: Interaction) -> None:
        await interaction.client.respond(
            interaction,
            lambda ctx: post(page(FIRST_PAGE, ctx.default_rules, self._host)),
            read_only=True,
        )

    @control("help", read_only=True)
    def turn_page(self, ctx: Context, control: Control) -> Reply:
        return Reply(page(control.value, ctx.default_rules, self._host))


def page(key: str, default_rules: Rules, host: HostInfo) -> Screen:
    rule_sets = {rules.name: _boxes(rules) for rules in (default_rules, *RULES.values())}
    pages = {FIRST_PAGE: _HOW_TO_PLAY, **rule_sets, **_TOPICS, "data": _your_data(host)}
    others = [Option(k, other.title, other.summary) for k, other in pages.items() if k != key]
    shown = pages[key]
    fields = [(heading, body) for heading, body in shown.sections.items() if body]
    return Screen(
        _NO_EMBEDS if key == FIRST_PAGE else "",
        [Embed(shown.title, shown.opening, fields)],
        [[Menu("The boxes, and more help…", Control("help"), others)]],
        private=True,
    )


def _boxes(rules: Rules) -> _Page:
    boxes = [f"**{box.title}**: {box.rule}" for box in rules.lower]
    if upper := rules.upper:
        boxes.insert(0, f"**{upper[0].title}** to **{upper[-1].title}**: {upper[0].rule}")
    size = f"{len(rules.boxes)} boxes, and {rules.rolls} rolls a turn"
    opening = text.lines(f"{size}. You must fill one, even for 0.", *boxes)
    sections = {"Bonus": _bonus(rules), "Joker": rules.joker.rule if rules.joker else ""}
    return _Page(text.rules_title(rules.name), size, opening, sections)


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
    essentials = (
        "I store your ID, your name and your games, and read no messages. "
        "`/yahtzee forget`, then **Forget me**, deletes them in every server."
    )
    policy = f"[Privacy policy](<{host.privacy_url}>)" if host.privacy_url else ""
    sections = {"For problems or corrections": host.contact or "Ask whoever runs this bot."}
    return _Page("Your data", "Privacy, and whom to ask", text.lines(essentials, policy), sections)


async def setup(bot: YahtzeeBot) -> None:
    await bot.add_cog(Help(bot.host))
