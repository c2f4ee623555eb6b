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

-- The SQL tables whose rows are still to be rewritten, each with the last id that is done.
CREATE TABLE upgrades (source text PRIMARY KEY, done_through text NOT NULL);
INSERT INTO upgrades VALUES ('tables', ''), ('records', '');
