//! Parses a table's settings, such as `3 players, clock 90s, private` after a game's id.

mod time;

use serde_json::{Map, Value};

use super::command::words::typed;
use super::games::Games;
use crate::games::text::options::{COMMON_WORDS, OptionPhrase, split_words};
use crate::games::text::{Language, message};
use crate::games::{GameId, GameModule, Level};
use crate::protocol::request::{Configure, Create};
use crate::protocol::{Absent, Clock, Json, TableId};

/// More than all the settings together need.
const MAX_BYTES: usize = 400;
const SEPARATORS: [char; 6] = [' ', ',', ';', '=', ':', '/'];

pub struct NewTable {
    pub create: Create,
    /// Of the bots that fill the other seats.
    pub level: Option<Level>,
    options: Map<String, Value>,
    /// Whether `no clock` or `no seed` was typed, which `create` has no need to tell.
    drops_clock: bool,
    drops_seed: bool,
}

enum Term<'a> {
    Number(u64),
    Seconds(u64),
    Numeric(Numeric),
    /// One of the game's options: its field and its value.
    Option(String, Value),
    Word(&'a str),
}

/// A setting that takes a number, before or after its word.
#[derive(strum::EnumString)]
#[strum(serialize_all = "lowercase")]
enum Numeric {
    #[strum(serialize = "p", serialize = "player", serialize = "players")]
    #[strum(serialize = "seat", serialize = "seats")]
    Seats,
    #[strum(serialize = "clock", serialize = "timer")]
    Clock,
    Pace,
    Seed,
    /// The field of one of the game's options.
    #[strum(disabled)]
    Option(String),
}

/// The first game that `text` names.
pub fn find_game(text: &str, games: &Games) -> Option<&'static dyn GameModule> {
    text.split(SEPARATORS).find_map(|word| games.find(word))
}

impl NewTable {
    pub fn new(game: GameId, seats: Option<usize>, level: Option<Level>) -> Self {
        Self {
            create: Create {
                seats,
                ..Create::with_defaults(game)
            },
            level,
            options: Map::new(),
            drops_clock: false,
            drops_seed: false,
        }
    }

    /// `text` is in lower case, and follows the command `verb`.
    pub fn parse(
        verb: &str,
        text: &str,
        games: &Games,
        language: Language,
    ) -> Result<Self, String> {
        let game = find_game(text, games).ok_or_else(|| games.missing_game(verb, language))?;
        Self::parse_for(game, text, language)
    }

    /// `text` need not name the game.
    pub fn parse_for(
        game: &dyn GameModule,
        text: &str,
        language: Language,
    ) -> Result<Self, String> {
        if text.len() > MAX_BYTES {
            return Err(message!(language, "too-many-settings"));
        }
        let is_id = |word: &&str| word.trim_end_matches(SEPARATORS) == game.id().as_str();
        let words = text.trim_end_matches('.').split_inclusive(SEPARATORS);
        let text: String = words.filter(|word| !is_id(word)).collect();
        let text = time::in_seconds(&game.text().settings_to_english(&text));
        let words: Vec<&str> = (text.split(SEPARATORS)).flat_map(split_words).collect();
        let mut table = Self::new(game.id(), None, None);
        let terms = terms(game, &words, language)?;
        let mut rest = &terms[..];
        while !rest.is_empty() {
            rest = &rest[table.apply_first(game, rest, language)?..];
        }
        if !table.options.is_empty() {
            table.create.options = Some(Json::of(&table.options));
        }
        let seats = table.create.seats.unwrap_or(game.default_seats());
        game.complete_options(table.create.options.as_ref(), seats)
            .map_err(|error| game.text().describe_option_error(&error, seats, language))?;
        Ok(table)
    }

    /// Whether it names nothing but the game and the seats.
    pub fn is_standard(&self) -> bool {
        let standard = Self::new(self.create.game, self.create.seats, None);
        self.level.is_none() && Json::of(&self.create) == Json::of(&standard.create)
    }

    /// The same settings, as a change to a table that exists.
    pub fn into_change(self, table: TableId, language: Language) -> Result<Configure, String> {
        if let Some(level) = self.level {
            let level = typed(&level.to_string(), language);
            return Err(message!(language, "level-no-setting", level));
        }
        let create = self.create;
        Ok(Configure {
            table,
            seats: create.seats,
            options: create.options,
            private: create.private,
            anyone_starts: create.anyone_starts,
            clock: (create.clock.map(Some)).or(self.drops_clock.then_some(None)),
            pace_ms: create.pace_ms,
            seed: (create.seed.map(Some)).or(self.drops_seed.then_some(None)),
            absent: create.absent,
            undo: create.undo,
            locked: None,
        })
    }

    /// Applies the setting that `terms` begin with, and returns how many terms it has.
    fn apply_first(
        &mut self,
        game: &dyn GameModule,
        terms: &[Term],
        language: Language,
    ) -> Result<usize, String> {
        use Numeric::{Clock, Pace, Seats, Seed};
        use Term::{Number, Seconds, Word};
        Ok(match terms {
            [Term::Numeric(Clock), Seconds(time), ..]
            | [Seconds(time), Term::Numeric(Clock), ..] => {
                self.set_number(&Clock, *time);
                2
            }
            [Term::Numeric(Pace), Seconds(time), ..] => {
                self.set_number(&Pace, time.saturating_mul(1000));
                2
            }
            [Seconds(time), ..] => {
                self.set_number(&Clock, *time);
                1
            }
            [Number(seats), ..] if starts_with_lone_number(terms) => {
                self.set_number(&Seats, *seats);
                1
            }
            [Number(number), Term::Numeric(setting), ..]
            | [Term::Numeric(setting), Number(number), ..] => {
                self.set_number(setting, *number);
                2
            }
            [Term::Option(field, value), ..] => {
                self.options.insert(field.clone(), value.clone());
                1
            }
            [Word("no" | "without"), Term::Numeric(Clock), ..]
            | [Term::Numeric(Clock), Word("off" | "none"), ..] => {
                (self.create.clock, self.drops_clock) = (None, true);
                2
            }
            [Word("no" | "without"), Term::Numeric(Seed), ..]
            | [Term::Numeric(Seed), Word("off" | "none"), ..] => {
                (self.create.seed, self.drops_seed) = (None, true);
                2
            }
            [
                Word(switch @ ("no" | "without" | "allow")),
                Word("undo"),
                ..,
            ]
            | [Word("undo"), Word(switch @ ("on" | "off")), ..] => {
                self.create.undo = Some(matches!(*switch, "allow" | "on"));
                2
            }
            [Word(who @ ("anyone" | "host")), Word("starts"), ..] => {
                self.create.anyone_starts = Some(*who == "anyone");
                2
            }
            [Word("absent"), Word("wait"), ..] => {
                self.create.absent = Some(Absent::Wait);
                2
            }
            [Word("absent"), Word("standin" | "stand-in" | "bot"), ..] => {
                self.create.absent = Some(Absent::StandIn);
                2
            }
            [Word("absent"), ..] => return Err(message!(language, "absent-usage")),
            [Word(word), ..] => {
                self.set_word(game, word, language)?;
                1
            }
            _ => return Err(message!(language, "setting-lacks-number")),
        })
    }

    /// The range is left to the server, whose error names it.
    fn set_number(&mut self, setting: &Numeric, number: u64) {
        let clamped = u32::try_from(number).unwrap_or(u32::MAX);
        match setting {
            Numeric::Seats => self.create.seats = Some(clamped as usize),
            Numeric::Clock => self.create.clock = Some(Clock { turn_s: clamped }),
            Numeric::Pace => self.create.pace_ms = Some(clamped),
            Numeric::Seed => self.create.seed = Some(number),
            Numeric::Option(field) => drop(self.options.insert(field.clone(), number.into())),
        }
    }

    fn set_word(
        &mut self,
        game: &dyn GameModule,
        word: &str,
        language: Language,
    ) -> Result<(), String> {
        let unknown = |_| {
            let title = game.title();
            let word = game
                .text()
                .settings_vocabulary()
                .unwrap_or(&COMMON_WORDS)
                .translate(word, language);
            message!(
                language,
                "unknown-setting",
                title,
                word = format!("{word:.20}")
            )
        };
        match word {
            "private" | "public" => self.create.private = Some(word == "private"),
            "anyone" => self.create.anyone_starts = Some(true),
            "undo" => self.create.undo = Some(true),
            "slow" => return Err(message!(language, "slow-usage")),
            "lock" | "locked" => return Err(message!(language, "lock-usage")),
            "fast" => self.create.pace_ms = Some(0),
            _ => self.level = Some(word.parse().map_err(unknown)?),
        }
        Ok(())
    }
}

fn terms<'a>(
    game: &dyn GameModule,
    mut words: &[&'a str],
    language: Language,
) -> Result<Vec<Term<'a>>, String> {
    let mut terms = Vec::new();
    while let [word, rest @ ..] = words {
        let (term, word_count) = match game.text().parse_option(words, language)? {
            Some(phrase) => option_term(phrase),
            None => common_term(word, rest.first().copied()),
        };
        terms.push(term);
        words = &words[word_count..];
    }
    Ok(terms)
}

/// With its number of words.
fn option_term(phrase: OptionPhrase) -> (Term<'static>, usize) {
    let term = match phrase.value {
        Some(value) => Term::Option(phrase.field, value),
        None => Term::Numeric(Numeric::Option(phrase.field)),
    };
    (term, phrase.word_count)
}

/// A term that means the same in every game, with its number of words.
fn common_term<'a>(word: &'a str, next: Option<&str>) -> (Term<'a>, usize) {
    if !word.bytes().all(|byte| byte.is_ascii_digit()) {
        return (word.parse().map_or(Term::Word(word), Term::Numeric), 1);
    }
    let number = word.parse().unwrap_or(u64::MAX);
    match next {
        Some("s") => (Term::Seconds(number), 2),
        _ => (Term::Number(number), 1),
    }
}

/// Whether the first number has no word of its own, as in `3 seed 7` but not `7 seed 3 seats`.
fn starts_with_lone_number(terms: &[Term]) -> bool {
    use Term::{Number, Seconds};
    match terms {
        [Number(_), Term::Numeric(Numeric::Clock), Seconds(_), ..] => true,
        [Number(_), Term::Numeric(_), rest @ ..] => starts_with_lone_number(rest),
        [Number(_), ..] => true,
        _ => false,
    }
}
