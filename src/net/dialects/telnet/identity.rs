//! Becoming a player: by a name, a token or a code. And codes for the player's other devices.

use super::command::Credential;
use super::mine::AfterMine;
use super::replies::Purpose;
use super::screen::Screen;
use super::{Telnet, help, names};
use crate::games::text::{Language, message};
use crate::net::dialects::Out;
use crate::protocol::request::{Hello, History, Link};
use crate::protocol::{ErrorReason, Failure, LinkCode, Name, PlayerId, Request, Token, Welcome};

pub(super) struct Identity {
    pub player: PlayerId,
    name: Name,
    token: Token,
}

/// What somebody who is no player yet has typed so far.
#[derive(Default)]
pub(super) struct Newcomer {
    /// It is kept while the join code is asked for.
    name: Option<String>,
    /// It is kept if only the name was refused.
    join_code: Option<String>,
}

impl Newcomer {
    pub fn is_asked_for_join_code(&self) -> bool {
        self.name.is_some()
    }

    pub fn prompt(&self, language: Language) -> String {
        match self.name {
            Some(_) => message!(language, "ask-join-code"),
            None => message!(language, "ask-name"),
        }
    }
}

impl Telnet {
    pub(super) fn player(&self) -> Option<PlayerId> {
        self.me.as_ref().map(|me| me.player)
    }

    pub(super) fn show_token(&self, out: &mut Out) {
        if let Some(Identity { token, .. }) = &self.me {
            out.say(message!(out, "token-line", token));
        }
    }

    pub(super) fn send_name(&mut self, name: String, out: &mut Out) {
        let hello = Hello {
            name: Some(name.clone()),
            join_code: self.newcomer.join_code.clone(),
            ..Hello::latest()
        };
        self.request_for(Purpose::Name(name), Request::Hello(hello), out);
    }

    pub(super) fn send_join_code(&mut self, code: String, out: &mut Out) {
        self.newcomer.join_code = Some(code);
        if let Some(name) = self.newcomer.name.take() {
            self.send_name(name, out);
        }
    }

    pub(super) fn on_name_refused(&mut self, name: String, failure: &Failure) {
        use ErrorReason::{JoinCodeNeeded, TooManyGuesses, WrongJoinCode};
        if let Some(JoinCodeNeeded | WrongJoinCode | TooManyGuesses { .. }) = failure.reason_as() {
            (self.newcomer.name, self.newcomer.join_code) = (Some(name), None);
        }
    }

    pub(super) fn try_as_code(&mut self, name: String, code: &LinkCode, out: &mut Out) {
        self.request_for(Purpose::NameOrCode(name), hello_with(code), out);
    }

    /// A code that may still work does not become a name.
    pub(super) fn on_not_a_code(&mut self, name: String, failure: &Failure, out: &mut Out) {
        if failure.reason_as() != Some(ErrorReason::UnknownLinkCode) {
            self.show_error(failure, out);
            return out.say(message!(out, "name-not-code"));
        }
        if name.contains('-') {
            out.say(message!(out, "code-taken-as-name"));
        }
        self.send_name(name, out);
    }

    pub(super) fn resume(&mut self, credential: Credential, out: &mut Out) {
        match credential {
            Credential::Token(token) => {
                let hello = Hello {
                    token: Some(token.to_string()),
                    ..Hello::latest()
                };
                self.request_for(Purpose::Resume, Request::Hello(hello), out);
            }
            Credential::Code(code) if self.me.is_none() => self.use_code(&code, false, out),
            Credential::Code(code) => {
                let history = Request::History(History::default());
                self.request_for(Purpose::BeforeCode(code), history, out);
            }
        }
    }

    pub(super) fn use_code(&mut self, code: &LinkCode, has_history: bool, out: &mut Out) {
        let has_games = has_history || !self.mine.is_empty() || self.table.is_some();
        let Some(me) = self.me.as_ref().filter(|_| has_games) else {
            return self.request_for(Purpose::UseCode, hello_with(code), out);
        };
        let question = message!(
            out,
            "ask-other-player",
            name = names::as_chosen(&me.name, out.language())
        );
        self.ask(&question, Purpose::UseCode, hello_with(code), out);
    }

    pub(super) fn request_link(&mut self, out: &mut Out) {
        self.request_for(Purpose::Link, Request::Link(Link::default()), out);
    }

    pub(super) fn ask_for_recovery_code(&mut self, out: &mut Out) {
        let question = message!(out, "ask-recovery");
        let lasting = Some(true);
        self.ask(
            &question,
            Purpose::Recovery,
            Request::Link(Link { lasting }),
            out,
        );
    }

    pub(super) fn ask_to_sign_out_others(&mut self, out: &mut Out) {
        let question = message!(out, "ask-sign-out");
        let done = message!(out, "signed-others-out");
        self.ask(
            &question,
            Purpose::Confirm(done),
            Request::SignOutOthers,
            out,
        );
    }

    pub(super) fn on_signed_out(&mut self, out: &mut Out) {
        (self.me, self.table) = (None, None);
        out.say(message!(out, "signed-out"));
        out.say(message!(out, "goodbye"));
        out.close();
    }

    pub(super) fn on_welcome(&mut self, purpose: Purpose, welcome: Welcome, out: &mut Out) {
        let name = names::as_chosen(&welcome.name, out.language());
        let before = self.me.replace(Identity {
            player: welcome.player,
            name: welcome.name,
            token: welcome.token,
        });
        self.newcomer = Newcomer::default();
        if let Some(before) = before
            .as_ref()
            .filter(|before| before.player != welcome.player)
        {
            (self.table, self.quick_match, self.reminder_at) = (None, None, None);
            self.other_tables.clear();
            self.mine.clear();
            let name = names::as_chosen(&before.name, out.language());
            out.say(message!(out, "earlier-token", name, token = before.token));
        }
        match (purpose, before) {
            (Purpose::Name(_), Some(_)) => out.say(message!(out, "renamed", name)),
            (Purpose::Name(_), None) => {
                out.say(message!(out, "welcome", name));
                self.show_token(out);
                out.say(help::first_screen(&self.games, out.language()));
                self.request_mine(AfterMine::Nothing, None, out);
            }
            (purpose, _) => {
                out.say(message!(out, "welcome-back", name));
                // A code gives this connection a token of its own.
                if !matches!(purpose, Purpose::Resume) {
                    self.show_token(out);
                }
                self.request_mine(AfterMine::Rejoin, None, out);
            }
        }
    }
}

fn hello_with(code: &LinkCode) -> Request {
    Request::Hello(Hello {
        link_code: Some(code.in_groups()),
        ..Hello::latest()
    })
}
