-- Where a match's Share or Play again has added a message. No row matters after ten minutes.
CREATE TABLE button_posts (
    match_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    posted_at REAL NOT NULL,
    PRIMARY KEY (match_id, channel_id)
) WITHOUT ROWID;
