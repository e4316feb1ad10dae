"""Hold the database against all that players were shown, and the pings that they were sent."""

import re
import sqlite3
from collections import defaultdict
from contextlib import closing

from cogs.core.storage import matches, snapshots
from tools.driver import BOX
from yahtzee.events import Decision
from yahtzee.rules import Box
from yahtzee.scorecard import Scorecard

from .messages import EPHEMERAL, SILENT
from .running import controls

PODIUM = "podium"


class Witness:
    def __init__(self):
        self.rolls = defaultdict(dict)
        """By match, then by player, round and roll. A private screen names no player."""
        self.told = set()
        """The match, the member who was pinged, and for what: a round, or the podium."""
        self.pending = set()
        """The same, for the pings that had not been sent when the database was checked."""
        self.closed = set()
        """The tournaments that have a result."""
        self._fresh, self._newest_message = set(), 0

    @property
    def roll_count(self):
        return sum(map(len, self.rolls.values()))

    def see(self, message):
        is_new = int(message["id"]) > self._newest_message
        self._newest_message = max(self._newest_message, int(message["id"]))
        if not (found := controls(message, BOX, "Done", "Standings", "My result")):
            return
        embed, match_id = message["embeds"][0], int(found[0].split(":")[2])
        self._fresh.add(match_id)
        hands = re.findall(r"(?m)^ ?(\d+) (\d{5}) .*\d(\**)$", embed["description"])
        for game, dice, extra in hands:
            self._note(match_id, (None, int(game), 1 + len(extra)), dice)
        if turn := re.search(
            r"(?:user(\d+)'s turn|Tournament).. · round (\d+)", embed["description"]
        ):
            dice, left, *_ = embed["footer"]["text"].split(" · ")
            roll = 3 - int(left[0].replace("n", "0"))
            self._note(match_id, (turn[1] and int(turn[1]), int(turn[2]), roll), dice)
        if is_new and not message["flags"] & (EPHEMERAL | SILENT):
            why = int(turn[2]) if turn else PODIUM
            self.told |= {(match_id, user_id, why) for user_id in message["mentioned"]}

    def check(self, database, *, everything=False):
        """The matches that have been shown since the last check, or all of them."""
        with closing(sqlite3.connect(database)) as sql:
            assert sql.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
            stored = {match_id for (match_id,) in sql.execute("SELECT id FROM matches")}
            assert stored >= self._fresh | self.rolls.keys(), "a match was lost"
            for match_id in stored if everything else self._fresh:
                self._check_match(sql, matches.load(sql, match_id))
        self._fresh.clear()

    def _note(self, match_id, place, dice):
        faces = sorted(map(int, re.findall(r"\d", dice)))
        earlier = self.rolls[match_id].setdefault(place, faces)
        assert earlier == faces, "a roll that was shown was rolled again"

    def _check_match(self, sql, row):
        if row.kind == "duel":
            _check_duel(snapshots.load_duel(row.data["duel"]).sheets[1], self.rolls[row.id])
        elif row.kind == "tournament":
            self._check_tournament(sql, row)
        else:
            game = snapshots.load_game(row.data["game"])
            _check_cards(sql, row, game, self.rolls[row.id])
            scored = [event.seat for event in game.events if isinstance(event, Decision)]
            if len(game.people) > 1 and not game.over and scored and scored[-1] != game.current:
                self._check_told(sql, row.id, game.seat.player.id, game.round)

    def _check_tournament(self, sql, row):
        query = "SELECT user_id, match_id FROM entries WHERE tournament_id = ? AND score"
        entrants, is_closed = sql.execute(query, (row.id,)).fetchall(), row.data["stage"] != "open"
        for user_id, match_id in entrants:
            assert _results(sql, match_id, user_id) == is_closed, "a tournament is half closed"
            if is_closed:  # There are never more entrants than the podium holds.
                self.closed.add(row.id)
                self._check_told(sql, row.id, user_id, PODIUM)

    def _check_told(self, sql, match_id, user_id, why):
        if (match_id, user_id, why) not in self.told:
            query = "SELECT 1 FROM outbox WHERE match_id = ? AND user_id = ?"
            assert sql.execute(query, (match_id, user_id)).fetchone(), "a ping was lost"
            self.pending.add((match_id, user_id, why))


def _check_cards(sql, row, game, shown):
    saved = {}
    for index, seat in enumerate(game.seats):
        who, card = seat.player.id if row.kind == "game" else None, Scorecard.blank(game.rules)
        for made in matches.load_moves(sql, row.id, index, game.rules):
            saved[who, made.round, made.roll] = sorted(made.dice)
            if isinstance(made.choice, Box):
                card = card.scored(made.choice, made.dice)
        assert card == seat.card, "the log and the snapshot disagree"
        if seat.turn:
            saved[who, card.filled + 1, seat.turn.roll] = sorted(seat.turn.dice)
        elif not (card.full or seat.unfinished):  # The close took the last roll off the table.
            shown = {place: shown[place] for place in sorted(shown)[:-1]}
        if row.kind == "tournament_card":
            entry = sql.execute(
                "SELECT filled, score FROM entries WHERE tournament_id = ? AND user_id = ?",
                (row.data["tournament_id"], seat.player.id),
            )
            assert entry.fetchall() == [(card.filled, card.total)], "the standings are behind"
        elif seat.player.known:
            assert _results(sql, row.id, seat.player.id) == card.full
    assert all(saved.get(place) == faces for place, faces in shown.items()), "a roll was lost"


def _check_duel(sheet, shown):
    for (_, game, number), faces in shown.items():
        saved = sheet.hands[game - 1]
        assert saved.number > number or (saved.number, sorted(saved.dice)) == (number, faces)


def _results(sql, match_id, user_id):
    query = "SELECT count(*) FROM results WHERE match_id = ? AND user_id = ?"
    return sql.execute(query, (match_id, user_id)).fetchone()[0]
