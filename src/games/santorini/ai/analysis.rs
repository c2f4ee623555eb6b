//! Judges each turn of a game: the best turn and the played one are searched equally deep.

use std::ops::Range;

use super::brain::{has_won, outcomes_unless_won, way_to};
use super::engine::{Engine, Reach};
use super::network::{Network, SCORE_ONE};
use super::search::{WIN, is_decided};
use crate::games::ai::{Analysis, Mistake, PerSeat, PlayedGame};
use crate::games::santorini::position::Position;
use crate::games::santorini::state::Santorini;
use crate::games::santorini::turn_change::MAX_TURNS;
use crate::games::santorini::view::TurnStep;
use crate::games::santorini::whole_turns::Actions;
use crate::games::{Budget, MAX_SEATS};

pub const NODES_PER_SEARCH: u64 = 60_000;
/// A game with more turns gets fewer nodes for each.
const TURNS_AT_FULL_NODES: u64 = 60;
const SMALLEST_MISTAKE: f32 = 0.1;
/// Players overlook wins, so a lead without a forced win is never called surer than this.
const SUREST_LEAD: f32 = 0.9;
const WIN_AT_HAND: f32 = 0.99;

pub fn analyse(
    game: &PlayedGame<Santorini>,
    nodes: u64,
    progress: &mut dyn FnMut(f32),
) -> Analysis<Santorini> {
    let count = game.actions.len();
    let begins_turn = |index: &usize| game.after(*index).step == TurnStep::Move;
    let starts = Vec::from_iter((0..=count).filter(begins_turn));
    let mut judge = Judge {
        engine: Engine::new(Network::built_in()),
        budget: Budget::Nodes(
            nodes * TURNS_AT_FULL_NODES / TURNS_AT_FULL_NODES.max(starts.len() as u64),
        ),
    };
    let (mut chances, mut mistakes) = (vec![for_seats(&game.end, 0.5); count + 1], Vec::new());
    for (number, start) in starts.iter().copied().enumerate() {
        let (turn, before) = (
            start..starts.get(number + 1).copied().unwrap_or(count),
            game.after(start),
        );
        let best = judge.best_turn(before);
        chances[start..].fill(for_seats(before, best.chance));
        mistakes.extend(judge.mistake(game, turn, best));
        progress((number + 1) as f32 / starts.len() as f32);
    }
    Analysis {
        chances,
        luck: Vec::new(),
        mistakes,
    }
}

fn for_seats(game: &Santorini, of_mover: f32) -> PerSeat {
    let mut chances = [0.0; MAX_SEATS];
    for seat in game.seats {
        let is_mover = seat == game.mover();
        chances[seat.index()] = if is_mover { of_mover } else { 1.0 - of_mover };
    }
    chances
}

/// A search's score as the probability of winning. A nearer win is surer.
fn chance_of(score: i32) -> f32 {
    let lead = if is_decided(score) {
        let own_turns = (WIN - score.abs()) / 2 + 1;
        SUREST_LEAD + (WIN_AT_HAND - SUREST_LEAD) / own_turns as f32
    } else {
        let by_network = (1.0 + (-score.abs() as f32 / SCORE_ONE as f32).exp()).recip();
        0.5 + (by_network - 0.5) * (2.0 * SUREST_LEAD - 1.0)
    };
    if score < 0 { 1.0 - lead } else { lead }
}

struct Judge {
    engine: Engine<'static>,
    budget: Budget,
}

struct BestTurn {
    chance: f32,
    /// The position after it, unless it wins.
    outcome: Option<Position>,
    reach: Reach,
}

impl Judge {
    fn best_turn(&mut self, game: &Santorini) -> BestTurn {
        let reach = Reach {
            turns_left: MAX_TURNS.saturating_sub(game.turn) as usize,
            ..Reach::UNLIMITED
        };
        let Some(mut outcomes) = outcomes_unless_won(game).filter(|all| !all.is_empty()) else {
            let (chance, outcome) = (WIN_AT_HAND, None);
            return BestTurn {
                chance,
                outcome,
                reach,
            };
        };
        outcomes.sort_by_cached_key(|(outcome, _)| outcome.key());
        outcomes.dedup();
        let options = Vec::from_iter(outcomes.iter().map(|(_, option)| *option));
        let found = self.engine.rank(&options, self.budget, reach);
        BestTurn {
            chance: chance_of(found.score),
            outcome: Some(outcomes[found.ranking[0]].0),
            reach: Reach {
                // A forced result ends a search early, and the played turn may need longer.
                depth: if is_decided(found.score) {
                    reach.depth
                } else {
                    found.depth
                },
                ..reach
            },
        }
    }

    fn mistake(
        &mut self,
        game: &PlayedGame<Santorini>,
        turn: Range<usize>,
        best: BestTurn,
    ) -> Option<Mistake<Santorini>> {
        let (before, after) = (game.after(turn.start), game.after(turn.end));
        let is_own = game.actions[turn.clone()]
            .iter()
            .all(|played| played.is_own);
        if turn.is_empty() || !is_own || best.outcome == Some(after.position) {
            return None;
        }
        let played = match after.outcome {
            Some(outcome) if outcome.winners.contains(before.mover()) => return None,
            Some(_) => 0.0,
            // A resignation came in the middle of the turn.
            None if after.step != TurnStep::Move => return None,
            None => self.chance_after(before, after, best.reach),
        };
        let loss = Some(best.chance - played).filter(|loss| *loss >= SMALLEST_MISTAKE)?;
        let better: Actions = match best.outcome {
            Some(outcome) => way_to(before, &outcome),
            None => before.find_whole_turn(|next| has_won(before, next)),
        }?;
        Some(Mistake {
            actions: turn,
            loss,
            better: better.to_vec(),
        })
    }

    /// The mover is not judged by the card that Chaos drew afterwards.
    fn chance_after(&mut self, before: &Santorini, after: &Santorini, reach: Reach) -> f32 {
        let draws = after.position.towers.domes() != before.position.towers.domes();
        let option = match draws {
            true => after.position.with_unknown_card(),
            false => after.position,
        };
        chance_of(self.engine.rank(&[option], self.budget, reach).score)
    }
}
