//! Offers bots to a player who waits for a quick match, and warns one whose time is running out.

use std::time::{Duration, Instant};

use super::Telnet;
use super::screen::Screen;
use super::table::CurrentTable;
use super::wording::duration;
use crate::games::text::message;
use crate::net::dialects::Out;

const OFFER_BOTS_AFTER: Duration = Duration::from_secs(10);
const CLOCK_WARNING: Duration = Duration::from_secs(15);
const SLOW_CLOCK_WARNING: Duration = Duration::from_secs(600);

impl Telnet {
    pub(super) fn schedule_bot_offer(&mut self, out: &mut Out) {
        self.set_reminder(OFFER_BOTS_AFTER, out);
    }

    pub(super) fn schedule_clock_warning(&mut self, out: &mut Out) {
        self.reminder_at = None;
        let now = Instant::now();
        let left = self
            .deadline()
            .map(|end| end.saturating_duration_since(now));
        let warning = self.clock_warning();
        if let Some(left) = left.filter(|left| *left > warning) {
            self.set_reminder(left - warning, out);
        }
    }

    fn clock_warning(&self) -> Duration {
        match self.table.as_ref().is_some_and(CurrentTable::is_slow) {
            true => SLOW_CLOCK_WARNING,
            false => CLOCK_WARNING,
        }
    }

    pub(super) fn remind_if_due(&mut self, out: &mut Out) {
        let now = Instant::now();
        if self.reminder_at.take_if(|time| *time <= now).is_none() {
            // The connection has one timer, which earlier chat uses too.
            if let Some(time) = self.reminder_at {
                out.set_timer(time - now);
            }
            return;
        }
        if self.quick_match.is_some() {
            out.say(message!(out, "quick-nobody"));
        } else if self.deadline().is_some() {
            out.say(message!(
                out,
                "clock-warning",
                time = duration(self.clock_warning(), out.language())
            ));
        }
    }

    fn set_reminder(&mut self, after: Duration, out: &mut Out) {
        self.reminder_at = Some(Instant::now() + after);
        out.set_timer(after);
    }

    fn deadline(&self) -> Option<Instant> {
        self.table.as_ref()?.board.as_ref()?.own_deadline()
    }
}
