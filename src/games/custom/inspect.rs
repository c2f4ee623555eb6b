//! `inspect` for a custom game: it plays a list of actions from the start, and shows the position.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::adapter::Adapter;
use super::api::{Chance, Game, Log, Setup, Viewer};
use super::catch_panic;
use super::options::Options;
use crate::games::{Inspect, Json};

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Position {
    pub players: Option<usize>,
    pub options: Map<String, Value>,
    pub rules_version: Option<u32>,
    /// For `Chance::seeded`.
    pub seed: u64,
    pub actions: Vec<Json>,
    /// Who plays each action. Without it, the first player who can act does.
    pub by: Vec<usize>,
}

#[derive(Serialize)]
pub struct Answer {
    /// By player.
    legal: Vec<Json>,
    /// By player.
    views: Vec<Json>,
    /// With every secret, as is `log`.
    board: String,
    log: Vec<String>,
    /// Null while the game goes on, and empty after a draw.
    winners: Option<Vec<usize>>,
    details: Json,
}

impl Position {
    pub fn player_count<G: Game>(&self) -> usize {
        self.players.unwrap_or(G::DEFAULT_PLAYERS)
    }

    /// The game before the first action, and the chance for its actions.
    pub fn set_up<G: Game>(&self) -> Result<(G, Chance<'static>), String> {
        let players = self.player_count::<G>();
        let version = self.rules_version.unwrap_or(G::RULES_VERSION);
        if !G::PLAYERS.contains(&players) {
            let (min, max) = G::PLAYERS.into_inner();
            return Err(format!("players: it must be from {min} to {max}"));
        }
        if !(1..=G::RULES_VERSION).contains(&version) {
            return Err(format!("rules_version: there is no version {version}"));
        }
        let options = Options::<G>::from(self.options.clone()).complete(players);
        let options = options.and_then(|options| options.parse());
        let options = options.map_err(|error| error.describe("options"))?;
        let mut chance = Chance::seeded(self.seed);
        let game = G::new(Setup::new(players, options, version), &mut chance);
        Ok((game, chance))
    }

    fn answer<G: Game>(&self) -> Result<Answer, String> {
        let ((mut game, mut chance), mut log) = (self.set_up::<G>()?, Log::default());
        let players = 0..self.player_count::<G>();
        for (index, json) in self.actions.iter().enumerate() {
            let which = format!("action {}", index + 1);
            let action: G::Action = json.parse().map_err(|error| error.describe(&which))?;
            let can_act = |player: &usize| !legal(&game, *player).is_empty();
            let named = self.by.get(index).copied();
            let player = (named.or_else(|| players.clone().find(can_act)))
                .filter(|player| players.contains(player))
                .filter(|player| legal(&game, *player).contains(&action))
                .ok_or_else(|| format!("{which} is not legal: {}", json.text()))?;
            game.apply(player, action, &mut chance, &mut log);
        }
        let view = |player| Json::of(&game.view(Viewer::Player(player)));
        let lines = log.lines(Viewer::Replay).into_iter();
        Ok(Answer {
            legal: Vec::from_iter(
                players
                    .clone()
                    .map(|player| Json::of(&legal(&game, player))),
            ),
            views: players.map(view).collect(),
            board: G::board(&game.view(Viewer::Replay)),
            log: lines.map(str::to_owned).collect(),
            winners: game.outcome().map(|outcome| outcome.winners().to_vec()),
            details: Json::of(&game.inspect()),
        })
    }
}

/// Also for a game that is over.
pub fn legal<G: Game>(game: &G, player: usize) -> Vec<G::Action> {
    match game.outcome() {
        Some(_) => Vec::new(),
        None => game.legal(player),
    }
}

impl<G: Game> Inspect for Adapter<G> {
    type Position = Position;
    type Answer = Answer;

    fn inspect(position: Position) -> Result<Answer, String> {
        let answer = catch_panic(|| position.answer::<G>());
        answer.map_err(|message| format!("the game panicked: {message}"))?
    }
}
