//! Games of the net against itself, and the training examples that they give.

use crate::games::ai::Budget;
use crate::games::catan::ai::easy;
use crate::games::catan::ai::scoring::net::Net;
use crate::games::catan::ai::scoring::{PerSeat, PositionScorer};
use crate::games::catan::ai::search::ActionList;
use crate::games::catan::{Action, Catan, Island, Layout, Options, Phase};
use crate::games::chance::{Chance, FastChance};
use crate::games::game::Game;
use crate::games::seat::{MAX_SEATS, Seat, SeatSet};

const UNLIMITED: Budget = Budget::Nodes(u64::MAX);
const MAX_TRADES_PER_TURN: usize = 2;

/// A position, and the win probabilities that the net should give it.
pub struct Example {
    pub(super) players: Vec<(Seat, Vec<(u16, f32)>)>,
    pub(super) win_probabilities: PerSeat,
}

/// Who makes the moves.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Policy {
    /// For an untrained net, which cannot finish a game.
    Easy,
    Net,
}

/// Over half the games have four players, and each option mostly has its default.
fn varied_game(chance: &mut FastChance) -> Catan {
    let mut options = Options {
        max_turns: 300,
        ..Options::default()
    };
    if chance.below(8) == 0 {
        options.points_to_win = 5 + chance.below(11);
        options.discard_limit = [7, 7, 9, 14][chance.index(4)];
    }
    options.island = (chance.below(10) == 0).then_some(Island::Large);
    options.friendly_robber = chance.below(8) == 0;
    if chance.below(8) == 0 {
        options.no_sevens_rounds = 1 + chance.below(10);
    }
    if chance.below(8) == 0 {
        options.layout = Layout::Balanced;
    }
    let players = [2, 3, 3, 4, 4, 4, 4, 4, 4, 4, 4, 4, 5, 5, 6, 6][chance.index(16)];
    Catan::new(&options, SeatSet::first_n(players), chance)
}

/// Plays one game. Each position's target mixes the net's later estimates with the result, as in
/// TD(lambda), and leaves out the luck in between.
pub fn play(net: &Net, policy: Policy, lambda: f32, chance: &mut FastChance) -> Vec<Example> {
    let mut game = varied_game(chance);
    let mut scorer = PositionScorer::new(net, &game, UNLIMITED);
    // At some tables nobody trades.
    let has_trades = policy == Policy::Net && chance.below(4) > 0;
    let mut examples: Vec<(Example, PerSeat)> = Vec::new();
    let mut traded_in_turn = 0;
    while let Some(seat) = game.due().first() {
        // A short turn has the number of the turn before it, and so has no trades.
        if has_trades && game.phase == Phase::Main && traded_in_turn < game.turn {
            traded_in_turn = game.turn;
            (0..MAX_TRADES_PER_TURN).all(|_| scorer.trade_quickly(&mut game));
        }
        for action in choose(&game, seat, policy, &mut scorer, chance) {
            if action == (Action::EndTurn {}) || game.turn == 0 {
                examples.push((example(&game, &mut scorer), [0.0; MAX_SEATS]));
            }
            let luck = scorer.play_with_luck(&mut game, seat, action, chance);
            if let Some((_, sum)) = examples.last_mut() {
                *sum = std::array::from_fn(|index| sum[index] + luck[index]);
            }
        }
    }
    let mut future = scorer.win_probabilities(&game);
    for (example, luck) in examples.iter_mut().rev() {
        let target = std::array::from_fn(|index| future[index] - luck[index]);
        let estimate = std::mem::replace(&mut example.win_probabilities, target);
        future = std::array::from_fn(|i| lambda * target[i] + (1.0 - lambda) * estimate[i]);
    }
    examples.into_iter().map(|(example, _)| example).collect()
}

fn choose(
    game: &Catan,
    seat: Seat,
    policy: Policy,
    scorer: &mut PositionScorer,
    chance: &mut FastChance,
) -> ActionList {
    if policy == Policy::Easy {
        let mut legal = Vec::new();
        game.legal(seat, &mut legal);
        return ActionList::from_iter([easy::choose(game, seat, &legal, chance)]);
    }
    // Noise, mostly small, makes the games explore other moves.
    scorer.set_noise(0.25 * chance.fraction().powi(8), chance.next_u64());
    scorer.next_actions(game, seat)
}

fn example(game: &Catan, scorer: &mut PositionScorer) -> Example {
    Example {
        players: scorer.inputs(game),
        win_probabilities: scorer.win_probabilities(game),
    }
}

/// For each game with open cards and no trades, the result less the luck of `challenger` in one
/// seat, with `baseline` in the others.
pub fn compare(challenger: &Net, baseline: &Net, players: usize, games: u32) -> Vec<f32> {
    let (own, mut chance) = (Seat::new(0), FastChance::new(0));
    let play = |_| {
        let mut game = Catan::new(&Options::default(), SeatSet::first_n(players), &mut chance);
        let mut sides =
            [baseline, challenger].map(|net| PositionScorer::new(net, &game, UNLIMITED));
        let mut luck = 0.0;
        while let Some(seat) = game.due().first() {
            for action in sides[usize::from(seat == own)].next_actions(&game, seat) {
                luck += sides[1].play_with_luck(&mut game, seat, action, &mut chance)[own.index()];
            }
        }
        sides[0].win_probabilities(&game)[own.index()] - luck
    };
    (0..games).map(play).collect()
}
