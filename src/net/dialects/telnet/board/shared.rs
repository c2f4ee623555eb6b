//! Several people at one keyboard: whose seat is shown, and whether their cards are.

use std::sync::Arc;

use serde_json::Value;

use super::{Board, BoardContext, Decoded, Position};
use crate::games::text::message;
use crate::games::{Json, JsonError, Seat, SeatSet};
use crate::net::dialects::Out;
use crate::net::dialects::telnet::screen::Screen;

impl Board {
    pub fn is_shared(&self) -> bool {
        self.other_seats.iter().any(Option::is_some)
    }

    /// Whether there are cards that the others at this keyboard must not see.
    pub(super) fn has_secrets(&self, context: &BoardContext) -> bool {
        self.is_shared() && self.hand(context).is_some()
    }

    pub(super) fn is_hand_hidden(&self, context: &BoardContext) -> bool {
        !self.is_hand_open && self.has_secrets(context)
    }

    /// Returns whether there was a hand on the screen.
    pub fn hide_hand(&mut self, context: &BoardContext, out: &mut Out) -> bool {
        let was_shown = std::mem::take(&mut self.is_hand_open) && self.has_secrets(context);
        if was_shown {
            out.clear();
            self.last_drawing = None;
            self.last_prompt.clear();
            self.forget_choices();
        }
        was_shown
    }

    /// Returns whether the seat is played from this terminal.
    pub fn switch_to(&mut self, seat: Seat, context: &BoardContext, out: &mut Out) -> bool {
        if self.other_seats[seat.index()].is_some() {
            self.hide_hand(context, out);
        }
        if let Some(other) = self.other_seats[seat.index()].take() {
            let earlier = std::mem::replace(&mut self.shown, other);
            self.keep_other_seat(earlier);
            self.last_prompt.clear();
            self.forget_choices();
        }
        self.seat() == Some(seat)
    }

    pub(super) fn keep_other_seat(&mut self, other: Arc<Position>) {
        if let Some(seat) = other.state.seat {
            self.other_seats[seat.index()] = Some(other);
        }
    }

    /// Hides the hand once its owner is done, and turns to whoever is to move. Somebody who has
    /// taken the keyboard to answer an offer keeps it until they have answered.
    pub(super) fn pass_keyboard(
        &mut self,
        due_before: SeatSet,
        is_own_move: bool,
        context: &BoardContext,
        out: &mut Out,
    ) {
        let state = &self.shown.state;
        let is_answering = state.may_act() && !is_own_move && state.due == due_before;
        if self.is_due() || is_answering {
            return;
        }
        let next = state.due.intersection(context.own).first();
        self.hide_hand(context, out);
        if let Some(next) = next
            && self.switch_to(next, context, out)
        {
            let name = &context.names[next.index()];
            out.say("");
            out.say(message!(out, "pass-keyboard", name));
        }
    }

    /// The seats at this keyboard that may answer something, though the game does not wait for them.
    pub(super) fn answering_seats(&self) -> SeatSet {
        let state = &self.shown.state;
        let others = self.other_seats.iter().flatten().map(|other| &other.state);
        let own: SeatSet = others
            .chain([state])
            .filter_map(|state| state.seat)
            .collect();
        own.intersection(state.to_act).minus(state.due)
    }
}

/// The part of a view or an event that every seat at the keyboard knows.
pub(super) fn common<'a>(versions: impl Iterator<Item = &'a Json>) -> Result<Json, JsonError> {
    let versions: Vec<Value> = versions.map(Json::parse).collect::<Result<_, _>>()?;
    Ok(Json::of(&versions.into_iter().reduce(common_value)))
}

/// A secret is missing from the other seats' versions, or from a count in them.
fn common_value(one: Value, other: Value) -> Value {
    match (one, other) {
        (one, other) if one == other => one,
        (Value::Object(one), Value::Object(mut other)) => {
            let field = |(key, value)| {
                other
                    .remove(&key)
                    .map(|also| (key, common_value(value, also)))
            };
            one.into_iter().filter_map(field).collect()
        }
        (Value::Array(one), Value::Array(other)) => {
            let pairs = one.into_iter().zip(other);
            pairs.map(|(one, other)| common_value(one, other)).collect()
        }
        (Value::Number(one), Value::Number(other)) => one.as_u64().min(other.as_u64()).into(),
        _ => Value::Null,
    }
}

/// The events of one step or history, as `common` leaves them. `None` if there is only one seat.
pub(super) fn common_events(states: &[Arc<Decoded>]) -> Result<Option<Vec<Json>>, JsonError> {
    let versions = || states.iter().map(|decoded| &decoded.news.events.events);
    let count = versions().map(Vec::len).min().filter(|_| states.len() > 1);
    let event = |index| common(versions().map(|events| &events[index]));
    count
        .map(|count| (0..count).map(event).collect())
        .transpose()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::common_value;

    #[test]
    fn what_only_one_seat_knows_is_left_out() {
        let ada =
            json!([{"points": 4, "hand": {"ore": 1}, "cards": []}, {"points": 2, "hand": null}]);
        let bo = json!([{"points": 3, "hand": null}, {"points": 2, "hand": {"ore": 2}}]);
        let both = json!([{"points": 3, "hand": null}, {"points": 2, "hand": null}]);
        assert_eq!(common_value(ada, bo), both);
    }
}
