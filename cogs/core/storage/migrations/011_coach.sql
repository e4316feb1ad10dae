-- In the end game, the rivals' cards as they stood at a decision, in JSON. Not known for older moves.
ALTER TABLE moves ADD COLUMN rivals TEXT;

-- When the member's card was filled or left, as a Unix time, if it has a score.
ALTER TABLE members ADD COLUMN finished_at REAL;

-- An older card has the time of its result or, with none, the time in its match's ID.
-- Only a snapshot with an open first box is parsed.
UPDATE members SET finished_at = ifnull(
    (SELECT finished_at FROM results
    WHERE results.user_id = members.user_id AND results.place_id = matches.place_id
    AND results.match_id = id),
    ((id >> 22) + 1420070400000) / 1000.0
) FROM matches WHERE id = members.match_id AND kind IN ('game', 'daily', 'tournament_card') AND (
    (slot IS NULL AND NOT instr(snapshot, '"card":[[null')) OR EXISTS (
        SELECT 1 FROM json_each(snapshot, '$.game.seats')
        WHERE json_extract(value, '$.player[0]') = members.user_id
        AND json_extract(value, '$.card[0]') GLOB '*[0-9]*'
        AND (slot IS NULL OR json_extract(value, '$.card[0]') NOT GLOB '*null*')
    )
);
CREATE INDEX members_by_finish ON members (user_id, finished_at) WHERE finished_at NOT NULL;
