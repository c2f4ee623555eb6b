//! Plays a custom game at random, and checks the contracts of `api::Game` in every position.

mod actions;
mod cases;
mod playout;
mod secrets;

use super::api::Game;
use super::definition;
use playout::Playout;

/// Each case is played once, and then again until either of these is reached.
const ENOUGH_GAMES: usize = 100;
const ENOUGH_ACTIONS: usize = 5000;

/// The conformance suite. Call it in a test, as `parlor::check::<MyGame>()`.
///
/// It plays about a hundred seeded games at random: with each number of players, each version of
/// the rules, and each option at its limits. In every position it checks that
///
/// - somebody can act, the legal actions can be played, and their labels differ;
/// - actions and views survive JSON, and the same draws give the same game again;
/// - [`Game::from_view`] gives a state that its player cannot tell from the true one;
/// - no legal list, spectator's view or public line of the log depends on a secret;
/// - an action that can be taken back tells its player nothing;
/// - nothing panics, also in the opponents and for actions that are not legal.
///
/// A secret is what [`Game::from_view`] makes up. The suite cannot know that a view shows more than
/// you meant it to, so test that yourself.
///
/// Every game must end within 20,000 actions.
///
/// # Panics
/// At the first broken contract. The message says what is wrong, and has the position as a line for
/// the `inspect` command. Every run plays the same games.
#[track_caller]
pub fn check<G: Game>() {
    if let Err(failure) = find_failure::<G>() {
        panic!(
            "the game {:?} fails the conformance suite: {failure}",
            G::ID
        );
    }
}

pub(super) fn find_failure<G: Game>() -> Result<(), String> {
    definition::check::<G>()?;
    let cases = cases::all::<G>();
    let (mut actions, mut has_hidden_something) = (0, false);
    for (number, case) in cases.iter().cycle().enumerate() {
        if number >= cases.len() && (number >= ENOUGH_GAMES || actions >= ENOUGH_ACTIONS) {
            break;
        }
        let summary = Playout::<G>::run(case, number as u64)?;
        actions += summary.actions;
        has_hidden_something |= summary.has_hidden_something;
    }
    if G::HAS_SECRETS && !has_hidden_something {
        return Err(
            "`HAS_SECRETS` is true, but `view` always shows every viewer the same. Hide \
             the secrets from those who may not know them, and show them to `Viewer::Replay`"
                .to_owned(),
        );
    }
    Ok(())
}
