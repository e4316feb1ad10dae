-- A database of format 1, dumped as text. Never edit it: every later version must play on from it.
-- It has what 001.sql lacks, played in simcord:
--   Bo finished a game, and then played on as Bobby: a quick game and a duel, both with Cy
--   Cy began the daily, and was then forgotten
--   Ada finished the daily, and a manager cleared her
--   Di began the daily as "Di (Payroll)", finished and shared it in a second server as "dicer",
--     and in a direct message has a finished game and one against the computer, in round 3
--   #yahtzee: five guests and Ada, who is in turn. room: Guest1 has invited the same five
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
INSERT INTO "dailies" VALUES(1456074443980800019,'2026-01-01',1456074443980800131,41);
INSERT INTO "dailies" VALUES(1456074443980800020,'2026-01-01',1456074443980800106,41);
INSERT INTO "dailies" VALUES(1456074443980800021,'2026-01-01',1456074443980800149,41);
CREATE TABLE daily_listings (
    guild_id INTEGER NOT NULL,
    day TEXT NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    score INTEGER,
    PRIMARY KEY (guild_id, day, user_id)
) WITHOUT ROWID;
INSERT INTO "daily_listings" VALUES(0,'2026-01-01',1456074443980800021,'Di',41);
INSERT INTO "daily_listings" VALUES(1456074443980800015,'2026-01-01',1456074443980800019,'',0);
INSERT INTO "daily_listings" VALUES(1456074443980800015,'2026-01-01',1456074443980800020,'Bobby',41);
INSERT INTO "daily_listings" VALUES(1456074443980800015,'2026-01-01',1456074443980800021,'Di (Payroll)',41);
INSERT INTO "daily_listings" VALUES(1456074443980800022,'2026-01-01',1456074443980800021,'dicer',41);
CREATE TABLE installation (secret BLOB NOT NULL);
INSERT INTO "installation" VALUES(X'9A65E820401FECBB2B781C97C1811C84FE2431A0F10E7E7D3768A5F061BC56C5');
CREATE TABLE matches (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    message_id INTEGER,
    snapshot TEXT NOT NULL
);
INSERT INTO "matches" VALUES(1456074443980800036,1456074443980800015,1456074443980800018,1456074443980800037,'{"game":{"rules":"official","seats":[{"player":[1456074443980800020,"Bo",null],"card":[[0,0,0,0,15,12,27,0,25,0,0,0,27],0],"turn":null,"presence":"here","helped":false}],"invited":[],"current":null,"step":14,"events":[[0,13,1,"55566","chance"]]},"since":[],"day":null,"verdicts":[[0,[60.41629988318621,209.00402809711892,false]]],"sequel":null}');
INSERT INTO "matches" VALUES(1456074443980800051,1456074443980800015,1456074443980800018,1456074443980800105,'{"game":{"rules":"quick","seats":[{"player":[1456074443980800020,"Bobby",null],"card":[[1,2,3,4,0,6,0,0,0,30,0,0,16],0],"turn":null,"presence":"here","helped":false},{"player":[-2,"Former player",null],"card":[[0,0,0,0,15,12,27,0,25,0,0,0,27],0],"turn":null,"presence":"here","helped":false}],"invited":[],"current":null,"step":27,"events":[[1,13,1,"55566","chance"]]},"since":[],"day":null,"verdicts":[[0,[24.67811746800261,151.97899351389154,false]],[1,[81.64232232256407,164.943198368453,false]]],"sequel":null}');
INSERT INTO "matches" VALUES(1456074443980800106,0,0,NULL,'{"game":{"rules":"official","seats":[{"player":[1456074443980800020,"Bobby",null],"card":[[1,0,0,0,5,12,0,0,0,0,0,0,23],0],"turn":null,"presence":"here","helped":false}],"invited":[],"current":null,"step":14,"events":[[0,13,1,"63356","chance"]]},"since":[],"day":"2026-01-01","verdicts":[[0,[2.3275181310263378,215.9152463449591,false]]],"sequel":null}');
INSERT INTO "matches" VALUES(1456074443980800123,1456074443980800015,1456074443980800018,1456074443980800126,'{"duel":{"terms":["strategy",2,6,5],"answer":"accepted","sheets":[{"player":[-1,"Former player",null],"kept":[[[5,1,1,3,4],1],[[2,1,1,2,2],1]],"pending":null,"taken_over":2},{"player":[1456074443980800020,"Bobby",null],"kept":[],"pending":[[2,5,4,1,3],1],"taken_over":0}]},"since":[[1,1767225600.0]],"day":null,"verdicts":[],"sequel":null}');
INSERT INTO "matches" VALUES(1456074443980800131,0,0,NULL,'{"game":{"rules":"official","seats":[{"player":[1456074443980800019,"Ada",null],"card":[[1,0,0,0,5,12,0,0,0,0,0,0,23],0],"turn":null,"presence":"here","helped":false}],"invited":[],"current":null,"step":14,"events":[[0,13,1,"63356","chance"]]},"since":[],"day":"2026-01-01","verdicts":[[0,[2.3275181310263378,215.9152463449591,false]]],"sequel":null}');
INSERT INTO "matches" VALUES(1456074443980800149,0,0,1456074443980800167,'{"game":{"rules":"official","seats":[{"player":[1456074443980800021,"Di (Payroll)",null],"card":[[1,0,0,0,5,12,0,0,0,0,0,0,23],0],"turn":null,"presence":"here","helped":false}],"invited":[],"current":null,"step":14,"events":[[0,13,1,"63356","chance"]]},"since":[],"day":"2026-01-01","verdicts":[[0,[2.3275181310263378,215.9152463449591,false]]],"sequel":null}');
INSERT INTO "matches" VALUES(1456074443980800170,0,1456074443980800033,1456074443980800171,'{"game":{"rules":"official","seats":[{"player":[1456074443980800021,"Di",null],"card":[[1,2,3,4,0,6,0,0,0,30,0,0,16],0],"turn":null,"presence":"here","helped":false}],"invited":[],"current":null,"step":14,"events":[[0,13,1,"12346","chance"]]},"since":[],"day":null,"verdicts":[[0,[-3.1082808842061667,189.47944732972653,false]]],"sequel":null}');
INSERT INTO "matches" VALUES(1456074443980800185,0,1456074443980800033,1456074443980800186,'{"game":{"rules":"official","seats":[{"player":[1456074443980800021,"Di",null],"card":[[1,2,null,null,null,null,null,null,null,null,null,null,null],0],"turn":[[3,6,6,4,1],1,[]],"presence":"here","helped":false},{"player":[0,"Easy Bot","easy"],"card":[[null,null,null,null,null,null,12,null,25,null,null,null,null],0],"turn":null,"presence":"here","helped":false}],"invited":[],"current":0,"step":9,"events":[[0,2,1,"51524","twos"],[1,2,1,"32433","333"],[1,2,2,"35433","333"],[1,2,3,"31233","three_of_a_kind"]]},"since":[[0,1767225600.0]],"day":null,"verdicts":[],"sequel":null}');
INSERT INTO "matches" VALUES(1456074443980800189,1456074443980800015,1456074443980800032,1456074443980800190,'{"game":{"rules":"official","seats":[{"player":[1456074443980800027,"Guest1",null],"card":[[null,null,null,null,null,null,null,null,null,null,null,null,null],0],"turn":[[5,3,4,5,4],1,[]],"presence":"here","helped":false}],"invited":[[1456074443980800028,"Guest2",null],[1456074443980800029,"Guest3",null],[1456074443980800030,"Guest4",null],[1456074443980800031,"Guest5",null],[1456074443980800019,"Ada",null]],"current":0,"step":1,"events":[]},"since":[[0,1767225600.0]],"day":null,"verdicts":[],"sequel":null}');
INSERT INTO "matches" VALUES(1456074443980800191,1456074443980800015,1456074443980800018,1456074443980800207,'{"game":{"rules":"official","seats":[{"player":[1456074443980800027,"Guest1",null],"card":[[0,null,null,null,null,null,null,null,null,null,null,null,null],0],"turn":null,"presence":"here","helped":false},{"player":[1456074443980800028,"Guest2",null],"card":[[1,null,null,null,null,null,null,null,null,null,null,null,null],0],"turn":null,"presence":"here","helped":false},{"player":[1456074443980800029,"Guest3",null],"card":[[0,null,null,null,null,null,null,null,null,null,null,null,null],0],"turn":null,"presence":"here","helped":false},{"player":[1456074443980800030,"Guest4",null],"card":[[1,null,null,null,null,null,null,null,null,null,null,null,null],0],"turn":null,"presence":"here","helped":false},{"player":[1456074443980800031,"Guest5",null],"card":[[2,null,null,null,null,null,null,null,null,null,null,null,null],0],"turn":null,"presence":"here","helped":false},{"player":[1456074443980800019,"Ada",null],"card":[[null,null,null,null,null,null,null,null,null,null,null,null,null],0],"turn":[[5,5,4,1,5],1,[]],"presence":"here","helped":false}],"invited":[],"current":5,"step":6,"events":[[4,1,1,"14512","aces"]]},"since":[[5,1767225600.0]],"day":null,"verdicts":[],"sequel":null}');
CREATE TABLE members (
    user_id INTEGER NOT NULL,
    match_id INTEGER NOT NULL,
    slot TEXT,
    PRIMARY KEY (user_id, match_id)
) WITHOUT ROWID;
INSERT INTO "members" VALUES(1456074443980800019,1456074443980800131,NULL);
INSERT INTO "members" VALUES(1456074443980800019,1456074443980800189,NULL);
INSERT INTO "members" VALUES(1456074443980800019,1456074443980800191,'game:1456074443980800018');
INSERT INTO "members" VALUES(1456074443980800020,1456074443980800036,NULL);
INSERT INTO "members" VALUES(1456074443980800020,1456074443980800051,NULL);
INSERT INTO "members" VALUES(1456074443980800020,1456074443980800106,NULL);
INSERT INTO "members" VALUES(1456074443980800020,1456074443980800123,NULL);
INSERT INTO "members" VALUES(1456074443980800021,1456074443980800149,NULL);
INSERT INTO "members" VALUES(1456074443980800021,1456074443980800170,NULL);
INSERT INTO "members" VALUES(1456074443980800021,1456074443980800185,'game:1456074443980800033');
INSERT INTO "members" VALUES(1456074443980800027,1456074443980800189,'game:1456074443980800032');
INSERT INTO "members" VALUES(1456074443980800027,1456074443980800191,'game:1456074443980800018');
INSERT INTO "members" VALUES(1456074443980800028,1456074443980800189,NULL);
INSERT INTO "members" VALUES(1456074443980800028,1456074443980800191,'game:1456074443980800018');
INSERT INTO "members" VALUES(1456074443980800029,1456074443980800189,NULL);
INSERT INTO "members" VALUES(1456074443980800029,1456074443980800191,'game:1456074443980800018');
INSERT INTO "members" VALUES(1456074443980800030,1456074443980800189,NULL);
INSERT INTO "members" VALUES(1456074443980800030,1456074443980800191,'game:1456074443980800018');
INSERT INTO "members" VALUES(1456074443980800031,1456074443980800189,NULL);
INSERT INTO "members" VALUES(1456074443980800031,1456074443980800191,'game:1456074443980800018');
CREATE TABLE moves (
    match_id INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    round INTEGER NOT NULL,
    roll INTEGER NOT NULL,
    dice TEXT NOT NULL,
    choice TEXT NOT NULL,
    PRIMARY KEY (match_id, seat, round, roll)
) WITHOUT ROWID;
INSERT INTO "moves" VALUES(1456074443980800036,0,1,1,'55566','aces');
INSERT INTO "moves" VALUES(1456074443980800036,0,2,1,'55566','twos');
INSERT INTO "moves" VALUES(1456074443980800036,0,3,1,'55566','threes');
INSERT INTO "moves" VALUES(1456074443980800036,0,4,1,'55566','fours');
INSERT INTO "moves" VALUES(1456074443980800036,0,5,1,'55566','fives');
INSERT INTO "moves" VALUES(1456074443980800036,0,6,1,'55566','sixes');
INSERT INTO "moves" VALUES(1456074443980800036,0,7,1,'55566','three_of_a_kind');
INSERT INTO "moves" VALUES(1456074443980800036,0,8,1,'55566','four_of_a_kind');
INSERT INTO "moves" VALUES(1456074443980800036,0,9,1,'55566','full_house');
INSERT INTO "moves" VALUES(1456074443980800036,0,10,1,'55566','small_straight');
INSERT INTO "moves" VALUES(1456074443980800036,0,11,1,'55566','large_straight');
INSERT INTO "moves" VALUES(1456074443980800036,0,12,1,'55566','yahtzee');
INSERT INTO "moves" VALUES(1456074443980800036,0,13,1,'55566','chance');
INSERT INTO "moves" VALUES(1456074443980800051,0,1,1,'12346','aces');
INSERT INTO "moves" VALUES(1456074443980800051,0,2,1,'12346','twos');
INSERT INTO "moves" VALUES(1456074443980800051,0,3,1,'12346','threes');
INSERT INTO "moves" VALUES(1456074443980800051,0,4,1,'12346','fours');
INSERT INTO "moves" VALUES(1456074443980800051,0,5,1,'12346','fives');
INSERT INTO "moves" VALUES(1456074443980800051,0,6,1,'12346','sixes');
INSERT INTO "moves" VALUES(1456074443980800051,0,7,1,'12346','three_of_a_kind');
INSERT INTO "moves" VALUES(1456074443980800051,0,8,1,'12346','four_of_a_kind');
INSERT INTO "moves" VALUES(1456074443980800051,0,9,1,'12346','full_house');
INSERT INTO "moves" VALUES(1456074443980800051,0,10,1,'12346','small_straight');
INSERT INTO "moves" VALUES(1456074443980800051,0,11,1,'12346','large_straight');
INSERT INTO "moves" VALUES(1456074443980800051,0,12,1,'12346','yahtzee');
INSERT INTO "moves" VALUES(1456074443980800051,0,13,1,'12346','chance');
INSERT INTO "moves" VALUES(1456074443980800106,0,1,1,'16264','aces');
INSERT INTO "moves" VALUES(1456074443980800106,0,2,1,'53511','twos');
INSERT INTO "moves" VALUES(1456074443980800106,0,3,1,'22456','threes');
INSERT INTO "moves" VALUES(1456074443980800106,0,4,1,'56353','fours');
INSERT INTO "moves" VALUES(1456074443980800106,0,5,1,'52331','fives');
INSERT INTO "moves" VALUES(1456074443980800106,0,6,1,'11626','sixes');
INSERT INTO "moves" VALUES(1456074443980800106,0,7,1,'62341','three_of_a_kind');
INSERT INTO "moves" VALUES(1456074443980800106,0,8,1,'24443','four_of_a_kind');
INSERT INTO "moves" VALUES(1456074443980800106,0,9,1,'33264','full_house');
INSERT INTO "moves" VALUES(1456074443980800106,0,10,1,'16666','small_straight');
INSERT INTO "moves" VALUES(1456074443980800106,0,11,1,'51315','large_straight');
INSERT INTO "moves" VALUES(1456074443980800106,0,12,1,'44311','yahtzee');
INSERT INTO "moves" VALUES(1456074443980800106,0,13,1,'63356','chance');
INSERT INTO "moves" VALUES(1456074443980800131,0,1,1,'16264','aces');
INSERT INTO "moves" VALUES(1456074443980800131,0,2,1,'53511','twos');
INSERT INTO "moves" VALUES(1456074443980800131,0,3,1,'22456','threes');
INSERT INTO "moves" VALUES(1456074443980800131,0,4,1,'56353','fours');
INSERT INTO "moves" VALUES(1456074443980800131,0,5,1,'52331','fives');
INSERT INTO "moves" VALUES(1456074443980800131,0,6,1,'11626','sixes');
INSERT INTO "moves" VALUES(1456074443980800131,0,7,1,'62341','three_of_a_kind');
INSERT INTO "moves" VALUES(1456074443980800131,0,8,1,'24443','four_of_a_kind');
INSERT INTO "moves" VALUES(1456074443980800131,0,9,1,'33264','full_house');
INSERT INTO "moves" VALUES(1456074443980800131,0,10,1,'16666','small_straight');
INSERT INTO "moves" VALUES(1456074443980800131,0,11,1,'51315','large_straight');
INSERT INTO "moves" VALUES(1456074443980800131,0,12,1,'44311','yahtzee');
INSERT INTO "moves" VALUES(1456074443980800131,0,13,1,'63356','chance');
INSERT INTO "moves" VALUES(1456074443980800149,0,1,1,'16264','aces');
INSERT INTO "moves" VALUES(1456074443980800149,0,2,1,'53511','twos');
INSERT INTO "moves" VALUES(1456074443980800149,0,3,1,'22456','threes');
INSERT INTO "moves" VALUES(1456074443980800149,0,4,1,'56353','fours');
INSERT INTO "moves" VALUES(1456074443980800149,0,5,1,'52331','fives');
INSERT INTO "moves" VALUES(1456074443980800149,0,6,1,'11626','sixes');
INSERT INTO "moves" VALUES(1456074443980800149,0,7,1,'62341','three_of_a_kind');
INSERT INTO "moves" VALUES(1456074443980800149,0,8,1,'24443','four_of_a_kind');
INSERT INTO "moves" VALUES(1456074443980800149,0,9,1,'33264','full_house');
INSERT INTO "moves" VALUES(1456074443980800149,0,10,1,'16666','small_straight');
INSERT INTO "moves" VALUES(1456074443980800149,0,11,1,'51315','large_straight');
INSERT INTO "moves" VALUES(1456074443980800149,0,12,1,'44311','yahtzee');
INSERT INTO "moves" VALUES(1456074443980800149,0,13,1,'63356','chance');
INSERT INTO "moves" VALUES(1456074443980800170,0,1,1,'12346','aces');
INSERT INTO "moves" VALUES(1456074443980800170,0,2,1,'12346','twos');
INSERT INTO "moves" VALUES(1456074443980800170,0,3,1,'12346','threes');
INSERT INTO "moves" VALUES(1456074443980800170,0,4,1,'12346','fours');
INSERT INTO "moves" VALUES(1456074443980800170,0,5,1,'12346','fives');
INSERT INTO "moves" VALUES(1456074443980800170,0,6,1,'12346','sixes');
INSERT INTO "moves" VALUES(1456074443980800170,0,7,1,'12346','three_of_a_kind');
INSERT INTO "moves" VALUES(1456074443980800170,0,8,1,'12346','four_of_a_kind');
INSERT INTO "moves" VALUES(1456074443980800170,0,9,1,'12346','full_house');
INSERT INTO "moves" VALUES(1456074443980800170,0,10,1,'12346','small_straight');
INSERT INTO "moves" VALUES(1456074443980800170,0,11,1,'12346','large_straight');
INSERT INTO "moves" VALUES(1456074443980800170,0,12,1,'12346','yahtzee');
INSERT INTO "moves" VALUES(1456074443980800170,0,13,1,'12346','chance');
INSERT INTO "moves" VALUES(1456074443980800185,0,1,1,'51426','aces');
INSERT INTO "moves" VALUES(1456074443980800185,0,2,1,'51524','twos');
INSERT INTO "moves" VALUES(1456074443980800185,1,1,1,'52216','22');
INSERT INTO "moves" VALUES(1456074443980800185,1,1,2,'22243','222');
INSERT INTO "moves" VALUES(1456074443980800185,1,1,3,'22244','full_house');
INSERT INTO "moves" VALUES(1456074443980800185,1,2,1,'32433','333');
INSERT INTO "moves" VALUES(1456074443980800185,1,2,2,'35433','333');
INSERT INTO "moves" VALUES(1456074443980800185,1,2,3,'31233','three_of_a_kind');
INSERT INTO "moves" VALUES(1456074443980800191,0,1,1,'36336','aces');
INSERT INTO "moves" VALUES(1456074443980800191,1,1,1,'22516','aces');
INSERT INTO "moves" VALUES(1456074443980800191,2,1,1,'53256','aces');
INSERT INTO "moves" VALUES(1456074443980800191,3,1,1,'13432','aces');
INSERT INTO "moves" VALUES(1456074443980800191,4,1,1,'14512','aces');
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
INSERT INTO "results" VALUES(1456074443980800020,1456074443980800015,1456074443980800036,'official','Bo',1767225600,NULL,1,106,0,0,2.0900402809711891905e+02);
INSERT INTO "results" VALUES(1456074443980800020,1456074443980800015,1456074443980800051,'quick','Bobby',1767225600,'loss',1,62,0,0,1.51978993513891538214e+02);
INSERT INTO "results" VALUES(1456074443980800021,0,1456074443980800170,'official','Di',1767225600,NULL,1,62,0,0,1.89479447329726525595e+02);
CREATE TABLE spent_dailies (
    day TEXT NOT NULL,
    digest BLOB NOT NULL,
    PRIMARY KEY (day, digest)
) WITHOUT ROWID;
INSERT INTO "spent_dailies" VALUES('2026-01-01',X'C119C9E2B59673FF6C4D04A237E70B84F09A0AB135B7B9C096FAEA3BFFC29796');
CREATE UNIQUE INDEX members_by_slot ON members (user_id, slot) WHERE slot IS NOT NULL;
CREATE INDEX results_for_boards
    ON results (guild_id, kind, ranked, user_id, finished_at, score, given_away);
CREATE INDEX results_by_score ON results (guild_id, kind, ranked, score);
CREATE INDEX daily_listings_by_member ON daily_listings (user_id, day);
COMMIT;
