-- A player who resigned keeps a row, so that the game can be found while it goes on.
ALTER TABLE seats ADD COLUMN resigned INTEGER NOT NULL DEFAULT 0;

-- When the last rated game ended. It is null if that game was pruned in format 1.
ALTER TABLE ratings ADD COLUMN played_at INTEGER;
CREATE INDEX established_ratings ON ratings (game, rating) WHERE games >= 10;

-- The uptime with the time since its last advance. A gap of over 15 seconds is downtime.
ALTER TABLE uptime ADD COLUMN advanced_at INTEGER NOT NULL DEFAULT 0;
CREATE VIEW uptime_now AS
    SELECT millis + iif(clock - advanced_at BETWEEN 0 AND 15000, clock - advanced_at, 0) AS millis, clock
    FROM uptime, (SELECT CAST(1000 * unixepoch('subsec') AS INTEGER) AS clock);

-- Unfinished slow games. `age` is minus the time of creation, and `due_at` a time on the uptime clock.
CREATE TABLE slow_tables (
    id TEXT PRIMARY KEY,
    game TEXT NOT NULL,
    private INTEGER NOT NULL,
    started INTEGER NOT NULL,
    age INTEGER NOT NULL,
    owner TEXT NOT NULL,
    protocol INTEGER NOT NULL,
    due_at INTEGER,
    millis_left INTEGER,
    left_at_last_act TEXT NOT NULL DEFAULT '[]'
) STRICT, WITHOUT ROWID;
CREATE INDEX slow_tables_by_deadline ON slow_tables (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX slow_tables_by_owner ON slow_tables (owner);
CREATE INDEX slow_tables_as_listed ON slow_tables (started, age, id, protocol) WHERE private = 0;
CREATE INDEX slow_tables_of_a_game ON slow_tables (game, started, age, id, protocol) WHERE private = 0;

-- Whose turn it is at a table that is out of memory, as JSON lists of seats.
CREATE TABLE turns (table_id TEXT PRIMARY KEY, due TEXT NOT NULL, asked TEXT NOT NULL) STRICT, WITHOUT ROWID;

CREATE TABLE chat (
    table_id TEXT NOT NULL,
    number INTEGER NOT NULL,
    line TEXT NOT NULL,
    PRIMARY KEY (table_id, number)
) STRICT, WITHOUT ROWID;

-- The first version of the protocol that can describe the table.
ALTER TABLE results ADD COLUMN protocol INTEGER NOT NULL DEFAULT 1;

-- What others see of a history, without reading past the private games. SQLite prefers the primary
-- key unless the index has every column.
CREATE INDEX public_results ON results (player, finished_at, table_id, won, rating_change, private, protocol)
    WHERE private = 0;

-- A player has a token for each device. SQLite cannot drop a unique column, so `players` is made anew.
CREATE TABLE tokens (hash BLOB PRIMARY KEY, player TEXT NOT NULL, used_at INTEGER NOT NULL) STRICT, WITHOUT ROWID;
INSERT INTO tokens SELECT token_hash, id, seen_at FROM players ORDER BY token_hash;
CREATE INDEX tokens_by_player ON tokens (player);
ALTER TABLE players RENAME TO old_players;
CREATE TABLE players (id TEXT PRIMARY KEY, name TEXT NOT NULL, seen_at INTEGER NOT NULL) STRICT, WITHOUT ROWID;
INSERT INTO players SELECT id, name, seen_at FROM old_players;
DROP TABLE old_players;

-- A recovery code is `lasting`, and never expires.
CREATE TABLE link_codes (
    hash BLOB PRIMARY KEY,
    player TEXT NOT NULL,
    lasting INTEGER NOT NULL,
    expires_at INTEGER,
    UNIQUE (player, lasting)
) STRICT, WITHOUT ROWID;

-- When pruning last looked at the system's clock, and when it last found that it had jumped, or 0.
CREATE TABLE pruning (looked_at INTEGER, steady_since INTEGER NOT NULL) STRICT;
INSERT INTO pruning VALUES (NULL, 0);

-- The players that have said that they are programs.
CREATE TABLE programs (player TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;

-- The players that hosts may seat. Each server renews `seen_at`, an uptime, for its own.
CREATE TABLE available (
    player TEXT NOT NULL,
    server TEXT NOT NULL,
    games TEXT NOT NULL,
    max_tables INTEGER NOT NULL,
    seen_at INTEGER NOT NULL,
    PRIMARY KEY (player, server)
) STRICT, WITHOUT ROWID;

-- `status` is 0 before the start, 1 while it runs and 2 once it is over.
CREATE TABLE tournaments (
    id TEXT PRIMARY KEY,
    organiser TEXT NOT NULL,
    private INTEGER NOT NULL,
    status INTEGER NOT NULL,
    round INTEGER NOT NULL,
    changed_at INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    sheet TEXT NOT NULL,
    schedule TEXT NOT NULL DEFAULT '[]'
) STRICT;
CREATE INDEX tournaments_by_status ON tournaments (status, changed_at);

-- A game that withdrawals have decided has no table.
CREATE TABLE tournament_games (
    tournament TEXT NOT NULL,
    round INTEGER NOT NULL,
    number INTEGER NOT NULL,
    table_id TEXT,
    entrants TEXT NOT NULL,
    ending TEXT,
    PRIMARY KEY (tournament, round, number)
) STRICT, WITHOUT ROWID;

-- What the analysis of a record has found, as JSON.
CREATE TABLE analyses (table_id TEXT PRIMARY KEY, summary TEXT NOT NULL, positions TEXT NOT NULL) STRICT;

-- The SQL tables whose rows are still to be rewritten, each with the last id that is done.
CREATE TABLE upgrades (source TEXT PRIMARY KEY, done_through TEXT NOT NULL) STRICT;
INSERT INTO upgrades VALUES ('tables', ''), ('records', '');
