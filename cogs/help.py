"""The help: short pages, with one menu that leads to all of them."""

from collections.abc import Mapping
from typing import NamedTuple

from discord.ext import commands

from yahtzee.rules import Rules
from yahtzee.rulesets import RULES

from .core.context import Context, Reply, post
from .core.feature import Feature, command, control
from .core.place import Host
from .core.ui import text
from .core.ui.language import Phrase, description, is_plain, later, tr
from .core.ui.screen import Control, Embed, Menu, Option, Screen

FIRST_PAGE = "start"
_NO_EMBEDS = later("-# Nothing below? Turn on embeds and link previews in Discord's settings.")


class _Page(NamedTuple):
    title: str | Phrase
    summary: str | Phrase
    """For the menu."""
    opening: str | Phrase
    sections: Mapping[str | Phrase, str | Phrase]


_ROLL = later("Roll")
_HOW_TO_PLAY = _Page(
    later("How to play"),
    later("A turn, and the buttons on the board"),
    later(
        "Each turn you roll five dice up to three times, and score them in one box. Each box is "
        "used once, and the highest total wins."
    ),
    {
        _ROLL: later(
            "Tap a die to hold it, and again to let go. **Roll 3** rolls the three that are "
            "not held. **Keep 44** holds two fours and rolls the rest."
        ),
        later("Score"): later(
            "Tap a box's button, or pick any from **Score in…** That ends your turn. The "
            "buttons are not advice."
        ),
        later("The last row"): later(
            "**Hint** shows the best moves, and your card is then not ranked.\n"
            "**More** has everyone's scores, and lets you leave.\n"
            "**Join** gives you a seat in someone else's game. `/yahtzee start` begins your own."
        ),
    },
)

_ROLL_IN_PLAIN_WORDS = later(
    "Each die has a button that holds or frees it, and the next button rolls those that are not "
    "held. After it come buttons that keep likely dice and roll the rest in one step."
)

_COMMANDS = _Page(
    later("Commands"),
    later("All of them, a line each"),
    later(
        "`/yahtzee start` a game\n"
        "`/yahtzee games` find yours\n"
        "`/yahtzee duel` poker for two\n"
        "`/yahtzee daily` one try a day\n"
        "`/yahtzee tournament` for all\n"
        "`/yahtzee practice` get better\n"
        "`/yahtzee stats` your record\n"
        "`/yahtzee leaderboard` top ten\n"
        "`/yahtzee setup` for managers\n"
        "`/yahtzee preferences` language, screen reader\n"
        "`/yahtzee forget` your data"
    ),
    {},
)

_TOPICS = {
    "friends": _Page(
        later("Games with friends"),
        later("Join, More, Skip and Leave"),
        later("I ping you when it is your turn, and once more after a day. A game never expires."),
        {
            later("Starting"): later(
                "Anyone can **Join** a `/yahtzee start` in its first few turns. With "
                "`friend:` it is for those you name, and their seats wait. Name only yourself, "
                "and nobody can join. `computer:` adds a bot."
            ),
            later("Under More"): later(
                "**More** has the score sheet and the last turns. There you can **Decline** an "
                "invitation, **Leave** for good, or **Skip** someone after five idle minutes. They "
                "can join again."
            ),
            later("Once you have finished"): later(
                "**End game** drops a friend who never came, or a player who "
                "has not moved for a week and was warned. **Play again** invites those who stayed. "
                "Once two of them have scored, that game can end without the rest."
            ),
        },
    ),
    "coach": _Page(
        later("Getting better"),
        later("Hints, reviews and practice"),
        "",
        {
            later("In a game"): later(
                "**Hint** shows the best moves, and **Refresh** those for your next dice. "
                "Near the end they go by your chance to win. Your card is then marked as helped, "
                "and is not ranked."
            ),
            later("After it"): later(
                "**Review** shows how luck and your choices made your score. You give points away "
                "with a move that scores less on average, unless it wins more often. It names your "
                "costliest habit, and **Step through them** explains each mistake."
            ),
            later("Between games"): later(
                "`/yahtzee practice` sets you positions in which you went wrong, and **Practise** "
                "in a review begins with that game's. Make one move, and see the best. One that "
                "you miss comes back."
            ),
        },
    ),
    "duel": _Page(
        later("The duel"),
        later("Poker-like hands for two, in a few taps"),
        later(
            "In each game you both roll all the dice, and the better hand wins. Most games won "
            "takes the duel."
        ),
        {
            later("The challenge"): later(
                "`/yahtzee duel` names a member, who can **Accept** or **Decline**. "
                "Until then you can **Withdraw**. At the two lower levels there is nothing to "
                "decide, so the result comes at once."
            ),
            later("Your hands"): later(
                "**Play my hands** shows them all, in private. **Try again** rolls those "
                "that you pick afresh, for 2 points each. Then press **Done**, "
                "or **Let a strategy play**."
            ),
            later("Theirs"): later(
                "When you are done, they have a day. After that you can **Finish for them**."
            ),
        },
    ),
    "contests": _Page(
        later("The daily and tournaments"),
        later("One try each, on the same dice"),
        later("Everyone gets the same dice and one try, in private and without hints."),
        {
            later("The daily"): later(
                "`/yahtzee daily` is ranked until midnight UTC. **Share** posts your "
                "score. If you missed a day, **Yesterday's** saves your streak."
            ),
            later("Tournaments"): later(
                "`/yahtzee tournament` opens one in this channel. Press **Play** before it "
                "closes. An unfinished card counts too, from its first score. **My result** "
                "comes at the end.\n"
                "**Standings** is always current, and lists everyone. There a manager can "
                "**Cancel the tournament**, and so can its starter until someone else plays."
            ),
        },
    ),
    "language": _Page(
        later("Language and screen reader"),
        later("Your own language, and plain words"),
        later("`/yahtzee preferences` holds everywhere."),
        {
            later("Language"): later(
                "What only you see is in your language. A message for everyone keeps that of its "
                "server, or of whoever started it."
            ),
            later("Screen reader"): later(
                "Boards and tables become plain sentences, and each button says what it does. "
                "Those who play with you see that too."
            ),
        },
    ),
    "records": _Page(
        later("Your games and records"),
        later("Lists, stats, leaderboards and settings"),
        "",
        {
            later("Yours"): later(
                "`/yahtzee games` lists your games, to **Show again** or to "
                "**Leave or decline**. Under **Finished** you can **Open a scorecard**. "
                "`/yahtzee stats` has your record."
            ),
            later("The server's"): later(
                "On `/yahtzee leaderboard`, **Best** is the highest score, **Skill** "
                "the fewest points given away over five games or more, **Daily** today's scores, "
                "and **Season** your best 20 dailies of a month. Group DMs have these too."
            ),
            later("With Manage Server"): later(
                "`/yahtzee setup` picks the default rules, the language and a channel for the "
                "daily, or lets you **Stop posting the daily**.\n"
                "`/yahtzee forget member:` can **Clear** someone from the records and the "
                "unfinished games here."
            ),
        },
    ),
}


class Help(Feature):
    @command(description("How to play, and what every command and button does"), read_only=True)
    def help(self, ctx: Context) -> Reply:
        return post(page(FIRST_PAGE, ctx.default_rules, ctx.host))

    @control("help", read_only=True)
    def turn_page(self, ctx: Context, control: Control) -> Reply:
        return Reply(page(control.value, ctx.default_rules, ctx.host))


def page(key: str, default_rules: Rules, host: Host) -> Screen:
    rule_sets = {rules.name: _boxes(rules) for rules in (default_rules, *RULES.values())}
    pages = {FIRST_PAGE: _HOW_TO_PLAY, "commands": _COMMANDS, **rule_sets, **_TOPICS}
    pages["data"] = _your_data(host)
    others = [
        Option(k, str(other.title), str(other.summary)) for k, other in pages.items() if k != key
    ]
    shown = pages[key]
    sections = dict(shown.sections)
    if key == FIRST_PAGE and is_plain():
        sections[_ROLL] = _ROLL_IN_PLAIN_WORDS
    fields = [(str(heading), str(body)) for heading, body in sections.items()]
    return Screen(
        str(_NO_EMBEDS) if key == FIRST_PAGE else "",
        [Embed(str(shown.title), str(shown.opening), fields)],
        [[Menu(tr("Commands and more…"), Control("help"), others)]],
        private=True,
    )


def _boxes(rules: Rules) -> _Page:
    boxes = [text.labelled(f"**{text.box_name(box)}**", tr(box.rule)) for box in rules.lower]
    if upper := rules.upper:
        first, last, rule = text.box_name(upper[0]), text.box_name(upper[-1]), tr(upper[0].rule)
        boxes.insert(0, tr("**{first}** to **{last}**: {rule}", first=first, last=last, rule=rule))
    size = tr("{boxes} boxes, and {rolls} rolls a turn", boxes=len(rules.boxes), rolls=rules.rolls)
    opening = text.lines(" ".join((f"{size}.", tr("You must fill one, even for 0."))), *boxes)
    sections: dict[str | Phrase, str] = {
        tr("Bonus"): _bonus(rules),
        tr("Joker"): tr(rules.joker.rule) if rules.joker else "",
    }
    return _Page(text.rules_title(rules.name), size, opening, sections)


def _bonus(rules: Rules) -> str:
    if not rules.bonus:
        return ""
    first, last = text.box_name(rules.upper[0]), text.box_name(rules.upper[-1])
    dice = rules.bonus_at / sum(box.face for box in rules.upper)
    return tr(
        "{first} to {last} are the upper boxes. Reach {bonus_at} there for {points} more: {dice} "
        "of each face is on pace.",
        first=first,
        last=last,
        bonus_at=rules.bonus_at,
        points=rules.bonus,
        dice=round(dice),
    )


def _your_data(host: Host) -> _Page:
    essentials = tr(
        "I store your ID, your name and your games, and read no messages. "
        "`/yahtzee forget`, then **Forget me**, deletes them in every server."
    )
    policy = (
        tr("[Privacy policy](<{address}>)", address=host.privacy_url) if host.privacy_url else ""
    )
    sections: dict[str | Phrase, str] = {
        tr("For problems or corrections"): host.contact or tr("Ask whoever runs this bot.")
    }
    return _Page(
        tr("Your data"), tr("Privacy, and whom to ask"), text.lines(essentials, policy), sections
    )


async def setup(bot: commands.Bot) -> None:
    await bot.add_cog(Help())
