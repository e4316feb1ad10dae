import asyncio
from random import Random

from tools.driver import BOX

from .running import FREE_DIE, HELD_DIE, controls, menus, running, step, stored, until
from .stand_in import GUILD


def shuffle_responses(discord, chance):
    discord.interfere = lambda request: asyncio.sleep(chance.uniform(0, 0.2))


async def storm(discord, message, clicks):
    calls = [await discord.click(user_id, message, custom_id) for user_id, custom_id in clicks]
    for call in calls:
        await call
    await discord.quiet()


def assert_shows(board, game):
    assert step(board)[1] == game.step
    assert sorted(int(c[-1]) for c in controls(board, HELD_DIE)) == sorted(game.turn.held)
    assert board["embeds"][0]["footer"]["text"].startswith(
        " ".join(map(str, sorted(game.turn.dice)))
    )


async def test_fifty_clicks_at_once_end_on_the_stored_state(discord, database, bot):
    chance = Random(2)
    shuffle_responses(discord, chance)
    for channel, moves in enumerate([(), ("Roll", "Keep "), (BOX,), ("Roll", BOX)], start=1):
        board = await (await discord.slash(1, channel, "start"))
        await storm(discord, board, [(2, controls(board, "Join")[0])])
        (board,) = discord.public(channel)
        holds = controls(board, FREE_DIE)
        clicks = [(1, hold) for hold in holds[:4]]
        clicks += [(chance.choice([1, 1, 2, 3]), chance.choice(holds[:4])) for _ in range(16)]
        options = controls(board, *moves) if moves else holds[:4]
        clicks += [(chance.choice([1, 1, 2, 3]), chance.choice(options)) for _ in range(30)]
        await storm(discord, board, clicks)
        game = stored(database, step(board)[0])
        # The holds outdate Roll, and some dice have no Keep.
        can_move = any(user == 1 and (":keep:" in c or ":score:" in c) for user, c in clicks)
        assert game.step == 1 + can_move
        assert moves or len(game.turn.held) == 4
        (shown,) = discord.public(channel)
        assert_shows(shown, game)


async def test_fifty_clicks_on_a_duel_buy_one_roll(discord, database, bot):
    challenge = await (await discord.slash(1, 1, "duel", opponent=2))
    accepting = await discord.click(2, challenge, controls(challenge, "Accept")[0])
    await accepting
    await discord.quiet()
    hand = accepting.follow_ups[-1]
    match_id, _ = step(hand)
    (menu,) = menus(hand, "Try again")
    game = menu["options"][0]["value"]
    shuffle_responses(discord, Random(3))
    for call in [await discord.click(2, hand, menu["custom_id"], picked=[game]) for _ in range(50)]:
        await call
    await discord.quiet()
    after = stored(database, match_id).sheets[1]
    assert sorted(hand.number for hand in after.hands) == [1] * 19 + [2]
    assert step(discord.messages[hand["id"]])[1] == 21


async def test_a_doubled_start_leaves_one_board(discord, bot):
    shuffle_responses(discord, Random(4))
    for call in [await discord.slash(1, 1, "start") for _ in range(5)]:
        await call
    await discord.quiet()
    assert len(discord.public(1)) == 1


async def test_two_processes_never_make_a_move_twice(discord, database, bot):
    async with running(discord, database) as twin:
        await (await discord.slash(1, 1, "start"))
        await discord.quiet()
        board = discord.public(1)[-1]
        for moves in range(1, 13):
            board = await (await discord.click(1, board, controls(board, BOX)[0]))
            assert step(board)[1] == 1 + moves
        await discord.quiet()
        assert stored(database, step(board)[0]).seat.card.filled == 12
    assert "second copy of the bot" in bot.log + twin.log
    assert "ERROR" not in bot.log + twin.log


async def test_crossing_replies_never_carry_a_name_to_another_server(discord, bot):
    places = {GUILD: "Payroll", 2 * GUILD: "Dicer"}
    discord.nicks = {(guild, 1): nick for guild, nick in places.items()}
    first = await (await discord.slash(1, GUILD, "daily"))
    await (await discord.click(1, first, controls(first, BOX)[0]))  # The news names the player.
    boards = {g: await (await discord.slash(1, g, "daily", g)) for g in places}
    delays = [0.3, 0]
    discord.interfere = lambda request: asyncio.sleep(delays.pop(0) if delays else 0)
    for guild, board in boards.items():
        await discord.click(1, board, controls(board, FREE_DIE)[0], guild)
        await until(lambda: discord.busy)
    await discord.quiet()
    for guild, board in boards.items():
        assert places[guild] in str(discord.messages[board["id"]])
