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
