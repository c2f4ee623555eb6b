//! Choosing a language, and sharing text among the terminals that have the same.

use std::convert::Infallible;
use std::sync::Arc;

use super::screen::Screen;
use super::{Telnet, command, help};
use crate::games::text::{Language, message};
use crate::net::dialects::Out;
use crate::net::dialects::memo::Memo;
use crate::protocol::request::AtTable;
use crate::protocol::{Frame, Request};

impl Out {
    pub(super) fn language(&self) -> Language {
        self.window.language
    }
}

/// What `make` gives, made once for all the terminals of a language that get `frame`.
pub fn shared<T: Send + Sync + 'static>(
    frame: &Frame,
    language: Language,
    make: impl FnOnce() -> T,
) -> Arc<T> {
    let empty = || Ok::<_, Infallible>(Memo::<Language, T, { Language::COUNT }>::default());
    let Ok(by_language) = frame.shared(empty);
    by_language.get(&language, make)
}

/// The languages but `language`, as they are typed.
pub fn others(language: Language) -> String {
    let others = Language::all().filter(|other| *other != language);
    language.or(&Vec::from_iter(
        others.map(|other| format!("`{}`", other.name())),
    ))
}

impl Telnet {
    /// Only before a table is shown, so nothing has to be worded again.
    pub(super) fn choose_implied_language(&mut self, line: &str, out: &mut Out) {
        if self.has_chosen_language || self.table.is_some() {
            return;
        }
        let is_first_prompt = self.me.is_none() && !self.newcomer.is_asked_for_join_code();
        if let Some(language) = command::implied_language(line, is_first_prompt) {
            (out.window.language, self.has_chosen_language) = (language, true);
        }
    }

    pub(super) fn set_language(&mut self, wanted: Option<Language>, out: &mut Out) {
        let before = out.language();
        self.has_chosen_language |= wanted.is_some();
        out.window.language = wanted.unwrap_or(before);
        if self.me.is_none() && wanted.is_some() {
            return out.say(help::greeting(&self.games, out.language()));
        }
        out.say(message!(
            out,
            "language-now",
            others = others(out.language())
        ));
        if out.language() == before {
            return;
        }
        // These lines of `mine` are worded already.
        self.list.unshown.clear();
        let Some(current) = &mut self.table else {
            if self.quick_match.is_none() {
                out.say(help::first_screen(&self.games, out.language()));
            }
            return;
        };
        current.name_seats_in(out.language());
        let (table, has_board) = (current.id, current.board.is_some());
        if !has_board {
            return current.show(&self.links, out);
        } else if current.has_ended() {
            self.redraw(out);
        }
        // The log holds only words. `watch` keeps any seat, and has the game's events sent again.
        self.request(Request::Watch(AtTable { table }), out);
    }
}
