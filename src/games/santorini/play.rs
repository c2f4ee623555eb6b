//! What an accepted action does.

use super::action::Action;
use super::event::{Event, Fact};
use super::gods::{God, Power};
use super::position::TOP;
use super::square::{Square, Squares};
use super::state::{Progress, Santorini, WORKERS};
use super::view::{TurnStep, WinReason};

type Report<'a> = &'a mut dyn FnMut(Fact);

impl Santorini {
    /// `action` has passed `check`.
    pub(super) fn play<P: Power>(&mut self, action: Action, report: Report) {
        match action {
            Action::Choose { god } => self.choose(god, report),
            Action::Place { at } => self.place(at, report),
            Action::Move { from, to } => self.move_worker::<P>(from, to, report),
            Action::Walk { to } => self.walk(to, report),
            Action::Build { at, dome } => self.build::<P>(at, dome, report),
            Action::Skip {} => self.skip(report),
        }
    }

    fn choose(&mut self, god: God, report: Report) {
        self.position.god = god;
        report(Fact(Event::Chose {
            seat: self.mover(),
            god,
        }));
        let next = if self.is_first_seats_turn() {
            TurnStep::Choose
        } else {
            TurnStep::Place
        };
        self.end_turn(next, report);
    }

    fn place(&mut self, at: Square, report: Report) {
        self.position.own |= at.only();
        report(Fact(Event::Placed {
            seat: self.mover(),
            at,
        }));
        if self.position.own.len() == WORKERS {
            let next = if self.is_first_seats_turn() {
                TurnStep::Place
            } else {
                TurnStep::Move
            };
            self.end_turn(next, report);
        }
    }

    fn move_worker<P: Power>(&mut self, from: Square, to: Square, report: Report) {
        let before = self.position;
        let seat = self.mover();
        self.position = before.with_move(from, to);
        self.progress.active = to.only();
        self.progress.left.get_or_insert(from);
        report(Fact(Event::Moved { seat, from, to }));
        if before.enemy.contains(to)
            && let Some(landing) = P::force(&before, from, to)
        {
            self.position = self.position.with_enemy_forced(to, landing);
            report(Fact(Event::Forced {
                seat: self.opponent(),
                from: to,
                to: landing,
            }));
        }
        if before.winning_squares::<P>(from).contains(to) {
            let reason = if before.towers.level(to) == TOP {
                WinReason::Climb
            } else {
                WinReason::Drop
            };
            return self.finish(seat, reason, report);
        }
        if P::bars_enemy(&before, from, to) {
            self.progress.bars_enemy = true;
            report(Fact(Event::Barred {
                seat: self.opponent(),
            }));
        }
        let was_first = self.step == TurnStep::Move;
        self.step = TurnStep::SecondMove;
        if !was_first || self.destinations::<P>(to).is_empty() {
            self.step = TurnStep::Build;
        }
    }

    fn walk(&mut self, to: Squares, report: Report) {
        report(Fact(Event::Walked {
            seat: self.mover(),
            from: self.position.own,
            to,
        }));
        self.position.own = to;
        self.progress.active = to;
        self.step = TurnStep::Build;
    }

    fn build<P: Power>(&mut self, at: Square, dome: bool, report: Report) {
        let before = self.position;
        let towers = &mut self.position.towers;
        if dome {
            towers.build_dome(at);
        } else {
            towers.build(at);
        }
        let (level, dome) = (towers.level(at), towers.domes().contains(at));
        self.progress.built = Some(at);
        report(Fact(Event::Built {
            seat: self.mover(),
            at,
            level,
            dome,
        }));
        if self.step == TurnStep::Move {
            self.progress.active = before.early_builders::<P>(at);
            self.step = TurnStep::MoveAfterBuild;
            return;
        }
        let was_first = self.step == TurnStep::Build;
        self.step = TurnStep::SecondBuild;
        if !was_first || self.build_sites::<P>().is_empty() {
            self.end_turn(TurnStep::Move, report);
        }
    }

    fn skip(&mut self, report: Report) {
        report(Fact(Event::Skipped { seat: self.mover() }));
        match self.step {
            TurnStep::SecondMove => self.step = TurnStep::Build,
            _ => self.end_turn(TurnStep::Move, report),
        }
    }

    fn end_turn(&mut self, next: TurnStep, report: Report) {
        self.position = self.position.passed(self.progress.bars_enemy);
        self.progress = Progress::default();
        self.turn += 1;
        self.step = next;
        if next == TurnStep::Move {
            self.lose_if_stuck(report);
        }
    }

    pub(super) fn lose_if_stuck(&mut self, report: Report) {
        let position = &self.position;
        let mut can_act = position
            .own
            .iter()
            .any(|from| !position.plain_moves(from).is_empty());
        if !can_act {
            self.each_action(&mut |_| can_act = true);
        }
        if !can_act {
            self.finish(self.opponent(), WinReason::NoMoves, report);
        }
    }
}
