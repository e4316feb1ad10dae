import pytest

from cogs.hosting.settings import Settings
from cogs.models.errors import StartupError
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
        CLEAN.lower().replace("quick", "Quick # short games"),
        'export DISCORD_TOKEN="Bot a.b-c"\nYAHTZEE_DB=\'my games.db\'\nYAHTZEE_RULES="QUICK "',
    ],
)
def test_env_is_read_as_editors_save_it(load, tmp_path, content):
    settings = load(content)
    assert (settings.token(), settings.rules) == ("a.b-c", QUICK)
    assert settings.database == tmp_path / "my games.db"
    assert "a.b-c" not in repr(settings)


def test_the_environment_wins(load, monkeypatch):
    monkeypatch.setenv("YAHTZEE_RULES", "official")
    assert load(CLEAN).rules == OFFICIAL


@pytest.mark.parametrize(
    ("content", "encoding", "cause"),
    [
        (CLEAN, "utf-16", "not UTF-8"),
        ("# Settings\n\nYAHTZEE_DB: games.db", "utf-8", "line 3: expected NAME=value"),
        ("a.b-c", "utf-8", "line 1: expected NAME=value"),
        ("YAHTZEE_DATABASE=games.db", "utf-8", "YAHTZEE_DATABASE is no setting"),
        ("DISCORD_TOKEN=“a.b-c”", "utf-8", "not shaped like a token"),
    ],
)
def test_a_bad_env_is_refused_with_its_cause(load, content, encoding, cause):
    with pytest.raises(StartupError, match=cause) as refusal:
        load(content, encoding).token()
    assert "a.b-c" not in str(refusal.value)
