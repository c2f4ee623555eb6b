//! Runs the net for one player, and reuses the sums of the inputs that have not changed.

use super::board_summary::BoardSummary;
use super::memo::{Key, Memo};
use super::net::{FirstLayer, Inputs, NO_SUMS, Net};
use super::player_summary::PlayerSummary;
use crate::games::catan::Hand;

/// All that the net is told about a player, except for the hand.
#[derive(Clone, Copy)]
pub struct Summaries {
    board: BoardSummary,
    player: PlayerSummary,
    board_key: Key,
    /// Stands for both.
    key: Key,
}

impl Summaries {
    #[inline]
    pub fn new(&(board_key, board): &(Key, BoardSummary), player: PlayerSummary) -> Self {
        Self {
            board,
            player,
            board_key,
            key: Key::of(&(board_key, player)),
        }
    }

    /// Those that are not zero, each with its number.
    #[cfg(any(test, feature = "unstable-internals"))]
    pub fn inputs(&self, hand: Hand) -> Vec<(u16, f32)> {
        let mut groups = [const { Inputs::new() }; 3];
        self.board.encode(&mut groups[0]);
        self.player.encode(&mut groups[1]);
        self.player.encode_hand(hand, &self.board, &mut groups[2]);
        groups.each_ref().map(Inputs::entries).concat()
    }
}

pub struct Strengths<'a> {
    net: &'a Net,
    /// The sums of the first layer after the board's inputs,
    board_sums: Memo<FirstLayer, 256>,
    /// and after the player's too.
    player_sums: Memo<FirstLayer, 256>,
    results: Memo<f32, 4096>,
    inputs: Inputs,
}

impl<'a> Strengths<'a> {
    pub fn new(net: &'a Net) -> Self {
        Self {
            net,
            board_sums: Memo::new(),
            player_sums: Memo::new(),
            results: Memo::new(),
            inputs: Inputs::new(),
        }
    }

    /// The exponential of the net's score. A player's odds of winning are proportional to it.
    pub fn of(&mut self, summaries: &Summaries, hand: Hand) -> f32 {
        let (net, inputs) = (self.net, &mut self.inputs);
        let Summaries { board, player, .. } = summaries;
        *self.results.get(Key::of(&(summaries.key, hand)), || {
            let player_sums = self.player_sums.get(summaries.key, || {
                let board_sums = self.board_sums.get(summaries.board_key, || {
                    board.encode(inputs);
                    net.add(&NO_SUMS, inputs.entries())
                });
                player.encode(inputs);
                net.add(board_sums, inputs.entries())
            });
            player.encode_hand(hand, board, inputs);
            let sums = net.add(player_sums, inputs.entries());
            net.score(&sums).clamp(-40.0, 40.0).exp()
        })
    }
}
