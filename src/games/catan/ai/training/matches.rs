//! One player against copies of another, in games that are the same for every challenger.

use std::fmt;

use super::move_judge;
use super::table::{Player, Table};
use crate::games::ai::Budget;
use crate::games::catan::ai::scoring::PositionScorer;
use crate::games::catan::ai::scoring::net::Net;
use crate::games::catan::ai::search::after_turn;
use crate::games::catan::{Action, Catan, Event, Options};
use crate::games::chance::FastChance;
use crate::games::seat::{Seat, SeatSet};

#[derive(Clone, Copy)]
pub struct Series {
    pub players: usize,
    pub games: u64,
    pub first_seed: u64,
    /// Estimates luck, and what trades are worth.
    pub judge: &'static Net,
    /// By how many rollouts each of the challenger's moves is judged, if at all.
    pub judge_rollouts: u32,
}

/// How one game went for the challenger.
#[derive(Clone, Copy, Default)]
pub struct GameResult {
    pub win: f32,
    /// It has the same mean as `win`, and varies less.
    pub win_less_luck: f32,
    /// Offers and counter-offers.
    pub proposals: f32,
    pub trades: f32,
    /// What all trades at the table added to its probability of winning, by the judge. It varies
    /// far less than wins do, but flatters a player who uses the same net.
    pub trade_gain: f32,
    /// What its own moves added, compared with the judge's quick play.
    pub move_gain: f32,
    /// Cards that it got in trades, less those that it gave.
    pub cards_gained: f32,
}

impl Series {
    pub fn play(
        &self,
        challenger: impl Fn(&Catan, Seat) -> Box<dyn Player>,
        rival: impl Fn(&Catan, Seat) -> Box<dyn Player>,
    ) -> Vec<GameResult> {
        let play = |seed: u64| {
            let own = Seat::new(seed as usize % self.players);
            let player = |game: &Catan, seat| match seat == own {
                true => challenger(game, seat),
                false => rival(game, seat),
            };
            let seats = SeatSet::first_n(self.players);
            let table = Table::new(&Options::default(), seats, seed, player);
            self.play_out(table, own, &mut FastChance::new(!seed))
        };
        (self.first_seed..)
            .take(self.games as usize)
            .map(play)
            .collect()
    }

    fn play_out(&self, mut table: Table, own: Seat, chance: &mut FastChance) -> GameResult {
        let mut scorer = PositionScorer::new(self.judge, &table.game, Budget::Nodes(u64::MAX));
        let (mut before, mut luck, mut result) = (table.game, 0.0, GameResult::default());
        while let Some((seat, action)) = table.next_to_act().zip(table.step()) {
            luck += scorer.luck(&before, action, &table.game)[own.index()];
            let is_answer = matches!(action, Action::Accept { .. } | Action::Confirm { .. });
            if is_answer && before.players != table.game.players {
                let [without, with] = [&before, &table.game].map(|g| after_turn(&mut scorer, g));
                result.trade_gain += with[own.index()] - without[own.index()];
            }
            if seat == own {
                let rollouts = self.judge_rollouts;
                result.move_gain +=
                    move_judge::gain(&mut scorer, &before, (seat, action), rollouts, chance);
            }
            before = table.game;
        }
        result.win = scorer.win_probabilities(&table.game)[own.index()];
        result.win_less_luck = result.win - luck;
        count_trades(&mut result, &table.events, own);
        result
    }
}

fn count_trades(result: &mut GameResult, events: &[Event], own: Seat) {
    for event in events {
        match *event {
            Event::Offered { seat, .. } if seat == own => result.proposals += 1.0,
            Event::Traded {
                seat,
                with,
                give,
                get,
                ..
            } if seat == own || with == own => {
                let gained = f32::from(get.total()) - f32::from(give.total());
                result.trades += 1.0;
                result.cards_gained += if seat == own { gained } else { -gained };
            }
            _ => {}
        }
    }
}

/// A mean, and half the width of its 95% interval. It is shown in percent.
#[derive(Clone, Copy, Debug)]
pub struct Mean {
    pub value: f32,
    pub margin: f32,
}

impl Mean {
    pub fn of(values: impl IntoIterator<Item = f32>) -> Self {
        let values: Vec<f32> = values.into_iter().collect();
        let count = values.len() as f32;
        let value = values.iter().sum::<f32>() / count;
        let squares: f32 = values.iter().map(|each| (each - value).powi(2)).sum();
        let margin = 1.96 * (squares / (count - 1.0) / count).sqrt();
        Self { value, margin }
    }

    /// The difference of two means that come from different games.
    pub fn minus(self, other: Self) -> Self {
        Self {
            value: self.value - other.value,
            margin: self.margin.hypot(other.margin),
        }
    }

    /// By how much more often one challenger wins than another, from the same series.
    pub fn lead(results: &[GameResult], baseline: &[GameResult]) -> Self {
        let pairs = results.iter().zip(baseline);
        Self::of(pairs.map(|(a, b)| a.win_less_luck - b.win_less_luck))
    }
}

impl fmt::Display for Mean {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.1}% ± {:.1}", 100.0 * self.value, 100.0 * self.margin)
    }
}
