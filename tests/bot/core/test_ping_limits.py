"""The limits on an invitation's pings, and what lifts them."""

import re

import pytest


async def test_one_member_notifies_another_once_in_ten_minutes(table):
    cy = table.member("Cy")

    async def challenge(challenger, opponent):
        told = (await table.slash(challenger, "duel", opponent=opponent)).followups
        posted = table.board
        assert (opponent.mention in posted.content) is bool(table.pinged(posted))
        assert ["did not ping Bo" in note.content for note in told] == [True] * (
            not table.pinged(posted)
        )
        await table.press(challenger, "Withdraw")
        assert table.board.id == posted.id
        assert opponent.mention not in table.board.content
        return table.pinged(posted)

    assert await challenge(table.ada, table.bo) == [table.bo.id]
    await table.env.advance_time(590)
    assert await challenge(table.ada, table.bo) == []
    assert await challenge(cy, table.bo) == [table.bo.id]
    await table.slash(table.ada, "start", friend=table.bo, friend2=cy)
    assert table.pinged(table.board) == [cy.id]
    await table.env.advance_time(11)
    assert await challenge(table.ada, table.bo) == [table.bo.id]


@pytest.mark.parametrize(("answer", "notifies"), [("Accept", True), ("Decline", False)])
async def test_a_challenge_that_was_taken_up_lifts_the_limit(table, answer, notifies):
    await table.slash(table.ada, "duel", opponent=table.bo, level="full")
    await table.press(table.bo, answer)
    await table.slash(table.ada, "duel", opponent=table.bo)
    assert bool(table.pinged(table.board)) is notifies


async def test_forgetting_does_not_lift_the_limit(table):
    pinged = []
    for command, option in (("duel", "opponent"), ("start", "friend")) * 3:
        invitation = (await table.slash(table.ada, command, **{option: table.bo})).response
        pinged += table.pinged(invitation) + re.findall("<@", invitation.content)
        await table.slash(table.ada, "forget")
        await table.confirm(table.ada, "Forget me")
    assert pinged == [table.bo.id, "<@"]


async def invite_five(table, host):
    """Five who are new. Gives them, whom the invitation pinged, and what its sender was told."""
    guests = [table.member(f"Guest{n}") for n in range(5)]
    options = zip(("friend", "friend2", "friend3", "friend4", "friend5"), guests, strict=True)
    result = await table.slash(host, "start", **dict(options))
    return guests, table.pinged(table.board), [note.content for note in result.followups]


async def test_one_member_pings_ten_people_in_any_ten_minutes(table):
    await table.slash(table.ada, "duel", opponent=table.bo)
    await table.env.advance_time(300)
    await invite_five(table, table.ada)
    guests, pinged, told = await invite_five(table, table.ada)
    assert set(pinged) == {guest.id for guest in guests[:4]}
    assert f"{guests[3].mention} Guest4: you are invited" in table.board.content
    assert told == [
        "I did not ping Guest4, as your invitations have pinged ten people in the last ten minutes."
    ]
    await table.slash(table.ada, "duel", opponent=table.member("Cy"))
    assert table.pinged(table.board) == []
    assert len((await invite_five(table, table.bo))[1]) == 5
    await table.env.advance_time(301)
    assert len((await invite_five(table, table.ada))[1]) == 1


async def test_those_who_take_up_an_invitation_do_not_count_towards_the_ten(table):
    await invite_five(table, table.ada)
    guests, _, _ = await invite_five(table, table.ada)
    for guest in guests[:2]:
        await table.press(guest, "Join")
    await table.more(guests[2], "Decline")
    assert len((await invite_five(table, table.ada))[1]) == 2


async def test_taking_a_seat_lifts_the_limit_for_that_invitee_alone(table):
    cy = table.member("Cy")
    await table.slash(table.ada, "start", friend=table.bo, friend2=cy)
    await table.press(table.bo, "Join")
    await table.slash(table.ada, "duel", opponent=cy)
    assert table.pinged(table.board) == []


async def test_accepting_lifts_the_limit_for_that_challenger_alone(table):
    cy = table.member("Cy")
    await table.slash(cy, "duel", opponent=table.bo)
    await table.slash(table.ada, "duel", opponent=table.bo, level="full")
    await table.press(table.bo, "Accept")
    await table.slash(cy, "start", friend=table.bo)
    assert table.pinged(table.board) == []


async def test_forgetting_lifts_no_limit_between_other_members(table):
    cy = table.member("Cy")
    await table.slash(table.ada, "duel", opponent=table.bo)
    await table.slash(cy, "forget")
    await table.confirm(cy, "Forget me")
    await table.slash(table.ada, "start", friend=table.bo)
    assert table.pinged(table.board) == []


@pytest.mark.parametrize(("command", "option"), [("start", "friend"), ("duel", "opponent")])
async def test_the_same_command_pings_whoever_the_limit_held_back_or_says_why_not(
    table, command, option
):
    async def send():
        result = await table.slash(table.ada, command, **{option: table.bo})
        return table.pinged(table.board), [note.content[:17] for note in result.followups]

    await table.slash(table.ada, "start", friend=table.bo, rules="quick")
    assert await send() == ([], ["I did not ping Bo"])
    await table.env.advance_time(590)
    assert await send() == ([], ["I did not ping Bo"])
    await table.env.advance_time(11)
    assert await send() == ([table.bo.id], [])
    await table.env.advance_time(601)
    assert await send() == ([], [])
    assert len(table.public) == 2


async def test_a_guest_who_looks_at_an_invitation_pings_no_other(table):
    cy = table.member("Cy")
    await table.slash(table.ada, "start", friend=cy)
    await table.slash(table.ada, "start", friend=cy, friend2=table.bo)
    await table.slash(table.bo, "start")
    assert table.pinged(table.board) == []
