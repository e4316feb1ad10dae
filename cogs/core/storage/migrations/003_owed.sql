-- What Discord has not accepted yet: a ping for a member or, with a user_id of 0, the match's public
-- message as it now is. IDs are never used again, so clearing one cannot clear a later one.
CREATE TABLE owed (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    match_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    UNIQUE (match_id, user_id)
);

-- When the member's idle clock could start, as a Unix time. NULL until they have been told.
ALTER TABLE members ADD COLUMN told_at REAL DEFAULT 0;

-- When a match next needs the bot without anyone's click, and how often that has been tried.
CREATE TABLE timers (
    match_id INTEGER PRIMARY KEY,
    due_at REAL NOT NULL,
    attempts INTEGER NOT NULL
);
CREATE INDEX timers_by_time ON timers (due_at);

-- Who has notified whom of an invitation or a challenge in the last minutes, and the latest match.
CREATE TABLE invitations (
    to_id INTEGER NOT NULL,
    from_id INTEGER NOT NULL,
    match_id INTEGER NOT NULL,
    notified_at REAL NOT NULL,
    PRIMARY KEY (to_id, from_id)
) WITHOUT ROWID;
