//! A game as a view, and back. A view holds all of a game but its outcome.

use super::gods::God;
use super::position::{Position, Towers};
use super::square::Squares;
use super::state::{Progress, Santorini};
use super::view::{Heights, TurnStep, View};
use crate::games::Seat;

impl Santorini {
    pub(super) fn to_view(self) -> View {
        let Self {
            position,
            progress,
            step,
            ..
        } = self;
        let towers = position.towers;
        let is_dealing = step.is_dealing();
        let enemy_has_chosen = step == TurnStep::Choose && !self.is_first_seats_turn();
        let card = (!is_dealing).then_some(position.card);
        let enemy_card = (!is_dealing || enemy_has_chosen).then_some(position.enemy_card);
        let powers = self.in_seat_order(position.god, position.enemy_god);
        let barred_next = progress.bars_enemy.then(|| self.opponent());
        let rules = self.rules();
        // Artemis's count follows from her step, and is left out as it always was.
        let counts_moves = rules.power.repeats_steps();
        let is_building = !is_dealing && step != TurnStep::Place;
        View {
            heights: Heights::from_fn(|at| towers.level(at)),
            domes: towers.domes(),
            workers: self.in_seat_order(position.own, position.enemy),
            gods: self.in_seat_order(card, enemy_card),
            turn: self.turn,
            mover: self.mover(),
            step,
            active: progress.active,
            left: progress.left,
            built: progress.built,
            barred: position.barred.then(|| self.mover()).or(barred_next),
            deck: self.deck,
            offered: self.offered,
            powers: (!is_dealing && position.powers_change()).then_some(powers),
            pile: self.pile,
            draw_due: progress.draw_due,
            tokens: self.in_seat_order(position.tokens, position.enemy_tokens),
            female: position.female,
            frozen: progress.frozen,
            bound: progress.bound,
            must_climb: progress.must_climb,
            domes_only: if is_building {
                rules.limits.no_blocks - towers.domes()
            } else {
                Squares::NONE
            },
            moves: if counts_moves { progress.moves } else { 0 },
            builds_left: progress.builds_left,
            extra_turn: progress.extra_turn,
        }
    }

    /// The game that a view shows. It has no outcome, because a view holds none.
    pub fn from_view(seats: [Seat; 2], view: &View) -> Self {
        let side = usize::from(view.mover == seats[1]);
        let cards = view.gods.map(Option::<God>::unwrap_or_default);
        let powers = view.powers.unwrap_or(cards);
        let position = Position {
            towers: Towers::new(|at| view.heights.level(at), view.domes),
            own: view.workers[side],
            enemy: view.workers[1 - side],
            female: view.female,
            god: powers[side],
            enemy_god: powers[1 - side],
            card: cards[side],
            enemy_card: cards[1 - side],
            tokens: view.tokens[side],
            enemy_tokens: view.tokens[1 - side],
            barred: view.barred == Some(seats[side]),
        };
        let progress = Progress {
            active: view.active,
            left: view.left,
            built: view.built,
            bars_enemy: view.barred == Some(seats[1 - side]),
            draw_due: view.draw_due,
            frozen: view.frozen,
            bound: view.bound,
            must_climb: view.must_climb,
            moves: view.moves.max((view.step == TurnStep::SecondMove).into()),
            builds_left: view.builds_left,
            extra_turn: view.extra_turn,
        };
        Self {
            position,
            seats,
            side: side as u8,
            turn: view.turn,
            step: view.step,
            progress,
            deck: view.deck,
            offered: view.offered,
            pile: view.pile,
            outcome: None,
        }
    }
}
