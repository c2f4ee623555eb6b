//! A game with outside programs. The arena hosts a table, holds the seats of the built-in bots as
//! in pass and play, and starts a process for each other seat.

use std::net::SocketAddr;
use std::time::{Duration, Instant};

use super::host::{Host, News};
use super::program::Process;
use super::{Fixture, Player, check_length, direct};
use crate::games::{Brain, Opponents, Outcome, Seat, SeatSet};
use crate::protocol::request::{Act, AtTable, Create, Join};
use crate::protocol::{Request, StateOf, TableId};

/// How long a built-in bot waits for a program to answer its offer. Not answering is no fault.
const TIME_FOR_ANSWERS: Duration = Duration::from_secs(2);

pub fn play<G: Opponents>(
    fixture: &Fixture,
    server: SocketAddr,
    actions: &mut u64,
) -> Result<Outcome, String> {
    let mut game = Hosted::<G>::create(fixture, server)?;
    for seat in fixture.seats().iter() {
        game.fill(seat, server)?;
    }
    game.host
        .require(&Request::Start(AtTable { table: game.table }))?;
    game.since = Instant::now();
    let ending = game.play();
    *actions = game.seq;
    if ending.is_ok() {
        game.processes
            .iter_mut()
            .for_each(|(_, process)| process.wait_for_exit());
    }
    ending
}

/// A built-in bot's seat.
struct Chair<G: Opponents> {
    seat: Seat,
    brain: Option<Box<dyn Brain<G>>>,
    state: Option<Box<StateOf<G>>>,
}

struct Hosted<'a, G: Opponents> {
    fixture: &'a Fixture<'a>,
    host: Host<G>,
    table: TableId,
    chairs: Vec<Chair<G>>,
    processes: Vec<(Seat, Process)>,
    taken: SeatSet,
    /// The newest state that is known to exist.
    seq: u64,
    due: SeatSet,
    result: Option<Outcome>,
    /// When the game last moved on.
    since: Instant,
}

impl<'a, G: Opponents> Hosted<'a, G> {
    fn create(fixture: &'a Fixture, server: SocketAddr) -> Result<Self, String> {
        let mut host = Host::connect(server)?;
        let created = host.require(&Request::Create(Create {
            seats: Some(fixture.seats().len()),
            options: Some(fixture.tournament.options.clone()),
            private: Some(true),
            pace_ms: Some(0),
            seed: Some(fixture.luck_seed),
            ..Create::with_defaults(fixture.tournament.game)
        }))?;
        Ok(Self {
            fixture,
            host,
            table: created.table.ok_or("the server named no table")?,
            chairs: Vec::new(),
            processes: Vec::new(),
            taken: SeatSet::EMPTY,
            seq: 0,
            due: SeatSet::EMPTY,
            result: None,
            since: Instant::now(),
        })
    }

    /// Seats are filled in order, so a program's plain `join` gets the one that is meant for it.
    fn fill(&mut self, seat: Seat, server: SocketAddr) -> Result<(), String> {
        match self.fixture.player(seat) {
            Player::BuiltIn(level) => {
                let name = Some(level.name().to_owned());
                self.host.require(&Request::Join(Join {
                    table: self.table,
                    seat: Some(seat),
                    name,
                }))?;
                self.chairs.push(Chair {
                    seat,
                    brain: None,
                    state: None,
                });
            }
            Player::Outside(program) => {
                let process = program.start(server, self.table);
                self.processes.push((
                    seat,
                    process.map_err(|error| self.fixture.blame(seat, error))?,
                ));
                self.since = Instant::now();
                while !self.taken.contains(seat) {
                    self.listen()?;
                    self.watch_programs(SeatSet::only(seat).minus(self.taken), "join")?;
                }
            }
        }
        Ok(())
    }

    fn play(&mut self) -> Result<Outcome, String> {
        loop {
            self.listen()?;
            if let Some(outcome) = self.result {
                return Ok(outcome);
            }
            check_length(self.seq)?;
            if let Err(error) = self.watch_programs(self.due, "act") {
                // A program may learn the result, and exit, before the arena has read it.
                self.catch_up()?;
                return self.result.ok_or(error);
            }
            if let Some(chair) = self.next_chair() {
                self.act(chair)?;
            }
        }
    }

    fn listen(&mut self) -> Result<(), String> {
        match self.host.news()? {
            Some(News::Table(info)) => {
                self.taken = info.occupants().map(|occupant| occupant.seat).collect()
            }
            Some(News::State(state)) => self.read_state(state),
            None => {}
        }
        Ok(())
    }

    fn read_state(&mut self, state: Box<StateOf<G>>) {
        if state.seq >= self.seq {
            (self.seq, self.due, self.result) = (state.seq, state.due, state.result);
            self.since = Instant::now();
        }
        let Some(chair) = self
            .chairs
            .iter_mut()
            .find(|chair| Some(chair.seat) == state.seat)
        else {
            return;
        };
        if let Some(setup) = &state.setup {
            chair.brain = direct::brain::<G>(self.fixture, chair.seat, setup);
        }
        if let Some(brain) = &mut chair.brain {
            let events = state.history.iter().flatten().chain(&state.events);
            events.for_each(|event| brain.observe(event));
        }
        chair.state = Some(state);
    }

    /// Fails if a program has exited, or one in `awaited` has taken too long over its `task`.
    fn watch_programs(&mut self, awaited: SeatSet, task: &str) -> Result<(), String> {
        let patience = self.fixture.tournament.patience;
        for (seat, process) in &mut self.processes {
            let error = match process.poll() {
                Some(status) => format!("ended before the game did ({status})"),
                None if awaited.contains(*seat) && self.since.elapsed() > patience => {
                    format!(
                        "did not {task} within {}",
                        humantime::format_duration(patience)
                    )
                }
                None => continue,
            };
            return Err(self.fixture.blame(*seat, process.explain(&error)));
        }
        Ok(())
    }

    /// Reads all that the table has sent so far.
    fn catch_up(&mut self) -> Result<(), String> {
        // The table refuses a second `start`, and that answer comes after everything earlier.
        let _ = self
            .host
            .ask(&Request::Start(AtTable { table: self.table }))?;
        while self.host.has_backlog() {
            self.listen()?;
        }
        Ok(())
    }

    /// The built-in bot that should act now, once each has the newest state.
    fn next_chair(&self) -> Option<usize> {
        let is_current = |chair: &Chair<G>| {
            chair
                .state
                .as_ref()
                .is_some_and(|state| state.seq == self.seq)
        };
        if !self.chairs.iter().all(is_current) {
            return None;
        }
        let state = self.chairs.first()?.state.as_ref()?;
        let among = |seats: SeatSet| {
            self.chairs
                .iter()
                .position(|chair| seats.contains(chair.seat))
        };
        let asked = state.to_act.minus(state.due);
        let may_go_on = asked.is_empty() || self.since.elapsed() > TIME_FOR_ANSWERS;
        among(asked).or(among(state.due).filter(|_| may_go_on))
    }

    fn act(&mut self, chair: usize) -> Result<(), String> {
        let Chair {
            seat,
            brain: Some(brain),
            state: Some(state),
        } = &mut self.chairs[chair]
        else {
            return Err("a built-in bot was sent no setup".to_owned());
        };
        let (seat, seq) = (*seat, state.seq);
        let action = brain.decide(&state.view, &state.legal, self.fixture.tournament.budget);
        match self
            .host
            .ask(&Request::Act(Act::new(self.table, seat, seq, &[action])))?
        {
            Ok(done) => self.seq = done.seq.unwrap_or(seq + 1),
            Err(failure) => {
                // If a program acted first, the bot answers the newer state instead.
                self.catch_up()?;
                if self.seq == seq {
                    return Err(self
                        .fixture
                        .blame(seat, format!("was refused {action:?}: {}", failure.message)));
                }
            }
        }
        self.since = Instant::now();
        Ok(())
    }
}
