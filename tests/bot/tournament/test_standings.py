"""Standings: everyone's place, who opened the tournament, and which cards are unfinished."""

import re

import discord
import pytest
from simcord import interactions

from tools.driver import labels, text

from ..helpers import private
from .test_tournament import enter, score_of


async def every_page(table, member):
    page = (await table.press(member, "Standings")).response
    pages = [text(page)]
    while "Next" in labels(page):
        await table.press(member, "Next", page)
        pages.append(text(page))
    return "\n".join(pages)


async def test_the_pages_have_everyone_once_and_name_those_who_share_a_place(table):
    await table.slash(table.ada, "tournament")
    scores = {}
    for number in range(23):
        member = table.member(f"Member{number}")
        board = await enter(table, member, rounds=0)
        await table.score(member, "chance", board)
        await table.fill(member, board, rounds=number % 4)
        scores[member.name] = score_of(board)
        if number < 14:
            await table.press(member, "Leave", board)
            await table.press(member, "Leave", board)
    while_open = re.findall(r"Member(\d+) · (round)?", await every_page(table, table.ada))
    assert sorted((int(n), bool(plays)) for n, plays in while_open) == [
        (number, number >= 14) for number in range(23)
    ]
    await table.env.advance_time(1801)
    listed = re.findall(r"` ?(\d+)` (\w+) · \*\*(\d+)", await every_page(table, table.ada))
    assert [(int(place), name, int(score)) for place, name, score in listed] == [
        (1 + sum(other > score for other in scores.values()), name, score)
        for name, score in sorted(scores.items(), key=lambda each: -each[1])
    ]


async def test_a_page_that_the_close_has_emptied_gives_the_last(table):
    await table.slash(table.ada, "tournament")
    await table.score(table.ada, "chance", await enter(table, table.ada, rounds=0))
    for number in range(10):
        await enter(table, table.member(f"Idler{number}"), rounds=0)
    page = (await table.press(table.bo, "Standings")).response
    assert "Page 1 of 2" in text(page)
    await table.env.advance_time(1801)
    assert "` 1` Ada" in private(await table.press(table.bo, "Next", page))


async def test_an_unfinished_card_is_marked_wherever_it_is_ranked(table):
    await table.slash(table.ada, "tournament")
    await enter(table, table.ada)
    await enter(table, table.bo, rounds=12)
    await table.env.advance_time(1801)
    for said in (
        text(table.board),
        private(await table.press(table.ada, "My result")),
        private(await table.press(table.ada, "Standings")),
    ):
        assert re.findall(r"` (\w+) .*\(unfinished\)", said) == ["Bo"]


async def test_the_standings_say_who_opened_it(table):
    await table.slash(table.ada, "tournament")
    assert "Opened by Ada." in private(await table.press(table.bo, "Standings"))
    await table.slash(table.ada, "forget")
    await table.confirm(table.ada, "Forget me")
    assert "Opened by Former player." in private(await table.press(table.bo, "Standings"))


@pytest.mark.parametrize("is_manager", [True, False])
async def test_whoever_opens_a_second_is_told_whose_stands(table, is_manager):
    await table.slash(table.ada, "tournament")
    result = await table.slash(table.manager() if is_manager else table.bo, "tournament")
    (note,) = result.followups
    assert note.content.startswith("Ada has opened a tournament here")
    assert ("cancel it under **Standings**" in note.content) is is_manager


@pytest.mark.parametrize("contest", ["tournament", "daily"])
async def test_a_board_that_is_left_loses_its_buttons_and_cancel_keeps_them(table, contest):
    board = (await table.slash(table.ada, contest)).response
    if contest == "tournament":
        board = await enter(table, table.ada, rounds=0)
    before = text(board)
    await table.press(table.ada, "Leave", board)
    await table.press(table.ada, "Cancel", board)
    assert text(board) == before
    await table.press(table.ada, "Leave", board)
    await table.press(table.ada, "Leave", board)
    assert labels(board) == []


def as_discord_sends_it(table, monkeypatch, thread, bot_is):
    """simcord caches every thread, and leaves the clicking member out of an interaction's."""
    simulated, server = interactions.base_payload, table.env.bot.get_guild(table.guild.id)
    joined = {"id": str(thread.id), "join_timestamp": "2026-01-01T00:00:00+00:00", "flags": 0}

    def base_payload(backend, **options):
        record, payload = simulated(backend, **options)
        payload["channel"]["member"] = joined | {"user_id": str(options["user_id"])}
        return record, payload

    monkeypatch.setattr(interactions, "base_payload", base_payload)
    cached = server.get_thread(thread.id)
    bot = discord.ThreadMember(cached, joined | {"user_id": str(table.env.bot.user.id)})
    cached._members, cached.me = {}, None
    if bot_is == "added":
        cached.me = bot
    elif bot_is == "synced":  # As THREAD_LIST_SYNC leaves it.
        cached._add_member(bot)
    else:
        server._remove_thread(cached)


@pytest.mark.parametrize("bot_is", ["outside", "added", "synced", "a manager of threads"])
async def test_in_a_private_thread_someone_is_told_to_add_the_bot(table, monkeypatch, bot_is):
    manager, is_told = table.manager(), bot_is == "outside"
    await table.overwrite(manage_threads=bot_is == "a manager of threads")
    thread = await table.enter_thread(private_to=[table.ada, manager])
    as_discord_sends_it(table, monkeypatch, thread, bot_is)
    notes = (await table.slash(table.ada, "tournament")).followups
    assert ["Mention me" in note.content for note in notes] == [True] * is_told
    assert ("Mention me" in private(await table.slash(manager, "setup"))) is is_told
