"""An app that a member has added to their own account, in places where the bot is not."""

import re

import pytest

from tools.driver import BOX

from .messages import EPHEMERAL
from .promise import Scene, Stage
from .running import controls, running, until
from .stand_in import Away

EXTERNAL_APPS = 1 << 50


@pytest.fixture
def s(discord, database, bot):
    yield Scene(Stage(discord, database), 1)
    assert not discord.forbidden


@pytest.mark.parametrize("allowed", [True, False])
async def test_user_installs_are_registered_where_the_portal_allows(discord, database, allowed):
    discord.user_installs = allowed
    async with running(discord, database) as bot:
        await until(lambda: "invite the bot" in bot.log)
    (command,) = discord.commands
    assert command["integration_types"] == [0, 1][: 1 + allowed]
    assert command["contexts"] == [0, 1, 2][: 2 + allowed]
    assert ("scope=applications.commands&integration_type=1" in bot.log) is allowed


@pytest.mark.parametrize("place", ["dm", "group", "server"])
async def test_two_friends_play_and_duel_with_one_install(s, place):
    s.discord.away[1] = Away(place, s.ada, [s.ada, s.bo], EXTERNAL_APPS)
    await s.done(s.slash(s.ada, "start", friend=s.bo))
    await s.done(s.press(s.bo, "Join"))
    await s.play(26)
    (result,) = s.discord.public(1)
    assert " wins with " in result["content"]
    assert s.discord.notified[1] == [s.bo, s.ada, *[s.bo, s.ada] * 13]
    for who, hands in zip((s.ada, s.bo), await s.duel(), strict=True):
        await s.done(s.press(who, "Done", hands))
    assert "takes the duel" in str(s.board) or "a draw" in str(s.board)


async def test_a_record_outside_a_server_is_private_own_and_from_everywhere(s):
    await s.pair()
    await s.play(26)
    s.discord.away[2] = Away("dm", s.ada, [s.ada, s.bo])
    own = await (await s.discord.slash(s.ada, 2, "stats"))
    assert own["flags"] & EPHEMERAL
    assert "Games finished 1" in " ".join(own["embeds"][0]["fields"][0]["value"].split())
    assert "Nothing finished here" in str(
        await (await s.discord.slash(s.ada, 2, "stats", member=s.bo))
    )


async def test_a_conversation_has_leaderboards_of_its_own_and_no_daily_from_before(s):
    async def said(who, channel, command, **options):
        return str((await (await s.discord.slash(who, channel, command, **options)))["embeds"])

    s.discord.away[1] = Away("group", s.ada, [s.ada, s.bo, s.cy])
    s.discord.away[2] = Away("dm", s.ada, [s.ada, s.bo])
    await s.pair()
    await s.play(26)
    for who, channel in ((s.ada, 1), (s.bo, 2)):
        board = await (await s.discord.slash(who, channel, "daily"))
        for _ in range(13):
            board = await (await s.press(who, BOX, board))
        assert "place **1** of 1" in str(board)
    s.query(f"INSERT INTO daily_listings VALUES (1, date(), {s.bo}, 999)")  # As format 9 had it.
    for board, here in (("best", [s.ada, s.bo]), ("daily", [s.ada]), ("season", [s.ada])):
        shown = await said(s.cy, 1, "leaderboard", board=board)
        assert sorted(map(int, re.findall(r"user(\d+)", shown))) == here
    assert "Nobody is on" in await said(s.ada, 2, "leaderboard", board="best")
    record = await said(s.ada, 1, "stats", member=s.bo)
    assert re.search(r"Games finished +1", record)
    assert "Dailies" not in record


async def test_where_replies_are_forced_private_only_solo_games_start(s):
    s.discord.away[1] = Away("server", s.ada, [])
    for command, options in (("start", {"friend": s.bo}), ("duel", {"opponent": s.bo})):
        assert "keeps my replies" in (await s.done(s.slash(s.ada, command, **options)))["content"]
    assert s.query("SELECT * FROM matches") == s.query("SELECT * FROM names") == []
    board = await s.done(s.slash(s.ada, "start", computer="easy"))
    assert not controls(board, "Join")
    for _ in range(13):
        board = await s.done(s.press(s.ada, BOX, board))
    assert "round 1 " in str(await s.done(s.press(s.ada, "Play again", board)))
    assert len(s.discord.messages) == 4


async def test_someone_who_cannot_see_the_channel_is_not_invited(s):
    s.discord.hidden_from = {s.bo}
    s.discord.away[2] = Away("dm", s.ada, [s.ada, s.cy])
    for channel in (1, 2):
        for command, option in (("start", "friend"), ("duel", "opponent")):
            told = await (await s.discord.slash(s.ada, channel, command, **{option: s.bo}))
            assert told["flags"] & EPHEMERAL
            assert f"user{s.bo} cannot see this channel" in told["content"]
    assert s.query("SELECT * FROM matches") == []


@pytest.mark.parametrize(("command", "option"), [("start", "friend"), ("duel", "opponent")])
async def test_an_invitation_that_discord_keeps_private_is_called_off(s, command, option):
    s.discord.away[1] = Away("server", s.ada, [], EXTERNAL_APPS)
    s.discord.forced_private.add(1)
    await s.done(s.slash(s.ada, command, **{option: s.bo}))
    (told,) = s.discord.messages.values()
    assert "nobody was invited" in told["content"]
    assert told["components"] == []
    assert s.query("SELECT * FROM matches") == s.query("SELECT * FROM members") == []
    s.discord.forced_private.clear()
    await s.done(s.slash(s.ada, command, **{option: s.bo}))
    assert s.discord.notified[1] == [s.bo]


async def test_a_solo_game_that_discord_keeps_private_is_played_on_one_board(s):
    s.discord.away[1] = Away("server", s.ada, [], EXTERNAL_APPS)
    s.discord.forced_private.add(1)
    board = await s.done(s.slash(s.ada, "start"))
    for _ in range(3):
        board = await s.done(s.press(s.ada, BOX, board))
    assert "round 4 " in str(board)
    assert len(s.discord.messages) == 1


async def test_a_result_that_discord_keeps_private_reaches_its_message_at_the_next_click(s):
    s.discord.away[1] = Away("server", s.ada, [], EXTERNAL_APPS)
    await s.done(s.slash(s.ada, "tournament"))
    panel = await s.done(s.press(s.ada, "Standings"))
    question = await s.done(s.press(s.ada, "Cancel", panel))
    s.discord.forced_private.add(1)
    await (await s.press(s.ada, "Yes", question))
    await s.discord.quiet()
    await s.done(s.press(s.bo, "Play"))
    assert "cancelled" in str(s.board)
