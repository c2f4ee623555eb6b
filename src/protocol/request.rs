//! What clients send.

use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize};

use super::Json;
use super::any_game::{AnyAction, AnyOptions};
use super::ids::{PlayerId, TableId, TournamentId};
use super::info::{Absent, Clock};
use super::version::Version;
use crate::games::{GameId, Level, Seat};

/// `parse_request` reads these; the derive cannot, because it would have to buffer raw JSON.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Request {
    Hello(Hello),
    Ping,
    Catalog,
    Link(Link),
    SignOutOthers,
    List(List),
    Lobby(Subscribe),
    Mine(Mine),
    Create(Create),
    Configure(Configure),
    Quick(Quick),
    Join(Join),
    Watch(AtTable),
    Leave(AtSeat),
    Resign(AtSeat),
    Rematch(Rematch),
    Unwatch(AtTable),
    StandIn(OneSeat),
    Abort(AtTable),
    AddBot(AddBot),
    Remove(Remove),
    GiveSeat(GiveSeat),
    Start(AtTable),
    Act(Act),
    Undo(Undo),
    Hint(AtSeat),
    Analysis(AtTable),
    Pause(AtTable),
    Unpause(AtTable),
    Chat(Say),
    History(History),
    Leaderboard(Leaderboard),
    Available(Available),
    Bots(Bots),
    CreateTournament(CreateTournament),
    Enter(Enter),
    StartTournament(AtTournament),
    AbortTournament(AtTournament),
    Standings(ShowStandings),
    Tournaments,
}

#[derive(Clone, Default, Serialize, Deserialize, JsonSchema)]
pub struct Hello {
    /// Needed unless there is a token or a `link_code`.
    pub name: Option<String>,
    /// Returns as the same player.
    pub token: Option<String>,
    /// Becomes the player who asked for this code with `link`.
    pub link_code: Option<String>,
    /// Needed by a new player on a server for members only.
    pub join_code: Option<String>,
    /// Lists leave out the tables that need a later version. It is 1 until a `hello` names another.
    pub protocol: Option<Version>,
    /// Marks the player as a program, for good.
    pub program: Option<bool>,
}

impl Hello {
    /// What Parlor's own clients build theirs on.
    pub fn latest() -> Self {
        Self {
            protocol: Some(Version::LATEST),
            ..Self::default()
        }
    }
}

impl std::fmt::Debug for Hello {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Hello")
            .field("name", &self.name)
            .finish_non_exhaustive()
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
pub struct Link {
    /// Asks for a recovery code, which works until it is replaced.
    pub lasting: Option<bool>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
pub struct Mine {
    /// Whether to be sent `mine_update` pushes. Without it, that stays as it is.
    pub subscribe: Option<bool>,
    /// The `next` of the page before.
    pub after: Option<String>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
pub struct List {
    pub game: Option<GameId>,
    /// The `next` of the page before.
    pub after: Option<String>,
    /// In place of the version that `hello` named.
    pub protocol: Option<Version>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Subscribe {
    /// Whether to be sent `lobby` pushes.
    pub subscribe: bool,
    /// In place of the version that `hello` named.
    pub protocol: Option<Version>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Create {
    pub game: GameId,
    /// The game's default, unless given.
    pub seats: Option<usize>,
    #[schemars(with = "Option<AnyOptions>")]
    pub options: Option<Json>,
    /// Keeps the table out of the lists.
    pub private: Option<bool>,
    pub anyone_starts: Option<bool>,
    pub clock: Option<Clock>,
    /// The least time that a bot's move takes: 600 unless given, and at most 10,000.
    pub pace_ms: Option<u32>,
    /// Makes chance repeatable. It is shown to all.
    pub seed: Option<u64>,
    /// What the table does about a player who is away: `stand_in` unless given.
    pub absent: Option<Absent>,
    /// Allows `undo`.
    pub undo: Option<bool>,
}

impl Create {
    pub fn with_defaults(game: GameId) -> Self {
        Self {
            game,
            seats: None,
            options: None,
            private: None,
            anyone_starts: None,
            clock: None,
            pace_ms: None,
            seed: None,
            absent: None,
            undo: None,
        }
    }
}

/// Changes the settings that it names, which mean what they do in `Create`.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Configure {
    pub table: TableId,
    pub seats: Option<usize>,
    /// The options that it does not name stay as they are.
    #[schemars(with = "Option<AnyOptions>")]
    pub options: Option<Json>,
    pub private: Option<bool>,
    pub anyone_starts: Option<bool>,
    /// Null takes the clock away.
    #[serde(
        default,
        deserialize_with = "named",
        skip_serializing_if = "Option::is_none"
    )]
    pub clock: Option<Option<Clock>>,
    pub pace_ms: Option<u32>,
    /// Null takes the seed away.
    #[serde(
        default,
        deserialize_with = "named",
        skip_serializing_if = "Option::is_none"
    )]
    pub seed: Option<Option<u64>>,
    pub absent: Option<Absent>,
    pub undo: Option<bool>,
    /// Keeps newcomers out. Unlike the rest, it may also change after the start.
    pub locked: Option<bool>,
}

impl Configure {
    pub fn nothing(table: TableId) -> Self {
        Self {
            table,
            seats: None,
            options: None,
            private: None,
            anyone_starts: None,
            clock: None,
            pace_ms: None,
            seed: None,
            absent: None,
            undo: None,
            locked: None,
        }
    }
}

/// Tells a field that is null from one that is missing.
fn named<'de, T: Deserialize<'de>, D: Deserializer<'de>>(field: D) -> Result<Option<T>, D::Error> {
    T::deserialize(field).map(Some)
}

#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
pub struct Quick {
    pub game: Option<GameId>,
    /// The game's default, unless given.
    pub seats: Option<usize>,
    /// Leaves the queue.
    pub cancel: Option<bool>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Join {
    pub table: TableId,
    pub seat: Option<Seat>,
    /// A name for this seat alone, for pass and play.
    pub name: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct AtTable {
    pub table: TableId,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct AtSeat {
    pub table: TableId,
    /// All of the player's seats, unless given.
    pub seat: Option<Seat>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Rematch {
    /// The table of the game that is over.
    pub table: TableId,
    /// Offers or accepts: takes the asker's seat, and starts the game once all its people have sat.
    pub sit: Option<bool>,
    /// Declines or withdraws.
    pub cancel: Option<bool>,
}

/// It takes either `level` or `player`.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct AddBot {
    pub table: TableId,
    pub level: Option<Level>,
    /// One that `bots` lists.
    pub player: Option<PlayerId>,
    /// The first free seat, unless given.
    pub seat: Option<Seat>,
}

impl AddBot {
    pub fn built_in(table: TableId, level: Level) -> Self {
        Self {
            table,
            level: Some(level),
            player: None,
            seat: None,
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct OneSeat {
    pub table: TableId,
    pub seat: Seat,
}

/// It takes either `seat` or `player`.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Remove {
    pub table: TableId,
    pub seat: Option<Seat>,
    pub player: Option<PlayerId>,
    /// Sends the player away for good, also from a running game.
    pub ban: Option<bool>,
}

impl Remove {
    pub fn seat(table: TableId, seat: Seat) -> Self {
        Self {
            table,
            seat: Some(seat),
            player: None,
            ban: None,
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct GiveSeat {
    pub table: TableId,
    /// One that a bot plays.
    pub seat: Seat,
    /// A watcher.
    pub player: PlayerId,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Undo {
    pub table: TableId,
    /// Of the connection's seats, the one that acted last, unless given.
    pub seat: Option<Seat>,
    /// The state that this answers, so that a resend takes nothing more back.
    pub seq: Option<u64>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Act {
    pub table: TableId,
    #[schemars(with = "Option<AnyAction>")]
    pub action: Option<Json>,
    /// In place of `action`: all of them or none are played.
    #[schemars(with = "Option<Vec<AnyAction>>")]
    pub actions: Option<Json>,
    /// The state that this answers.
    pub seq: Option<u64>,
    pub seat: Option<Seat>,
}

impl Act {
    pub fn new<A: Serialize>(table: TableId, seat: Seat, seq: u64, actions: &[A]) -> Self {
        let actions = Some(Json::of(&actions));
        Self {
            table,
            action: None,
            actions,
            seq: Some(seq),
            seat: Some(seat),
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Say {
    pub table: TableId,
    pub text: String,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
pub struct History {
    /// The asking player, unless given. Another's history leaves out private tables.
    pub player: Option<PlayerId>,
    /// The `next` of the page before.
    pub after: Option<String>,
    /// In place of the version that `hello` named.
    pub protocol: Option<Version>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Leaderboard {
    pub game: GameId,
    /// Ranks programs in place of people.
    pub programs: Option<bool>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Available {
    /// The games in which hosts may seat this player. An empty list ends that.
    pub games: Vec<GameId>,
    /// 10 unless given, and at most 100.
    pub max_tables: Option<usize>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
pub struct Bots {
    pub game: Option<GameId>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct CreateTournament {
    pub name: String,
    pub game: GameId,
    /// The size of its tables: the game's default, unless given.
    pub seats: Option<usize>,
    #[schemars(with = "Option<AnyOptions>")]
    pub options: Option<Json>,
    /// 90 seconds a turn, unless given.
    pub clock: Option<Clock>,
    /// Pairs the entrants by score for so many rounds. Without it everyone meets everyone.
    pub rounds: Option<u32>,
    /// Keeps the tournament and its tables out of the lists.
    pub private: Option<bool>,
    pub pace_ms: Option<u32>,
}

/// It is about the sender, unless the organiser names a `level` or a `player`.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Enter {
    pub tournament: TournamentId,
    /// Withdraws.
    pub cancel: Option<bool>,
    pub level: Option<Level>,
    /// To be entered, one that `bots` lists.
    pub player: Option<PlayerId>,
}

impl Enter {
    pub fn oneself(tournament: TournamentId) -> Self {
        Self {
            tournament,
            cancel: None,
            level: None,
            player: None,
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct AtTournament {
    pub tournament: TournamentId,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct ShowStandings {
    pub tournament: TournamentId,
    /// Whether to be sent `standings_update` pushes. Without it, that stays as it is.
    pub subscribe: Option<bool>,
    /// Gives the tables of this round, in place of the newest.
    pub round: Option<u32>,
}
