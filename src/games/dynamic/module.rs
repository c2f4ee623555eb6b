//! One kind of game, as the registry holds it.

use std::marker::PhantomData;
use std::ops::RangeInclusive;

#[cfg(test)]
use schemars::SchemaGenerator;
use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, Schema};

use super::analyst::{Analyst, TypedAnalyst};
use super::bot_match::{BotMatch, SeededBot, TypedBotMatch};
use super::brain::AnyBrain;
use super::game_match::{Match, TypedMatch};
use super::text::{self, AnyText};
use crate::games::game::GenericPage;
use crate::games::{Chance, EndReason, FullGame, GameId, Json, JsonError, Level, Seat, SeatSet};

pub trait GameModule: Send + Sync {
    fn id(&self) -> GameId;

    fn title(&self) -> &'static str;

    /// The fewest and the most players.
    fn seats(&self) -> RangeInclusive<usize>;

    /// The size of a table that asks for none.
    fn default_seats(&self) -> usize;

    /// The version of the rules that new games get.
    fn newest_rules(&self) -> u32;

    /// Whether a game that ended for this reason ran out of turns.
    fn is_turn_limit(&self, reason: EndReason) -> bool;

    fn generic_page(&self) -> Option<GenericPage>;

    fn options_schema(&self) -> Schema;

    /// Checks the options of a table of `seats`, and fills in the defaults and what its size implies.
    fn complete_options(&self, options: Option<&Json>, seats: usize) -> Result<Json, JsonError>;

    /// Whether a program written for protocol 1 can follow a game with these completed options.
    fn fits_protocol_1(&self, options: &Json) -> bool;

    /// A list of actions as protocol 1 has them, if that differs.
    fn actions_in_protocol_1(&self, actions: &Json) -> Option<Json>;

    fn set_up(
        &self,
        rules_version: u32,
        options: &Json,
        seats: SeatSet,
        chance: &mut dyn Chance,
    ) -> Result<Box<dyn Match>, SetUpError>;

    fn has_analysis(&self) -> bool;

    /// For the game that `set_up` would give.
    fn analyst(
        &self,
        rules_version: u32,
        options: &Json,
        seats: SeatSet,
        chance: &mut dyn Chance,
    ) -> Result<Box<dyn Analyst>, SetUpError>;

    fn brain(
        &self,
        level: Level,
        seat: Seat,
        setup: &Json,
        seed: u64,
    ) -> Result<Box<dyn AnyBrain>, JsonError>;

    /// `Opponents::answered`, which is nobody in a view that cannot be read.
    fn answered(&self, view: &Json) -> SeatSet;

    fn text(&self) -> &'static dyn AnyText;

    /// A game under the newest rules, with one of `bots` in each seat.
    fn bot_match(
        &self,
        options: &Json,
        bots: &[SeededBot],
        chance: &mut dyn Chance,
    ) -> Result<Box<dyn BotMatch>, JsonError>;

    /// Answers one position of `parlor inspect`.
    fn inspect(&self, position: &Json) -> Result<Json, String>;

    #[cfg(test)]
    fn schemas(&self, generator: &mut SchemaGenerator) -> GameSchemas;
}

#[derive(Debug, thiserror::Error)]
pub enum SetUpError {
    #[error("it has rules version {stored}, and this server has {} to {}", known.start(), known.end())]
    UnknownRules {
        stored: u32,
        known: RangeInclusive<u32>,
    },
    #[error("its options cannot be read: {0}")]
    Options(#[from] JsonError),
}

/// The JSON Schemas of a game's parts of the protocol.
#[cfg(test)]
pub struct GameSchemas {
    pub options: Schema,
    pub setup: Schema,
    pub view: Schema,
    pub action: Schema,
    pub event: Schema,
    pub refusal: Schema,
    pub win_reason: Schema,
}

pub fn module<G: FullGame>() -> &'static dyn GameModule {
    const { &TypedModule::<G>(PhantomData) }
}

/// Without references, so that a form can be made from it field by field.
pub fn options_schema<Options: JsonSchema>() -> Schema {
    let settings = SchemaSettings::draft2020_12().with(|all| all.inline_subschemas = true);
    settings.into_generator().into_root_schema_for::<Options>()
}

struct TypedModule<G>(PhantomData<fn() -> G>);

impl<G: FullGame> GameModule for TypedModule<G> {
    fn id(&self) -> GameId {
        G::ID
    }

    fn title(&self) -> &'static str {
        G::TITLE
    }

    fn seats(&self) -> RangeInclusive<usize> {
        G::SEATS
    }

    fn default_seats(&self) -> usize {
        G::DEFAULT_SEATS
    }

    fn newest_rules(&self) -> u32 {
        *G::RULES_VERSIONS.end()
    }

    fn is_turn_limit(&self, reason: EndReason) -> bool {
        G::TURN_LIMIT.map(EndReason::from_win_reason) == Some(reason)
    }

    fn generic_page(&self) -> Option<GenericPage> {
        G::GENERIC_PAGE
    }

    fn options_schema(&self) -> Schema {
        options_schema::<G::Options>()
    }

    fn complete_options(&self, options: Option<&Json>, seats: usize) -> Result<Json, JsonError> {
        let options: Option<G::Options> = options.map(Json::parse).transpose()?;
        G::options_for(options.unwrap_or_default(), seats).map(|options| Json::of(&options))
    }

    fn fits_protocol_1(&self, options: &Json) -> bool {
        (options.parse()).is_ok_and(|options| G::fits_protocol_1(&options))
    }

    fn actions_in_protocol_1(&self, actions: &Json) -> Option<Json> {
        let actions: Vec<G::Action> = actions.parse().ok()?;
        let older = Vec::from_iter(actions.iter().cloned().map(G::action_in_protocol_1));
        (older != actions).then(|| Json::of(&older))
    }

    fn set_up(
        &self,
        rules_version: u32,
        options: &Json,
        seats: SeatSet,
        chance: &mut dyn Chance,
    ) -> Result<Box<dyn Match>, SetUpError> {
        let game = set_up::<G>(rules_version, options, seats, chance)?;
        Ok(Box::new(TypedMatch::new(game)))
    }

    fn has_analysis(&self) -> bool {
        G::HAS_ANALYSIS
    }

    fn analyst(
        &self,
        rules_version: u32,
        options: &Json,
        seats: SeatSet,
        chance: &mut dyn Chance,
    ) -> Result<Box<dyn Analyst>, SetUpError> {
        let game = set_up::<G>(rules_version, options, seats, chance)?;
        Ok(Box::new(TypedAnalyst::new(game)))
    }

    fn brain(
        &self,
        level: Level,
        seat: Seat,
        setup: &Json,
        seed: u64,
    ) -> Result<Box<dyn AnyBrain>, JsonError> {
        Ok(Box::new(G::brain(level, seat, &setup.parse()?, seed)))
    }

    fn answered(&self, view: &Json) -> SeatSet {
        (view.parse()).map_or(SeatSet::EMPTY, |view| G::answered(&view))
    }

    fn text(&self) -> &'static dyn AnyText {
        text::of::<G>()
    }

    fn bot_match(
        &self,
        options: &Json,
        bots: &[SeededBot],
        chance: &mut dyn Chance,
    ) -> Result<Box<dyn BotMatch>, JsonError> {
        let options = options.parse()?;
        Ok(Box::new(TypedBotMatch::<G>::new(&options, bots, chance)))
    }

    fn inspect(&self, position: &Json) -> Result<Json, String> {
        let position = position
            .parse()
            .map_err(|error| error.describe("position"))?;
        G::inspect(position).map(|answer| Json::of(&answer))
    }

    #[cfg(test)]
    fn schemas(&self, generator: &mut SchemaGenerator) -> GameSchemas {
        GameSchemas {
            options: generator.subschema_for::<G::Options>(),
            setup: generator.subschema_for::<G::Setup>(),
            view: generator.subschema_for::<G::View>(),
            action: generator.subschema_for::<G::Action>(),
            event: generator.subschema_for::<G::Event>(),
            refusal: generator.subschema_for::<G::Refusal>(),
            win_reason: generator.subschema_for::<G::WinReason>(),
        }
    }
}

fn set_up<G: FullGame>(
    rules_version: u32,
    options: &Json,
    seats: SeatSet,
    mut chance: &mut dyn Chance,
) -> Result<G, SetUpError> {
    if !G::RULES_VERSIONS.contains(&rules_version) {
        return Err(SetUpError::UnknownRules {
            stored: rules_version,
            known: G::RULES_VERSIONS,
        });
    }
    Ok(G::set_up(
        rules_version,
        &options.parse()?,
        seats,
        &mut chance,
    ))
}
