//! A running game on a terminal: its story, its board, and the moves that are typed at it.

mod list;

use std::any::Any;
use std::time::{Duration, Instant};

use list::List;

use super::catan;
use super::screen::Screen;
use super::wording::{self, Names};
use crate::games::catan::Catan;
use crate::games::text::{Misread, Reader, Scene};
use crate::games::{GameId, MAX_SEATS, Seat, SeatSet, Text, with_game};
use crate::net::dialects::Out;
use crate::protocol::request::Act;
use crate::protocol::{Frame, StateOf};

/// How many earlier events one who comes to a running game is told.
const RECAP_EVENTS: usize = 8;
/// How much earlier than here a clock may seem to run out at its table.
const CLOCK_SLACK: Duration = Duration::from_millis(250);

/// What the table's own pushes say about the players.
#[derive(Default)]
pub struct Company {
    pub names: Names,
    /// The seats that are played from this terminal.
    pub own: SeatSet,
    pub bots: SeatSet,
    pub color: bool,
}

pub trait Board {
    fn update(&mut self, frame: &Frame, company: &Company, out: &mut Out)
    -> serde_json::Result<()>;

    /// Draws the board, and says what is awaited.
    fn show(&mut self, company: &Company, out: &mut Out);

    fn list_moves(&mut self, company: &Company, out: &mut Out);

    /// The entry of the list as it was shown. If there is none, it shows why.
    fn pick(&mut self, number: usize, company: &Company, out: &mut Out) -> Option<Act>;

    fn read(&self, line: &str, company: &Company) -> Result<Act, Misread>;

    fn read_array(&self, line: &str, company: &Company) -> Result<Act, String>;

    /// The reader's cards, in a game that has any.
    fn hand(&self) -> Option<String>;

    /// The reader's move was played, and leads to the state `seq`.
    fn accepted(&mut self, seq: Option<u64>);

    fn forget_list(&mut self);

    /// The seat whose view is shown.
    fn seat(&self) -> Option<Seat>;

    /// Returns whether the seat is played from this terminal.
    fn turn_to(&mut self, seat: Seat) -> bool;

    /// When the reader's time is up, while the game is waiting for them.
    fn deadline(&self) -> Option<Instant>;

    /// Whether the result has been shown.
    fn has_ended(&self) -> bool;
}

/// From a first state, which has the setup.
pub fn open(
    game: GameId,
    frame: &Frame,
    company: &Company,
    out: &mut Out,
) -> serde_json::Result<Box<dyn Board>> {
    with_game!(game, G => Ok(Box::new(BoardOf::<G>::open(frame, company, out)?)))
}

struct BoardOf<G: Text> {
    setup: G::Setup,
    /// The state that is shown.
    state: StateOf<G>,
    /// In pass and play, the states of this terminal's other seats.
    others: [Option<StateOf<G>>; MAX_SEATS],
    /// The states of one step come one by one, and are shown when the last is here.
    arriving: Vec<StateOf<G>>,
    deadline: Option<Instant>,
    list: Option<List<G>>,
    own_move: Option<u64>,
    last_map: String,
    last_prompt: String,
    has_ended: bool,
}

impl<G: Text> BoardOf<G> {
    fn open(frame: &Frame, company: &Company, out: &mut Out) -> serde_json::Result<Self> {
        let first = frame.state_of::<G>()?;
        let setup = first.setup.clone();
        let mut board = Self {
            setup: setup.ok_or_else(|| serde::de::Error::missing_field("setup"))?,
            state: StateOf::<G> {
                due: SeatSet::EMPTY,
                ..first.clone()
            },
            others: Default::default(),
            arriving: Vec::new(),
            deadline: None,
            list: None,
            own_move: None,
            last_map: String::new(),
            last_prompt: String::new(),
            has_ended: false,
        };
        board.receive(first, company, out);
        Ok(board)
    }

    fn with_scene<T>(&self, company: &Company, look: impl FnOnce(&Scene<G>) -> T) -> T {
        let reader = Reader {
            seat: self.state.seat,
            names: company.names.clone(),
            color: company.color,
        };
        look(&Scene {
            setup: &self.setup,
            view: &self.state.view,
            legal: &self.state.legal,
            reader: &reader,
        })
    }

    fn as_catan(&self) -> Option<&BoardOf<Catan>> {
        (self as &dyn Any).downcast_ref()
    }

    fn is_due(&self) -> bool {
        self.state
            .seat
            .is_some_and(|seat| self.state.due.contains(seat))
    }

    fn receive(&mut self, state: StateOf<G>, company: &Company, out: &mut Out) {
        let more_follow = state
            .seat
            .is_some_and(|seat| company.own.iter().any(|own| own > seat));
        self.arriving.push(state);
        if more_follow {
            return;
        }
        let (due_before, deadline_before) = (self.state.due, self.deadline());
        self.take_arrivals();
        let is_own_move = self.own_move.take() == Some(self.state.seq);
        if !is_own_move && deadline_before.is_some_and(|end| end < Instant::now() + CLOCK_SLACK) {
            out.say("Your time ran out, so the clock moved for you.");
        }
        if is_own_move || self.state.due != due_before {
            self.last_prompt.clear();
        }
        let is_first = self.state.setup.take().is_some();
        if self.has_ended {
            return;
        }
        self.tell_events(company, out);
        self.pass_keyboard(company, out);
        if is_first || self.state.result.is_some() {
            self.show(company, out);
        } else if self.state.clock_ms != Some(0) {
            self.show_what_is_new(due_before, company, out);
        }
    }

    fn take_arrivals(&mut self) {
        let mut arrived = std::mem::take(&mut self.arriving);
        let shown = arrived
            .iter()
            .position(|state| state.seat == self.state.seat);
        self.state = arrived.swap_remove(shown.unwrap_or(0));
        self.others = Default::default();
        for state in arrived {
            self.put_aside(state);
        }
        self.deadline = self
            .state
            .clock_ms
            .map(|left| Instant::now() + Duration::from_millis(left));
    }

    fn put_aside(&mut self, mut state: StateOf<G>) {
        (state.setup, state.history) = (None, None);
        if let Some(seat) = state.seat {
            self.others[seat.index()] = Some(state);
        }
    }

    fn tell_events(&mut self, company: &Company, out: &mut Out) {
        let history = self.state.history.take().unwrap_or_default();
        let recap = history
            .iter()
            .skip(history.len().saturating_sub(RECAP_EVENTS));
        self.with_scene(company, |scene| {
            for event in recap.chain(&self.state.events) {
                out.narrate(G::narrate(scene, event));
            }
        });
    }

    fn pass_keyboard(&mut self, company: &Company, out: &mut Out) {
        let next = self.state.due.intersection(company.own).first();
        if let Some(next) = next.filter(|_| !self.is_due())
            && self.turn_to(next)
        {
            out.say(format!(
                "\nPass the keyboard to {}.",
                company.names[next.index()]
            ));
        }
    }

    /// The board is drawn when it has changed and the reader must act on it. A spectator sees it
    /// between turns.
    fn show_what_is_new(&mut self, due_before: SeatSet, company: &Company, out: &mut Out) {
        let (due, seat) = (self.state.due, self.state.seat);
        if self.is_due() || (seat.is_none() && due != due_before) {
            let drawing = self.with_scene(company, G::draw);
            if map_of(&drawing) != self.last_map {
                self.draw(&drawing, out);
            }
        }
        let was_due = seat.is_some_and(|seat| due_before.contains(seat));
        if !self.state.legal.is_empty() {
            self.prompt(company, out);
        } else if due != due_before && (was_due || !due.minus(company.bots).is_empty()) {
            self.say_who_is_due(company, out);
        }
    }

    fn draw(&mut self, drawing: &str, out: &mut Out) {
        out.say(format!("\n{drawing}\n"));
        self.last_map = map_of(drawing).to_owned();
        self.last_prompt.clear();
    }

    fn prompt(&mut self, company: &Company, out: &mut Out) {
        let prompt = self.with_scene(company, G::prompt);
        if prompt == self.last_prompt {
            return;
        }
        // As the answers to an offer come in, most of a prompt stays as it was.
        let is_new = |line: &&str| !self.last_prompt.lines().any(|shown| shown == *line);
        prompt.lines().filter(is_new).for_each(|line| out.say(line));
        self.last_prompt = prompt;
        if let Some(seat) = self.state.seat.filter(|_| self.is_due()) {
            let (name, clock) = (&company.names[seat.index()], self.time_left());
            let call = format!("Your move, {name}{clock}.");
            let call = self.with_scene(company, |scene| scene.reader.paint("1", &call));
            out.say(format!("{call} `moves` numbers your choices."));
        }
    }

    fn say_who_is_due(&self, company: &Company, out: &mut Out) {
        let due = wording::list_of(&company.names, self.state.due);
        out.say(format!("Waiting for {due}{}.", self.time_left()));
    }

    fn time_left(&self) -> String {
        let left = self
            .deadline
            .map(|end| end.saturating_duration_since(Instant::now()));
        let seconds = left.map(|left| left.as_secs_f32().round() as u64);
        let words = seconds.map(|seconds| format!(" ({}:{:02} left)", seconds / 60, seconds % 60));
        words.unwrap_or_default()
    }
}

/// A drawing without the standing below it, which changes with every card.
fn map_of(drawing: &str) -> &str {
    drawing.rsplit_once("\n\n").map_or(drawing, |(map, _)| map)
}

impl<G: Text> Board for BoardOf<G> {
    fn update(
        &mut self,
        frame: &Frame,
        company: &Company,
        out: &mut Out,
    ) -> serde_json::Result<()> {
        self.receive(frame.state_of::<G>()?, company, out);
        Ok(())
    }

    fn show(&mut self, company: &Company, out: &mut Out) {
        self.draw(&self.with_scene(company, G::draw), out);
        if let Some(result) = self.state.result {
            self.has_ended = true;
            return out.game_over(&wording::outcome(&company.names, result));
        }
        if !self.state.legal.is_empty() {
            self.prompt(company, out);
        } else if let Some(hand) = self.hand() {
            out.say(hand);
        }
        if !self.is_due() {
            self.say_who_is_due(company, out);
        }
    }

    fn list_moves(&mut self, company: &Company, out: &mut Out) {
        self.show_list(company, out);
    }

    fn pick(&mut self, number: usize, company: &Company, out: &mut Out) -> Option<Act> {
        self.pick_from_list(number, company, out)
    }

    fn read(&self, line: &str, company: &Company) -> Result<Act, Misread> {
        let actions = self.with_scene(company, |scene| G::read(scene, line));
        if actions == Err(Misread::NotAMove) {
            return Err(Misread::NotAMove);
        }
        let seat = self.mover(company).map_err(Misread::Faulty)?;
        Ok(Act::new(self.state.table, seat, self.state.seq, &actions?))
    }

    fn read_array(&self, line: &str, company: &Company) -> Result<Act, String> {
        let board = self
            .as_catan()
            .ok_or("a command array is for Catan: type `moves`")?;
        let seat = self.state.seat.map_or_else(|| self.mover(company), Ok)?;
        catan::command_array(line, seat, &board.setup, &board.state)
    }

    fn hand(&self) -> Option<String> {
        catan::hand(&self.as_catan()?.state)
    }

    fn accepted(&mut self, seq: Option<u64>) {
        self.own_move = seq;
        self.list = None;
    }

    fn forget_list(&mut self) {
        self.list = None;
    }

    fn seat(&self) -> Option<Seat> {
        self.state.seat
    }

    fn turn_to(&mut self, seat: Seat) -> bool {
        if let Some(state) = self.others[seat.index()].take() {
            let earlier = std::mem::replace(&mut self.state, state);
            self.put_aside(earlier);
        }
        self.state.seat == Some(seat)
    }

    fn deadline(&self) -> Option<Instant> {
        self.deadline.filter(|_| self.is_due())
    }

    fn has_ended(&self) -> bool {
        self.has_ended
    }
}
