//! A table's settings in plain words, such as `catan 3 players, 8 points, clock 90s, private`.

use serde_json::{Map, Value};

use super::wording::default_options;
use crate::games::{Game, GameId, Level, with_game};
use crate::protocol::request::Create;
use crate::protocol::{Clock, Json};

/// More words than all the settings together need.
const MOST_WORDS: usize = 40;
const FILLERS: [&str; 18] = [
    "a", "against", "an", "and", "bot", "bots", "for", "game", "limit", "max", "ms", "of", "per",
    "table", "to", "turn", "win", "with",
];

#[derive(Clone, Debug)]
pub struct Form {
    pub create: Create,
    /// Of the bots that fill the other seats.
    pub level: Option<Level>,
    options: Map<String, Value>,
}

#[derive(Clone, Copy, PartialEq)]
enum Term<'a> {
    Number(u64),
    Seconds(u64),
    Amount(Amount),
    Word(&'a str),
}

/// A setting that takes a number, before or after its word.
#[derive(Clone, Copy, PartialEq)]
enum Amount {
    Seats,
    Clock,
    Pace,
    Seed,
    Rule(&'static str),
}

impl Form {
    pub fn names_a_game(text: &str) -> bool {
        words(text).any(|word| word.parse::<GameId>().is_ok())
    }

    /// `text` is in lower case, and follows the command `verb`.
    pub fn parse(verb: &str, text: &str) -> Result<Self, String> {
        let game = words(text).find_map(|word| word.parse().ok());
        let game =
            game.ok_or_else(|| format!("name the game: `{verb} catan` or `{verb} santorini`"))?;
        let mut form = Self {
            create: Create::with_defaults(game),
            level: None,
            options: Map::new(),
        };
        let settings: Vec<&str> = words(text).filter(|word| *word != game.name()).collect();
        if settings.len() > MOST_WORDS {
            return Err("that is too many settings: `help new` lists them".to_owned());
        }
        let terms = terms(&settings);
        let mut rest = &terms[..];
        while !rest.is_empty() {
            rest = form.take(rest)?;
        }
        form.check_options()?;
        Ok(form)
    }

    /// Whether it names nothing but the game and the seats.
    pub fn is_standard(&self) -> bool {
        let plain = Create {
            seats: self.create.seats,
            ..Create::with_defaults(self.create.game)
        };
        self.level.is_none() && Json::of(&self.create) == Json::of(&plain)
    }

    pub fn against_bots(game: GameId, seats: Option<usize>, level: Option<Level>) -> Self {
        Self {
            create: Create {
                seats,
                ..Create::with_defaults(game)
            },
            level,
            options: Map::new(),
        }
    }

    /// Reads one setting, and returns the terms after it.
    fn take<'t, 'w>(&mut self, terms: &'t [Term<'w>]) -> Result<&'t [Term<'w>], String> {
        use Term::{Number, Seconds, Word};
        const CLOCK: Term = Term::Amount(Amount::Clock);
        let (outcome, rest) = match terms {
            [CLOCK, Seconds(time), rest @ ..]
            | [Seconds(time), CLOCK, rest @ ..]
            | [Seconds(time), rest @ ..] => (self.set(Amount::Clock, *time), rest),
            [Number(seats), rest @ ..] if stands_alone(terms) => {
                (self.set(Amount::Seats, *seats), rest)
            }
            [Number(number), Term::Amount(amount), rest @ ..]
            | [Term::Amount(amount), Number(number), rest @ ..] => {
                (self.set(*amount, *number), rest)
            }
            [Word("no"), CLOCK, rest @ ..] => (Ok(()), rest),
            [Word("no"), Word("gods"), rest @ ..] => (self.rule("gods", "none"), rest),
            [
                Word("gods"),
                Word(deal @ ("none" | "random" | "choose")),
                rest @ ..,
            ]
            | [Word(deal @ ("random" | "choose")), Word("gods"), rest @ ..] => {
                (self.rule("gods", *deal), rest)
            }
            [Word("gods"), Word(first), Word(second), rest @ ..] => {
                (self.rule("gods", [*first, *second]), rest)
            }
            [Word("gods"), ..] => {
                return Err(
                    "type `no gods`, `gods random` or a pair, as in `gods apollo pan`".to_owned(),
                );
            }
            [Word("open"), Word("hands"), rest @ ..] => (self.rule("open_hands", true), rest),
            [Word("roads"), Word("cross"), rest @ ..] => (self.rule("roads_cross", true), rest),
            [Word("anyone"), Word("starts"), rest @ ..] => (self.flag("anyone"), rest),
            [Word(word), rest @ ..] => (self.flag(word), rest),
            _ => {
                return Err(
                    "a setting lacks its number, as in `3 players`, `8 points` or `clock 90s`"
                        .to_owned(),
                );
            }
        };
        outcome.map(|()| rest)
    }

    /// The server names the range of a number that is too large.
    fn set(&mut self, amount: Amount, number: u64) -> Result<(), String> {
        let small = u32::try_from(number).unwrap_or(u32::MAX);
        match amount {
            Amount::Seats => self.create.seats = Some(small as usize),
            Amount::Clock => self.create.clock = Some(Clock { turn_s: small }),
            Amount::Pace => self.create.pace_ms = Some(small),
            Amount::Seed => self.create.seed = Some(number),
            Amount::Rule(name) => return self.rule(name, number),
        }
        Ok(())
    }

    fn flag(&mut self, word: &str) -> Result<(), String> {
        let unknown = |_| format!("\"{word:.20}\" is no setting or level: `help new` lists them");
        match word {
            "private" | "public" => self.create.private = Some(word == "private"),
            "anyone" => self.create.anyone_starts = Some(true),
            "fast" => self.create.pace_ms = Some(0),
            _ => self.level = Some(word.parse().map_err(unknown)?),
        }
        Ok(())
    }

    fn rule(&mut self, name: &str, value: impl Into<Value>) -> Result<(), String> {
        let game = self.create.game;
        if !default_options(game).contains_key(name) {
            let (game, name) = (game.title(), name.replace('_', " "));
            return Err(format!(
                "{game} has no setting \"{name}\": `help new` lists them"
            ));
        }
        self.options.insert(name.to_owned(), value.into());
        self.create.options = Some(Json::of(&self.options));
        Ok(())
    }

    /// Here a fault is told without its place in JSON that the person never saw.
    fn check_options(&self) -> Result<(), String> {
        let options = Value::Object(self.options.clone());
        with_game!(self.create.game, G => serde_json::from_value::<<G as Game>::Options>(options).map(drop))
            .map_err(|error| error.to_string().replace('_', " "))
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split([' ', ',', '=', ':', '_', '-']);
    words.filter(|word| !word.is_empty() && !FILLERS.contains(word))
}

fn terms<'a>(words: &[&'a str]) -> Vec<Term<'a>> {
    let mut terms = Vec::new();
    for word in words {
        let letters = word.trim_start_matches(|c: char| c.is_ascii_digit());
        let digits = word.strip_suffix(letters).unwrap_or_default();
        if !digits.is_empty() {
            terms.push(Term::Number(digits.parse().unwrap_or(u64::MAX)));
        }
        match (terms.last_mut(), seconds_in(letters)) {
            (Some(last), Some(unit)) if matches!(last, Term::Number(_)) => {
                if let Term::Number(count) = *last {
                    *last = Term::Seconds(count.saturating_mul(unit));
                }
            }
            _ if letters.is_empty() || FILLERS.contains(&letters) => {}
            _ => terms.push(amount(letters).map_or(Term::Word(letters), Term::Amount)),
        }
    }
    terms
}

fn seconds_in(unit: &str) -> Option<u64> {
    match unit {
        "s" | "sec" | "secs" | "second" | "seconds" => Some(1),
        "m" | "min" | "mins" | "minute" | "minutes" => Some(60),
        "h" | "hour" | "hours" => Some(3600),
        _ => None,
    }
}

fn amount(word: &str) -> Option<Amount> {
    Some(match word {
        "p" | "player" | "players" | "seat" | "seats" => Amount::Seats,
        "clock" | "timer" => Amount::Clock,
        "pace" => Amount::Pace,
        "seed" => Amount::Seed,
        "point" | "points" | "vp" => Amount::Rule("points_to_win"),
        "discard" => Amount::Rule("discard_limit"),
        "turns" => Amount::Rule("max_turns"),
        _ => return None,
    })
}

/// Whether the first number has no word of its own, as in `3 points 8` but not `8 points 3 seats`.
fn stands_alone(terms: &[Term]) -> bool {
    match terms {
        [
            Term::Number(_),
            Term::Amount(Amount::Clock),
            Term::Seconds(_),
            ..,
        ] => true,
        [Term::Number(_), Term::Amount(_), rest @ ..] => stands_alone(rest),
        [Term::Number(_), ..] => true,
        _ => false,
    }
}
