//! Executes commands. An error is a message for the player, and nothing was done.

mod help;
mod host;
mod lobby;
mod moves;
mod rematch;
mod table;

use super::command::words::typed;
use super::command::{Command, TableCommand, TableRef};
use super::mine::AfterMine;
use super::screen::Screen;
use super::table::CurrentTable;
use super::{QuickMatch, Telnet};
use crate::games::text::message;
use crate::net::dialects::Out;
use crate::protocol::request::{Bots, History, List};
use crate::protocol::{Request, Status, TableId};

type CommandResult = Result<(), String>;

impl Telnet {
    pub(super) fn execute(&mut self, command: Command, out: &mut Out) -> CommandResult {
        // Any command drops a question, but `token`, which a player may want before answering.
        let (question, unconfirmed) = match command {
            Command::Blank | Command::Token => (None, None),
            _ => (
                self.question.take(),
                (self.board(out).ok()).and_then(|(board, _)| board.take_unconfirmed()),
            ),
        };
        if let (Command::Answer(_) | Command::Cancel, Some(question)) = (&command, question) {
            self.answer(*question, matches!(command, Command::Answer(true)), out);
            return Ok(());
        }
        match command {
            Command::Blank => {}
            Command::Help(topic) => self.help(topic, out)?,
            Command::List(game) => self.request_page(
                Request::List(List {
                    game,
                    ..List::default()
                }),
                true,
                out,
            ),
            Command::History => self.request_page(Request::History(History::default()), true, out),
            Command::Mine => self.request_mine(AfterMine::Show, None, out),
            Command::More if !self.list.unshown.is_empty() => self.list.show_own_tables(out),
            Command::More => {
                let request = self.list.next_page.clone();
                let request = request.ok_or_else(|| message!(out, "no-further-page"))?;
                self.request_page(request, false, out);
            }
            Command::Leaderboard { game, programs } => {
                self.request_leaderboards(game, programs, out)
            }
            Command::Programs => self.request(Request::Bots(Bots::default()), out),
            Command::Tournament(command) => self.execute_tournament(command, out)?,
            Command::Play(table) => self.create(table, true, out),
            Command::New(table) => self.create(table, false, out),
            Command::Quick(game, seats) => self.quick(QuickMatch { game, seats }, out)?,
            Command::Cancel if self.quick_match.is_some() => {
                self.cancel_quick_match(out);
                out.say(message!(out, "quick-cancelled"));
            }
            Command::Cancel if self.has_rematch_offer() => self.answer_rematch(false, out)?,
            Command::Answer(yes) if self.has_rematch_offer() => self.answer_rematch(yes, out)?,
            Command::Answer(yes) => self.play_answer(yes, unconfirmed, out)?,
            Command::Size(size) => self.set_size(size, out),
            Command::Cancel => self.play_cancel(out)?,
            Command::Join(table) => self.join(self.find_table("join", table, out)?, out),
            Command::Watch(table) => self.watch(self.find_table("watch", table, out)?, out),
            Command::Replay(table) => self
                .links
                .show_replay(self.past_game("replay", table, out)?, out),
            Command::Analysis(table) => {
                self.ask_for_analysis(self.past_game("analysis", table, out)?, out)
            }
            Command::Name(name) => self.send_name(name, out),
            Command::NameOrCode(name, code) => self.try_as_code(name, &code, out),
            Command::JoinCode(code) => self.send_join_code(code, out),
            Command::Resume(Some(credential)) => self.resume(credential, out),
            Command::Resume(None) if self.table.as_ref().is_some_and(CurrentTable::is_paused) => {
                self.execute_at_table(TableCommand::Unpause, out)?
            }
            Command::Resume(None) => return Err(message!(out, "resume-needs-token")),
            Command::Link => self.request_link(out),
            Command::Recovery => self.ask_for_recovery_code(out),
            Command::SignOutOthers => self.ask_to_sign_out_others(out),
            Command::Token => self.show_token(out),
            Command::Color(wanted) => self.set_color(wanted.unwrap_or(!self.color), out),
            Command::Language(wanted) => self.set_language(wanted, out),
            Command::Mute(name) => {
                let info = self.table.as_ref().and_then(|table| table.info.as_ref());
                self.chat.mute_list.mute(name.as_deref(), info, out);
            }
            Command::Unmute(name) => self.chat.mute_list.unmute(name.as_deref(), out),
            Command::Quit => self.quit(out),
            Command::AtTable(command) => self.execute_at_table(command, out)?,
            Command::Number(number) => self.play_number(number, out)?,
            Command::Array(line) => self.play_array(&line, out)?,
            Command::Move(line) => self.play_words(&line, out)?,
        }
        Ok(())
    }

    fn past_game(&self, verb: &str, table: Option<TableRef>, out: &Out) -> Result<TableId, String> {
        let status = self.table.as_ref().and_then(CurrentTable::status);
        if table.is_none() && !status.is_some_and(Status::is_over) {
            let verb = typed(verb, out.language());
            return Err(message!(out, "past-game-usage", verb));
        }
        self.find_table(verb, table, out)
    }

    fn set_color(&mut self, color: bool, out: &mut Out) {
        self.color = color;
        out.say(message!(out, "colors", on = color));
        self.redraw(out);
    }

    fn set_size(&mut self, size: Option<(usize, usize)>, out: &mut Out) {
        if let Some((columns, rows)) = size {
            out.window.resize(columns, rows);
        }
        let (columns, rows) = (out.window.columns, out.window.rows);
        out.say(message!(out, "screen-size", columns, rows));
        if size.is_some() {
            self.redraw(out);
        }
    }

    /// Shows the current game again, if there is one.
    pub fn redraw(&mut self, out: &mut Out) {
        if let Ok((board, context)) = self.board(out) {
            board.show(&context, out);
            if let Some(table) = &self.table {
                table.show_result(out);
            }
        }
    }

    fn quit(&mut self, out: &mut Out) {
        self.walk_away_from_rematch(out);
        if let Some(table) = self
            .table
            .as_ref()
            .filter(|table| table.is_playing() || table.keeps_waiting_seat())
        {
            out.say(format!(
                "{} {}",
                message!(out, "seat-kept"),
                table.while_you_are_away(out.language())
            ));
        }
        self.show_token(out);
        out.say(message!(out, "goodbye"));
        out.close();
    }
}
