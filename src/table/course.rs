//! The course of one game: its state and all that has happened, built step by step.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha20Rng;

use crate::games::chance::{Noted, Repeated};
use crate::games::{Game, MAX_SEATS, Seat, SeatSet};
use crate::protocol::record::{Author, Step};
use crate::protocol::{Code, Failure};
use crate::store::Opening;

/// A stored game that these rules cannot play again.
#[derive(Debug, thiserror::Error)]
#[error("its record does not replay: {0}")]
pub struct BrokenRecord(String);

impl From<serde_json::Error> for BrokenRecord {
    fn from(fault: serde_json::Error) -> Self {
        Self(fault.to_string())
    }
}

pub struct Course<G: Game> {
    pub game: G,
    pub facts: Vec<G::Fact>,
    /// Where the facts of the last step begin.
    last_step_from: usize,
    pub seq: u64,
    /// For each seat, the `seq` that its last step led to.
    pub last_acted: [u64; MAX_SEATS],
    actions_played: u64,
    seed: Option<u64>,
}

/// A step that has been played on a copy of the game, and is not yet part of its course.
pub struct Advance<G: Game> {
    pub step: Step<G::Action>,
    pub game: G,
    facts: Vec<G::Fact>,
}

/// Lends the generator for the `nth` action, the set-up being the 0th. With a seed each has a
/// stream of its own, so the luck is the same after a restart.
fn drawing<T>(
    seed: Option<u64>,
    nth: u64,
    draws: &mut Vec<u8>,
    play: impl FnOnce(&mut Noted) -> T,
) -> T {
    let with = |generator: &mut dyn Rng| play(&mut Noted { generator, draws });
    match seed {
        None => with(&mut rand::rng()),
        Some(seed) => {
            let mut generator = ChaCha20Rng::seed_from_u64(seed);
            generator.set_stream(nth);
            with(&mut generator)
        }
    }
}

/// Draws the luck that sets a game up.
pub fn deal<G: Game>(options: &G::Options, seats: SeatSet, seed: Option<u64>) -> Opening {
    let mut chance = Vec::new();
    drawing(seed, 0, &mut chance, |luck| G::new(options, seats, luck));
    Opening {
        rules_version: G::RULES_VERSION,
        chance,
    }
}

impl<G: Game> Course<G> {
    pub fn open(
        options: &G::Options,
        seats: SeatSet,
        seed: Option<u64>,
        opening: &Opening,
    ) -> Result<Self, BrokenRecord> {
        if opening.rules_version != G::RULES_VERSION {
            let (stored, known) = (opening.rules_version, G::RULES_VERSION);
            return Err(BrokenRecord(format!(
                "it has rules version {stored}, and this server has {known}"
            )));
        }
        let mut chance = Repeated::new(&opening.chance);
        let game = G::new(options, seats, &mut chance);
        if !chance.fitted() {
            return Err(BrokenRecord(
                "the draws of the set-up do not fit".to_owned(),
            ));
        }
        let last_acted = [0; MAX_SEATS];
        Ok(Self {
            game,
            facts: Vec::new(),
            last_step_from: 0,
            seq: 0,
            last_acted,
            actions_played: 0,
            seed,
        })
    }

    pub fn latest_facts(&self) -> &[G::Fact] {
        &self.facts[self.last_step_from..]
    }

    /// Plays all of `actions` on a copy, or none. A win ends the list early.
    pub fn try_out(
        &self,
        seat: Seat,
        mut actions: Vec<G::Action>,
        by: Author,
    ) -> Result<Advance<G>, Failure> {
        let listed = actions.len();
        if listed > 1 {
            self.rehearse(seat, &actions)?;
        }
        let (mut game, mut facts, mut chance) = (self.game, Vec::new(), Vec::new());
        let mut played = 0;
        while played < listed && game.outcome().is_none() {
            let nth = self.actions_played + played as u64 + 1;
            drawing(self.seed, nth, &mut chance, |luck| {
                game.apply(seat, actions[played], luck, &mut |fact| facts.push(fact))
            })
            .map_err(|refusal| refused(played, listed, &refusal))?;
            played += 1;
        }
        actions.truncate(played);
        Ok(Advance {
            step: Step {
                seat,
                actions,
                chance,
                by,
            },
            game,
            facts,
        })
    }

    /// Judges a list before any luck is drawn, so that a refusal can tell nothing of it.
    fn rehearse(&self, seat: Seat, actions: &[G::Action]) -> Result<(), Failure> {
        let mut game = self.game;
        for (index, action) in actions.iter().enumerate() {
            if game.outcome().is_some() {
                break;
            }
            if index + 1 < actions.len() && game.must_come_last(*action) {
                let rule = "it must be the last of its list, for what follows depends on chance or on hidden cards";
                return Err(refused(index, actions.len(), &rule));
            }
            game.rehearse(seat, *action)
                .map_err(|refusal| refused(index, actions.len(), &refusal))?;
        }
        Ok(())
    }

    pub fn advance(&mut self, advance: Advance<G>) {
        self.game = advance.game;
        self.last_step_from = self.facts.len();
        self.facts.extend(advance.facts);
        self.seq += 1;
        self.last_acted[advance.step.seat.index()] = self.seq;
        self.actions_played += advance.step.actions.len() as u64;
    }

    /// Plays a stored step again, with the luck that it had.
    pub fn repeat(&mut self, stored_step: &str) -> Result<(), BrokenRecord> {
        let step: Step<G::Action> = serde_json::from_str(stored_step)?;
        let broken =
            |cause: &dyn std::fmt::Display| BrokenRecord(format!("step {}: {cause}", self.seq + 1));
        let (mut game, mut facts, mut chance) =
            (self.game, Vec::new(), Repeated::new(&step.chance));
        for action in &step.actions {
            game.apply(step.seat, *action, &mut chance, &mut |fact| {
                facts.push(fact)
            })
            .map_err(|refusal| broken(&refusal))?;
        }
        if !chance.fitted() {
            return Err(broken(&"its draws do not fit"));
        }
        self.advance(Advance { step, game, facts });
        Ok(())
    }
}

fn refused(index: usize, listed: usize, refusal: &dyn std::fmt::Display) -> Failure {
    let message = match listed {
        1 => refusal.to_string(),
        _ => format!("action {} of {listed}: {refusal}", index + 1),
    };
    Failure::new(Code::IllegalAction, message)
}
