-- A duellist now has all their hands at once. Those that they kept stay final, the one that they
-- were deciding on keeps its dice, and the rest are dealt here.
CREATE TEMP TABLE numbers AS
    WITH RECURSIVE up(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM up LIMIT 100) SELECT n FROM up;

CREATE TEMP TABLE sheets AS SELECT
    matches.id AS id, CAST(key AS INTEGER) AS seat,
    json_extract(snapshot, '$.duel.terms[1]') AS games,
    json_extract(snapshot, '$.duel.terms[2]') AS sides,
    json_extract(snapshot, '$.duel.terms[3]') AS dice,
    json_extract(value, '$.player') AS player,
    json_extract(value, '$.kept') AS hands,
    json_array_length(value, '$.kept') AS kept,
    json_extract(value, '$.pending') AS pending,
    '[]' AS open,
    json_extract(value, '$.taken_over') AS taken_over
FROM matches, json_each(snapshot, '$.duel.sheets') WHERE kind = 'duel';
CREATE INDEX sheets_by_seat ON sheets (id, seat);

CREATE TEMP TABLE dealt (
    id INTEGER, seat INTEGER, game INTEGER, hand TEXT, PRIMARY KEY (id, seat, game)
);
INSERT INTO dealt SELECT id, seat, game.n, CASE
    WHEN game.n < kept THEN json_extract(hands, '$[' || game.n || ']')
    WHEN game.n = kept THEN pending
    ELSE json_array(json_group_array(abs(random() % sides) + 1), 1)
END FROM sheets, numbers game, numbers die
WHERE pending IS NOT NULL AND game.n < games AND die.n < dice GROUP BY id, seat, game.n;

UPDATE sheets SET
    hands = (SELECT json_group_array(json(hand)) FROM (
        SELECT hand FROM dealt WHERE dealt.id = sheets.id AND dealt.seat = sheets.seat ORDER BY game
    )),
    open = (SELECT json_group_array(n) FROM numbers WHERE n >= kept AND n < games)
WHERE pending IS NOT NULL;

CREATE TEMP VIEW written AS SELECT id, seat, json_object(
    'player', json(player), 'hands', json(hands), 'open', json(open), 'taken_over', taken_over
) AS sheet FROM sheets;

-- The day that a duellist has to finish starts now.
UPDATE matches SET snapshot = json_set(
    json_remove(snapshot, '$.idle_since'),
    '$.duel.sheets[0]', json((SELECT sheet FROM written WHERE written.id = matches.id AND seat = 0)),
    '$.duel.sheets[1]', json((SELECT sheet FROM written WHERE written.id = matches.id AND seat = 1)),
    '$.since', strftime('%s', 'now') + 0
) WHERE kind = 'duel';
DROP VIEW written;
DROP TABLE dealt;
DROP TABLE sheets;
DROP TABLE numbers;
