//! A game with outside programs. The arena creates a table, holds the seats of the built-in bots
//! as in pass and play, and starts a process for each other seat.

use std::net::SocketAddr;
use std::time::{Duration, Instant};

use super::Player;
use super::client::{ArenaClient, TablePush};
use super::game::{ArenaGame, Progress, check_length};
use super::process::Process;
use crate::games::dynamic::SeededBot;
use crate::games::{AnyBrain, JsonError, Outcome, Seat, SeatSet};
use crate::protocol::request::{Act, AtSeat, AtTable, Create, Join};
use crate::protocol::{GameResult, Name, Request, State, TableId, Token};

/// How long a built-in bot waits for a program to answer its offer. The program need not answer.
const TIME_FOR_ANSWERS: Duration = Duration::from_secs(2);

pub fn play(
    game: &ArenaGame,
    server: SocketAddr,
    progress: &mut Progress,
) -> Result<Outcome, String> {
    let mut table = ServerGame::create(game, server, progress)?;
    for seat in game.seats().iter() {
        table.fill_seat(seat)?;
    }
    let result = table.play()?;
    for (_, process) in &mut table.processes {
        process.wait_for_exit();
    }
    for seat in result.forfeits.minus(progress.forfeited()).iter() {
        progress.forfeits.push((seat, "resigned".to_owned()));
    }
    Ok(result.outcome())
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
    server: SocketAddr,
    progress: &'a mut Progress,
    client: ArenaClient,
    table: TableId,
    bots: Vec<BotSeat>,
    processes: Vec<(Seat, Process)>,
    /// The seats of programs that have failed, until they are resigned. The arena holds those
    /// that have no token.
    to_resign: Vec<(Seat, Option<Token>)>,
    taken: SeatSet,
    /// The newest state that is known to exist.
    seq: u64,
    due: SeatSet,
    result: Option<GameResult>,
    /// When the game last moved on. Timeouts and programs' thinking count from it.
    changed_at: Instant,
}

impl<'a> ServerGame<'a> {
    fn create(
        game: &'a ArenaGame,
        server: SocketAddr,
        progress: &'a mut Progress,
    ) -> Result<Self, String> {
        let mut client = ArenaClient::connect(server, None)?;
        let created = client.request(&Request::Create(Create {
            seats: Some(game.seats().len()),
            options: Some(game.series.options.clone()),
            private: Some(true),
            pace_ms: Some(0),
            seed: Some(game.chance_seed),
            ..Create::with_defaults(game.series.game.id())
        }))?;
        progress.table = created.table.filter(|_| game.series.db.is_some());
        Ok(Self {
            game,
            server,
            progress,
            client,
            table: created.table.ok_or("the server named no table")?,
            to_resign: Vec::new(),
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
    fn fill_seat(&mut self, seat: Seat) -> Result<(), String> {
        let player = self.game.player(seat);
        let Player::Outside(program) = player else {
            self.bots.push(BotSeat {
                seat,
                brain: None,
                state: None,
            });
            return self.client.request(&self.join_request(seat)).map(drop);
        };
        let (number, name) = (self.game.number + 1, self.seat_name(seat));
        match Process::start(program, self.server, self.table, number, name) {
            Ok(process) => self.processes.push((seat, process)),
            Err(cause) => self.fail(seat, cause),
        }
        self.changed_at = Instant::now();
        while !self.taken.union(self.progress.forfeited()).contains(seat) {
            self.read_push()?;
            if let Some((seat, cause)) =
                self.find_failure(SeatSet::only(seat).minus(self.taken), "join")
            {
                self.fail(seat, cause);
            }
        }
        // This is refused if the program has taken the seat before it failed.
        if self.progress.forfeited().contains(seat)
            && self.client.try_request(&self.join_request(seat))?.is_ok()
        {
            self.to_resign.retain(|(other, _)| *other != seat);
            self.to_resign.push((seat, None));
        }
        Ok(())
    }

    fn seat_name(&self, seat: Seat) -> String {
        let name = self.game.player(seat).name();
        name.chars().take(Name::MAX_CHARS).collect()
    }

    fn join_request(&self, seat: Seat) -> Request {
        Request::Join(Join {
            table: self.table,
            seat: Some(seat),
            name: Some(self.seat_name(seat)),
        })
    }

    fn play(&mut self) -> Result<GameResult, String> {
        self.client.request(&self.start_request())?;
        self.changed_at = Instant::now();
        loop {
            self.resign_failed_seats()?;
            self.read_push()?;
            if let Some(result) = self.result.take() {
                return Ok(result);
            }
            check_length(self.seq)?;
            if let Some((seat, cause)) = self.find_failure(self.due, "act") {
                // A program may learn the result, and exit, before the arena has read it.
                self.catch_up()?;
                if self.result.is_none() {
                    self.fail(seat, cause);
                }
            } else if let Some(index) = self.next_bot() {
                self.act(index)?;
            }
        }
    }

    /// Kills the program, whose seat forfeits.
    fn fail(&mut self, seat: Seat, cause: String) {
        let process = self
            .processes
            .extract_if(.., |(other, _)| *other == seat)
            .next();
        let token = process.and_then(|(_, process)| process.token());
        self.to_resign.push((seat, token));
        self.progress.forfeits.push((seat, cause));
        self.count_thinking();
    }

    /// A refusal means that the game is over, or that the program has resigned by itself.
    fn resign_failed_seats(&mut self) -> Result<(), String> {
        for (seat, token) in std::mem::take(&mut self.to_resign) {
            let (table, seat) = (self.table, Some(seat));
            let resign = Request::Resign(AtSeat { table, seat });
            if token.is_none() {
                let _ = self.client.try_request(&resign)?;
                continue;
            }
            let (mut program, name) = (ArenaClient::connect(self.server, token)?, None);
            let _ = program.try_request(&Request::Join(Join { table, seat, name }))?;
            let _ = program.try_request(&resign)?;
        }
        Ok(())
    }

    /// The time since the last change goes to the programs that the game was waiting for.
    fn count_thinking(&mut self) {
        let waited = std::mem::replace(&mut self.changed_at, Instant::now()).elapsed();
        let is_program = |seat: &Seat| self.game.bot(*seat).is_none();
        for seat in self.due.iter().filter(is_program) {
            self.progress.thinking[seat.index()] += waited;
        }
        self.due = self.due.minus(self.progress.forfeited());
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
            self.count_thinking();
            (self.seq, self.result) = (state.seq, state.result.clone());
            self.due = state.due.minus(self.progress.forfeited());
            self.progress.actions = state.seq;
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

    /// A program that has exited, or one in `awaited` that has taken too long over its `task`.
    fn find_failure(&mut self, awaited: SeatSet, task: &str) -> Option<(Seat, String)> {
        let timeout = self.game.series.timeout;
        let is_late = self.changed_at.elapsed() > timeout;
        self.processes.iter_mut().find_map(|(seat, process)| {
            let cause = match process.poll() {
                Some(status) => format!("ended before the game did ({status})"),
                None if is_late && awaited.contains(*seat) => {
                    let timeout = humantime::format_duration(timeout);
                    format!("did not {task} within {timeout}")
                }
                None => return None,
            };
            Some((*seat, process.with_last_error(cause)))
        })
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
        let (seat, seq, began) = (*seat, state.seq, Instant::now());
        let action = brain
            .decide(&state.view, &state.legal, self.game.series.budget)
            .map_err(unreadable_state)?;
        self.progress.thinking[seat.index()] += began.elapsed();
        // No program's message is read meanwhile, so this time does not count against one.
        self.changed_at += began.elapsed().min(self.changed_at.elapsed());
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
        self.count_thinking();
        Ok(())
    }
}

fn unreadable_state(error: JsonError) -> String {
    error.describe("a built-in bot cannot read its state")
}
