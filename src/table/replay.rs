//! The record and the replay of a game that is over.

pub use super::course::BrokenRecord;
use super::course::Course;
use super::referee::open_course;
use crate::games::{Game, Viewer, with_game};
use crate::protocol::Json;
use crate::protocol::record::{Record, Replay, ReplayPosition};
use crate::store::{Opening, Sheet};

/// Some 240 KB of Catan, which is held in memory for a client that does not read it.
const POSITIONS_PER_PAGE: u64 = 100;

pub fn record(sheet: &Sheet, opening: &Opening, steps: &str) -> Result<Record, BrokenRecord> {
    let setup = with_game!(sheet.settings.game, G => Json::of(&open_course::<G>(sheet, opening)?.game.setup()));
    let steps: Vec<Json> = steps
        .lines()
        .map(serde_json::from_str)
        .collect::<Result<_, _>>()?;
    Ok(Record {
        table: sheet.info(),
        rules_version: opening.rules_version,
        finished_at: sheet.ending.map(|ending| ending.at),
        setup,
        chance: opening.chance.clone(),
        steps: Json::of(&steps),
    })
}

pub fn replay(
    sheet: &Sheet,
    opening: &Opening,
    steps: &str,
    from: u64,
) -> Result<Replay, BrokenRecord> {
    let length = steps.lines().count() as u64 + 1;
    let until = from.saturating_add(POSITIONS_PER_PAGE).min(length);
    with_game!(sheet.settings.game, G => {
        let mut course = open_course::<G>(sheet, opening)?;
        let mut positions = Vec::from_iter((from == 0).then(|| position(&course)));
        for step in steps.lines().take(until as usize - 1) {
            course.repeat(step)?;
            positions.extend((course.seq >= from).then(|| position(&course)));
        }
        let (setup, next) = (Json::of(&course.game.setup()), (until < length).then_some(until));
        Ok(Replay { table: sheet.info(), setup, length, positions, next })
    })
}

fn position<G: Game>(course: &Course<G>) -> ReplayPosition {
    let game = &course.game;
    let events: Vec<_> = course
        .latest_facts()
        .iter()
        .map(|fact| game.event(*fact, Viewer::Hindsight))
        .collect();
    ReplayPosition {
        seq: course.seq,
        to_act: game.to_act(),
        view: Json::of(&game.view(Viewer::Hindsight)),
        events: Json::of(&events),
    }
}
