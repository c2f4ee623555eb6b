//! How a level answers offers of two cards for one, in positions from games between bots.

use super::table::{Bot, Player, Table};
use crate::games::ai::Level;
use crate::games::catan::event::Fact;
use crate::games::catan::{Action, Catan, Hand, Options, Phase};
use crate::games::chance::{Chance, FastChance, NoChance};
use crate::games::game::{Game, Viewer};
use crate::games::seat::{Seat, SeatSet};

const NODES: u64 = 1000;
/// One roll in this many is followed by an offer.
const ROLLS_PER_SAMPLE: u8 = 4;

#[derive(Clone, Copy, Debug, Default)]
pub struct Answers {
    pub accepted: u32,
    pub countered: u32,
    pub declined: u32,
}

/// The games have three to six players of `level`. The player on turn, who is not ahead of all
/// others, offers two random cards for a random one that the bot holds.
pub fn answers_to_two_for_one(level: Level, positions: u32, seed: u64) -> Answers {
    let (mut answers, mut chance) = (Answers::default(), FastChance::new(seed));
    let mut left = positions;
    while left > 0 {
        let seats = SeatSet::first_n(3 + chance.index(4));
        let bot = |game: &Catan, seat| Box::new(Bot::of_level(level, NODES, game, seat)) as _;
        let mut table = Table::new(&Options::default(), seats, chance.next_u64(), bot);
        while let Some(action) = table.step().filter(|_| left > 0) {
            if action == (Action::Roll {})
                && chance.below(ROLLS_PER_SAMPLE) == 0
                && let Some((seat, offer)) = random_offer(&table.game, &mut chance)
            {
                left -= 1;
                match answer(level, &table, seat, offer) {
                    Action::Accept { .. } => answers.accepted += 1,
                    Action::Counter { .. } => answers.countered += 1,
                    _ => answers.declined += 1,
                }
            }
        }
    }
    answers
}

fn random_offer(game: &Catan, chance: &mut FastChance) -> Option<(Seat, Action)> {
    let (from, others) = (game.on_turn, game.others(game.on_turn));
    let leads = (others.iter()).all(|other| game.public_points(other) < game.public_points(from));
    let seat = others.iter().nth(chance.index(others.len()))?;
    let mut draw = |hand: Hand| (!hand.is_empty()).then(|| hand.nth(chance.below(hand.total())));
    let wanted = draw(game.hand(seat))?;
    let spare = game.hand(from).minus(game.hand(from).only(wanted));
    let first = Hand::one(draw(spare)?);
    let (give, get) = (first.with(draw(spare.minus(first))?, 1), Hand::one(wanted));
    let to = Some(SeatSet::only(seat));
    (game.phase == Phase::Main && !leads).then_some((seat, Action::Offer { give, get, to }))
}

/// A new bot answers, so that the game goes on as if there had been no offer.
fn answer(level: Level, table: &Table, seat: Seat, offer: Action) -> Action {
    let (mut game, mut events, mut legal) = (table.game, table.events.clone(), Vec::new());
    game.play(game.on_turn, offer, &mut NoChance, &mut |e| events.push(e));
    let mut bot = Bot::of_level(level, NODES, &game, seat);
    for event in events {
        bot.observe(&game.event(Fact(event), Viewer::Seat(seat)));
    }
    game.legal(seat, &mut legal);
    bot.decide(&game, seat, &legal)
}
