//! The positions that `parlor inspect santorini` reads: a short form, a `view`, or a `state`.

use std::sync::LazyLock;

use schemars::{JsonSchema, Schema, schema_for};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use crate::games::santorini::gods::God;
use crate::games::santorini::position::{Position, TOP, Towers};
use crate::games::santorini::quoting::quoted;
use crate::games::santorini::square::{SQUARES, Square, Squares};
use crate::games::santorini::state::{Santorini, WORKERS};
use crate::games::santorini::turn_change::MAX_TURNS;
use crate::games::santorini::view::{TurnStep, View};
use crate::games::{Game, Json, Seat};

pub type Fields = Map<String, Value>;

/// Fields that label a line or hold its known answer, and are not read.
const LABELS: [&str; 3] = ["id", "name", "expect"];
/// What a `state` push has besides its view. None of it changes the position.
#[rustfmt::skip]
const STATE_FIELDS: &[&str] = &[
    "answer_ms", "can_abort", "can_undo", "clock_ms", "due", "events", "game", "history", "legal",
    "notes", "played_for", "result", "seat", "seq", "setup", "table", "to_act", "type", "waited_ms",
];
static SHORT_FORM: LazyLock<Schema> = LazyLock::new(|| schema_for!(PositionInput));
static VIEW: LazyLock<Schema> = LazyLock::new(|| schema_for!(View));

/// The short form: a position just before a turn begins.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct PositionInput {
    /// 25 digits from A1 to E5, with 4 for a complete tower.
    heights: String,
    #[serde(default)]
    domes: Squares,
    workers: [Vec<Square>; 2],
    #[serde(default)]
    gods: [God; 2],
    to_move: Option<u8>,
    mover: Option<u8>,
    /// Whether Athena bars the mover.
    #[serde(default)]
    no_climb: bool,
    barred: Option<u8>,
    /// Morpheus's stock, before he gains this turn's.
    tokens: Option<u8>,
    /// Where Selene's female worker stands.
    female: Option<Square>,
    /// Chaos's card.
    drawn: Option<God>,
}

/// The game that a line describes.
pub fn read(mut fields: Fields) -> Result<Santorini, String> {
    fields.retain(|field, _| !LABELS.contains(&field.as_str()));
    match fields.remove("view") {
        Some(view) => check_state(&fields).and_then(|()| read_view(parse_value(&view, "view")?)),
        None if fields.contains_key("step") => read_view(fields),
        None => parse::<PositionInput>(fields, &SHORT_FORM, "position")?.game(),
    }
}

fn check_state(fields: &Fields) -> Result<(), String> {
    let unknown = fields
        .keys()
        .find(|field| !STATE_FIELDS.contains(&field.as_str()));
    match (unknown, fields.get("game")) {
        (Some(field), _) if has_field(&SHORT_FORM, field) => Err(format!(
            "{field} cannot stand beside view: give one position"
        )),
        (Some(field), _) => Err(format!("a state has no field {}", quoted(field))),
        (None, Some(game)) if game != Santorini::ID.as_str() => Err(format!(
            "this is a state of the game {:.20}",
            game.to_string()
        )),
        _ => Ok(()),
    }
}

fn field_names(schema: &Schema) -> impl Iterator<Item = &str> {
    let properties = schema.get("properties").and_then(Value::as_object);
    properties
        .into_iter()
        .flat_map(Map::keys)
        .map(String::as_str)
}

fn has_field(schema: &Schema, field: &str) -> bool {
    field_names(schema).any(|name| name == field)
}

fn parse<T: DeserializeOwned>(fields: Fields, schema: &Schema, what: &str) -> Result<T, String> {
    if let Some(unknown) = fields.keys().find(|field| !has_field(schema, field)) {
        let known = field_names(schema).collect::<Vec<_>>().join(", ");
        let advice = if has_field(&VIEW, unknown) {
            ". A view needs its step"
        } else {
            ""
        };
        return Err(format!(
            "a {what} has no field {}, only {known}{advice}",
            quoted(unknown)
        ));
    }
    parse_value(&fields.into(), what)
}

pub fn parse_value<T: DeserializeOwned>(value: &Value, what: &str) -> Result<T, String> {
    Json::of(value)
        .parse()
        .map_err(|error| error.describe(what))
}

fn side(field: &str, seat: usize) -> Result<usize, String> {
    match seat {
        0 | 1 => Ok(seat),
        _ => Err(format!("{field} is {seat}, and must be 0 or 1")),
    }
}

fn check_workers(sides: [&[Square]; 2], domes: Squares) -> Result<(), String> {
    if let Some(side) = sides.iter().find(|side| side.len() > WORKERS) {
        return Err(format!(
            "a side has {} workers, and may have 2 at most",
            side.len()
        ));
    }
    let mut taken = Squares::NONE;
    for &at in sides.into_iter().flatten() {
        if domes.contains(at) {
            return Err(format!(
                "a worker stands on the dome on {at}: workers need free squares"
            ));
        }
        if taken.contains(at) {
            return Err(format!(
                "two workers stand on {at}: each needs its own square"
            ));
        }
        taken |= at.only();
    }
    Ok(())
}

fn read_view(fields: Fields) -> Result<Santorini, String> {
    let view: View = parse(fields, &VIEW, "view")?;
    side("mover", view.mover.index())?;
    view.barred
        .map(|seat| side("barred", seat.index()))
        .transpose()?;
    let [first, second] = view.workers.map(Vec::from_iter);
    check_workers([&first, &second], view.domes)?;
    if view.turn > MAX_TURNS {
        return Err(format!(
            "turn is {}, and a game ends at {MAX_TURNS}",
            view.turn
        ));
    }
    let mut game = Santorini::from_view(Santorini::USUAL_SEATS, &view);
    let Position {
        own, enemy, tokens, ..
    } = game.position;
    let actors = if view.extra_turn { enemy } else { own };
    let spends_tokens = game.rules().power.builds_with_tokens();
    let repeats_steps = game.rules().power.repeats_steps();
    let misfits = [
        ("step", view.step == TurnStep::ExtraBuild && !repeats_steps),
        ("active", !(view.active - actors).is_empty()),
        ("builds_left", spends_tokens && view.builds_left > tokens),
        (
            "workers",
            view.step == TurnStep::Place && own.len() == WORKERS,
        ),
        (
            "offered",
            view.offered.len() > usize::from(view.step != TurnStep::Offer) + 1,
        ),
        (
            "extra_turn",
            match view.step {
                TurnStep::Build | TurnStep::Over => false,
                step => view.extra_turn != (step == TurnStep::ExtraMove),
            },
        ),
    ];
    if let Some((field, _)) = misfits.iter().find(|(_, is_wrong)| *is_wrong) {
        return Err(format!(
            "{field} does not fit the rest of the view: give it as the server sent it"
        ));
    }
    if view.step == TurnStep::Move {
        // The limits follow from the board, so a view that was edited need not restate them.
        game.open_turn(&mut |_| ());
    }
    Ok(game)
}

impl PositionInput {
    pub fn game(&self) -> Result<Santorini, String> {
        let mover = match (self.to_move, self.mover) {
            (Some(one), Some(other)) if one != other => {
                return Err("to_move and mover differ: give one of them".to_owned());
            }
            (_, Some(mover)) => side("mover", mover.into())?,
            (to_move, None) => side("to_move", to_move.unwrap_or(0).into())?,
        };
        let barred = self
            .barred
            .map(|seat| side("barred", seat.into()))
            .transpose()?;
        if barred == Some(1 - mover) {
            return Err(
                "barred names the other seat: before a turn only the mover can be".to_owned(),
            );
        }
        let towers = self.towers()?;
        check_workers([&self.workers[0], &self.workers[1]], towers.domes())?;
        if self.workers.iter().all(Vec::is_empty) {
            return Err("workers is empty for both sides".to_owned());
        }
        let workers = |side: usize| self.workers[side].iter().copied().collect();
        let position = Position {
            towers,
            own: workers(mover),
            enemy: workers(1 - mover),
            barred: self.no_climb || barred.is_some(),
            ..Position::with_cards(self.gods[mover], self.gods[1 - mover])
        };
        Ok(Santorini::at(
            self.with_cards_state(position)?.begun(),
            Seat::new(mover),
        ))
    }

    /// Adds what belongs to single gods. If both sides have the god, it goes to the mover.
    fn with_cards_state(&self, mut position: Position) -> Result<Position, String> {
        let needs = |field: &str, god: God| match self.gods.contains(&god) {
            true => Ok(()),
            false => Err(format!("{field} needs {god} among the gods")),
        };
        if let Some(tokens) = self.tokens.filter(|tokens| *tokens > 0) {
            needs("tokens", God::Morpheus)?;
            match position.card {
                God::Morpheus => position.tokens = tokens,
                _ => position.enemy_tokens = tokens,
            }
        }
        if let Some(at) = self.female {
            needs("female", God::Selene)?;
            let sides = [
                (position.card, position.own),
                (position.enemy_card, position.enemy),
            ];
            if !sides
                .iter()
                .any(|(card, workers)| *card == God::Selene && workers.contains(at))
            {
                return Err(format!("female is {at}, where Selene has no worker"));
            }
            position.female = at.only();
        }
        match self.drawn {
            Some(god) if position.full_pile().contains(god) => Ok(position.with_drawn(god)),
            Some(god) => needs("drawn", God::Chaos).and(Err(format!(
                "drawn is {}, and must be a simple god that is nobody's card",
                god.key()
            ))),
            None if position.has_card(God::Chaos) => {
                Err("Chaos needs drawn, the simple god whose power he has".to_owned())
            }
            None => Ok(position),
        }
    }

    fn towers(&self) -> Result<Towers, String> {
        let digits = self.heights.chars().filter(|digit| !digit.is_whitespace());
        let heights = digits.map(|digit| match digit.to_digit(5) {
            Some(height) => Ok(height as u8),
            None => Err(format!(
                "heights holds {digit:?}: use 0 to 3, and 4 for a dome"
            )),
        });
        let heights = heights.collect::<Result<Vec<_>, _>>()?;
        if heights.len() != SQUARES {
            let count = heights.len();
            return Err(format!(
                "heights has {count} digits, and needs 25: A1 to E1, then A2 to E5"
            ));
        }
        let domes = Squares::ALL.iter().filter(|at| heights[at.index()] > TOP);
        Ok(Towers::new(
            |at| heights[at.index()],
            self.domes | domes.collect(),
        ))
    }
}
