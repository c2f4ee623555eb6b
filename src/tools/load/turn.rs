//! A random legal answer to a state.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::Fault;
use crate::games::chance::{FastChance, NoChance};
use crate::games::santorini::{Santorini, View};
use crate::games::{Game, GameId, Seat};

/// The field of an `act` that holds the turn: in Santorini a move with its build, and in other
/// games one action.
pub fn choose(game: GameId, state: &[u8], luck: &mut FastChance) -> Result<String, Fault> {
    if game == GameId::Santorini {
        whole_turn(state, luck)
    } else {
        listed_action(state, luck)
    }
}

fn pick<T: Copy>(choices: &[T], luck: &mut FastChance) -> Result<T, Fault> {
    let choice = choices.get(luck.index(choices.len().max(1))).copied();
    choice.ok_or_else(|| Fault::Unexpected("a seat on turn with no legal action".to_owned()))
}

fn listed_action(state: &[u8], luck: &mut FastChance) -> Result<String, Fault> {
    #[derive(Deserialize)]
    struct State<'a> {
        #[serde(borrow)]
        legal: Vec<&'a RawValue>,
    }

    let State { legal } = serde_json::from_slice(state)?;
    Ok(format!(r#""action":{}"#, pick(&legal, luck)?))
}

fn whole_turn(state: &[u8], luck: &mut FastChance) -> Result<String, Fault> {
    #[derive(Deserialize)]
    struct State {
        view: View,
    }

    let State { view } = serde_json::from_slice(state)?;
    let mut game = Santorini::from_view([0, 1].map(Seat::new), &view);
    let (mut legal, mut actions) = (Vec::with_capacity(32), Vec::new());
    while game.turn() == view.turn && game.outcome().is_none() {
        legal.clear();
        game.legal(view.mover, &mut legal);
        let action = pick(&legal, luck)?;
        game.apply(view.mover, action, &mut NoChance, &mut |_| ())
            .map_err(|refusal| Fault::Unexpected(refusal.to_string()))?;
        actions.push(action);
    }
    Ok(format!(r#""actions":{}"#, serde_json::to_string(&actions)?))
}
