-- A node of format 1 that was frozen or cut off cannot take a new lease, because it names no format.
DELETE FROM nodes;
ALTER TABLE nodes ADD COLUMN format bigint NOT NULL CONSTRAINT nodes_of_this_format CHECK (format = 2);
UPDATE ownership SET attendance = NULL;

-- A player who resigned keeps a row, so that the game can be found while it goes on.
ALTER TABLE seats ADD COLUMN resigned bigint NOT NULL DEFAULT 0;

-- When the last rated game ended. It is null if that game was pruned in format 1.
ALTER TABLE ratings ADD COLUMN played_at bigint;
CREATE INDEX established_ratings ON ratings (game, rating) WHERE games >= 10;

-- The queues of quick match. `confirmed_at` is the highest `position` there was when the ticket's
-- node last saw that its client still waits.
DROP TABLE tickets;
CREATE TABLE tickets (
    node bigint NOT NULL REFERENCES nodes ON DELETE CASCADE,
    number bigint NOT NULL,
    player text NOT NULL,
    name text NOT NULL,
    game text NOT NULL,
    seats bigint NOT NULL,
    position bigint GENERATED ALWAYS AS IDENTITY,
    confirmed_at bigint NOT NULL DEFAULT 0,
    closed boolean NOT NULL DEFAULT false,
    table_id text,
    PRIMARY KEY (node, number)
);

-- The uptime with the time since its last advance. A gap of over 15 seconds is downtime.
CREATE VIEW uptime_now AS
    SELECT millis + CASE WHEN gap BETWEEN 0 AND 15000 THEN gap ELSE 0 END AS millis, statement_timestamp() AS clock
    FROM (SELECT millis, (1000 * extract(epoch FROM statement_timestamp() - advanced_at))::bigint AS gap FROM uptime) AS last;

-- Unfinished slow games. `age` is minus the time of creation, and `due_at` a time on the uptime clock.
CREATE TABLE slow_tables (
    id text COLLATE "C" PRIMARY KEY,
    game text NOT NULL,
    private bigint NOT NULL,
    started bigint NOT NULL,
    age bigint NOT NULL,
    owner text NOT NULL,
    protocol bigint NOT NULL,
    due_at bigint,
    millis_left bigint,
    left_at_last_act text NOT NULL DEFAULT '[]'
);
CREATE INDEX slow_tables_by_deadline ON slow_tables (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX slow_tables_by_owner ON slow_tables (owner);
CREATE INDEX slow_tables_as_listed ON slow_tables (started, age, id, protocol) WHERE private = 0;
CREATE INDEX slow_tables_of_a_game ON slow_tables (game, started, age, id, protocol) WHERE private = 0;

-- Whose turn it is at a table that is out of memory, as JSON lists of seats.
CREATE TABLE turns (table_id text COLLATE "C" PRIMARY KEY, due text NOT NULL, asked text NOT NULL);

CREATE TABLE chat (
    table_id text COLLATE "C" NOT NULL,
    number bigint NOT NULL,
    line text NOT NULL,
    PRIMARY KEY (table_id, number)
);

-- The first version of the protocol that can describe the table.
ALTER TABLE results ADD COLUMN protocol bigint NOT NULL DEFAULT 1;
ALTER TABLE tables ADD COLUMN protocol bigint
    GENERATED ALWAYS AS (coalesce((sheet::json #>> '{settings,protocol}')::bigint, 1)) STORED;

-- What others see of a history, without reading past the private games.
CREATE INDEX public_results ON results (player, finished_at, table_id) WHERE private = 0;

-- A player has a token for each device.
CREATE TABLE tokens (hash bytea PRIMARY KEY, player text NOT NULL, used_at bigint NOT NULL);
INSERT INTO tokens SELECT token_hash, id, seen_at FROM players;
CREATE INDEX tokens_by_player ON tokens (player);
ALTER TABLE players DROP COLUMN token_hash;

-- A recovery code is `lasting`, and never expires.
CREATE TABLE link_codes (
    hash bytea PRIMARY KEY,
    player text NOT NULL,
    lasting bigint NOT NULL,
    expires_at bigint,
    UNIQUE (player, lasting)
);

-- When pruning last looked at the system's clock, and when it last found that it had jumped, or 0.
CREATE TABLE pruning (looked_at bigint, steady_since bigint NOT NULL);
INSERT INTO pruning VALUES (NULL, 0);

-- The players that have said that they are programs.
CREATE TABLE programs (player text PRIMARY KEY);

-- The players that hosts may seat. Each server renews `seen_at`, an uptime, for its own.
CREATE TABLE available (
    player text NOT NULL,
    server text NOT NULL,
    games text NOT NULL,
    max_tables bigint NOT NULL,
    seen_at bigint NOT NULL,
    PRIMARY KEY (player, server)
);

-- `status` is 0 before the start, 1 while it runs and 2 once it is over.
CREATE TABLE tournaments (
    id text COLLATE "C" PRIMARY KEY,
    organiser text NOT NULL,
    private bigint NOT NULL,
    status bigint NOT NULL,
    round bigint NOT NULL,
    changed_at bigint NOT NULL,
    revision bigint NOT NULL,
    sheet text NOT NULL,
    schedule text NOT NULL DEFAULT '[]'
);
CREATE INDEX tournaments_by_status ON tournaments (status, changed_at);

-- A game that withdrawals have decided has no table.
CREATE TABLE tournament_games (
    tournament text COLLATE "C" NOT NULL,
    round bigint NOT NULL,
    number bigint NOT NULL,
    table_id text,
    entrants text NOT NULL,
    ending text,
    PRIMARY KEY (tournament, round, number)
);

-- What the analysis of a record has found, as JSON.
CREATE TABLE analyses (table_id text PRIMARY KEY, summary text NOT NULL, positions text NOT NULL);

-- The SQL tables whose rows are still to be rewritten, each with the last id that is done.
CREATE TABLE upgrades (source text PRIMARY KEY, done_through text NOT NULL);
INSERT INTO upgrades VALUES ('tables', ''), ('records', '');
