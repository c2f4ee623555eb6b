//! What a terminal can do in Catan alone.

use crate::games::catan::{Catan, Setup};
use crate::games::{Game, Json, Seat};
use crate::net::dialects::classic;
use crate::protocol::StateOf;
use crate::protocol::request::Act;

/// A prompt tells this too, but comes only when the reader may act.
pub fn hand(state: &StateOf<Catan>) -> Option<String> {
    let player = state.view.player(state.seat?)?;
    let mut words = format!("You hold {}.", player.hand?);
    if let Some(cards) = player.cards.as_ref().filter(|cards| !cards.held.is_empty()) {
        let held: Vec<String> = cards.held.iter().map(ToString::to_string).collect();
        words += &format!("\nYour cards: {}.", held.join(", "));
    }
    Some(words)
}

pub fn command_array(
    line: &str,
    seat: Seat,
    setup: &Setup,
    state: &StateOf<Catan>,
) -> Result<Act, String> {
    let (setup, view) = (Json::of(setup), Json::of(&state.view));
    let actions = classic::command_array(Catan::ID, line, seat, &setup, &view)?;
    let actions: Vec<Json> = actions.parse().map_err(|error| error.to_string())?;
    Ok(Act::new(state.table, seat, state.seq, &actions))
}
