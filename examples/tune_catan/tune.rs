//! Tries other settings for `hard`. Each change is made in a random half of the games, whatever the
//! others are, so that one match measures them all.

use std::cell::RefCell;

use parlor::internals::games::catan::training::{Bot, GameResult, Mean, Net, Settings};
use parlor::internals::games::chance::FastChance;
use serde_json::{Map, Value, json};

use crate::measure::{Matches, report};

#[derive(clap::Args)]
pub struct Tuning {
    /// Such as net_weight=4, or net_weight=4,candidates=4 for two at once. See settings.rs.
    #[arg(value_parser = Change::parse)]
    changes: Vec<Change>,
    #[command(flatten)]
    matches: Matches,
}

#[derive(Clone)]
struct Change {
    text: String,
    values: Map<String, Value>,
}

impl Change {
    fn parse(text: &str) -> Result<Self, String> {
        let mut values = Map::new();
        for setting in text.split(',') {
            let (name, value) = setting.split_once('=').ok_or("write it as NAME=VALUE")?;
            let value = serde_json::from_str(value)
                .map_err(|_| format!("{value:?} is not a number, true or false"))?;
            values.insert(name.trim().to_owned(), value);
        }
        let text = text.to_owned();
        let change = Self { text, values };
        hard_with([&change]).map_err(|error| error.to_string())?;
        Ok(change)
    }
}

fn hard_with<'a>(changes: impl IntoIterator<Item = &'a Change>) -> serde_json::Result<Settings> {
    let mut settings = json!(Settings::HARD);
    for (name, value) in changes.into_iter().flat_map(|change| &change.values) {
        settings[name] = value.clone();
    }
    serde_json::from_value(settings)
}

impl Tuning {
    pub fn run(&self) {
        // For each game, which changes were made.
        let draws = RefCell::new((FastChance::new(1), Vec::new()));
        let results = self.matches.play(|game, seat| {
            let (chance, games) = &mut *draws.borrow_mut();
            let made: Vec<bool> = self.changes.iter().map(|_| chance.index(2) == 0).collect();
            let changes = self.changes.iter().zip(&made).filter(|(_, made)| **made);
            let settings = hard_with(changes.map(|(change, _)| change)).expect("each was checked");
            games.push(made);
            Bot::with(settings, Net::trained(), self.matches.nodes, game, seat)
        });
        report("all games", &results, None);
        let (_, games) = draws.into_inner();
        for (index, change) in self.changes.iter().enumerate() {
            let effect = |field: fn(&GameResult) -> f32| {
                let [with, without] = [true, false].map(|wanted| {
                    let half = results.iter().zip(&games);
                    let half = half.filter(|(_, made)| made[index] == wanted);
                    Mean::of(half.map(|(result, _)| field(result)))
                });
                with.minus(without)
            };
            println!(
                "{} adds: wins less luck {}, trades {}, moves {}",
                change.text,
                effect(|result| result.win_less_luck),
                effect(|result| result.trade_gain),
                effect(|result| result.move_gain),
            );
        }
    }
}
