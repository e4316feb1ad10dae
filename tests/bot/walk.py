"""Members who use any command, and any control on any message that they have ever been shown."""

import json
import re
from collections import Counter, defaultdict
from itertools import islice
from random import Random

import discord
from simcord.actors import _component_interaction
from simcord.builders import to_discord_message

from tools.driver import controls, text
from yahtzee.rulesets import RULES

from ..sql import query

LOCALES = ("en-US", "en-US", "de", "fr", "es-ES", "pt-BR", "sv-SE")
JUMPS = (5, 60, 301, 1801, 7200, 86400, 7 * 86400)
MEMBERS = 5


class Walk:
    def __init__(self, table, seed):
        self.table, self.env, self.chance = table, table.env, Random(seed)
        self.guilds = [table.guild, self.env.create_guild("Other")]
        self.channels = [g.create_text_channel(f"room{n}") for g in self.guilds for n in range(2)]
        self.people, self.forgotten, self.cleared, self.count = [], [], set(), Counter()
        self.seen, self.shown = defaultdict(dict), {}
        """By member and channel, each message and control so far; and each message's last text."""
        for _ in range(MEMBERS):
            self._add_person()

    async def run(self, steps):
        for _ in range(steps):
            person, room = self.chance.choice(self.people), self.chance.randrange(4)
            member, self.table.channel = person[room // 2], self.channels[room]
            (step,) = self.chance.choices(
                (
                    self.command,
                    self.any_control,
                    self.play_on,
                    self.jump,
                    self.restart,
                    self.forget,
                ),
                (30, 30, 30, 6, 0.7, 0.5),
            )
            self.count[step.__name__] += 1
            await step(member)
            self._look()
        await self.env.advance_time(20 * 86400)
        self._check_records()

    async def command(self, member):
        pick = self.chance.choice
        other = pick(self.people)[self.guilds.index(member.guild)]
        name, options = pick(
            [
                ("start", {}),
                ("start", {"friend": other, "rules": pick(list(RULES))}),
                ("start", {"computer": pick(("easy", "perfect"))}),
                ("duel", {"opponent": other, "games": pick((1, 21))}),
                ("tournament", {"minutes": pick((5, 3000))}),
                ("leaderboard", {"board": pick(("best", "skill", "daily", "season"))}),
                ("stats", {"member": other}),
                ("preferences", {"screen_reader": pick((True, False, False))}),
                ("setup", {"channel": self.table.channel, "language": pick(("automatic", "de"))}),
                ("forget", {"member": other}),
                *((name, {}) for name in ("daily", "daily", "games", "practice", "help")),
            ]
        )
        await self.table.slash(member, name, **options)

    async def any_control(self, member):
        """Half of the time one of the newest, and else of any age."""
        if seen := list(self.seen[member.id, self.table.channel.id].values()):
            await self._use(member, *self.chance.choice(seen[-self.chance.choice((12, 10**6)) :]))

    async def play_on(self, member):
        """Some scores on a board that is up, by whoever is in turn, so that games also end."""
        for _ in range(self.chance.choice((1, 13, 30))):
            boards = [
                m for m in self._newest(member, self.table.channel) if controls(m, "yz:score:.*:$")
            ]
            if not boards:
                return
            here = [person[self.guilds.index(member.guild)] for person in self.people]
            player = next((m for m in here if boards[-1].content.startswith(m.mention)), member)
            await self._use(player, boards[-1].id, controls(boards[-1], "yz:score:.*:$")[0])

    async def jump(self, member):
        await self.env.advance_time(self.chance.choice(JUMPS))

    async def restart(self, member):
        await self.table.restart(after=self.chance.choice((0, *JUMPS)))

    async def forget(self, member):
        await self.table.slash(member, "forget")
        await self.table.confirm(member, "yz:forget")
        self._look()
        self.people = [person for person in self.people if person[0].id != member.id]
        self.forgotten.append(member)
        self._add_person()

    async def _use(self, member, message_id, control):
        """A lagging phone can send a control that its message no longer has."""
        if not (message := self.env.backend.messages[self.table.channel.id].get(message_id)):
            return
        data = {"custom_id": control["custom_id"], "component_type": control["type"]}
        if options := control.get("options"):
            data["values"] = [self.chance.choice(options)["value"]]
        action, *_, value = control["custom_id"].split(":")[1:]
        if action == "clear":
            self.cleared.add((int(value), member.guild.id))
        self.count[action] += 1
        self.table.answered(await _component_interaction(member, message, data))

    def _add_person(self):
        """Each has another nickname in each server. The first, and each latecomer, is a manager."""
        name = f"u{chr(97 + len(self.people) + len(self.forgotten))}q"
        for _ in range(1000):  # Or the member's ID could be that of a match of the same moment.
            self.env.backend.snowflake()
        user, manages = self.env.create_user(name), not self.people or bool(self.forgotten)
        self.table.locales[user.id] = self.chance.choice(LOCALES)
        self.people.append(
            [
                guild.add_member(user, nick=f"{'xy'[n]}{name}", roles=[_staff(guild)] * manages)
                for n, guild in enumerate(self.guilds)
            ]
        )

    def _newest(self, member, channel):
        """simcord's history converts every message, which would take ever longer."""
        stored = reversed(self.env.backend.messages.get(channel.id, {}).values())
        newest = islice((message for message in stored if message.visible_to(member.id)), 4)
        return [to_discord_message(self.env, message) for message in newest][::-1]

    def _look(self):
        games = {str(n) for (n,) in self.table.query("SELECT id FROM matches WHERE kind = 'game'")}
        for room, channel in enumerate(self.channels):
            for member in (person[room // 2] for person in self.people):
                for message in self._newest(member, channel):
                    for control in controls(message):
                        if not control.get("disabled") and ":forget:" not in control["custom_id"]:
                            key = message.id, control["custom_id"]
                            self.seen[member.id, channel.id][key] = message.id, control
                    if self.shown.get(message.id) != (said := text(message)):
                        self.shown[message.id] = said
                        self._check_new(message, said, "yx"[room // 2], games)

    def _check_new(self, message, said, other_server, games):
        assert not re.search(rf"{other_server}u\wq", said), "a nickname from another server"
        assert not [m for m in self.forgotten if m.name in said or str(m.id) in said], said
        for menu in () if message.flags.ephemeral else controls(message, "yz:score"):
            assert menu["custom_id"].split(":")[2] in games, "private dice in public"

    def _check_records(self):
        def rows(statement):
            return query(self.table.path, statement)

        assert rows("SELECT * FROM outbox") == []
        assert rows("SELECT * FROM timers WHERE alarm_at IS NULL OR attempts") == []
        for (name,) in rows(_TABLES):
            for row in map(str, rows(f"SELECT * FROM {name}")):
                assert not any(str(member.id) in row for member in self.forgotten), (name, row)

        def kept(found):
            return {row for row in found if row[:2] not in self.cleared}

        recount = set()
        for match_id, place_id, snapshot in rows(_GAMES):
            game = json.loads(snapshot)["game"]
            for seat in game["seats"]:
                (user_id, _), (points, jokers) = seat["player"], seat["card"]
                if user_id > 0 and None not in points:
                    bonus = RULES[game["rules"]].bonus * (sum(points[:6]) >= 63)
                    recount.add((user_id, place_id, match_id, sum(points) + bonus + jokers))
        assert kept(rows(_RESULTS)) == kept(recount)
        months = defaultdict(list)
        for user_id, place_id, day, score in rows(_RANKED):
            months[user_id, place_id, day[:7]].append(score)
        seasons = {(*key, sum(sorted(scores)[-20:])) for key, scores in months.items()}
        assert set(rows(_SEASONS)) == seasons
        self.count.update(cards=len(recount), seasons=len(seasons))


def _staff(guild):
    return guild.create_role("Staff", permissions=discord.Permissions(manage_guild=True))


_TABLES = "SELECT name FROM sqlite_schema WHERE type = 'table'"
_GAMES = "SELECT id, place_id, snapshot FROM matches WHERE kind = 'game'"
_RESULTS = "SELECT user_id, place_id, match_id, score FROM results WHERE score NOT NULL"
_RANKED = "SELECT user_id, place_id, day, score FROM daily_listings WHERE score"
_SEASONS = "SELECT user_id, place_id, month, points FROM seasons WHERE user_id > 0"
