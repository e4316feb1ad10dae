"""A manager clears a member, who is then in none of that server's unfinished games."""

import pytest

from tools.driver import labels, text

from .helpers import ask, outcomes, private


async def clear(table, member):
    manager = table.manager()
    assert "unfinished games, duels" in private(await table.slash(manager, "forget", member=member))
    assert "are cleared" in private(await table.confirm(manager, "Clear"))
    await table.env.advance_time(60)


def delete_all_messages(table):
    for message in table.public:
        table.env.backend.delete_message(table.channel.id, message.id)


@pytest.mark.parametrize("where", ["same channel", "other channel", "no access"])
async def test_invitations_go_and_nothing_is_posted_again(table, where):
    if where == "no access":
        table.close_channel()
    guests = [table.member(f"Guest{n}") for n in range(13)]
    await table.slash(table.ada, "start", friend=guests[0])
    await table.play_out(table.ada)
    for guest in guests[1:]:
        await table.slash(table.ada, "start", friend=guest)
        await table.slash(table.ada, "duel", opponent=guest)
    delete_all_messages(table)
    posts = len(table.public)
    channel = table.channel
    if where == "other channel":
        table.channel = table.guild.create_text_channel("office")
    await clear(table, table.ada)
    table.channel = channel
    for guest in guests:
        assert "Nothing is unfinished" in await ask(table, guest, "games")
    assert len(table.public) == posts == 0
    assert table.query("SELECT * FROM outbox") == []


async def test_an_invitation_that_is_still_up_is_called_off_in_place(table):
    invitation = (await table.slash(table.ada, "start", friend=table.bo)).response
    await clear(table, table.ada)
    assert [(m.id, m.embeds[0].title) for m in table.public] == [(invitation.id, "Game over")]


@pytest.mark.parametrize("is_their_turn", [True, False])
async def test_a_deleted_board_comes_back_only_to_ping_another_player(table, is_their_turn):
    cy = table.member("Cy")
    await table.pair()
    await table.press(cy, "Join")
    await table.play_out(table.ada, table.bo, cy, rounds=1)
    delete_all_messages(table)
    await clear(table, table.ada if is_their_turn else cy)
    assert list(map(table.pinged, table.public)) == [[table.bo.id]] * is_their_turn
    assert "Former player **" in await ask(table, table.bo, "start")


async def test_they_get_no_loss_and_the_others_play_on(table):
    await table.slash(table.ada, "duel", opponent=table.bo)
    await table.press(table.bo, "Accept")
    await table.confirm(table.bo, "Done")
    await table.pair()
    await table.play_out(table.ada, table.bo, rounds=2)
    await clear(table, table.ada)
    await table.slash(table.bo, "start")
    await table.play_out(table.bo, rounds=11)
    assert [name for name, _ in outcomes(table)] == ["Bo", "Bo"]
    assert "Nothing is unfinished" in await ask(table, table.ada, "games")


async def test_it_reaches_a_game_that_they_declined_but_could_still_join(table):
    await table.slash(table.bo, "start", friend=table.ada)
    await table.more(table.ada, "Decline")
    await clear(table, table.ada)
    assert "Join" not in labels((await table.score(table.bo)).response)


async def test_finished_games_and_other_servers_are_left_alone(table):
    await table.pair()
    await table.play_out(table.ada, table.bo)
    there, channel = table.elsewhere(table.ada.user)
    await table.slash(there, "start", channel)
    await clear(table, table.ada)
    assert "Your turn" in await ask(table, table.ada, "games")
    assert "against Ada" in private(await table.press(table.bo, "Review"))


async def test_their_practice_goes_on_without_the_game_that_it_came_from(table):
    await table.pair()
    await table.play_out(table.ada, table.bo, rounds=12)
    await table.score(table.ada)
    position = (await table.slash(table.ada, "practice")).response
    await clear(table, table.ada)
    await table.score(table.ada, message=position)
    assert "Yours: score" in text(position)


@pytest.mark.parametrize("by", ["themselves", "a manager"])
async def test_a_tournaments_standings_are_drawn_again_without_them(table, by):
    await table.slash(table.bo, "tournament")
    await table.press(table.ada, "Play")
    await table.env.advance_time(60)
    assert "Ada · round 1" in text(table.board)
    if by == "a manager":
        await clear(table, table.ada)
    else:
        await table.slash(table.ada, "forget")
        await table.confirm(table.ada, "Forget me")
        await table.env.advance_time(60)
    assert "Ada" not in text(table.board)


async def test_the_answer_says_where_a_tournament_of_theirs_is_still_open(table):
    rooms = [table.guild.create_text_channel(f"room{n}") for n in range(3)]
    there, far_away = table.elsewhere(table.bo.user)
    await table.slash(table.bo, "tournament", rooms[0], minutes=5)
    await table.slash(table.bo, "tournament", rooms[1])
    await table.slash(table.ada, "tournament", rooms[2])
    await table.slash(there, "tournament", far_away)
    await table.env.advance_time(301)
    manager = table.manager()
    await table.slash(manager, "forget", member=table.bo)
    _, note = private(await table.confirm(manager, "Clear")).splitlines()
    assert note.startswith(f"A tournament that they opened is still open in <#{rooms[1].id}>. To")
