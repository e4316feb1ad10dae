-- Each member's one practice match.
CREATE TABLE practice (user_id INTEGER PRIMARY KEY, match_id INTEGER NOT NULL);

-- The positions that a member has answered. One that they missed is kept, with the number of the
-- position at which it comes back. One that they got right has neither.
CREATE TABLE practised (
    user_id INTEGER NOT NULL,
    key TEXT NOT NULL,
    game TEXT,
    due_step INTEGER,
    PRIMARY KEY (user_id, key)
) WITHOUT ROWID;

-- What a card had given away when it was left, or took its first hint. Not known for older cards.
ALTER TABLE results ADD COLUMN given_away_by_then REAL;
CREATE INDEX results_cut_short ON results (place_id, rules, finished_at, given_away_by_then)
    WHERE given_away_by_then IS NOT NULL;
UPDATE matches SET snapshot = json_set(snapshot, '$.before_hint', json('[]')) WHERE kind = 'game';

-- Without this index, the steps below would read all the results once for each match.
CREATE INDEX while_upgrading ON results (match_id);

-- A shared win is now a draw, as it already was between the two.
UPDATE results SET outcome = 'draw' WHERE outcome = 'win' AND match_id IN (
    SELECT match_id FROM results WHERE kind = 'game' AND outcome = 'win'
    GROUP BY match_id HAVING count(*) > 1
);

-- The computer's skill, and the member's outcome against it. It always has the second seat.
ALTER TABLE results ADD COLUMN computer TEXT;
ALTER TABLE results ADD COLUMN against_computer TEXT;
UPDATE results SET computer = skill, against_computer = CASE
    WHEN score > total THEN 'win' WHEN score = total THEN 'draw' ELSE 'loss'
END FROM (
    SELECT matches.id AS id, json_extract(snapshot, '$.game.seats[1].player[1]') AS skill,
        total(value) + json_extract(snapshot, '$.game.seats[1].card[1]') + iif(
            total(value) FILTER (WHERE key < 6) >= 63,
            iif(json_extract(snapshot, '$.game.rules') = 'yatzy', 50, 35), 0
        ) AS total
    FROM matches, json_each(snapshot, '$.game.seats[1].card[0]')
    WHERE kind = 'game' AND skill IS NOT NULL GROUP BY matches.id
) WHERE id = match_id;
DROP INDEX while_upgrading;
