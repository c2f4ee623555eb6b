//! Whose chat is not shown.

use std::collections::VecDeque;

use crate::games::text::message;
use crate::net::dialects::Out;
use crate::net::dialects::telnet::names::{self, is_typed_as};
use crate::net::dialects::telnet::screen::Screen;
use crate::protocol::{Chat, Name, PlayerId, TableInfo};

/// The most speakers, and the most muted players, that a connection remembers.
const MAX_REMEMBERED: usize = 100;

#[derive(Default)]
pub struct MuteList {
    all_muted: bool,
    muted: RecentPlayers,
    /// Kept so that a spectator, who has no seat, can be muted by name.
    speakers: RecentPlayers,
}

/// The newest first.
#[derive(Default)]
struct RecentPlayers(VecDeque<(PlayerId, Name)>);

impl RecentPlayers {
    fn add(&mut self, player: PlayerId, name: &Name) {
        self.0.retain(|(known, _)| *known != player);
        self.0.push_front((player, name.clone()));
        self.0.truncate(MAX_REMEMBERED);
    }

    fn contains(&self, player: PlayerId) -> bool {
        self.0.iter().any(|(known, _)| *known == player)
    }
}

impl MuteList {
    pub fn add_speaker(&mut self, chat: &Chat) {
        self.speakers.add(chat.player, &chat.from);
    }

    pub fn is_heard(&self, chat: &Chat) -> bool {
        !self.all_muted && !self.muted.contains(chat.player)
    }

    pub fn mute(&mut self, typed: Option<&str>, table: Option<&TableInfo>, out: &mut Out) {
        let Some(typed) = typed else {
            self.all_muted = true;
            return out.say(message!(out, "muted-all"));
        };
        let speakers = self.speakers.0.iter().map(|(player, name)| (*player, name));
        let seated = table.into_iter().flat_map(TableInfo::occupants);
        let seated = seated.filter_map(|seat| Some((seat.player?, &seat.name)));
        match speakers
            .chain(seated)
            .find(|(_, name)| is_typed_as(name, typed))
        {
            Some((player, name)) => {
                self.muted.add(player, name);
                out.say(message!(
                    out,
                    "muted",
                    name = names::display(name, out.language())
                ));
            }
            None => out.say(message!(out, "mute-nobody")),
        }
    }

    pub fn unmute(&mut self, typed: Option<&str>, out: &mut Out) {
        let was_all_muted = std::mem::take(&mut self.all_muted);
        let muted_before = self.muted.0.len();
        self.muted
            .0
            .retain(|(_, name)| typed.is_some_and(|typed| !is_typed_as(name, typed)));
        out.say(match self.muted.0.len() {
            0 => message!(out, "unmuted-all"),
            muted if muted < muted_before || was_all_muted => {
                message!(out, "unmuted")
            }
            _ => message!(out, "unmute-nobody"),
        });
    }
}
