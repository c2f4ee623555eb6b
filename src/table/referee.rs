//! A game of any kind, as a table sees it. Views and events are all that leave here.

use super::course::{self, Advance, BrokenRecord, Course};
use crate::games::{Game, GameKind, Outcome, Seat, SeatSet, Viewer, with_game};
use crate::protocol::record::Author;
use crate::protocol::{Code, Failure, Frame, Json, State, TableId, parse_payload};
use crate::store::{Opening, Sheet};

pub enum Moves<'a> {
    One(&'a Json),
    List(&'a Json),
    /// What the seat does when its time is up.
    Default,
}

/// A step that is legal, and waits to be stored.
pub struct Proposal {
    pub seq: u64,
    pub step: String,
    pub outcome: Option<Outcome>,
}

/// Which events a state tells of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Telling {
    LastStep,
    /// None, for the table and not a step ended the game.
    Ending,
    /// All of them as history, with the setup.
    FromTheStart,
}

/// What the table adds to a state.
pub struct Occasion {
    pub table: TableId,
    pub game: GameKind,
    pub result: Option<Outcome>,
    pub clock_ms: Option<u64>,
}

pub trait Referee {
    fn seq(&self) -> u64;
    fn last_acted(&self, seat: Seat) -> u64;
    fn to_act(&self) -> SeatSet;
    fn due(&self) -> SeatSet;
    fn turn(&self) -> u32;

    /// Changes nothing until `confirm`.
    fn propose(&mut self, seat: Seat, moves: Moves, by: Author) -> Result<Proposal, Failure>;

    /// Plays the last proposal.
    fn confirm(&mut self);

    fn state(&self, seat: Option<Seat>, telling: Telling, occasion: &Occasion) -> Frame;
}

/// Checks a game's options, and fills in the defaults.
pub fn complete_options(game: GameKind, options: Option<&Json>) -> Result<Json, Failure> {
    with_game!(game, G => {
        let parsed = options.map(|json| parse_payload("options", json, Code::BadRequest)).transpose()?;
        let options: <G as Game>::Options = parsed.unwrap_or_default();
        Ok(Json::of(&options))
    })
}

pub fn deal(sheet: &Sheet) -> Result<Opening, Failure> {
    let settings = &sheet.settings;
    with_game!(settings.game, G => {
        let options = parse_payload("options", &settings.options, Code::BadRequest)?;
        Ok(course::deal::<G>(&options, sheet.taken_seats(), settings.seed))
    })
}

pub fn open_course<G: Game>(sheet: &Sheet, opening: &Opening) -> Result<Course<G>, BrokenRecord> {
    let options = serde_json::from_str(sheet.settings.options.text())?;
    Course::open(&options, sheet.taken_seats(), sheet.settings.seed, opening)
}

/// The referee of a table's game after its stored steps, or `None` before the start.
pub fn resume(sheet: &Sheet, steps: &str) -> Result<Option<Box<dyn Referee>>, BrokenRecord> {
    let Some(opening) = &sheet.opening else {
        return Ok(None);
    };
    with_game!(sheet.settings.game, G => {
        let mut course = open_course::<G>(sheet, opening)?;
        steps.lines().try_for_each(|step| course.repeat(step))?;
        Ok(Some(Box::new(Refereed { course, proposed: None })))
    })
}

struct Refereed<G: Game> {
    course: Course<G>,
    proposed: Option<Advance<G>>,
}

impl<G: Game> Refereed<G> {
    fn read(&self, seat: Seat, moves: Moves) -> Result<Vec<G::Action>, Failure> {
        let actions = match moves {
            Moves::One(json) => vec![parse_payload("action", json, Code::IllegalAction)?],
            Moves::List(json) => parse_payload("actions", json, Code::IllegalAction)?,
            Moves::Default => self.course.game.default_action(seat).into_iter().collect(),
        };
        if actions.is_empty() {
            return Err(Failure::bad_request(
                "actions is empty: list at least one action",
            ));
        }
        Ok(actions)
    }
}

impl<G: Game> Referee for Refereed<G> {
    fn seq(&self) -> u64 {
        self.course.seq
    }

    fn last_acted(&self, seat: Seat) -> u64 {
        self.course.last_acted[seat.index()]
    }

    fn to_act(&self) -> SeatSet {
        self.course.game.to_act()
    }

    fn due(&self) -> SeatSet {
        self.course.game.due()
    }

    fn turn(&self) -> u32 {
        self.course.game.turn()
    }

    fn propose(&mut self, seat: Seat, moves: Moves, by: Author) -> Result<Proposal, Failure> {
        let advance = self.course.try_out(seat, self.read(seat, moves)?, by)?;
        let step = serde_json::to_string(&advance.step).expect("wire types have string keys");
        let proposal = Proposal {
            seq: self.course.seq + 1,
            step,
            outcome: advance.game.outcome(),
        };
        self.proposed = Some(advance);
        Ok(proposal)
    }

    fn confirm(&mut self) {
        if let Some(advance) = self.proposed.take() {
            self.course.advance(advance);
        }
    }

    fn state(&self, seat: Option<Seat>, telling: Telling, occasion: &Occasion) -> Frame {
        let Course {
            game, facts, seq, ..
        } = &self.course;
        let viewer = seat.map_or(Viewer::Spectator, Viewer::Seat);
        let events = |facts: &[G::Fact]| {
            facts
                .iter()
                .map(|fact| game.event(*fact, viewer))
                .collect::<Vec<_>>()
        };
        let ended_by_the_table = occasion.result.is_some() && game.outcome().is_none();
        let (to_act, due) = if ended_by_the_table {
            Default::default()
        } else {
            (game.to_act(), game.due())
        };
        let mut legal = Vec::new();
        if let Some(seat) = seat.filter(|seat| to_act.contains(*seat)) {
            game.legal(seat, &mut legal);
        }
        let first = telling == Telling::FromTheStart;
        Frame::of_state::<G>(&State {
            table: occasion.table,
            game: occasion.game,
            seq: seq + u64::from(ended_by_the_table),
            seat,
            to_act,
            due,
            legal,
            view: game.view(viewer),
            events: if telling == Telling::LastStep {
                events(self.course.latest_facts())
            } else {
                Vec::new()
            },
            result: occasion.result,
            clock_ms: occasion.clock_ms,
            setup: first.then(|| game.setup()),
            history: first.then(|| events(facts)),
        })
    }
}
