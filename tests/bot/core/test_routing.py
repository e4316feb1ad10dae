"""Which handler gets a click, and what becomes of a control that is out of date."""

import inspect
import sqlite3
from contextlib import closing
from datetime import timedelta

import discord
import pytest
from discord import app_commands
from discord.ext import commands

from cogs.core.feature import Feature, control
from cogs.core.ui import refusals
from tools.driver import labels, text
from yahtzee import errors

from ..helpers import custom_id, dice, private


class Ordinary(commands.Cog):
    @app_commands.command()
    async def ping(self, interaction):
        async def pong(click):
            await click.response.send_message("Pong")

        button = discord.ui.Button(label="Ping")
        button.callback = pong
        await interaction.response.send_message(view=discord.ui.View().add_item(button))


def back_up(table):
    """Returns what restores the database to this moment."""
    copy = sqlite3.connect(":memory:")
    with closing(sqlite3.connect(table.path)) as sql:
        sql.backup(copy)

    def restore():
        with closing(copy), closing(sqlite3.connect(table.path)) as sql:
            copy.backup(sql)

    return restore


async def test_another_cogs_commands_and_buttons_are_left_alone(table):
    await table.env.bot.add_cog(Ordinary())
    await table.env.bot.tree.sync()
    await table.ada.slash(table.channel, "ping")
    await table.press(table.ada, "Ping")
    assert [message.content for message in table.channel.history(viewer=table.ada)] == ["", "Pong"]


async def test_every_feature_can_be_reloaded(table):
    bot, before = table.env.bot, table.ada.available_commands(table.channel)
    for extension in list(bot.extensions):
        await bot.reload_extension(extension)
    await bot.tree.sync()
    assert sorted(table.ada.available_commands(table.channel)) == sorted(before)
    await table.slash(table.ada, "start")
    assert "1 roll left" in text((await table.press(table.ada, "Roll")).response)


async def test_two_features_cannot_claim_one_action(table):
    class Rival(Feature):
        @control("roll")
        def roll(self, ctx, control): ...

    with pytest.raises(ValueError, match="already handles roll"):
        await table.env.bot.add_cog(Rival())


@pytest.mark.parametrize("stray", ["yz:roll:12345:1:", "yz:dance:1:1:", "yz:dance:0:0:"])
async def test_a_button_of_an_unknown_game_is_answered(table, stray):
    await table.slash(table.ada, "start")
    assert "I don't know" in private(await table.replay(table.ada, stray))


@pytest.mark.parametrize("action", ["dance", "accept", "share"])
async def test_an_action_that_its_match_does_not_have_brings_the_match_up(table, action):
    await table.slash(table.ada, "start")
    board, match_id = text(table.board), custom_id(table.board, "Roll").split(":")[2]
    await table.slash(table.ada, "stats")
    await table.replay(table.ada, f"yz:{action}:{match_id}:0:")
    assert text(table.board) == board


async def test_a_daily_is_never_brought_up_for_someone_else(table):
    await table.slash(table.ada, "daily")
    stale = f"yz:roll:{custom_id(table.latest(table.ada), 'Roll').split(':')[2]}:9:"
    carrier = (await table.slash(table.bo, "help")).response
    assert "I don't know" in private(await table.replay(table.bo, stale, carrier))


async def test_roll_never_rolls_other_dice_than_it_says(table, expected_in_log):
    table.dice.queue("64234")
    await table.slash(table.ada, "start")
    table.env.inject_error("POST", "/interactions/*/callback", status=404, code=10062)
    await table.ada.click(table.board, custom_id=custom_id(table.board, "die_6"))
    expected_in_log.append("too late")
    await table.press(table.ada, "Roll 5")
    assert dice(table.board) == ["2", "3", "4", "4", "6_held"]
    await table.press(table.ada, "Roll 4")
    assert "1 roll left · holding 6" in text(table.board)


@pytest.mark.parametrize("button", ["Play my hands", "Done", "Finish", "Play again"])
async def test_a_duel_restored_to_its_challenge_shows_the_challenge(table, button):
    await table.slash(table.ada, "duel", opponent=table.bo)
    restore = back_up(table)
    await table.press(table.bo, "Accept")
    if button in ("Finish", "Play again"):
        await table.confirm(table.bo, "Done")
    if button == "Play again":
        await table.press(table.ada, "Play my hands")
        await table.confirm(table.ada, "Done")
    restore()
    await (table.press if button.startswith(("Play", "Finish")) else table.confirm)(
        table.bo, button
    )
    assert labels(table.board) == ["Accept", "Decline", "Withdraw"]


@pytest.mark.parametrize("button", ["Play again", "Review"])
async def test_a_result_restored_to_mid_game_shows_the_board(table, button):
    await table.slash(table.ada, "start")
    restore, board = back_up(table), text(table.board)
    await table.play_out(table.ada)
    restore()
    await table.press(table.ada, button)
    assert list(map(text, table.public)) == [board]


async def test_a_daily_restored_to_mid_game_is_not_shared(table):
    await table.slash(table.ada, "daily")
    restore = back_up(table)
    await table.play_out(table.ada, private=True)
    restore()
    assert "round 1" in private(await table.confirm(table.ada, "Share"))
    assert not table.public


async def test_a_refusal_on_an_outdated_message_also_brings_it_up_to_date(table):
    await table.slash(table.ada, "start", friend=table.bo)
    restore = back_up(table)
    await table.play_out(table.ada)
    restore()
    result = await table.press(table.ada, "End game")
    assert "Ada's turn" in text(table.board)
    (refusal,) = result.followups
    assert "card is full" in refusal.content


async def test_a_game_lost_in_a_restore_is_not_mistaken_for_a_later_one(table):
    restore = back_up(table)
    lost = (await table.slash(table.ada, "start")).response
    restore()
    await table.env.advance_time(1)
    await table.slash(table.ada, "start")
    assert "I don't know" in private(await table.press(table.ada, "Roll", lost))


async def test_a_step_that_comes_again_after_a_restore_is_not_the_same_step(table):
    table.dice.queue("11245", "12456", "22334", "12456")
    await table.slash(table.ada, "duel", opponent=table.bo, games=1)
    await table.press(table.bo, "Accept")
    restore = back_up(table)
    lost = (await table.pick(table.bo, "Try again", "0")).response
    restore()
    await table.press(table.bo, "Play my hands")
    await table.pick(table.bo, "Try again", "0")
    assert "12456 Nothing" in private(await table.press(table.bo, "Done", lost))
    assert "Done" in labels(lost)


async def test_a_forgotten_games_buttons_never_reach_a_later_game(table, monkeypatch):
    await table.slash(table.member("Cy"), "start")
    await table.env.advance_time(10)
    forgotten = (await table.slash(table.ada, "start")).response
    await table.slash(table.ada, "forget")
    await table.confirm(table.ada, "Forget me")
    for seconds_back in (60, 0):
        now = table.env.now() - timedelta(seconds=seconds_back)
        monkeypatch.setattr(discord.utils, "utcnow", lambda now=now: now)
        await table.slash(table.member(f"Stranger{seconds_back}"), "start")
    assert "I don't know" in private(await table.press(table.bo, "Join", forgotten))


def test_every_illegal_move_has_a_line():
    kinds = [
        kind
        for _, kind in inspect.getmembers(errors, inspect.isclass)
        if issubclass(kind, errors.IllegalMove) and kind is not errors.IllegalMove
    ]
    assert errors.WrongStage in kinds
    assert [kind for kind in kinds if not refusals.explain(kind(), "en").endswith(".")] == []
