//! Every result of a turn, found by trying all that the rule text allows.

use std::collections::HashSet;

use super::board::{Board, SQUARES, around, is_rim, past, touch};
use crate::games::santorini::gods::God;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[expect(clippy::large_enum_variant)]
pub enum Ending {
    Next(Board),
    /// The winner, and where the workers of the last mover stand.
    Won(usize, Vec<usize>),
}

/// A turn so far.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Play {
    board: Board,
    /// Where the worker that moves is now.
    at: usize,
    may_climb: bool,
    has_climbed: bool,
    has_won: bool,
}

struct Turn {
    start: Board,
    power: God,
    enemy_power: God,
}

/// `draw` picks Chaos's next card.
pub fn endings(start: Board, draw: usize) -> HashSet<Ending> {
    let [power, enemy_power] = match start.is_extra_turn {
        true => [God::None; 2],
        false => [start.powers[start.mover], start.powers[start.enemy()]],
    };
    let turn = Turn {
        start,
        power,
        enemy_power,
    };
    let mut plays = turn.plays();
    if enemy_power == God::Persephone && plays.iter().any(|play| play.has_climbed) {
        plays.retain(|play| play.has_climbed);
    }
    plays.into_iter().map(|play| turn.end(play, draw)).collect()
}

impl Turn {
    fn plays(&self) -> Vec<Play> {
        let board = self.start;
        let begin = |at| Play {
            board,
            at,
            may_climb: !board.is_barred,
            has_climbed: false,
            has_won: false,
        };
        let side = if board.is_extra_turn {
            board.enemy()
        } else {
            board.mover
        };
        let mut plays = Vec::new();
        for from in board
            .workers(side)
            .into_iter()
            .filter(|at| !self.is_frozen(*at))
        {
            let moved = self
                .openings(begin(from))
                .into_iter()
                .flat_map(|play| self.moves(play));
            for play in moved.filter(|play| self.may_end(&play.board, from, play.at)) {
                match play.has_won {
                    true => plays.push(play),
                    false => plays.extend(self.builds(play)),
                }
            }
        }
        if self.power == God::Hermes {
            for board in self.walks() {
                for at in board.workers(side) {
                    plays.extend(self.builds(Play { board, ..begin(at) }));
                }
            }
        }
        if board.is_extra_turn {
            plays.push(begin(0));
        }
        plays
    }

    fn is_frozen(&self, at: usize) -> bool {
        let Self { start, .. } = self;
        let is_lower = |other: &usize| start.level[*other] < start.level[at];
        self.enemy_power == God::Hypnus && start.workers(start.mover).iter().any(is_lower)
    }

    fn may_end(&self, board: &Board, from: usize, at: usize) -> bool {
        let is_bound = self.enemy_power == God::Aphrodite && self.start.is_next_to_enemy(from);
        !is_bound || board.is_next_to_enemy(at)
    }

    /// What can come before the move, which is nothing for most gods.
    fn openings(&self, play: Play) -> Vec<Play> {
        let mut plays = vec![play];
        for near in around(play.at) {
            if self.power == God::Prometheus {
                let built = self.build(play, play.at, near);
                plays.extend(built.map(|play| Play {
                    may_climb: false,
                    ..play
                }));
            }
            if self.power == God::Charon
                && play.board.has(play.board.enemy(), near)
                && let Some(landing) = past(near, play.at).filter(|at| play.board.is_free(*at))
            {
                let mut forced = play;
                forced.board.worker.swap(near, landing);
                plays.push(forced);
            }
        }
        plays
    }

    fn moves(&self, play: Play) -> Vec<Play> {
        let steps = |play: Play| around(play.at).filter_map(move |to| self.step(play, to));
        let mut plays: Vec<_> = steps(play).collect();
        if self.power == God::Artemis {
            let seconds = plays.clone().into_iter().flat_map(steps);
            plays.extend(seconds.filter(|second| second.at != play.at));
        }
        let mut next = 0;
        while self.power == God::Triton && next < plays.len() {
            let last = plays[next];
            for further in steps(last).filter(|_| is_rim(last.at)) {
                if !plays.contains(&further) {
                    plays.push(further);
                }
            }
            next += 1;
        }
        plays
    }

    fn step(&self, mut play: Play, to: usize) -> Option<Play> {
        let (from, board) = (play.at, &mut play.board);
        let (old, new) = (board.level[from], board.level[to]);
        if play.has_won || board.dome[to] || new > old + u8::from(play.may_climb) {
            return None;
        }
        let behind = past(from, to);
        if board.worker[to].is_some() {
            match self.power {
                _ if !board.has(board.enemy(), to) => return None,
                God::Apollo => {}
                God::Minotaur => {
                    let landing = behind.filter(|at| board.is_free(*at))?;
                    board.worker.swap(to, landing);
                }
                _ => return None,
            }
        }
        board.worker.swap(from, to);
        if let Some(at) =
            behind.filter(|at| self.power == God::Bia && board.has(board.enemy(), *at))
        {
            board.worker[at] = None;
        }
        let meets = || around(to).any(|at| board.has(board.mover, at) && board.level[at] == 1);
        let wins = (old < 3 && new == 3)
            || (self.power == God::Pan && old >= new + 2)
            || (self.power == God::Eros && new == 1 && meets());
        play.has_won =
            wins && !board.is_extra_turn && !(self.enemy_power == God::Hera && is_rim(to));
        play.has_climbed |= new > old;
        play.at = to;
        Some(play)
    }

    /// Every board that single level steps of either worker can lead to.
    fn walks(&self) -> Vec<Board> {
        let start = self.start;
        let began = start.workers(start.mover);
        let (mut all, mut next) = (vec![began.clone()], 0);
        let mut seen = HashSet::from([began.clone()]);
        while let Some(places) = all.get(next).cloned() {
            for worker in (0..began.len()).filter(|worker| !self.is_frozen(began[*worker])) {
                for to in around(places[worker]) {
                    let is_open =
                        !start.dome[to] && !start.has(start.enemy(), to) && !places.contains(&to);
                    if is_open && start.level[to] == start.level[places[worker]] {
                        let mut stepped = places.clone();
                        stepped[worker] = to;
                        if seen.insert(stepped.clone()) {
                            all.push(stepped);
                        }
                    }
                }
            }
            next += 1;
        }
        all.retain(|places| {
            began
                .iter()
                .zip(places)
                .all(|(from, at)| self.may_end(&start, *from, *at))
        });
        let board_with = |places: &Vec<usize>| {
            let mut board = start;
            began.iter().for_each(|at| board.worker[*at] = None);
            for (from, to) in began.iter().zip(places) {
                board.worker[*to] = start.worker[*from];
            }
            board
        };
        all.iter().map(board_with).collect()
    }

    fn add_block(&self, mut play: Play, at: usize) -> Option<Play> {
        let is_banned = self.enemy_power == God::Limus && play.board.is_next_to_enemy(at);
        play.board.level[at] += 1;
        (!is_banned && play.board.level[at] <= 3).then_some(play)
    }

    fn add_dome(mut play: Play, builder: usize, at: usize) -> Option<Play> {
        let is_site = touch(builder, at) && play.board.is_free(at);
        play.board.dome[at] = true;
        is_site.then_some(play)
    }

    fn build(&self, play: Play, builder: usize, at: usize) -> Option<Play> {
        match play.board.level[at] {
            3 => Self::add_dome(play, builder, at),
            _ if touch(builder, at) && play.board.is_free(at) => self.add_block(play, at),
            _ => None,
        }
    }

    /// `play`, and all that up to `most` builds by one worker make of it, at `cost` tokens each.
    fn repeated_builds(&self, play: Play, builder: usize, most: u8, cost: u8) -> Vec<Play> {
        let (mut all, mut latest) = (vec![play], HashSet::from([play]));
        for _ in 0..most {
            let again = |mut play: Play| {
                play.board.tokens[play.board.mover] -= cost;
                around(builder).filter_map(move |at| self.build(play, builder, at))
            };
            latest = latest.into_iter().flat_map(again).collect();
            all.extend(&latest);
        }
        all
    }

    fn builds(&self, moved: Play) -> Vec<Play> {
        let (board, builder) = (moved.board, moved.at);
        if self.power == God::Morpheus {
            return self.repeated_builds(moved, builder, board.tokens[board.mover], 1);
        }
        let own = board.workers(board.mover);
        let idle = own.iter().copied().find(|at| *at != builder);
        let mut plays = Vec::new();
        for first in around(builder) {
            if let Some(built) = self.build(moved, builder, first) {
                plays.push(built);
                plays.extend(self.after_build(built, first, idle));
            }
        }
        let is_female = |at: &usize| board.worker[*at].is_some_and(|worker| worker.is_female);
        let domer = match self.power {
            God::Atlas => Some(builder),
            God::Selene => own.into_iter().find(is_female),
            _ => None,
        };
        if let Some(domer) = domer {
            plays.extend(around(domer).filter_map(|at| Self::add_dome(moved, domer, at)));
        }
        if self.power == God::Zeus {
            plays.extend(self.add_block(moved, builder));
        }
        plays
    }

    /// The optional steps that can follow a build on `first`.
    fn after_build(&self, play: Play, first: usize, idle: Option<usize>) -> Vec<Play> {
        let board = play.board;
        let second_builds = |is_allowed: &dyn Fn(usize) -> bool| {
            let sites = around(play.at).filter(|at| is_allowed(*at));
            sites
                .filter_map(|at| self.build(play, play.at, at))
                .collect()
        };
        match (self.power, idle) {
            (God::Demeter, _) => second_builds(&|at| at != first),
            (God::Hephaestus, _) => second_builds(&|at| at == first && board.level[at] < 3),
            (God::Hestia, _) => second_builds(&|at| !is_rim(at)),
            (God::Poseidon, Some(idle)) if board.level[idle] == 0 => {
                self.repeated_builds(play, idle, 3, 0)
            }
            (God::Ares, Some(idle)) => {
                let lowered = |at: usize| {
                    let mut play = play;
                    play.board.level[at] -= 1;
                    play
                };
                around(idle)
                    .filter(|at| board.is_free(*at) && board.level[*at] > 0)
                    .map(lowered)
                    .collect()
            }
            _ => Vec::new(),
        }
    }

    fn end(&self, play: Play, draw: usize) -> Ending {
        let (start, mut board) = (self.start, play.board);
        let (own, enemy) = (start.mover, start.enemy());
        if play.has_won {
            return Ending::Won(own, board.workers(own));
        }
        for at in SQUARES.filter(|at| self.power == God::Medusa && play.board.has(enemy, *at)) {
            if around(at).any(|near| board.has(own, near) && board.level[near] > board.level[at]) {
                board.worker[at] = None;
                board.level[at] += 1;
            }
        }
        let chronus = board.powers.iter().position(|power| *power == God::Chronus);
        if let Some(winner) = chronus.filter(|_| board.complete_towers() >= 5) {
            return Ending::Won(winner, board.workers(own));
        }
        if board.cards.contains(&God::Chaos) && board.domes() > start.domes() {
            board.draw(draw);
        }
        let can_move = |from: usize| {
            around(from).any(|to| board.is_free(to) && board.level[to] <= board.level[from] + 1)
        };
        board.is_extra_turn = start.powers[own] == God::Dionysus
            && board.complete_towers() > start.complete_towers()
            && board.workers(enemy).into_iter().any(can_move);
        board.is_barred = self.power == God::Athena && play.has_climbed;
        if !board.is_extra_turn {
            board.mover = enemy;
            board.begin_turn();
        }
        Ending::Next(board)
    }
}
