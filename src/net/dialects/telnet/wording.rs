//! The protocol's values in plain words.

use serde_json::{Map, Value};

use crate::games::{EndReason, Game, GameId, MAX_SEATS, Outcome, SeatSet, with_game};
use crate::protocol::{Code, Failure, Name, Settings, TableInfo};

pub type Names = [String; MAX_SEATS];

/// A name that could be read as part of a sentence is put in quotes.
pub fn name(name: &Name) -> String {
    let name = name.as_str();
    let is_plain = |c: char| c.is_alphanumeric() || " -_'".contains(c);
    let lower = name.to_lowercase();
    let misleads = lower.contains("game over")
        || matches!(lower.split(' ').next(), Some("you" | "your" | "nobody"));
    if name.chars().all(is_plain) && !misleads {
        return name.to_owned();
    }
    let inner = name.chars().take(Name::MAX_CHARS - 2);
    format!("\"{}\"", inner.collect::<String>().replace('"', "'"))
}

/// By seat. Those who share a name are told apart by the number of their seat.
pub fn names(info: &TableInfo) -> Names {
    let mut names = Names::default();
    for seat in info.occupants() {
        let mut shown = name(&seat.name);
        if info
            .occupants()
            .filter(|other| other.name == seat.name)
            .count()
            > 1
        {
            let stem: String = shown.chars().take(Name::MAX_CHARS - 4).collect();
            shown = format!("{stem} ({})", seat.seat.index() + 1);
        }
        names[seat.seat.index()] = shown;
    }
    names
}

pub fn list_of(names: &Names, seats: SeatSet) -> String {
    let names: Vec<&str> = seats.iter().map(|seat| &*names[seat.index()]).collect();
    match names.split_last() {
        None => "nobody".to_owned(),
        Some((only, [])) => (*only).to_owned(),
        Some((last, others)) => format!("{} and {last}", others.join(", ")),
    }
}

pub fn outcome(names: &Names, outcome: Outcome) -> String {
    let how = match outcome.reason {
        EndReason::Rules(reason) => match reason.as_str() {
            "points" => "on points",
            "turn_limit" => "with the most points at the turn limit",
            "climb" => "by climbing to level 3",
            "drop" => "by leaping down as Pan",
            _ => "by leaving the other side no move",
        },
        EndReason::Resignation => "by resignation",
        EndReason::Aborted => return "nobody wins, for the game was called off.".to_owned(),
        EndReason::Expired => return "nobody wins, for nobody came back to the game.".to_owned(),
    };
    let verb = if outcome.winners.len() > 1 {
        "win"
    } else {
        "wins"
    };
    format!("{} {verb} {how}.", list_of(names, outcome.winners))
}

pub fn default_options(game: GameId) -> Map<String, Value> {
    match with_game!(game, G => serde_json::to_value(<G as Game>::Options::default())) {
        Ok(Value::Object(options)) => options,
        _ => Map::new(),
    }
}

/// What differs from the defaults, in the words that `new` takes.
pub fn settings(settings: &Settings) -> Vec<String> {
    let defaults = default_options(settings.game);
    let options: Map<_, _> = serde_json::from_str(settings.options.text()).unwrap_or_default();
    let changed = options
        .iter()
        .filter(|(key, value)| defaults.get(*key) != Some(value));
    let option = |(key, value): (&String, &Value)| match value {
        Value::Bool(true) => key.replace('_', " "),
        _ => {
            let value = value.to_string().replace(['"', '[', ']'], "");
            format!("{key} {value}").replace(['_', ','], " ")
        }
    };
    let mut words: Vec<String> = changed.map(option).collect();
    words.extend(
        settings
            .clock
            .map(|clock| format!("clock {}s", clock.turn_s)),
    );
    words.extend(settings.seed.map(|seed| format!("seed {seed}")));
    words.extend(settings.private.then(|| "private".to_owned()));
    words.extend(settings.rated.then(|| "rated".to_owned()));
    words
}

/// The server words its errors for programs, which count seats from 0 and name fields.
pub fn failure(failure: &Failure) -> String {
    let text = match failure.code {
        Code::Stale => "the game moved on before that arrived, so it was not played",
        Code::NotSeated => "you have no seat at this table, and are only watching",
        Code::BadToken => "no player has this token: check it, and `resume` again",
        _ => &failure.message,
    };
    let fields = [
        ("clock.turn_s", "the clock's seconds"),
        ("turn_s", "the clock's seconds"),
        ("pace_ms", "the pace in milliseconds"),
        (": list shows", ": `list` shows"),
        ("you can watch", "you can `watch` it"),
        ("or add a bot", "or add a `bot`"),
    ];
    let reword = |text: String, (field, words)| text.replace(field, words);
    sentence(&fields.into_iter().fold(text.to_owned(), reword))
}

pub fn sentence(text: &str) -> String {
    let mut letters = text.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    let mut sentence: String = first.chain(letters).collect();
    // A stop after an example would be typed with it.
    if !sentence.ends_with(['.', '?', '!']) && !sentence.contains("Example:") {
        sentence.push('.');
    }
    sentence
}
