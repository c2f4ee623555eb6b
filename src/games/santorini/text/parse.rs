//! Parses typed moves.
//!
//! A line is verbs and squares. Each action is tried on a copy of the game as it is read, so that
//! a verb or a starting square may be left out wherever the turn leaves no doubt.

use std::collections::VecDeque;

use super::words::{self, MOVES, VERBS, Verb, is_god, looks_like_a_square, parse_god};
use crate::games::santorini::action::Action;
use crate::games::santorini::gods::God;
use crate::games::santorini::position::TOP;
use crate::games::santorini::quoting::quoted;
use crate::games::santorini::square::{Square, Squares};
use crate::games::santorini::state::Santorini;
use crate::games::santorini::view::TurnStep;
use crate::games::text::{Language, ParseError, did_you_mean, message, nearest, sentence};

/// Enough for all of Triton's moves, or a build with each token that Morpheus can spend.
const MAX_WORDS: usize = 48;

pub fn parse_move(
    game: Santorini,
    line: &str,
    language: Language,
) -> Result<Vec<Action>, ParseError> {
    let (position, mut with_power) = (game.position, game);
    with_power.position.god = position.enemy_god;
    let is_legal = |mut game: Santorini| {
        let actions = read_line(game, line, language);
        actions.is_ok_and(|actions| actions.iter().all(|a| game.act(*a, &mut |_| ()).is_ok()))
    };
    let is_held = position.enemy_card == God::Circe && position.enemy_god != God::Circe;
    if is_held && !is_legal(game) && is_legal(with_power) {
        let god = position.enemy_god;
        return Err(invalid(&message!(language, "santorini-circe-holds", god)));
    }
    read_line(game, line, language)
}

fn read_line(game: Santorini, line: &str, language: Language) -> Result<Vec<Action>, ParseError> {
    let words = words::split(line);
    let begins_a_move = |word: &&str| {
        Verb::parse(word, game.step).is_some() || is_god(word) || looks_like_a_square(word)
    };
    if !words.front().is_some_and(begins_a_move) {
        return Err(ParseError::NotAMove);
    }
    if words.len() > MAX_WORDS {
        let advice = message!(language, "santorini-too-long");
        return Err(invalid(&advice));
    }
    let only_squares = words.iter().all(|word| looks_like_a_square(word));
    let mut parser = Parser {
        game,
        language,
        words,
        only_squares,
        actions: Vec::new(),
        refused: false,
    };
    while !parser.words.is_empty() && !parser.refused {
        parser.read_action().map_err(|advice| invalid(&advice))?;
    }
    Ok(parser.actions)
}

fn invalid(advice: &str) -> ParseError {
    ParseError::Invalid(sentence(advice))
}

struct Parser<'a> {
    /// The game after the actions read so far.
    game: Santorini,
    language: Language,
    words: VecDeque<&'a str>,
    /// The line is nothing but squares.
    only_squares: bool,
    actions: Vec<Action>,
    /// The last action is illegal, and the referee will say why.
    refused: bool,
}

impl<'a> Parser<'a> {
    fn read_action(&mut self) -> Result<(), String> {
        let verb = self.verb();
        let action = match verb {
            Verb::Move => return self.read_move(),
            Verb::Build | Verb::Dome => return self.read_build(verb),
            Verb::Offer => Action::Offer {
                god: self.god(verb)?,
            },
            Verb::Choose => Action::Choose {
                god: self.god(verb)?,
            },
            Verb::Place => Action::Place {
                at: self.square(verb)?,
            },
            Verb::Walk => self.walk()?,
            Verb::Force => self.force()?,
            Verb::Lower => Action::Remove {
                at: self.square(verb)?,
            },
            Verb::Skip => Action::Skip {},
        };
        self.play(action);
        Ok(())
    }

    fn play(&mut self, action: Action) {
        if self.refused {
            return;
        }
        let mover = self.game.mover();
        self.actions.push(action);
        self.refused = self.game.act(action, &mut |_| ()).is_err();
        let has_ended = self.game.mover() != mover || self.game.step == TurnStep::Over;
        if has_ended && self.words.len() == 1 && self.next_verb() == Some(Verb::Skip) {
            // A turn may end before the extra step that its owner meant to skip.
            self.words.clear();
        }
        if self.game.was_won_by_a_move() {
            // No build follows a win, but people type one out of habit.
            self.words.clear();
        }
    }

    fn next_verb(&self) -> Option<Verb> {
        Verb::parse(self.words.front()?, self.game.step)
    }

    fn verb(&mut self) -> Verb {
        let step = self.game.step;
        let word = self.words.front().copied().unwrap_or_default();
        // A move that is typed without its verb ends with a build.
        let ends_short_form =
            self.only_squares && !self.actions.is_empty() && self.words.len() == 1;
        if let Some(verb) = self.next_verb() {
            self.words.pop_front();
            verb
        } else if is_god(word) && !step.is_dealing() {
            Verb::Choose
        } else if looks_like_a_square(word) && step.is_dealing() {
            Verb::Place
        } else if step == TurnStep::SecondMove && ends_short_form {
            Verb::Build
        } else {
            Verb::implied(step)
        }
    }

    fn take(&mut self, is_wanted: impl Fn(&str) -> bool) -> bool {
        self.words.pop_front_if(|word| is_wanted(word)).is_some()
    }

    fn god(&mut self, verb: Verb) -> Result<God, String> {
        let is_none = self.take(|word| word == "no");
        self.take(|word| word == "god");
        if is_none {
            return Ok(God::None);
        }
        parse_god(self.argument(verb)?, self.language)
    }

    fn argument(&mut self, verb: Verb) -> Result<&'a str, String> {
        (self.words.pop_front()).ok_or_else(|| verb.usage(self.language))
    }

    fn square(&mut self, verb: Verb) -> Result<Square, String> {
        let (word, language) = (self.argument(verb)?, self.language);
        word.parse().map_err(|_| {
            let quoted = quoted(&MOVES.translate(word, language));
            let verbs = VERBS.map(|verb| MOVES.translate(verb, language));
            match nearest(word, verbs.iter().map(String::as_str)) {
                None => message!(
                    language,
                    "santorini-not-a-square",
                    quoted,
                    usage = verb.usage(language)
                ),
                meant => {
                    message!(language, "santorini-not-a-move", quoted)
                        + &did_you_mean(meant, language)
                }
            }
        })
    }

    /// Whether the next word belongs to the same action, because it is no verb.
    fn has_argument(&self) -> bool {
        !self.words.is_empty() && self.next_verb().is_none()
    }

    fn read_move(&mut self) -> Result<(), String> {
        let first = self.square(Verb::Move)?;
        let game = self.game;
        let names_worker = (game.position.own | game.movers()).contains(first);
        let goes_on = game.step == TurnStep::SecondMove && !names_worker;
        let (from, to) = if self.has_argument() && !goes_on {
            (first, self.square(Verb::Move)?)
        } else {
            let from = only_worker_for(&game, first).filter(|_| !names_worker);
            (from.ok_or_else(|| Verb::Move.usage(self.language))?, first)
        };
        let can_force = game.step == TurnStep::Move && game.rules().power.forces_before_moving();
        if can_force && game.position.enemy.contains(from) {
            self.play(Action::Force { from, to });
            return Ok(());
        }
        let moves = shortest_way(&game, from, to).unwrap_or(vec![Action::Move { from, to }]);
        moves.into_iter().for_each(|action| self.play(action));
        Ok(())
    }

    fn walk(&mut self) -> Result<Action, String> {
        let (first, own) = (self.square(Verb::Walk)?, self.game.position.own);
        let to = match own.len() {
            1 if own.contains(first) && self.has_argument() => self.square(Verb::Walk)?.only(),
            1 => first.only(),
            _ => first.only() | self.square(Verb::Walk)?.only(),
        };
        Ok(Action::Walk { to })
    }

    /// The landing may be left out if only one of the mover's workers can be meant.
    fn force(&mut self) -> Result<Action, String> {
        let from = self.square(Verb::Force)?;
        let own = self.game.position.own;
        let worker_follows = |word: &&str| word.parse().is_ok_and(|at| own.contains(at));
        if self.has_argument() && !self.words.front().is_some_and(worker_follows) {
            let to = self.square(Verb::Force)?;
            return Ok(Action::Force { from, to });
        }
        let near = (own & from.neighbours()).iter();
        let landings = near.filter_map(|worker| from.beyond(worker)).collect();
        let to = only_one(landings, |to| self.game.allows(Action::Force { from, to }));
        let to = to.ok_or_else(|| Verb::Force.usage(self.language))?;
        Ok(Action::Force { from, to })
    }

    fn read_build(&mut self, verb: Verb) -> Result<(), String> {
        let mut is_dome = verb == Verb::Dome || self.take(|word| word == "dome");
        let is_own_square = self.take(words::means_own_square) && !self.has_argument();
        let at = match self.game.progress.active.first() {
            Some(worker) if is_own_square => worker,
            _ => self.square(verb)?,
        };
        is_dome |= self.words.len() == 1 && self.take(|word| word == "dome");
        let count = self.words.front().and_then(|word| words::repetitions(word));
        self.take(|_| count.is_some());
        if self.game.step == TurnStep::SecondMove {
            self.play(Action::Skip {});
        }
        let position = self.game.position;
        let female = (position.female & position.own).first();
        if let Some(female) = female.filter(|female| !female.neighbours().contains(at))
            && is_dome
            && position.god == God::Selene
            && position.towers.level(at) < TOP
        {
            return Err(message!(self.language, "santorini-selene-dome", female));
        }
        for _ in 0..count.unwrap_or(1) {
            let dome = is_dome && self.game.position.towers.level(at) < TOP;
            self.play(Action::Build { at, dome });
        }
        Ok(())
    }
}

/// The one of `squares` that is legal. If none is, a lone square is left for the referee to refuse.
fn only_one(squares: Squares, is_legal: impl Fn(Square) -> bool) -> Option<Square> {
    let legal: Squares = squares.iter().filter(|at| is_legal(*at)).collect();
    let meant = if legal.is_empty() { squares } else { legal };
    meant.first().filter(|_| meant.len() == 1)
}

/// The worker that is meant by a move that names only its end.
fn only_worker_for(game: &Santorini, to: Square) -> Option<Square> {
    let workers = game.movers() | game.progress.frozen;
    match game.step {
        TurnStep::SecondMove => game.movers().first(),
        _ => only_one(workers & to.neighbours(), |from| {
            game.allows(Action::Move { from, to })
        }),
    }
}

/// The fewest moves that bring a worker that may move again to a distant square, and let it stop.
fn shortest_way(game: &Santorini, from: Square, to: Square) -> Option<Vec<Action>> {
    if from.distance(to) < 2 || !game.movers().contains(from) {
        return None;
    }
    let mut ways = VecDeque::from([(*game, from, Vec::new())]);
    // The squares reached without and with a duty to move up.
    let mut reached = [Squares::NONE; 2];
    while let Some((game, from, way)) = ways.pop_front() {
        for at in game.destinations(from) {
            let (mut next, action) = (game, Action::Move { from, to: at });
            next.play(action, None, &mut |_| ());
            let way = [&way[..], &[action]].concat();
            let goes_on = next.step == TurnStep::SecondMove;
            if at == to && (!goes_on || next.allows(Action::Skip {})) {
                return Some(way);
            }
            let reached = &mut reached[usize::from(next.progress.must_climb)];
            if goes_on && !reached.contains(at) {
                *reached |= at.only();
                ways.push_back((next, at, way));
            }
        }
    }
    None
}
