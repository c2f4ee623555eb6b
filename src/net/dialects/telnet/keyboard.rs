//! Negotiates with telnet, and shows what is typed so that output never lands inside it.

use super::input;
use super::screen::Screen;
use crate::net::dialects::Out;
use crate::net::transport::{ASK_FOR_SIZE, OFFER_ECHO, TerminalStatus};

pub struct Keyboard {
    status: TerminalStatus,
    may_negotiate: bool,
    has_offered_echo: bool,
}

impl Keyboard {
    pub fn new(status: TerminalStatus, may_negotiate: bool) -> Self {
        Self {
            status,
            may_negotiate,
            has_offered_echo: false,
        }
    }

    pub fn open(&mut self, out: &mut Out) {
        if self.may_negotiate {
            out.send_raw(ASK_FOR_SIZE);
        }
        let status = std::mem::take(&mut self.status);
        self.update(status, out);
    }

    /// Returns whether the window's size has changed.
    pub fn update(&mut self, status: TerminalStatus, out: &mut Out) -> bool {
        let size_before = (out.window.columns, out.window.rows);
        if let Some((columns, rows)) = status.size.filter(|_| status.size != self.status.size) {
            out.window.resize(columns.into(), rows.into());
            // Only a client that has told its size is sure to be telnet.
            if self.may_negotiate && !std::mem::replace(&mut self.has_offered_echo, true) {
                out.send_raw(OFFER_ECHO);
            }
        }
        out.window.echoes = self.has_offered_echo && status.wants_echo;
        self.status = status;
        size_before != (out.window.columns, out.window.rows)
    }

    /// Leaves a finished line on the screen.
    pub fn on_line(&mut self, line: &str, out: &mut Out) {
        self.status.typed.clear();
        if out.window.echoes {
            out.quote("> ", line);
        } else {
            out.window.rows_used += 1;
        }
    }

    /// Comes after all other output.
    pub fn show_unfinished_line(&self, out: &mut Out) {
        out.window.needs_line_break = false;
        if out.window.echoes && !out.closing {
            let typed = String::from_utf8_lossy(&self.status.typed);
            out.echo(&input::without_controls(&typed));
        }
    }
}
