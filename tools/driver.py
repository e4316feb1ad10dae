"""Play in a simulated server as a member does: by reading messages and pressing what is there."""

import re
from operator import attrgetter, itemgetter

from simcord.builders import UserHandle
from simcord.results import to_discord_message

from cogs.core.matches import referee
from cogs.core.matches.board import OnBoard
from cogs.core.matches.transaction import Transaction
from cogs.core.storage import matches
from yahtzee.rules import Box

from .world import World

DIE = r"die_\d|\[?\d\]?$"
BOX = r"(?!Roll|Keep).+ \d+$"
"""What the dice say, and the buttons that score."""
SCORE, BOXES = r"yz:score:.*\w$", r"yz:score:.*:$"
"""The custom_ids of those buttons and of the menu, whatever the language."""


def controls(message, says=""):
    """The buttons and menus whose label or custom_id starts with this pattern, as JSON."""
    rows = (row if isinstance(row, dict) else row.to_dict() for row in message.components)
    read = itemgetter("custom_id") if says.startswith("yz:") else label
    return [c for row in rows for c in row["components"] if re.match(says, read(c))]


def control(message, says):
    found = controls(message, says)
    assert found, f"no {says!r} among {labels(message)}"
    return found[0]


def label(control):
    return control.get("label") or control.get("placeholder") or control["emoji"]["name"]


def labels(message, says=""):
    return [label(control) for control in controls(message, says)]


def menu(message):
    """The boxes in the menu, by key."""
    return {option["value"]: option["label"] for option in control(message, BOXES)["options"]}


def text(message):
    """All that a message says, with the descriptions of its pictures."""
    parts = [message.content]
    for embed in message.embeds:
        fields = (part for field in embed.fields for part in (field.name, field.value))
        parts += [embed.title, embed.description, *fields, embed.footer.text]
    parts += [picture.description for picture in message.attachments]
    return "\n".join(filter(None, parts)).replace("\N{NO-BREAK SPACE}", " ")


def _first_box(game):
    return next(iter(game.offers))


class Driver(World):
    """Each action returns simcord's result, and fails if the bot gave no answer."""

    @property
    def board(self):
        """The last public message."""
        return self._last(self.channel, lambda message: not message.is_ephemeral)

    def seen_by(self, member):
        return self._channel_of(member).history(viewer=member)

    def latest(self, member):
        return self._last(self._channel_of(member), lambda message: message.visible_to(member.id))

    def board_of(self, member, private):
        return self.latest(member) if private else self.board

    async def slash(self, member, command, /, channel=None, **options):
        where = () if isinstance(member, UserHandle) else (channel or self.channel,)
        return self.answered(await member.slash(*where, f"yahtzee {command}", **options))

    async def press(self, member, name, message=None):
        """Press the first button whose label starts with `name`."""
        message = message or self.board
        custom_id = control(message, name)["custom_id"]
        return self.answered(await member.click(message, custom_id=custom_id))

    async def score(self, member, box=None, message=None):
        """Pick a box from the menu: the first, unless one is named."""
        message = message or self.board
        return self.answered(await member.select(message, [box or next(iter(menu(message)))]))

    async def confirm(self, member, name):
        """Press a button on the member's last private message."""
        return await self.press(member, name, self._last_private(member))

    async def pick(self, member, name, *values):
        """Pick from a menu on the member's last private message."""
        message = self._last_private(member)
        custom_id = control(message, name)["custom_id"]
        return self.answered(await member.select(message, list(values), custom_id=custom_id))

    async def more(self, member, name):
        """Press one of the buttons behind More."""
        await self.press(member, "yz:more")
        return await self.confirm(member, name)

    async def leave(self, member):
        await self.more(member, "Leave")
        return await self.confirm(member, "Leave")

    async def play_out(self, *members, rounds=13, private=False):
        """Score each first roll in the first open box, taking turns. The last round is clicked."""
        if rounds > 1:
            board = self.board_of(members[0], private)
            await self.skip_ahead(board, members * (rounds - 1), _first_box)
        for member in members if rounds else ():
            await self.score(member, message=self.board_of(member, private))

    async def skip_ahead(self, board, members, choose):
        """Play a turn for each of these members in the database, which is far quicker than clicks.

        `choose` gives the move to make in a game. The first member's tap then redraws the board.
        """
        match_id, now = int(control(board, BOXES)["custom_id"].split(":")[2]), self.env.now()

        def play(sql):
            row = matches.load(sql, match_id)
            for member in members:
                tx = Transaction(sql, row.place, now, self.dice, actor_id=member.id)
                match, choice = referee.load(tx, match_id, OnBoard), None
                while not isinstance(choice, Box):
                    choice = choose(match.game)
                    match = referee.advance(tx, match, match.play(tx, member.id, choice))

        await self.env.bot.database.write(play)
        await self.score(members[0], message=board)

    def answered(self, result):
        assert result.acknowledged, "the bot did not answer"
        return result

    def _last_private(self, member):
        return self._last(
            self._channel_of(member), lambda m: m.is_ephemeral and m.visible_to(member.id)
        )

    def _channel_of(self, member):
        return member.dm_channel if isinstance(member, UserHandle) else self.channel

    def _last(self, channel, is_wanted):
        """simcord's `history` would copy every message in the channel, which is slow."""
        stored = self.env.backend.messages[channel.id].values()
        return to_discord_message(self.env, max(filter(is_wanted, stored), key=attrgetter("id")))
