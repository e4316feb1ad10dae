-- A members row with a user_id of 0 is a slot that a channel or a server fills, not a member.

-- Each member's card in a tournament, as it stands. Only a full card has points given away.
CREATE TABLE entries (
    tournament_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    match_id INTEGER NOT NULL,
    filled INTEGER NOT NULL,
    score INTEGER NOT NULL,
    done INTEGER NOT NULL,
    given_away REAL,
    PRIMARY KEY (tournament_id, user_id)
) WITHOUT ROWID;

CREATE TABLE server_rules (place_id INTEGER PRIMARY KEY, rules TEXT NOT NULL);

-- A late daily was begun on the day after its own. It counts for the streak, and is never listed.
ALTER TABLE dailies ADD COLUMN late INTEGER NOT NULL DEFAULT 0;
ALTER TABLE dailies ADD COLUMN given_away REAL;
UPDATE dailies SET given_away = (
    SELECT json_extract(snapshot, '$.verdicts[0][1][1]') FROM matches WHERE id = match_id
);
CREATE INDEX daily_listings_by_score ON daily_listings (place_id, day, score);

-- These now cover tournaments too. The day is the last on which the try could be taken again.
ALTER TABLE spent_dailies RENAME TO spent_tries;
