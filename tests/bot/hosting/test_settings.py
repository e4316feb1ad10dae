import pytest

from cogs.core.errors import StartupError
from cogs.core.storage.schema import prepare
from cogs.hosting import token
from cogs.hosting.settings import Settings
from yahtzee.rulesets import OFFICIAL, QUICK

CLEAN = "DISCORD_TOKEN=a.b-c\nYAHTZEE_DB=my games.db\nYAHTZEE_RULES=quick\n"


@pytest.fixture
def load(tmp_path, monkeypatch):
    for name in ("DISCORD_TOKEN", "YAHTZEE_DB", "YAHTZEE_RULES"):
        monkeypatch.delenv(name, raising=False)

    def load(content, encoding="utf-8"):
        (tmp_path / ".env").write_bytes(content.encode(encoding))
        return Settings.load(tmp_path)

    return load


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("=", " = ").replace("\n", "  \n\n"),
        CLEAN + "DISCORD_TOKEN=\r\nYAHTZEE_DB=\nYAHTZEE_RULES = \n",
        CLEAN.lower().replace("quick", "Quick # short games"),
        'export DISCORD_TOKEN="Bot a.b-c"\nYAHTZEE_DB=\'my games.db\'\nYAHTZEE_RULES="QUICK "',
    ],
)
def test_env_is_read_as_editors_save_it(load, tmp_path, content):
    settings = load(content)
    assert token.find(settings) == "a.b-c"
    assert settings.host.rules == QUICK
    assert settings.database == tmp_path / "my games.db"
    assert "a.b-c" not in repr(settings)


def test_the_environment_wins(load, monkeypatch):
    monkeypatch.setenv("YAHTZEE_RULES", "official")
    assert load(CLEAN).host.rules == OFFICIAL


@pytest.mark.parametrize(
    ("content", "encoding", "cause"),
    [
        (CLEAN, "utf-16", "not UTF-8"),
        ("# Settings\n\nYAHTZEE_DB: games.db", "utf-8", r"line \d. Write it as NAME=value"),
        ("a.b-c", "utf-8", "a line with no ="),
        ("YAHTZEE_DATABASE=games.db", "utf-8", "YAHTZEE_DATABASE is no setting"),
        ("YATZEE_DB=games.db", "utf-8", "YATZEE_DB is no setting"),
        ("YAHTZEE_DB=${NOWHERE}/y.db", "utf-8", "NOWHERE}, which stands for nothing"),
        ("YAHTZEE_DB=%APPDATA%/y.db", "utf-8", "stands for nothing"),
        ('YAHTZEE_DB="data\\new.db"', "utf-8", "backslash or a control character"),
        ("YAHTZEE_DB=data\\games.db", "utf-8", "backslash or a control character"),
        ("YAHTZEE_DB=volmue/y.db", "utf-8", "volmue, does not exist"),
        ("YAHTZEE_DB=.", "utf-8", "is a folder"),
        ("YAHTZEE_PRIVACY_URL=example.org", "utf-8", "begins https"),
        ("DISCORD_TOKEN=123456789012345678", "utf-8", "not shaped like a token"),
        ("DISCORD_TOKEN=“a.b-c”", "utf-8", "not shaped like a token"),
    ],
)
def test_a_bad_env_is_refused_with_its_cause(load, content, encoding, cause):
    with pytest.raises(StartupError, match=cause) as refusal:
        token.find(load(content, encoding))
    assert "a.b-c" not in str(refusal.value)


@pytest.mark.parametrize("home", ["${HOME}", "$HOME", "~"])
def test_the_database_can_be_in_the_home_folder(load, tmp_path, monkeypatch, home):
    (folder := tmp_path / "me").mkdir()
    monkeypatch.setenv("HOME", str(folder))
    assert load(f"YAHTZEE_DB={home}/y.db").database == folder / "y.db"


def test_a_misspelt_file_beside_the_real_one_is_refused(load, tmp_path):
    for name in ("yahtzee-2026-01-01-120000-abcdef.db", "yahtzee.db", "yahtzee.db.format-1.backup"):
        prepare(tmp_path / name)
    with pytest.raises(StartupError, match=r"yahtzee\.db beside it"):
        load("YAHTZEE_DB=yatzee.db")
    (tmp_path / "yatzee.db").touch()
    assert load("YAHTZEE_DB=yatzee.db").database.name == "yatzee.db"


def test_an_env_that_is_a_folder_is_no_env(load, tmp_path, monkeypatch):
    (tmp_path / ".env").mkdir()
    monkeypatch.setenv("DISCORD_TOKEN", "a.b-c")
    assert token.find(Settings.load(tmp_path)) == "a.b-c"


@pytest.mark.parametrize("name", ["YAHTZEE_DATABASE", "YAHTZEE_DB_PATH", "YATZEE_DB"])
def test_a_variable_that_was_meant_for_the_database_is_refused(load, monkeypatch, name):
    monkeypatch.setenv(name, "games.db")
    with pytest.raises(StartupError, match=f"{name} is no setting"):
        load("")


def test_other_programs_variables_are_let_be(load, monkeypatch):
    monkeypatch.setenv("YAHTZEE_DB_SERVICE_HOST", "db")
    assert load(CLEAN).database.name == "my games.db"


def test_an_empty_variable_is_no_folder(load, monkeypatch):
    monkeypatch.setenv("VOLUME", "")
    with pytest.raises(StartupError, match="VOLUME}, which stands for nothing"):
        load("YAHTZEE_DB=${VOLUME}/y.db")


def test_an_env_that_links_to_nothing_is_refused(tmp_path):
    (tmp_path / ".env").symlink_to(tmp_path / "unmounted")
    with pytest.raises(StartupError, match="Cannot read"):
        Settings.load(tmp_path)
