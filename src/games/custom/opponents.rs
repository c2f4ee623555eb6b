//! The built-in opponents of a custom game.

use super::adapter::Adapter;
use super::api::{Chance, Game, Level};
use super::{search, wire};
use crate::games::ai::RandomBrain;
use crate::games::{self, Brain, Budget, Opponents, Seat};

impl<G: Game> Opponents for Adapter<G> {
    fn brain(
        level: games::Level,
        seat: Seat,
        setup: &wire::Setup,
        seed: u64,
    ) -> Box<dyn Brain<Self>> {
        let level = match level {
            games::Level::Random => return Box::new(RandomBrain::new(seed)),
            games::Level::Easy => Level::Easy,
            games::Level::Medium => Level::Medium,
            games::Level::Hard => Level::Hard,
        };
        Box::new(SearchingBrain {
            level,
            player: setup.player(seat).unwrap_or_default(),
            players: setup.seats.len(),
            chance: games::chance::FastChance::new(seed),
        })
    }
}

struct SearchingBrain {
    level: Level,
    player: usize,
    players: usize,
    chance: games::chance::FastChance,
}

impl<G: Game> Brain<Adapter<G>> for SearchingBrain {
    fn decide(
        &mut self,
        view: &wire::View,
        legal: &[wire::Action<G::Action>],
        budget: Budget,
    ) -> wire::Action<G::Action> {
        let view: G::View = view.data.parse().expect("a view reads its own JSON");
        let mut chance = Chance::seeded(self.chance.next_u64());
        let own = G::bot(&view, self.player, self.level, &mut chance).map(wire::Action);
        own.filter(|own| legal.contains(own)).unwrap_or_else(|| {
            let question = search::Question::<G> {
                view: &view,
                legal: legal.iter().map(|action| action.0.clone()).collect(),
                player: self.player,
                players: self.players,
            };
            wire::Action(question.answer(self.level, budget, &mut chance))
        })
    }
}
