//! The analysis of any game, by the steps of its record.

use crate::games::ai::{Mistake, PerSeat, PlayedGame, worst_of_each_seat};
use crate::games::text::{Scene, Terminal, commands};
use crate::games::{Chance, FullGame, Json, MAX_SEATS, Seat, Viewer};

const SMALLEST_SHOWN: f32 = 0.01;

/// It is given a game's steps in order, and then judges them.
pub trait Analyst {
    fn add_step(
        &mut self,
        seat: Seat,
        actions: &Json,
        is_own: bool,
        chance: &mut dyn Chance,
    ) -> Result<(), String>;

    fn action_count(&self) -> usize;

    /// `None` if this game has no analysis.
    fn analyse(&self, progress: &mut dyn FnMut(f32)) -> Option<Findings>;
}

/// A position's number is that of the steps before it.
pub struct Findings {
    pub chances: Vec<PerSeat>,
    /// For each position, all the luck so far. It is empty for a game without luck.
    pub luck: Vec<PerSeat>,
    pub mistakes: Vec<FoundMistake>,
}

pub struct FoundMistake {
    /// The position in which the move began.
    pub seq: usize,
    pub seat: Seat,
    pub loss: f32,
    pub played: Move,
    pub better: Move,
}

pub struct Move {
    pub actions: Json,
    /// As they are typed in telnet.
    pub text: String,
}

pub struct TypedAnalyst<G: FullGame> {
    game: PlayedGame<G>,
    /// For each position, the number of actions before it.
    positions: Vec<usize>,
}

impl<G: FullGame> TypedAnalyst<G> {
    pub fn new(start: G) -> Self {
        let (game, positions) = (PlayedGame::new(start), vec![0]);
        Self { game, positions }
    }

    /// A mistake in the middle of a step is shown from that step's start, the nearest position.
    fn describe(&self, mistake: Mistake<G>) -> FoundMistake {
        let (start, end) = (mistake.actions.start, mistake.actions.end);
        let seq = self.positions.partition_point(|count| *count <= start) - 1;
        let until = |end| {
            let played = &self.game.actions[self.positions[seq]..end];
            played.iter().map(|played| played.action.clone())
        };
        let (seat, before) = (
            self.game.actions[start].seat,
            self.game.after(self.positions[seq]),
        );
        let scene = Scene::<G> {
            setup: &before.setup(),
            view: &before.view(Viewer::Seat(seat)),
            legal: &[],
            terminal: &Terminal {
                seat: Some(seat),
                ..Terminal::default()
            },
        };
        let as_move = |actions: Vec<G::Action>| Move {
            actions: Json::of(&actions),
            text: commands(&scene, &actions),
        };
        FoundMistake {
            seq,
            seat,
            loss: mistake.loss,
            played: as_move(until(end).collect()),
            better: as_move(until(start).chain(mistake.better).collect()),
        }
    }

    fn at_positions(&self, by_action: &[PerSeat]) -> Vec<PerSeat> {
        let values = self.positions.iter().map(|count| by_action.get(*count));
        values.flatten().copied().collect()
    }
}

impl<G: FullGame> Analyst for TypedAnalyst<G> {
    fn add_step(
        &mut self,
        seat: Seat,
        actions: &Json,
        is_own: bool,
        mut chance: &mut dyn Chance,
    ) -> Result<(), String> {
        let actions: Vec<G::Action> = actions.parse().map_err(|error| error.to_string())?;
        for action in actions {
            let played = self.game.play(seat, action, is_own, &mut chance);
            played.map_err(|refusal| refusal.to_string())?;
        }
        self.positions.push(self.action_count());
        Ok(())
    }

    fn action_count(&self) -> usize {
        self.game.actions.len()
    }

    fn analyse(&self, progress: &mut dyn FnMut(f32)) -> Option<Findings> {
        let mut analysis = G::analyse(&self.game, progress)?;
        // A move is judged by what its player knew, who may have had less to lose than it seemed.
        for mistake in &mut analysis.mistakes {
            let start = mistake.actions.start;
            let had = analysis.chances[start][self.game.actions[start].seat.index()];
            mistake.loss = mistake.loss.min(had);
        }
        analysis
            .mistakes
            .retain(|mistake| mistake.loss >= SMALLEST_SHOWN);
        let mistakes = worst_of_each_seat(&self.game, analysis.mistakes).into_iter();
        Some(Findings {
            chances: self.at_positions(&analysis.chances),
            luck: self.at_positions(&running_sums(&analysis.luck)),
            mistakes: mistakes.map(|mistake| self.describe(mistake)).collect(),
        })
    }
}

/// The sums before each value and after the last, or nothing if there are no values.
fn running_sums(values: &[PerSeat]) -> Vec<PerSeat> {
    let mut sums = Vec::from_iter(values.first().map(|_| [0.0; MAX_SEATS]));
    for (index, value) in values.iter().enumerate() {
        sums.push(std::array::from_fn(|seat| sums[index][seat] + value[seat]));
    }
    sums
}
