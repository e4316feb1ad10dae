"""The board of a game under way. It always has the same five rows, so that nothing jumps."""

from yahtzee import words
from yahtzee.dice import DICE, digits
from yahtzee.game import Game, Presence
from yahtzee.scoring import BOXES, Box
from yahtzee.shortcuts import shortcuts

from ..match import NO_SERVER, Match
from . import cards, news, text
from .screen import Button, Control, Die, Embed, Live, Menu, Option, Screen

# As many as stay on one line of a phone. A row that wraps only sometimes moves the others.
_SHORTCUTS = 2
_SCORE_BUTTONS = 3
_SHORT = {
    Box.THREE_OF_A_KIND: "3 Kind",
    Box.FOUR_OF_A_KIND: "4 Kind",
    Box.FULL_HOUSE: "House",
    Box.SMALL_STRAIGHT: "Small",
    Box.LARGE_STRAIGHT: "Large",
}
_NEEDS = {
    Box.THREE_OF_A_KIND: "Needs three alike",
    Box.FOUR_OF_A_KIND: "Needs four alike",
    Box.FULL_HOUSE: "Needs three alike and two alike",
    Box.SMALL_STRAIGHT: "Needs four in a row",
    Box.LARGE_STRAIGHT: "Needs five in a row",
    Box.YAHTZEE: "Needs five alike",
}
_HOW_TO = (
    "Tap dice to hold them, then **Roll**; **Keep** does both. "
    "Score with a green button or the menu. New? `/yahtzee help`"
)


def board(match: Match[Game]) -> Screen:
    game, card, dice = match.state, match.state.seat.card, match.state.turn.dice
    whose = text.daily_title(match.day) if match.day else f"{text.name(game.seat.player)}'s turn"
    joker = card.is_joker(dice, game.rules)
    body = text.lines(
        news.told(game),
        _HOW_TO if game.round == 1 else "",
        _who_can_join(match),
        cards.table(game),
        cards.bonus_pace(game.seat),
        f"🃏 **Joker!** {words.joker(card, dice, game.rules)}" if joker else "",
    )
    embed = Embed(f"{whose} · round {game.round} of {len(BOXES)}", body, footer=_footer(game))
    rows = [_dice(match), _rolls(match), *_boxes(match), _tools(match)]
    return Screen(_calls(game), [embed], rows, private=bool(match.day), live=Live(match.id))


def joining(match: Match[Game]) -> list[Button]:
    """Join and Rejoin, where someone could use them."""
    game, buttons = match.state, []
    if not game.over and (game.invited or _open_to_all(match)):
        buttons.append(Button("Join", Control("join", match.id), "primary"))
    if any(seat.presence is Presence.SKIPPED for seat in game.seats):
        buttons.append(Button("Rejoin", Control("rejoin", match.id), "primary"))
    return buttons


def _open_to_all(match: Match[Game]) -> bool:
    """In a direct message or a daily there is nobody else to join."""
    return match.state.open_to_all and match.guild_id != NO_SERVER


def _calls(game: Game) -> str:
    """Mentions notify only from a message's content, not from its embed."""
    if game.invited and not game.events:
        friends = " ".join(map(text.mention, game.invited))
        return f"{friends}: you are invited to play. Press **Join**."
    return f"{text.mention(game.seat.player)}, your turn." if len(game.people) > 1 else ""


def _who_can_join(match: Match[Game]) -> str:
    game = match.state
    if _open_to_all(match):
        return "Anyone can **Join** until the first score."
    return f"{text.names(game.invited)} can still **Join** and catch up." if game.invited else ""


def _footer(game: Game) -> str:
    dice, kept = words.spaced(sorted(game.turn.dice)), words.spaced(game.turn.kept)
    if not game.rolls_left:
        return f"{dice} · no rolls left: pick a box"
    return f"{dice} · {words.count(game.rolls_left, 'roll')} left · holding {kept or 'none'}"


def _control(match: Match[Game], action: str, value: object = "") -> Control:
    return Control(action, match.id, match.state.step, str(value))


def _dice(match: Match[Game]) -> list[Button | Menu]:
    """The dice stay enabled after the last roll, since Discord dims a disabled button."""
    turn, can_roll = match.state.turn, match.state.rolls_left > 0
    buttons: list[Button | Menu] = []
    for face, place in sorted((face, place) for place, face in enumerate(turn.dice)):
        held = can_roll and place in turn.held
        buttons.append(
            Button(
                f"[{face}]" if held else str(face),
                _control(match, "release" if held else "hold", place),
                "primary" if held else "secondary",
                die=Die(face, held),
            )
        )
    return buttons


def _rolls(match: Match[Game]) -> list[Button | Menu]:
    game, roll = match.state, _control(match, "roll")
    if not game.rolls_left:
        return [Button("No rolls left", roll, disabled=True)]
    free = DICE - len(game.turn.held)
    holds = map(digits, shortcuts(game.turn.dice, game.seat.card)[:_SHORTCUTS])
    return [
        Button(f"Roll {free}", roll, "primary", disabled=not free),
        *(Button(f"Keep {hold}", _control(match, "keep", hold)) for hold in holds),
    ]


def _boxes(match: Match[Game]) -> list[list[Button | Menu]]:
    offers = match.state.offers
    highest = sorted(offers, key=lambda box: -offers[box])[:_SCORE_BUTTONS]
    buttons: list[Button | Menu] = [
        Button(
            f"{_SHORT.get(box, box.title)} {offers[box]}",
            _control(match, "score", box.key),
            "success",
        )
        for box in highest
    ]
    options = [
        Option(
            box.key,
            f"{box.title}: {words.count(points, 'point')}",
            None if points else _NEEDS.get(box),
        )
        for box, points in offers.items()
    ]
    return [buttons, [Menu("Score in…", _control(match, "score"), options)]]


def _tools(match: Match[Game]) -> list[Button | Menu]:
    tools: list[Button | Menu] = [] if match.day else [Button("Hint", _control(match, "hint"))]
    tools.append(Button("Leave", Control("leave", match.id)))
    if sum(seat.presence is not Presence.LEFT for seat in match.state.people) > 1:
        tools.append(Button("Skip", _control(match, "skip")))
    return [*tools, *joining(match)]
