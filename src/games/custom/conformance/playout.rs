//! One random game of the suite.

use serde::Serialize;
use serde_json::Value;

use crate::games::Json;
use crate::games::custom::api::{Chance, Game, Log, Outcome, Viewer};
use crate::games::custom::catch_panic;
use crate::games::custom::inspect::{Position, legal};

const MAX_ACTIONS: usize = 20_000;
/// A longer game is checked in only one position of ten from here on.
const ALL_CHECKED_UNTIL: usize = 500;
const MAX_ACTIONS_SHOWN: usize = 1000;

pub type Checked<T = ()> = Result<T, String>;

pub struct Playout<G: Game> {
    pub game: G,
    pub players: usize,
    /// For the suite's own choices, so that `draws` are the same as in `inspect`.
    pub chance: Chance<'static>,
    /// Actions that were legal for somebody at some time.
    pub seen: Vec<G::Action>,
    pub has_hidden_something: bool,
    draws: Chance<'static>,
    /// The same game, played apart from the first, as after a restart.
    again: (G, Chance<'static>),
}

pub struct Summary {
    pub actions: usize,
    pub has_hidden_something: bool,
}

/// Runs some of the game's code, and names it if it panics.
pub fn calling<T>(what: &str, work: impl FnOnce() -> T) -> Checked<T> {
    catch_panic(work).map_err(|message| format!("{what} panicked: {message}"))
}

pub fn to_json(what: &str, value: &impl Serialize) -> Checked<Value> {
    serde_json::to_value(value).map_err(|error| format!("{what} cannot be JSON: {error}"))
}

pub fn view_of<G: Game>(game: &G, viewer: Viewer) -> Checked<Value> {
    let what = format!("`view` for {viewer:?}");
    to_json(&what, &calling(&what, || game.view(viewer))?)
}

pub fn legal_of<G: Game>(game: &G, player: usize) -> Checked<Vec<G::Action>> {
    let what = format!("`outcome`, or `legal` for player {player},");
    calling(&what, || legal(game, player))
}

pub fn play<G: Game>(
    game: &mut G,
    (player, action): (usize, &G::Action),
    chance: &mut Chance,
) -> Checked<Log> {
    let mut log = Log::default();
    let what = format!(
        "`apply` of {} by player {player}",
        to_json("an action", action)?
    );
    calling(&what, || {
        game.apply(player, action.clone(), chance, &mut log)
    })?;
    Ok(log)
}

/// Fails with `rule` and both values, if they differ.
pub fn require_same<T: Serialize + PartialEq>(
    one: &T,
    other: &T,
    rule: impl FnOnce() -> String,
) -> Checked {
    if one == other {
        return Ok(());
    }
    let [one, other] = [one, other].map(Json::of);
    Err(format!("{}\n  {}\n  {}", rule(), one.text(), other.text()))
}

impl<G: Game> Playout<G> {
    pub fn run(case: &Position, seed: u64) -> Checked<Summary> {
        let mut position = Position {
            seed,
            ..case.clone()
        };
        let played = Self::new(&position).and_then(|mut playout| {
            while playout.step(&mut position)? {}
            Ok(Summary {
                actions: position.actions.len(),
                has_hidden_something: playout.has_hidden_something,
            })
        });
        played.map_err(|failure| format!("{failure}\n{}", how_to_repeat::<G>(position)))
    }

    fn new(position: &Position) -> Checked<Self> {
        let set_up = || calling("`new`", || position.set_up::<G>())?;
        let (game, draws) = set_up()?;
        if calling("`outcome`", || game.outcome())?.is_some() {
            return Err("the game is over before its first action".to_owned());
        }
        Ok(Self {
            game,
            players: position.player_count::<G>(),
            chance: Chance::seeded(!position.seed),
            seen: Vec::new(),
            has_hidden_something: false,
            draws,
            again: set_up()?,
        })
    }

    pub fn viewers(&self) -> Vec<Viewer> {
        let players = (0..self.players).map(Viewer::Player);
        players.chain([Viewer::Spectator, Viewer::Replay]).collect()
    }

    pub fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.chance.below(items.len())].clone()
    }

    /// The actions of each player who has any.
    pub fn decisions(&self, game: &G) -> Checked<Vec<(usize, Vec<G::Action>)>> {
        let all = (0..self.players).map(|player| Ok((player, legal_of(game, player)?)));
        let mut all = all.collect::<Checked<Vec<_>>>()?;
        all.retain(|(_, legal)| !legal.is_empty());
        Ok(all)
    }

    /// Checks the position and plays an action. Returns whether the game goes on.
    fn step(&mut self, position: &mut Position) -> Checked<bool> {
        let count = position.actions.len();
        let outcome = calling("`outcome`", || self.game.outcome())?;
        let is_checked = count < ALL_CHECKED_UNTIL || count.is_multiple_of(10) || outcome.is_some();
        if is_checked {
            self.check_same_again()?;
            self.check_views()?;
        }
        if let Some(outcome) = outcome {
            return self.check_outcome(&outcome).map(|()| false);
        }
        let decisions = self.decisions(&self.game)?;
        if decisions.is_empty() {
            return Err("`outcome` is `None`, but `legal` gives no player an action".to_owned());
        }
        if count == MAX_ACTIONS {
            return Err(format!(
                "the game has not ended after {count} random actions. Give it a limit, after \
                 which it is a draw"
            ));
        }
        let (player, legal) = self.pick(&decisions);
        let action = self.pick(&legal);
        if is_checked {
            self.check_actions(player, &legal)?;
            self.check_secrets((player, &action))?;
        }
        // In the first games only, because a search takes as long as many playouts.
        if position.seed < 10 && count.is_multiple_of(7) && count < 100 {
            self.check_opponents(player, &legal)?;
        }
        let log = play(&mut self.game, (player, &action), &mut self.draws)?;
        let log_again = play(&mut self.again.0, (player, &action), &mut self.again.1)?;
        position.actions.push(Json::of(&action));
        position.by.push(player);
        self.seen.push(action);
        let [lines, again] = [&log, &log_again].map(|log| log.lines(Viewer::Replay));
        require_same(&lines, &again, || not_repeatable("log")).map(|()| true)
    }

    fn check_same_again(&self) -> Checked {
        let (game, again) = (&self.game, &self.again.0);
        for viewer in self.viewers() {
            let (view, again) = (view_of(game, viewer)?, view_of(again, viewer)?);
            require_same(&view, &again, || not_repeatable("view"))?;
        }
        let (legal, again) = (self.decisions(game)?, self.decisions(again)?);
        require_same(&legal, &again, || not_repeatable("list of legal actions"))
    }

    fn check_outcome(&self, outcome: &Outcome) -> Checked {
        let winners = outcome.winners();
        if winners.iter().any(|winner| *winner >= self.players) {
            let last = self.players - 1;
            Err(format!(
                "`outcome` is {outcome:?}, but the players are 0 to {last}"
            ))
        } else if winners.is_empty() && *outcome != Outcome::Draw {
            Err("`outcome` is a `SharedWin` of nobody: use `Outcome::Draw`".to_owned())
        } else {
            Ok(())
        }
    }
}

fn not_repeatable(what: &str) -> String {
    format!(
        "the same actions and draws gave another {what}, so a stored game would not come back after \
         a restart. Take all chance from `Chance`, depend on no order of a `HashMap` or `HashSet`, \
         and let clones share nothing that changes"
    )
}

fn how_to_repeat<G: Game>(mut position: Position) -> String {
    let count = position.actions.len();
    position.actions.truncate(MAX_ACTIONS_SHOWN);
    position.by.truncate(MAX_ACTIONS_SHOWN);
    let (shown, line) = (position.actions.len(), Json::of(&position));
    let line = line.text().replace('\'', r"'\''");
    format!(
        "That was after {count} actions. To see the position after {shown}, run:\n  \
         echo '{line}' | cargo run -- inspect {}",
        G::ID
    )
}
