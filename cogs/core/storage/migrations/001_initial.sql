-- A guild_id of 0 means a direct message. Days are ISO dates, in UTC.

CREATE TABLE matches (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    message_id INTEGER,
    snapshot TEXT NOT NULL
);

-- Everyone named in a snapshot. An unfinished match fills a slot, such as "game:<channel>".
CREATE TABLE members (
    user_id INTEGER NOT NULL,
    match_id INTEGER NOT NULL,
    slot TEXT,
    PRIMARY KEY (user_id, match_id)
) WITHOUT ROWID;
CREATE UNIQUE INDEX members_by_slot ON members (user_id, slot) WHERE slot IS NOT NULL;

-- The choice is a box's key, or the faces kept.
CREATE TABLE moves (
    match_id INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    round INTEGER NOT NULL,
    roll INTEGER NOT NULL,
    dice TEXT NOT NULL,
    choice TEXT NOT NULL,
    PRIMARY KEY (match_id, seat, round, roll)
) WITHOUT ROWID;

-- The kind is a rule set's name, or "duel". A member who left has no score, nor has a duellist.
-- The outcome is "win", "loss" or "draw", once it is known, and only against another person.
CREATE TABLE results (
    user_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    match_id INTEGER NOT NULL,
    kind TEXT NOT NULL,
    name TEXT NOT NULL,
    finished_at INTEGER NOT NULL,
    outcome TEXT,
    ranked INTEGER NOT NULL DEFAULT 0,
    score INTEGER,
    bonus INTEGER,
    yahtzees INTEGER,
    given_away REAL,
    PRIMARY KEY (user_id, guild_id, match_id)
) WITHOUT ROWID;
CREATE INDEX results_for_boards
    ON results (guild_id, kind, ranked, user_id, finished_at, score, given_away);
CREATE INDEX results_by_score ON results (guild_id, kind, ranked, score);

CREATE TABLE dailies (
    user_id INTEGER NOT NULL,
    day TEXT NOT NULL,
    match_id INTEGER NOT NULL,
    score INTEGER,
    PRIMARY KEY (user_id, day)
) WITHOUT ROWID;

-- The servers in which a member asked for a daily. A score of 0 is one that a manager has cleared,
-- and keeps the member from listing it again.
CREATE TABLE daily_listings (
    guild_id INTEGER NOT NULL,
    day TEXT NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    score INTEGER,
    PRIMARY KEY (guild_id, day, user_id)
) WITHOUT ROWID;
CREATE INDEX daily_listings_by_member ON daily_listings (user_id, day);

-- Keyed hashes of forgotten members who had already begun that day's daily.
CREATE TABLE spent_dailies (
    day TEXT NOT NULL,
    digest BLOB NOT NULL,
    PRIMARY KEY (day, digest)
) WITHOUT ROWID;

-- One row: the key to this installation's daily dice.
CREATE TABLE installation (secret BLOB NOT NULL);
INSERT INTO installation VALUES (randomblob(32));
