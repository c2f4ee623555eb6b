//! Makes the fixture of format 1 so large that its migration takes several commits.

use super::OldDatabase;

pub const COPIES: i64 = 400;
const FURTHER_PLAYERS: i64 = 60_000;

/// A copy's id is its number, from 1000001, and the first three letters of its original's id. Its
/// players are twins, so that the fixture's own have no more games than before.
pub fn enlarge<D: OldDatabase>(database: &D) {
    let players = database.rows("SELECT id FROM players");
    let sheet = players
        .iter()
        .fold("replace(sheet, id, copy)".to_owned(), |sheet, player| {
            format!("replace({sheet}, '{player}', 'twin{}')", &player[4..])
        });
    let twin = "'twin' || substr(player, 5)";
    let own_sql = D::ENLARGE;
    database.execute(&format!(
        "CREATE TEMPORARY TABLE numbers AS
             WITH RECURSIVE up (n) AS (VALUES (1) UNION ALL SELECT n + 1 FROM up WHERE n < {FURTHER_PLAYERS})
             SELECT n FROM up;
         CREATE TEMPORARY TABLE copies AS
             SELECT n, id AS original, CAST(1000000 + n AS text) || substr(id, 1, 3) AS copy
             FROM numbers, (SELECT id FROM tables UNION SELECT id FROM records) AS ids
             WHERE n <= {COPIES} AND id <> '2222222222';
         INSERT INTO tables (id, asleep_since, sheet) SELECT copy, 0, {sheet} FROM tables JOIN copies ON id = original;
         UPDATE tables SET sheet = replace(sheet, '86400', '3600')
             WHERE id IN (SELECT copy FROM copies WHERE n % 4 = 1);
         UPDATE tables SET sheet = replace(sheet, '86400', '3599')
             WHERE id IN (SELECT copy FROM copies WHERE n % 4 = 2 AND original = 'm7z33fsmpe');
         INSERT INTO seats SELECT copy, {twin}, created_at FROM seats JOIN copies ON table_id = original;
         INSERT INTO records SELECT copy, finished_at, {sheet}, steps FROM records JOIN copies ON id = original;
         INSERT INTO results SELECT {twin}, finished_at, copy, private, won, rating_change
             FROM results JOIN copies ON table_id = original;
         {own_sql}"
    ));
}
