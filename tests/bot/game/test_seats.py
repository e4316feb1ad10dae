"""Invitations, several games at once, and leaving."""

import pytest

from tools.driver import control, labels, text

from ..helpers import HUNDRED_AND_SIX, SIXTY_TWO, ask, outcomes, private

DAY = 86400


async def test_a_friends_seat_waits_after_everyone_else_has_finished(table):
    table.dice.queue(*[SIXTY_TWO] * 13, *[HUNDRED_AND_SIX] * 13)
    await table.slash(table.ada, "start", friend=table.bo)
    assert "those who were invited" in private(await table.press(table.member("Cy"), "Join"))
    await table.play_out(table.ada)
    assert table.board.embeds[0].title == "Still open: the result so far"
    await table.env.advance_time(30 * DAY)
    await table.slash(table.bo, "start")
    await table.press(table.bo, "Join")
    await table.play_out(table.bo)
    assert outcomes(table) == [("Ada", "loss"), ("Bo", "win")]
    assert [table.pinged(message) for message in table.public] == [[table.ada.id]]


async def test_the_game_stays_closed_once_the_friends_have_joined(table):
    await table.pair(friend=table.bo)
    assert "Join" not in labels(table.board)


async def test_declining_the_last_seat_ends_the_game_and_tells_the_others(table):
    cy = table.member("Cy")
    await table.slash(table.ada, "start", friend=table.bo, friend2=cy)
    await table.more(cy, "Decline")
    assert cy.mention not in text(table.board)
    assert "declined" in text(table.board)
    await table.play_out(table.ada)
    await table.more(table.bo, "Decline")
    assert [(labels(m), table.pinged(m)) for m in table.public] == [
        (["Play again", "Review"], [table.ada.id])
    ]


async def test_the_starter_is_told_when_nobody_is_coming(table):
    cy = table.member("Cy")
    await table.slash(table.ada, "start", friend=table.bo, friend2=cy)
    await table.more(cy, "Decline")
    assert table.ada.id not in table.pinged(table.board)
    await table.more(table.bo, "Decline")
    assert [table.pinged(message) for message in table.public] == [[table.ada.id]]
    assert "declined" in text(table.board)
    board = table.board
    await table.play_out(table.ada, rounds=2)
    assert [message.id for message in table.public] == [board.id]


async def test_more_has_every_card_and_only_what_applies(table):
    cy, di = table.member("Cy"), table.member("Di")
    await table.slash(table.ada, "start", friend=table.bo, friend2=cy, computer="easy")
    await table.press(table.bo, "Join")
    for member, buttons in (
        (table.ada, ["Leave"]),
        (table.bo, ["Leave", "Skip Ada"]),
        (cy, ["Decline"]),
        (di, []),
    ):
        panel = (await table.press(member, "More")).response
        assert panel.ephemeral
        assert labels(panel) == buttons
        assert text(panel).split("```")[1].split()[:3] == ["Ada", "Bot", "Bo"]


async def test_more_offers_nothing_to_someone_who_has_left(table):
    await table.pair()
    await table.leave(table.bo)
    assert labels((await table.press(table.bo, "More")).response) == []


async def test_plain_start_shows_the_game_that_needs_the_member_most(table):
    ada, bo, cy = table.ada, table.bo, table.member("Cy")
    await table.slash(bo, "start", rules="yatzy")
    await table.press(ada, "Join")
    await table.slash(cy, "start", friend=ada)
    await table.slash(ada, "start", rules="quick")
    for expected in ("Ada's turn", "Cy's turn", "Bo's turn"):
        assert expected in await ask(table, ada, "start")
        await table.more(ada, "Decline" if "Cy" in expected else "Leave")
        if "Cy" not in expected:
            await table.confirm(ada, "Leave")
    assert "Anyone can **Join**" in await ask(table, ada, "start")


async def test_two_friends_who_invite_each_other_share_one_game(table):
    await table.slash(table.ada, "start", friend=table.bo)
    await table.slash(table.bo, "start", friend=table.ada)
    (board,) = table.public
    assert "Bo joined" in text(board)
    for games, options in enumerate(({"rules": "yatzy"}, {"computer": "easy"}), start=2):
        for _ in range(2):
            await table.slash(table.bo, "start", friend=table.ada, **options)
            assert len(table.public) == games


async def test_a_member_starts_at_most_25_and_invitations_do_not_count(table):
    await table.slash(table.bo, "start", friend=table.ada)
    await table.press(table.ada, "Join")
    for number in range(25):
        room = table.guild.create_text_channel(f"room{number}")
        assert "Ada's turn" in await ask(table, table.ada, "start", channel=room)
    assert "`/yahtzee games`" in private(await table.slash(table.ada, "start", rules="quick"))
    await table.slash(table.bo, "start", friend=table.ada, rules="quick")
    await table.press(table.ada, "Join")
    assert "Ada joined" in text(table.board)


async def test_a_skipped_player_has_to_join_before_skipping(table):
    cy = table.member("Cy")
    await table.pair()
    await table.press(cy, "Join")
    await table.score(table.ada)
    panel = (await table.press(table.ada, "More")).response
    await table.play_out(table.bo, cy, rounds=1)
    await table.env.advance_time(301)
    await table.more(table.bo, "Skip")
    await table.env.advance_time(301)
    assert "Press **Join**" in private(await table.press(table.ada, "Skip", panel))


async def test_a_question_that_has_gone_out_of_date_is_asked_again(table):
    await table.pair()
    question = (await table.more(table.ada, "Leave")).response
    assert "no record" in text(question)
    await table.play_out(table.ada, table.bo, rounds=1)
    assert "It counts as a loss" in private(await table.press(table.ada, "Leave", question))
    assert outcomes(table) == []
    await table.press(table.ada, "Leave", question)
    assert outcomes(table) == [("Ada", "loss")]


async def test_withdrawing_a_challenge_that_was_just_accepted_plays_no_hands(table):
    await table.slash(table.ada, "duel", opponent=table.bo)
    listed = (await table.slash(table.ada, "games")).response
    await table.pick(table.ada, "Leave", control(listed, "Leave")["options"][0]["value"])
    question = table.latest(table.ada)
    await table.press(table.bo, "Accept")
    assert "Leave this duel?" in private(await table.press(table.ada, "Withdraw", question))
    assert "Done" in labels((await table.press(table.ada, "Play my hands")).response)


async def test_leaving_the_computer_is_said_to_be_a_loss_to_it(table):
    await table.slash(table.ada, "start", computer="easy")
    await table.score(table.ada)
    assert "loss to the computer" in private(await table.more(table.ada, "Leave"))
    await table.confirm(table.ada, "Leave")
    assert "Easy Bot: 0 won, 1 lost" in await ask(table, table.ada, "stats")


async def test_a_card_left_before_its_first_score_is_in_nobodys_history(table):
    table.dice.queue(*[SIXTY_TWO] * 13)
    await table.pair()
    await table.leave(table.bo)
    await table.play_out(table.ada)
    for _ in range(5):
        await table.slash(table.ada, "start")
        await table.leave(table.ada)
    for member, listed in ((table.ada, ["1. Scored 62 · Official rules"]), (table.bo, [])):
        await table.slash(member, "games")
        history = (await table.confirm(member, "Finished")).response
        assert [field.name for field in history.embeds[0].fields] == listed
    assert "You went wrong here" in private(await table.slash(table.ada, "practice"))


async def test_the_second_to_leave_does_not_lose(table):
    await table.pair()
    await table.play_out(table.ada, table.bo, rounds=1)
    for member, warning in ((table.ada, True), (table.bo, False)):
        assert ("It counts as a loss" in private(await table.more(member, "Leave"))) is warning
        await table.confirm(member, "Leave")
    assert outcomes(table) == [("Ada", "loss"), ("Bo", None)]


async def test_leaving_before_a_first_score_leaves_no_record_for_anyone(table):
    await table.pair()
    await table.score(table.ada)
    await table.leave(table.bo)
    await table.play_out(table.ada, rounds=12)
    assert outcomes(table) == [("Ada", None)]


async def test_a_friend_who_declined_can_change_their_mind(table):
    await table.slash(table.ada, "start", friend=table.bo)
    assert "can still **Join**" in private(await table.more(table.bo, "Decline"))
    await table.play_out(table.ada, rounds=5)
    assert "those who were invited" in private(await table.press(table.member("Cy"), "Join"))
    await table.press(table.bo, "Join")
    assert "declined" not in text(table.board)
    assert "Waiting for others" in await ask(table, table.bo, "games")


@pytest.mark.parametrize(
    ("meanwhile", "answer"),
    [("joins", "already in this game"), ("leaves", "You left"), ("declines", "You declined")],
)
async def test_a_decline_that_is_out_of_date_gets_a_true_answer(table, meanwhile, answer):
    await table.slash(table.ada, "start", friend=table.bo)
    panel = (await table.press(table.bo, "More")).response
    if meanwhile == "declines":
        await table.more(table.bo, "Decline")
    else:
        await table.press(table.bo, "Join")
    if meanwhile == "leaves":
        await table.leave(table.bo)
    assert answer in private(await table.press(table.bo, "Decline", panel))


async def test_play_again_after_declining_the_rematch_joins_the_one_under_way(table):
    await table.pair()
    await table.play_out(table.ada, table.bo)
    result = table.board
    await table.press(table.ada, "Play again")
    await table.more(table.bo, "Decline")
    await table.press(table.bo, "Play again", result)
    assert "Bo joined" in text(table.board)
    assert table.query("SELECT count(*) FROM matches") == [(2,)]
