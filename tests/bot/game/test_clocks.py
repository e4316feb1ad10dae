"""The clock of the player in turn: Skip, and the reminder."""

import pytest

from tools.driver import labels, text

from ..helpers import private

HOUR, DAY = 3600, 86400


async def test_holding_a_die_does_not_restart_the_clock(table):
    await table.pair()
    await table.env.advance_time(290)
    await table.press(table.ada, "die_")
    await table.env.advance_time(11)
    await table.more(table.bo, "Skip")
    assert "Bo's turn" in text(table.board)


async def test_a_clock_starts_when_the_turn_comes(table):
    await table.pair()
    await table.env.advance_time(DAY)
    await table.score(table.ada)
    await table.env.advance_time(299)
    assert "five minutes" in private(await table.more(table.ada, "Skip"))


async def test_someone_who_is_back_gets_five_minutes_when_the_turn_comes(table):
    await table.pair()
    await table.score(table.ada)
    await table.env.advance_time(301)
    await table.more(table.ada, "Skip")
    await table.press(table.bo, "Join")
    await table.env.advance_time(7 * DAY)
    await table.score(table.ada)
    await table.env.advance_time(299)
    assert "five minutes" in private(await table.more(table.ada, "Skip"))
    await table.env.advance_time(2)
    assert "Bo is skipped" in private(await table.more(table.ada, "Skip"))


def reminders(table):
    """Whom each reminder so far has pinged."""
    posts = (r.json for r in table.env.http_requests if r.method == "POST" and r.json)
    sent = (post for post in posts if "still your turn" in (post.get("content") or ""))
    return [[*map(int, post["allowed_mentions"]["users"])] for post in sent]


async def test_the_player_in_turn_is_reminded_once_a_turn_after_a_day(table):
    cy, di = table.member("Cy"), table.member("Di")
    await table.pair()
    for member in (cy, di):
        await table.press(member, "Join")
    await table.play_out(table.ada, table.bo, rounds=1)
    await table.env.advance_time(HOUR)
    await table.press(cy, "Roll")
    await table.env.advance_time(DAY - 10)
    assert reminders(table) == []
    await table.restart()
    await table.env.advance_time(20)
    assert [table.pinged(message) for message in table.public] == [[cy.id]]
    assert "**Skip** you, under **More**" in table.board.content
    await table.press(cy, "Roll")
    assert table.board.content == f"{cy.mention}, your turn."
    await table.env.advance_time(30 * DAY)
    await table.score(cy)
    await table.env.advance_time(DAY + 1)
    assert reminders(table) == [[cy.id], [di.id]]


@pytest.mark.parametrize("other", ["computer", "invited", "skipped", "left", "duellist"])
async def test_nobody_is_reminded_unless_another_person_waits(table, other):
    if other in ("skipped", "left"):
        await table.pair()
        await table.score(table.ada)
        await table.env.advance_time(301)
        await (table.more(table.ada, "Skip") if other == "skipped" else table.leave(table.bo))
    elif other == "duellist":
        await table.slash(table.ada, "duel", opponent=table.bo)
        await table.press(table.bo, "Accept")
    else:
        options = {"computer": "easy"} if other == "computer" else {"friend": table.bo}
        await table.slash(table.ada, "start", **options)
    board = table.board
    await table.env.advance_time(30 * DAY)
    assert table.board.id == board.id


async def test_where_the_bot_cannot_post_the_reminder_goes_with_the_next_tap(table):
    table.close_channel()
    await table.pair()
    await table.score(table.ada)
    await table.env.advance_time(2 * DAY)
    assert reminders(table) == []
    await table.press(table.ada, "More")
    assert reminders(table) == [[table.bo.id]]


async def test_skip_names_one_player_and_skips_no_other(table):
    cy = table.member("Cy")
    await table.pair()
    await table.press(cy, "Join")
    await table.score(table.ada)
    panel = (await table.press(table.ada, "More")).response
    await table.score(table.bo)
    await table.env.advance_time(301)
    assert "nobody was skipped" in private(await table.press(table.ada, "Skip Bo", panel))
    assert "Cy's turn" in text(table.board)
    assert labels(panel, "Skip") == ["Skip Cy"]


async def test_the_reminder_goes_when_the_only_rival_has_left(table):
    await table.pair()
    await table.env.advance_time(DAY + 1)
    assert "can **Skip** you" in table.board.content
    await table.leave(table.bo)
    assert table.board.content == f"{table.ada.mention}, your turn."
