//! What happens by itself as one turn ends and the next begins, and how a game ends.

use super::event::{Event, Fact};
use super::gods::Limits;
use super::held_powers::draw;
use super::position::Position;
use super::square::Squares;
use super::state::{Progress, Report, Santorini};
use super::view::{TurnStep, WinReason};
use crate::games::{Chance, Outcome, Seat, SeatSet};

/// Both players share the win once this many turns have been played.
pub const MAX_TURNS: u32 = 500;

impl Santorini {
    pub(super) fn end_turn(&mut self, chance: Option<&mut dyn Chance>, report: Report) {
        for at in self.rules().power.removed_at_end(&self.position) {
            self.remove_enemy(at, report);
            self.add_piece(at, false, report);
        }
        if self.win_by_towers(report) {
            return;
        }
        let (ended, god) = (self.progress, self.position.god);
        if ended.draw_due {
            self.draw_power(chance, report);
        }
        self.progress = Progress::default();
        self.turn += 1;
        let completed = ended
            .built
            .is_some_and(|at| self.position.towers.complete().contains(at));
        if !(completed && god.hooks().earns_extra_turns() && self.offer_extra_turn(report)) {
            self.side = 1 - self.side;
            self.position = Position {
                // A bar goes with the power that made it.
                barred: ended.bars_enemy && self.position.god == god,
                ..self.position.swapped()
            };
            self.begin_turn(report);
        }
        if self.turn >= MAX_TURNS && self.outcome.is_none() {
            self.stop(self.seats.into_iter().collect(), WinReason::TurnLimit);
            report(Fact(Event::TurnLimit {}));
        }
    }

    /// Whether an enemy worker can move, so that there is an extra turn to play.
    fn offer_extra_turn(&mut self, report: Report) -> bool {
        self.position.barred = false;
        let position = &self.position;
        if position
            .enemy
            .iter()
            .all(|at| position.plain_moves(at).is_empty())
        {
            return false;
        }
        self.step = TurnStep::ExtraMove;
        self.progress.extra_turn = true;
        report(Fact(Event::ExtraTurn { seat: self.mover() }));
        true
    }

    /// Gives the next card to whoever has Chaos's power, unless there is no `chance` to draw with.
    pub(super) fn draw_power(&mut self, chance: Option<&mut dyn Chance>, report: Report) {
        let Some(chance) = chance else {
            return;
        };
        let god = draw(&mut self.pile, chance);
        if self.pile.is_empty() {
            self.pile = self.position.full_pile();
        }
        let seat = if self.position.holds_drawn_power() {
            self.mover()
        } else {
            self.opponent()
        };
        self.position = self.position.with_drawn(god);
        report(Fact(Event::Drew { seat, god }));
    }

    pub(super) fn begin_turn(&mut self, report: Report) {
        let (seat, held) = (self.mover(), self.position.taken_power());
        self.position = self.position.begun();
        match (held, self.position.taken_power()) {
            (None, Some(god)) => report(Fact(Event::PowerTaken { seat, god })),
            (Some(god), None) => report(Fact(Event::PowerReturned { seat, god })),
            _ => {}
        }
        self.open_turn(report);
    }

    /// Settles the enemy's limits for the turn that has begun. A mover with no whole turn loses.
    pub(super) fn open_turn(&mut self, report: Report) {
        let Limits {
            frozen,
            bound,
            must_climb,
            ..
        } = self.position.limits();
        self.step = TurnStep::Move;
        self.progress = Progress {
            frozen,
            bound,
            must_climb,
            ..Progress::default()
        };
        self.progress.must_climb = must_climb && self.can_act();
        if !self.can_act() {
            self.finish(self.opponent(), WinReason::NoMoves, report);
        }
    }

    /// Ends the game if enough complete towers stand for either player, and says whether it did.
    pub(super) fn win_by_towers(&mut self, report: Report) -> bool {
        let position = &self.position;
        let players = [
            (self.mover(), position.god),
            (self.opponent(), position.enemy_god),
        ];
        let winner = players
            .into_iter()
            .find(|(_, god)| position.towers_win_for(*god));
        if let Some((seat, _)) = winner {
            self.finish(seat, WinReason::Towers, report);
        }
        winner.is_some()
    }

    pub(super) fn finish(&mut self, winner: Seat, reason: WinReason, report: Report) {
        self.stop(SeatSet::only(winner), reason);
        report(Fact(Event::Won {
            seat: winner,
            reason,
        }));
    }

    /// What shows the last turn, or why there was none, stays in view.
    fn stop(&mut self, winners: SeatSet, reason: WinReason) {
        self.step = TurnStep::Over;
        self.progress = Progress {
            active: Squares::NONE,
            draw_due: false,
            moves: 0,
            builds_left: 0,
            ..self.progress
        };
        self.outcome = Some(Outcome { winners, reason });
    }
}
