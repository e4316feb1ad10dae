-- A match that is for everyone in a channel or a server now has its slot under the user ID 0.
INSERT INTO members (user_id, match_id, slot) SELECT 0, match_id, slot FROM shared_slots;
DROP TABLE shared_slots;

-- A tournament had a list of its unfinished while open, and another of its podium once closed.
UPDATE matches SET snapshot = json_remove(json_set(snapshot, '$.pinged', json(ifnull(
    json_extract(snapshot, iif(json_extract(snapshot, '$.stage') = 'open', '$.unfinished', '$.podium')),
    '[]'
))), '$.unfinished', '$.podium') WHERE kind = 'tournament';
