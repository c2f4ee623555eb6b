CREATE TABLE players (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    token_hash BLOB NOT NULL UNIQUE,
    seen_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- Waiting and running tables. `steps` holds their journal rows up to the id `folded_through`.
CREATE TABLE tables (
    id TEXT PRIMARY KEY,
    asleep_since INTEGER,
    folded_through INTEGER NOT NULL DEFAULT 0,
    sheet TEXT NOT NULL,
    steps TEXT NOT NULL DEFAULT ''
) STRICT;
CREATE INDEX tables_by_sleep ON tables (asleep_since);

CREATE TABLE seats (
    table_id TEXT NOT NULL,
    player TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    PRIMARY KEY (table_id, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX seats_by_player ON seats (player, created_at);

-- Where players without a token of their own sat down from.
CREATE TABLE origins (
    table_id TEXT NOT NULL,
    player TEXT NOT NULL,
    address TEXT NOT NULL,
    PRIMARY KEY (table_id, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX origins_by_address ON origins (address);

-- It has no index, so that a commit of interleaved games touches only its last pages.
CREATE TABLE journal (
    id INTEGER PRIMARY KEY,
    table_id TEXT NOT NULL,
    step TEXT NOT NULL
) STRICT;

CREATE TABLE records (
    id TEXT PRIMARY KEY,
    finished_at INTEGER NOT NULL,
    sheet TEXT NOT NULL,
    steps TEXT NOT NULL
) STRICT;
CREATE INDEX records_by_age ON records (finished_at);

CREATE TABLE results (
    player TEXT NOT NULL,
    finished_at INTEGER NOT NULL,
    table_id TEXT NOT NULL,
    private INTEGER NOT NULL,
    won INTEGER NOT NULL,
    rating_change INTEGER,
    PRIMARY KEY (player, finished_at, table_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE ratings (
    game TEXT NOT NULL,
    player TEXT NOT NULL,
    rating REAL NOT NULL,
    uncertainty REAL NOT NULL,
    games INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    PRIMARY KEY (game, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX ratings_by_rating ON ratings (game, rating);

-- A clock that runs only while a server does, so that downtime expires no game.
CREATE TABLE uptime (millis INTEGER NOT NULL) STRICT;
INSERT INTO uptime VALUES (0);
