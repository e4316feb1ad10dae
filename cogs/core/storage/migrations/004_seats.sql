-- A member can have several matches in a slot. It is set for all that are on their list of games.
-- A venue can now also be "conversation", between people, or "private_server", where the member's
-- replies are kept private. A conversation's place_id is its channel's.
DROP INDEX members_by_slot;
CREATE INDEX members_by_slot ON members (user_id, slot) WHERE slot IS NOT NULL;

CREATE TEMP TABLE unfinished (id INTEGER PRIMARY KEY);
INSERT INTO unfinished SELECT DISTINCT match_id FROM members WHERE slot LIKE 'game:%';

-- Those who are invited, or have a full card and wait for the others, now have the game listed.
UPDATE members SET slot = 'game:' || (SELECT channel_id FROM matches WHERE id = match_id)
WHERE slot IS NULL AND match_id IN unfinished AND NOT EXISTS (
    SELECT 1 FROM matches, json_each(snapshot, '$.game.seats') WHERE matches.id = match_id
    AND json_extract(value, '$.player[0]') = user_id AND json_extract(value, '$.presence') = 'left'
);

-- An invitation now keeps a game going, so those of games that have already ended are dropped.
DELETE FROM members WHERE (user_id, match_id) IN (
    SELECT json_extract(value, '$[0]'), matches.id
    FROM matches, json_each(snapshot, '$.game.invited') WHERE matches.id NOT IN unfinished
);

-- A game with nobody in turn had no time of its last move, so its seven days start now.
UPDATE matches SET snapshot = json_set(
    snapshot,
    '$.game.by_invitation', json(iif(json_array_length(snapshot, '$.game.invited'), 'true', 'false')),
    '$.game.invited', json(iif(id IN unfinished, json_extract(snapshot, '$.game.invited'), '[]'))
) WHERE kind IN ('game', 'daily');
UPDATE matches SET snapshot = json_set(
    snapshot,
    '$.idle_since', ifnull(json_extract(snapshot, '$.idle_since[0][1]'), strftime('%s', 'now') + 0),
    '$.reminded_at', 0
) WHERE kind = 'game';
DROP TABLE unfinished;

-- When the match's own kind wants to be woken. It is due then, unless a retry comes first.
ALTER TABLE timers ADD COLUMN alarm_at REAL;
