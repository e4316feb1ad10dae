"""`/yahtzee games`."""

import re

import pytest

from tools.driver import control, labels, text

from ..helpers import HUNDRED_AND_SIX, SIXTY_TWO, private, show_again


async def listed(table, member, **options):
    return (await table.slash(member, "games", **options)).response


def headings(message):
    return [field.name for field in message.embeds[0].fields]


async def pick(table, member, menu, number):
    message = await listed(table, member)
    found = control(message, menu)
    (value,) = (o["value"] for o in found["options"] if o["label"].startswith(f"{number}. "))
    return table.answered(await member.select(message, [value], custom_id=found["custom_id"]))


async def test_everything_unfinished_is_listed_with_what_waits_for_the_member_first(table):
    ada, bo, cy = table.ada, table.bo, table.member("Cy")
    assert "Nothing is unfinished" in private(await table.slash(ada, "games"))
    await table.solo(ada, "12346")
    table.dice.queue("11123")
    await table.pair()
    await table.score(ada)
    game = table.board
    for step in (
        lambda: table.slash(ada, "duel", opponent=bo),
        lambda: table.slash(cy, "duel", opponent=ada),
        lambda: table.slash(cy, "start", friend=ada, rules="yatzy"),
        lambda: table.slash(ada, "daily"),
    ):
        await table.env.advance_time(60)
        await step()
    message = await listed(table, ada)
    assert headings(message) == [
        "1. Challenge to a duel",
        "2. Invitation: your seat waits",
        "3. Daily of 1 Jan · round 1 of 13",
        "4. Waiting for others",
        "5. Duel, not yet accepted",
    ]
    details = message.embeds[0].fields[3].value
    whose, details = details.split("\n", 1)
    assert whose == "**Bo's turn**"
    assert re.match(r"Ada\s\*\*3\*\* · Bo\s\*\*0\*\*\nOfficial rules · <t:\d+:R>", details)
    assert f"/channels/{table.guild.id}/{table.channel.id}/{game.id})" in details
    assert headings(await listed(table, bo))[0] == "1. Your turn · round 1 of 13"


async def test_its_menu_tells_the_games_apart(table):
    for options in ({"rules": "quick"}, {"computer": "easy"}, {"friend": table.bo}):
        await table.slash(table.ada, "start", **options)
    await table.slash(table.ada, "duel", opponent=table.member("Cy_"))
    offered = control(await listed(table, table.ada), "Leave or decline")["options"]
    assert [option["description"] for option in offered] == [
        "Quick rules",
        "Official rules · Easy Bot",
        "Bo · Official rules",
        "Cy_",
    ]


async def test_it_shows_ten_a_page(table):
    for number in range(23):
        await table.slash(table.member(f"Friend{number}"), "start", friend=table.ada)
    message = await listed(table, table.ada)
    for page, size, turns in (
        (1, 10, ["Next"]),
        (2, 10, ["Previous", "Next"]),
        (3, 3, ["Previous"]),
    ):
        assert len(headings(message)) == size
        assert labels(message, "Prev|Next") == turns
        assert f"Friend{10 * page - 10}\xa0" in message.embeds[0].fields[0].value
        if "Next" in turns:
            await table.press(table.ada, "Next", message)


async def test_ten_full_tables_with_the_longest_names_fit(table):
    friends = {
        f"friend{n or ''}": table.member("_" * 30 + str(n), nick="*" * 32) for n in (0, 2, 3, 4)
    }
    for number in range(10):
        host = table.member("_" * 29 + f"h{number}", nick="*" * 32)
        await table.slash(host, "start", friend5=table.ada, **friends)
    assert len(headings(await listed(table, table.ada))) == 10


async def test_a_game_from_another_server_shows_no_nickname_and_can_be_left(table):
    home, table.bo = table.channel, table.member("bo_1", nick="Bo (Payroll)")
    await table.pair()
    await table.play_out(table.ada, table.bo, rounds=1)
    there, table.channel = table.elsewhere(table.ada.user)
    message = await listed(table, there)
    assert r"bo\_1" in text(message)
    assert "Pay" not in text(message)
    assert not labels(message, "Show again")
    assert "counts as a loss" in text((await pick(table, there, "Leave", 1)).followups[0])
    await table.confirm(there, "Leave")
    await table.slash(there, "games")
    past = private(await table.confirm(there, "Finished"))
    assert r"bo\_1" in past
    assert "Pay" not in past
    assert not table.public
    table.channel = home
    assert table.pinged(table.board) == [table.bo.id]
    assert "Bo (Pay" in text(table.board)


async def test_a_duel_and_a_tournament_from_another_server_show_no_nickname(table):
    table.bo = table.member("bo_1", nick="Bo (Payroll)")
    await table.slash(table.ada, "tournament")
    await table.fill(table.bo, (await table.press(table.bo, "Play")).response)
    await table.press(table.ada, "Play")
    await table.slash(table.bo, "duel", opponent=table.ada)
    there, table.channel = table.elsewhere(table.ada.user)
    duel = text(await listed(table, there))
    await show_again(table, there)
    await table.play_out(there, private=True)
    for said in (duel, text(table.latest(there))):
        assert r"bo\_1" in said
        assert "Pay" not in said


async def test_every_kind_of_entry_can_be_got_rid_of(table):
    ada, others = table.ada, [table.member(f"Friend{n}") for n in range(6)]
    await table.slash(ada, "start", friend=others[0])
    await table.play_out(ada)
    await table.slash(others[1], "start", friend=ada)
    await table.slash(others[2], "duel", opponent=ada)
    await table.slash(ada, "duel", opponent=others[3])
    for other in others[4:]:
        await table.slash(other, "duel", opponent=ada)
        await table.press(ada, "Accept")
    await table.confirm(ada, "Done")
    await table.slash(ada, "daily")
    for left in range(7, 0, -1):
        assert len(headings(await listed(table, ada))) == left
        await pick(table, ada, "Leave", 1)
        await table.confirm(ada, "(?!Cancel)")
    assert "Nothing is unfinished" in text(await listed(table, ada))
    assert [len(headings(await listed(table, other))) for other in others] == [1, 1, 0, 0, 1, 1]


async def test_a_finished_player_can_bring_back_a_deleted_board(table):
    await table.slash(table.ada, "start", friend=table.bo)
    await table.play_out(table.ada)
    await table.board.delete()
    await pick(table, table.ada, "Show again", 1)
    assert [(m.embeds[0].title, table.pinged(m)) for m in table.public] == [
        ("Still open: the result so far", [])
    ]


async def test_finished_games_are_listed_newest_first_and_reviewed_step_by_step(table):
    ada = table.ada
    for _ in range(9):
        await table.solo(ada, SIXTY_TWO, rules="quick")
    await table.slash(ada, "daily")
    await table.play_out(ada, private=True)
    table.dice.queue(*["22225", HUNDRED_AND_SIX] * 13)
    await table.pair()
    await table.play_out(ada, table.bo)
    await table.slash(ada, "games")
    page = (await table.confirm(ada, "Finished")).response
    headings = [field.name for field in page.embeds[0].fields]
    assert headings[0] == "1. Lost with 52 · Official rules"
    assert headings[2] == "3. Scored 62 · Quick rules"
    assert "Daily" in headings[1]
    assert len(headings) == 10
    newest = control(page, "Open")["options"][0]["value"]
    await table.press(ada, "Next", page)
    assert labels(page) == ["Open a scorecard…", "Previous", "Unfinished"]
    await table.press(ada, "Previous", page)

    assert re.search(r"Total +52", private(await table.pick(ada, "Open", newest)))
    review = private(await table.confirm(ada, "Review"))
    assert re.search(r"Official rules · against Bo · <t:\d+:f>", review)
    count = int(re.search(r"(\d+) moves gave away", review)[1])
    step, costs, steps = (await table.confirm(ada, "Step")).response, [], ""
    for number in range(1, count + 1):
        assert f"{number} of {count}" in text(step)
        played, cost = re.search(r"Round (\d+): ([\d.]+)", text(step)).groups()
        assert text(step).split("```")[1].count("·") >= 14 - int(played)
        costs.append(float(cost))
        steps += text(step)
        if number < count:
            await table.press(ada, "Next", step)
    assert count > 3
    assert costs == sorted(costs, reverse=True)
    assert labels(step) == ["Previous"]
    small = re.search(r"slips add up to (\d+\.\d)", review)
    given_away = sum(costs) + (float(small[1]) if small else 0)
    assert given_away == pytest.approx(float(re.search(r"away +− +([\d.]+)", review)[1]), abs=0.7)
    assert "score Large Straight for 0" in steps


async def test_the_newest_card_is_the_last_finished_even_while_a_seat_waits(table):
    ada = table.ada
    table.dice.queue(SIXTY_TWO)
    first = (await table.slash(ada, "start", friend=table.bo)).response
    await table.slash(ada, "start", computer="easy")
    await table.score(ada, "yahtzee")
    await table.leave(ada)
    await table.env.advance_time(86400)
    table.dice.queue(*[SIXTY_TWO] * 12)
    await table.fill(ada, first)
    await listed(table, ada)
    page = (await table.confirm(ada, "Finished")).response
    offered = [
        (option["label"], option["description"]) for option in control(page, "Open")["options"]
    ]
    assert offered == [
        ("1. Scored 62", "2 Jan 2026 · Official rules"),
        ("2. Cut short at 0", "1 Jan 2026 · Easy Bot"),
    ]
    assert "Easy Bot **" in text(page)
