//! All that the load knows about particular games. It plays any other game with its default
//! options, one random action a turn.

use serde::Deserialize;
use serde_json::json;
use serde_json::value::RawValue;

use crate::games::chance::{FastChance, NoChance};
use crate::games::santorini::{Santorini, View};
use crate::games::{Game, GameId, Json, Seat};
use crate::tools::client::{ClientError, Message};

pub static DEFAULT_GAME: GameId = Santorini::ID;

pub fn options(game: GameId) -> Option<Json> {
    (game == Santorini::ID).then(|| Json::of(&json!({"gods": "none"})))
}

/// A random legal turn, as the field of an `act` that holds it. In Santorini it is a move with
/// its build.
pub fn random_turn(
    game: GameId,
    state: &Message,
    chance: &mut FastChance,
) -> Result<String, ClientError> {
    if game == Santorini::ID {
        santorini_turn(state, chance)
    } else {
        one_action(state, chance)
    }
}

fn pick<T: Copy>(choices: &[T], chance: &mut FastChance) -> Result<T, ClientError> {
    let choice = choices.get(chance.index(choices.len().max(1))).copied();
    choice.ok_or_else(|| ClientError::Unexpected("a seat on turn with no legal action".to_owned()))
}

fn one_action(state: &Message, chance: &mut FastChance) -> Result<String, ClientError> {
    #[derive(Deserialize)]
    struct State<'a> {
        #[serde(borrow)]
        legal: Vec<&'a RawValue>,
    }

    let State { legal } = state.parse()?;
    Ok(format!(r#""action":{}"#, pick(&legal, chance)?))
}

fn santorini_turn(state: &Message, chance: &mut FastChance) -> Result<String, ClientError> {
    #[derive(Deserialize)]
    struct State {
        view: View,
    }

    let State { view } = state.parse()?;
    let mut game = Santorini::from_view([0, 1].map(Seat::new), &view);
    let (mut legal, mut actions) = (Vec::with_capacity(32), Vec::new());
    while game.turn() == view.turn && game.outcome().is_none() {
        legal.clear();
        game.legal(view.mover, &mut legal);
        let action = pick(&legal, chance)?;
        game.apply(view.mover, action, &mut NoChance, &mut |_| ())
            .map_err(|refusal| ClientError::Unexpected(refusal.to_string()))?;
        actions.push(action);
    }
    Ok(format!(r#""actions":{}"#, serde_json::to_string(&actions)?))
}
