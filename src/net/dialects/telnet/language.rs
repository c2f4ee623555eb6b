//! Choosing a language, and sharing text among the terminals that have the same.

use std::convert::Infallible;
use std::sync::Arc;

use super::screen::Screen;
use super::{Telnet, help};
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
    pub(super) fn set_language(&mut self, wanted: Option<Language>, out: &mut Out) {
        let before = out.language();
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
