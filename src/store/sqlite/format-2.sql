-- A player who resigned keeps a row, so that the game can be found while it goes on.
ALTER TABLE seats ADD COLUMN resigned INTEGER NOT NULL DEFAULT 0;

-- When the last rated game ended. It is null if that game was pruned in format 1.
ALTER TABLE ratings ADD COLUMN played_at INTEGER;
CREATE INDEX established_ratings ON ratings (game, rating) WHERE games >= 10;

-- The SQL tables whose rows are still to be rewritten, each with the last id that is done.
CREATE TABLE upgrades (source TEXT PRIMARY KEY, done_through TEXT NOT NULL) STRICT;
INSERT INTO upgrades VALUES ('tables', ''), ('records', '');
