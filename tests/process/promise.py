"""Break one request of one flow, and check that those concerned are still told."""

import asyncio
import itertools
from contextlib import AsyncExitStack, asynccontextmanager
from typing import NamedTuple

from tools.driver import BOX

from ..sql import query
from .messages import POST, VIEW, error
from .running import controls, running, until
from .stand_in import StandIn

FAULTS = ("late", "500 before", "500 after", "403", "cut off", "kill", "kill after")
PERMISSIONS = {"may post": POST, "may view": VIEW, "no access": 0}


class Case(NamedTuple):
    flow: str
    permissions: str
    request: int | None = None
    fault: str | None = None

    @property
    def kills(self):
        return self.fault in ("kill", "kill after")


class Scene:
    """One channel, with members of its own."""

    def __init__(self, stage, channel):
        self.discord, self.database, self.channel = stage.discord, stage.database, channel
        self.ada, self.bo, self.cy = (10 * channel + number for number in (1, 2, 3))

    @property
    def board(self):
        return self.discord.public(self.channel)[-1]

    def query(self, statement):
        """`{here}` stands for the IDs of this channel's matches."""
        here = f"(SELECT id FROM matches WHERE channel_id = {self.channel})"
        return query(self.database, statement.format(here=here))

    def pending(self):
        return self.query("SELECT user_id FROM outbox WHERE match_id IN {here}")

    def slash(self, who, name, **options):
        return self.discord.slash(who, self.channel, name, **options)

    def press(self, who, says, message=None):
        message = message or self.board
        return self.discord.click(who, message, controls(message, says)[0])

    async def done(self, action):
        """A step on the way to the flow's own. Gives the message that answered it."""
        message = await (await action)
        await until(lambda: not self.pending(), 20)
        await self.discord.quiet(self.channel, 0.06)
        return message

    async def pair(self):
        await self.done(self.slash(self.ada, "start"))
        await self.done(self.press(self.bo, "Join"))

    async def play(self, turns):
        for who in itertools.islice(itertools.cycle((self.ada, self.bo)), turns):
            await self.done(self.press(who, BOX))

    async def duel(self):
        await self.done(self.slash(self.ada, "duel", opponent=self.bo, games=30))
        await self.done(self.press(self.bo, "Accept"))
        sheets = {who: await self.done(self.press(who, "Play my")) for who in (self.ada, self.bo)}
        return [await self.done(self.press(who, "Games 21", sheets[who])) for who in sheets]

    def five_minutes_pass(self):
        idle = "json_set(snapshot, '$.clocks[0][1][0]', 0)"
        self.query(f"UPDATE matches SET snapshot = {idle} WHERE id IN {{here}}")


# Each flow prepares, then gives its action, who has to be told, and what the channel has to say.


async def invitation(s):
    return s.slash(s.ada, "start", friend=s.bo, friend2=s.cy), {s.bo, s.cy}, "are invited"


async def join(s):
    await s.done(s.slash(s.ada, "start", friend=s.bo, friend2=s.cy))
    return s.press(s.bo, "Join"), {s.ada}, f"user{s.bo} joined"


async def turn(s):
    await s.pair()
    return s.press(s.ada, BOX), {s.bo}, f"user{s.bo}'s turn"


async def skip(s):
    await s.pair()
    s.five_minutes_pass()
    panel = await s.done(s.press(s.bo, "More"))
    return s.press(s.bo, "Skip", panel), {s.ada}, "was skipped"


async def rejoin(s):
    await s.done((await skip(s))[0])
    return s.press(s.ada, "Join"), {s.bo}, "is back"


async def leave(s):
    await s.pair()
    question = await s.done(s.press(s.ada, "Leave", await s.done(s.press(s.ada, "More"))))
    return s.press(s.ada, "Leave", question), {s.bo}, f"user{s.ada} left"


async def forget(s):
    await s.pair()
    question = await s.done(s.slash(s.ada, "forget"))
    return s.press(s.ada, "Forget me", question), {s.bo}, "Former player left"


async def result(s):
    await s.pair()
    await s.play(25)
    return s.press(s.bo, BOX), {s.ada}, "Play again"


async def play_again(s):
    await s.done((await result(s))[0])
    return s.press(s.bo, "Play again"), {s.ada}, "are invited"


async def challenge(s):
    return s.slash(s.ada, "duel", opponent=s.bo), {s.bo}, "challenges you"


async def accept(s):
    await s.done(s.slash(s.ada, "duel", opponent=s.bo))
    return s.press(s.bo, "Accept"), {s.ada}, "the duel is on"


async def decline(s):
    await s.done(s.slash(s.ada, "duel", opponent=s.bo))
    return s.press(s.bo, "Decline"), {s.ada}, "declined"


async def first_to_finish(s):
    adas, _ = await s.duel()
    return s.press(s.ada, "Done", adas), {s.bo}, "has played"


async def last_hand(s):
    adas, bos = await s.duel()
    await s.done(s.press(s.ada, "Done", adas))
    return s.press(s.bo, "Done", bos), {s.ada}, "Play again"


FLOWS = {
    flow.__name__: flow
    for flow in (
        *(invitation, join, turn, skip, rejoin, leave, forget, result, play_again),
        *(challenge, accept, decline, first_to_finish, last_hand),
    )
}


class Stage:
    """One bot, on which cases can run side by side, unless they kill it."""

    def __init__(self, discord, database):
        self.discord, self.database = discord, database
        self._channels, self._faults, self._running = itertools.count(1), {}, AsyncExitStack()
        discord.interfere, discord.spoil = self._before, self._after

    @classmethod
    @asynccontextmanager
    async def open(cls, database):
        async with StandIn.open() as discord:
            stage = cls(discord, database)
            async with stage._running:
                await stage._start()
                yield stage
            assert not discord.forbidden

    async def run(self, case):
        """Gives the number of requests that the action made, and of pings beyond the needed."""
        discord, s = self.discord, Scene(self, next(self._channels))
        discord.permissions[s.channel] = PERMISSIONS[case.permissions]
        action, concerned, says = await FLOWS[case.flow](s)
        had_board, discord.notified[s.channel] = bool(discord.public(s.channel)), []
        self._faults[s.channel] = case, (requests := [])
        call = await action
        await until(lambda: requests)
        await discord.quiet(s.channel, 1.3 if (case.fault or "").startswith("500") else 0.3)
        del self._faults[s.channel]
        assert discord.public(s.channel) or not had_board, f"{case}: the board is gone"
        if case.kills:
            await self._running.aclose()
            await self._start()
        await self._carry_on(s, case, call)

        def kept():
            shown = discord.public(s.channel)
            return concerned <= {*discord.notified[s.channel]} and says in str(shown[-1:])

        try:
            await until(lambda: kept() and not s.pending(), 60)
        except TimeoutError:
            raise AssertionError(f"{case}: the promise is broken") from None
        assert {*discord.notified[s.channel]} == concerned, case
        if case.permissions == "may post" and not case.fault:
            assert not any(map(discord.is_orphan, discord.public(s.channel))), case
        assert "Traceback" not in self._process.log, self._process.log
        return len(requests), len(discord.notified[s.channel]) - len(concerned)

    async def _carry_on(self, s, case, call):
        """What members do after a fault. Where the bot may post, nobody need do anything."""
        if not case.fault:
            return
        if case.flow == "forget" and "Done." not in str(self.discord.messages[call.clicked]):
            await self._again(s, call)  # As the screen says to.
        if case.permissions == "may post" or not s.pending():
            return
        shown = self.discord.public(s.channel)
        if case.flow != "play_again" and shown and (buttons := controls(shown[-1], "")):
            await self.discord.click(10 * s.channel + 9, shown[-1], buttons[0])  # An onlooker.
        else:
            await self._again(s, call)

    async def _again(self, s, call):
        await (await self.discord.again(call))
        await self.discord.quiet(s.channel, 0.3)

    async def _start(self):
        self._process = await self._running.enter_async_context(
            running(self.discord, self.database)
        )

    async def _before(self, request):
        case, requests = self._faults.get(request.channel, (None, []))
        requests.append(request)
        if not case or case.request != len(requests) - 1:
            return None
        request.fault = case.fault
        match case.fault:
            case "late" if "callback" in request.path:
                return error(404, 10062)
            case "late":
                return await asyncio.sleep(2)
            case "kill":
                self._process.kill()
                return error(500)
            case "500 before":
                return error(500)
            case "403":
                return error(403, 50013)

    def _after(self, request):
        if request.fault == "cut off":
            request.transport.abort()
        if request.fault == "kill after":
            self._process.kill()
        return error(500) if request.fault in ("500 after", "cut off", "kill after") else None


def faults_of(plain, requests):
    return [plain._replace(request=n, fault=fault) for n in range(requests) for fault in FAULTS]


async def run_all(stage, cases, at_once=12):
    room = asyncio.Semaphore(at_once)

    async def run(case):
        async with room:
            return await stage.run(case)

    outcomes = await asyncio.gather(*(run(case) for case in cases if not case.kills))
    return outcomes + [await stage.run(case) for case in cases if case.kills]


async def every_case(stage):
    """Each flow is run once without a fault, to count its requests."""
    plain = [Case(flow, permissions) for flow in FLOWS for permissions in PERMISSIONS]
    outcomes = await run_all(stage, plain)
    assert not any(doubles for _, doubles in outcomes)
    return [
        case for each, (n, _) in zip(plain, outcomes, strict=True) for case in faults_of(each, n)
    ]
