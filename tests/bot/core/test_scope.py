"""What one member or server does changes nothing that belongs to another."""

import re
import shutil

from cogs.core.storage.schema import prepare
from tools.driver import labels, text

from ..conftest import Table
from ..helpers import HUNDRED_AND_SIX, SIXTY_TWO, ask, private


class Club:
    """Two members and a manager, in a server of their own. `pick` varies how they play."""

    def __init__(self, table, names, pick):
        guild = table.env.create_guild(names[0])
        self.table, self.pick, self.channel = table, pick, guild.create_text_channel("dice")
        table.guild = guild
        self.one, self.two = map(table.member, names)
        self.manager = table.manager()

    async def play(self, member, board, rounds=13):
        await self.table.fill(member, board, rounds, self.pick)

    async def daily(self, member):
        await self.play(member, (await self.table.slash(member, "daily")).response)

    async def enter(self, member, public, rounds):
        result = await self.table.press(member, "Play", public)
        await self.play(member, (result.response, *result.followups)[-1], rounds)

    async def first_day(self):
        await self.manager.slash(self.channel, "yahtzee setup", channel=self.channel)
        await self.daily(self.one)

    async def plain_day(self):
        await self.daily(self.one)

    async def make_up_for_it(self):
        today = (await self.table.slash(self.one, "daily")).response
        await self.play(self.one, (await self.table.press(self.one, "Yesterday", today)).response)

    async def third_day(self):
        table, one = self.table, self.one
        await self.daily(one)
        await self.daily(self.two)
        table.dice.queue(*[HUNDRED_AND_SIX if self.pick else SIXTY_TWO] * 13)
        await table.slash(one, "start")
        await table.play_out(one)
        await table.score(one, message=(await table.slash(one, "practice")).response)

    async def tournament(self, minutes):
        public = (await self.table.slash(self.one, "tournament", minutes=minutes)).response
        await self.enter(self.one, public, 13)
        await self.table.press(self.one, "Standings", public)
        await self.enter(self.two, public, 4)

    async def look_at_the_standings(self):
        await self.table.press(self.two, "Standings")

    async def look_around(self):
        for member in (self.one, self.two):
            await self.table.slash(member, "stats")
            await self.table.slash(member, "daily")
            await self.table.slash(member, "leaderboard", board="season")
            await self.table.slash(member, "leaderboard", board="daily")
            await self.table.press(member, "Yesterday")

    async def be_forgotten(self):
        for member in (self.one, self.two):
            await self.table.slash(member, "forget")
            await self.table.confirm(member, "Forget me")

    def seen(self):
        shown = (m for viewer in (self.one, self.two) for m in self.channel.history(viewer=viewer))
        return [(re.sub(r"\d{19}", "", text(message)), labels(message)) for message in shown]


async def four_days(path, *playing):
    """What each club sees, when only those with these picks play."""
    async with Table.open(path) as table:
        theirs, ours = Club(table, ("Ed", "Flo"), pick=1), Club(table, ("Cy", "Di"), pick=0)
        midnight = table.env.now()
        for hour, step, *options in (
            (1, ours.first_day),
            (2, theirs.first_day),
            (25, theirs.plain_day),
            (49, ours.make_up_for_it),
            (50, theirs.third_day),
            (51, ours.third_day),
            (52, ours.tournament, 180),
            (53, theirs.tournament, 30),
            (54, ours.look_at_the_standings),
            (72.5, theirs.look_around),
            (73, ours.look_around),
            (74, theirs.be_forgotten),
            (75, ours.plain_day),
            (76, ours.look_around),
        ):
            await table.env.advance_time(hour * 3600 - (table.env.now() - midnight).total_seconds())
            table.channel = step.__self__.channel
            if step.__self__.pick in playing:
                await step(*options)
        return [club.seen() for club in (ours, theirs) if club.pick in playing]


async def test_a_server_sees_the_same_with_neighbours_as_without(tmp_path):
    # Its copies have the same secret, and so the same dice.
    prepare(blank := tmp_path / "blank.db")
    ours, theirs, both = [
        await four_days(shutil.copy(blank, tmp_path / f"{playing}.db"), *playing)
        for playing in ([0], [1], [0, 1])
    ]
    assert all(
        words in str(ours) for words in ("Streak: 4", "Tournament result", "Season of January")
    )
    assert both == ours + theirs


async def test_a_streak_is_one_members_own(table):
    for members in ([table.ada], [table.ada, table.bo]):
        await table.env.advance_time(86400)
        for member in members:
            await table.slash(member, "daily")
            await table.play_out(member, private=True)
    assert "Streak: 1 day" in text(table.latest(table.bo))


async def test_a_record_is_set_within_one_server_and_one_rule_set(table):
    await table.solo(table.ada, SIXTY_TWO)
    await table.solo(table.ada, HUNDRED_AND_SIX, rules="quick")
    assert "record" not in text(table.board)
    there, table.channel = table.elsewhere(table.ada.user)
    await table.solo(there, HUNDRED_AND_SIX)
    assert "record" not in text(table.board)


async def test_head_to_head_is_counted_in_this_server_alone(table):
    await table.slash(table.ada, "duel", opponent=table.bo, level="full")
    await table.press(table.bo, "Accept")
    ada, table.channel = table.elsewhere(table.ada.user)
    await table.solo(bo := ada.guild.add_member(table.bo.user), SIXTY_TWO)
    assert "Nothing won, lost or tied" in await ask(table, ada, "stats", member=bo)


async def test_the_games_needed_for_the_skill_board_are_the_members_own(table):
    await table.solo(table.bo, SIXTY_TWO)
    assert "finish 5 more" in await ask(table, table.ada, "leaderboard", board="skill")


async def test_forgetting_leaves_the_others_in_a_tournament_playing(table):
    public = (await table.slash(table.ada, "tournament")).response
    for member in (table.ada, table.bo):
        await table.press(member, "Play", public)
    await table.slash(table.ada, "forget")
    await table.confirm(table.ada, "Forget me")
    assert "Playing: 1\nBo" in private(await table.press(table.bo, "Standings", public))


async def test_two_players_of_one_game_each_practise_their_own_mistakes(table):
    table.dice.queue("11666", "11666")
    await table.pair()
    for member in (table.ada, table.bo):
        await table.score(member, "full_house")
    for member in (table.ada, table.bo):
        await table.leave(member)
    for member in (table.ada, table.bo):
        board = (await table.slash(member, "practice")).response
        assert "You went wrong here" in text(board)
        await table.press(member, "Keep 666", board)
    assert table.query("SELECT count(*) FROM matches WHERE kind = 'practice'") == [(2,)]
    await table.slash(table.ada, "forget")
    await table.confirm(table.ada, "Forget me")
    assert "easy to get wrong" in private(await table.slash(table.bo, "practice"))
