//! Checks the settings that `create` and `configure` ask for.

use std::ops::RangeInclusive;

use serde_json::{Map, Value};

use crate::games::{GameModule, Json, JsonError};
use crate::protocol::request::{Configure, Create};
use crate::protocol::{Clock, ErrorReason, Settings, Version};

const DEFAULT_PACE_MS: u32 = 600;
const PACE_MS: RangeInclusive<u32> = 0..=10_000;
const TURN_S: RangeInclusive<u32> = 1..=14 * 86_400;

pub fn table_size(game: &dyn GameModule, seats: Option<usize>) -> Result<usize, ErrorReason> {
    let (min, max) = game.seats().into_inner();
    match seats.unwrap_or(game.default_seats()) {
        value if game.seats().contains(&value) => Ok(value),
        value => Err(ErrorReason::SeatsOutOfRange {
            title: game.title().to_owned(),
            min,
            max,
            value,
        }),
    }
}

pub fn new_settings(game: &dyn GameModule, create: &Create) -> Result<Settings, ErrorReason> {
    if let Some(Clock { turn_s: value }) =
        create.clock.filter(|clock| !TURN_S.contains(&clock.turn_s))
    {
        let (min, max) = TURN_S.into_inner();
        return Err(ErrorReason::ClockOutOfRange { min, max, value });
    }
    let options = game
        .complete_options(create.options.as_ref(), table_size(game, create.seats)?)
        .map_err(|JsonError { path, detail }| ErrorReason::InvalidOptions { path, detail })?;
    let pace_ms = create.pace_ms.unwrap_or(DEFAULT_PACE_MS);
    if !PACE_MS.contains(&pace_ms) {
        let (min, max) = PACE_MS.into_inner();
        return Err(ErrorReason::PaceOutOfRange {
            min,
            max,
            value: pace_ms,
        });
    }
    Ok(Settings {
        game: game.id(),
        protocol: match game.fits_protocol_1(&options) {
            true => Version::FIRST,
            false => Version::SECOND,
        },
        options,
        private: create.private.unwrap_or(false),
        anyone_starts: create.anyone_starts.unwrap_or(false),
        clock: create.clock,
        pace_ms,
        seed: create.seed,
        rated: false,
        absent: create.absent.unwrap_or_default(),
        undo: create.undo.unwrap_or(false),
    })
}

/// `current`, with what `change` names, for a table that then has `seats`.
pub fn changed_settings(
    game: &dyn GameModule,
    current: &Settings,
    change: &Configure,
    seats: usize,
) -> Result<Settings, ErrorReason> {
    let create = Create {
        game: current.game,
        seats: Some(seats),
        options: Some(match &change.options {
            Some(named) => merged(&current.options, named),
            None => current.options.clone(),
        }),
        private: change.private.or(Some(current.private)),
        anyone_starts: change.anyone_starts.or(Some(current.anyone_starts)),
        clock: change.clock.unwrap_or(current.clock),
        pace_ms: change.pace_ms.or(Some(current.pace_ms)),
        seed: change.seed.unwrap_or(current.seed),
        absent: change.absent.or(Some(current.absent)),
        undo: change.undo.or(Some(current.undo)),
    };
    new_settings(game, &create)
}

/// What is no object is passed on as it is, for the game to say what is wrong with it.
fn merged(current: &Json, named: &Json) -> Json {
    let read = Json::parse::<Map<String, Value>>;
    match (read(current), read(named)) {
        (Ok(mut options), Ok(named)) => {
            options.extend(named);
            Json::of(&options)
        }
        _ => named.clone(),
    }
}
