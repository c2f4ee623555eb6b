CREATE TABLE players (
    id text PRIMARY KEY,
    name text NOT NULL,
    token_hash bytea NOT NULL UNIQUE,
    seen_at bigint NOT NULL
);

-- Waiting and running tables. The generated columns give the lobby's list its filter and order.
CREATE TABLE tables (
    id text COLLATE "C" PRIMARY KEY,
    asleep_since bigint,
    sheet text NOT NULL,
    game text GENERATED ALWAYS AS (sheet::json #>> '{settings,game}') STORED,
    private boolean GENERATED ALWAYS AS (sheet::json #>> '{settings,private}' = 'true') STORED,
    started bigint GENERATED ALWAYS AS ((sheet::json ->> 'opening' IS NOT NULL)::int) STORED,
    age bigint GENERATED ALWAYS AS (-(sheet::json ->> 'created_at')::bigint) STORED
);
CREATE INDEX tables_by_sleep ON tables (asleep_since) WHERE asleep_since IS NOT NULL;
CREATE INDEX tables_as_listed ON tables (started, age, id) WHERE asleep_since IS NULL AND NOT private;

CREATE TABLE seats (
    table_id text COLLATE "C" NOT NULL,
    player text NOT NULL,
    created_at bigint NOT NULL,
    PRIMARY KEY (table_id, player)
);
CREATE INDEX seats_by_player ON seats (player, created_at);

-- Where players without a token of their own sat down from.
CREATE TABLE origins (
    table_id text COLLATE "C" NOT NULL,
    player text NOT NULL,
    address text NOT NULL,
    PRIMARY KEY (table_id, player)
);
CREATE INDEX origins_by_address ON origins (address);

CREATE TABLE journal (
    table_id text COLLATE "C" NOT NULL,
    seq bigint NOT NULL,
    step text NOT NULL,
    PRIMARY KEY (table_id, seq)
);

CREATE TABLE records (
    id text COLLATE "C" PRIMARY KEY,
    finished_at bigint NOT NULL,
    sheet text NOT NULL,
    steps text NOT NULL
);
CREATE INDEX records_by_age ON records (finished_at);

CREATE TABLE results (
    player text NOT NULL,
    finished_at bigint NOT NULL,
    table_id text COLLATE "C" NOT NULL,
    private bigint NOT NULL,
    won bigint NOT NULL,
    rating_change bigint,
    PRIMARY KEY (player, finished_at, table_id)
);

CREATE TABLE ratings (
    game text NOT NULL,
    player text NOT NULL,
    rating double precision NOT NULL,
    uncertainty double precision NOT NULL,
    games bigint NOT NULL,
    wins bigint NOT NULL,
    PRIMARY KEY (game, player)
);
CREATE INDEX ratings_by_rating ON ratings (game, rating);

-- A clock that runs only while a server does, so that downtime expires no game.
CREATE TABLE uptime (millis bigint NOT NULL, advanced_at timestamptz NOT NULL DEFAULT now());
INSERT INTO uptime VALUES (0);

-- A node's lease covers all its tables. Deleting its row frees them.
CREATE TABLE nodes (
    id bigint PRIMARY KEY,
    lease_until timestamptz NOT NULL
);

-- Each claim of a table takes a new epoch, and a write must name the current one.
CREATE SEQUENCE epochs;
CREATE TABLE ownership (
    table_id text COLLATE "C" PRIMARY KEY,
    node bigint REFERENCES nodes ON DELETE SET NULL,
    epoch bigint NOT NULL DEFAULT nextval('epochs'),
    -- The owner's last word on who is at the table.
    attendance text
);
CREATE INDEX ownership_by_node ON ownership (node);

-- The queues of quick match. A settled ticket waits to be collected by its node.
CREATE TABLE tickets (
    node bigint NOT NULL REFERENCES nodes ON DELETE CASCADE,
    number bigint NOT NULL,
    player text NOT NULL,
    name text NOT NULL,
    game text NOT NULL,
    seats bigint NOT NULL,
    settled boolean NOT NULL DEFAULT false,
    table_id text,
    PRIMARY KEY (node, number)
);
