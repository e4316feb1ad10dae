-- A member's best 20 ranked dailies of a month, such as 2026-01, in one place, added up.
-- In a month that is over, a negative user_id holds the place of someone who has been removed.
CREATE TABLE seasons (
    place_id INTEGER NOT NULL,
    month TEXT NOT NULL,
    user_id INTEGER NOT NULL,
    points INTEGER NOT NULL,
    PRIMARY KEY (place_id, month, user_id)
) WITHOUT ROWID;
INSERT INTO seasons SELECT place_id, month, user_id, sum(score) FROM (
    SELECT place_id, substr(day, 1, 7) AS month, user_id, score, row_number() OVER (
        PARTITION BY place_id, substr(day, 1, 7), user_id ORDER BY score DESC
    ) AS nth
    FROM daily_listings WHERE score AND place_id IN ( -- A conversation's were private.
        SELECT place_id FROM matches WHERE venue IN ('server', 'private_server')
    )
) WHERE nth <= 20 GROUP BY place_id, month, user_id;
CREATE INDEX seasons_by_points ON seasons (place_id, month, points);
CREATE INDEX seasons_by_member ON seasons (user_id);

-- A tournament's full card counts in its member's chart.
UPDATE results SET given_away = entries.given_away FROM entries CROSS JOIN matches ON id = tournament_id
WHERE results.user_id = entries.user_id AND results.place_id = matches.place_id
AND results.match_id = entries.match_id;
