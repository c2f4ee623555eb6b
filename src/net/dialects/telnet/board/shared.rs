//! Several people at one keyboard: whose seat is shown, and whether their cards are.

use super::{Board, BoardContext, ParsedState};
use crate::games::{Json, Seat, SeatSet};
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
            self.last_drawing.clear();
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

    pub(super) fn keep_other_seat(&mut self, mut other: ParsedState) {
        (other.state.setup, other.state.events) = (None, Vec::new());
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
            out.say(format!("\nPass the keyboard to {name}."));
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

/// The events of one step or history as everyone at the keyboard may know them. Where the seats'
/// versions differ, the shortest is the one without the secret.
pub(super) fn common_events(states: &[ParsedState]) -> Vec<Json> {
    let versions: Vec<&Vec<Json>> = states.iter().map(|parsed| &parsed.state.events).collect();
    let shortest = |index| {
        let events = versions.iter().filter_map(|events| events.get(index));
        events
            .min_by_key(|event: &&Json| event.text().len())
            .cloned()
    };
    (0..).map_while(shortest).collect()
}
