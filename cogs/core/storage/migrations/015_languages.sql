-- With no language, a member has that of their Discord. plain is 1 for a screen reader.
CREATE TABLE preferences (user_id INTEGER PRIMARY KEY, language TEXT, plain INTEGER NOT NULL);

CREATE TABLE server_languages (place_id INTEGER PRIMARY KEY, language TEXT NOT NULL);
