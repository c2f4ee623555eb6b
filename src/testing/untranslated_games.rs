//! Games that have only English, at a terminal that has another language.

use super::connect_four::ConnectFour;
use super::guess::Guess;
use super::race::Race;
use super::server::{TestClient, TestServer};
use crate::Games;

/// Types `lines`, and reads up to a line that has `expected`.
fn expect(terminal: &mut TestClient, lines: &str, expected: &str) {
    terminal.send_line(lines);
    while !terminal.read_line().contains(expected) {}
}

#[test]
fn a_games_own_words_pass_through_and_the_rest_is_translated() {
    let (folder, games) = (
        tempfile::tempdir().unwrap(),
        Games::new().with::<ConnectFour>().with::<Guess>(),
    );
    let server = TestServer::start(folder.path(), games.into_registry().unwrap());
    let ada = &mut server.connect();
    expect(
        ada,
        "deutsch\nAda\nspiele connect_four zufall, 5 rows, schnell",
        "Du bist dran",
    );
    expect(ada, "drop 3", "Ada spielt \"drop 3\".");
    expect(ada, "verlassen\nneu guess", "Tisch ");
    expect(ada, "gast Bo\nstart", "Du bist dran, Ada");
    expect(ada, "hand\n1", "Du bist dran, Bo");
    expect(
        ada,
        "hand\n2",
        "Spielende: Niemand gewinnt, die Partie endet unentschieden.",
    );
    expect(ada, "partien", "Remis");
    server.stop();
}

#[test]
fn a_move_goes_before_another_languages_command() {
    let folder = tempfile::tempdir().unwrap();
    let server = TestServer::start(folder.path(), Race::<1>::registry());
    let ada = &mut server.connect();
    expect(ada, "Ada\nnew race 2 players\nguest Bo\nstart", "Your move");
    expect(ada, "spielstand", "This game keeps no score.");
    expect(ada, "stand", "The die shows");
    server.stop();
}
