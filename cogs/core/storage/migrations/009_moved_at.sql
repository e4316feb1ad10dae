-- When someone last rolled, scored or took a seat. A game's seven idle days start no earlier than now.
UPDATE matches SET snapshot = json_set(snapshot, '$.moved_at', strftime('%s', 'now') + 0)
WHERE kind = 'game';

-- From here on, an entry with a negative user_id is that of a member who has been forgotten.
