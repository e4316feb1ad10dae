"""A second tap on the spot that asked a question does nothing that cannot be undone."""

import pytest

from cogs.core.ui import pixels
from cogs.core.ui.language import Reader, catalogues, reading, tr
from tools.driver import controls
from tools.tour import tour

from ..helpers import private


async def test_no_question_in_the_tour_begins_with_the_button_that_does_it(table):
    danger, questions = 4, {}
    async for name, _, message in tour(table):
        if danger in (styles := [each.get("style") for each in controls(message)]):
            questions[name] = styles
    assert questions.keys() >= {"leave", "end-game", "forget", "clear", "tournament-cancel"}
    assert [name for name, styles in questions.items() if styles[0] == danger] == []


async def test_the_same_spot_three_times_under_more_leaves_no_game(table):
    await table.pair()
    message = (await table.press(table.ada, "More")).response
    for _ in range(2):
        answer = await table.press(table.ada, controls(message)[0]["custom_id"], message)
        message = answer.response
    assert private(answer) == "Nothing has changed."


async def test_a_dailys_question_says_that_there_is_no_second_try_and_offers_cancel_first(table):
    board = (await table.slash(table.ada, "daily")).response
    assert "no second try" in private(await table.press(table.ada, "Leave", board))
    assert [each["label"] for each in controls(board)] == ["Cancel", "Leave"]
    left = private(await table.press(table.ada, "Leave", board))
    assert "This one was not finished, so it has no score." in left


@pytest.mark.parametrize("language", catalogues())
@pytest.mark.parametrize(
    ("asks", "way_out", "does_it"),
    [
        ("Leave", "Cancel", "Leave"),
        ("End game", "Cancel", "End game"),
        ("Cancel the tournament", "No, keep it open", "Yes, end it"),
    ],
)
def test_the_way_out_covers_most_of_the_button_that_asked(language, asks, way_out, does_it):
    """On a phone a button is its label and 24 px, and a row of 270 px has gaps of 8."""
    with reading(Reader(language)):
        first, safe, final = (24 + pixels.width(tr(label)) for label in (asks, way_out, does_it))
    assert safe + 8 >= 0.6 * first
    assert safe + 8 + final <= 270
