import asyncio
import os
import pty
import re
import shutil
import sqlite3
import ssl
import sys
from contextlib import closing
from copy import deepcopy
from pathlib import Path

import aiohttp
import pytest
from aiohttp import web

import yahtzee
from cogs.core.errors import StartupError
from cogs.core.storage.schema import prepare
from cogs.hosting.failures import talking_to_discord

from .messages import error, reply
from .running import ROOT, checkout, environment, running, until
from .stand_in import TOKEN


async def start(discord, *command, stdin=asyncio.subprocess.DEVNULL, cwd=None, **settings):
    return await asyncio.create_subprocess_exec(
        *command,
        env=environment(discord, **settings),
        cwd=cwd,
        stdin=stdin,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
        start_new_session=True,
    )


async def run_briefly(discord, process):
    try:
        await until(lambda: discord.identified or process.returncode is not None)
    finally:
        if process.returncode is None:
            process.terminate()
    return (await process.communicate())[0].decode()


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({}, "Set DISCORD_TOKEN"),
        ({"DISCORD_TOKEN": "not.the.token"}, "Discord refused the token"),
        (
            {"DISCORD_TOKEN": TOKEN, "YAHTZEE_RULES": "house"},
            "must be one of official, quick, yatzy",
        ),
        ({"DISCORD_TOKEN": TOKEN, "YAHTZEE_DB": "bot.py/inside.db"}, "does not exist"),
    ],
)
async def test_a_bad_start_is_the_version_and_one_line(discord, tmp_path, settings, cause):
    process = await start(discord, sys.executable, checkout(tmp_path), **settings)
    first, line = (await run_briefly(discord, process)).splitlines()
    assert f"yahtzee-bot {yahtzee.__version__}" in first
    assert process.returncode == 1
    assert cause in line
    assert "not.the.token" not in line


PAGE = "<html>" + "Access denied. " * 500
INVALID_FORM = {"code": 50035, "message": "Invalid Form Body"}
INVALID_FORM["errors"] = {"0": {"name": {"_errors": [{"code": "BAD", "message": "Bad"}]}}}


@pytest.mark.parametrize(
    ("path", "answer", "cause"),
    [
        ("users/@me", lambda: web.Response(text=PAGE), "made no sense"),
        ("users/@me", lambda: web.Response(text=PAGE, status=429), "limiting this address"),
        ("gateway/bot", lambda: web.Response(text=PAGE, status=403), "Cannot reach Discord"),
        ("applications/@me", lambda: web.Response(text=PAGE, status=403), "(403"),
        ("commands", lambda: error(400, 50240), "has an Activity"),
        ("commands", lambda: error(400, 0), "Discord refused a request: HTTP 400, code 0, Refused"),
        ("commands", lambda: reply(INVALID_FORM, 400), "50035, Invalid Form Body In 0.name: Bad."),
    ],
)
async def test_whatever_discord_answers_a_bad_start_ends_in_one_short_line(
    discord, tmp_path, path, answer, cause
):
    discord.broken[path] = answer
    process = await start(discord, sys.executable, checkout(tmp_path), DISCORD_TOKEN=TOKEN)
    log = await run_briefly(discord, process)
    last = log.splitlines()[-1]
    assert process.returncode == 1, log
    assert cause in last, log
    assert len(last) < 130, log
    assert "Traceback" not in log
    assert "Access denied" not in log


async def test_a_gateway_that_never_opens_ends_the_start(discord, tmp_path):
    gateway = {"url": f"ws://127.0.0.1:{discord.port}/shut", "shards": 1}
    gateway["session_start_limit"] = discord.limit
    discord.broken["gateway/bot"] = lambda: reply(gateway)
    script = Path(checkout(tmp_path))
    impatient = "import cogs.hosting.connection\ncogs.hosting.connection._CONNECT_SECONDS = 1\n"
    script.write_text(impatient + script.read_text())
    process = await start(discord, sys.executable, script, DISCORD_TOKEN=TOKEN)
    log = await run_briefly(discord, process)
    assert process.returncode == 1, log
    assert "firewall. The bot connects directly" in log.splitlines()[-1], log
    assert "Traceback" not in log


async def test_the_token_is_asked_for_at_a_terminal_and_kept_private(discord, tmp_path):
    shutil.copy(ROOT / ".env.example", tmp_path / ".env")
    keyboard, terminal = pty.openpty()
    process = await start(discord, sys.executable, checkout(tmp_path), stdin=terminal, cwd="/")
    for pasted in ("123456789012345678", "not.the.token", f" {TOKEN}"):
        await asyncio.wait_for(process.stdout.readuntil(b"Paste the token"), 30)
        assert "\nDISCORD_TOKEN=\n" in (tmp_path / ".env").read_text()
        os.write(keyboard, f"{pasted}\n".encode())
    log = (await asyncio.wait_for(process.stdout.readuntil(b"Next, invite"), 30)).decode()
    log += await run_briefly(discord, process)
    for descriptor in (keyboard, terminal):
        os.close(descriptor)
    assert f"\nDISCORD_TOKEN={TOKEN}\n" in (tmp_path / ".env").read_text()
    assert (tmp_path / ".env").stat().st_mode & 0o777 == 0o600
    assert f"Created a new database {tmp_path / 'data' / 'yahtzee.db'}" in log
    view_send_embed_and_threads = 2**10 + 2**11 + 2**14 + 2**38
    assert f"900&scope=bot+applications.commands&permissions={view_send_embed_and_threads}" in log
    assert TOKEN not in log


@pytest.mark.parametrize(("setting", "connects"), [("", False), ("volume/yahtzee.db", True)])
async def test_the_procfile_needs_an_explicit_database(discord, tmp_path, setting, connects):
    checkout(tmp_path)
    shutil.copy(ROOT / "Procfile", tmp_path)
    (tmp_path / "volume").mkdir()
    (tmp_path / ".env").write_text(f"DISCORD_TOKEN={TOKEN}\nYAHTZEE_DB={setting}\n")
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    process = await start(discord, sys.executable, "-m", "honcho", "start", cwd=tmp_path, PATH=path)
    log = await run_briefly(discord, process)
    assert bool(discord.identified) is connects
    assert ("closed the database" if connects else "persistent volume") in log


@pytest.mark.skipif(sys.platform != "linux", reason="watches another process through /proc")
async def test_a_signal_while_the_database_is_opened_is_a_clean_stop(discord, database):
    prepare(database)
    with closing(sqlite3.connect(database)) as lock:
        lock.execute("BEGIN IMMEDIATE")
        command = (sys.executable, checkout(database.parent))
        process = await start(discord, *command, DISCORD_TOKEN=TOKEN, YAHTZEE_DB=str(database))
        await until(lambda: str(database) in Path(f"/proc/{process.pid}/maps").read_text())
        process.terminate()
    log = (await process.communicate())[0].decode()
    assert process.returncode == 0
    assert "Traceback" not in log


@pytest.mark.parametrize(
    "older",
    [
        {"description": "As an older version put it"},
        {"contexts": [0], "integration_types": [0, 1], "name_localizations": {"sv-SE": "yatzy"}},
    ],
)
async def test_a_changed_command_is_registered(discord, database, older):
    async with running(discord, database):
        wanted = deepcopy(discord.commands)
    discord.commands[0] |= older
    async with running(discord, database):
        assert discord.commands == wanted


@pytest.mark.parametrize(
    ("portal", "last_words", "installs"),
    [
        ({}, "Next, invite the bot to a server", [0]),
        ({"bot_require_code_grant": True}, "Code Grant is on. Turn it off", [0]),
        ({"integration_types_config": {"1": {}}}, "Guild Install is off", [1]),
    ],
)
async def test_the_log_ends_on_the_next_step(discord, database, portal, last_words, installs):
    discord.portal = portal
    async with running(discord, database) as bot:
        await until(lambda: last_words in bot.log)
        assert (await (await discord.slash(1, 1, "help")))["embeds"]
        assert last_words in bot.log.splitlines()[-1]
    assert discord.commands[0]["integration_types"] == installs


async def test_an_endpoint_url_stops_the_start(discord, tmp_path):
    discord.portal = {"interactions_endpoint_url": "https://example.org/interactions"}
    process = await start(discord, sys.executable, checkout(tmp_path), DISCORD_TOKEN=TOKEN)
    last = (await run_briefly(discord, process)).splitlines()[-1]
    assert process.returncode == 1
    assert "Interactions Endpoint URL is set" in last
    assert "Clear it" in last
    assert discord.commands == []
    assert discord.emojis == []


@pytest.mark.parametrize("scopes", [["applications.commands"], ["applications.commands", "bot"]])
async def test_an_install_link_that_adds_no_bot_is_named(discord, database, scopes):
    install = {"oauth2_install_params": {"scopes": scopes, "permissions": "0"}}
    discord.portal = {"integration_types_config": {"0": install}}
    async with running(discord, database) as bot:
        await until(lambda: "Next, invite" in bot.log)
    assert ("lacks the scope 'bot'" in bot.log) is ("bot" not in scopes)


async def test_the_manuals_honcho_command_keeps_the_database_where_it_says(discord, tmp_path):
    manual = (ROOT / "docs" / "hosting.md").read_text(encoding="utf-8")
    (command,) = re.findall(r"YAHTZEE_DB=\S+ (honcho .*)", manual)
    checkout(tmp_path)
    shutil.copy(ROOT / "Procfile", tmp_path)
    (tmp_path / "volume").mkdir()
    (tmp_path / ".env").write_text(f"DISCORD_TOKEN={TOKEN}\nYAHTZEE_DB=elsewhere.db\n")
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    settings = {"PATH": path, "YAHTZEE_DB": str(tmp_path / "volume" / "yahtzee.db")}
    await run_briefly(discord, await start(discord, *command.split(), cwd=tmp_path, **settings))
    assert list(tmp_path.rglob("*.db")) == [tmp_path / "volume" / "yahtzee.db"]


async def test_a_local_error_is_not_blamed_on_discord(discord, tmp_path):
    script = Path(checkout(tmp_path))
    failing = "import cogs.hosting.tables\ncogs.hosting.tables.prepare = lambda: 1 / 0\n"
    script.write_text(failing + script.read_text())
    process = await start(discord, sys.executable, script, DISCORD_TOKEN=TOKEN)
    assert (await run_briefly(discord, process)).splitlines()[-1].startswith("ZeroDivisionError")


def test_missing_certificates_have_their_own_remedy():
    with pytest.raises(StartupError, match="run Install Certificates"), talking_to_discord():
        raise aiohttp.ClientConnectorCertificateError(None, ssl.SSLCertVerificationError())


async def test_an_old_python_gets_one_line(discord):
    as_3_10 = "import sys; sys.version_info = (3, 10, 0); exec(open('bot.py').read())"
    process = await start(discord, sys.executable, "-c", as_3_10, cwd=ROOT)
    (line,) = (await run_briefly(discord, process)).splitlines()
    assert "needs Python 3.11 or later" in line


async def test_the_hidden_files_that_macos_adds_are_no_part_of_the_program(discord, database):
    copy = shutil.copytree(ROOT / "cogs", database.with_name("cogs"))
    for file in list(copy.rglob("*.*")):
        file.with_name(f"._{file.name}").write_bytes(b"\0\5\x16\7\xff")
    async with running(discord, database):
        assert (await (await discord.slash(1, 1, "start")))["embeds"]
