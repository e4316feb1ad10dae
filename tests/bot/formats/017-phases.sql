-- A database of format 17. Never edit it: later versions play on from it.
-- It is 016-phases.sql, as the code of f6b08c1 upgrades and saves it.
PRAGMA application_id = 1497912410;
PRAGMA user_version = 17;
BEGIN TRANSACTION;
CREATE TABLE button_posts (
    match_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    posted_at REAL NOT NULL,
    PRIMARY KEY (match_id, channel_id)
) WITHOUT ROWID;
CREATE TABLE dailies (
    user_id INTEGER NOT NULL,
    day TEXT NOT NULL,
    match_id INTEGER NOT NULL,
    score INTEGER, late INTEGER NOT NULL DEFAULT 0, given_away REAL,
    PRIMARY KEY (user_id, day)
) WITHOUT ROWID;
INSERT INTO "dailies" VALUES(1456074443980800019,'2026-01-08',1458643883419238400,NULL,0,NULL);
INSERT INTO "dailies" VALUES(1456074443980800020,'2026-01-07',1458266395639808002,26,0,2.0476718263280025667e+02);
INSERT INTO "dailies" VALUES(1456074443980800020,'2026-01-08',1458643882999808000,43,0,2.03406545317461109335e+02);
INSERT INTO "dailies" VALUES(1456074443980800021,'2026-01-01',1456090805960704000,23,0,2.25628350731434665022e+02);
INSERT INTO "dailies" VALUES(1456074443980800021,'2026-01-07',1458643883419238403,NULL,1,NULL);
INSERT INTO "dailies" VALUES(1456074443980800021,'2026-01-08',1458643883419238402,NULL,0,NULL);
INSERT INTO "dailies" VALUES(1456074443980800024,'2026-01-08',1458643883419238401,NULL,0,NULL);
CREATE TABLE "daily_listings" (
    place_id INTEGER NOT NULL,
    day TEXT NOT NULL,
    user_id INTEGER NOT NULL,
    score INTEGER,
    PRIMARY KEY (place_id, day, user_id)
) WITHOUT ROWID;
INSERT INTO "daily_listings" VALUES(1456074443980800015,'2026-01-01',1456074443980800021,23);
INSERT INTO "daily_listings" VALUES(1456074443980800015,'2026-01-07',1456074443980800020,26);
INSERT INTO "daily_listings" VALUES(1456074443980800015,'2026-01-08',1456074443980800019,NULL);
INSERT INTO "daily_listings" VALUES(1456074443980800015,'2026-01-08',1456074443980800021,NULL);
INSERT INTO "daily_listings" VALUES(1456074443980800015,'2026-01-08',1456074443980800024,NULL);
INSERT INTO "daily_listings" VALUES(1456074443980800015,'2026-01-08',1456074443980800020,43);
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
INSERT INTO "entries" VALUES(1458643883419238405,1456074443980800019,1458643883419238406,13,54,1,2.02493440921721656878e+02);
INSERT INTO "entries" VALUES(1458643883419238405,1456074443980800020,1458643883419238407,4,10,1,NULL);
INSERT INTO "entries" VALUES(1458645145904742400,1456074443980800020,1458645145904742401,1,1,1,NULL);
INSERT INTO "entries" VALUES(1458646408390246400,-1458646408390246403,1458646408390246403,2,2,1,NULL);
INSERT INTO "entries" VALUES(1458646408390246400,1456074443980800019,1458646408390246401,13,28,1,1.43361855045431241251e+02);
INSERT INTO "entries" VALUES(1458646408390246400,1456074443980800020,1458646408390246402,6,13,0,NULL);
INSERT INTO "entries" VALUES(1458646408390246400,1456074443980800021,1458646408390246404,3,2,1,NULL);
INSERT INTO "entries" VALUES(1458646642851840002,1456074443980800052,1458646642851840003,1,18,0,NULL);
CREATE TABLE installation (secret BLOB NOT NULL, needs_rewrite INTEGER NOT NULL DEFAULT 0, last_match_id INTEGER NOT NULL DEFAULT 0, connected_at REAL, back_at REAL NOT NULL DEFAULT 0);
INSERT INTO "installation" VALUES(X'8E2161CBC74CDF73CFBA8689688A2C755669D79DD69B01C7B9753E5AFFA1771D',0,1458648404459520003,1767225600.0,0.0);
CREATE TABLE invitations (
    to_id INTEGER NOT NULL,
    sender BLOB NOT NULL,
    match_id INTEGER NOT NULL,
    notified_at REAL NOT NULL,
    PRIMARY KEY (to_id, sender)
) WITHOUT ROWID;
INSERT INTO "invitations" VALUES(1456074443980800024,X'CE2513506115D4554296083A33C35C6FC7F239BF42AAA38DE5CBB1A0EF161E78',1458646642851840000,1767838860.0);
INSERT INTO "invitations" VALUES(1456074443980800053,X'946463B66ADB3032237BB4E29FC668C9AAF9EBDBD5B7838D4202D004FBFB1894',1458646642851840000,1767838860.0);
CREATE TABLE "matches" (
    id INTEGER PRIMARY KEY,
    kind TEXT NOT NULL,
    place_id INTEGER NOT NULL,
    venue TEXT NOT NULL,
    channel_id INTEGER NOT NULL,
    access INTEGER NOT NULL,
    message_id INTEGER,
    snapshot TEXT NOT NULL
);
INSERT INTO "matches" VALUES(1456089543475200000,'game',1456074443980800015,'server',1456074443980800033,2,1458643882999808003,'{"language":"en","unlisted":[],"not_pinged":[],"left_behind":[],"game":{"rules":"official","seats":[{"player":[1456074443980800019,null],"card":[[1,2,3,4,0,6,0,0,0,30,0,0,16],0],"turn":null,"presence":"here","helped":false,"dropped":false},{"player":[1456074443980800020,null],"card":[[1,2,null,null,null,null,null,null,null,null,null,null,null],0],"turn":null,"presence":"left","helped":false,"dropped":false}],"invited":[],"current":null,"step":18,"events":[[0,13,1,"12346","chance"],[1,"timed_out"],[0,"ended"]],"by_invitation":false,"declined":[],"uninvited":[]},"verdicts":[[0,[-3.1082792139568767,189.47944899997583,false,0,false]]],"idle_since":1767838202.0,"clocks":[],"sequel":null,"before_hint":[]}');
INSERT INTO "matches" VALUES(1456090805960704000,'daily',1456074443980800015,'server',1456074443980800046,2,NULL,'{"game":{"rules":"official","seats":[{"player":[1456074443980800021,null],"card":[[0,0,3,4,0,0,0,0,0,0,0,0,16],0],"turn":null,"presence":"here","helped":false,"dropped":false}],"invited":[],"current":null,"step":14,"events":[[0,13,1,"32263","chance"]],"by_invitation":false,"declined":[],"uninvited":[]},"verdicts":[[0,[-5.959377482498056,225.62835073143467,false,0,false]]],"day":"2026-01-01"}');
INSERT INTO "matches" VALUES(1456453193826304000,'game',1456074443980800015,'server',1456074443980800032,2,1458628783505408000,'{"language":"en","unlisted":[],"not_pinged":[],"left_behind":[],"game":{"rules":"official","seats":[{"player":[1456074443980800019,null],"card":[[0,0,0,0,15,12,27,0,25,0,0,0,27],0],"turn":null,"presence":"here","helped":false,"dropped":false},{"player":[1456074443980800020,null],"card":[[null,null,null,null,null,null,null,null,null,null,null,null,null],0],"turn":[[5,5,5,6,6],1,[]],"presence":"skipped","helped":false,"dropped":false}],"invited":[],"current":null,"step":15,"events":[[0,13,1,"55566","chance"]],"by_invitation":false,"declined":[],"uninvited":[]},"verdicts":[[0,[60.41630083320791,209.00402904714065,true,0,false]]],"idle_since":1767316202.0,"clocks":[[1,[1767316202.0,true,"used"]]],"sequel":null,"before_hint":[]}');
INSERT INTO "matches" VALUES(1458266395639808000,'duel',1456074443980800015,'server',1456074443980800042,2,1458643882999808001,'{"language":"en","unlisted":[],"not_pinged":[],"left_behind":[],"duel":{"terms":["strategy",3,6,5],"answer":"accepted","sheets":[{"player":[1456074443980800019,null],"hands":[[[5,5,5,6,6],1],[[5,5,5,6,6],1],[[5,5,5,6,6],1]],"open":false,"taken_over":3,"has_left":false},{"player":[1456074443980800020,null],"hands":[[[5,5,5,6,6],1],[[5,5,5,6,6],1],[[5,5,5,6,6],1]],"open":false,"taken_over":0,"has_left":false}]},"since":1767838202.0}');
INSERT INTO "matches" VALUES(1458266395639808001,'daily_post',1456074443980800015,'server',1456074443980800046,2,1458611159040000000,'{"language":"en","drawn_at":1767838804.1,"day":"2026-01-08","played_on":"2026-01-08","is_paused":false,"is_closed":false}');
INSERT INTO "matches" VALUES(1458266395639808002,'daily',1456074443980800015,'server',1456074443980800046,2,NULL,'{"game":{"rules":"official","seats":[{"player":[1456074443980800020,null],"card":[[1,6,0,4,0,0,0,0,0,0,0,0,15],0],"turn":null,"presence":"here","helped":false,"dropped":false}],"invited":[],"current":null,"step":14,"events":[[0,13,1,"64122","chance"]],"by_invitation":false,"declined":[],"uninvited":[]},"verdicts":[[0,[-23.820545581132478,204.76718263280026,false,0,false]]],"day":"2026-01-07"}');
INSERT INTO "matches" VALUES(1458643882999808000,'daily',1456074443980800015,'server',1456074443980800046,2,NULL,'{"game":{"rules":"official","seats":[{"player":[1456074443980800020,null],"card":[[1,0,6,8,0,12,0,0,0,0,0,0,16],0],"turn":null,"presence":"here","helped":false,"dropped":false}],"invited":[],"current":null,"step":14,"events":[[0,13,1,"54133","chance"]],"by_invitation":false,"declined":[],"uninvited":[]},"verdicts":[[0,[-8.18118289647164,203.4065453174611,false,0,false]]],"day":"2026-01-08"}');
INSERT INTO "matches" VALUES(1458643883419238400,'daily',1456074443980800015,'server',1456074443980800046,2,NULL,'{"game":{"rules":"official","seats":[{"player":[1456074443980800019,null],"card":[[1,0,6,null,null,null,null,null,null,null,null,null,null],0],"turn":[[4,2,3,3,4],1,[]],"presence":"here","helped":false,"dropped":false}],"invited":[],"current":0,"step":4,"events":[[0,3,1,"35321","threes"]],"by_invitation":false,"declined":[],"uninvited":[]},"verdicts":[],"day":"2026-01-08"}');
INSERT INTO "matches" VALUES(1458643883419238401,'daily',1456074443980800015,'server',1456074443980800046,2,NULL,'{"game":{"rules":"official","seats":[{"player":[1456074443980800024,null],"card":[[null,null,null,null,null,null,null,null,null,null,null,null,null],0],"turn":null,"presence":"left","helped":false,"dropped":false}],"invited":[],"current":null,"step":2,"events":[[0,"left"]],"by_invitation":false,"declined":[],"uninvited":[]},"verdicts":[],"day":"2026-01-08"}');
INSERT INTO "matches" VALUES(1458643883419238402,'daily',1456074443980800015,'server',1456074443980800046,2,NULL,'{"game":{"rules":"official","seats":[{"player":[1456074443980800021,null],"card":[[null,null,null,null,null,null,null,null,null,null,null,null,null],0],"turn":[[3,1,3,2,3],1,[]],"presence":"here","helped":false,"dropped":false}],"invited":[],"current":0,"step":1,"events":[],"by_invitation":false,"declined":[],"uninvited":[]},"verdicts":[],"day":"2026-01-08"}');
INSERT INTO "matches" VALUES(1458643883419238403,'daily',1456074443980800015,'server',1456074443980800046,2,NULL,'{"game":{"rules":"official","seats":[{"player":[1456074443980800021,null],"card":[[1,6,0,4,0,null,null,null,null,null,null,null,null],0],"turn":[[1,3,1,2,1],1,[]],"presence":"here","helped":false,"dropped":false}],"invited":[],"current":0,"step":6,"events":[[0,5,1,"24216","fives"]],"by_invitation":false,"declined":[],"uninvited":[]},"verdicts":[],"day":"2026-01-07"}');
INSERT INTO "matches" VALUES(1458643883419238405,'tournament',1456074443980800015,'server',1456074443980800044,2,1458645141710438400,'{"language":"en","drawn_at":1767838208.1,"rules":"official","starter":1456074443980800019,"closes_at":1767838502.1,"stage":"closed","is_extended":false,"pinged":[1456074443980800019,1456074443980800020]}');
INSERT INTO "matches" VALUES(1458643883419238406,'tournament_card',1456074443980800015,'server',1456074443980800044,2,NULL,'{"game":{"rules":"official","seats":[{"player":[1456074443980800019,null],"card":[[2,0,0,8,15,0,10,0,0,0,0,0,19],0],"turn":null,"presence":"here","helped":false,"dropped":false}],"invited":[],"current":null,"step":14,"events":[[0,13,1,"45343","chance"]],"by_invitation":false,"declined":[],"uninvited":[]},"verdicts":[[0,[1.905712707788929,202.49344092172166,false,0,false]]],"tournament_id":1458643883419238405}');
INSERT INTO "matches" VALUES(1458643883419238407,'tournament_card',1456074443980800015,'server',1456074443980800044,2,NULL,'{"game":{"rules":"official","seats":[{"player":[1456074443980800020,null],"card":[[2,0,0,8,null,null,null,null,null,null,null,null,null],0],"turn":null,"presence":"left","helped":false,"dropped":false}],"invited":[],"current":null,"step":6,"events":[[0,4,1,"45645","fours"],[0,"left"]],"by_invitation":false,"declined":[],"uninvited":[]},"verdicts":[],"tournament_id":1458643883419238405}');
INSERT INTO "matches" VALUES(1458645145904742400,'tournament',1456074443980800015,'server',1456074443980800045,2,1458645145904742409,'{"language":"en","drawn_at":1767838503.1,"rules":"yatzy","starter":1456074443980800019,"closes_at":1767840303.1,"stage":"cancelled","is_extended":false,"pinged":[]}');
INSERT INTO "matches" VALUES(1458645145904742401,'tournament_card',1456074443980800015,'server',1456074443980800045,2,NULL,'{"game":{"rules":"yatzy","seats":[{"player":[1456074443980800020,null],"card":[[1,null,null,null,null,null,null,null,null,null,null,null,null,null,null],0],"turn":null,"presence":"left","helped":false,"dropped":false}],"invited":[],"current":null,"step":3,"events":[[0,1,1,"44136","aces"],[0,"left"]],"by_invitation":false,"declined":[],"uninvited":[]},"verdicts":[],"tournament_id":1458645145904742400}');
INSERT INTO "matches" VALUES(1458645145904742402,'game',1456074443980800015,'server',1456074443980800030,2,1458646408390246417,'{"language":"en","unlisted":[],"not_pinged":[],"left_behind":[],"game":{"rules":"official","seats":[{"player":[1456074443980800020,null],"card":[[null,null,null,null,null,null,null,null,null,null,null,null,null],0],"turn":[[6,6,6,6,1],1,[]],"presence":"skipped","helped":false,"dropped":false},{"player":[1456074443980800019,null],"card":[[1,2,3,4,0,6,0,0,0,30,0,0,16],0],"turn":null,"presence":"here","helped":false,"dropped":false}],"invited":[],"current":null,"step":15,"events":[[1,13,1,"12346","chance"]],"by_invitation":false,"declined":[],"uninvited":[]},"verdicts":[[1,[-3.1082792139568767,189.47944899997583,false,0,false]]],"idle_since":1767838804.1,"clocks":[[0,[1767838804.1,0,"used"]]],"sequel":null,"before_hint":[]}');
INSERT INTO "matches" VALUES(1458646408390246400,'tournament',1456074443980800015,'server',1456074443980800043,2,1458646408390246419,'{"language":"en","drawn_at":1767838810.1,"rules":"quick","starter":1456074443980800019,"closes_at":1767846004.1,"stage":"open","is_extended":false,"pinged":[]}');
INSERT INTO "matches" VALUES(1458646408390246401,'tournament_card',1456074443980800015,'server',1456074443980800043,2,NULL,'{"game":{"rules":"quick","seats":[{"player":[1456074443980800019,null],"card":[[0,2,0,0,5,6,0,0,0,0,0,0,15],0],"turn":null,"presence":"here","helped":false,"dropped":false}],"invited":[],"current":null,"step":14,"events":[[0,13,1,"61314","chance"]],"by_invitation":false,"declined":[],"uninvited":[]},"verdicts":[[0,[-17.939021000457714,143.36185504543124,false,0,false]]],"tournament_id":1458646408390246400}');
INSERT INTO "matches" VALUES(1458646408390246402,'tournament_card',1456074443980800015,'server',1456074443980800043,2,NULL,'{"game":{"rules":"quick","seats":[{"player":[1456074443980800020,null],"card":[[0,2,0,0,5,6,null,null,null,null,null,null,null],0],"turn":[[3,2,1,4,2],1,[]],"presence":"here","helped":false,"dropped":false}],"invited":[],"current":0,"step":7,"events":[[0,6,1,"43634","sixes"]],"by_invitation":false,"declined":[],"uninvited":[]},"verdicts":[],"tournament_id":1458646408390246400}');
INSERT INTO "matches" VALUES(1458646408390246404,'tournament_card',1456074443980800015,'server',1456074443980800043,2,NULL,'{"game":{"rules":"quick","seats":[{"player":[1456074443980800021,null],"card":[[0,2,0,null,null,null,null,null,null,null,null,null,null],0],"turn":null,"presence":"left","helped":false,"dropped":false}],"invited":[],"current":null,"step":5,"events":[[0,3,1,"61525","threes"],[0,"left"]],"by_invitation":false,"declined":[],"uninvited":[]},"verdicts":[],"tournament_id":1458646408390246400}');
INSERT INTO "matches" VALUES(1458646408390246405,'game',1456074443980800015,'server',1456074443980800027,2,1458646408390246456,'{"language":"en","unlisted":[],"not_pinged":[],"left_behind":[],"game":{"rules":"yatzy","seats":[{"player":[1456074443980800019,null],"card":[[null,null,null,null,null,null,null,null,null,null,null,null,null,null,null],0],"turn":[[2,2,3,4,5],1,[]],"presence":"here","helped":false,"dropped":false}],"invited":[],"current":0,"step":1,"events":[],"by_invitation":false,"declined":[],"uninvited":[]},"verdicts":[],"idle_since":1767838804.1,"clocks":[[0,[1767838804.1,0,"used"]]],"sequel":null,"before_hint":[]}');
INSERT INTO "matches" VALUES(1458646408390246406,'game',1456074443980800015,'server',1456074443980800028,2,1458646408390246458,'{"language":"en","unlisted":[],"not_pinged":[],"left_behind":[],"game":{"rules":"official","seats":[{"player":[1456074443980800019,null],"card":[[2,null,null,null,null,null,null,null,null,null,null,null,null],0],"turn":[[6,1,2,3,4],2,[0]],"presence":"here","helped":true,"dropped":false},{"player":[0,"perfect"],"card":[[null,null,null,null,null,null,null,null,null,null,null,50,null],0],"turn":null,"presence":"here","helped":false,"dropped":false}],"invited":[[1456074443980800020,null]],"current":0,"step":6,"events":[[0,1,1,"11345","aces"],[1,1,1,"11666","666"],[1,1,2,"26666","6666"],[1,1,3,"66666","yahtzee"]],"by_invitation":true,"declined":[],"uninvited":[]},"verdicts":[],"idle_since":1767838804.1,"clocks":[[0,[1767838804.1,0,"used"]]],"sequel":null,"before_hint":[[0,25.318594349449967]]}');
INSERT INTO "matches" VALUES(1458646408390246407,'game',1456074443980800015,'server',1456074443980800031,2,1458646408390246466,'{"language":"en","unlisted":[],"not_pinged":[],"left_behind":[],"game":{"rules":"quick","seats":[{"player":[1456074443980800019,null],"card":[[1,2,3,4,0,6,0,0,0,30,0,0,16],0],"turn":null,"presence":"here","helped":false,"dropped":false}],"invited":[[1456074443980800021,null]],"current":null,"step":14,"events":[[0,13,1,"12346","chance"]],"by_invitation":true,"declined":[],"uninvited":[]},"verdicts":[[0,[24.678119553720364,151.97899559960933,false,0,false]]],"idle_since":1767838804.1,"clocks":[],"sequel":null,"before_hint":[]}');
INSERT INTO "matches" VALUES(1458646408390246408,'game',1456074443980800015,'server',1456074443980800034,2,1458646408390246493,'{"language":"en","unlisted":[1456074443980800020],"not_pinged":[],"left_behind":[],"game":{"rules":"official","seats":[{"player":[1456074443980800019,null],"card":[[1,null,null,null,null,null,null,null,null,null,null,null,null],0],"turn":[[1,2,3,4,6],1,[]],"presence":"here","helped":false,"dropped":false},{"player":[1456074443980800020,null],"card":[[1,null,null,null,null,null,null,null,null,null,null,null,null],0],"turn":null,"presence":"left","helped":false,"dropped":false}],"invited":[],"current":0,"step":3,"events":[[1,1,1,"12346","aces"],[1,"left"]],"by_invitation":false,"declined":[],"uninvited":[]},"verdicts":[],"idle_since":1767838804.1,"clocks":[[0,[1767838804.1,0,"used"]]],"sequel":null,"before_hint":[]}');
INSERT INTO "matches" VALUES(1458646408390246409,'game',1456074443980800015,'server',1456074443980800035,2,1458646408390246549,'{"language":"en","unlisted":[],"not_pinged":[],"left_behind":[],"game":{"rules":"official","seats":[{"player":[1456074443980800019,null],"card":[[1,2,3,4,0,6,0,0,0,30,0,0,16],0],"turn":null,"presence":"here","helped":false,"dropped":false},{"player":[1456074443980800020,null],"card":[[0,0,0,0,15,12,27,0,25,0,0,0,27],0],"turn":null,"presence":"here","helped":false,"dropped":false}],"invited":[],"current":null,"step":27,"events":[[1,13,1,"55566","chance"]],"by_invitation":false,"declined":[],"uninvited":[]},"verdicts":[[0,[-3.1082792139568767,189.47944899997583,false,0,false]],[1,[60.41630083320791,209.00402904714065,false,0,false]]],"idle_since":1767838804.1,"clocks":[],"sequel":1458646408390246410,"before_hint":[]}');
INSERT INTO "matches" VALUES(1458646408390246410,'game',1456074443980800015,'server',1456074443980800035,2,1458646408390246551,'{"language":"en","unlisted":[],"not_pinged":[],"left_behind":[],"game":{"rules":"official","seats":[{"player":[1456074443980800020,null],"card":[[null,null,null,null,null,null,null,null,null,null,null,null,null],0],"turn":[[5,4,3,1,3],1,[]],"presence":"here","helped":false,"dropped":false}],"invited":[[1456074443980800019,null]],"current":0,"step":1,"events":[],"by_invitation":true,"declined":[],"uninvited":[]},"verdicts":[],"idle_since":1767838804.1,"clocks":[[0,[1767838804.1,0,"used"]]],"sequel":null,"before_hint":[]}');
INSERT INTO "matches" VALUES(1458646408390246411,'game',1456074443980800015,'server',1456074443980800036,2,1458646408390246568,'{"language":"en","unlisted":[],"not_pinged":[],"left_behind":[],"game":{"rules":"official","seats":[{"player":[1456074443980800019,null],"card":[[1,null,null,null,null,null,null,null,null,null,null,null,null],0],"turn":[[1,2,3,4,6],1,[]],"presence":"here","helped":false,"dropped":false},{"player":[-2,null],"card":[[1,null,null,null,null,null,null,null,null,null,null,null,null],0],"turn":null,"presence":"left","helped":false,"dropped":false}],"invited":[],"current":0,"step":3,"events":[[1,1,1,"12346","aces"],[1,"left"]],"by_invitation":false,"declined":[],"uninvited":[]},"verdicts":[],"idle_since":1767838804.1,"clocks":[[0,[1767838804.1,0,"used"]]],"sequel":null,"before_hint":[]}');
INSERT INTO "matches" VALUES(1458646408390246412,'duel',1456074443980800015,'server',1456074443980800036,2,1458646408390246569,'{"language":"en","unlisted":[],"not_pinged":[],"left_behind":[],"duel":{"terms":["strategy",2,6,5],"answer":"accepted","sheets":[{"player":[1456074443980800019,null],"hands":[[[1,2,3,4,6],1],[[1,5,6,2,3],1]],"open":true,"taken_over":0,"has_left":false},{"player":[-2,null],"hands":[[[4,3,5,4,2],1],[[5,5,3,4,4],1]],"open":false,"taken_over":2,"has_left":false}]},"since":1767838804.1}');
INSERT INTO "matches" VALUES(1458646408809676800,'game',1456074443980800025,'bot_dm',1456074443980800026,1,1458646408809676801,'{"language":"en","unlisted":[],"not_pinged":[],"left_behind":[],"game":{"rules":"official","seats":[{"player":[1456074443980800025,null],"card":[[null,null,null,null,null,null,null,null,null,null,null,null,null],0],"turn":[[3,3,3,4,5],1,[]],"presence":"here","helped":false,"dropped":false},{"player":[0,"easy"],"card":[[null,null,null,null,null,null,null,null,null,null,null,null,null],0],"turn":null,"presence":"here","helped":false,"dropped":false}],"invited":[],"current":0,"step":1,"events":[],"by_invitation":false,"declined":[],"uninvited":[]},"verdicts":[],"idle_since":1767838804.2,"clocks":[[0,[1767838804.2,0,"used"]]],"sequel":null,"before_hint":[]}');
INSERT INTO "matches" VALUES(1458646408809676801,'game',1456074443980800047,'conversation',1456074443980800047,0,1458646408809676803,'{"language":"en","unlisted":[],"not_pinged":[],"left_behind":[],"game":{"rules":"official","seats":[{"player":[1456074443980800021,null],"card":[[null,null,null,null,null,null,null,null,null,null,null,null,null],0],"turn":[[4,4,4,5,6],1,[]],"presence":"here","helped":false,"dropped":false}],"invited":[],"current":0,"step":1,"events":[],"by_invitation":false,"declined":[],"uninvited":[]},"verdicts":[],"idle_since":1767838804.2,"clocks":[[0,[1767838804.2,0,"used"]]],"sequel":null,"before_hint":[]}');
INSERT INTO "matches" VALUES(1458646408809676802,'game',1456074443980800015,'private_server',1456074443980800048,0,NULL,'{"language":"en","unlisted":[],"not_pinged":[],"left_behind":[],"game":{"rules":"official","seats":[{"player":[1456074443980800021,null],"card":[[null,null,null,null,null,null,null,null,null,null,null,null,null],0],"turn":[[4,4,4,5,6],1,[]],"presence":"here","helped":false,"dropped":false}],"invited":[],"current":0,"step":1,"events":[],"by_invitation":false,"declined":[],"uninvited":[]},"verdicts":[],"idle_since":1767838804.2,"clocks":[[0,[1767838804.2,0,"used"]]],"sequel":null,"before_hint":[]}');
INSERT INTO "matches" VALUES(1458646408809676803,'duel',1456074443980800015,'server',1456074443980800037,2,1458646408809676807,'{"language":"en","unlisted":[],"not_pinged":[],"left_behind":[],"duel":{"terms":["strategy",3,20,10],"answer":"awaited","sheets":[{"player":[1456074443980800019,null],"hands":[],"open":false,"taken_over":0,"has_left":false},{"player":[1456074443980800020,null],"hands":[],"open":false,"taken_over":0,"has_left":false}]},"since":1767838804.2}');
INSERT INTO "matches" VALUES(1458646408809676804,'duel',1456074443980800015,'server',1456074443980800038,2,1458646408809676811,'{"language":"en","unlisted":[],"not_pinged":[],"left_behind":[],"duel":{"terms":["strategy",20,6,5],"answer":"declined","sheets":[{"player":[1456074443980800019,null],"hands":[],"open":false,"taken_over":0,"has_left":false},{"player":[1456074443980800020,null],"hands":[],"open":false,"taken_over":0,"has_left":false}]},"since":1767838804.2}');
INSERT INTO "matches" VALUES(1458646408809676805,'duel',1456074443980800015,'server',1456074443980800038,2,1458646408809676813,'{"language":"en","unlisted":[],"not_pinged":[],"left_behind":[],"duel":{"terms":["strategy",20,6,5],"answer":"withdrawn","sheets":[{"player":[1456074443980800019,null],"hands":[],"open":false,"taken_over":0,"has_left":false},{"player":[1456074443980800020,null],"hands":[],"open":false,"taken_over":0,"has_left":false}]},"since":1767838804.2}');
INSERT INTO "matches" VALUES(1458646408809676806,'duel',1456074443980800015,'server',1456074443980800039,2,1458646408809676818,'{"language":"en","unlisted":[],"not_pinged":[],"left_behind":[],"duel":{"terms":["strategy",2,6,5],"answer":"accepted","sheets":[{"player":[1456074443980800019,null],"hands":[[[1,1,2,3,4],1],[[6,6,6,6,6],1]],"open":true,"taken_over":0,"has_left":false},{"player":[1456074443980800020,null],"hands":[[[2,2,2,5,6],2],[[2,2,3,4,5],1]],"open":true,"taken_over":0,"has_left":false}]},"since":1767838804.2}');
INSERT INTO "matches" VALUES(1458646408809676807,'duel',1456074443980800015,'server',1456074443980800040,2,1458646408809676827,'{"language":"en","unlisted":[],"not_pinged":[],"left_behind":[],"duel":{"terms":["strategy",1,6,5],"answer":"accepted","sheets":[{"player":[1456074443980800019,null],"hands":[[[1,1,1,1,1],1]],"open":true,"taken_over":0,"has_left":false},{"player":[1456074443980800020,null],"hands":[[[1,2,4,5,6],1]],"open":false,"taken_over":0,"has_left":false}]},"since":1767838804.2}');
INSERT INTO "matches" VALUES(1458646408809676808,'duel',1456074443980800015,'server',1456074443980800041,2,1458646408809676831,'{"language":"en","unlisted":[],"not_pinged":[],"left_behind":[],"duel":{"terms":["full",1,6,5],"answer":"accepted","sheets":[{"player":[1456074443980800019,null],"hands":[[[1,2,4,5,6],1]],"open":false,"taken_over":0,"has_left":false},{"player":[1456074443980800020,null],"hands":[[[1,1,1,1,1],1]],"open":false,"taken_over":0,"has_left":false}]},"since":1767838804.2}');
INSERT INTO "matches" VALUES(1458646408809676809,'practice',1456074443980800015,'server',1456074443980800027,2,NULL,'{"game":{"rules":"official","seats":[{"player":[1456074443980800019,null],"card":[[2,0,0,8,15,0,10,0,0,null,null,null,null],0],"turn":[[3,3,4,3,6],1,[]],"presence":"here","helped":false,"dropped":false}],"invited":[],"current":0,"step":1,"events":[[0,10,1,"33436","small_straight"]],"by_invitation":false,"declined":[],"uninvited":[]},"key":"1458643883419238406:10:1","source":"own"}');
INSERT INTO "matches" VALUES(1458646408809676810,'practice',1456074443980800015,'server',1456074443980800027,2,NULL,'{"game":{"rules":"official","seats":[{"player":[1456074443980800020,null],"card":[[1,0,6,8,0,12,0,0,0,null,null,null,null],0],"turn":[[4,6,1,5,1],1,[]],"presence":"here","helped":false,"dropped":false}],"invited":[],"current":0,"step":2,"events":[],"by_invitation":false,"declined":[],"uninvited":[]},"key":"1458643882999808000:10:1","source":"own"}');
INSERT INTO "matches" VALUES(1458646534638796800,'game',1456074443980800015,'server',1456074443980800029,2,1458646555610316800,'{"language":"en","unlisted":[],"not_pinged":[],"left_behind":[],"game":{"rules":"official","seats":[{"player":[1456074443980800019,null],"card":[[null,null,null,null,null,null,null,null,null,null,null,null,16],0],"turn":null,"presence":"here","helped":false,"dropped":false},{"player":[1456074443980800020,null],"card":[[null,null,null,null,null,null,null,null,null,null,null,null,null],0],"turn":[[5,5,5,6,6],1,[]],"presence":"here","helped":false,"dropped":false}],"invited":[],"current":1,"step":2,"events":[[0,1,1,"12346","chance"]],"by_invitation":false,"declined":[],"uninvited":[]},"verdicts":[],"idle_since":1767838839.2,"clocks":[[1,[1767838839.2,0,"used"]]],"sequel":null,"before_hint":[]}');
INSERT INTO "matches" VALUES(1458646642851840000,'game',1456074443980800015,'server',1456074443980800049,2,1458646642851840001,'{"language":"en","unlisted":[],"not_pinged":[],"left_behind":[],"game":{"rules":"official","seats":[{"player":[1456074443980800052,null],"card":[[1,null,null,null,null,null,null,null,null,null,null,null,null],0],"turn":[[1,2,3,4,6],1,[]],"presence":"here","helped":false,"dropped":false}],"invited":[[1456074443980800053,null]],"current":0,"step":2,"events":[[0,1,1,"12346","aces"]],"by_invitation":true,"declined":[[1456074443980800024,null]],"uninvited":[]},"verdicts":[],"idle_since":1767838860.0,"clocks":[[0,[1767838860.0,false,"used"]]],"sequel":null,"before_hint":[]}');
INSERT INTO "matches" VALUES(1458646642851840001,'game',1456074443980800015,'server',1456074443980800050,2,1458646642851840009,'{"language":"de","unlisted":[],"not_pinged":[],"left_behind":[],"game":{"rules":"official","seats":[{"player":[1456074443980800053,null],"card":[[1,2,0,12,0,12,25,0,0,0,0,0,null],0],"turn":[[3,2,1,6,1],1,[]],"presence":"here","helped":false,"dropped":false},{"player":[0,"perfect"],"card":[[3,8,9,12,20,18,27,26,25,30,40,null,29],0],"turn":null,"presence":"here","helped":false,"dropped":false}],"invited":[],"current":0,"step":45,"events":[[0,12,1,"42434","yahtzee"],[1,12,1,"24126","6"],[1,12,2,"62626","666"],[1,12,3,"66656","chance"]],"by_invitation":false,"declined":[],"uninvited":[]},"verdicts":[],"idle_since":1767838860.0,"clocks":[[0,[1767838860.0,false,"used"]]],"sequel":null,"before_hint":[]}');
INSERT INTO "matches" VALUES(1458646642851840002,'tournament',1456074443980800015,'server',1456074443980800051,2,1458648320573440000,'{"language":"en","drawn_at":1767838860.0,"rules":"yatzy","starter":1456074443980800052,"closes_at":1767839860.0,"stage":"open","is_extended":true,"pinged":[1456074443980800052]}');
INSERT INTO "matches" VALUES(1458646642851840003,'tournament_card',1456074443980800015,'server',1456074443980800051,2,NULL,'{"game":{"rules":"yatzy","seats":[{"player":[1456074443980800052,null],"card":[[null,null,null,null,null,null,null,null,null,null,null,null,null,18,null],0],"turn":[[4,3,4,2,5],1,[]],"presence":"here","helped":false,"dropped":false}],"invited":[],"current":0,"step":2,"events":[[0,1,1,"51264","chance"]],"by_invitation":false,"declined":[],"uninvited":[]},"verdicts":[],"tournament_id":1458646642851840002}');
INSERT INTO "matches" VALUES(1458648404459520000,'game',1456074443980800015,'server',1456074443980800054,2,1458648404459520058,'{"language":"en","unlisted":[],"not_pinged":[],"left_behind":[],"game":{"rules":"official","seats":[{"player":[1456074443980800058,null],"card":[[1,2,3,4,0,6,0,0,0,30,0,0,16],0],"turn":null,"presence":"here","helped":false,"dropped":false},{"player":[1456074443980800059,null],"card":[[1,2,3,4,0,6,0,0,0,30,0,0,null],0],"turn":null,"presence":"left","helped":false,"dropped":true}],"invited":[],"current":null,"step":27,"events":[[0,13,1,"12346","chance"],[1,"timed_out"],[0,"ended"]],"by_invitation":false,"declined":[],"uninvited":[]},"verdicts":[[0,[-3.1082792139568625,189.4794489999759,false,0.0,false]]],"idle_since":1767839280.0,"clocks":[],"sequel":null,"before_hint":[]}');
INSERT INTO "matches" VALUES(1458648404459520001,'game',1456074443980800015,'server',1456074443980800056,2,1458648404459520112,'{"language":"en","unlisted":[1456074443980800058],"not_pinged":[],"left_behind":[],"game":{"rules":"official","seats":[{"player":[1456074443980800058,null],"card":[[1,2,3,4,0,6,0,0,0,30,0,0,16],0],"turn":null,"presence":"here","helped":false,"dropped":false},{"player":[1456074443980800059,null],"card":[[1,2,3,4,0,6,0,0,0,30,0,0,null],0],"turn":[[1,2,3,4,6],1,[]],"presence":"here","helped":false,"dropped":false}],"invited":[],"current":1,"step":26,"events":[[0,13,1,"12346","chance"]],"by_invitation":false,"declined":[],"uninvited":[]},"verdicts":[[0,[-3.1082792139568625,189.4794489999759,false,0.0,false]]],"idle_since":1767839280.0,"clocks":[[1,[1767839280.0,false,"due"]]],"sequel":null,"before_hint":[]}');
INSERT INTO "matches" VALUES(1458648404459520002,'duel',1456074443980800015,'server',1456074443980800057,2,1458648404459520132,'{"language":"en","unlisted":[1456074443980800059],"not_pinged":[],"left_behind":[],"duel":{"terms":["strategy",3,6,5],"answer":"accepted","sheets":[{"player":[1456074443980800058,null],"hands":[[[1,6,1,2,6],1],[[3,1,2,2,5],1],[[1,6,3,6,6],1]],"open":false,"taken_over":0,"has_left":false},{"player":[1456074443980800059,null],"hands":[[[2,2,3,1,4],1],[[1,1,6,2,4],1],[[3,2,1,6,6],1]],"open":false,"taken_over":3,"has_left":true}]},"since":1767839280.0}');
INSERT INTO "matches" VALUES(1458648404459520003,'game',1456074443980800015,'server',1456074443980800055,2,1458648404459520141,'{"language":"en","unlisted":[],"not_pinged":[],"left_behind":[1456074443980800059],"game":{"rules":"official","seats":[{"player":[1456074443980800058,null],"card":[[null,null,null,null,null,null,null,null,null,null,null,null,null],0],"turn":[[6,1,2,4,6],1,[]],"presence":"here","helped":false,"dropped":false},{"player":[1456074443980800059,null],"card":[[null,null,null,null,null,null,null,null,null,null,null,null,null],0],"turn":null,"presence":"here","helped":false,"dropped":false}],"invited":[],"current":0,"step":1,"events":[[1,"joined"]],"by_invitation":false,"declined":[],"uninvited":[]},"verdicts":[],"idle_since":1767839280.0,"clocks":[[0,[1767839280.0,false,"due"]]],"sequel":null,"before_hint":[]}');
CREATE TABLE members (
    user_id INTEGER NOT NULL,
    match_id INTEGER NOT NULL,
    slot TEXT, warned_at REAL DEFAULT 0, finished_at REAL,
    PRIMARY KEY (user_id, match_id)
) WITHOUT ROWID;
INSERT INTO "members" VALUES(0,1458266395639808001,'daily_post:1456074443980800015',0.0,NULL);
INSERT INTO "members" VALUES(0,1458646408390246400,'tournament:1456074443980800043',0.0,NULL);
INSERT INTO "members" VALUES(0,1458646642851840002,'tournament:1456074443980800051',0.0,NULL);
INSERT INTO "members" VALUES(1456074443980800019,1456089543475200000,NULL,1767229200.0,1767229501.0);
INSERT INTO "members" VALUES(1456074443980800019,1456453193826304000,'game:1456074443980800032',1767315901.0,1767316202.0);
INSERT INTO "members" VALUES(1456074443980800019,1458266395639808000,NULL,1767838202.0,NULL);
INSERT INTO "members" VALUES(1456074443980800019,1458643883419238400,'daily',0.0,NULL);
INSERT INTO "members" VALUES(1456074443980800019,1458643883419238405,NULL,1767838502.1,NULL);
INSERT INTO "members" VALUES(1456074443980800019,1458643883419238406,NULL,0.0,1767838502.0);
INSERT INTO "members" VALUES(1456074443980800019,1458645145904742400,NULL,0.0,NULL);
INSERT INTO "members" VALUES(1456074443980800019,1458645145904742402,'game:1456074443980800030',0.0,1767838804.0);
INSERT INTO "members" VALUES(1456074443980800019,1458646408390246400,NULL,0.0,NULL);
INSERT INTO "members" VALUES(1456074443980800019,1458646408390246401,NULL,0.0,1767838804.1);
INSERT INTO "members" VALUES(1456074443980800019,1458646408390246405,'game:1456074443980800027',0.0,NULL);
INSERT INTO "members" VALUES(1456074443980800019,1458646408390246406,'game:1456074443980800028',0.0,NULL);
INSERT INTO "members" VALUES(1456074443980800019,1458646408390246407,'game:1456074443980800031',0.0,1767838804.0);
INSERT INTO "members" VALUES(1456074443980800019,1458646408390246408,'game:1456074443980800034',1767838804.1,NULL);
INSERT INTO "members" VALUES(1456074443980800019,1458646408390246409,NULL,1767838804.1,1767838804.0);
INSERT INTO "members" VALUES(1456074443980800019,1458646408390246410,'game:1456074443980800035',1767838804.1,NULL);
INSERT INTO "members" VALUES(1456074443980800019,1458646408390246411,'game:1456074443980800036',1767838804.1,NULL);
INSERT INTO "members" VALUES(1456074443980800019,1458646408390246412,'duel:1456074443980800036:1456074443980800019:1456074443980800019',1767838804.1,NULL);
INSERT INTO "members" VALUES(1456074443980800019,1458646408809676803,'duel:1456074443980800037:1456074443980800019:1456074443980800020',1767838804.2,NULL);
INSERT INTO "members" VALUES(1456074443980800019,1458646408809676804,NULL,1767838804.2,NULL);
INSERT INTO "members" VALUES(1456074443980800019,1458646408809676805,NULL,0.0,NULL);
INSERT INTO "members" VALUES(1456074443980800019,1458646408809676806,'duel:1456074443980800039:1456074443980800019:1456074443980800020',1767838804.2,NULL);
INSERT INTO "members" VALUES(1456074443980800019,1458646408809676807,'duel:1456074443980800040:1456074443980800019:1456074443980800020',1767838804.2,NULL);
INSERT INTO "members" VALUES(1456074443980800019,1458646408809676808,NULL,1767838804.2,NULL);
INSERT INTO "members" VALUES(1456074443980800019,1458646408809676809,'practice',0.0,NULL);
INSERT INTO "members" VALUES(1456074443980800019,1458646534638796800,'game:1456074443980800029',1767838834.2,NULL);
INSERT INTO "members" VALUES(1456074443980800020,1456089543475200000,NULL,1767838202.0,1767838202.0);
INSERT INTO "members" VALUES(1456074443980800020,1456453193826304000,'game:1456074443980800032',1767834602.0,NULL);
INSERT INTO "members" VALUES(1456074443980800020,1458266395639808000,NULL,1767748202.0,NULL);
INSERT INTO "members" VALUES(1456074443980800020,1458266395639808002,NULL,0.0,1767748202.0);
INSERT INTO "members" VALUES(1456074443980800020,1458643882999808000,NULL,0.0,1767838202.0);
INSERT INTO "members" VALUES(1456074443980800020,1458643883419238405,NULL,1767838502.1,NULL);
INSERT INTO "members" VALUES(1456074443980800020,1458643883419238407,NULL,0.0,1767838502.0);
INSERT INTO "members" VALUES(1456074443980800020,1458645145904742401,NULL,0.0,1767838503.1);
INSERT INTO "members" VALUES(1456074443980800020,1458645145904742402,'game:1456074443980800030',1767838804.1,NULL);
INSERT INTO "members" VALUES(1456074443980800020,1458646408390246402,'tournament_card',0.0,NULL);
INSERT INTO "members" VALUES(1456074443980800020,1458646408390246406,'game:1456074443980800028',1767838804.1,NULL);
INSERT INTO "members" VALUES(1456074443980800020,1458646408390246408,NULL,1767838804.1,1767838804.0);
INSERT INTO "members" VALUES(1456074443980800020,1458646408390246409,NULL,1767838804.1,1767838804.0);
INSERT INTO "members" VALUES(1456074443980800020,1458646408390246410,'game:1456074443980800035',0.0,NULL);
INSERT INTO "members" VALUES(1456074443980800020,1458646408809676803,'duel:1456074443980800037:1456074443980800019:1456074443980800020',1767838804.2,NULL);
INSERT INTO "members" VALUES(1456074443980800020,1458646408809676804,NULL,0.0,NULL);
INSERT INTO "members" VALUES(1456074443980800020,1458646408809676805,NULL,0.0,NULL);
INSERT INTO "members" VALUES(1456074443980800020,1458646408809676806,'duel:1456074443980800039:1456074443980800019:1456074443980800020',1767838804.2,NULL);
INSERT INTO "members" VALUES(1456074443980800020,1458646408809676807,'duel:1456074443980800040:1456074443980800019:1456074443980800020',1767838804.2,NULL);
INSERT INTO "members" VALUES(1456074443980800020,1458646408809676808,NULL,1767838804.2,NULL);
INSERT INTO "members" VALUES(1456074443980800020,1458646408809676810,'practice',0.0,NULL);
INSERT INTO "members" VALUES(1456074443980800020,1458646534638796800,'game:1456074443980800029',1767838839.2,NULL);
INSERT INTO "members" VALUES(1456074443980800021,1456090805960704000,NULL,0.0,1767229501.0);
INSERT INTO "members" VALUES(1456074443980800021,1458643883419238402,'daily',0.0,NULL);
INSERT INTO "members" VALUES(1456074443980800021,1458643883419238403,'daily',0.0,NULL);
INSERT INTO "members" VALUES(1456074443980800021,1458646408390246404,NULL,0.0,1767838804.1);
INSERT INTO "members" VALUES(1456074443980800021,1458646408390246407,'game:1456074443980800031',1767838804.1,NULL);
INSERT INTO "members" VALUES(1456074443980800021,1458646408809676801,'game:1456074443980800047',0.0,NULL);
INSERT INTO "members" VALUES(1456074443980800021,1458646408809676802,'game:1456074443980800048',0.0,NULL);
INSERT INTO "members" VALUES(1456074443980800024,1458643883419238401,NULL,0.0,NULL);
INSERT INTO "members" VALUES(1456074443980800024,1458646642851840000,NULL,0.0,NULL);
INSERT INTO "members" VALUES(1456074443980800025,1458646408809676800,'game:1456074443980800026',0.0,NULL);
INSERT INTO "members" VALUES(1456074443980800052,1458646642851840000,'game:1456074443980800049',0.0,NULL);
INSERT INTO "members" VALUES(1456074443980800052,1458646642851840002,NULL,0.0,NULL);
INSERT INTO "members" VALUES(1456074443980800052,1458646642851840003,'tournament_card',0.0,NULL);
INSERT INTO "members" VALUES(1456074443980800053,1458646642851840000,'game:1456074443980800049',0.0,NULL);
INSERT INTO "members" VALUES(1456074443980800053,1458646642851840001,'game:1456074443980800050',0.0,NULL);
INSERT INTO "members" VALUES(1456074443980800058,1458648404459520000,NULL,0.0,1767839280.0);
INSERT INTO "members" VALUES(1456074443980800058,1458648404459520001,NULL,0.0,1767839280.001);
INSERT INTO "members" VALUES(1456074443980800058,1458648404459520002,NULL,1767839280.0,NULL);
INSERT INTO "members" VALUES(1456074443980800058,1458648404459520003,'game:1456074443980800055',0.0,NULL);
INSERT INTO "members" VALUES(1456074443980800059,1458648404459520000,NULL,0.0,1767839280.0);
INSERT INTO "members" VALUES(1456074443980800059,1458648404459520001,'game:1456074443980800056',0.0,NULL);
INSERT INTO "members" VALUES(1456074443980800059,1458648404459520002,NULL,0.0,NULL);
INSERT INTO "members" VALUES(1456074443980800059,1458648404459520003,'game:1456074443980800055',0.0,NULL);
CREATE TABLE moves (
    match_id INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    round INTEGER NOT NULL,
    roll INTEGER NOT NULL,
    dice TEXT NOT NULL,
    choice TEXT NOT NULL, rivals TEXT,
    PRIMARY KEY (match_id, seat, round, roll)
) WITHOUT ROWID;
INSERT INTO "moves" VALUES(1456089543475200000,0,1,1,'12346','aces',NULL);
INSERT INTO "moves" VALUES(1456089543475200000,0,2,1,'12346','twos',NULL);
INSERT INTO "moves" VALUES(1456089543475200000,0,3,1,'12346','threes',NULL);
INSERT INTO "moves" VALUES(1456089543475200000,0,4,1,'12346','fours',NULL);
INSERT INTO "moves" VALUES(1456089543475200000,0,5,1,'12346','fives',NULL);
INSERT INTO "moves" VALUES(1456089543475200000,0,6,1,'12346','sixes',NULL);
INSERT INTO "moves" VALUES(1456089543475200000,0,7,1,'12346','three_of_a_kind',NULL);
INSERT INTO "moves" VALUES(1456089543475200000,0,8,1,'12346','four_of_a_kind',NULL);
INSERT INTO "moves" VALUES(1456089543475200000,0,9,1,'12346','full_house',NULL);
INSERT INTO "moves" VALUES(1456089543475200000,0,10,1,'12346','small_straight',NULL);
INSERT INTO "moves" VALUES(1456089543475200000,0,11,1,'12346','large_straight',NULL);
INSERT INTO "moves" VALUES(1456089543475200000,0,12,1,'12346','yahtzee',NULL);
INSERT INTO "moves" VALUES(1456089543475200000,0,13,1,'12346','chance',NULL);
INSERT INTO "moves" VALUES(1456089543475200000,1,1,1,'12346','aces',NULL);
INSERT INTO "moves" VALUES(1456089543475200000,1,2,1,'12346','twos',NULL);
INSERT INTO "moves" VALUES(1456090805960704000,0,1,1,'36533','aces',NULL);
INSERT INTO "moves" VALUES(1456090805960704000,0,2,1,'15153','twos',NULL);
INSERT INTO "moves" VALUES(1456090805960704000,0,3,1,'14431','threes',NULL);
INSERT INTO "moves" VALUES(1456090805960704000,0,4,1,'11466','fours',NULL);
INSERT INTO "moves" VALUES(1456090805960704000,0,5,1,'61413','fives',NULL);
INSERT INTO "moves" VALUES(1456090805960704000,0,6,1,'25355','sixes',NULL);
INSERT INTO "moves" VALUES(1456090805960704000,0,7,1,'42634','three_of_a_kind',NULL);
INSERT INTO "moves" VALUES(1456090805960704000,0,8,1,'32352','four_of_a_kind',NULL);
INSERT INTO "moves" VALUES(1456090805960704000,0,9,1,'41664','full_house',NULL);
INSERT INTO "moves" VALUES(1456090805960704000,0,10,1,'33513','small_straight',NULL);
INSERT INTO "moves" VALUES(1456090805960704000,0,11,1,'53161','large_straight',NULL);
INSERT INTO "moves" VALUES(1456090805960704000,0,12,1,'23133','yahtzee',NULL);
INSERT INTO "moves" VALUES(1456090805960704000,0,13,1,'32263','chance',NULL);
INSERT INTO "moves" VALUES(1456453193826304000,0,1,1,'55566','aces',NULL);
INSERT INTO "moves" VALUES(1456453193826304000,0,2,1,'55566','twos',NULL);
INSERT INTO "moves" VALUES(1456453193826304000,0,3,1,'55566','threes',NULL);
INSERT INTO "moves" VALUES(1456453193826304000,0,4,1,'55566','fours',NULL);
INSERT INTO "moves" VALUES(1456453193826304000,0,5,1,'55566','fives',NULL);
INSERT INTO "moves" VALUES(1456453193826304000,0,6,1,'55566','sixes',NULL);
INSERT INTO "moves" VALUES(1456453193826304000,0,7,1,'55566','three_of_a_kind',NULL);
INSERT INTO "moves" VALUES(1456453193826304000,0,8,1,'55566','four_of_a_kind',NULL);
INSERT INTO "moves" VALUES(1456453193826304000,0,9,1,'55566','full_house',NULL);
INSERT INTO "moves" VALUES(1456453193826304000,0,10,1,'55566','small_straight',NULL);
INSERT INTO "moves" VALUES(1456453193826304000,0,11,1,'55566','large_straight',NULL);
INSERT INTO "moves" VALUES(1456453193826304000,0,12,1,'55566','yahtzee',NULL);
INSERT INTO "moves" VALUES(1456453193826304000,0,13,1,'55566','chance',NULL);
INSERT INTO "moves" VALUES(1458266395639808002,0,1,1,'51263','aces',NULL);
INSERT INTO "moves" VALUES(1458266395639808002,0,2,1,'22323','twos',NULL);
INSERT INTO "moves" VALUES(1458266395639808002,0,3,1,'12116','threes',NULL);
INSERT INTO "moves" VALUES(1458266395639808002,0,4,1,'24655','fours',NULL);
INSERT INTO "moves" VALUES(1458266395639808002,0,5,1,'24216','fives',NULL);
INSERT INTO "moves" VALUES(1458266395639808002,0,6,1,'13121','sixes',NULL);
INSERT INTO "moves" VALUES(1458266395639808002,0,7,1,'52621','three_of_a_kind',NULL);
INSERT INTO "moves" VALUES(1458266395639808002,0,8,1,'34461','four_of_a_kind',NULL);
INSERT INTO "moves" VALUES(1458266395639808002,0,9,1,'14525','full_house',NULL);
INSERT INTO "moves" VALUES(1458266395639808002,0,10,1,'45261','small_straight',NULL);
INSERT INTO "moves" VALUES(1458266395639808002,0,11,1,'65531','large_straight',NULL);
INSERT INTO "moves" VALUES(1458266395639808002,0,12,1,'64561','yahtzee',NULL);
INSERT INTO "moves" VALUES(1458266395639808002,0,13,1,'64122','chance',NULL);
INSERT INTO "moves" VALUES(1458643882999808000,0,1,1,'31323','aces',NULL);
INSERT INTO "moves" VALUES(1458643882999808000,0,2,1,'51333','twos',NULL);
INSERT INTO "moves" VALUES(1458643882999808000,0,3,1,'35321','threes',NULL);
INSERT INTO "moves" VALUES(1458643882999808000,0,4,1,'42334','fours',NULL);
INSERT INTO "moves" VALUES(1458643882999808000,0,5,1,'42131','fives',NULL);
INSERT INTO "moves" VALUES(1458643882999808000,0,6,1,'46363','sixes',NULL);
INSERT INTO "moves" VALUES(1458643882999808000,0,7,1,'25351','three_of_a_kind',NULL);
INSERT INTO "moves" VALUES(1458643882999808000,0,8,1,'63436','four_of_a_kind',NULL);
INSERT INTO "moves" VALUES(1458643882999808000,0,9,1,'66123','full_house',NULL);
INSERT INTO "moves" VALUES(1458643882999808000,0,10,1,'46151','small_straight',NULL);
INSERT INTO "moves" VALUES(1458643882999808000,0,11,1,'65415','large_straight',NULL);
INSERT INTO "moves" VALUES(1458643882999808000,0,12,1,'12421','yahtzee',NULL);
INSERT INTO "moves" VALUES(1458643882999808000,0,13,1,'54133','chance',NULL);
INSERT INTO "moves" VALUES(1458643883419238400,0,1,1,'31323','aces',NULL);
INSERT INTO "moves" VALUES(1458643883419238400,0,2,1,'51333','twos',NULL);
INSERT INTO "moves" VALUES(1458643883419238400,0,3,1,'35321','threes',NULL);
INSERT INTO "moves" VALUES(1458643883419238403,0,1,1,'51263','aces',NULL);
INSERT INTO "moves" VALUES(1458643883419238403,0,2,1,'22323','twos',NULL);
INSERT INTO "moves" VALUES(1458643883419238403,0,3,1,'12116','threes',NULL);
INSERT INTO "moves" VALUES(1458643883419238403,0,4,1,'24655','fours',NULL);
INSERT INTO "moves" VALUES(1458643883419238403,0,5,1,'24216','fives',NULL);
INSERT INTO "moves" VALUES(1458643883419238406,0,1,1,'62114','aces',NULL);
INSERT INTO "moves" VALUES(1458643883419238406,0,2,1,'11464','twos',NULL);
INSERT INTO "moves" VALUES(1458643883419238406,0,3,1,'62626','threes',NULL);
INSERT INTO "moves" VALUES(1458643883419238406,0,4,1,'45645','fours',NULL);
INSERT INTO "moves" VALUES(1458643883419238406,0,5,1,'54545','fives',NULL);
INSERT INTO "moves" VALUES(1458643883419238406,0,6,1,'21254','sixes',NULL);
INSERT INTO "moves" VALUES(1458643883419238406,0,7,1,'22231','three_of_a_kind',NULL);
INSERT INTO "moves" VALUES(1458643883419238406,0,8,1,'36361','four_of_a_kind',NULL);
INSERT INTO "moves" VALUES(1458643883419238406,0,9,1,'65366','full_house',NULL);
INSERT INTO "moves" VALUES(1458643883419238406,0,10,1,'33436','small_straight',NULL);
INSERT INTO "moves" VALUES(1458643883419238406,0,11,1,'15462','large_straight',NULL);
INSERT INTO "moves" VALUES(1458643883419238406,0,12,1,'33664','yahtzee',NULL);
INSERT INTO "moves" VALUES(1458643883419238406,0,13,1,'45343','chance',NULL);
INSERT INTO "moves" VALUES(1458643883419238407,0,1,1,'62114','aces',NULL);
INSERT INTO "moves" VALUES(1458643883419238407,0,2,1,'11464','twos',NULL);
INSERT INTO "moves" VALUES(1458643883419238407,0,3,1,'62626','threes',NULL);
INSERT INTO "moves" VALUES(1458643883419238407,0,4,1,'45645','fours',NULL);
INSERT INTO "moves" VALUES(1458645145904742401,0,1,1,'44136','aces',NULL);
INSERT INTO "moves" VALUES(1458645145904742402,1,1,1,'12346','aces',NULL);
INSERT INTO "moves" VALUES(1458645145904742402,1,2,1,'12346','twos',NULL);
INSERT INTO "moves" VALUES(1458645145904742402,1,3,1,'12346','threes',NULL);
INSERT INTO "moves" VALUES(1458645145904742402,1,4,1,'12346','fours',NULL);
INSERT INTO "moves" VALUES(1458645145904742402,1,5,1,'12346','fives',NULL);
INSERT INTO "moves" VALUES(1458645145904742402,1,6,1,'12346','sixes',NULL);
INSERT INTO "moves" VALUES(1458645145904742402,1,7,1,'12346','three_of_a_kind',NULL);
INSERT INTO "moves" VALUES(1458645145904742402,1,8,1,'12346','four_of_a_kind',NULL);
INSERT INTO "moves" VALUES(1458645145904742402,1,9,1,'12346','full_house',NULL);
INSERT INTO "moves" VALUES(1458645145904742402,1,10,1,'12346','small_straight',NULL);
INSERT INTO "moves" VALUES(1458645145904742402,1,11,1,'12346','large_straight',NULL);
INSERT INTO "moves" VALUES(1458645145904742402,1,12,1,'12346','yahtzee',NULL);
INSERT INTO "moves" VALUES(1458645145904742402,1,13,1,'12346','chance',NULL);
INSERT INTO "moves" VALUES(1458646408390246401,0,1,1,'65333','aces',NULL);
INSERT INTO "moves" VALUES(1458646408390246401,0,2,1,'31412','twos',NULL);
INSERT INTO "moves" VALUES(1458646408390246401,0,3,1,'61525','threes',NULL);
INSERT INTO "moves" VALUES(1458646408390246401,0,4,1,'56363','fours',NULL);
INSERT INTO "moves" VALUES(1458646408390246401,0,5,1,'13521','fives',NULL);
INSERT INTO "moves" VALUES(1458646408390246401,0,6,1,'43634','sixes',NULL);
INSERT INTO "moves" VALUES(1458646408390246401,0,7,1,'32142','three_of_a_kind',NULL);
INSERT INTO "moves" VALUES(1458646408390246401,0,8,1,'63461','four_of_a_kind',NULL);
INSERT INTO "moves" VALUES(1458646408390246401,0,9,1,'44652','full_house',NULL);
INSERT INTO "moves" VALUES(1458646408390246401,0,10,1,'62131','small_straight',NULL);
INSERT INTO "moves" VALUES(1458646408390246401,0,11,1,'55542','large_straight',NULL);
INSERT INTO "moves" VALUES(1458646408390246401,0,12,1,'33542','yahtzee',NULL);
INSERT INTO "moves" VALUES(1458646408390246401,0,13,1,'61314','chance',NULL);
INSERT INTO "moves" VALUES(1458646408390246402,0,1,1,'65333','aces',NULL);
INSERT INTO "moves" VALUES(1458646408390246402,0,2,1,'31412','twos',NULL);
INSERT INTO "moves" VALUES(1458646408390246402,0,3,1,'61525','threes',NULL);
INSERT INTO "moves" VALUES(1458646408390246402,0,4,1,'56363','fours',NULL);
INSERT INTO "moves" VALUES(1458646408390246402,0,5,1,'13521','fives',NULL);
INSERT INTO "moves" VALUES(1458646408390246402,0,6,1,'43634','sixes',NULL);
INSERT INTO "moves" VALUES(1458646408390246404,0,1,1,'65333','aces',NULL);
INSERT INTO "moves" VALUES(1458646408390246404,0,2,1,'31412','twos',NULL);
INSERT INTO "moves" VALUES(1458646408390246404,0,3,1,'61525','threes',NULL);
INSERT INTO "moves" VALUES(1458646408390246406,0,1,1,'11345','aces',NULL);
INSERT INTO "moves" VALUES(1458646408390246406,0,2,1,'61111','6',NULL);
INSERT INTO "moves" VALUES(1458646408390246406,1,1,1,'11666','666',NULL);
INSERT INTO "moves" VALUES(1458646408390246406,1,1,2,'26666','6666',NULL);
INSERT INTO "moves" VALUES(1458646408390246406,1,1,3,'66666','yahtzee',NULL);
INSERT INTO "moves" VALUES(1458646408390246407,0,1,1,'12346','aces',NULL);
INSERT INTO "moves" VALUES(1458646408390246407,0,2,1,'12346','twos',NULL);
INSERT INTO "moves" VALUES(1458646408390246407,0,3,1,'12346','threes',NULL);
INSERT INTO "moves" VALUES(1458646408390246407,0,4,1,'12346','fours',NULL);
INSERT INTO "moves" VALUES(1458646408390246407,0,5,1,'12346','fives',NULL);
INSERT INTO "moves" VALUES(1458646408390246407,0,6,1,'12346','sixes',NULL);
INSERT INTO "moves" VALUES(1458646408390246407,0,7,1,'12346','three_of_a_kind',NULL);
INSERT INTO "moves" VALUES(1458646408390246407,0,8,1,'12346','four_of_a_kind',NULL);
INSERT INTO "moves" VALUES(1458646408390246407,0,9,1,'12346','full_house',NULL);
INSERT INTO "moves" VALUES(1458646408390246407,0,10,1,'12346','small_straight',NULL);
INSERT INTO "moves" VALUES(1458646408390246407,0,11,1,'12346','large_straight',NULL);
INSERT INTO "moves" VALUES(1458646408390246407,0,12,1,'12346','yahtzee',NULL);
INSERT INTO "moves" VALUES(1458646408390246407,0,13,1,'12346','chance',NULL);
INSERT INTO "moves" VALUES(1458646408390246408,0,1,1,'12346','aces',NULL);
INSERT INTO "moves" VALUES(1458646408390246408,1,1,1,'12346','aces',NULL);
INSERT INTO "moves" VALUES(1458646408390246409,0,1,1,'12346','aces',NULL);
INSERT INTO "moves" VALUES(1458646408390246409,0,2,1,'12346','twos',NULL);
INSERT INTO "moves" VALUES(1458646408390246409,0,3,1,'12346','threes',NULL);
INSERT INTO "moves" VALUES(1458646408390246409,0,4,1,'12346','fours',NULL);
INSERT INTO "moves" VALUES(1458646408390246409,0,5,1,'12346','fives',NULL);
INSERT INTO "moves" VALUES(1458646408390246409,0,6,1,'12346','sixes',NULL);
INSERT INTO "moves" VALUES(1458646408390246409,0,7,1,'12346','three_of_a_kind',NULL);
INSERT INTO "moves" VALUES(1458646408390246409,0,8,1,'12346','four_of_a_kind',NULL);
INSERT INTO "moves" VALUES(1458646408390246409,0,9,1,'12346','full_house',NULL);
INSERT INTO "moves" VALUES(1458646408390246409,0,10,1,'12346','small_straight',NULL);
INSERT INTO "moves" VALUES(1458646408390246409,0,11,1,'12346','large_straight',NULL);
INSERT INTO "moves" VALUES(1458646408390246409,0,12,1,'12346','yahtzee',NULL);
INSERT INTO "moves" VALUES(1458646408390246409,0,13,1,'12346','chance',NULL);
INSERT INTO "moves" VALUES(1458646408390246409,1,1,1,'55566','aces',NULL);
INSERT INTO "moves" VALUES(1458646408390246409,1,2,1,'55566','twos',NULL);
INSERT INTO "moves" VALUES(1458646408390246409,1,3,1,'55566','threes',NULL);
INSERT INTO "moves" VALUES(1458646408390246409,1,4,1,'55566','fours',NULL);
INSERT INTO "moves" VALUES(1458646408390246409,1,5,1,'55566','fives',NULL);
INSERT INTO "moves" VALUES(1458646408390246409,1,6,1,'55566','sixes',NULL);
INSERT INTO "moves" VALUES(1458646408390246409,1,7,1,'55566','three_of_a_kind',NULL);
INSERT INTO "moves" VALUES(1458646408390246409,1,8,1,'55566','four_of_a_kind',NULL);
INSERT INTO "moves" VALUES(1458646408390246409,1,9,1,'55566','full_house',NULL);
INSERT INTO "moves" VALUES(1458646408390246409,1,10,1,'55566','small_straight',NULL);
INSERT INTO "moves" VALUES(1458646408390246409,1,11,1,'55566','large_straight',NULL);
INSERT INTO "moves" VALUES(1458646408390246409,1,12,1,'55566','yahtzee',NULL);
INSERT INTO "moves" VALUES(1458646408390246409,1,13,1,'55566','chance',NULL);
INSERT INTO "moves" VALUES(1458646408390246411,0,1,1,'12346','aces',NULL);
INSERT INTO "moves" VALUES(1458646534638796800,0,1,1,'12346','chance',NULL);
INSERT INTO "moves" VALUES(1458646642851840000,0,1,1,'12346','aces',NULL);
INSERT INTO "moves" VALUES(1458646642851840001,0,1,1,'63513','aces',NULL);
INSERT INTO "moves" VALUES(1458646642851840001,0,2,1,'31233','twos',NULL);
INSERT INTO "moves" VALUES(1458646642851840001,0,3,1,'44266','threes',NULL);
INSERT INTO "moves" VALUES(1458646642851840001,0,4,1,'46644','fours',NULL);
INSERT INTO "moves" VALUES(1458646642851840001,0,5,1,'43311','fives',NULL);
INSERT INTO "moves" VALUES(1458646642851840001,0,6,1,'46546','sixes',NULL);
INSERT INTO "moves" VALUES(1458646642851840001,0,7,1,'56554','three_of_a_kind',NULL);
INSERT INTO "moves" VALUES(1458646642851840001,0,8,1,'44431','four_of_a_kind',NULL);
INSERT INTO "moves" VALUES(1458646642851840001,0,9,1,'11152','full_house',NULL);
INSERT INTO "moves" VALUES(1458646642851840001,0,10,1,'32313','small_straight',NULL);
INSERT INTO "moves" VALUES(1458646642851840001,0,11,1,'24511','large_straight','[[[3,8,9,12,20,18,27,null,25,30,40,null,null],0]]');
INSERT INTO "moves" VALUES(1458646642851840001,0,12,1,'42434','yahtzee','[[[3,8,9,12,20,18,27,26,25,30,40,null,null],0]]');
INSERT INTO "moves" VALUES(1458646642851840001,1,1,1,'52661','66',NULL);
INSERT INTO "moves" VALUES(1458646642851840001,1,1,2,'14666','666',NULL);
INSERT INTO "moves" VALUES(1458646642851840001,1,1,3,'32666','sixes',NULL);
INSERT INTO "moves" VALUES(1458646642851840001,1,2,1,'22232','2222',NULL);
INSERT INTO "moves" VALUES(1458646642851840001,1,2,2,'22212','2222',NULL);
INSERT INTO "moves" VALUES(1458646642851840001,1,2,3,'22262','twos',NULL);
INSERT INTO "moves" VALUES(1458646642851840001,1,3,1,'12556','55',NULL);
INSERT INTO "moves" VALUES(1458646642851840001,1,3,2,'35555','5555',NULL);
INSERT INTO "moves" VALUES(1458646642851840001,1,3,3,'25555','fives',NULL);
INSERT INTO "moves" VALUES(1458646642851840001,1,4,1,'12532','3',NULL);
INSERT INTO "moves" VALUES(1458646642851840001,1,4,2,'45533','33',NULL);
INSERT INTO "moves" VALUES(1458646642851840001,1,4,3,'34533','threes',NULL);
INSERT INTO "moves" VALUES(1458646642851840001,1,5,1,'56432','large_straight',NULL);
INSERT INTO "moves" VALUES(1458646642851840001,1,6,1,'24643','44',NULL);
INSERT INTO "moves" VALUES(1458646642851840001,1,6,2,'24446','444',NULL);
INSERT INTO "moves" VALUES(1458646642851840001,1,6,3,'14445','fours',NULL);
INSERT INTO "moves" VALUES(1458646642851840001,1,7,1,'43164','44',NULL);
INSERT INTO "moves" VALUES(1458646642851840001,1,7,2,'42434','444',NULL);
INSERT INTO "moves" VALUES(1458646642851840001,1,7,3,'43434','full_house',NULL);
INSERT INTO "moves" VALUES(1458646642851840001,1,8,1,'22465','6',NULL);
INSERT INTO "moves" VALUES(1458646642851840001,1,8,2,'55266','5566',NULL);
INSERT INTO "moves" VALUES(1458646642851840001,1,8,3,'55566','three_of_a_kind',NULL);
INSERT INTO "moves" VALUES(1458646642851840001,1,9,1,'14311','111',NULL);
INSERT INTO "moves" VALUES(1458646642851840001,1,9,2,'14211','111',NULL);
INSERT INTO "moves" VALUES(1458646642851840001,1,9,3,'12511','aces',NULL);
INSERT INTO "moves" VALUES(1458646642851840001,1,10,1,'32164','small_straight',NULL);
INSERT INTO "moves" VALUES(1458646642851840001,1,11,1,'15155','555','[[[1,2,0,12,0,12,25,0,0,0,0,null,null],0]]');
INSERT INTO "moves" VALUES(1458646642851840001,1,11,2,'45255','555','[[[1,2,0,12,0,12,25,0,0,0,0,null,null],0]]');
INSERT INTO "moves" VALUES(1458646642851840001,1,11,3,'65555','four_of_a_kind','[[[1,2,0,12,0,12,25,0,0,0,0,null,null],0]]');
INSERT INTO "moves" VALUES(1458646642851840001,1,12,1,'24126','6','[[[1,2,0,12,0,12,25,0,0,0,0,0,null],0]]');
INSERT INTO "moves" VALUES(1458646642851840001,1,12,2,'62626','666','[[[1,2,0,12,0,12,25,0,0,0,0,0,null],0]]');
INSERT INTO "moves" VALUES(1458646642851840001,1,12,3,'66656','chance','[[[1,2,0,12,0,12,25,0,0,0,0,0,null],0]]');
INSERT INTO "moves" VALUES(1458646642851840003,0,1,1,'51264','chance',NULL);
INSERT INTO "moves" VALUES(1458648404459520000,0,1,1,'12346','aces',NULL);
INSERT INTO "moves" VALUES(1458648404459520000,0,2,1,'12346','twos',NULL);
INSERT INTO "moves" VALUES(1458648404459520000,0,3,1,'12346','threes',NULL);
INSERT INTO "moves" VALUES(1458648404459520000,0,4,1,'12346','fours',NULL);
INSERT INTO "moves" VALUES(1458648404459520000,0,5,1,'12346','fives',NULL);
INSERT INTO "moves" VALUES(1458648404459520000,0,6,1,'12346','sixes',NULL);
INSERT INTO "moves" VALUES(1458648404459520000,0,7,1,'12346','three_of_a_kind',NULL);
INSERT INTO "moves" VALUES(1458648404459520000,0,8,1,'12346','four_of_a_kind',NULL);
INSERT INTO "moves" VALUES(1458648404459520000,0,9,1,'12346','full_house',NULL);
INSERT INTO "moves" VALUES(1458648404459520000,0,10,1,'12346','small_straight',NULL);
INSERT INTO "moves" VALUES(1458648404459520000,0,11,1,'12346','large_straight','[[[1,2,3,4,0,6,0,0,0,30,null,null,null],0]]');
INSERT INTO "moves" VALUES(1458648404459520000,0,12,1,'12346','yahtzee','[[[1,2,3,4,0,6,0,0,0,30,0,null,null],0]]');
INSERT INTO "moves" VALUES(1458648404459520000,0,13,1,'12346','chance','[[[1,2,3,4,0,6,0,0,0,30,0,0,null],0]]');
INSERT INTO "moves" VALUES(1458648404459520000,1,1,1,'12346','aces',NULL);
INSERT INTO "moves" VALUES(1458648404459520000,1,2,1,'12346','twos',NULL);
INSERT INTO "moves" VALUES(1458648404459520000,1,3,1,'12346','threes',NULL);
INSERT INTO "moves" VALUES(1458648404459520000,1,4,1,'12346','fours',NULL);
INSERT INTO "moves" VALUES(1458648404459520000,1,5,1,'12346','fives',NULL);
INSERT INTO "moves" VALUES(1458648404459520000,1,6,1,'12346','sixes',NULL);
INSERT INTO "moves" VALUES(1458648404459520000,1,7,1,'12346','three_of_a_kind',NULL);
INSERT INTO "moves" VALUES(1458648404459520000,1,8,1,'12346','four_of_a_kind',NULL);
INSERT INTO "moves" VALUES(1458648404459520000,1,9,1,'12346','full_house',NULL);
INSERT INTO "moves" VALUES(1458648404459520000,1,10,1,'12346','small_straight',NULL);
INSERT INTO "moves" VALUES(1458648404459520000,1,11,1,'12346','large_straight','[[[1,2,3,4,0,6,0,0,0,30,0,null,null],0]]');
INSERT INTO "moves" VALUES(1458648404459520000,1,12,1,'12346','yahtzee','[[[1,2,3,4,0,6,0,0,0,30,0,0,null],0]]');
INSERT INTO "moves" VALUES(1458648404459520001,0,1,1,'12346','aces',NULL);
INSERT INTO "moves" VALUES(1458648404459520001,0,2,1,'12346','twos',NULL);
INSERT INTO "moves" VALUES(1458648404459520001,0,3,1,'12346','threes',NULL);
INSERT INTO "moves" VALUES(1458648404459520001,0,4,1,'12346','fours',NULL);
INSERT INTO "moves" VALUES(1458648404459520001,0,5,1,'12346','fives',NULL);
INSERT INTO "moves" VALUES(1458648404459520001,0,6,1,'12346','sixes',NULL);
INSERT INTO "moves" VALUES(1458648404459520001,0,7,1,'12346','three_of_a_kind',NULL);
INSERT INTO "moves" VALUES(1458648404459520001,0,8,1,'12346','four_of_a_kind',NULL);
INSERT INTO "moves" VALUES(1458648404459520001,0,9,1,'12346','full_house',NULL);
INSERT INTO "moves" VALUES(1458648404459520001,0,10,1,'12346','small_straight',NULL);
INSERT INTO "moves" VALUES(1458648404459520001,0,11,1,'12346','large_straight','[[[1,2,3,4,0,6,0,0,0,30,null,null,null],0]]');
INSERT INTO "moves" VALUES(1458648404459520001,0,12,1,'12346','yahtzee','[[[1,2,3,4,0,6,0,0,0,30,0,null,null],0]]');
INSERT INTO "moves" VALUES(1458648404459520001,0,13,1,'12346','chance','[[[1,2,3,4,0,6,0,0,0,30,0,0,null],0]]');
INSERT INTO "moves" VALUES(1458648404459520001,1,1,1,'12346','aces',NULL);
INSERT INTO "moves" VALUES(1458648404459520001,1,2,1,'12346','twos',NULL);
INSERT INTO "moves" VALUES(1458648404459520001,1,3,1,'12346','threes',NULL);
INSERT INTO "moves" VALUES(1458648404459520001,1,4,1,'12346','fours',NULL);
INSERT INTO "moves" VALUES(1458648404459520001,1,5,1,'12346','fives',NULL);
INSERT INTO "moves" VALUES(1458648404459520001,1,6,1,'12346','sixes',NULL);
INSERT INTO "moves" VALUES(1458648404459520001,1,7,1,'12346','three_of_a_kind',NULL);
INSERT INTO "moves" VALUES(1458648404459520001,1,8,1,'12346','four_of_a_kind',NULL);
INSERT INTO "moves" VALUES(1458648404459520001,1,9,1,'12346','full_house',NULL);
INSERT INTO "moves" VALUES(1458648404459520001,1,10,1,'12346','small_straight',NULL);
INSERT INTO "moves" VALUES(1458648404459520001,1,11,1,'12346','large_straight','[[[1,2,3,4,0,6,0,0,0,30,0,null,null],0]]');
INSERT INTO "moves" VALUES(1458648404459520001,1,12,1,'12346','yahtzee','[[[1,2,3,4,0,6,0,0,0,30,0,0,null],0]]');
CREATE TABLE names (
    user_id INTEGER NOT NULL,
    place_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    username TEXT NOT NULL,
    PRIMARY KEY (user_id, place_id)
) WITHOUT ROWID;
INSERT INTO "names" VALUES(1456074443980800019,1456074443980800015,'Ada','Ada');
INSERT INTO "names" VALUES(1456074443980800020,1456074443980800015,'Bo','Bo');
INSERT INTO "names" VALUES(1456074443980800021,1456074443980800015,'Cy','Cy');
INSERT INTO "names" VALUES(1456074443980800021,1456074443980800047,'Cy','Cy');
INSERT INTO "names" VALUES(1456074443980800024,1456074443980800015,'Mo','Mo');
INSERT INTO "names" VALUES(1456074443980800025,1456074443980800025,'Ed','Ed');
INSERT INTO "names" VALUES(1456074443980800052,1456074443980800015,'Flo','Flo');
INSERT INTO "names" VALUES(1456074443980800053,1456074443980800015,'Gus','Gus');
INSERT INTO "names" VALUES(1456074443980800058,1456074443980800015,'Hal','Hal');
INSERT INTO "names" VALUES(1456074443980800059,1456074443980800015,'Ivy','Ivy');
CREATE TABLE outages (began_at REAL PRIMARY KEY, ended_at REAL NOT NULL);
CREATE TABLE outbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    match_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    user_id INTEGER
);
CREATE TABLE practised (
    user_id INTEGER NOT NULL,
    key TEXT NOT NULL,
    game TEXT,
    due_step INTEGER,
    PRIMARY KEY (user_id, key)
) WITHOUT ROWID;
INSERT INTO "practised" VALUES(1456074443980800019,'1458643883419238406:10:1','{"rules": "official", "seats": [{"player": [1456074443980800019, null], "card": [[2, 0, 0, 8, 15, 0, 10, 0, 0, null, null, null, null], 0], "turn": [[3, 3, 4, 3, 6], 1, []], "presence": "here", "helped": false}], "invited": [], "current": 0, "step": 1, "events": [], "by_invitation": false}',6);
INSERT INTO "practised" VALUES(1456074443980800020,'1458646408390246409:2:1',NULL,NULL);
CREATE TABLE preferences (user_id INTEGER PRIMARY KEY, language TEXT, plain INTEGER NOT NULL);
INSERT INTO "preferences" VALUES(1456074443980800053,'de',1);
CREATE TABLE "results" (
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
    given_away REAL, given_away_by_then REAL, computer TEXT, against_computer TEXT,
    PRIMARY KEY (user_id, place_id, match_id)
) WITHOUT ROWID;
INSERT INTO "results" VALUES(1456074443980800019,1456074443980800015,1456089543475200000,'game','official',1767229501,'win',1,62,0,0,1.89479448999975829793e+02,NULL,NULL,NULL);
INSERT INTO "results" VALUES(1456074443980800019,1456074443980800015,1456453193826304000,'game','official',1767316202,NULL,1,106,0,0,2.0900402904714064789e+02,NULL,NULL,NULL);
INSERT INTO "results" VALUES(1456074443980800019,1456074443980800015,1458266395639808000,'duel',NULL,1767838202,'draw',0,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "results" VALUES(1456074443980800019,1456074443980800015,1458643883419238406,'tournament','official',1767838502,'win',0,NULL,NULL,NULL,2.02493440921721656878e+02,NULL,NULL,NULL);
INSERT INTO "results" VALUES(1456074443980800019,1456074443980800015,1458645145904742402,'game','official',1767838804,NULL,1,62,0,0,1.89479448999975829793e+02,NULL,NULL,NULL);
INSERT INTO "results" VALUES(1456074443980800019,1456074443980800015,1458646408390246407,'game','quick',1767838804,NULL,1,62,0,0,1.51978995599609334022e+02,NULL,NULL,NULL);
INSERT INTO "results" VALUES(1456074443980800019,1456074443980800015,1458646408390246409,'game','official',1767838804,'loss',1,62,0,0,1.89479448999975829793e+02,NULL,NULL,NULL);
INSERT INTO "results" VALUES(1456074443980800019,1456074443980800015,1458646408809676808,'duel',NULL,1767838804,'loss',0,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "results" VALUES(1456074443980800020,1456074443980800015,1456089543475200000,'game','official',1767838202,'loss',0,NULL,NULL,NULL,NULL,2.58060539647086386594e+01,NULL,NULL);
INSERT INTO "results" VALUES(1456074443980800020,1456074443980800015,1458266395639808000,'duel',NULL,1767838202,'draw',0,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "results" VALUES(1456074443980800020,1456074443980800015,1458643883419238407,'tournament','official',1767838502,'loss',0,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "results" VALUES(1456074443980800020,1456074443980800015,1458646408390246408,'game','official',1767838804,'loss',0,NULL,NULL,NULL,NULL,1.15025183880911470169e+01,NULL,NULL);
INSERT INTO "results" VALUES(1456074443980800020,1456074443980800015,1458646408390246409,'game','official',1767838804,'win',1,106,0,0,2.0900402904714064789e+02,NULL,NULL,NULL);
INSERT INTO "results" VALUES(1456074443980800020,1456074443980800015,1458646408809676808,'duel',NULL,1767838804,'win',0,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "results" VALUES(1456074443980800058,1456074443980800015,1458648404459520000,'game','official',1767839280,'win',1,62,0,0,1.89479448999975886636e+02,NULL,NULL,NULL);
INSERT INTO "results" VALUES(1456074443980800058,1456074443980800015,1458648404459520001,'game','official',1767839280,NULL,1,62,0,0,1.89479448999975886636e+02,NULL,NULL,NULL);
INSERT INTO "results" VALUES(1456074443980800058,1456074443980800015,1458648404459520002,'duel',NULL,1767839280,'draw',0,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "results" VALUES(1456074443980800059,1456074443980800015,1458648404459520000,'game','official',1767839280,'loss',0,NULL,NULL,NULL,NULL,1.82479448999975886636e+02,NULL,NULL);
INSERT INTO "results" VALUES(1456074443980800059,1456074443980800015,1458648404459520002,'duel',NULL,1767839280,'draw',0,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
CREATE TABLE seasons (
    place_id INTEGER NOT NULL,
    month TEXT NOT NULL,
    user_id INTEGER NOT NULL,
    points INTEGER NOT NULL,
    PRIMARY KEY (place_id, month, user_id)
) WITHOUT ROWID;
INSERT INTO "seasons" VALUES(1456074443980800015,'2026-01',1456074443980800021,23);
INSERT INTO "seasons" VALUES(1456074443980800015,'2026-01',1456074443980800020,69);
CREATE TABLE server_languages (place_id INTEGER PRIMARY KEY, language TEXT NOT NULL);
INSERT INTO "server_languages" VALUES(1456074443980800015,'en');
CREATE TABLE server_rules (place_id INTEGER PRIMARY KEY, rules TEXT NOT NULL);
INSERT INTO "server_rules" VALUES(1456074443980800015,'yatzy');
CREATE TABLE "spent_tries" (
    day TEXT NOT NULL,
    digest BLOB NOT NULL,
    PRIMARY KEY (day, digest)
) WITHOUT ROWID;
INSERT INTO "spent_tries" VALUES('2026-01-08',X'7836483CDEFE66DA608B25A7FA486FBA9941AB319B085C55F7504E4AB753A663');
INSERT INTO "spent_tries" VALUES('2026-01-09',X'81577F7E5C065ED74F848DE23E48452E1591FD8EF26CE0BA76F46E3BAE14DD68');
CREATE TABLE timers (
    match_id INTEGER PRIMARY KEY,
    due_at REAL NOT NULL,
    attempts INTEGER NOT NULL
, alarm_at REAL, is_quiet INTEGER NOT NULL DEFAULT 0);
INSERT INTO "timers" VALUES(1458266395639808001,1767916800.0,0,1767916800.0,0);
INSERT INTO "timers" VALUES(1458643883419238400,1768003200.0,0,1768003200.0,1);
INSERT INTO "timers" VALUES(1458643883419238402,1768003200.0,0,1768003200.0,1);
INSERT INTO "timers" VALUES(1458643883419238403,1767916800.0,0,1767916800.0,1);
INSERT INTO "timers" VALUES(1458645145904742402,1768357204.1,0,1768357204.1,0);
INSERT INTO "timers" VALUES(1458646408390246400,1767846004.1,0,1767846004.1,0);
INSERT INTO "timers" VALUES(1458646642851840002,1767839860.0,0,1767839860.0,0);
INSERT INTO "timers" VALUES(1458648404459520001,1767925680.0,0,1767925680.0,0);
INSERT INTO "timers" VALUES(1458648404459520003,1767925680.0,0,1767925680.0,0);
CREATE INDEX results_for_boards
    ON results (place_id, rules, ranked, user_id, finished_at, score, given_away);
CREATE INDEX results_by_score ON results (place_id, rules, ranked, score);
CREATE INDEX daily_listings_by_member ON daily_listings (user_id, day);
CREATE INDEX timers_by_time ON timers (due_at);
CREATE INDEX members_by_slot ON members (user_id, slot) WHERE slot IS NOT NULL;
CREATE INDEX daily_listings_by_score ON daily_listings (place_id, day, score);
CREATE INDEX results_cut_short ON results (place_id, rules, finished_at, given_away_by_then)
    WHERE given_away_by_then IS NOT NULL;
CREATE INDEX outbox_by_match ON outbox (match_id);
CREATE INDEX outbox_by_channel ON outbox (channel_id);
CREATE INDEX members_by_finish ON members (user_id, finished_at) WHERE finished_at NOT NULL;
CREATE INDEX seasons_by_points ON seasons (place_id, month, points);
CREATE INDEX seasons_by_member ON seasons (user_id);
CREATE INDEX timers_by_urgency ON timers (is_quiet, due_at);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('outbox',215);
COMMIT;
