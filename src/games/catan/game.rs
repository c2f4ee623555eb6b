//! Catan as a `Game`.

use std::ops::RangeInclusive;

use super::action::Action;
use super::event::{Event, Fact};
use super::island::Island;
use super::layout::Layout;
use super::options::Options;
use super::refusal::Refusal;
use super::state::Catan;
use super::view::{Phase, Setup, View, WinReason};
use crate::games::chance::{Chance, NoChance};
use crate::games::seat::{Seat, SeatSet};
use crate::games::{Game, GameId, JsonError, Outcome, Viewer};

impl Game for Catan {
    const ID: GameId = GameId::new("catan");
    const TITLE: &'static str = "Catan";
    const SEATS: RangeInclusive<usize> = 2..=6;
    const DEFAULT_SEATS: usize = 4;
    const TURN_LIMIT: Option<WinReason> = Some(WinReason::TurnLimit);

    type Options = Options;
    type Setup = Setup;
    type View = View;
    type Action = Action;
    type Fact = Fact;
    type Event = Event;
    type Refusal = Refusal;
    type WinReason = WinReason;

    fn options_for(options: Options, seats: usize) -> Result<Options, JsonError> {
        options
            .checked_for_seats(seats)
            .map_err(|detail| JsonError {
                path: Some("island".to_owned()),
                detail,
            })
    }

    /// Release 1's schema refuses any of the later options.
    fn fits_protocol_1(options: &Options) -> bool {
        options.island() == Island::Standard
            && !options.friendly_robber
            && options.no_sevens_rounds == 0
            && options.layout == Layout::Random
    }

    fn action_in_protocol_1(action: Action) -> Action {
        match action {
            Action::Decline { offer, .. } => Action::Decline {
                offer,
                reason: None,
            },
            other => other,
        }
    }

    fn set_up(
        _rules_version: u32,
        options: &Options,
        seats: SeatSet,
        chance: &mut impl Chance,
    ) -> Self {
        Self::deal(*options, seats, chance)
    }

    #[inline]
    fn to_act(&self) -> SeatSet {
        self.due().union(self.offers.traders())
    }

    #[inline]
    fn due(&self) -> SeatSet {
        match self.phase {
            Phase::Over => SeatSet::EMPTY,
            Phase::Discard => self.discarding,
            _ => SeatSet::only(self.on_turn),
        }
    }

    fn turn(&self) -> u32 {
        let halves = 1 + u32::from(self.has_paired_turns());
        u32::from(self.setup_turns) + halves * u32::from(self.turn) + u32::from(self.short_turn)
    }

    #[inline]
    fn legal(&self, seat: Seat, actions: &mut Vec<Action>) {
        self.list_actions(seat, actions);
    }

    #[inline]
    fn apply(
        &mut self,
        seat: Seat,
        action: Action,
        chance: &mut impl Chance,
        report: &mut impl FnMut(Fact),
    ) -> Result<(), Refusal> {
        self.check(seat, action)?;
        self.play(seat, action, chance, &mut |event| report(Fact(event)));
        Ok(())
    }

    fn must_come_last(&self, action: Action) -> bool {
        match action {
            Action::Roll {} | Action::PlayMonopoly { .. } | Action::EndTurn {} => true,
            Action::MoveRobber { to, .. } => {
                self.island().is_land(to) && !self.victims(to).is_empty()
            }
            _ => false,
        }
    }

    /// An offer, or its acceptance, shows that the seat has those cards.
    fn shows_secret(Fact(event): Fact) -> bool {
        matches!(
            event,
            Event::Discarded { .. }
                | Event::Stole { .. }
                | Event::BoughtCard { .. }
                | Event::PlayedCard { .. }
                | Event::Offered { .. }
                | Event::Accepted { .. }
        )
    }

    fn rehearse(&mut self, seat: Seat, action: Action) -> Result<(), Refusal> {
        self.check(seat, action)?;
        match action {
            Action::BuyCard {} => self.pay_for_card(self.deck.nth(0)),
            _ => self.play_unchecked(seat, action, &mut NoChance),
        }
        Ok(())
    }

    fn default_action(&self, seat: Seat) -> Option<Action> {
        self.timeout_action(seat)
    }

    #[inline]
    fn outcome(&self) -> Option<Outcome<WinReason>> {
        self.outcome
    }

    fn score(&self, seat: Seat) -> i32 {
        self.points(seat).into()
    }

    fn setup(&self) -> Setup {
        self.describe_setup()
    }

    fn view(&self, viewer: Viewer) -> View {
        self.describe(viewer)
    }

    fn event(&self, fact: Fact, viewer: Viewer) -> Event {
        fact.seen_by(viewer, self.options.open_hands)
    }

    #[cfg(test)]
    fn with_other_secrets(&self, viewer: Viewer, chance: &mut impl Chance) -> Option<Self> {
        super::tests::secrets::reshuffled(self, viewer, chance)
    }
}
