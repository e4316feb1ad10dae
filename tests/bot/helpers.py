import re

from tools.driver import DIE, control, labels, text

# 12346 in every box makes 1 + 2 + 3 + 4 + 6, a small straight and a Chance of 16.
SIXTY_TWO = "12346"
# 55566 in every box makes 15 + 12, 3 of a Kind and Chance of 27 each, and a full house.
HUNDRED_AND_SIX = "55566"


def private(result):
    """What a private answer says."""
    assert result.response.ephemeral
    return text(result.response)


def custom_id(message, name):
    return control(message, name)["custom_id"]


def dice(message):
    return [name.removeprefix("die_") for name in labels(message, DIE)]


def faces(message):
    return tuple(int(die[0]) for die in dice(message))


async def ask(table, member, command, /, **options):
    """What the answer to a command says, on one line."""
    return " ".join(text((await table.slash(member, command, **options)).response).split())


def stored_bytes(table):
    """The database's file and its log."""
    files = (table.path, table.path.with_name(f"{table.path.name}-wal"))
    return b"".join(path.read_bytes() for path in files)


async def bo_beats_ada(table):
    table.dice.queue(*[SIXTY_TWO, HUNDRED_AND_SIX] * 13)
    await table.pair()
    await table.play_out(table.ada, table.bo)


def outcomes(table):
    query = "SELECT name, outcome FROM results JOIN names USING (user_id, place_id) ORDER BY name"
    return table.query(query)


async def show_again(table, member):
    """Pick the first match on the member's list."""
    listed = (await table.slash(member, "games")).response
    first = control(listed, "Show again")["options"][0]["value"]
    return await table.pick(member, "Show again", first)


def headline(message):
    """Who has won: the title or, where a phone would not show that, the line below the table."""
    (embed,) = message.embeds
    if embed.title != "Result" and not embed.title.startswith("Duel: "):
        return embed.title
    return re.search(r"^\*\*(.+)\*\*$", embed.description.split("```")[-1], re.MULTILINE)[1]
