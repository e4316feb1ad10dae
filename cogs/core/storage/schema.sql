-- The tables as they are today, for reading. Databases are made by the migrations, and a test
-- holds this file equal to their result. Times are Unix times, and days are ISO dates in UTC.
-- A place is a server, a conversation between people, or a member's DM with the bot.

-- One row.
CREATE TABLE installation (
    secret BLOB NOT NULL,                       -- keys the shared dice and all hashes
    needs_rewrite INTEGER NOT NULL DEFAULT 0,   -- a member was forgotten: VACUUM at the next start
    last_match_id INTEGER NOT NULL DEFAULT 0,
    connected_at REAL,                          -- noted each minute
    back_at REAL NOT NULL DEFAULT 0             -- when the last gap in those notes ended
);

-- Gaps of over an hour in `connected_at`.
CREATE TABLE outages (began_at REAL PRIMARY KEY, ended_at REAL NOT NULL);

-- Matches ----------------------------------------------------------------------------------------

CREATE TABLE matches (
    id INTEGER PRIMARY KEY,         -- has its time of creation in it, as Discord's IDs do
    kind TEXT NOT NULL,             -- names a subclass of Match
    place_id INTEGER NOT NULL,
    venue TEXT NOT NULL,
    channel_id INTEGER NOT NULL,    -- 0 if, up to version 3.2.0, it was found deleted or locked
    access INTEGER NOT NULL,        -- what the bot was last seen to be allowed there
    message_id INTEGER,             -- its public message
    snapshot TEXT NOT NULL          -- the subclass's fields, as JSON
);

-- Everyone whom a match knows by ID.
CREATE TABLE members (
    user_id INTEGER NOT NULL,       -- 0 is everyone: for an open tournament, and the daily's post
    match_id INTEGER NOT NULL,
    slot TEXT,                      -- set while the match is unfinished for this member
    warned_at REAL DEFAULT 0,       -- when their last day began; NULL until the warning is sent
    finished_at REAL,               -- when their card ended, if it has a score
    PRIMARY KEY (user_id, match_id)
) WITHOUT ROWID;
CREATE INDEX members_by_slot ON members (user_id, slot) WHERE slot IS NOT NULL;
CREATE INDEX members_by_finish ON members (user_id, finished_at) WHERE finished_at NOT NULL;

-- Every decision, for reviews.
CREATE TABLE moves (
    match_id INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    round INTEGER NOT NULL,
    roll INTEGER NOT NULL,
    dice TEXT NOT NULL,
    choice TEXT NOT NULL,           -- the dice that were kept, or a box's key
    rivals TEXT,                    -- in the end game, the other cards as JSON
    PRIMARY KEY (match_id, seat, round, roll)
) WITHOUT ROWID;

-- Sending ----------------------------------------------------------------------------------------

-- What Discord has not accepted yet.
CREATE TABLE outbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    match_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    user_id INTEGER                 -- the member to ping; NULL for a redraw, 0 for an edit alone
);
CREATE INDEX outbox_by_match ON outbox (match_id);
CREATE INDEX outbox_by_channel ON outbox (channel_id);

CREATE TABLE timers (
    match_id INTEGER PRIMARY KEY,
    due_at REAL NOT NULL,           -- the earlier of the alarm and the next retry
    attempts INTEGER NOT NULL,
    alarm_at REAL,
    is_quiet INTEGER NOT NULL DEFAULT 0     -- it sends nothing, so it waits for those that do
);
CREATE INDEX timers_by_time ON timers (due_at);
CREATE INDEX timers_by_urgency ON timers (is_quiet, due_at);

-- The last ten minutes of invitations, and of buttons that added a message.
CREATE TABLE invitations (
    to_id INTEGER NOT NULL,
    sender BLOB NOT NULL,           -- a keyed hash
    match_id INTEGER NOT NULL,
    notified_at REAL NOT NULL,
    PRIMARY KEY (to_id, sender)
) WITHOUT ROWID;
CREATE TABLE button_posts (
    match_id INTEGER NOT NULL,      -- the button's match or, negated, a match that was posted again
    channel_id INTEGER NOT NULL,    -- 0, with a negated match, for a move to any channel
    posted_at REAL NOT NULL,
    PRIMARY KEY (match_id, channel_id)
) WITHOUT ROWID;

-- Members and servers ----------------------------------------------------------------------------

CREATE TABLE names (
    user_id INTEGER NOT NULL,
    place_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    username TEXT NOT NULL,
    PRIMARY KEY (user_id, place_id)
) WITHOUT ROWID;
CREATE TABLE preferences (user_id INTEGER PRIMARY KEY, language TEXT, plain INTEGER NOT NULL);
CREATE TABLE server_languages (place_id INTEGER PRIMARY KEY, language TEXT NOT NULL);
CREATE TABLE server_rules (place_id INTEGER PRIMARY KEY, rules TEXT NOT NULL);

-- Records ----------------------------------------------------------------------------------------

-- One member's part in a game, a duel or a tournament.
CREATE TABLE results (
    user_id INTEGER NOT NULL,
    place_id INTEGER NOT NULL,
    match_id INTEGER NOT NULL,
    kind TEXT NOT NULL,
    rules TEXT,
    finished_at INTEGER NOT NULL,
    outcome TEXT,                   -- win, loss or draw against the other people
    ranked INTEGER NOT NULL DEFAULT 0,      -- a game's full card, without hints
    score INTEGER,
    bonus INTEGER,
    yahtzees INTEGER,
    given_away REAL,
    given_away_by_then REAL,        -- when the card was left, or took its first hint
    computer TEXT,
    against_computer TEXT,          -- win, loss or draw
    PRIMARY KEY (user_id, place_id, match_id)
) WITHOUT ROWID;
CREATE INDEX results_for_boards
    ON results (place_id, rules, ranked, user_id, finished_at, score, given_away);
CREATE INDEX results_by_score ON results (place_id, rules, ranked, score);
CREATE INDEX results_cut_short ON results (place_id, rules, finished_at, given_away_by_then)
    WHERE given_away_by_then IS NOT NULL;

-- The daily and tournaments ----------------------------------------------------------------------

CREATE TABLE dailies (
    user_id INTEGER NOT NULL,
    day TEXT NOT NULL,
    match_id INTEGER NOT NULL,
    score INTEGER,                  -- NULL until the card is full
    late INTEGER NOT NULL DEFAULT 0,        -- finished on the next day, for the streak alone
    given_away REAL,
    PRIMARY KEY (user_id, day)
) WITHOUT ROWID;

-- The places in which a member has asked for a daily. Here and in `seasons`, a conversation's ID
-- is negated: see `Place.listing_id`.
CREATE TABLE daily_listings (
    place_id INTEGER NOT NULL,
    day TEXT NOT NULL,
    user_id INTEGER NOT NULL,
    score INTEGER,                  -- only a score above 0 is ranked
    PRIMARY KEY (place_id, day, user_id)
) WITHOUT ROWID;
CREATE INDEX daily_listings_by_member ON daily_listings (user_id, day);
CREATE INDEX daily_listings_by_score ON daily_listings (place_id, day, score);

CREATE TABLE seasons (
    place_id INTEGER NOT NULL,
    month TEXT NOT NULL,
    user_id INTEGER NOT NULL,       -- below 0 for a member who was forgotten or cleared
    points INTEGER NOT NULL,
    PRIMARY KEY (place_id, month, user_id)
) WITHOUT ROWID;
CREATE INDEX seasons_by_points ON seasons (place_id, month, points);
CREATE INDEX seasons_by_member ON seasons (user_id);

-- How each tournament card stands.
CREATE TABLE entries (
    tournament_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    match_id INTEGER NOT NULL,
    filled INTEGER NOT NULL,
    score INTEGER NOT NULL,
    done INTEGER NOT NULL,
    given_away REAL,
    PRIMARY KEY (tournament_id, user_id)
) WITHOUT ROWID;

-- Keeps a member who was forgotten from a second try at a daily or a tournament.
CREATE TABLE spent_tries (
    day TEXT NOT NULL,              -- the last on which it can be played
    digest BLOB NOT NULL,           -- a keyed hash of the contest and the member
    PRIMARY KEY (day, digest)
) WITHOUT ROWID;

-- Practice ---------------------------------------------------------------------------------------

CREATE TABLE practised (
    user_id INTEGER NOT NULL,
    key TEXT NOT NULL,              -- names the position
    game TEXT,                      -- the position as JSON, if it was missed
    due_step INTEGER,               -- when it then comes back
    PRIMARY KEY (user_id, key)
) WITHOUT ROWID;
