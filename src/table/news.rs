//! Who is told what at the end of an episode. Each push is encoded once for its audience.

use std::sync::Arc;
use std::time::Instant;

use tokio::sync::oneshot;

use super::referee::{Occasion, Telling};
use super::{Command, Table};
use crate::client::{Asker, Client, Delivery};
use crate::games::Seat;
use crate::lobby::Listing;
use crate::protocol::{Answer, Chat, Frame, Push, Status, TableInfo};

#[derive(Default)]
pub struct News {
    pub asker: Option<Asker>,
    /// The server's host, waiting to hear that the table is closed.
    pub closer: Option<oneshot::Sender<Answer>>,
    pub answer: Option<Answer>,
    pub table_changed: bool,
    /// Announced after a delay, so that a crowd's comings and goings are merged.
    pub spectators_changed: bool,
    pub state: Option<Telling>,
    pub chat: Option<Chat>,
    /// Those who need the table and the game from the start.
    pub newcomers: Vec<Client>,
    /// One who was not at the table before, and so has missed its chat.
    pub arrival: Option<Client>,
    personal: Vec<(Client, Frame)>,
}

impl News {
    pub fn tell(&mut self, client: &Client, push: &Push) {
        self.personal.push((client.clone(), Frame::of_push(push)));
    }

    /// Drops all but an answer that is already certain. An asker without one hears `unavailable`.
    pub fn abandon(&mut self) {
        std::mem::take(self).reply_with(Vec::new());
    }

    fn reply_with(&mut self, frames: Vec<Frame>) {
        let Some(answer) = self.answer.take() else {
            return;
        };
        if let Some(asker) = self.asker.take() {
            asker.reply_with(answer.into(), frames);
        } else if let Some(closer) = self.closer.take() {
            let _ = closer.send(answer);
        }
    }
}

/// The pushes of one episode that many may get.
struct Edition {
    occasion: Occasion,
    table: Option<Frame>,
    chat: Option<Frame>,
}

impl Table {
    fn info(&self) -> TableInfo {
        let mut info = self.sheet.info();
        for seat in info.seats.iter_mut().flatten() {
            let chair = self.audience.chair(seat.seat);
            seat.connected |= chair.person.is_some();
            seat.stand_in |= chair.stood_in && info.status == Status::Playing;
        }
        TableInfo {
            spectators: self.audience.spectators().len(),
            paused: self.is_paused(),
            ..info
        }
    }

    pub(super) fn publish(&mut self) {
        let edition = self.prepare_edition();
        let news = &self.news;
        let for_everyone = news.table_changed || news.state.is_some() || news.chat.is_some();

        // Everything is encoded before anything is sent, in case the rules panic.
        let asker = news.asker.as_ref().map(Asker::client);
        let seated = self.audience.seated().filter(|_| for_everyone);
        let singled_out = news
            .newcomers
            .iter()
            .chain(news.personal.iter().map(|(client, _)| client));
        let mut letters: Vec<(Client, Vec<Frame>)> = Vec::new();
        for client in asker.into_iter().chain(seated).chain(singled_out) {
            if letters.iter().all(|(addressee, _)| addressee != client) {
                letters.push((client.clone(), self.frames_for(client, &edition)));
            }
        }
        let has_no_letter =
            |client: &&Client| letters.iter().all(|(addressee, _)| addressee != *client);
        let one_of_the_crowd = self.audience.spectators().find(has_no_letter);
        let crowd_frames = one_of_the_crowd
            .filter(|_| for_everyone)
            .map(|client| self.frames_for(client, &edition));

        let addressees = letters.iter().map(|(addressee, _)| addressee);
        self.audience
            .gallery
            .post(crowd_frames.unwrap_or_default(), addressees);
        let mut news = std::mem::take(&mut self.news);
        let mut letters = letters.into_iter();
        let to_asker = if news.asker.is_some() {
            letters.next()
        } else {
            None
        };
        news.reply_with(to_asker.map(|(_, frames)| frames).unwrap_or_default());
        for (client, frames) in letters {
            client.deliver(Delivery {
                reply: None,
                frames,
            });
        }
        self.audience.gallery.serve();
        if self.sheet.status().is_over() && (news.table_changed || !news.newcomers.is_empty()) {
            self.release_older_finished_tables();
        }
    }

    fn prepare_edition(&mut self) -> Edition {
        let info =
            (self.news.table_changed || !self.news.newcomers.is_empty()).then(|| self.info());
        if let Some(info) = info.as_ref().filter(|_| self.news.table_changed) {
            // The lobby hears first, so that a list asked for after the reply shows the change.
            self.hub
                .lobby
                .note(Listing::Changed(Arc::new(info.clone())));
            self.timers.count_stale_since = None;
        }
        let deadline = self.clock.as_ref().and_then(|clock| clock.deadline());
        Edition {
            occasion: Occasion {
                table: self.sheet.table,
                game: self.sheet.settings.game,
                result: self.sheet.ending.map(|ending| ending.result),
                clock_ms: deadline
                    .map(|end| end.saturating_duration_since(Instant::now()).as_millis() as u64),
            },
            table: info.map(|info| Frame::of_push(&Push::Table(info))),
            chat: self
                .news
                .chat
                .clone()
                .map(|line| Frame::of_push(&Push::Chat(line))),
        }
    }

    fn frames_for(&self, client: &Client, edition: &Edition) -> Vec<Frame> {
        let news = &self.news;
        let personal = news
            .personal
            .iter()
            .filter(|(addressee, _)| addressee == client);
        let mut frames: Vec<Frame> = personal.map(|(_, frame)| frame.clone()).collect();
        if !self.audience.includes(client) {
            return frames;
        }
        let is_new = news.newcomers.contains(client);
        frames.extend(
            edition
                .table
                .clone()
                .filter(|_| is_new || news.table_changed),
        );
        let telling = if is_new {
            Some(Telling::FromTheStart)
        } else {
            news.state
        };
        if let Some((referee, telling)) = self.referee.as_ref().zip(telling) {
            let seats = self.audience.seats_of(client);
            let viewers = seats
                .iter()
                .map(Some)
                .chain(seats.is_empty().then_some(None::<Seat>));
            frames.extend(viewers.map(|seat| referee.state(seat, telling, &edition.occasion)));
        }
        if news.arrival.as_ref() == Some(client) {
            frames.extend(
                self.recent_chat
                    .iter()
                    .map(|line| Frame::of_push(&Push::Chat(line.clone()))),
            );
        }
        frames.extend(edition.chat.clone());
        frames
    }

    fn release_older_finished_tables(&self) {
        for client in self.audience.people() {
            if let Some(older) = client.note_finished(self.sheet.table) {
                self.hub
                    .send_to_table(older, Command::Disconnect(client.clone()));
            }
        }
    }
}
