//! Carrying commands out. An error is advice for the person, and nothing was done.

use super::board::{Board, Company};
use super::command::{Choice, Command, TableCommand, Topic};
use super::form::Form;
use super::replies::{Filling, Purpose};
use super::room::Room;
use super::screen::Screen;
use super::{Queue, Telnet};
use crate::games::text::Misread;
use crate::games::{GameId, Level, Text, with_game};
use crate::net::dialects::Out;
use crate::protocol::request::{
    AddBot, AtSeat, AtTable, Hello, History, Join, Leaderboard, List, Quick, Remove, Say,
};
use crate::protocol::{Request, Status, TableId};

type Advice = Result<(), String>;

const NO_TABLE: &str = "you are at no table: type `play catan`, `play santorini` or `list`";
const DEFAULT_LEVEL: Level = Level::Easy;

impl Telnet {
    pub(super) fn obey(&mut self, command: Command, out: &mut Out) -> Advice {
        match command {
            Command::Nothing => {}
            Command::Help(topic) => self.help(topic, out)?,
            Command::List(game) => self.ask(
                Request::List(List { game, after: None }),
                Purpose::FirstPage(game),
                out,
            ),
            Command::History => self.ask(
                Request::History(History::default()),
                Purpose::FirstPage(None),
                out,
            ),
            Command::More => self.turn_page(out)?,
            Command::Leaderboard(game) => {
                for game in GameId::ALL
                    .into_iter()
                    .filter(|each| game.is_none_or(|game| game == *each))
                {
                    self.ask(
                        Request::Leaderboard(Leaderboard { game }),
                        Purpose::Plain,
                        out,
                    );
                }
            }
            Command::Play(form) => self.create(form, true, out),
            Command::New(form) => self.create(form, false, out),
            Command::Quick(game, seats) => self.enter_queue(Queue { game, seats }, out)?,
            Command::Cancel if self.queue.is_some() => {
                self.leave_queue(out);
                out.say("You are no longer waiting for a quick match.");
            }
            Command::Cancel => self
                .play_words("cancel", out)
                .map_err(|_| "there is nothing to cancel")?,
            Command::Join(choice) => self.join(self.chosen("join", choice)?, out),
            Command::Watch(choice) => {
                let table = self.chosen("watch", choice)?;
                self.ask(
                    Request::Watch(AtTable { table }),
                    Purpose::Enter(table),
                    out,
                );
            }
            Command::Replay(choice) => self.replay(choice, out)?,
            Command::Name(name) => self.ask(
                Request::Hello(Hello {
                    name: Some(name),
                    token: None,
                }),
                Purpose::Plain,
                out,
            ),
            Command::Resume(token) => {
                let hello = Hello {
                    name: None,
                    token: Some(token.to_string()),
                };
                self.ask(Request::Hello(hello), Purpose::Resume, out);
            }
            Command::Token => self.show_token(out),
            Command::Color(wanted) => self.set_color(wanted.unwrap_or(!self.color), out),
            Command::Mute(name) => {
                let table = self.room.as_ref().and_then(|room| room.info.as_ref());
                self.ears.mute(name.as_deref(), table, out);
            }
            Command::Unmute(name) => self.ears.unmute(name.as_deref(), out),
            Command::Quit => self.quit(out),
            Command::AtTable(command) => self.obey_at_table(command, out)?,
            Command::Number(number) => self.play_number(number, out)?,
            Command::Array(line) => {
                let act = self.on_board(|board, company| board.read_array(&line, company))??;
                self.ask(Request::Act(act), Purpose::Move, out);
            }
            Command::Move(line) => self.play_words(&line, out)?,
        }
        Ok(())
    }

    fn obey_at_table(&mut self, command: TableCommand, out: &mut Out) -> Advice {
        if let (TableCommand::Bot(level), Some(Queue { game, seats })) = (&command, self.queue) {
            self.create(Form::against_bots(game, seats, *level), true, out);
            return Ok(());
        }
        let room = self.room.as_ref().ok_or(NO_TABLE)?;
        let table = room.id;
        match command {
            TableCommand::Who => room.show(&self.site, out),
            TableCommand::Invite => self.site.invite(table, out),
            TableCommand::Board if room.board.is_none() => room.show(&self.site, out),
            TableCommand::Board => self.on_board(|board, company| board.show(company, out))?,
            TableCommand::Hand => out.say(
                self.on_board(|board, _| board.hand())?
                    .ok_or("you hold no cards in this game")?,
            ),
            TableCommand::Moves => {
                self.on_board(|board, company| board.list_moves(company, out))?
            }
            TableCommand::Seat(typed) => self.change_seat(&typed, out)?,
            TableCommand::Bot(level) => {
                let level = level.unwrap_or(DEFAULT_LEVEL);
                self.ask(
                    Request::AddBot(AddBot {
                        table,
                        level,
                        seat: None,
                    }),
                    Purpose::Plain,
                    out,
                );
            }
            TableCommand::Guest(name) => self.seat_guest(name, out)?,
            TableCommand::Remove(typed) => {
                let seat = room
                    .find_seat(&typed)
                    .ok_or("nobody has that seat or name: `who` shows the seats")?;
                self.ask(Request::Remove(Remove { table, seat }), Purpose::Plain, out);
            }
            TableCommand::Start => self.ask(Request::Start(AtTable { table }), Purpose::Plain, out),
            TableCommand::Say(text) => {
                self.ask(Request::Chat(Say { table, text }), Purpose::Plain, out)
            }
            TableCommand::Resign => {
                let seat = room.board.as_ref().and_then(|board| board.seat());
                self.ask(Request::Resign(AtSeat { table, seat }), Purpose::Plain, out);
            }
            TableCommand::Leave => self.ask(
                Request::Leave(AtSeat { table, seat: None }),
                Purpose::Leave,
                out,
            ),
            TableCommand::Abort => self.ask(Request::Abort(AtTable { table }), Purpose::Plain, out),
            TableCommand::Rematch => {
                self.ask(Request::Rematch(AtTable { table }), Purpose::Rematch, out)
            }
        }
        Ok(())
    }

    fn help(&self, topic: Topic, out: &mut Out) -> Advice {
        let info = self.room.as_ref().and_then(|room| room.info.as_ref());
        let text = match topic {
            Topic::Commands => include_str!("help.txt"),
            Topic::New => include_str!("help_new.txt"),
            Topic::Rules(game) => {
                let game = game.or(info.map(|info| info.settings.game));
                with_game!(game.ok_or("name the game: `rules catan` or `rules santorini`")?, G => G::HELP)
            }
        };
        out.say(text.trim_end());
        Ok(())
    }

    fn turn_page(&mut self, out: &mut Out) -> Advice {
        let request = self
            .next_page
            .clone()
            .ok_or("there is no further page of `list` or `history`")?;
        let game = match &request {
            Request::List(list) => list.game,
            _ => None,
        };
        self.ask(request, Purpose::NextPage(game), out);
        Ok(())
    }

    fn create(&mut self, form: Form, starts: bool, out: &mut Out) {
        let seats = form.create.seats.unwrap_or(*form.create.game.seats().end());
        let level = form.level.or(starts.then_some(DEFAULT_LEVEL));
        let filling = Filling {
            level,
            seats,
            starts,
        };
        self.ask(Request::Create(form.create), Purpose::Create(filling), out);
    }

    fn enter_queue(&mut self, queue: Queue, out: &mut Out) -> Advice {
        if self.room.as_ref().is_some_and(Room::is_playing) {
            return Err("you are in a game: finish it or `resign` before a quick match".to_owned());
        }
        let quick = Quick {
            game: Some(queue.game),
            seats: queue.seats,
            cancel: None,
        };
        self.ask(Request::Quick(quick), Purpose::Queue(queue), out);
        Ok(())
    }

    pub(super) fn leave_queue(&mut self, out: &mut Out) {
        if self.queue.take().is_some() {
            self.alarm = None;
            let cancel = Quick {
                cancel: Some(true),
                ..Quick::default()
            };
            self.ask(Request::Quick(cancel), Purpose::Tidy, out);
        }
    }

    fn chosen(&self, verb: &str, choice: Option<Choice>) -> Result<TableId, String> {
        match choice {
            Some(Choice::Id(table)) => Ok(table),
            Some(Choice::Listed(number)) => {
                let table = number
                    .checked_sub(1)
                    .and_then(|index| self.listed.get(index));
                table.copied().ok_or_else(|| {
                    "the last list has no such number: `list` shows the tables".to_owned()
                })
            }
            None => {
                let here = self.room.as_ref().map(|room| room.id);
                here.ok_or_else(|| format!("name a table, as in `{verb} 1` after `list`"))
            }
        }
    }

    pub(super) fn join(&mut self, table: TableId, out: &mut Out) {
        let join = Join {
            table,
            seat: None,
            name: None,
        };
        self.ask(Request::Join(join), Purpose::Enter(table), out);
    }

    fn replay(&self, choice: Option<Choice>, out: &mut Out) -> Advice {
        let is_over = self
            .room
            .as_ref()
            .and_then(Room::status)
            .is_some_and(Status::is_over);
        if choice.is_none() && !is_over {
            return Err(
                "a game has a replay once it is over: type `history`, and then `replay 1`"
                    .to_owned(),
            );
        }
        self.site.replay(self.chosen("replay", choice)?, out);
        Ok(())
    }

    fn seat_guest(&mut self, name: Option<String>, out: &mut Out) -> Advice {
        let room = self.room.as_ref().ok_or(NO_TABLE)?;
        let is_host = room
            .info
            .as_ref()
            .is_some_and(|info| info.host == Some(room.me));
        if !is_host {
            return Err("only the table's host may seat a guest".to_owned());
        }
        let seat = Some(
            room.free_seat()
                .ok_or("no seat is free: `remove` frees one")?,
        );
        self.ask(
            Request::Join(Join {
                table: room.id,
                seat,
                name,
            }),
            Purpose::Plain,
            out,
        );
        Ok(())
    }

    fn change_seat(&mut self, typed: &str, out: &mut Out) -> Advice {
        let seat = self.room.as_ref().and_then(|room| room.find_seat(typed));
        self.on_board(|board, company| {
            if !seat.is_some_and(|seat| board.turn_to(seat)) {
                return Err(
                    "that seat is not played from this keyboard: `who` shows the seats".to_owned(),
                );
            }
            board.show(company, out);
            Ok(())
        })?
    }

    fn set_color(&mut self, color: bool, out: &mut Out) {
        self.color = color;
        out.say(if color {
            "Colours are on."
        } else {
            "Colours are off."
        });
        // Without a board there is nothing to show them on.
        let _ = self.on_board(|board, company| board.show(company, out));
    }

    fn quit(&self, out: &mut Out) {
        if self.room.as_ref().is_some_and(Room::is_playing) {
            out.say("Your seat is kept.");
        }
        self.show_token(out);
        out.say("Goodbye.");
        out.close();
    }

    fn on_board<T>(
        &mut self,
        act: impl FnOnce(&mut dyn Board, &Company) -> T,
    ) -> Result<T, String> {
        let room = self.room.as_mut().ok_or(NO_TABLE)?;
        let company = room.company(self.color);
        let board = room
            .board
            .as_mut()
            .ok_or("the game has not started: its host types `start`")?;
        Ok(act(board.as_mut(), &company))
    }

    fn play_number(&mut self, number: usize, out: &mut Out) -> Advice {
        if self.room.is_none() && (1..=self.listed.len()).contains(&number) {
            return Err(format!("type `join {number}` or `watch {number}`"));
        }
        if let Some(act) = self.on_board(|board, company| board.pick(number, company, out))? {
            self.ask(Request::Act(act), Purpose::Move, out);
        }
        Ok(())
    }

    fn play_words(&mut self, line: &str, out: &mut Out) -> Advice {
        let word = line.split(' ').next().unwrap_or(line);
        match self.on_board(|board, company| board.read(line, company)) {
            Ok(Ok(act)) => {
                self.ask(Request::Act(act), Purpose::Move, out);
                Ok(())
            }
            Ok(Err(Misread::Faulty(advice))) => Err(advice),
            _ if word == "play" => {
                Err("name the game: `play catan` or `play santorini`".to_owned())
            }
            _ if word.parse::<GameId>().is_ok() => Err(format!(
                "type `play {word}` to start against bots, or `new {word}` for friends"
            )),
            Ok(Err(Misread::NotAMove)) => Err(format!(
                "unknown command or move \"{word:.20}\". Type `moves`, `rules` or `help`, or `say` and your words to chat"
            )),
            Err(_) if self.room.is_some() => Err(format!(
                "unknown command \"{word:.20}\", and the game has not started. Type `help` or `who`"
            )),
            Err(_) => Err(format!(
                "unknown command \"{word:.20}\". Type `help`, `play catan` or `list`"
            )),
        }
    }
}
