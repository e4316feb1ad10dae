-- A place is where names and records are kept. Its ID is a server's or, for a direct message with
-- the bot, the member's own. Format 1 had 0 for those, and for every daily.

-- The username is empty until the member next acts in the place.
CREATE TABLE names (
    user_id INTEGER NOT NULL,
    place_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    username TEXT NOT NULL,
    PRIMARY KEY (user_id, place_id)
) WITHOUT ROWID;

-- The newest name wins. That in a daily's snapshot is not used: nothing says where it is from.
WITH games AS (SELECT * FROM matches WHERE json_extract(snapshot, '$.day') IS NULL),
players AS (
    SELECT games.id, guild_id, json_extract(value, '$.player') AS player
    FROM games, json_each(snapshot, '$.game.seats')
    UNION ALL
    SELECT games.id, guild_id, value FROM games, json_each(snapshot, '$.game.invited')
    UNION ALL
    SELECT games.id, guild_id, json_extract(value, '$.player')
    FROM games, json_each(snapshot, '$.duel.sheets')
),
seen (match_id, guild_id, user_id, name) AS (
    SELECT id, guild_id, json_extract(player, '$[0]'), json_extract(player, '$[1]') FROM players
    UNION ALL
    SELECT match_id, guild_id, user_id, name FROM daily_listings JOIN dailies USING (user_id, day)
)
INSERT INTO names SELECT user_id, iif(guild_id, guild_id, user_id), name, '' FROM (
    SELECT user_id, guild_id, name, max(match_id) FROM seen
    WHERE user_id > 0 AND name != '' GROUP BY user_id, guild_id
);

-- The venue is "server" or "bot_dm". The access is what the bot could last do in the channel:
-- 0 nothing, 1 view it (as format 1 took for granted), 2 post there. The kind shapes the snapshot.
CREATE TABLE new_matches (
    id INTEGER PRIMARY KEY,
    kind TEXT NOT NULL,
    place_id INTEGER NOT NULL,
    venue TEXT NOT NULL,
    channel_id INTEGER NOT NULL,
    access INTEGER NOT NULL,
    message_id INTEGER,
    snapshot TEXT NOT NULL
);
WITH kinds AS (
    SELECT *, CASE
        WHEN json_type(snapshot, '$.duel') IS NOT NULL THEN 'duel'
        WHEN json_extract(snapshot, '$.day') IS NOT NULL THEN 'daily'
        ELSE 'game'
    END AS kind, json_remove(
        json_set(snapshot, '$.idle_since', json_extract(snapshot, '$.since')), '$.since',
        '$.game.seats[0].player[1]', '$.game.seats[1].player[1]', '$.game.seats[2].player[1]',
        '$.game.seats[3].player[1]', '$.game.seats[4].player[1]', '$.game.seats[5].player[1]',
        '$.game.invited[0][1]', '$.game.invited[1][1]', '$.game.invited[2][1]',
        '$.game.invited[3][1]', '$.game.invited[4][1]',
        '$.duel.sheets[0].player[1]', '$.duel.sheets[1].player[1]'
    ) AS nameless FROM matches
)
INSERT INTO new_matches SELECT
    id, kind,
    iif(guild_id, guild_id, json_extract(snapshot, '$.game.seats[0].player[0]')),
    iif(guild_id, 'server', 'bot_dm'), channel_id, 1, message_id,
    CASE kind
        WHEN 'game' THEN json_remove(nameless, '$.day')
        WHEN 'daily' THEN json_remove(nameless, '$.idle_since', '$.sequel')
        WHEN 'duel' THEN json_remove(nameless, '$.day', '$.verdicts', '$.sequel')
    END
FROM kinds;
DROP TABLE matches;
ALTER TABLE new_matches RENAME TO matches;

-- The kind is the match's. A duel has no rules and no score, and a member who left has no score.
-- The outcome is "win", "loss" or "draw", once it is known, and only against another person.
CREATE TABLE new_results (
    user_id INTEGER NOT NULL,
    place_id INTEGER NOT NULL,
    match_id INTEGER NOT NULL,
    kind TEXT NOT NULL,
    rules TEXT,
    finished_at INTEGER NOT NULL,
    outcome TEXT,
    ranked INTEGER NOT NULL DEFAULT 0,
    score INTEGER,
    bonus INTEGER,
    yahtzees INTEGER,
    given_away REAL,
    PRIMARY KEY (user_id, place_id, match_id)
) WITHOUT ROWID;
INSERT INTO new_results SELECT
    user_id, iif(guild_id, guild_id, user_id), match_id,
    iif(kind = 'duel', 'duel', 'game'), nullif(kind, 'duel'),
    finished_at, outcome, ranked, score, bonus, yahtzees, given_away
FROM results;
DROP TABLE results;
ALTER TABLE new_results RENAME TO results;
CREATE INDEX results_for_boards
    ON results (place_id, rules, ranked, user_id, finished_at, score, given_away);
CREATE INDEX results_by_score ON results (place_id, rules, ranked, score);

-- The places in which a member asked for a daily. A score of 0 is one that a manager has cleared,
-- and keeps the member from listing it again.
CREATE TABLE new_daily_listings (
    place_id INTEGER NOT NULL,
    day TEXT NOT NULL,
    user_id INTEGER NOT NULL,
    score INTEGER,
    PRIMARY KEY (place_id, day, user_id)
) WITHOUT ROWID;
INSERT INTO new_daily_listings
    SELECT iif(guild_id, guild_id, user_id), day, user_id, score FROM daily_listings;
DROP TABLE daily_listings;
ALTER TABLE new_daily_listings RENAME TO daily_listings;
CREATE INDEX daily_listings_by_member ON daily_listings (user_id, day);
