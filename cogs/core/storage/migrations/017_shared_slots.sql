-- A match that is for everyone in a channel or a server now has its slot under the user ID 0.
INSERT INTO members (user_id, match_id, slot) SELECT 0, match_id, slot FROM shared_slots;
DROP TABLE shared_slots;
