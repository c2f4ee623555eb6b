//! Games of the net against itself, and the lessons that they give.

use super::appraiser::Appraiser;
use super::easy;
use super::features::Standing;
use super::net::{Inputs, Net};
use super::survey::{Horizons, Survey};
use crate::games::ai::Budget;
use crate::games::catan::{Catan, Options, Phase};
use crate::games::chance::{Chance, FastChance};
use crate::games::game::Game;
use crate::games::seat::{MAX_SEATS, Seat, SeatSet};

const UNLIMITED: Budget = Budget::Nodes(u64::MAX);

/// A position, and the chances of winning that the net should give it.
pub struct Lesson {
    pub(super) players: Vec<(Seat, Vec<(u16, f32)>)>,
    pub(super) chances: [f32; MAX_SEATS],
}

/// Who makes the moves.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Teacher {
    /// For a start, while the net is too ignorant to finish a game.
    Easy,
    Itself,
}

/// Mostly the standard game, and now and then other seats and options.
fn varied_game(luck: &mut FastChance) -> Catan {
    let mut options = Options {
        max_turns: 300,
        ..Options::default()
    };
    if luck.below(8) == 0 {
        options.points_to_win = 5 + luck.below(11);
        options.discard_limit = [7, 7, 9, 14][luck.index(4)];
    }
    let players = [2, 3, 4, 4, 4, 4, 4, 4, 4, 4][luck.index(10)];
    Catan::new(&options, SeatSet::first_n(players), luck)
}

/// Plays one game. Each position's target mixes the net's later estimates with the result, as in
/// TD(lambda).
pub fn play(net: &Net, teacher: Teacher, lambda: f32, luck: &mut FastChance) -> Vec<Lesson> {
    let mut game = varied_game(luck);
    let mut appraiser = Appraiser::new(net, &game, UNLIMITED);
    let (mut lessons, mut legal) = (Vec::new(), Vec::new());
    while let Some(seat) = game.due().first() {
        let turn = game.turn;
        if teacher == Teacher::Easy {
            legal.clear();
            game.legal(seat, &mut legal);
            game.play_unchecked(seat, easy::choose(&game, seat, &legal, luck), luck);
        } else {
            // Mostly slight mistakes, and a few gross ones, show what the other moves lead to.
            appraiser.set_blur(0.25 * luck.fraction().powi(8), luck.next_u64());
            appraiser.advance(&mut game, luck);
        }
        if (game.turn == 0 || game.turn != turn) && game.phase != Phase::Over {
            lessons.push(lesson(&game, &mut appraiser));
        }
    }
    let mut future = appraiser.chances(&game);
    for lesson in lessons.iter_mut().rev() {
        let estimate = std::mem::replace(&mut lesson.chances, future);
        future = std::array::from_fn(|i| lambda * future[i] + (1.0 - lambda) * estimate[i]);
    }
    lessons
}

fn lesson(game: &Catan, appraiser: &mut Appraiser) -> Lesson {
    let horizons = Horizons::of(game);
    let players = Standing::of_all(game).map(|(seat, standing)| {
        let survey = Survey::of(game, seat, &appraiser.yields, &horizons);
        let (mut pieces, mut cards) = (Inputs::new(), Inputs::new());
        survey.encode(&mut pieces);
        standing.encode(&mut cards);
        (seat, [pieces.entries(), cards.entries()].concat())
    });
    Lesson {
        players: players.collect(),
        chances: appraiser.chances(game),
    }
}

/// The share of standard games that `challenger` wins as one seat against three of `holder`.
pub fn duel(challenger: &Net, holder: &Net, games: u32, luck: &mut FastChance) -> f32 {
    let hero = Seat::new(0);
    let mut wins = 0.0;
    for _ in 0..games {
        let mut game = Catan::new(&Options::default(), SeatSet::first_n(MAX_SEATS), luck);
        let mut sides = [holder, challenger].map(|net| Appraiser::new(net, &game, UNLIMITED));
        while let Some(seat) = game.due().first() {
            sides[usize::from(seat == hero)].advance(&mut game, luck);
        }
        wins += sides[0].chances(&game)[hero.index()];
    }
    wins / games as f32
}
