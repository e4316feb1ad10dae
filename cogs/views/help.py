"""The help, for one rule set at a time."""

from yahtzee.rules import Rules
from yahtzee.rulesets import RULES

from ..models.place import HostInfo
from . import text
from .screen import Button, Control, Embed, Screen

GROUP_DESCRIPTION = "Play Yahtzee"
HELP = "How to play, and what the commands do"

_NO_EMBEDS = (
    "-# No scorecards, or nothing below this line? "
    "Turn on embeds and link previews in Discord's settings, under Chat."
)
_COMMANDS = (
    "`/yahtzee start` or resume a game",
    "`/yahtzee games` your open games",
    "`/yahtzee duel` against a member",
    "`/yahtzee daily` same dice for all",
    "`/yahtzee tournament` for any number",
    "`/yahtzee practice` your mistakes",
    "`/yahtzee stats` a record",
    "`/yahtzee leaderboard` top ten",
    "`/yahtzee setup` for managers",
    "`/yahtzee forget` delete your data",
)
_BUTTONS = (
    "**Hint** shows the best moves, but your card is then not ranked.",
    "**More** has every scorecard, with **Leave**, **Decline**, and **Skip** after five minutes.",
    "**Review**, at the end, tells your luck from your skill.",
    "A game never expires. After seven idle days, whoever has finished can **End game**.",
)


def manual(rules: Rules, host: HostInfo) -> Screen:
    sections = {
        "Boxes": _boxes(rules),
        "Bonuses": text.lines(_bonus(rules), rules.joker.rule if rules.joker else ""),
        "Buttons": text.lines(*_BUTTONS),
        "Commands": text.lines(*_COMMANDS),
        "Your data": _your_data(host),
    }
    fields = [(title, body) for title, body in sections.items() if body]
    embed = Embed(text.dotted("How to play", text.rules_title(rules.name)), _turn(rules), fields)
    others = [
        Button(text.rules_title(name), Control("help", value=name))
        for name in RULES
        if name != rules.name
    ]
    return Screen(_NO_EMBEDS, [embed], [others], private=True)


def _turn(rules: Rules) -> str:
    return text.lines(
        f"Fill {len(rules.boxes)} boxes, one a turn. The highest total wins.",
        f"1. You get {rules.rolls} rolls. Tap the dice that you want to hold, then **Roll** the "
        "rest. **Keep 44** holds the two 4s and rolls in one tap.",
        "2. Score in one open box, even for 0. The green buttons are boxes that suit the dice, "
        "which is not always wisest. The menu has them all.",
    )


def _boxes(rules: Rules) -> str:
    lines = [f"**{box.title}**: {box.rule}" for box in rules.lower]
    if upper := rules.upper:
        lines.insert(0, f"**{upper[0].title}** to **{upper[-1].title}**: {upper[0].rule}")
    return text.lines(*lines)


def _bonus(rules: Rules) -> str:
    if not rules.bonus:
        return ""
    first, last = rules.upper[0].title, rules.upper[-1].title
    dice = rules.bonus_at / sum(box.face for box in rules.upper)
    return (
        f"{first} to {last} are the upper boxes. Reach {rules.bonus_at} there for {rules.bonus} "
        f"more: {dice:.2g} of each face is on pace."
    )


def _your_data(host: HostInfo) -> str:
    essentials = "I store your ID, your name and your games, until you use `/yahtzee forget`."
    return text.lines(
        f"[Privacy policy](<{host.privacy_url}>)" if host.privacy_url else essentials,
        f"For problems or corrections: {host.contact}"
        if host.contact
        else "For problems or corrections, ask whoever runs this bot.",
    )
