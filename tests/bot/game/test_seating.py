"""Several people at one board."""

import re

import pytest

from tools.driver import labels, text

from ..helpers import HUNDRED_AND_SIX, SIXTY_TWO, custom_id, dice, headline, private


@pytest.mark.parametrize("rules", ["official", "quick"])
async def test_the_board_is_the_ping_and_stays_one_message(table, rules):
    table.dice.queue(*[SIXTY_TWO, HUNDRED_AND_SIX] * 13)
    await table.pair(rules=rules)
    first = table.board
    await table.score(table.ada)
    (board,) = table.public
    assert board.id > first.id
    assert table.pinged(table.board) == [table.bo.id]
    await table.restart()
    await table.score(table.bo)
    await table.play_out(table.ada, table.bo, rounds=12)
    assert headline(table.board) == "🏆 Bo wins with 106"
    assert re.search(r"Total +62 +106\n", text(table.board))
    assert table.pinged(table.board) == [table.ada.id]
    assert len(table.public) == 1


async def test_a_tie(table):
    table.dice.queue(*[SIXTY_TWO] * 26)
    await table.pair()
    await table.play_out(table.ada, table.bo)
    assert "A tie at 62: Ada and Bo share the win" in text(table.board)


async def test_a_follow_up_does_the_job_when_a_post_fails(table, expected_in_log):
    await table.pair()
    table.env.inject_error("POST", "/channels/*/messages", status=403, code=50013)
    await table.score(table.ada)
    assert [table.pinged(message) for message in table.public] == [[table.bo.id]]
    expected_in_log.append("did not reach Discord")


async def test_those_out_of_turn_are_told_why(table):
    cy = table.member("Cy")
    await table.pair()
    assert "not your turn" in private(await table.press(table.bo, "Roll"))
    assert "Press **Join**" in private(await table.press(cy, "Roll"))
    assert "already in" in private(await table.press(table.bo, "Join"))
    join = custom_id(table.board, "Join")
    await table.play_out(table.ada, table.bo, rounds=2)
    await table.score(table.ada)
    assert "Join" not in labels(table.board)
    assert "not open to new" in text((await table.replay(cy, join)).followups[0])
    assert "not playing in this one" in private(await table.press(cy, "Roll"))


async def test_a_latecomer_catches_up(table):
    await table.slash(table.ada, "start")
    await table.play_out(table.ada, rounds=2)
    await table.press(table.bo, "Join")
    await table.score(table.ada)
    assert table.pinged(table.board) == [table.bo.id]
    await table.play_out(table.bo, rounds=3)
    assert "Ada's turn** · round 4" in text(table.board)


async def test_a_friend_is_pinged_joins_late_and_catches_up(table):
    await table.slash(table.ada, "start", friend=table.bo, friend2=table.bo, friend3=table.ada)
    assert table.pinged(table.board) == [table.bo.id]
    await table.play_out(table.ada, rounds=2)
    assert "Press **Join**" in private(await table.press(table.bo, "Roll"))
    await table.press(table.bo, "Join")
    await table.score(table.ada)
    await table.play_out(table.bo, rounds=3)
    assert "Ada's turn** · round 4" in text(table.board)


async def test_games_run_side_by_side(table):
    adas = (await table.slash(table.ada, "start")).response
    await table.slash(table.bo, "start")
    await table.press(table.bo, "Join", adas)
    assert "Bo joined" in text(table.board)
    elsewhere = table.guild.create_text_channel("other")
    await table.slash(table.ada, "start", elsewhere)
    assert table.query("SELECT count(*) FROM matches") == [(3,)]


async def test_six_play_with_names_that_stay_text(table):
    names = ["@everyone <@&1>", "```**bold**", "山田太郎", "https://a.example/x", "\u202eevil ⚅"]
    crowd = [table.ada, *(table.member(f"user{i}", nick=name) for i, name in enumerate(names))]
    await table.slash(table.ada, "start")
    for member in crowd[1:]:
        await table.press(member, "Join")
    assert "Join" not in labels(table.board)
    await table.play_out(*crowd, rounds=1)
    assert table.pinged(table.board) == [table.ada.id]
    await table.play_out(*crowd, rounds=12)
    (key,) = re.findall(r"(`P.*)\n```", text(table.board))
    assert key == "`P4` 山田太郎"
    headings = re.findall(r"```\n +(\w.*)\n", text(table.board))
    assert " ".join(headings).split() == ["Ada", "ever", "bold", "P4", "http", "evil"]


async def test_skip_waits_five_minutes_from_the_last_move(table):
    await table.pair()
    await table.env.advance_time(200)
    await table.press(table.ada, "Roll")
    await table.env.advance_time(290)
    assert "five minutes" in private(await table.more(table.bo, "Skip"))
    await table.env.advance_time(11)
    await table.slash(table.ada, "start")  # Looking is not a move.
    await table.more(table.bo, "Skip")
    assert "Bo's turn" in text(table.board)


@pytest.mark.parametrize("way_back", ["button", "command"])
async def test_a_skipped_player_loses_nothing(table, way_back):
    await table.pair()
    await table.press(table.ada, "die_")
    waiting = dice(table.board)
    await table.env.advance_time(301)
    await table.more(table.bo, "Skip")
    assert "Join" in private(await table.press(table.ada, "Roll"))
    await table.play_out(table.bo)
    assert table.board.embeds[0].title == "Still open: the result so far"
    assert table.pinged(table.board) == [table.ada.id]
    assert table.query("SELECT user_id, outcome FROM results") == [(table.bo.id, None)]
    if way_back == "button":
        await table.press(table.ada, "Join")
    else:
        await table.slash(table.ada, "start")
    assert dice(table.board) == waiting
    await table.play_out(table.ada)
    assert table.query("SELECT count(outcome) FROM results") == [(2,)]


async def test_leaving_on_the_last_turn_is_a_loss(table):
    table.dice.queue(*[SIXTY_TWO, HUNDRED_AND_SIX] * 13)
    await table.pair()
    await table.play_out(table.ada, table.bo, rounds=12)
    await table.score(table.ada)
    assert "counts as a loss" in private(await table.more(table.bo, "Leave"))
    await table.confirm(table.bo, "Cancel")
    assert "Bo's turn" in text(table.board)
    await table.leave(table.bo)
    assert list(map(headline, table.public)) == ["🏆 Ada wins with 62"]
    outcomes = table.query(
        "SELECT name, score, outcome FROM results JOIN names USING (user_id) ORDER BY name"
    )
    assert outcomes == [("Ada", 62, "win"), ("Bo", None, "loss")]


async def test_leaving_passes_the_turn_and_frees_the_channel(table):
    await table.pair()
    await table.leave(table.ada)
    assert table.pinged(table.board) == [table.bo.id]
    assert "You left" in private(await table.press(table.ada, "Join"))
    await table.slash(table.ada, "start")
    assert len(table.public) == 2


async def test_play_again_invites_the_same_people_to_one_game(table):
    await table.pair(rules="quick", computer="easy")
    await table.play_out(table.ada, table.bo)
    result = table.board
    assert "not playing" in private(await table.press(table.member("Cy"), "Play again"))
    await table.press(table.bo, "Play again")
    assert table.pinged(table.board) == [table.ada.id]
    assert "1 roll left" in text(table.board)
    assert "Ada" not in table.board.embeds[0].description
    await table.press(table.ada, "Play again", result)
    assert "Bo **0** · Bot **0** · Ada **0**" in text(table.board)
    assert len(table.public) == 2


async def test_bots_are_not_invited(table):
    robot = table.guild.add_member(table.env.create_user("Robot", bot=True))
    assert "Bots don't play" in private(await table.slash(table.ada, "start", friend=robot))


async def test_play_goes_on_when_a_member_is_gone_from_the_server(table):
    await table.pair()
    table.guild.remove_member(table.bo)
    await table.score(table.ada)
    await table.env.advance_time(301)
    await table.more(table.ada, "Skip")
    await table.play_out(table.ada, rounds=12)
    assert table.board.embeds[0].title == "Still open: the result so far"


async def test_the_board_says_when_a_latecomer_will_catch_up(table):
    await table.slash(table.ada, "start")
    await table.score(table.ada)
    await table.press(table.bo, "Join")
    assert "Bo joined, and catches up after this turn." in text(table.board)


async def test_more_tells_someone_who_is_too_late_why_there_is_no_join(table):
    await table.slash(table.ada, "start")
    assert "not open to new" not in private(await table.press(table.bo, "More"))
    await table.play_out(table.ada, rounds=3)
    assert "not open to new" in private(await table.press(table.bo, "More"))
    assert "not open to new" not in private(await table.press(table.ada, "More"))
