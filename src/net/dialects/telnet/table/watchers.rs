//! Who watches the table: showing them, and finding one by what is typed.

use super::CurrentTable;
use crate::games::text::{Language, message};
use crate::net::dialects::Out;
use crate::net::dialects::telnet::command::number;
use crate::net::dialects::telnet::command::words::WORDS;
use crate::net::dialects::telnet::names::{self, seat_number};
use crate::net::dialects::telnet::screen::{Screen, in_columns};
use crate::protocol::{SeatInfo, Status, TableInfo, Watcher};

/// How many a table names.
const MAX_NAMED: usize = 20;
/// How many are named in one line.
const MAX_IN_A_LINE: usize = 3;
/// More than a seat and a watcher have together.
const MAX_WORDS: usize = 40;

impl CurrentTable {
    fn watchers(&self) -> &[Watcher] {
        self.info.as_ref().map(watchers).unwrap_or_default()
    }

    /// Each gets a label, because a name may be hard to type.
    pub fn show_watchers(&mut self, out: &mut Out) {
        self.listed_watchers = self.watchers().to_vec();
        if self.listed_watchers.is_empty() {
            return out.say(message!(out, "no-watchers"));
        }
        let entry = |(number, watcher): (usize, &Watcher)| {
            format!(
                "  w{number}. {}",
                names::display(&watcher.name, out.language())
            )
        };
        let entries: Vec<String> = (1..).zip(&self.listed_watchers).map(entry).collect();
        out.say(in_columns(&entries, out.window.columns));
        if entries.len() == MAX_NAMED {
            out.say(message!(out, "watchers-cut", max_named = MAX_NAMED));
        }
        if let Some(info) = self.info.as_ref().filter(|info| self.has_host_tools(info)) {
            out.say(match seat_on_offer(info) {
                Some(seat) => message!(out, "watchers-ban-or-seat", seat),
                None => message!(out, "watchers-ban"),
            });
        }
    }

    fn has_host_tools(&self, info: &TableInfo) -> bool {
        self.is_host() && !info.settings.rated
    }

    /// For `who`.
    pub(super) fn show_watchers_briefly(&self, out: &mut Out) {
        let others = self.watchers().iter().filter(|one| one.player != self.me);
        if let Some(names) = in_a_line(others, out.language()) {
            out.narrate(message!(out, "watching", names));
        }
    }

    /// Only the host is told, who may want to give them a seat.
    pub(super) fn show_new_watchers(&self, before: &TableInfo, now: &TableInfo, out: &mut Out) {
        if !self.has_host_tools(now) || now.status.is_over() {
            return;
        }
        let is_new = |one: &&Watcher| {
            one.player != self.me
                && watchers(before).iter().all(|old| old.player != one.player)
                && before
                    .occupants()
                    .all(|seat| seat.player != Some(one.player))
        };
        if let Some(names) = in_a_line(watchers(now).iter().filter(is_new), out.language()) {
            let seat = seat_on_offer(now).filter(|_| now.status == Status::Playing);
            out.narrate(match seat {
                Some(seat) => message!(out, "new-watchers-and-seat", names, seat),
                None => message!(out, "new-watchers", names),
            });
        }
    }

    /// By a label of the last `watchers`, which stays with its player when others come and go.
    pub fn listed_watcher(&self, typed: &str) -> Option<&Watcher> {
        let label = number(typed.strip_prefix(['w', 'W'])?)?;
        self.listed_watchers.get(label.checked_sub(1)?)
    }

    pub fn find_watcher(&self, typed: &str) -> Option<&Watcher> {
        let named = || {
            self.watchers()
                .iter()
                .find(|one| names::is_typed_as(&one.name, typed))
        };
        self.listed_watcher(typed).or_else(named)
    }

    /// Reads such as `seat 2 to Cy`, `Cy seat 2`, or `Cy a seat` if bots play only one.
    pub fn find_seat_and_watcher(
        &self,
        typed: &str,
        language: Language,
    ) -> Result<(&SeatInfo, &Watcher), String> {
        if self.watchers().is_empty() {
            return Err(message!(language, "give-no-watcher"));
        }
        let words: Vec<&str> = typed.split(' ').take(MAX_WORDS).collect();
        let seat = |words: &[&str]| find_among(words, |typed| self.find_occupant(typed));
        let watcher = |words: &[&str]| find_among(words, |typed| self.find_watcher(typed));
        let both = (1..words.len()).find_map(|at| {
            let (first, second) = words.split_at(at);
            seat(first)
                .zip(watcher(second))
                .or_else(|| seat(second).zip(watcher(first)))
        });
        let played_by_bots: Vec<&SeatInfo> = self.info.iter().flat_map(played_by_bots).collect();
        match (both, watcher(&words), &played_by_bots[..]) {
            (_, Some(watcher), [only]) => Ok((only, watcher)),
            (Some(both), None, _) => Ok(both),
            (_, _, []) => Err(message!(language, "give-no-seat")),
            (_, _, [first, ..]) => Err(message!(
                language,
                "give-usage",
                seat = seat_number(first.seat)
            )),
        }
    }
}

fn watchers(info: &TableInfo) -> &[Watcher] {
    info.watchers.as_deref().unwrap_or_default()
}

fn played_by_bots(info: &TableInfo) -> impl Iterator<Item = &SeatInfo> {
    info.occupants()
        .filter(|seat| seat.bot.is_some() || seat.stand_in)
}

/// The number of a seat to suggest, which is none that a player may come back to.
fn seat_on_offer(info: &TableInfo) -> Option<usize> {
    let seat = played_by_bots(info).find(|seat| seat.bot.is_some() || seat.resigned)?;
    (!info.status.is_over()).then(|| seat_number(seat.seat))
}

/// What `find` makes of `words`, with as few of the little words around them left out as it takes.
fn find_among<'a, T>(words: &[&str], find: impl Fn(&str) -> Option<&'a T>) -> Option<&'a T> {
    let is_filler = |word: &&&str| {
        matches!(
            &*WORDS.to_english(&word.to_lowercase()),
            "a" | "an" | "the" | "seat" | "to" | "of"
        )
    };
    let leading = words.iter().take_while(is_filler).count();
    let trailing = words.iter().rev().take_while(is_filler).count();
    let ranges =
        (0..=leading).flat_map(|start| (0..=trailing).map(move |cut| start..words.len() - cut));
    ranges
        .filter_map(|range| words.get(range))
        .find_map(|name| find(name.join(" ").trim_end_matches(',')))
}

fn in_a_line<'a>(
    watchers: impl Iterator<Item = &'a Watcher>,
    language: Language,
) -> Option<String> {
    let mut names: Vec<String> = watchers
        .map(|one| names::display(&one.name, language))
        .collect();
    if names.len() > MAX_IN_A_LINE {
        names.truncate(MAX_IN_A_LINE);
        names.push(message!(language, "more-watchers"));
    }
    (!names.is_empty()).then(|| language.and(&names))
}
