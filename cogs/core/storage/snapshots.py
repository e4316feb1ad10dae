"""The engine's values as JSON. This is a storage format: a change to it needs a migration."""

from collections.abc import Callable
from datetime import date
from typing import Any, NamedTuple

from yahtzee.dice import digits
from yahtzee.duel.hands import LEVELS, Terms
from yahtzee.duel.series import Answer, Duel
from yahtzee.duel.sheet import Sheet, Try
from yahtzee.events import Choice, Decision, Event, Notice
from yahtzee.game import Game
from yahtzee.players import Player, Skill
from yahtzee.rules import Box, Rules
from yahtzee.rulesets import RULES
from yahtzee.scorecard import Scorecard
from yahtzee.seat import Presence, Seat
from yahtzee.turn import Turn

Json = Any


class Codec(NamedTuple):
    """How one value is written in a snapshot, and read back."""

    dump: Callable[[Any], Json]
    load: Callable[[Json], Any]


def dump_decision(decision: Decision) -> tuple[int, int, int, str, str]:
    chosen = decision.choice
    choice = chosen.key if isinstance(chosen, Box) else digits(chosen)
    return decision.seat, decision.round, decision.roll, digits(decision.dice), choice


def load_decision(
    rules: Rules, seat: int, round: int, roll: int, dice: str, choice: str, rivals: Json = ()
) -> Decision:
    chosen: Choice = rules.by_key.get(choice) or tuple(map(int, choice))
    cards = tuple(_load_card(rules, card) for card in rivals)
    return Decision(seat, round, roll, tuple(map(int, dice)), chosen, cards)


def dump_card(card: Scorecard) -> Json:
    return [card.points, card.yahtzee_bonus]


def _load_card(rules: Rules, data: Json) -> Scorecard:
    points, yahtzee_bonus = data
    return Scorecard(rules, tuple(points), yahtzee_bonus)


def _dump_player(player: Player) -> Json:
    return [player.id, player.skill]


def _load_player(data: Json) -> Player:
    player_id, skill = data
    return Player(player_id, skill and Skill(skill))


def dump_game(game: Game) -> Json:
    return {
        "rules": game.rules.name,
        "seats": [_dump_seat(seat) for seat in game.seats],
        "invited": [_dump_player(friend) for friend in game.invited],
        "current": game.current,
        "step": game.step,
        "events": [_dump_event(event) for event in game.events],
        "by_invitation": game.by_invitation,
        "declined": [_dump_player(friend) for friend in game.declined],
        "uninvited": [_dump_player(friend) for friend in game.uninvited],
        "also_named": [_dump_player(friend) for friend in game.also_named],
        "is_rematch": game.is_rematch,
    }


def load_game(data: Json) -> Game:
    rules = RULES[data["rules"]]
    return Game(
        rules=rules,
        seats=tuple(_load_seat(rules, seat) for seat in data["seats"]),
        invited=tuple(map(_load_player, data["invited"])),
        current=data["current"],
        step=data["step"],
        events=tuple(_load_event(rules, event) for event in data["events"]),
        by_invitation=data["by_invitation"],
        declined=tuple(map(_load_player, data.get("declined", ()))),
        uninvited=tuple(map(_load_player, data.get("uninvited", ()))),
        also_named=tuple(map(_load_player, data.get("also_named", ()))),
        is_rematch=data.get("is_rematch", False),
    )


def _dump_seat(seat: Seat) -> Json:
    return {
        "player": _dump_player(seat.player),
        "card": dump_card(seat.card),
        "turn": seat.turn and [seat.turn.dice, seat.turn.roll, sorted(seat.turn.held)],
        "presence": seat.presence,
        "helped": seat.helped,
        "dropped": seat.dropped,
        "excused": seat.excused,
    }


def _load_seat(rules: Rules, data: Json) -> Seat:
    turn = data["turn"]
    return Seat(
        _load_player(data["player"]),
        _load_card(rules, data["card"]),
        turn and Turn(tuple(turn[0]), turn[1], frozenset(turn[2])),
        Presence(data["presence"]),
        data["helped"],
        data.get("dropped", False),
        data.get("excused", False),
    )


def _dump_event(event: Event) -> Json:
    return [event.seat, event.what] if isinstance(event, Notice) else dump_decision(event)


def _load_event(rules: Rules, data: Json) -> Event:
    return Notice(*data) if len(data) == 2 else load_decision(rules, *data)


def dump_duel(duel: Duel) -> Json:
    terms = duel.terms
    return {
        "terms": [terms.level.name, terms.games, terms.sides, terms.dice],
        "answer": duel.answer,
        "sheets": [
            {
                "player": _dump_player(sheet.player),
                "hands": [[hand.dice, hand.number] for hand in sheet.hands],
                "open": sheet.deciding,
                "taken_over": sheet.taken_over,
                "has_left": sheet.has_left,
            }
            for sheet in duel.sheets
        ],
    }


def load_duel(data: Json) -> Duel:
    level, *numbers = data["terms"]
    terms = Terms(LEVELS[level], *numbers)

    def load_try(dice: list[int], number: int) -> Try:
        return Try(tuple(dice), terms.level.hand(tuple(dice)), number)

    sheets = (
        Sheet(
            _load_player(sheet["player"]),
            tuple(load_try(*hand) for hand in sheet["hands"]),
            bool(sheet["open"]),  # Up to format 9 it was a list of games.
            sheet["taken_over"],
            sheet.get("has_left", False),
        )
        for sheet in data["sheets"]
    )
    return Duel(terms, tuple(sheets), Answer(data["answer"]))


AS_IT_IS = Codec(lambda value: value, lambda data: data)
TUPLE = Codec(list, tuple)
PAIRS = Codec(lambda mapping: list(mapping.items()), dict)
ISO_DATE = Codec(date.isoformat, date.fromisoformat)
RULES_NAME = Codec(lambda rules: rules.name, RULES.__getitem__)
GAME = Codec(dump_game, load_game)
DUEL = Codec(dump_duel, load_duel)
