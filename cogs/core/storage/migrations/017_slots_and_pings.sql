-- A match that is for everyone in a channel or a server now has its slot under the user ID 0.
INSERT INTO members (user_id, match_id, slot) SELECT 0, match_id, slot FROM shared_slots;
DROP TABLE shared_slots;

-- A tournament had a list of its unfinished while open, and another of its podium once closed.
UPDATE matches SET snapshot = json_remove(json_set(snapshot, '$.pinged', json(ifnull(
    json_extract(snapshot, iif(json_extract(snapshot, '$.stage') = 'open', '$.unfinished', '$.podium')),
    '[]'
))), '$.unfinished', '$.podium') WHERE kind = 'tournament';

-- A challenge that may not ping now lists its opponent, as an invitation to a game does.
UPDATE matches SET snapshot = json_set(
    snapshot, '$.not_pinged', json_array(json_extract(snapshot, '$.duel.sheets[1].player[0]'))
) WHERE id IN (SELECT match_id FROM members WHERE slot NOT NULL) AND kind = 'duel'
AND json_extract(snapshot, '$.duel.answer') = 'awaited' AND NOT json_extract(snapshot, '$.may_ping');

-- A member's practice is found by its slot, as their other matches are.
UPDATE members SET slot = 'practice' WHERE (user_id, match_id) IN (SELECT * FROM practice);
DROP TABLE practice;
