//! What to type next.

use super::balance::describe_pairing;
use super::draw::SIDES;
use super::label::command;
use super::words::{all_of, any_of};
use super::{cards, game};
use crate::games::Game;
use crate::games::santorini::action::Action;
use crate::games::santorini::gods::God;
use crate::games::santorini::square::{Square, Squares};
use crate::games::santorini::state::Santorini;
use crate::games::santorini::view::TurnStep;
use crate::games::text::{Language, Scene, message, wrap};

pub fn prompt(scene: &Scene<Santorini>) -> String {
    let (game, columns) = (game(scene), scene.terminal.columns);
    let language = scene.language();
    let mut prompt = Prompt {
        game,
        language,
        legal: scene.legal,
        sentences: Vec::new(),
    };
    prompt.say_destinations();
    prompt.sentences.extend(enemy_limit(&game, language));
    match game.step {
        TurnStep::Offer | TurnStep::Choose => prompt.ask_for_god(),
        TurnStep::Place => prompt.ask_to_place(),
        TurnStep::Move => prompt.ask_to_begin(),
        TurnStep::Build | TurnStep::SecondBuild | TurnStep::ExtraBuild => prompt.ask_to_build(),
        _ => prompt.ask_to_go_on(),
    }
    let mut lines = cards::choices(&game, scene.legal, columns, language);
    lines.extend(prompt.sentences.iter().map(|text| wrap(text, columns, "")));
    lines.join("\n")
}

/// What the enemy's power forbids in this step. It has one power, so there is one limit at most.
fn enemy_limit(game: &Santorini, language: Language) -> Option<String> {
    let (god, limits) = (game.position.enemy_god, game.rules().limits);
    let is_moving = !game.movers().is_empty();
    let banned = game.rules().banned_sites(&game.position) & game.position.free();
    Some(match game.step {
        TurnStep::Build if game.progress.active.neighbours().intersects(banned) => {
            message!(language, "santorini-limit-blocks", god)
        }
        _ if !is_moving => return None,
        _ if game.position.barred => message!(language, "santorini-limit-barred"),
        TurnStep::Move if !limits.frozen.is_empty() => {
            message!(
                language,
                "santorini-limit-frozen",
                god,
                at = all_of(limits.frozen, language)
            )
        }
        _ if !limits.bound.is_empty() => {
            message!(
                language,
                "santorini-limit-bound",
                god,
                at = all_of(limits.bound, language)
            )
        }
        _ if limits.must_climb => message!(language, "santorini-limit-climb", god),
        _ => return None,
    })
}

struct Prompt<'a> {
    game: Santorini,
    language: Language,
    legal: &'a [Action],
    sentences: Vec<String>,
}

fn is_move(action: Action) -> bool {
    matches!(action, Action::Move { .. })
}

fn is_build(action: Action) -> bool {
    matches!(action, Action::Build { dome: false, .. })
}

fn is_dome(action: Action) -> bool {
    matches!(action, Action::Build { dome: true, .. })
}

fn is_removal(action: Action) -> bool {
    matches!(action, Action::Remove { .. })
}

impl Prompt<'_> {
    fn language(&self) -> Language {
        self.language
    }

    /// Adds the `sentence` for a legal example of a `kind` of action, unless there is none.
    fn suggest(
        &mut self,
        kind: impl Fn(Action) -> bool,
        sentence: impl Fn(Language, String) -> String,
    ) {
        let example = self.legal.iter().copied().find(|action| kind(*action));
        let example = example.map(|action| command(action, self.language));
        self.sentences
            .extend(example.map(|example| sentence(self.language, example)));
    }

    fn may_skip(&self) -> bool {
        self.legal.contains(&Action::Skip {})
    }

    fn squares(&self, pick: impl Fn(Action) -> Option<Square>) -> Squares {
        self.legal.iter().copied().filter_map(pick).collect()
    }

    /// Where the builds or removals of one `kind` can go.
    fn sites(&self, kind: impl Fn(Action) -> bool) -> String {
        let sites = self.squares(|action| match action {
            Action::Build { at, .. } | Action::Remove { at } if kind(action) => Some(at),
            _ => None,
        });
        any_of(sites, self.language)
    }

    fn letter(&self) -> char {
        SIDES[usize::from(self.game.side)].0
    }

    /// Such as `B2 can go to A1 or B1.`, for each worker that can move.
    fn say_destinations(&mut self) {
        for worker in self.game.movers() {
            let targets = self.squares(|action| match action {
                Action::Move { from, to } if from == worker => Some(to),
                _ => None,
            });
            if !targets.is_empty() {
                let targets = any_of(targets, self.language);
                self.sentences
                    .push(message!(self, "santorini-destinations", worker, targets));
            }
        }
    }

    fn ask_for_god(&mut self) {
        let (step, is_open) = (self.game.step, self.game.offered.is_empty());
        let is_a_god = |action| action != Action::Choose { god: God::None };
        self.suggest(is_a_god, |language, example| match (step, is_open) {
            (TurnStep::Offer, true) => message!(language, "santorini-offer-two", example),
            (TurnStep::Offer, false) => message!(language, "santorini-offer-second", example),
            (_, true) => message!(language, "santorini-choose", example),
            (_, false) => message!(language, "santorini-choose-offered", example),
        });
    }

    fn ask_to_place(&mut self) {
        let (game, position) = (self.game, self.game.position);
        let is_first = position.own.is_empty();
        self.sentences
            .extend(describe_pairing(&game, self.language).filter(|_| is_first));
        if position.places_female() {
            self.sentences
                .push(message!(self, "santorini-first-is-female"));
        }
        let (allowed, letter) = (position.placements(), self.letter());
        let default = game.default_action(game.mover());
        self.suggest(
            |action| Some(action) == default,
            |language, example| {
                if allowed == position.free() {
                    message!(language, "santorini-place", letter, is_first, example)
                } else if allowed == position.free() & Squares::RIM {
                    message!(
                        language,
                        "santorini-place-on-rim",
                        letter,
                        is_first,
                        example
                    )
                } else {
                    let sites = any_of(allowed, language);
                    message!(
                        language,
                        "santorini-place-on",
                        letter,
                        is_first,
                        sites,
                        example
                    )
                }
            },
        );
    }

    fn ask_to_begin(&mut self) {
        let letter = self.letter();
        let is_walk = |action| matches!(action, Action::Walk { .. });
        let is_force = |action| matches!(action, Action::Force { .. });
        self.suggest(is_move, |language, example| {
            message!(language, "santorini-move", letter, example)
        });
        self.suggest(is_walk, |language, example| {
            message!(language, "santorini-walk", example)
        });
        self.suggest(is_force, |language, example| {
            message!(language, "santorini-force", example)
        });
        self.suggest(is_build, |language, example| {
            message!(language, "santorini-build-first", example)
        });
    }

    fn ask_to_build(&mut self) {
        let (game, sites, skip) = (self.game, self.sites(is_build), self.may_skip());
        let left = game.progress.builds_left;
        self.suggest(is_build, |language, example| match game.step {
            TurnStep::SecondBuild => {
                message!(language, "santorini-build-again", sites, example, skip)
            }
            TurnStep::ExtraBuild if game.rules().power.builds_with_tokens() => {
                message!(
                    language,
                    "santorini-spend-token",
                    left,
                    sites,
                    example,
                    skip
                )
            }
            TurnStep::ExtraBuild => message!(
                language,
                "santorini-other-builds",
                left,
                sites,
                example,
                skip
            ),
            _ => message!(language, "santorini-build", sites, example, skip),
        });
        let (god, sites) = (game.position.god, self.sites(is_dome));
        self.suggest(is_dome, |language, example| {
            message!(language, "santorini-dome", god, sites, example)
        });
    }

    fn ask_to_go_on(&mut self) {
        let (step, skip) = (self.game.step, self.may_skip());
        self.suggest(is_move, |language, example| match step {
            TurnStep::MoveAfterBuild => message!(language, "santorini-move-not-up", example),
            TurnStep::SecondMove => message!(language, "santorini-move-again", example, skip),
            TurnStep::ExtraMove => message!(language, "santorini-move-enemy", example, skip),
            _ => message!(language, "santorini-move-now", example),
        });
        let sites = self.sites(is_removal);
        self.suggest(is_removal, |language, example| {
            message!(language, "santorini-lower", sites, example, skip)
        });
    }
}
