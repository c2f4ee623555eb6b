//! What a game's analysis is given, and what it finds.

use std::ops::Range;

use crate::games::chance::Chance;
use crate::games::game::Game;
use crate::games::seat::{MAX_SEATS, Seat};

/// A number for each seat, which is 0 for an empty one.
pub type PerSeat = [f32; MAX_SEATS];

/// A whole game, with its secrets.
pub struct PlayedGame<G: Game> {
    pub actions: Vec<PlayedAction<G>>,
    /// It has no outcome if a resignation ended the game.
    pub end: G,
}

pub struct PlayedAction<G: Game> {
    pub before: G,
    pub seat: Seat,
    pub action: G::Action,
    pub facts: Vec<G::Fact>,
    /// False if the clock or a stand-in played it, and so it is not judged.
    pub is_own: bool,
}

impl<G: Game> PlayedGame<G> {
    pub fn new(start: G) -> Self {
        let (actions, end) = (Vec::new(), start);
        Self { actions, end }
    }

    /// The game after so many actions.
    pub fn after(&self, count: usize) -> &G {
        (self.actions.get(count)).map_or(&self.end, |next| &next.before)
    }

    pub fn play(
        &mut self,
        seat: Seat,
        action: G::Action,
        is_own: bool,
        chance: &mut impl Chance,
    ) -> Result<(), G::Refusal> {
        let (before, mut facts) = (self.end.clone(), Vec::new());
        (self.end).apply(seat, action.clone(), chance, &mut |fact| facts.push(fact))?;
        self.actions.push(PlayedAction {
            before,
            seat,
            action,
            facts,
            is_own,
        });
        Ok(())
    }
}

pub struct Analysis<G: Game> {
    /// The probabilities of winning before each action, and after the last.
    pub chances: Vec<PerSeat>,
    /// What chance added to those in each action. It is empty for a game without luck.
    pub luck: Vec<PerSeat>,
    pub mistakes: Vec<Mistake<G>>,
}

pub struct Mistake<G: Game> {
    /// The indices of the actions that make up the move.
    pub actions: Range<usize>,
    /// The probability of winning that it gave away.
    pub loss: f32,
    pub better: Vec<G::Action>,
}

/// The few mistakes of each seat that are shown, in the order of play.
pub fn worst_of_each_seat<G: Game>(
    game: &PlayedGame<G>,
    mut mistakes: Vec<Mistake<G>>,
) -> Vec<Mistake<G>> {
    const SHOWN_PER_SEAT: usize = 5;
    let mut counts = [0; MAX_SEATS];
    mistakes.sort_by(|a, b| b.loss.total_cmp(&a.loss));
    mistakes.retain(|mistake| {
        let count = &mut counts[game.actions[mistake.actions.start].seat.index()];
        *count += 1;
        *count <= SHOWN_PER_SEAT
    });
    mistakes.sort_by_key(|mistake| mistake.actions.start);
    mistakes
}
