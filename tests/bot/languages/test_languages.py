"""Whose language each message is in, and that every screen can be drawn in each."""

import gettext
import re
import sqlite3
from datetime import date
from itertools import product
from random import Random
from unittest.mock import patch

import pytest

from cogs.core.feature import Translator
from cogs.core.ui import text as words
from cogs.core.ui.board import embed
from cogs.core.ui.buttons import turn_rows
from cogs.core.ui.chart import _FONT
from cogs.core.ui.language import Reader, catalogues, reading
from cogs.core.ui.names import Names
from tools.driver import controls, labels, menu, text
from tools.tour import tour
from yahtzee.dice import roller
from yahtzee.game import Game
from yahtzee.players import Player, Skill
from yahtzee.rulesets import RULES
from yahtzee.solver.opponents import choice

from ..conftest import Table
from ..dumps import restore
from ..helpers import ask, private

FIRST_BOX = {"en-US": "Aces", "de": "Einser", "sv-SE": "Ettor", "es-419": "Unos", "ja": "Aces"}


class MadeUp(gettext.NullTranslations):
    """Each letter of a marked text becomes ж, so any Latin letter that is left was never marked."""

    def gettext(self, message):
        return re.sub(r"(\{\w+\})|[A-Za-z]", lambda found: found[1] or "ж", message)

    def pgettext(self, context, message):
        return self.gettext(message)

    def ngettext(self, one, several, count):
        return self.gettext(several)


NOT_TRANSLATED = r"""(?x) <[^>]*> | https:\S+ | /yahtzee\ start\ rules | \bP\d | die_\d\w*
    | Wolf\w*(\sW)? | e\w*… | (Ada|Bot|Bo|Cy|Di|Ed|Flo|Gus|Hal|Jo|Kim|Mo|Zoë|everyone)(?![a-z])"""


def all_words(message):
    options = (option for control in controls(message) for option in control.get("options", ()))
    in_menus = (f"{option['label']} {option.get('description') or ''}" for option in options)
    return "\n".join((text(message), *labels(message), *in_menus))


async def test_a_made_up_language_leaves_no_english(table, monkeypatch):
    monkeypatch.setitem(catalogues(), "ru", MadeUp())
    table.locales.default_factory = lambda: "ru"
    async for name, _, message in tour(table):
        left = re.sub(NOT_TRANSLATED, "", all_words(message))
        assert re.findall("[A-Za-z]+", left) == [], name


@pytest.mark.parametrize("locale", ["de", "es-ES", "fr", "pt-BR", "sv-SE"])
async def test_every_screen_keeps_to_discords_limits_and_a_phones_width(table, locale):
    """The table fails on a message that simcord refuses, and on a code block that is too wide."""
    table.locales.default_factory = lambda: locale
    async for name, _, message in tour(table):
        assert not re.search(r"[{}]|Official rules", all_words(message)), name


async def test_the_command_is_described_in_each_language_and_keeps_its_names(table):
    tree = table.env.bot.tree
    command = await tree.get_command("yahtzee").get_translated_payload(tree, Translator())

    def parts(of):
        return [of, *(part for each in of.get("options", ()) for part in parts(each))]

    def longest(of, field):
        return max(map(len, [of.get(field, ""), *of.get(f"{field}_localizations", {}).values()]))

    choices = [choice for part in parts(command) for choice in part.get("choices", ())]
    for part in parts(command):
        assert not part.get("name_localizations")
        assert part["description_localizations"].keys() == {
            "de",
            "es-ES",
            "es-419",
            "fr",
            "pt-BR",
            "sv-SE",
        }
        assert longest(part, "description") <= 100
    (easy,) = (choice for choice in choices if choice["value"] == "easy")
    assert easy["name_localizations"]["fr"] == "facile"
    size = sum(
        longest(part, "name") + longest(part, "description") for part in parts(command) + choices
    )
    assert size + sum(len(choice["value"]) for choice in choices) <= 8000


@pytest.mark.parametrize("locale", FIRST_BOX)
async def test_a_private_screen_is_in_the_members_language(table, locale):
    table.locales[table.ada.id] = locale
    assert f"\n{FIRST_BOX[locale]} " in private(await table.slash(table.ada, "daily"))


async def test_a_game_keeps_its_starters_language_whoever_clicks(table):
    table.locales.update({table.ada.id: "de", table.bo.id: "sv-SE"})
    await table.slash(table.ada, "start")
    await table.press(table.bo, "yz:join")
    await table.score(table.ada)
    await table.restart()
    await table.press(table.bo, "yz:roll")
    assert "Einser" in text(table.board)
    assert "Ettor" in private(await table.press(table.bo, "yz:more"))


async def test_a_timer_speaks_its_matchs_language(table):
    table.locales[table.ada.id] = "de"
    await table.slash(table.ada, "tournament")
    await table.env.advance_time(1801)
    assert "Turnier" in table.board.embeds[0].title


async def test_the_setting_comes_first_then_a_communitys_language_then_the_starters(table):
    async def new_game():
        member = table.member("Newcomer")
        table.locales[member.id] = "es-419"
        return (await ask(table, member, "start")).split("```")[1].split()[0]

    table.locales[table.guild.id], manager = "sv-SE", table.manager()
    assert await new_game() == "Unos"
    table.env.bot.get_guild(table.guild.id).features.append("COMMUNITY")
    assert await new_game() == "Ettor"
    older = table.board
    assert "Deutsch" in private(await table.slash(manager, "setup", language="de"))
    assert await new_game() == "Einser"
    await table.press(table.bo, "yz:join", older)
    assert "Ettor" in text(table.board)
    await table.slash(manager, "setup", language="automatic")
    assert await new_game() == "Ettor"


async def test_the_dailys_post_and_public_reports_follow_the_setting(table):
    manager = table.manager()
    await manager.slash(table.channel, "yahtzee setup", channel=table.channel)
    await table.env.advance_time(59 * 86400)
    await manager.slash(table.channel, "yahtzee setup", channel=table.channel, language="de")
    assert "1. März" in table.board.embeds[0].title
    assert "März 2026" in await ask(table, table.ada, "leaderboard", board="season")
    assert "Daily of 1 Mar" in private(await table.press(table.ada, "yz:leaderboard:.*daily"))
    there, channel = table.elsewhere(table.ada.user)
    assert "March 2026" in await ask(table, there, "leaderboard", channel=channel, board="season")


async def test_a_preference_overrides_discord_everywhere_until_it_is_taken_back(table):
    table.locales[table.ada.id] = "de"
    assert "Svenska" in private(await table.slash(table.ada, "preferences", language="sv"))
    there, channel = table.elsewhere(table.ada.user)
    assert "Ettor" in await ask(table, there, "start", channel=channel)
    assert "Aces" in await ask(table, table.bo, "start")
    await table.slash(table.ada, "preferences", language="automatic")
    assert "Einser" in await ask(table, table.ada, "daily")


async def test_numbers_are_written_as_the_language_writes_them(table):
    table.locales[table.ada.id] = "de"
    await table.solo(table.ada, "12346")
    assert re.search(r" 254,6\n", private(await table.press(table.ada, "yz:review")))


async def test_a_match_from_before_stays_english(tmp_path):
    async with Table.open(restore(tmp_path / "test.db", "009")) as table:
        table.channel = table.guild.create_text_channel("room0")
        await table.env.advance_time(3600)
        table.locales[table.ada.id] = "de"
        assert "Aces" in await ask(table, table.ada, "start")


async def test_a_chart_has_accented_letters_and_a_description_on_its_embed(table):
    member = table.member("Åsa")
    await table.solo(member, "12346")
    await table.press(member, "Review")
    sent = next(r for r in reversed(table.env.http_requests) if r.path.endswith("/callback")).json
    assert sent["data"]["embeds"][0]["image"]["description"].endswith("62 (Åsa).")
    assert bytes(_FONT.getmask("Å")) != bytes(_FONT.getmask("Ä"))


async def test_a_shared_daily_is_in_the_servers_language(table):
    await table.slash(table.manager(), "setup", language="de")
    await table.slash(table.ada, "daily")
    await table.play_out(table.ada, private=True)
    await table.confirm(table.ada, "Share")
    assert table.board.embeds[0].title.startswith("Tagesspiel")


async def test_a_note_names_a_button_as_the_board_shows_it(table):
    table.locales.update({table.ada.id: "fr", table.bo.id: "de"})
    await table.slash(table.ada, "start", friend=table.bo)
    assert "Tippe auf **Rejoindre**" in private(await table.press(table.bo, "yz:roll"))
    assert "auf **Rejoindre** tippen" in private(await table.more(table.bo, "Ablehnen"))
    await table.press(table.bo, "Rejoindre")
    assert "**Überspringen** unter **Plus**" in private(await table.press(table.bo, "yz:roll"))


async def test_a_duellists_sheet_names_the_duels_button_as_it_is_shown(table):
    table.locales.update({table.ada.id: "fr", table.bo.id: "de"})
    await table.slash(table.ada, "duel", opponent=table.bo)
    await table.press(table.bo, "yz:accept")
    said = private(await table.confirm(table.bo, "yz:done"))
    assert f"auf **{labels(table.board, 'yz:take_over')[0]}** tippen" in said


async def test_a_game_in_a_dm_follows_a_new_language_and_one_in_a_server_does_not(table):
    user = table.ada.user
    await table.slash(table.ada, "start")
    board = (await table.slash(user, "start")).response
    said = private(await table.slash(table.ada, "preferences", language="de"))
    assert "Können andere es sehen, behält es die Sprache" in said
    await table.press(user, "yz:roll", board)
    assert "Einser" in text(board)
    await table.press(table.ada, "yz:roll")
    assert "Aces" in text(table.board)


async def test_a_failing_database_is_apologised_for_in_the_chosen_language(table, expected_in_log):
    await table.slash(table.ada, "preferences", language="de")
    await table.slash(table.ada, "start")
    expected_in_log.append("The database failed")
    locked = sqlite3.OperationalError("database is locked")
    with patch.object(table.env.bot.database, "write", side_effect=locked):
        assert "Dein Spiel" in private(await table.press(table.ada, "yz:roll"))


def every_position(rules, games):
    roll = roller(Random(1))
    for _ in range(games):
        game = Game.start(rules, [Player(1)], roll)
        while not game.over:
            yield game
            game = game.choose(1, choice(game, Skill.MEDIUM), roll)


@pytest.mark.parametrize("rules", RULES.values(), ids=RULES)
def test_the_card_fits_a_phone_in_every_round_and_language(rules):
    for game, language in product(every_position(rules, games=3), catalogues()):
        with reading(Reader(language)):
            shown = embed(game, Names(game.players, {}), "").text
        assert max(map(len, shown.split("```")[1].splitlines())) <= 26, shown


@pytest.mark.parametrize("rules", RULES.values(), ids=RULES)
def test_nearly_every_board_has_as_many_buttons_in_each_language_as_in_english(rules):
    boards = list(every_position(rules, games=40))

    def buttons(language):
        with reading(Reader(language)):
            return [sum(map(len, turn_rows(1, game))) for game in boards]

    english = buttons("en")
    for language in catalogues():
        as_many = sum(own >= usual for own, usual in zip(buttons(language), english, strict=True))
        assert as_many >= 0.95 * len(boards), language


@pytest.mark.parametrize(
    ("last", "expected"), [("Iris", "Bo e Iris"), ("Hilda", "Bo e Hilda"), ("Ian", "Bo y Ian")]
)
def test_a_spanish_list_says_e_before_the_sound_of_an_i(last, expected):
    with reading(Reader("es")):
        assert words.listed(["Bo", last]) == expected


async def test_french_has_a_space_before_each_colon_of_a_page_of_boxes(table):
    table.locales[table.ada.id] = "fr"
    await table.slash(table.ada, "help")
    assert re.findall(r"\S:", private(await table.pick(table.ada, "yz:help", "official"))) == []


async def test_the_same_dice_have_a_menu_in_each_readers_language(table):
    table.locales[table.bo.id] = "de"
    boards = [(await table.slash(member, "daily")).response for member in (table.ada, table.bo)]
    assert [menu(board)["aces"].split(":")[0] for board in boards] == ["Aces", "Einser"]


async def test_a_forgotten_members_language_is_not_kept_for_an_apology(table, expected_in_log):
    await table.slash(table.ada, "preferences", language="de")
    await table.slash(table.ada, "forget")
    await table.confirm(table.ada, "yz:forget")
    expected_in_log.append("The database failed")
    locked = sqlite3.OperationalError("database is locked")
    with patch.object(table.env.bot.database, "write", side_effect=locked):
        assert "Your game" in private(await table.slash(table.ada, "start"))


@pytest.mark.parametrize(("day", "expected"), [(1, "1er janv."), (11, "11 janv.")])
def test_french_has_an_ordinal_for_the_first_of_a_month(day, expected):
    with reading(Reader("fr")):
        assert words.day(date(2026, 1, day)) == expected
