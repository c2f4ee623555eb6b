//! Monte Carlo tree search for any game, from one player's view.
//!
//! Each playout deals the secrets anew with `Game::from_view`, and all share one tree, whose edges
//! count how often they were available (information set search). Every player plays to win.

use std::collections::HashMap;

use super::api::{Chance, Game, Level, Log, Viewer};
use crate::games::ai::BudgetTracker;
use crate::games::{Budget, MAX_SEATS};

const EXPLORATION: f32 = 0.8;
/// For each action. It makes a quick win better than a slow one, and a late loss than an early one.
const DISCOUNT: f32 = 0.998;
/// A playout that is cut off is judged by the scores.
const MAX_PLAYOUT_ACTIONS: usize = 1000;
/// Bounds the memory of a search to some tens of megabytes. Playouts go on without a larger tree.
const MAX_EDGES: usize = 500_000;

/// For each player, from 0 for a loss to 1 for a win.
type Rewards = [f32; MAX_SEATS];

pub struct Question<'a, G: Game> {
    pub view: &'a G::View,
    /// It is not empty.
    pub legal: Vec<G::Action>,
    pub player: usize,
    pub players: usize,
}

struct Edge<A> {
    player: usize,
    action: A,
    visits: u32,
    /// The visits of its node in which it was legal.
    available: u32,
    /// Summed, for `player`.
    reward: f32,
}

/// An edge by its node and its place there.
type EdgeId = (usize, usize);

struct Tree<A> {
    /// The edges of each node, with the root first.
    nodes: Vec<Vec<Edge<A>>>,
    /// By the edge and the chance that its action drew, so that each roll has a node of its own.
    children: HashMap<(EdgeId, u64), usize>,
    edge_count: usize,
}

fn most_playouts(level: Level) -> u32 {
    match level {
        Level::Easy => 25,
        Level::Medium => 500,
        Level::Hard => 200_000,
    }
}

impl<G: Game> Question<'_, G> {
    pub fn answer(mut self, level: Level, budget: Budget, chance: &mut Chance) -> G::Action {
        // Ties, and a budget that ends before each action is tried, must not favour the first.
        chance.shuffle(&mut self.legal);
        if self.legal.len() == 1 {
            return self.legal.swap_remove(0);
        }
        let mut tree = Tree {
            nodes: vec![Vec::new()],
            children: HashMap::new(),
            edge_count: 0,
        };
        let mut budget = BudgetTracker::start(budget);
        for _ in 0..most_playouts(level) {
            self.play_out(&mut tree, &mut budget, chance);
            if budget.is_spent() {
                break;
            }
        }
        let merit = |edge: &Edge<_>| (edge.visits, edge.reward);
        let best = (tree.nodes.swap_remove(0).into_iter()).reduce(|best, edge| {
            if merit(&edge) > merit(&best) {
                edge
            } else {
                best
            }
        });
        best.expect("one playout is always made").action
    }

    fn play_out(
        &self,
        tree: &mut Tree<G::Action>,
        budget: &mut BudgetTracker,
        chance: &mut Chance,
    ) {
        let mut game = G::from_view(self.view, self.player, chance);
        let mut next = Some((self.player, self.legal.clone()));
        let (mut node, mut path, mut actions) = (Some(0), Vec::new(), 0);
        while let Some((player, mut legal)) = next.filter(|_| actions < MAX_PLAYOUT_ACTIONS) {
            let edge = node.and_then(|node| tree.select(node, player, &legal, chance));
            let action = match edge {
                Some((node, index)) => tree.nodes[node][index].action.clone(),
                None => legal.swap_remove(chance.below(legal.len())),
            };
            chance.take_fingerprint();
            game.apply(player, action, chance, &mut Log::ignored());
            node = edge.and_then(|edge| tree.child(edge, chance.take_fingerprint()));
            path.extend(edge);
            actions += 1;
            budget.count_node();
            next = self.next_decision(&game, player);
        }
        let (rewards, even) = (self.rewards(&game), 1.0 / self.players as f32);
        let weight = DISCOUNT.powi(actions as i32);
        for (node, index) in path {
            let edge = &mut tree.nodes[node][index];
            edge.visits += 1;
            edge.reward += even + (rewards[edge.player] - even) * weight;
        }
    }

    /// Players who may act at once take turns, from the one after `last`.
    fn next_decision(&self, game: &G, last: usize) -> Option<(usize, Vec<G::Action>)> {
        if game.outcome().is_some() {
            return None;
        }
        let players = (1..=self.players).map(|step| (last + step) % self.players);
        let mut decisions = players.map(|player| (player, game.legal(player)));
        decisions.find(|(_, legal)| !legal.is_empty())
    }

    fn rewards(&self, game: &G) -> Rewards {
        let winners = match game.outcome() {
            Some(outcome) => outcome.winners().to_vec(),
            None => self.leaders(game),
        };
        if winners.is_empty() || winners.len() == self.players {
            return [1.0 / self.players as f32; MAX_SEATS];
        }
        std::array::from_fn(|player| winners.contains(&player).into())
    }

    fn leaders(&self, game: &G) -> Vec<usize> {
        let view = game.view(Viewer::Replay);
        let score = |player| G::score(&view, player);
        let best = (0..self.players).map(score).max().flatten();
        Vec::from_iter((0..self.players).filter(|player| score(*player) == best))
    }
}

impl<A: Clone + PartialEq> Tree<A> {
    /// An edge that has not been tried, or else the best by UCB1. `None` if the tree is full.
    fn select(
        &mut self,
        node: usize,
        player: usize,
        legal: &[A],
        chance: &mut Chance,
    ) -> Option<EdgeId> {
        let edges = &mut self.nodes[node];
        let (is_new, mut best) = (edges.is_empty(), None);
        let start = chance.below(legal.len());
        for (place, action) in legal.iter().enumerate() {
            let is_same = |edge: &Edge<A>| edge.player == player && edge.action == *action;
            // Without secrets the list is the same at each visit.
            let known = match edges.get(place).is_some_and(is_same) {
                true => Some(place),
                false if is_new => None,
                false => edges.iter().position(is_same),
            };
            let index = known.unwrap_or(edges.len());
            if known.is_none() {
                if self.edge_count >= MAX_EDGES && node > 0 {
                    continue;
                }
                self.edge_count += 1;
                edges.push(Edge::new(player, action.clone()));
            }
            edges[index].available += 1;
            // Of equal ones, the first from a random place is taken.
            let merit = (edges[index].upper_bound(), place >= start);
            if best.is_none_or(|(best, _)| merit > best) {
                best = Some((merit, index));
            }
        }
        best.map(|(_, index)| (node, index))
    }

    /// `None` when it is first reached, which ends this playout's way through the tree.
    fn child(&mut self, edge: EdgeId, fingerprint: u64) -> Option<usize> {
        let known = self.children.get(&(edge, fingerprint)).copied();
        if known.is_none() && self.edge_count < MAX_EDGES {
            self.children.insert((edge, fingerprint), self.nodes.len());
            self.nodes.push(Vec::new());
        }
        known
    }
}

impl<A> Edge<A> {
    fn new(player: usize, action: A) -> Self {
        Self {
            player,
            action,
            visits: 0,
            available: 0,
            reward: 0.0,
        }
    }

    fn upper_bound(&self) -> f32 {
        if self.visits == 0 {
            return f32::INFINITY;
        }
        let visits = self.visits as f32;
        self.reward / visits + EXPLORATION * ((self.available as f32).ln() / visits).sqrt()
    }
}
