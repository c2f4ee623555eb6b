//! What an accepted action does within its turn.

use super::action::Action;
use super::event::{Event, Fact};
use super::position::TOP;
use super::square::{Square, Squares};
use super::state::{Report, Santorini, WORKERS};
use super::view::{TurnStep, WinReason};
use crate::games::Chance;

/// Whether a turn goes on after an action. A win leaves no turn to end.
#[derive(PartialEq)]
enum Flow {
    GoesOn,
    EndsTurn,
}

impl Santorini {
    /// `action` has passed `check`. Without `chance`, Chaos keeps the power that he has.
    pub(super) fn play(&mut self, action: Action, chance: Option<&mut dyn Chance>, report: Report) {
        let flow = match action {
            Action::Offer { god } => return self.offer(god, report),
            Action::Choose { god } => return self.choose(god, chance, report),
            Action::Place { at } => return self.place(at, report),
            Action::Walk { to } => return self.walk(to, report),
            Action::Force { from, to } => return self.force(from, to, report),
            Action::Move { from, to } => self.move_worker(from, to, report),
            Action::Build { at, dome } => self.build(at, dome, report),
            Action::Remove { at } => self.remove_block(at, report),
            Action::Skip {} => self.skip(report),
        };
        if flow == Flow::EndsTurn {
            self.end_turn(chance, report);
        }
    }

    fn place(&mut self, at: Square, report: Report) {
        self.position = self.position.with_placed(at);
        report(Fact(Event::Placed {
            seat: self.mover(),
            at,
        }));
        if self.position.own.len() < WORKERS {
            return;
        }
        self.turn += 1;
        if self.position.enemy.is_empty() {
            self.turn_to(1 - self.side);
        } else {
            self.turn_to(0);
            self.begin_turn(report);
        }
    }

    pub(super) fn force(&mut self, from: Square, to: Square, report: Report) {
        let between = |worker: &Square| from.beyond(*worker) == Some(to);
        self.progress.active = self.position.own.iter().filter(between).collect();
        self.position = self.position.with_enemy_forced(from, to);
        self.step = TurnStep::MoveAfterForce;
        report(Fact(Event::Forced {
            seat: self.opponent(),
            from,
            to,
        }));
    }

    /// Moves a worker, with all that this does to the board, and says whether that wins.
    pub(super) fn shift_worker(
        &mut self,
        from: Square,
        to: Square,
        report: Report,
    ) -> Option<WinReason> {
        let (before, rules) = (self.position, self.rules());
        let progress = &mut self.progress;
        progress.active = to.only();
        progress.left.get_or_insert(from);
        progress.moves += 1;
        progress.must_climb &= !rules.high_enough(&before, from).contains(to);
        progress.bound = progress
            .bound
            .contains(from)
            .then_some(to)
            .into_iter()
            .collect();
        let seat = self.opponent();
        if self.progress.extra_turn {
            self.position = before.with_enemy_forced(from, to);
            report(Fact(Event::Forced { seat, from, to }));
            return None;
        }
        self.position = before.with_move(from, to);
        report(Fact(Event::Moved {
            seat: self.mover(),
            from,
            to,
        }));
        if before.enemy.contains(to)
            && let Some(landing) = rules.power.force(&before, from, to)
        {
            self.position = before.with_forcing_move(from, to, landing);
            report(Fact(Event::Forced {
                seat,
                from: to,
                to: landing,
            }));
        }
        if let Some(at) = rules.power.removed_by_move(&before, from, to) {
            self.remove_enemy(at, report);
        }
        let wins = rules.winning_squares(&before, from).contains(to);
        wins.then(|| match before.towers.level(to) {
            TOP => WinReason::Climb,
            _ => rules.power.win_reason(),
        })
    }

    pub(super) fn remove_enemy(&mut self, at: Square, report: Report) {
        self.position = self.position.with_enemy_removed(at);
        report(Fact(Event::WorkerRemoved {
            seat: self.opponent(),
            at,
            god: self.position.god,
        }));
    }

    fn move_worker(&mut self, from: Square, to: Square, report: Report) -> Flow {
        let power = self.rules().power;
        let bars_enemy = power.bars_enemy(&self.position, from, to);
        if let Some(reason) = self.shift_worker(from, to, report) {
            self.finish(self.mover(), reason, report);
            return Flow::GoesOn;
        }
        if bars_enemy {
            self.progress.bars_enemy = true;
            report(Fact(Event::Barred {
                seat: self.opponent(),
            }));
        }
        self.step = TurnStep::SecondMove;
        if self.progress.moves < power.max_moves() && !self.destinations(to).is_empty() {
            return Flow::GoesOn;
        }
        self.end_moving()
    }

    fn walk(&mut self, to: Squares, report: Report) {
        report(Fact(Event::Walked {
            seat: self.mover(),
            from: self.position.own.into(),
            to: to.into(),
        }));
        self.position.own = to;
        self.progress.active = to;
        self.progress.bound = Squares::NONE;
        self.step = TurnStep::Build;
    }

    fn end_moving(&mut self) -> Flow {
        self.progress.bound = Squares::NONE;
        self.progress.moves = 0;
        if self.rules().power.builds_with_tokens() {
            return self.offer_extra_builds(self.position.tokens);
        }
        self.step = TurnStep::Build;
        Flow::GoesOn
    }

    /// Builds, and reports it.
    pub(super) fn add_piece(&mut self, at: Square, dome: bool, report: Report) {
        let towers = &mut self.position.towers;
        if dome {
            towers.build_dome(at);
        } else {
            towers.build(at);
        }
        let (level, dome) = (towers.level(at), towers.domes().contains(at));
        self.progress.draw_due |= dome && !self.pile.is_empty();
        report(Fact(Event::Built {
            seat: self.mover(),
            at,
            level,
            dome,
        }));
    }

    fn build(&mut self, at: Square, dome: bool, report: Report) -> Flow {
        if self.step == TurnStep::Move {
            self.progress.active = self.early_builders(at);
        }
        self.add_piece(at, dome, report);
        self.progress.built = Some(at);
        match self.step {
            TurnStep::Move => {
                self.step = TurnStep::MoveAfterBuild;
                Flow::GoesOn
            }
            TurnStep::Build => self.offer_steps_after_build(),
            TurnStep::ExtraBuild => {
                self.position.tokens -= u8::from(self.rules().power.builds_with_tokens());
                self.offer_extra_builds(self.progress.builds_left - 1)
            }
            _ => Flow::EndsTurn,
        }
    }

    /// No power has more than one of these steps.
    fn offer_steps_after_build(&mut self) -> Flow {
        self.step = TurnStep::SecondBuild;
        if !self.build_sites().0.is_empty() {
            return Flow::GoesOn;
        }
        let Some(idle) = (self.position.own - self.progress.active).first() else {
            return Flow::EndsTurn;
        };
        self.progress.active = idle.only();
        self.step = TurnStep::Remove;
        if !self.removable_blocks().is_empty() {
            return Flow::GoesOn;
        }
        self.offer_extra_builds(self.rules().power.idle_builds(&self.position, idle))
    }

    fn offer_extra_builds(&mut self, count: u8) -> Flow {
        self.step = TurnStep::ExtraBuild;
        self.progress.builds_left = count;
        if count == 0 || self.build_sites().0.is_empty() {
            Flow::EndsTurn
        } else {
            Flow::GoesOn
        }
    }

    fn remove_block(&mut self, at: Square, report: Report) -> Flow {
        self.position.towers.remove_block(at);
        let level = self.position.towers.level(at);
        report(Fact(Event::BlockRemoved {
            seat: self.mover(),
            at,
            level,
        }));
        Flow::EndsTurn
    }

    fn skip(&mut self, report: Report) -> Flow {
        report(Fact(Event::Skipped { seat: self.mover() }));
        match self.step {
            TurnStep::SecondMove => self.end_moving(),
            _ => Flow::EndsTurn,
        }
    }
}
