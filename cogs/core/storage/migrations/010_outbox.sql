-- The highest ID that a match has ever had. It outlasts that match.
ALTER TABLE installation ADD COLUMN last_match_id INTEGER NOT NULL DEFAULT 0;
UPDATE installation SET last_match_id = (SELECT ifnull(max(id), 0) FROM matches);

-- A contest's next redraw is now its alarm alone, which already has that time.
UPDATE matches SET snapshot = json_remove(snapshot, '$.redraw_at')
WHERE kind IN ('tournament', 'daily_post');

-- What Discord has not accepted yet: a ping for a member or, with no user_id, the match's public
-- message as it now is. IDs are never used again, so clearing one row cannot clear a later one.
CREATE TABLE outbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    match_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    user_id INTEGER
);
CREATE INDEX outbox_by_match ON outbox (match_id);
CREATE INDEX outbox_by_channel ON outbox (channel_id);
INSERT INTO sqlite_sequence SELECT 'outbox', seq FROM sqlite_sequence WHERE name = 'owed';
INSERT INTO outbox SELECT owed.id, match_id, channel_id, nullif(user_id, 0)
FROM owed CROSS JOIN matches ON matches.id = match_id;
DROP TABLE owed;

-- The match of which a channel or a server has only one, such as its open tournament.
CREATE TABLE shared_slots (slot TEXT PRIMARY KEY, match_id INTEGER NOT NULL UNIQUE) WITHOUT ROWID;
INSERT INTO shared_slots
SELECT slot, max(match_id) FROM members WHERE user_id = 0 AND slot NOT NULL GROUP BY slot;
DELETE FROM members WHERE user_id = 0;

-- Games that all their members have forgotten.
CREATE TEMP TABLE deserted AS SELECT id FROM matches WHERE kind = 'game'
    EXCEPT SELECT match_id FROM members EXCEPT SELECT match_id FROM outbox;
DELETE FROM matches WHERE id IN deserted;
DELETE FROM moves WHERE match_id IN deserted;
DELETE FROM timers WHERE match_id IN deserted;
DROP TABLE deserted;
