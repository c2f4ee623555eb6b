//! A game with outside programs. The arena creates a table, holds the seats of the built-in bots
//! as in pass and play, and starts a process for each other seat.

use std::net::SocketAddr;
use std::time::{Duration, Instant};

use super::Player;
use super::client::{ArenaClient, TablePush};
use super::game::{ArenaGame, check_length};
use super::process::Process;
use crate::games::dynamic::SeededBot;
use crate::games::{AnyBrain, JsonError, Outcome, Seat, SeatSet};
use crate::protocol::request::{Act, AtTable, Create, Join};
use crate::protocol::{GameResult, Request, State, TableId};

/// How long a built-in bot waits for a program to answer its offer. The program need not answer.
const TIME_FOR_ANSWERS: Duration = Duration::from_secs(2);

pub fn play(game: &ArenaGame, server: SocketAddr, actions: &mut u64) -> Result<Outcome, String> {
    let mut table = ServerGame::create(game, server)?;
    for seat in game.seats().iter() {
        table.fill_seat(seat, server)?;
    }
    let outcome = table.play();
    *actions = table.seq;
    if outcome.is_ok() {
        for (_, process) in &mut table.processes {
            process.wait_for_exit();
        }
    }
    outcome
}

/// The seat of a built-in bot.
struct BotSeat {
    seat: Seat,
    /// `None` until the first state has come.
    brain: Option<Box<dyn AnyBrain>>,
    state: Option<Box<State>>,
}

impl BotSeat {
    fn on_state(&mut self, state: Box<State>, game: &ArenaGame) -> Result<(), JsonError> {
        if let (Some(setup), Some(SeededBot { level, seed })) = (&state.setup, game.bot(self.seat))
        {
            self.brain = Some(game.series.game.brain(level, self.seat, setup, seed)?);
        }
        if let Some(brain) = &mut self.brain {
            for events in state.history.iter().chain([&state.events]) {
                brain.observe(events)?;
            }
        }
        self.state = Some(state);
        Ok(())
    }
}

struct ServerGame<'a> {
    game: &'a ArenaGame<'a>,
    client: ArenaClient,
    table: TableId,
    bots: Vec<BotSeat>,
    processes: Vec<(Seat, Process)>,
    taken: SeatSet,
    /// The newest state that is known to exist.
    seq: u64,
    due: SeatSet,
    result: Option<Outcome>,
    /// When the game last moved on. Timeouts count from it.
    changed_at: Instant,
}

impl<'a> ServerGame<'a> {
    fn create(game: &'a ArenaGame, server: SocketAddr) -> Result<Self, String> {
        let mut client = ArenaClient::connect(server)?;
        let created = client.request(&Request::Create(Create {
            seats: Some(game.seats().len()),
            options: Some(game.series.options.clone()),
            private: Some(true),
            pace_ms: Some(0),
            seed: Some(game.chance_seed),
            ..Create::with_defaults(game.series.game.id())
        }))?;
        Ok(Self {
            game,
            client,
            table: created.table.ok_or("the server named no table")?,
            bots: Vec::new(),
            processes: Vec::new(),
            taken: SeatSet::EMPTY,
            seq: 0,
            due: SeatSet::EMPTY,
            result: None,
            changed_at: Instant::now(),
        })
    }

    /// Seats are filled in order, so a program's plain `join` gets the one that is meant for it.
    fn fill_seat(&mut self, seat: Seat, server: SocketAddr) -> Result<(), String> {
        match self.game.player(seat) {
            Player::BuiltIn(level) => {
                self.client.request(&Request::Join(Join {
                    table: self.table,
                    seat: Some(seat),
                    name: Some(level.to_string()),
                }))?;
                self.bots.push(BotSeat {
                    seat,
                    brain: None,
                    state: None,
                });
            }
            Player::Outside(program) => {
                let process = Process::start(program, server, self.table)
                    .map_err(|error| self.game.seat_error(seat, error))?;
                self.processes.push((seat, process));
                self.changed_at = Instant::now();
                while !self.taken.contains(seat) {
                    self.read_push()?;
                    self.check_programs(SeatSet::only(seat).minus(self.taken), "join")?;
                }
            }
        }
        Ok(())
    }

    fn play(&mut self) -> Result<Outcome, String> {
        self.client.request(&self.start_request())?;
        self.changed_at = Instant::now();
        loop {
            self.read_push()?;
            if let Some(outcome) = self.result {
                return Ok(outcome);
            }
            check_length(self.seq)?;
            if let Err(error) = self.check_programs(self.due, "act") {
                // A program may learn the result, and exit, before the arena has read it.
                self.catch_up()?;
                return self.result.ok_or(error);
            }
            if let Some(index) = self.next_bot() {
                self.act(index)?;
            }
        }
    }

    fn start_request(&self) -> Request {
        Request::Start(AtTable { table: self.table })
    }

    fn read_push(&mut self) -> Result<(), String> {
        match self.client.next_push()? {
            Some(TablePush::Table(info)) => {
                self.taken = info.occupants().map(|occupant| occupant.seat).collect()
            }
            Some(TablePush::State(state)) => self.on_state(state).map_err(unreadable_state)?,
            None => {}
        }
        Ok(())
    }

    fn on_state(&mut self, state: Box<State>) -> Result<(), JsonError> {
        if state.seq >= self.seq {
            (self.seq, self.due, self.result) = (
                state.seq,
                state.due,
                state.result.as_ref().map(GameResult::outcome),
            );
            self.changed_at = Instant::now();
        }
        match self
            .bots
            .iter_mut()
            .find(|bot| Some(bot.seat) == state.seat)
        {
            Some(bot) => bot.on_state(state, self.game),
            None => Ok(()),
        }
    }

    /// Fails if a program has exited, or one in `awaited` has taken too long over its `task`.
    fn check_programs(&mut self, awaited: SeatSet, task: &str) -> Result<(), String> {
        let timeout = self.game.series.timeout;
        for (seat, process) in &mut self.processes {
            let error = match process.poll() {
                Some(status) => format!("ended before the game did ({status})"),
                None if awaited.contains(*seat) && self.changed_at.elapsed() > timeout => {
                    let timeout = humantime::format_duration(timeout);
                    format!("did not {task} within {timeout}")
                }
                None => continue,
            };
            return Err(self.game.seat_error(*seat, process.with_last_error(error)));
        }
        Ok(())
    }

    /// Reads all that the table has sent so far.
    fn catch_up(&mut self) -> Result<(), String> {
        // The table refuses a second `start`, and that reply comes after everything earlier.
        let _ = self.client.try_request(&self.start_request())?;
        while self.client.has_queued_pushes() {
            self.read_push()?;
        }
        Ok(())
    }

    /// The index of the built-in bot that should act now, once each has the newest state.
    fn next_bot(&self) -> Option<usize> {
        let seq_of = |bot: &BotSeat| bot.state.as_ref().map(|state| state.seq);
        if self.bots.iter().any(|bot| seq_of(bot) != Some(self.seq)) {
            return None;
        }
        let state = self.bots.first()?.state.as_ref()?;
        let among = |seats: SeatSet| self.bots.iter().position(|bot| seats.contains(bot.seat));
        let asked = state.asked(self.game.series.game);
        let may_go_on = asked.is_empty() || self.changed_at.elapsed() > TIME_FOR_ANSWERS;
        among(asked).or(among(state.due).filter(|_| may_go_on))
    }

    fn act(&mut self, index: usize) -> Result<(), String> {
        let BotSeat {
            seat,
            brain: Some(brain),
            state: Some(state),
        } = &mut self.bots[index]
        else {
            return Err("a built-in bot was sent no setup".to_owned());
        };
        let (seat, seq) = (*seat, state.seq);
        let action = brain
            .decide(&state.view, &state.legal, self.game.series.budget)
            .map_err(unreadable_state)?;
        let act = Request::Act(Act::new(self.table, seat, seq, &[&action]));
        match self.client.try_request(&act)? {
            Ok(done) => self.seq = done.seq.unwrap_or(seq + 1),
            Err(failure) => {
                // If a program acted first, the bot answers the newer state instead.
                self.catch_up()?;
                if self.seq == seq {
                    let error = format!("was refused {}: {failure}", action.text());
                    return Err(self.game.seat_error(seat, error));
                }
            }
        }
        self.changed_at = Instant::now();
        Ok(())
    }
}

fn unreadable_state(error: JsonError) -> String {
    error.describe("a built-in bot cannot read its state")
}
