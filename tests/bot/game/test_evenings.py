"""Whom a rematch invites and admits, and on what terms. It goes by the evening's latest game."""

import pytest

from tools.driver import labels, text

from ..helpers import ask, private
from ..test_clear import clear


@pytest.fixture
def table(table):
    table.cy, table.di = table.member("Cy"), table.member("Di")
    return table


async def first_game(table, *others, named=False, **options):
    """Ada and these play a whole game. Gives its result."""
    friends = dict(zip(("friend", "friend2", "friend3"), others if named else (), strict=False))
    await table.slash(table.ada, "start", **friends, **options)
    await join(table, *others)
    await table.play_out(table.ada, *others, rounds=15 if options.get("rules") else 13)
    return table.board


async def join(table, *members):
    for member in members:
        await table.press(member, "yz:join")


async def play_again(table, member, result=None):
    """Gives those who are pinged. It waits out the limit on pings first."""
    await table.env.advance_time(601)
    await table.press(member, "yz:again", result)
    return set(table.pinged(table.board))


def games(table):
    return len(table.query("SELECT id FROM matches"))


async def test_the_rematch_of_a_game_that_was_open_to_all_is_open_too(table):
    await first_game(table, table.bo, table.cy)
    assert await play_again(table, table.ada) == {table.bo.id, table.cy.id}
    assert "Anyone can **Join** now" in text(table.board)
    await join(table, table.di)
    assert "Di joined" in text(table.board)


async def test_the_rematch_of_a_game_by_invitation_is_closed(table):
    await first_game(table, table.bo, named=True)
    await play_again(table, table.ada)
    assert "those who were invited" in private(await table.press(table.di, "Join"))


@pytest.mark.parametrize("named", [True, False])
@pytest.mark.parametrize("cy", ["is silent", "is skipped"])
async def test_an_unanswered_invitation_is_repeated_only_among_named_friends(table, named, cy):
    await first_game(table, table.bo, table.cy, named=named)
    if cy == "is silent":
        await play_again(table, table.ada)
        await join(table, table.bo)
    else:
        await play_again(table, table.cy)
        await join(table, table.ada, table.bo)
        await table.env.advance_time(301)
        await table.more(table.ada, "Skip")
    await table.play_out(table.ada, table.bo)
    assert await play_again(table, table.bo) == {table.ada.id, *[table.cy.id] * named}


@pytest.mark.parametrize("named", [True, False])
@pytest.mark.parametrize("cy", ["declines", "leaves"])
async def test_whoever_declined_or_left_is_not_asked_again_but_can_join(table, named, cy):
    await first_game(table, table.bo, table.cy, named=named)
    await play_again(table, table.ada)
    await join(table, table.bo)
    if cy == "declines":
        await table.more(table.cy, "Decline")
    else:
        await join(table, table.cy)
        await table.leave(table.cy)
    for _ in range(2):
        await table.play_out(table.ada, table.bo)
        assert await play_again(table, table.ada) == {table.bo.id}
        assert "Cy" not in text(table.board)
        assert "Nothing is unfinished" in await ask(table, table.cy, "games")
        await join(table, table.bo)
    await table.restart()
    await join(table, table.cy)
    assert "Cy joined" in text(table.board)


async def test_a_named_friend_who_is_not_invited_keeps_a_join_button_and_can_be_forgotten(table):
    await table.slash(table.ada, "start", friend=table.bo)
    await table.more(table.bo, "Decline")
    await table.play_out(table.ada)
    await play_again(table, table.ada)
    assert table.board.content == ""
    assert "Nobody can join" not in text(table.board)
    await table.play_out(table.ada, rounds=5)
    assert "Join" in labels(table.board)
    await table.slash(table.bo, "forget")
    await table.confirm(table.bo, "Forget me")
    assert str(table.bo.id) not in str(table.query("SELECT * FROM matches, members"))


async def test_a_member_who_was_cleared_is_not_invited_from_an_older_result(table):
    first = await first_game(table, table.bo, table.cy, named=True)
    await play_again(table, table.ada)
    await join(table, table.bo, table.cy)
    await clear(table, table.cy)
    await table.play_out(table.ada, table.bo)
    assert await play_again(table, table.ada, first) == {table.bo.id}


async def test_kept_seats_count_towards_the_six(table):
    ed, flo = table.member("Ed"), table.member("Flo")
    await first_game(table, table.bo, table.cy, table.di, computer="easy")
    await play_again(table, table.ada)
    await table.more(table.di, "Decline")
    await join(table, ed, flo)
    for member in (table.member("Gus"), table.di):
        assert "seats six" in private(await table.press(member, "Join"))
    await join(table, table.bo, table.cy)
    assert "Cy joined" in text(table.board)


async def test_the_last_invitation_is_left_out_if_it_would_make_seven(table):
    others = [table.cy, table.di, table.member("Ed"), table.member("Flo")]
    first = await first_game(table, table.bo, computer="easy")
    await play_again(table, table.ada)
    await table.more(table.bo, "Decline")
    await join(table, *others)
    await table.play_out(table.ada, *others)
    pinged = await play_again(table, table.bo, first)
    assert pinged == {member.id for member in (table.ada, *others[:3])}


@pytest.mark.parametrize(("server", "shows"), [(None, "Runde 1 von 15"), ("sv", "1 av 15")])
async def test_it_keeps_the_rules_the_computer_and_the_language(table, server, shows):
    table.locales[table.ada.id] = "de"
    result = await first_game(table, table.bo, rules="yatzy", computer="medium")
    if server:
        await table.slash(table.manager(), "setup", language=server)
    await play_again(table, table.bo, result)
    assert shows in text(table.board)
    assert "Bo **0** · Bot **0**" in text(table.board)


async def test_play_again_beside_join_takes_the_seat_that_waits(table):
    await table.slash(table.ada, "start", friend=table.bo)
    await table.play_out(table.ada)
    await table.press(table.bo, "Play again")
    (board,) = table.public
    assert "**Bo's turn** · round 1" in text(board)
    assert games(table) == 1


async def test_play_again_beside_join_brings_a_skipped_player_back(table):
    await table.pair()
    await table.play_out(table.ada, table.bo, rounds=12)
    await table.score(table.ada)
    await table.env.advance_time(301)
    await table.more(table.ada, "Skip")
    await table.press(table.bo, "Play again")
    assert "**Bo's turn** · round 13" in text(table.board)


async def test_play_again_seats_a_newcomer_only_while_the_latest_game_admits_them(table):
    first = await first_game(table, table.bo)
    assert "not playing" in private(await table.press(table.cy, "Play again", first))
    await play_again(table, table.ada)
    await table.press(table.cy, "Play again", first)
    assert "Cy joined" in text(table.board)
    await table.play_out(table.ada, table.cy, rounds=3)
    assert "no seat for you" in private(await table.press(table.di, "Play again", first))
    assert games(table) == 2


@pytest.mark.parametrize("why", ["too late", "has left"])
async def test_play_again_begins_no_second_game_beside_one_that_is_being_played(table, why):
    first = await first_game(table, table.bo, table.cy)
    await play_again(table, table.ada)
    await join(table, table.bo)
    if why == "has left":
        await join(table, table.cy)
        await table.leave(table.cy)
    else:
        await table.play_out(table.ada, table.bo)
        await play_again(table, table.ada)
        await join(table, table.bo)
    await table.play_out(table.ada, table.bo, rounds=3)
    assert "has no seat for you" in private(await table.press(table.cy, "Play again", first))
    await table.play_out(table.ada, table.bo, rounds=10)
    assert await play_again(table, table.bo) == {table.ada.id}


async def test_play_again_posts_nothing_for_a_muted_member_who_is_invited(table):
    first = await first_game(table, table.bo)
    await play_again(table, table.ada)
    await table.overwrite(table.bo, send_messages=False)
    posts = len(table.public)
    assert "may not send" in private(await table.press(table.bo, "Play again", first))
    assert len(table.public) == posts
    assert "Bo joined" not in text(table.board)


@pytest.mark.parametrize("names_them", [True, False])
async def test_of_two_invitations_start_shows_the_newest(table, names_them):
    await table.pair(friend=table.bo, friend2=table.di)
    await table.play_out(table.ada, table.bo)
    await play_again(table, table.bo)
    listed = (await table.slash(table.di, "games")).response.embeds[0].fields
    assert [field.name for field in listed] == [
        "1. Invitation: your seat waits · the others have finished",
        "2. Invitation: your seat waits",
    ]
    options = {"friend": table.ada, "friend2": table.bo} if names_them else {}
    await table.slash(table.di, "start", **options)
    assert "**Bo's turn** · round 1" in text(table.board)
