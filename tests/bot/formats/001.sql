-- A database of format 1, dumped as text. Never edit it: every later version must play on from it.
-- Ada and Bo played in simcord, whose ids are the same in every run:
--   #yahtzee: a finished game, its rematch (both left), and duels played, declined and withdrawn
--   room0: a game with the computer, mid-turn, with a held die, a hint taken, and Bo invited
--   room1: Bo has finished, and Ada was skipped
--   room2 to room4: duels unanswered, under way, and finished by Bo alone
--   dailies: Bo's is finished, and Ada is in round 4
PRAGMA application_id = 1497912410;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE dailies (
    user_id INTEGER NOT NULL,
    day TEXT NOT NULL,
    match_id INTEGER NOT NULL,
    score INTEGER,
    PRIMARY KEY (user_id, day)
) WITHOUT ROWID;
INSERT INTO "dailies" VALUES(1456074443980800019,'2026-01-01',1456074695639040090,NULL);
INSERT INTO "dailies" VALUES(1456074443980800020,'2026-01-01',1456074695639040075,58);
CREATE TABLE daily_listings (
    guild_id INTEGER NOT NULL,
    day TEXT NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    score INTEGER,
    PRIMARY KEY (guild_id, day, user_id)
) WITHOUT ROWID;
INSERT INTO "daily_listings" VALUES(1456074443980800015,'2026-01-01',1456074443980800019,'Ada',NULL);
INSERT INTO "daily_listings" VALUES(1456074443980800015,'2026-01-01',1456074443980800020,'Bo',58);
CREATE TABLE installation (secret BLOB NOT NULL);
INSERT INTO "installation" VALUES(X'08A21AA98BBEAC0A85B667E68D5F7A551746B8A75B9491691825127E61D33F4C');
CREATE TABLE matches (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    message_id INTEGER,
    snapshot TEXT NOT NULL
);
INSERT INTO "matches" VALUES(1456074695639040000,1456074443980800015,1456074443980800018,1456074695639040052,'{"game":{"rules":"official","seats":[{"player":[1456074443980800019,"Ada",null],"card":[[1,2,3,4,0,6,0,0,0,30,0,0,16],0],"turn":null,"presence":"here","helped":false},{"player":[1456074443980800020,"Bo",null],"card":[[0,0,0,0,15,12,27,0,25,0,0,0,27],0],"turn":null,"presence":"here","helped":false}],"invited":[],"current":null,"step":27,"events":[[1,13,1,"55566","chance"]]},"since":[],"day":null,"verdicts":[[0,[-3.1082808842061667,189.47944732972653,false]],[1,[60.41629988318621,209.00402809711892,true]]],"sequel":1456074695639040054}');
INSERT INTO "matches" VALUES(1456074695639040054,1456074443980800015,1456074443980800018,1456074695639040064,'{"game":{"rules":"official","seats":[{"player":[1456074443980800019,"Ada",null],"card":[[null,null,null,null,null,null,null,null,null,null,null,null,null],0],"turn":null,"presence":"left","helped":false},{"player":[1456074443980800020,"Bo",null],"card":[[null,null,null,null,null,null,null,null,null,null,null,null,null],0],"turn":null,"presence":"left","helped":false}],"invited":[],"current":null,"step":2,"events":[[1,"joined"],[1,"left"],[0,"left"]]},"since":[],"day":null,"verdicts":[],"sequel":null}');
INSERT INTO "matches" VALUES(1456074695639040065,1456074443980800015,1456074443980800018,1456074695639040068,'{"duel":{"terms":["full",1,6,5],"answer":"accepted","sheets":[{"player":[1456074443980800019,"Ada",null],"kept":[[[1,2,4,5,6],1]],"pending":null,"taken_over":0},{"player":[1456074443980800020,"Bo",null],"kept":[[[1,1,1,1,1],1]],"pending":null,"taken_over":0}]},"since":[],"day":null,"verdicts":[],"sequel":null}');
INSERT INTO "matches" VALUES(1456074695639040069,1456074443980800015,1456074443980800018,1456074695639040070,'{"duel":{"terms":["strategy",20,6,5],"answer":"declined","sheets":[{"player":[1456074443980800019,"Ada",null],"kept":[],"pending":null,"taken_over":0},{"player":[1456074443980800020,"Bo",null],"kept":[],"pending":null,"taken_over":0}]},"since":[],"day":null,"verdicts":[],"sequel":null}');
INSERT INTO "matches" VALUES(1456074695639040072,1456074443980800015,1456074443980800018,1456074695639040073,'{"duel":{"terms":["strategy",20,6,5],"answer":"withdrawn","sheets":[{"player":[1456074443980800019,"Ada",null],"kept":[],"pending":null,"taken_over":0},{"player":[1456074443980800020,"Bo",null],"kept":[],"pending":null,"taken_over":0}]},"since":[],"day":null,"verdicts":[],"sequel":null}');
INSERT INTO "matches" VALUES(1456074695639040075,0,0,NULL,'{"game":{"rules":"official","seats":[{"player":[1456074443980800020,"Bo",null],"card":[[1,2,0,4,0,0,0,0,0,30,0,0,21],0],"turn":null,"presence":"here","helped":false}],"invited":[],"current":null,"step":14,"events":[[0,13,1,"46533","chance"]]},"since":[],"day":"2026-01-01","verdicts":[[0,[0.22047294390367966,196.80820115783638,false]]],"sequel":null}');
INSERT INTO "matches" VALUES(1456074695639040090,0,0,NULL,'{"game":{"rules":"official","seats":[{"player":[1456074443980800019,"Ada",null],"card":[[1,2,0,null,null,null,null,null,null,null,null,null,null],0],"turn":[[4,6,5,2,2],1,[]],"presence":"here","helped":false}],"invited":[],"current":0,"step":4,"events":[[0,3,1,"64452","threes"]]},"since":[[0,1767225660.0]],"day":"2026-01-01","verdicts":[],"sequel":null}');
INSERT INTO "matches" VALUES(1456074695639040095,1456074443980800015,1456074443980800021,1456074695639040096,'{"game":{"rules":"official","seats":[{"player":[1456074443980800019,"Ada",null],"card":[[2,null,null,null,null,null,null,null,null,null,null,null,null],0],"turn":[[6,1,2,3,4],2,[0]],"presence":"here","helped":true},{"player":[0,"Perfect Bot","perfect"],"card":[[null,null,null,null,null,null,null,null,null,null,null,50,null],0],"turn":null,"presence":"here","helped":false}],"invited":[[1456074443980800020,"Bo",null]],"current":0,"step":6,"events":[[0,1,1,"11345","aces"],[1,1,1,"11666","666"],[1,1,2,"26666","6666"],[1,1,3,"66666","yahtzee"]]},"since":[[0,1767225660.0]],"day":null,"verdicts":[],"sequel":null}');
INSERT INTO "matches" VALUES(1456074695639040103,1456074443980800015,1456074443980800022,1456074695639040104,'{"game":{"rules":"official","seats":[{"player":[1456074443980800019,"Ada",null],"card":[[null,null,null,null,null,null,null,null,null,null,null,null,null],0],"turn":[[1,2,3,4,6],1,[]],"presence":"skipped","helped":false},{"player":[1456074443980800020,"Bo",null],"card":[[1,2,3,4,0,6,0,0,0,30,0,0,16],0],"turn":null,"presence":"here","helped":false}],"invited":[],"current":null,"step":15,"events":[[1,13,1,"12346","chance"]]},"since":[],"day":null,"verdicts":[[1,[-3.1082808842061667,189.47944732972653,false]]],"sequel":null}');
INSERT INTO "matches" VALUES(1456075958124544014,1456074443980800015,1456074443980800023,1456075958124544015,'{"duel":{"terms":["strategy",3,20,10],"answer":"awaited","sheets":[{"player":[1456074443980800019,"Ada",null],"kept":[],"pending":null,"taken_over":0},{"player":[1456074443980800020,"Bo",null],"kept":[],"pending":null,"taken_over":0}]},"since":[],"day":null,"verdicts":[],"sequel":null}');
INSERT INTO "matches" VALUES(1456075958124544016,1456074443980800015,1456074443980800024,1456075958124544019,'{"duel":{"terms":["strategy",3,6,5],"answer":"accepted","sheets":[{"player":[1456074443980800019,"Ada",null],"kept":[],"pending":[[1,1,6,5,5],1],"taken_over":0},{"player":[1456074443980800020,"Bo",null],"kept":[[[3,4,5,3,4],1]],"pending":[[6,3,2,5,5],2],"taken_over":0}]},"since":[[0,1767225961.0],[1,1767225961.0]],"day":null,"verdicts":[],"sequel":null}');
INSERT INTO "matches" VALUES(1456075958124544023,1456074443980800015,1456074443980800025,1456075958124544026,'{"duel":{"terms":["strategy",3,6,5],"answer":"accepted","sheets":[{"player":[1456074443980800019,"Ada",null],"kept":[],"pending":[[1,5,1,1,6],1],"taken_over":0},{"player":[1456074443980800020,"Bo",null],"kept":[[[1,2,6,3,1],1],[[2,2,5,1,6],1],[[3,6,6,2,2],1]],"pending":null,"taken_over":0}]},"since":[[0,1767225961.0]],"day":null,"verdicts":[],"sequel":null}');
CREATE TABLE members (
    user_id INTEGER NOT NULL,
    match_id INTEGER NOT NULL,
    slot TEXT,
    PRIMARY KEY (user_id, match_id)
) WITHOUT ROWID;
INSERT INTO "members" VALUES(1456074443980800019,1456074695639040000,NULL);
INSERT INTO "members" VALUES(1456074443980800019,1456074695639040054,NULL);
INSERT INTO "members" VALUES(1456074443980800019,1456074695639040065,NULL);
INSERT INTO "members" VALUES(1456074443980800019,1456074695639040069,NULL);
INSERT INTO "members" VALUES(1456074443980800019,1456074695639040072,NULL);
INSERT INTO "members" VALUES(1456074443980800019,1456074695639040090,'daily');
INSERT INTO "members" VALUES(1456074443980800019,1456074695639040095,'game:1456074443980800021');
INSERT INTO "members" VALUES(1456074443980800019,1456074695639040103,'game:1456074443980800022');
INSERT INTO "members" VALUES(1456074443980800019,1456075958124544014,'duel:1456074443980800023:1456074443980800019:1456074443980800020');
INSERT INTO "members" VALUES(1456074443980800019,1456075958124544016,'duel:1456074443980800024:1456074443980800019:1456074443980800020');
INSERT INTO "members" VALUES(1456074443980800019,1456075958124544023,'duel:1456074443980800025:1456074443980800019:1456074443980800020');
INSERT INTO "members" VALUES(1456074443980800020,1456074695639040000,NULL);
INSERT INTO "members" VALUES(1456074443980800020,1456074695639040054,NULL);
INSERT INTO "members" VALUES(1456074443980800020,1456074695639040065,NULL);
INSERT INTO "members" VALUES(1456074443980800020,1456074695639040069,NULL);
INSERT INTO "members" VALUES(1456074443980800020,1456074695639040072,NULL);
INSERT INTO "members" VALUES(1456074443980800020,1456074695639040075,NULL);
INSERT INTO "members" VALUES(1456074443980800020,1456074695639040095,NULL);
INSERT INTO "members" VALUES(1456074443980800020,1456074695639040103,NULL);
INSERT INTO "members" VALUES(1456074443980800020,1456075958124544014,'duel:1456074443980800023:1456074443980800019:1456074443980800020');
INSERT INTO "members" VALUES(1456074443980800020,1456075958124544016,'duel:1456074443980800024:1456074443980800019:1456074443980800020');
INSERT INTO "members" VALUES(1456074443980800020,1456075958124544023,'duel:1456074443980800025:1456074443980800019:1456074443980800020');
CREATE TABLE moves (
    match_id INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    round INTEGER NOT NULL,
    roll INTEGER NOT NULL,
    dice TEXT NOT NULL,
    choice TEXT NOT NULL,
    PRIMARY KEY (match_id, seat, round, roll)
) WITHOUT ROWID;
INSERT INTO "moves" VALUES(1456074695639040000,0,1,1,'12346','aces');
INSERT INTO "moves" VALUES(1456074695639040000,0,2,1,'12346','twos');
INSERT INTO "moves" VALUES(1456074695639040000,0,3,1,'12346','threes');
INSERT INTO "moves" VALUES(1456074695639040000,0,4,1,'12346','fours');
INSERT INTO "moves" VALUES(1456074695639040000,0,5,1,'12346','fives');
INSERT INTO "moves" VALUES(1456074695639040000,0,6,1,'12346','sixes');
INSERT INTO "moves" VALUES(1456074695639040000,0,7,1,'12346','three_of_a_kind');
INSERT INTO "moves" VALUES(1456074695639040000,0,8,1,'12346','four_of_a_kind');
INSERT INTO "moves" VALUES(1456074695639040000,0,9,1,'12346','full_house');
INSERT INTO "moves" VALUES(1456074695639040000,0,10,1,'12346','small_straight');
INSERT INTO "moves" VALUES(1456074695639040000,0,11,1,'12346','large_straight');
INSERT INTO "moves" VALUES(1456074695639040000,0,12,1,'12346','yahtzee');
INSERT INTO "moves" VALUES(1456074695639040000,0,13,1,'12346','chance');
INSERT INTO "moves" VALUES(1456074695639040000,1,1,1,'55566','aces');
INSERT INTO "moves" VALUES(1456074695639040000,1,2,1,'55566','twos');
INSERT INTO "moves" VALUES(1456074695639040000,1,3,1,'55566','threes');
INSERT INTO "moves" VALUES(1456074695639040000,1,4,1,'55566','fours');
INSERT INTO "moves" VALUES(1456074695639040000,1,5,1,'55566','fives');
INSERT INTO "moves" VALUES(1456074695639040000,1,6,1,'55566','sixes');
INSERT INTO "moves" VALUES(1456074695639040000,1,7,1,'55566','three_of_a_kind');
INSERT INTO "moves" VALUES(1456074695639040000,1,8,1,'55566','four_of_a_kind');
INSERT INTO "moves" VALUES(1456074695639040000,1,9,1,'55566','full_house');
INSERT INTO "moves" VALUES(1456074695639040000,1,10,1,'55566','small_straight');
INSERT INTO "moves" VALUES(1456074695639040000,1,11,1,'55566','large_straight');
INSERT INTO "moves" VALUES(1456074695639040000,1,12,1,'55566','yahtzee');
INSERT INTO "moves" VALUES(1456074695639040000,1,13,1,'55566','chance');
INSERT INTO "moves" VALUES(1456074695639040075,0,1,1,'35155','aces');
INSERT INTO "moves" VALUES(1456074695639040075,0,2,1,'51251','twos');
INSERT INTO "moves" VALUES(1456074695639040075,0,3,1,'64452','threes');
INSERT INTO "moves" VALUES(1456074695639040075,0,4,1,'46522','fours');
INSERT INTO "moves" VALUES(1456074695639040075,0,5,1,'34264','fives');
INSERT INTO "moves" VALUES(1456074695639040075,0,6,1,'45343','sixes');
INSERT INTO "moves" VALUES(1456074695639040075,0,7,1,'43662','three_of_a_kind');
INSERT INTO "moves" VALUES(1456074695639040075,0,8,1,'11265','four_of_a_kind');
INSERT INTO "moves" VALUES(1456074695639040075,0,9,1,'35432','full_house');
INSERT INTO "moves" VALUES(1456074695639040075,0,10,1,'64231','small_straight');
INSERT INTO "moves" VALUES(1456074695639040075,0,11,1,'13641','large_straight');
INSERT INTO "moves" VALUES(1456074695639040075,0,12,1,'33452','yahtzee');
INSERT INTO "moves" VALUES(1456074695639040075,0,13,1,'46533','chance');
INSERT INTO "moves" VALUES(1456074695639040090,0,1,1,'35155','aces');
INSERT INTO "moves" VALUES(1456074695639040090,0,2,1,'51251','twos');
INSERT INTO "moves" VALUES(1456074695639040090,0,3,1,'64452','threes');
INSERT INTO "moves" VALUES(1456074695639040095,0,1,1,'11345','aces');
INSERT INTO "moves" VALUES(1456074695639040095,0,2,1,'61111','6');
INSERT INTO "moves" VALUES(1456074695639040095,1,1,1,'11666','666');
INSERT INTO "moves" VALUES(1456074695639040095,1,1,2,'26666','6666');
INSERT INTO "moves" VALUES(1456074695639040095,1,1,3,'66666','yahtzee');
INSERT INTO "moves" VALUES(1456074695639040103,1,1,1,'12346','aces');
INSERT INTO "moves" VALUES(1456074695639040103,1,2,1,'12346','twos');
INSERT INTO "moves" VALUES(1456074695639040103,1,3,1,'12346','threes');
INSERT INTO "moves" VALUES(1456074695639040103,1,4,1,'12346','fours');
INSERT INTO "moves" VALUES(1456074695639040103,1,5,1,'12346','fives');
INSERT INTO "moves" VALUES(1456074695639040103,1,6,1,'12346','sixes');
INSERT INTO "moves" VALUES(1456074695639040103,1,7,1,'12346','three_of_a_kind');
INSERT INTO "moves" VALUES(1456074695639040103,1,8,1,'12346','four_of_a_kind');
INSERT INTO "moves" VALUES(1456074695639040103,1,9,1,'12346','full_house');
INSERT INTO "moves" VALUES(1456074695639040103,1,10,1,'12346','small_straight');
INSERT INTO "moves" VALUES(1456074695639040103,1,11,1,'12346','large_straight');
INSERT INTO "moves" VALUES(1456074695639040103,1,12,1,'12346','yahtzee');
INSERT INTO "moves" VALUES(1456074695639040103,1,13,1,'12346','chance');
CREATE TABLE results (
    user_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    match_id INTEGER NOT NULL,
    kind TEXT NOT NULL,
    name TEXT NOT NULL,
    finished_at INTEGER NOT NULL,
    outcome TEXT,
    ranked INTEGER NOT NULL DEFAULT 0,
    score INTEGER,
    bonus INTEGER,
    yahtzees INTEGER,
    given_away REAL,
    PRIMARY KEY (user_id, guild_id, match_id)
) WITHOUT ROWID;
INSERT INTO "results" VALUES(1456074443980800019,1456074443980800015,1456074695639040000,'official','Ada',1767225660,'loss',1,62,0,0,1.89479447329726525595e+02);
INSERT INTO "results" VALUES(1456074443980800019,1456074443980800015,1456074695639040054,'official','Ada',1767225660,'loss',0,NULL,NULL,NULL,NULL);
INSERT INTO "results" VALUES(1456074443980800019,1456074443980800015,1456074695639040065,'duel','Ada',1767225660,'loss',0,NULL,NULL,NULL,NULL);
INSERT INTO "results" VALUES(1456074443980800020,1456074443980800015,1456074695639040000,'official','Bo',1767225660,'win',1,106,0,0,2.0900402809711891905e+02);
INSERT INTO "results" VALUES(1456074443980800020,1456074443980800015,1456074695639040054,'official','Bo',1767225660,'loss',0,NULL,NULL,NULL,NULL);
INSERT INTO "results" VALUES(1456074443980800020,1456074443980800015,1456074695639040065,'duel','Bo',1767225660,'win',0,NULL,NULL,NULL,NULL);
INSERT INTO "results" VALUES(1456074443980800020,1456074443980800015,1456074695639040103,'official','Bo',1767225961,NULL,1,62,0,0,1.89479447329726525595e+02);
CREATE TABLE spent_dailies (
    day TEXT NOT NULL,
    digest BLOB NOT NULL,
    PRIMARY KEY (day, digest)
) WITHOUT ROWID;
CREATE UNIQUE INDEX members_by_slot ON members (user_id, slot) WHERE slot IS NOT NULL;
CREATE INDEX results_for_boards
    ON results (guild_id, kind, ranked, user_id, finished_at, score, given_away);
CREATE INDEX results_by_score ON results (guild_id, kind, ranked, score);
CREATE INDEX daily_listings_by_member ON daily_listings (user_id, day);
COMMIT;
