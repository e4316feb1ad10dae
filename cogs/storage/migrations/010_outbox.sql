-- The highest ID that a match has ever had. It outlasts that match.
ALTER TABLE installation ADD COLUMN last_match_id INTEGER NOT NULL DEFAULT 0;
UPDATE installation SET last_match_id = (SELECT ifnull(max(id), 0) FROM matches);

-- A contest's next redraw is now its alarm alone, which already has that time.
UPDATE matches SET snapshot = json_remove(snapshot, '$.redraw_at')
WHERE kind IN ('tournament', 'daily_post');
