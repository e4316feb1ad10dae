-- A game or a duel now knows which of its members have taken it off their lists.
UPDATE matches SET snapshot = json_set(snapshot, '$.unlisted', json(unlisted.user_ids)) FROM (
    SELECT match_id, json_group_array(user_id) AS user_ids
    FROM members CROSS JOIN matches ON id = match_id
    WHERE slot IS NULL AND match_id IN (SELECT match_id FROM members WHERE slot NOT NULL)
    AND (kind = 'duel' OR (kind = 'game' AND finished_at NOT NULL))
    GROUP BY match_id
) AS unlisted WHERE id = unlisted.match_id;

-- Someone who is back from being skipped, and waits for their turn, no longer has a clock.
UPDATE matches SET snapshot = json_set(snapshot, '$.clocks', json((
    SELECT json_group_array(json(value)) FROM json_each(snapshot, '$.clocks')
    WHERE json_extract(value, '$[0]') = json_extract(snapshot, '$.game.current')
    OR json_extract(snapshot, '$.game.seats[' || json_extract(value, '$[0]') || '].presence')
        = 'skipped'
))) WHERE kind = 'game' AND id IN (SELECT match_id FROM members WHERE slot NOT NULL);

-- An alarm that sends nothing waits for those that do.
ALTER TABLE timers ADD COLUMN is_quiet INTEGER NOT NULL DEFAULT 0;
UPDATE timers SET is_quiet = 1 WHERE match_id IN (SELECT match_id FROM members WHERE slot = 'daily');
CREATE INDEX timers_by_urgency ON timers (is_quiet, due_at);

-- When the bot last came back from being offline or unable to save, however briefly.
ALTER TABLE installation ADD COLUMN back_at REAL NOT NULL DEFAULT 0;

-- A daily's post that has been stopped is no longer kept.
CREATE TEMP TABLE stopped AS SELECT id FROM shared_slots CROSS JOIN matches ON id = match_id
WHERE kind = 'daily_post' AND NOT channel_id;
DELETE FROM shared_slots WHERE match_id IN stopped;
DELETE FROM timers WHERE match_id IN stopped;
DELETE FROM outbox WHERE match_id IN stopped;
DELETE FROM matches WHERE id IN stopped;
DROP TABLE stopped;
