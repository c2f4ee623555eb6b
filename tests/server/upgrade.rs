//! Results of format 1 that its fixture lacks, and what the upgrade makes of them.

use std::fs;

use tempfile::TempDir;

use crate::formats::fixture;
use crate::support::*;

const WON_BY_A_RESIGNED_SEAT: &str = "3ej3k2nz3p";
const CALLED_OFF: &str = "rybgmjdqra";
const RATED: &str = "7fgt9pfmyg";
const RUNNING: &str = "mw8cs4nay3";

/// Changes the fixture of format 1, on either database, into what release 1 stored in those cases.
/// `qvtc5fucf3m8` is Cy, who won the rated game.
pub const FORMAT_1_CASES: &str = r#"
    UPDATE records SET sheet = replace(replace(replace(sheet,
        '"Ada","resigned":false', '"Ada","resigned":true'),
        '"6ugh49js3t9r","name":"Ada 2"', '"qvtc5fucf3m8","name":"Cy"'),
        '"6ugh49js3t9r","name":"Ada 3"', '"qvtc5fucf3m8","name":"Cy 2"') WHERE id = '3ej3k2nz3p';
    UPDATE results SET won = 0 WHERE table_id = '3ej3k2nz3p';
    INSERT INTO results SELECT 'qvtc5fucf3m8', finished_at, id, 1, 0, NULL FROM records WHERE id = '3ej3k2nz3p';

    UPDATE records SET sheet = replace(sheet, '[0],"reason":"climb"', '[],"reason":"aborted"');
    DELETE FROM results WHERE table_id = 'rybgmjdqra';

    UPDATE tables SET sheet = replace(sheet, '"6sq9c93ce3sh","name":"Ada 3","resigned":false',
        '"qvtc5fucf3m8","name":"Cy","resigned":true');

    INSERT INTO records VALUES ('2222222222', 1, 'damaged', '');
"#;

/// A folder whose `parlor.db` has format 1 and those cases.
pub fn folder_of_format_1() -> TempDir {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("parlor.db");
    fs::write(&path, fs::read(fixture(1, "db")).unwrap()).unwrap();
    let database = rusqlite::Connection::open(path).unwrap();
    database.execute_batch(FORMAT_1_CASES).unwrap();
    folder
}

/// The player whose line of the fixture is about this table.
pub fn player_at(server: &Server, table: &str) -> Client {
    let lines = fs::read_to_string(fixture(1, "jsonl")).unwrap();
    let mut lines = (lines.lines()).map(|line| serde_json::from_str::<Value>(line).unwrap());
    let line = lines.find(|line| line["seen"]["table"]["table"] == table);
    server.returning(Transport::Tcp, line.unwrap()["token"].as_str().unwrap())
}

pub fn assert_is_upgraded(server: &Server) {
    let mut cy = player_at(server, RATED);
    let history = cy.request("history", json!({}));
    let [rated, inherited] = &history["games"].as_array().unwrap()[..] else {
        panic!("{history}");
    };
    assert_eq!(
        rated["table"]["result"],
        json!({"winners": [0], "reason": "resignation", "places": [1, 2], "forfeits": [1],
               "rating_changes": [158, -158]})
    );
    assert_eq!(
        (&rated["won"], &rated["rating_change"]),
        (&json!(true), &json!(158))
    );
    let you = cy.request("leaderboard", json!({"game": "santorini"}))["you"].take();
    assert_eq!([&you["rating"], &you["games"]], [1658, 1]);

    let result = &inherited["table"]["result"];
    assert_eq!(
        json!([
            inherited["won"],
            result["reason"],
            result["forfeits"],
            result["places"][0]
        ]),
        json!([true, "resignation", [0], 3])
    );
    let record = server.get_json(&format!("/api/games/{WON_BY_A_RESIGNED_SEAT}"));
    assert_eq!(record["result"], *result);
    let resigned = player_at(server, WON_BY_A_RESIGNED_SEAT).request("history", json!({}));
    assert_eq!(resigned["games"][0]["won"], false);

    let called_off = player_at(server, CALLED_OFF).request("history", json!({}));
    let game = &called_off["games"][0];
    assert_eq!(
        json!([game["table"]["table"], game["table"]["status"], game["won"]]),
        json!([CALLED_OFF, "abandoned", false])
    );

    assert_eq!(history["running"][0]["table"], RUNNING);
    assert_eq!(cy.welcome["tables"], json!([]));
    assert_eq!(
        player_at(server, RUNNING).welcome["tables"][0]["table"],
        RUNNING
    );
}

#[test]
fn results_of_format_1_are_worked_out_and_ratings_are_kept() {
    let mut server = Server::in_folder(folder_of_format_1(), &[]);
    assert_is_upgraded(&server);
    assert!(server.log().contains("table 2222222222 is left as it was"));
    assert_eq!(server.count("upgrades"), 0);
    assert_eq!(server.count("ratings WHERE played_at = 1798184788116"), 2);
    server.restart();
    assert_is_upgraded(&server);
}
