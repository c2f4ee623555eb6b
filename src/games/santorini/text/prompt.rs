//! What to type next.

use super::balance::describe_pairing;
use super::draw::SIDES;
use super::label::command;
use super::{cards, game};
use crate::games::Game;
use crate::games::santorini::action::Action;
use crate::games::santorini::gods::God;
use crate::games::santorini::square::{Square, Squares};
use crate::games::santorini::state::Santorini;
use crate::games::santorini::view::TurnStep;
use crate::games::text::{Scene, wrap};

pub fn prompt(scene: &Scene<Santorini>) -> String {
    let (game, columns) = (game(scene), scene.terminal.columns);
    let mut prompt = Prompt {
        game,
        legal: scene.legal,
        sentences: Vec::new(),
    };
    prompt.say_destinations();
    prompt.sentences.extend(enemy_limit(&game));
    match game.step {
        TurnStep::Offer | TurnStep::Choose => prompt.ask_for_god(),
        TurnStep::Place => prompt.ask_to_place(),
        TurnStep::Move => prompt.ask_to_begin(),
        TurnStep::Build | TurnStep::SecondBuild | TurnStep::ExtraBuild => prompt.ask_to_build(),
        _ => prompt.ask_to_go_on(),
    }
    let mut lines = cards::choices(&game, scene.legal, columns);
    lines.extend(prompt.sentences.iter().map(|text| wrap(text, columns, "")));
    lines.join("\n")
}

/// What the enemy's power forbids in this step. It has one power, so there is one limit at most.
fn enemy_limit(game: &Santorini) -> Option<String> {
    let (god, limits) = (game.position.enemy_god, game.rules().limits);
    let is_moving = !game.movers().is_empty();
    let banned = game.rules().banned_sites(&game.position) & game.position.free();
    Some(match game.step {
        TurnStep::Build if game.progress.active.neighbours().intersects(banned) => {
            format!("{god} allows no block next to the enemy's workers.")
        }
        _ if !is_moving => return None,
        _ if game.position.barred => "Athena bars you from moving up this turn.".to_owned(),
        TurnStep::Move if !limits.frozen.is_empty() => {
            format!("{god} freezes your higher worker, on {}.", limits.frozen)
        }
        _ if !limits.bound.is_empty() => {
            format!("{god} makes {} end next to an enemy worker.", limits.bound)
        }
        _ if limits.must_climb => format!("{god} makes you move up in this turn."),
        _ => return None,
    })
}

struct Prompt<'a> {
    game: Santorini,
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
    /// Adds a sentence with a legal example of a `kind` of action, unless there is none.
    fn suggest(&mut self, before: &str, kind: impl Fn(Action) -> bool, after: &str) {
        let example = self.legal.iter().copied().find(|action| kind(*action));
        let sentence = |action| format!("{before}, such as `{}`{after}.", command(action));
        self.sentences.extend(example.map(sentence));
    }

    fn or_skip(&self) -> &'static str {
        match self.game.step {
            _ if !self.legal.contains(&Action::Skip {}) => "",
            TurnStep::SecondMove => ", or type `skip` and build",
            _ => ", or type `skip`",
        }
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
        sites.joined("or")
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
                let targets = targets.joined("or");
                self.sentences
                    .push(format!("{worker} can go to {targets}."));
            }
        }
    }

    fn ask_for_god(&mut self) {
        let (task, after) = match (self.game.step, self.game.offered.is_empty()) {
            (TurnStep::Offer, true) => ("Offer two gods for the other player to choose from", ""),
            (TurnStep::Offer, false) => ("Offer a second god", ". You get the one that is left"),
            (_, true) => ("Choose a god", ", or type `choose none`"),
            (_, false) => ("Choose a god", ". The other player gets the other"),
        };
        let is_a_god = |action| action != Action::Choose { god: God::None };
        self.suggest(task, is_a_god, after);
    }

    fn ask_to_place(&mut self) {
        let (game, position) = (self.game, self.game.position);
        let is_first = position.own.is_empty();
        self.sentences
            .extend(describe_pairing(&game).filter(|_| is_first));
        if position.places_female() {
            self.sentences
                .push("Your first worker is the female one.".to_owned());
        }
        let allowed = position.placements();
        let place = match allowed {
            _ if allowed == position.free() => String::new(),
            _ if allowed == position.free() & Squares::RIM => " on the rim".to_owned(),
            _ => format!(" on {}", allowed.joined("or")),
        };
        let which = if is_first { "first" } else { "second" };
        let task = format!(
            "You are {}. Place your {which} worker{place}",
            self.letter()
        );
        let example = game.default_action(game.mover());
        self.suggest(&task, |action| Some(action) == example, "");
    }

    fn ask_to_begin(&mut self) {
        let task = format!("You are {}. Move a worker", self.letter());
        self.suggest(&task, is_move, "");
        let is_walk = |action| matches!(action, Action::Walk { .. });
        let is_force = |action| matches!(action, Action::Force { .. });
        self.suggest(
            "Hermes may walk instead: name where your workers end",
            is_walk,
            "",
        );
        self.suggest("Charon may first force an enemy across him", is_force, "");
        self.suggest(
            "Prometheus may build first",
            is_build,
            ", but then cannot move up",
        );
    }

    fn ask_to_build(&mut self) {
        let (sites, left) = (self.sites(is_build), self.game.progress.builds_left);
        let task = match self.game.step {
            TurnStep::SecondBuild => format!("Build again on {sites}"),
            TurnStep::ExtraBuild if self.game.rules().power.builds_with_tokens() => {
                format!("Tokens: {left}. Spend one to build on {sites}")
            }
            TurnStep::ExtraBuild => {
                format!("Builds left for your other worker: {left}. Build on {sites}")
            }
            _ => format!("Build on {sites}"),
        };
        self.suggest(&task, is_build, self.or_skip());
        let (god, sites) = (self.game.position.god, self.sites(is_dome));
        self.suggest(&format!("{god} may build a dome on {sites}"), is_dome, "");
    }

    fn ask_to_go_on(&mut self) {
        let task = match self.game.step {
            TurnStep::MoveAfterBuild => "Now move, but not up",
            TurnStep::SecondMove => "Move again",
            TurnStep::ExtraMove => "Extra turn: move an enemy worker",
            _ => "Now move",
        };
        self.suggest(task, is_move, self.or_skip());
        let task = format!("Take a block off {}", self.sites(is_removal));
        self.suggest(&task, is_removal, self.or_skip());
    }
}
