//! Games of the net against itself, and the training examples that they give.

use super::board_summary::{BoardSummary, ReachableSites};
use super::easy;
use super::features::PlayerSummary;
use super::net::{Inputs, Net};
use super::scorer::PositionScorer;
use crate::games::ai::Budget;
use crate::games::catan::{Catan, Options, Phase};
use crate::games::chance::{Chance, FastChance};
use crate::games::game::Game;
use crate::games::seat::{MAX_SEATS, Seat, SeatSet};

const UNLIMITED: Budget = Budget::Nodes(u64::MAX);

/// A position, and the win probabilities that the net should give it.
pub struct Example {
    pub(super) players: Vec<(Seat, Vec<(u16, f32)>)>,
    pub(super) win_probabilities: [f32; MAX_SEATS],
}

/// Who makes the moves.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Policy {
    /// For an untrained net, which cannot finish a game.
    Easy,
    Net,
}

/// Mostly the standard game, and now and then other seats and options.
fn varied_game(chance: &mut FastChance) -> Catan {
    let mut options = Options {
        max_turns: 300,
        ..Options::default()
    };
    if chance.below(8) == 0 {
        options.points_to_win = 5 + chance.below(11);
        options.discard_limit = [7, 7, 9, 14][chance.index(4)];
    }
    let players = [2, 3, 4, 4, 4, 4, 4, 4, 4, 4][chance.index(10)];
    Catan::new(&options, SeatSet::first_n(players), chance)
}

/// Plays one game. Each position's target mixes the net's later estimates with the result, as in
/// TD(lambda).
pub fn play(net: &Net, policy: Policy, lambda: f32, chance: &mut FastChance) -> Vec<Example> {
    let mut game = varied_game(chance);
    let mut scorer = PositionScorer::new(net, &game, UNLIMITED);
    let (mut examples, mut legal) = (Vec::new(), Vec::new());
    while let Some(seat) = game.due().first() {
        let turn = game.turn;
        if policy == Policy::Easy {
            legal.clear();
            game.legal(seat, &mut legal);
            game.play_unchecked(seat, easy::choose(&game, seat, &legal, chance), chance);
        } else {
            // Noise, mostly small, makes the games explore other moves.
            scorer.set_noise(0.25 * chance.fraction().powi(8), chance.next_u64());
            scorer.advance(&mut game, chance);
        }
        if (game.turn == 0 || game.turn != turn) && game.phase != Phase::Over {
            examples.push(example(&game, &mut scorer));
        }
    }
    let mut future = scorer.win_probabilities(&game);
    for example in examples.iter_mut().rev() {
        let estimate = std::mem::replace(&mut example.win_probabilities, future);
        future = std::array::from_fn(|i| lambda * future[i] + (1.0 - lambda) * estimate[i]);
    }
    examples
}

fn example(game: &Catan, scorer: &mut PositionScorer) -> Example {
    let reachable = ReachableSites::of(game);
    let players = PlayerSummary::of_all(game).map(|(seat, player_summary)| {
        let board_summary = BoardSummary::of(game, seat, &scorer.yields, &reachable);
        let (mut board_inputs, mut player_inputs) = (Inputs::new(), Inputs::new());
        board_summary.encode(&mut board_inputs);
        player_summary.encode(&mut player_inputs);
        (
            seat,
            [board_inputs.entries(), player_inputs.entries()].concat(),
        )
    });
    Example {
        players: players.collect(),
        win_probabilities: scorer.win_probabilities(game),
    }
}

/// The share of standard games that `challenger` wins as one seat against three of `baseline`.
pub fn win_rate(challenger: &Net, baseline: &Net, games: u32, chance: &mut FastChance) -> f32 {
    let challenger_seat = Seat::new(0);
    let mut wins = 0.0;
    for _ in 0..games {
        let mut game = Catan::new(
            &Options::default(),
            SeatSet::first_n(Catan::DEFAULT_SEATS),
            chance,
        );
        let mut sides =
            [baseline, challenger].map(|net| PositionScorer::new(net, &game, UNLIMITED));
        while let Some(seat) = game.due().first() {
            sides[usize::from(seat == challenger_seat)].advance(&mut game, chance);
        }
        wins += sides[0].win_probabilities(&game)[challenger_seat.index()];
    }
    wins / games as f32
}
