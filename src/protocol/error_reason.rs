//! Every reason why the server refuses a request, with its code and its message for programs.
//! The games have their own, in `Game::Refusal`.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::error::Code;
use super::ids::TableId;
use super::text::Name;
use crate::games::{JsonError, Seat, SeatSet};

const TYPES: &str = "hello, ping, link, sign_out_others, list, lobby, mine, create, configure, quick, \
                     join, watch, unwatch, leave, resign, rematch, stand_in, abort, add_bot, remove, \
                     give_seat, start, act, undo, pause, unpause, chat, history, leaderboard, available, \
                     bots, create_tournament, enter, start_tournament, abort_tournament, standings \
                     and tournaments";
const EXAMPLE: &str = r#"{"type":"hello","name":"Ada"}"#;

/// An error's `reason` with its `params`, unless a game's rules refused an action.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, thiserror::Error)]
#[serde(tag = "reason", rename_all = "snake_case")]
pub enum ErrorReason {
    // bad_request
    #[error("a message must be UTF-8: {detail}")]
    NotUtf8 { detail: String },
    #[error("a message is one JSON object, such as {EXAMPLE}")]
    NotAnObject,
    #[error("a message may nest lists and objects {limit} deep, and this one goes deeper")]
    TooDeep { limit: usize },
    #[error("malformed JSON: {detail}. Send one object, such as {EXAMPLE}")]
    MalformedJson { detail: String },
    #[error("a request needs a \"type\", one of {TYPES}")]
    MissingType,
    #[error("unknown type {name:?}: the types are {TYPES}")]
    UnknownType { name: String },
    #[error("{}", describe(request, path, detail))]
    InvalidField {
        request: String,
        path: Option<String>,
        detail: String,
    },
    #[error("{}", describe("options", path, detail))]
    InvalidOptions {
        path: Option<String>,
        detail: String,
    },
    #[error("{detail}")]
    InvalidQuery { detail: String },
    #[error("after must be the next of an earlier page")]
    BadCursor,
    #[error("{game:?} is no game here: choose {}", games.join(" or "))]
    UnknownGame { game: String, games: Vec<String> },
    #[error("seats in {title} must be {}, and not {value}", range(*min, *max))]
    SeatsOutOfRange {
        title: String,
        min: usize,
        max: usize,
        value: usize,
    },
    #[error("clock.turn_s must be from {min} to {max}, and not {value}")]
    ClockOutOfRange { min: u32, max: u32, value: u32 },
    #[error("pace_ms must be from {min} to {max}, and not {value}")]
    PaceOutOfRange { min: u32, max: u32, value: u32 },
    #[error("a name needs at least one visible character")]
    BlankName,
    #[error("a chat line needs at least one visible character")]
    BlankChat,
    #[error("hello comes first, such as {EXAMPLE}")]
    HelloFirst,
    #[error("hello needs a name, or a token to return with")]
    NameNeeded,
    #[error(r#"quick needs a game, or "cancel":true"#)]
    GameNeeded,
    #[error("act takes either action, an entry of legal, or actions, a list")]
    ActionNeeded,
    #[error("actions is empty: list at least one action")]
    EmptyActions,
    #[error("there is no seq {seq} yet: the game is at {current}")]
    FutureSeq { seq: u64, current: u64 },
    #[error("there is no seat {seat}: seats here run from 0 to {}", seats - 1)]
    NoSuchSeat { seat: Seat, seats: usize },
    #[error("nobody sits in seat {seat}")]
    SeatEmpty { seat: Seat },
    #[error("table {table} is not for {title}: name one that is")]
    WrongGame { table: TableId, title: String },
    #[error("the classic protocol is turned off on this server")]
    ClassicOff,
    #[error(
        "this is a WebSocket: a proxy in front must pass the Upgrade and Connection headers on"
    )]
    NotAHandshake,
    #[error("no route has this path and this method")]
    NoSuchRoute,
    #[error("remove takes either seat or player")]
    SeatOrPlayerNeeded,
    #[error("only another person can be banned, and not a bot or yourself")]
    CannotBan,
    #[error("name either a level or a player")]
    LevelOrPlayerNeeded,
    #[error("max_tables must be from 1 to {max}, and not {value}")]
    MaxTablesOutOfRange { max: usize, value: usize },
    #[error("rounds must be from 1 to {max}, and not {value}")]
    RoundsOutOfRange { max: u32, value: u32 },

    // bad_token
    #[error("no player has this token: check it, or come in with only a name")]
    UnknownToken,
    #[error("administration is off: start the server with --admin-token")]
    AdminOff,
    #[error("this needs the header Authorization: Bearer, and then the --admin-token")]
    AdminTokenNeeded,
    #[error("this link code is wrong, used or over ten minutes old: ask for a new one with link")]
    UnknownLinkCode,

    // forbidden
    #[error("this server is for members only: hello needs its join_code")]
    JoinCodeNeeded,
    #[error("that is not this server's join code")]
    WrongJoinCode,
    #[error(
        "this server is for members only: this needs the header Authorization: Bearer, and then a player's token"
    )]
    MembersOnly,
    #[error("the host has banned you from this table")]
    Banned,
    #[error("the host has locked this table, so no newcomer can join or watch")]
    TableLocked,
    #[error("{name} has seen the hand of seat {seat}, and so can get only that seat")]
    HadAnotherSeat { name: Name, seat: Seat },
    #[error("seat {seat} has been another person's, so the host cannot take it and see their hand")]
    HostCannotTakeSeat { seat: Seat },

    // no_such_table
    #[error(
        "there is no table {}: list shows the public ones",
        quote_unless_id(table)
    )]
    UnknownTable { table: String },
    #[error("no game that is over has the id {table:?}")]
    UnknownRecord { table: String },
    #[error("there is no tournament {tournament:?}: tournaments shows the public ones")]
    UnknownTournament { tournament: String },

    // table_full
    #[error("all {seats} seats are taken: you can watch")]
    AllSeatsTaken { seats: usize },
    #[error("seat {seat} is taken, but seat {free} is free")]
    SeatTaken { seat: Seat, free: Seat },
    #[error("the game has started, so no seat is free: you can watch")]
    TooLateToJoin,
    #[error("the host gave your seat to {name} while a bot was playing it: you can watch")]
    SeatGivenAway { name: Name },
    #[error("this table is at its limit of {limit} spectators")]
    SpectatorLimit { limit: usize },
    #[error("this tournament is at its limit of {limit} entrants")]
    EntrantLimit { limit: usize },

    // not_host
    #[error("only the table's host may {request}")]
    HostOnly { request: HostRequest },
    #[error("only the table's host may take further seats, and you have seat {seat}")]
    AlreadySeated { seat: Seat },
    #[error("only the table's owner may do that, and they may come back")]
    OwnerOnly,
    #[error("only the tournament's organiser may do that")]
    OrganiserOnly,

    // not_seated
    #[error("you have no seat at this table, and only those who have may move")]
    NoSeat,
    #[error("that seat is not yours: you have seat {own}")]
    NotYourSeat { own: Seat },
    #[error("this connection does not hold your seat: send join to take it back")]
    SeatHeldElsewhere,
    #[error("this connection holds no such seat to give up")]
    NoSeatToGiveUp,
    #[error("you are not at this table: join or watch it to chat")]
    NotAtTable,
    #[error("only the players and the host may do that")]
    NotAPlayer,

    // not_your_turn
    #[error("it is not your turn: the game is waiting for {}", and_list(names))]
    NotYourTurn { due: SeatSet, names: Vec<Name> },

    // illegal_action
    #[error("{}", describe(field, path, detail))]
    InvalidAction {
        field: String,
        path: Option<String>,
        detail: String,
    },
    #[error(
        "it must be the last of its list, because what follows depends on chance or on hidden cards"
    )]
    MustComeLast,

    // stale
    #[error("this seat has acted since seq {seq}: answer the state with seq {current}")]
    AlreadyActed { seq: u64, current: u64 },
    #[error("a step was taken back since seq {seq}: answer the state with seq {current}")]
    UndoneSince { seq: u64, current: u64 },

    // wrong_status
    #[error("the game has not started: its host sends start once two are seated")]
    NotStarted,
    #[error("the game has already started")]
    AlreadyStarted,
    #[error("the game is not over yet")]
    NotOver,
    #[error("the game is over: rematch sets up another")]
    AlreadyOver,
    #[error("the game needs {needed} players and has {seated}: invite somebody or add a bot")]
    TooFewPlayers { needed: usize, seated: usize },
    #[error("a running game cannot be aborted while another person has a seat: you can resign")]
    OthersSeated,
    #[error(
        "the rematch is waiting for {}: remove frees a kept seat",
        and_list(names)
    )]
    WaitingForRematch { names: Vec<Name> },
    #[error("this table has a clock, which moves for a seat whose time runs out")]
    HasClock,
    #[error("a bot plays seat {seat} already")]
    AlreadyPlayedByBot { seat: Seat },
    #[error("the player in seat {seat} is here, and the game is not waiting for them")]
    StillPlaying { seat: Seat },
    #[error("a bot may stand in for seat {seat} in {} seconds", wait_ms.div_ceil(1000))]
    TooEarlyForStandIn { seat: Seat, wait_ms: u64 },
    #[error("another connection of this player took its place in the queue")]
    QueuedElsewhere,
    #[error("nobody may {request} in a rated game")]
    RatedGame { request: HostRequest },
    #[error("{name} has paused the game: any player may send unpause")]
    Paused { name: Name },
    #[error("hints are only for unrated games against built-in bots, outside tournaments")]
    NoHintsAtTable,
    #[error("a game of a tournament has no rematch")]
    NoRematchInTournament,
    #[error("this server gives no hints")]
    HintsOff,
    #[error("this kind of game has no analysis")]
    NoAnalysis,
    #[error("this game has more than {limit} actions, which is too many to analyse")]
    TooLongToAnalyse { limit: usize },
    #[error("this table does not allow undo")]
    UndoOff,
    #[error("this seat has nothing to take back")]
    NothingToUndo,
    #[error("that cannot be taken back, because dice were rolled or a card was drawn")]
    UndoAfterChance,
    #[error("that cannot be taken back, because it has shown something that was hidden")]
    UndoAfterSecret,
    #[error("that cannot be taken back, because {name} has acted since")]
    UndoAfterOther { name: Name },
    #[error("that cannot be taken back, because a clock has run out since")]
    UndoAfterTimeout,
    #[error("that cannot be taken back, because a seat has changed hands since")]
    UndoAfterSeatGiven,
    #[error("seat {seat} is taken, so the table cannot shrink that far: remove frees it")]
    SeatInUse { seat: Seat },
    #[error("a person plays seat {seat}, and only a seat that a bot plays can be given")]
    PlayedByPerson { seat: Seat },
    #[error("that player is not watching this table")]
    NotWatching,
    #[error("that player has no seat here: only a ban sends a watcher away")]
    PlayerHasNoSeat,
    #[error("this table is at its limit of {limit} {of}")]
    TableLimit { of: LimitedAtTable, limit: usize },
    #[error("that player is not available for this game now: bots shows who is")]
    BotUnavailable,
    #[error("{name} is at as many tables as it takes: try again later")]
    BotBusy { name: Name },
    #[error("{name} has a seat at this table already")]
    BotSeated { name: Name },
    #[error("the tournament has started, so nobody more can enter")]
    TournamentStarted,
    #[error("the tournament is over")]
    TournamentOver,
    #[error(
        "the tournament needs {needed} entrants and has {entered}: invite somebody or enter a bot"
    )]
    TooFewEntrants { needed: usize, entered: usize },

    // too_large
    #[error("a message may have {} KiB, and this one has more", limit / 1024)]
    MessageTooLarge { limit: usize },
    #[error("a name may have {limit} characters, and this one has {length}")]
    NameTooLong { limit: usize, length: usize },
    #[error("a chat line may have {limit} characters, and this one has {length}")]
    ChatTooLong { limit: usize, length: usize },

    // rate_limited
    #[error("a connection may be at {limit} tables: leave one first")]
    ConnectionTableLimit { limit: usize },
    #[error("{limit} games of your address are being analysed: ask again when one is done")]
    AnalysisLimit { limit: usize },
    #[error("your address is at its limit of {limit} {of}: close one first")]
    AddressLimit { of: Limited, limit: usize },
    #[error("your address is at its limit of {per_minute} {of} a minute: wait a moment")]
    AddressRate { of: Limited, per_minute: u32 },
    #[error("chat is limited to {per_second} lines a second: wait a moment")]
    ChatRate { per_second: u32 },
    #[error(
        "you have created {limit} slow games that are not over, which is the limit: finish one first"
    )]
    SlowTableLimit { limit: usize },
    #[error(
        "you organise {limit} tournaments that are not over, which is the limit: finish or abort one first"
    )]
    TournamentLimit { limit: usize },
    #[error("a connection may subscribe to {limit} tournaments: end one subscription first")]
    SubscriptionLimit { limit: usize },
    #[error("you are at your limit of {per_minute} {of} a minute: wait a moment")]
    PlayerRate { of: Limited, per_minute: u32 },
    #[error("too many wrong codes were tried: wait {} seconds", wait_ms.div_ceil(1000))]
    TooManyGuesses { wait_ms: u64 },

    // unavailable
    #[error("the server is at its limit of {limit} {of}: try again later")]
    ServerLimit { of: Limited, limit: usize },
    #[error("the server is at its limit of open files: try again later")]
    OutOfFiles,
    #[error("the server is stopping: connect again in a moment")]
    Stopping,
    #[error("the table is out of reach just now: send this again in a moment")]
    TableUnreachable,
    #[error("the server cannot use its database just now: send this again in a moment")]
    DatabaseUnavailable,
    #[error("the database cannot be written: the server's log says why")]
    DatabaseFailing,
    #[error("this node cannot reach the others through NATS: the server's log says why")]
    NatsFailing,
    #[error("this game cannot be opened: it is kept, and the server's log says why")]
    BrokenGame,
    #[error("this game cannot be replayed: the server's log says why")]
    BrokenReplay,
    #[error("the server could not finish this request: send it again")]
    Interrupted,
    #[error("the connection has closed")]
    ConnectionClosed,
    #[error(
        "closed after {} of silence at no table: connect again",
        humantime::format_duration(std::time::Duration::from_millis(*after_ms))
    )]
    Idle { after_ms: u64 },
}

/// A request that only a table's host may make.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, strum::Display)]
#[serde(rename_all = "snake_case")]
pub enum HostRequest {
    #[strum(to_string = "start the game")]
    Start,
    #[strum(to_string = "add a bot")]
    AddBot,
    #[strum(to_string = "free a seat")]
    Remove,
    #[strum(to_string = "abort the game")]
    Abort,
    #[strum(to_string = "call a stand-in at this table")]
    StandIn,
    #[strum(to_string = "change the settings")]
    Configure,
    #[strum(to_string = "pause the game")]
    Pause,
    #[strum(to_string = "give a seat away")]
    GiveSeat,
    #[strum(to_string = "ban a player")]
    Ban,
}

/// What a table allows only so often.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, strum::Display)]
#[serde(rename_all = "snake_case")]
pub enum LimitedAtTable {
    #[strum(to_string = "undos for one seat")]
    Undos,
    #[strum(to_string = "pauses")]
    Pauses,
    #[strum(to_string = "bans")]
    Bans,
    #[strum(to_string = "seats given away")]
    SeatsGiven,
}

/// What a limit counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, strum::Display)]
#[serde(rename_all = "snake_case")]
pub enum Limited {
    #[strum(to_string = "connections")]
    Connections,
    #[strum(to_string = "tables")]
    Tables,
    #[strum(to_string = "HTTP requests")]
    HttpRequests,
    #[strum(to_string = "new players")]
    NewPlayers,
    #[strum(to_string = "link codes and sign-outs")]
    Links,
    #[strum(to_string = "new tables")]
    NewTables,
    #[strum(to_string = "new slow games")]
    SlowTables,
    #[strum(to_string = "new tournaments")]
    NewTournaments,
    #[strum(to_string = "available bots")]
    AvailableBots,
    #[strum(to_string = "hints")]
    Hints,
    #[strum(to_string = "games waiting for analysis")]
    Analyses,
    #[strum(to_string = "lines of chat")]
    ChatLines,
    #[strum(to_string = "MiB of game histories")]
    GameMebibytes,
    #[strum(to_string = "KiB of unread data")]
    BufferedKibibytes,
}

impl ErrorReason {
    pub fn unknown_table(table: impl ToString) -> Self {
        let table = table.to_string();
        Self::UnknownTable { table }
    }

    pub fn unknown_tournament(tournament: impl ToString) -> Self {
        let tournament = tournament.to_string();
        Self::UnknownTournament { tournament }
    }

    pub fn code(&self) -> Code {
        use ErrorReason::*;
        match self {
            NotUtf8 { .. }
            | NotAnObject
            | TooDeep { .. }
            | MalformedJson { .. }
            | MissingType
            | UnknownType { .. }
            | InvalidField { .. }
            | InvalidOptions { .. }
            | InvalidQuery { .. }
            | BadCursor
            | UnknownGame { .. }
            | SeatsOutOfRange { .. }
            | ClockOutOfRange { .. }
            | PaceOutOfRange { .. }
            | BlankName
            | BlankChat
            | HelloFirst
            | NameNeeded
            | GameNeeded
            | ActionNeeded
            | EmptyActions
            | FutureSeq { .. }
            | NoSuchSeat { .. }
            | SeatEmpty { .. }
            | WrongGame { .. }
            | ClassicOff
            | NotAHandshake
            | NoSuchRoute
            | SeatOrPlayerNeeded
            | CannotBan
            | LevelOrPlayerNeeded
            | MaxTablesOutOfRange { .. }
            | RoundsOutOfRange { .. } => Code::BadRequest,
            UnknownToken | AdminOff | AdminTokenNeeded | UnknownLinkCode => Code::BadToken,
            JoinCodeNeeded
            | WrongJoinCode
            | MembersOnly
            | Banned
            | TableLocked
            | HadAnotherSeat { .. }
            | HostCannotTakeSeat { .. } => Code::Forbidden,
            UnknownTable { .. } | UnknownRecord { .. } | UnknownTournament { .. } => {
                Code::NoSuchTable
            }
            AllSeatsTaken { .. }
            | SeatTaken { .. }
            | TooLateToJoin
            | SeatGivenAway { .. }
            | SpectatorLimit { .. }
            | EntrantLimit { .. } => Code::TableFull,
            HostOnly { .. } | AlreadySeated { .. } | OwnerOnly | OrganiserOnly => Code::NotHost,
            NoSeat
            | NotYourSeat { .. }
            | SeatHeldElsewhere
            | NoSeatToGiveUp
            | NotAtTable
            | NotAPlayer => Code::NotSeated,
            NotYourTurn { .. } => Code::NotYourTurn,
            InvalidAction { .. } | MustComeLast => Code::IllegalAction,
            AlreadyActed { .. } | UndoneSince { .. } => Code::Stale,
            NotStarted
            | AlreadyStarted
            | NotOver
            | AlreadyOver
            | TooFewPlayers { .. }
            | OthersSeated
            | WaitingForRematch { .. }
            | HasClock
            | AlreadyPlayedByBot { .. }
            | StillPlaying { .. }
            | TooEarlyForStandIn { .. }
            | QueuedElsewhere
            | RatedGame { .. }
            | Paused { .. }
            | NoHintsAtTable
            | NoRematchInTournament
            | HintsOff
            | NoAnalysis
            | UndoOff
            | NothingToUndo
            | UndoAfterChance
            | UndoAfterSecret
            | UndoAfterOther { .. }
            | UndoAfterTimeout
            | UndoAfterSeatGiven
            | SeatInUse { .. }
            | PlayedByPerson { .. }
            | NotWatching
            | PlayerHasNoSeat
            | BotUnavailable
            | BotBusy { .. }
            | BotSeated { .. }
            | TournamentStarted
            | TournamentOver
            | TooFewEntrants { .. }
            | TableLimit { .. } => Code::WrongStatus,
            MessageTooLarge { .. }
            | NameTooLong { .. }
            | ChatTooLong { .. }
            | TooLongToAnalyse { .. } => Code::TooLarge,
            ConnectionTableLimit { .. }
            | AnalysisLimit { .. }
            | AddressLimit { .. }
            | AddressRate { .. }
            | ChatRate { .. }
            | SlowTableLimit { .. }
            | TournamentLimit { .. }
            | SubscriptionLimit { .. }
            | PlayerRate { .. }
            | TooManyGuesses { .. } => Code::RateLimited,
            ServerLimit { .. }
            | OutOfFiles
            | Stopping
            | TableUnreachable
            | DatabaseUnavailable
            | DatabaseFailing
            | NatsFailing
            | BrokenGame
            | BrokenReplay
            | Interrupted
            | ConnectionClosed
            | Idle { .. } => Code::Unavailable,
        }
    }
}

fn describe(what: &str, path: &Option<String>, detail: &str) -> String {
    let (path, detail) = (path.clone(), detail.to_owned());
    JsonError { path, detail }.describe(what)
}

fn quote_unless_id(table: &str) -> String {
    match table.parse::<TableId>() {
        Ok(id) => id.to_string(),
        Err(_) => format!("{table:?}"),
    }
}

fn range(min: usize, max: usize) -> String {
    if min == max {
        max.to_string()
    } else {
        format!("from {min} to {max}")
    }
}

fn and_list(names: &[Name]) -> String {
    let names: Vec<_> = names.iter().map(Name::as_str).collect();
    names.join(" and ")
}
