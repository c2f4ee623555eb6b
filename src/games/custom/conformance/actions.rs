//! The suite's checks of a player's actions, refusals and opponents.

use serde_json::Value;

use super::playout::{Checked, Playout, calling, play, require_same, to_json};
use crate::games::Budget;
use crate::games::custom::api::{Game, Level, Viewer};
use crate::games::custom::definition::is_word;
use crate::games::custom::search::Question;
use crate::games::custom::text::as_typed;

const ACTIONS_TRIED: usize = 4;
const SEARCH_NODES: u64 = 200;
const STRAY_NUMBERS: [i64; 6] = [0, 1, 7, 100, 255, -1];

impl<G: Game> Playout<G> {
    pub fn check_actions(&mut self, player: usize, legal: &[G::Action]) -> Checked {
        let mut labels = std::collections::HashMap::new();
        for action in legal {
            let json = to_json("an action", action)?;
            let read = serde_json::from_str::<G::Action>(&json.to_string());
            if json.is_null() || !read.is_ok_and(|read| read == *action) {
                return Err(format!(
                    "the action {json} is null, or is not the same when it is read from its JSON"
                ));
            }
            let label = calling("`label`", || G::label(action))?;
            if label.trim().is_empty() || label.contains('\n') {
                return Err(format!("the label of {json} must be one line: {label:?}"));
            }
            match labels.insert(as_typed(&label), json.clone()) {
                Some(other) if other == json => return Err(format!("`legal` lists {json} twice")),
                Some(other) => {
                    return Err(format!("{other} and {json} have the same label, {label:?}"));
                }
                None => {}
            }
        }
        for _ in 0..ACTIONS_TRIED.min(legal.len()) {
            let action = self.pick(legal);
            play(&mut self.game.clone(), (player, &action), &mut self.chance)?;
        }
        self.check_refusal(player, legal)
    }

    fn check_refusal(&mut self, player: usize, legal: &[G::Action]) -> Checked {
        let index = self.chance.below(self.seen.len() + 1);
        let mut json = to_json("an action", self.seen.get(index).unwrap_or(&legal[0]))?;
        if self.chance.below(2) == 0 {
            self.vary_numbers(&mut json);
        }
        let stray = serde_json::from_value::<G::Action>(json.clone()).ok();
        let Some(stray) = stray.filter(|stray| !legal.contains(stray)) else {
            return Ok(());
        };
        let why_not = || G::why_not(&self.game.view(Viewer::Player(player)), player, &stray);
        match calling(&format!("`why_not` for {json}"), why_not)? {
            Some(refusal) if !is_word(refusal.reason) || refusal.message.is_empty() => Err(
                format!("a refusal needs a reason in snake case and a message, unlike {refusal:?}"),
            ),
            _ => Ok(()),
        }
    }

    fn vary_numbers(&mut self, json: &mut Value) {
        match json {
            Value::Number(_) => *json = self.pick(&STRAY_NUMBERS).into(),
            Value::Array(items) => items.iter_mut().for_each(|item| self.vary_numbers(item)),
            Value::Object(fields) => fields.values_mut().for_each(|one| self.vary_numbers(one)),
            _ => {}
        }
    }

    pub fn check_opponents(&mut self, player: usize, legal: &[G::Action]) -> Checked {
        let view = self.game.view(Viewer::Player(player));
        for level in [Level::Easy, Level::Medium, Level::Hard] {
            let own = calling("`bot`", || G::bot(&view, player, level, &mut self.chance))?;
            if let Some(action) = own {
                let listed = legal.iter().find(|listed| **listed == action);
                require_same(&Some(&action), &listed, || {
                    format!("`bot` at {level:?} chose an action that is not legal")
                })?;
            }
        }
        let question = Question::<G> {
            view: &view,
            legal: legal.to_vec(),
            player,
            players: self.players,
        };
        let search = || question.answer(Level::Hard, Budget::Nodes(SEARCH_NODES), &mut self.chance);
        calling("playing on from a state that `from_view` gave", search).map(drop)
    }
}
