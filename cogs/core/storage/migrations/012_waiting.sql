-- When a member's warning reached Discord. It is NULL while the warning is on its way.
ALTER TABLE members RENAME COLUMN told_at TO warned_at;
UPDATE members SET warned_at = max(warned_at, (
    SELECT json_extract(snapshot, '$.since') FROM matches WHERE id = match_id
)) WHERE slot GLOB 'duel:*';

-- Each seat that has dice gets a clock, from when the game's dice last changed. Nobody is warned yet.
UPDATE matches SET snapshot = json_set(snapshot, '$.clocks', json((
    SELECT json_group_array(json_array(key, json_array(json_extract(snapshot, '$.idle_since'), 0)))
    FROM json_each(snapshot, '$.game.seats') WHERE json_extract(value, '$.turn') NOT NULL
))) WHERE kind = 'game' AND id IN (SELECT match_id FROM members WHERE slot NOT NULL);

-- A friend's refusal is no longer one of a game's events, which could not name them.
UPDATE matches SET snapshot = json_set(snapshot, '$.game.events', json((
    SELECT json_group_array(json(value)) FROM json_each(snapshot, '$.game.events')
    WHERE json_extract(value, '$[1]') != 'declined'
))) WHERE kind = 'game' AND instr(snapshot, '"declined"');

-- The games in which someone has finished, and the unfinished dailies, work out their alarms again.
-- They are made due at the time when they began, which is in their IDs.
INSERT OR REPLACE INTO timers (match_id, due_at, attempts, alarm_at)
SELECT match_id, ((match_id >> 22) + 1420070400000) / 1000, 0, 0 FROM members
WHERE slot = 'daily' OR (finished_at NOT NULL AND match_id IN (
    SELECT match_id FROM members WHERE slot NOT NULL
));

-- When the bot was last known to be connected, and its gaps of over an hour, as Unix times.
ALTER TABLE installation ADD COLUMN connected_at REAL;
CREATE TABLE outages (began_at REAL PRIMARY KEY, ended_at REAL NOT NULL);

-- The sender is now a keyed hash, which outlasts their forget. No row matters after ten minutes.
DROP TABLE invitations;
CREATE TABLE invitations (
    to_id INTEGER NOT NULL,
    sender BLOB NOT NULL,
    match_id INTEGER NOT NULL,
    notified_at REAL NOT NULL,
    PRIMARY KEY (to_id, sender)
) WITHOUT ROWID;
