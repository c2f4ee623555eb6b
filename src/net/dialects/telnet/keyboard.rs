//! Negotiates with telnet, and shows what is typed so that output never lands inside it.

use super::input;
use super::negotiation::Negotiation;
use super::screen::Screen;
use crate::net::dialects::Out;
use crate::net::transport::TerminalStatus;

pub struct Keyboard {
    status: TerminalStatus,
    negotiation: Negotiation,
    /// Whether the server may ask for options, and not only answer.
    may_ask: bool,
}

impl Keyboard {
    /// `negotiation` has read the signals of `status`.
    pub fn new(mut status: TerminalStatus, negotiation: Negotiation, may_ask: bool) -> Self {
        status.signals.clear();
        Self {
            status,
            negotiation,
            may_ask,
        }
    }

    pub fn open(&mut self, out: &mut Out) {
        if self.may_ask {
            self.negotiation.ask_for_size();
        }
        let status = std::mem::take(&mut self.status);
        self.update(status, out);
    }

    /// Returns whether the window's size has changed.
    pub fn update(&mut self, status: TerminalStatus, out: &mut Out) -> bool {
        let size_before = (out.window.columns, out.window.rows);
        self.negotiation.read(&status.signals);
        if let Some((columns, rows)) = status.size.filter(|_| status.size != self.status.size) {
            out.window.resize(columns.into(), rows.into());
            // Only a client that has told its size is sure to be telnet.
            if self.may_ask {
                self.negotiation.offer_echo();
            }
        }
        self.negotiation.send(out);
        out.window.echoes = self.negotiation.echoes();
        self.status = status;
        size_before != (out.window.columns, out.window.rows)
    }

    /// Leaves a finished line on the screen.
    pub fn on_line(&mut self, line: &str, out: &mut Out) {
        self.status.typed.clear();
        self.negotiation.on_line();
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
