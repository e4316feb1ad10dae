"""An ordinary game under way, and the command that starts one."""

from yahtzee.game import Game, Presence

from ..models.place import Place
from . import board as parts
from . import text
from .names import Names
from .screen import Button, Control, MessageKey, Screen

START = "Start a game, or bring your unfinished one back"
START_OPTIONS = {
    "rules": "Which rules to play by. /yahtzee help explains each",
    "computer": "Play against the computer",
    "friend": "A member to invite. They can join at any time",
    **dict.fromkeys(("friend2", "friend3", "friend4", "friend5"), "Another member to invite"),
}
FINISH_FIRST = "You have an unfinished game in this channel. Finish or leave it to start another."
CANNOT_JOIN_ANOTHER = (
    "You have an unfinished game in this channel. "
    "`/yahtzee start` brings it back, to finish or leave."
)
LEAVE_QUESTION = "Leave for good? Against other people, it counts as a loss."


def too_early_to_skip(name: str, allowed_at: float) -> str:
    return (
        f"{name} gets five minutes for a move. "
        f"If none comes, you can skip them {text.moment(allowed_at)}."
    )


def board(match_id: int, game: Game, names: Names, place: Place) -> Screen:
    is_open = game.open_to_all and place.has_others
    note = "Anyone can **Join** until the first score." if is_open else ""
    embed = parts.embed(game, names, f"{names.of(game.seat.player)}'s turn", note)
    tools = [Button("Hint", Control("hint", match_id, game.stamp)), parts.leave_button(match_id)]
    if sum(seat.presence is not Presence.LEFT for seat in game.people) > 1:
        tools.append(Button("Skip", Control("skip", match_id, game.stamp)))
    rows = [*parts.turn_rows(match_id, game), [*tools, *join_buttons(match_id, game, is_open)]]
    return Screen(mentions(game, names), [embed], rows, key=MessageKey(match_id))


def join_buttons(match_id: int, game: Game, is_open: bool) -> list[Button]:
    """Join and Rejoin, where someone could use them."""
    buttons = []
    if is_open or game.invited:
        buttons.append(Button("Join", Control("join", match_id), "primary"))
    if any(seat.presence is Presence.SKIPPED for seat in game.seats):
        buttons.append(Button("Rejoin", Control("rejoin", match_id), "primary"))
    return buttons


def mentions(game: Game, names: Names) -> str:
    """Everyone whom an unfinished game waits for. Mentions notify only from outside an embed."""
    in_turn = game.current is not None and len(game.people) > 1
    invited = " ".join(map(names.mention, game.invited))
    skipped = " ".join(
        names.mention(s.player) for s in game.seats if s.presence is Presence.SKIPPED
    )
    return text.lines(
        f"{names.mention(game.seat.player)}, your turn." if in_turn else "",
        invited and f"{invited}: you are invited. Press **Join**.",
        skipped and f"{skipped}: press **Rejoin** to play on.",
    )
