from tools.driver import controls, label, text

# 12346 in every box makes 1 + 2 + 3 + 4 + 6, a small straight and a Chance of 16.
SIXTY_TWO = "12346"
# 55566 in every box makes 15 + 12, 3 of a Kind and Chance of 27 each, and a full house.
HUNDRED_AND_SIX = "55566"


def private(result):
    """What a private answer says."""
    assert result.response.ephemeral
    return text(result.response)


def custom_id(message, name):
    return next(
        c["custom_id"] for row in controls(message) for c in row if label(c).startswith(name)
    )


def dice(message):
    return [label(control).removeprefix("die_") for control in controls(message)[0]]
