"""The one way in which a game, a duel or a daily is loaded, moved on and saved."""

from dataclasses import replace
from datetime import date
from typing import Any

from yahtzee.dice import Roller, keyed_roller
from yahtzee.duel.series import Duel
from yahtzee.events import Decision, Event, Notice
from yahtzee.game import Game, Presence
from yahtzee.scoring import Box
from yahtzee.solver.opponents import play_computers
from yahtzee.solver.review import review

from .errors import Refusal
from .match import NO_SERVER, Match, State, Verdict
from .storage import dailies, matches, results
from .visit import Visit

_MOST_NEWS = 10


def load(visit: Visit, match_id: int, kind: type[State]) -> Match[State]:
    match = matches.load(visit.sql, match_id)
    if match is None or not isinstance(match.state, kind):
        raise Refusal("I don't know this game. `/yahtzee start` begins a new one.")
    return match


def dice(visit: Visit, day: date | None) -> Roller:
    return keyed_roller(dailies.dice_key(visit.sql, day)) if day else visit.roll


def begin(visit: Visit, state: State, day: date | None = None) -> Match[State]:
    guild_id, channel_id = (NO_SERVER, 0) if day else (visit.guild_id, visit.channel_id)
    since = dict.fromkeys(state.awaited, visit.now.timestamp())
    match = Match(visit.id, guild_id, channel_id, state, since, day)
    matches.insert(visit.sql, match)
    if day:
        dailies.begin(visit.sql, visit.player.id, day, match.id)
    return match


def advance(visit: Visit, before: Match[State], state: State) -> Match[State]:
    """Save a move, with the computer's answer to it and all that the two have settled."""
    if state == before.state:
        return before
    after: Match[Any]
    if isinstance(state, Game):
        after = _settle_game(visit, before, play_computers(state, visit.roll))
    else:
        after = _settle_duel(visit, before, state)
    waited = before.state.awaited
    since = {
        seat: before.since[seat] if waited.get(seat) == facing else visit.now.timestamp()
        for seat, facing in after.state.awaited.items()
    }
    after = replace(after, since=since)
    matches.update(visit.sql, before, after)
    return after


def _settle_game(visit: Visit, before: Match[Game], game: Game) -> Match[Game]:
    fresh = game.events[len(before.state.events) :]
    matches.log(visit.sql, before.id, (event for event in fresh if isinstance(event, Decision)))
    match = replace(before, state=replace(game, events=_news(game)))
    for index, (was, seat) in enumerate(zip(before.state.seats, game.seats, strict=False)):
        if was.unfinished and not seat.unfinished:
            match = _close_card(visit, match, index)
            _record_outcomes(visit, match)
    return match


def _news(game: Game) -> tuple[Event, ...]:
    """The events still worth telling: a person's last score and what has followed it.

    Of the computer that is its latest turn in full. A person's own rolls were there to be seen.
    """
    kept: list[Event] = []
    for event in game.events:
        if isinstance(event, Notice):
            kept.append(event)
        elif game.seats[event.seat].player.skill:
            if event.roll == 1:
                kept = [earlier for earlier in kept if earlier.seat != event.seat]
            kept.append(event)
        elif isinstance(event.choice, Box):
            kept = [event]
    return tuple(kept[-_MOST_NEWS:])


def _close_card(visit: Visit, match: Match[Game], index: int) -> Match[Game]:
    sql, now = visit.sql, visit.now.timestamp()
    seat, rules = match.state.seats[index], match.state.rules
    counts = seat.player.known and not match.day
    if not seat.card.full:
        if counts:
            results.add_unscored(sql, match, seat.player, now)
        return match
    reviewed, record = review(matches.decisions(sql, match.id, index), rules), False
    if counts:
        if match.guild_id != NO_SERVER and not seat.helped:
            best = results.best_of_other_games(sql, match)
            record = best is not None and seat.card.total > best
        results.add_card(sql, match, seat, reviewed.given_away, now)
    if match.day:
        dailies.finish(sql, seat.player.id, match.day, seat.card.total)
    verdict = Verdict(reviewed.luck, reviewed.given_away, record)
    return replace(match, verdicts={**match.verdicts, index: verdict})


def _record_outcomes(visit: Visit, match: Match[Game]) -> None:
    """Wins and losses are among people, wherever a computer comes."""
    game = match.state
    if len(game.people) == 1:
        return
    best = max((seat.card.total for seat in game.people if seat.card.full), default=0)
    for seat in game.people:
        if game.over or seat.presence is Presence.LEFT:
            won = seat.card.full and seat.card.total == best
            results.set_outcome(visit.sql, match, seat.player, "win" if won else "loss")


def _settle_duel(visit: Visit, before: Match[Duel], duel: Duel) -> Match[Duel]:
    match = replace(before, state=duel)
    if duel.played and not before.state.played:
        for seat, player in enumerate(duel.players):
            if player.known:
                results.add_unscored(visit.sql, match, player, visit.now.timestamp())
                results.set_outcome(visit.sql, match, player, _outcome(duel, seat))
    return match


def _outcome(duel: Duel, seat: int) -> results.Outcome:
    return "draw" if duel.winner is None else "win" if duel.winner == seat else "loss"
