"""A name belongs to one place, follows its member, and tells them from others."""

import re
from itertools import product

import pytest

from cogs.core.place import Member
from cogs.core.ui.language import Reader, reading
from cogs.core.ui.names import Names, clean
from tools.driver import control, text
from yahtzee.players import Player

from ..helpers import HUNDRED_AND_SIX, SIXTY_TWO, ask, private, stored_bytes


def rename(table, member, nick):
    table.env.backend.edit_member(table.guild.id, member.id, {"nick": nick})


async def test_a_daily_shows_only_the_name_of_the_place_that_it_is_in(table):
    rename(table, table.ada, "Ada (Pay)")
    await table.slash(table.ada, "daily")
    assert "Pay" in private(await table.score(table.ada, message=table.latest(table.ada)))
    home, (dicer, table.channel) = table.channel, table.elsewhere(table.ada.user, nick="dicer")
    await table.slash(dicer, "daily")
    seen = [text(table.latest(dicer))]
    await table.play_out(dicer, rounds=12, private=True)
    ending = table.latest(dicer)
    await table.press(dicer, "Share", ending)
    assert "dicer scored" in text(table.board)
    assert "Pay" not in private(await table.press(dicer, "Review", ending))
    seen += [text(ending), await ask(table, dicer, "leaderboard", board="daily")]
    assert all("dicer" in said and "Pay" not in said for said in seen)
    assert "Ada (Pay) ·" in await ask(table, table.bo, "leaderboard", board="daily", channel=home)


async def test_a_redraw_elsewhere_uses_the_names_of_that_place(table):
    await table.pair()
    there, channel = table.elsewhere(table.ada.user, nick="dicer")
    await table.slash(there.guild.add_member(table.bo.user, nick="Secret"), "start", channel)
    question = (await table.slash(there, "forget", channel)).response
    await table.press(there, "Forget me", question)
    assert "Bo's turn" in text(table.board)


@pytest.mark.parametrize("act", ["leaderboard", "start", "help"])
async def test_a_new_name_shows_everywhere_once_its_member_acts(table, act):
    table.dice.queue(*[SIXTY_TWO, HUNDRED_AND_SIX] * 13)
    await table.pair()
    await table.play_out(table.ada, table.bo)
    result = table.board
    await table.slash(table.ada, "daily")
    await table.play_out(table.ada, private=True)
    rename(table, table.ada, "Lovelace")
    await table.slash(table.ada, act)
    for said in (
        await ask(table, table.bo, "leaderboard"),
        await ask(table, table.bo, "leaderboard", board="daily"),
        private(await table.press(table.bo, "Review", result)),
    ):
        assert "Lovelace" in said
        assert "Ada" not in said


async def test_an_onlookers_name_is_not_stored(table):
    await table.slash(table.ada, "start")
    board, zebediah = table.board, table.member("Zebediah")
    await table.press(zebediah, "Roll", board)
    for command in ("help", "stats", "leaderboard"):
        await table.slash(zebediah, command)
    await table.slash(table.ada, "stats", member=zebediah)
    assert b"Zebediah" not in stored_bytes(table)


async def test_two_members_of_one_name_are_told_apart(table):
    table.ada, table.bo = (table.member(user, nick="Sam") for user in ("samuel", "samantha"))
    table.dice.queue(*[SIXTY_TWO, HUNDRED_AND_SIX] * 13, "11111", "12456")
    await table.pair()
    assert "samuel **0** · samantha **0**\n**samuel's turn" in text(table.board)
    await table.play_out(table.ada, table.bo)
    assert "Sam (samantha) wins with 106" in text(table.board)
    await table.slash(table.ada, "duel", opponent=table.bo, level="full", games=1)
    await table.press(table.bo, "Accept")
    assert "Sam (samuel) takes the duel" in text(table.board)
    assert "samantha · **106**" in await ask(table, table.ada, "leaderboard")
    assert "Against Sam (samuel)" in await ask(table, table.ada, "stats", member=table.bo)
    assert "Sam's turn" in await ask(table, table.ada, "start")


async def test_a_member_cannot_pass_for_the_computer(table):
    rename(table, table.ada, "Bot")
    assert "Ada's turn" in await ask(table, table.ada, "start", computer="perfect")
    rename(table, table.ada, "Perfect Bot")
    assert "Ada **0** · Bot **0**" in await ask(table, table.ada, "start")


@pytest.mark.parametrize("name", ["Łukasz", "Øyvind", "The Dude", "Ольга 🌻", "山田太郎"])
async def test_the_board_shows_a_short_name_whole(table, name):
    rename(table, table.bo, name)
    await table.pair()
    assert f"Ada **0** · {name} **0**" in text(table.board)


@pytest.mark.parametrize(
    ("names", "shown"),
    [
        (("Der große Jürgen", "Herr Schneider"), ("Der große J…", "Herr Schnei…")),
        (("Christopher Miller", "Christopher Walker"), ("Christopher Mil…", "Christopher Wal…")),
        (("Christopher Miller", "Christopher Milton"), ("Christopher…ller", "Christopher…lton")),
        (("Alexander Smith", "Alexander Jones"), ("Alexander S…", "Alexander J…")),
        (("Wolfeschlegelstein", "The Real Slim Shady"), ("Wolfeschleg…", "The Real Sl…")),
    ],
)
async def test_a_long_name_is_shortened_to_what_tells_it_apart(table, names, shown):
    table.ada, table.bo = (table.member(f"user{n}", nick=name) for n, name in enumerate(names))
    await table.pair()
    assert f"\n{shown[0]} **0** · {shown[1]} **0**\n" in text(table.board)


@pytest.mark.parametrize(
    ("names", "headings"),
    [
        (("Der große Jürgen", "Herr Schneider"), ["Jürgen", "Schnei"]),
        (("Le petit Nicolas", "Señora López"), ["Nicola", "López"]),
        (("Dona Florinda", "Den store Erik"), ["Florin", "Erik"]),
        (("[NOVA] the dude", "Don"), ["dude", "Don"]),
    ],
)
async def test_a_heading_skips_articles_and_titles(table, names, headings):
    table.ada, table.bo = (table.member(f"user{n}", nick=name) for n, name in enumerate(names))
    await table.pair()
    sheet = private(await table.press(table.ada, "More"))
    assert sheet.split("```")[1].split()[:2] == headings


async def test_a_heading_cannot_be_taken_for_someone_who_is_only_invited(table):
    miller, walker = table.member("Christopher Miller"), table.member("Christopher Walker")
    await table.pair(friend=table.bo, friend2=miller, friend3=walker)
    await table.press(miller, "Join")
    assert "`P3` Christopher Miller" in private(await table.press(table.ada, "More"))


async def test_a_ranking_of_the_worst_names_fits_in_a_field(table):
    for number in range(12):
        member = table.member(f"{'_' * 30}{number:02}", nick="*" * 32)
        await table.fill(member, (await table.slash(member, "daily")).response, pick=number)
    (field,) = table.latest(member).embeds[0].fields
    names = re.findall(r"` (?:__)?(\S+?)(?:__)? ·", field.value)
    assert len(set(names)) == len(names) > 9
    assert max(len(name.replace("\\", "")) for name in names) == 16


async def test_the_longest_names_fit_every_title(table):
    table.ada, table.bo = (table.member("_" * 31 + end, nick="*" * 32) for end in "ab")
    table.dice.queue(*[SIXTY_TWO] * 26, *["11145"] * 100, *["12346"] * 100)
    await table.pair()
    await table.play_out(table.ada, table.bo)
    assert "share the win" in text(table.board)
    await table.slash(table.ada, "duel", opponent=table.bo, games=100, level="full")
    await table.press(table.bo, "Accept")
    assert "takes the duel" in text(table.board)


async def test_a_chart_has_a_key_only_for_names_that_it_cannot_write(table):
    table.bo = table.member("山田太郎")
    await table.pair()
    await table.play_out(table.ada, table.bo)
    review = (await table.press(table.ada, "Review")).response
    assert review.embeds[0].fields[-1].value == "`P2` 山田太郎"
    assert all(label in review.attachments[0].description for label in ("Ada", "P2"))


SWEDEN, NORWAY = "\U0001f1f8\U0001f1ea", "\U0001f1f3\U0001f1f4"
FAMILY = "\U0001f468\u200d\U0001f469\u200d\U0001f467\u200d\U0001f466"
SCOTLAND = "\U0001f3f4\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        (f"Alexandra {SWEDEN}{NORWAY}", "Alexandra…"),
        (f"Alexande {SWEDEN}{NORWAY}", f"Alexande {SWEDEN}…"),
        (f"Papa Bär {FAMILY}", "Papa Bär…"),
        (f"Rob {SCOTLAND}", f"Rob {SCOTLAND}"),
        ("Rob \U000e0067\U000e0062", "Rob"),
    ],
)
async def test_a_board_keeps_an_emoji_whole_or_drops_it_whole(table, name, shown):
    assert f"**{shown}'s turn**" in text((await table.slash(table.member(name), "start")).response)


@pytest.mark.parametrize("emoji", [SWEDEN, FAMILY, SCOTLAND, "\U0001f44d\U0001f3fd"], ids=ascii)
@pytest.mark.parametrize("is_plain", [False, True])
def test_no_form_of_a_name_has_a_part_of_an_emoji(emoji, is_plain):
    """The second member's name is the same, or differs only at its end."""
    players = [Player(1), Player(2)]
    for length, tail in product(range(33), ("", "x")):
        name = f"{'a' * length}{emoji}{emoji}"
        members = {1: Member(1, clean(name), "one"), 2: Member(2, clean(name + tail), "two")}
        with reading(Reader(plain=is_plain)):
            names = Names(players, members)
            forms = [form(player) for form in (names.of, names.short) for player in players]
        assert "".join(forms).replace(emoji, "").replace("…", "").isascii(), forms


async def test_a_menu_cuts_no_emoji_in_half(table):
    friends = [table.member(f"{letter * 16} {FAMILY}") for letter in "ab"]
    await table.slash(table.ada, "start", friend=friends[0], friend2=friends[1], rules="quick")
    rename(table, friends[1], f"{'b' * 20} {FAMILY}")
    await table.press(friends[1], "Join")
    (option,) = control((await table.slash(table.ada, "games")).response, "Leave")["options"]
    assert option["description"].strip() == f"{'b' * 20} {FAMILY}, {'a' * 16}"
