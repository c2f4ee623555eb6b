//! `help` and `rules`, and the answer to a word that is no command.

use super::CommandResult;
use crate::games::GameId;
use crate::games::text::{did_you_mean, nearest};
use crate::net::dialects::Out;
use crate::net::dialects::telnet::command::Topic;
use crate::net::dialects::telnet::screen::Screen;
use crate::net::dialects::telnet::{Telnet, help};

impl Telnet {
    pub(super) fn help(&self, topic: Topic, out: &mut Out) -> CommandResult {
        let text = match topic {
            Topic::Commands => help::commands(&self.games),
            Topic::New => help::settings(&self.games),
            Topic::Rules(game) => {
                let text = (game.or(self.current_game())).and_then(|game| self.games.text(game));
                let text = text.ok_or_else(|| self.games.missing_game("rules"))?;
                text.help(Default::default())
            }
            Topic::Word(word) => self.explain(&word)?,
        };
        out.say(text.trim_end());
        Ok(())
    }

    fn current_game(&self) -> Option<GameId> {
        Some(self.table.as_ref()?.info.as_ref()?.settings.game)
    }

    /// What the command and the current game say of `word`, or else any game.
    fn explain(&self, word: &str) -> Result<String, String> {
        let in_game = |game| self.games.text(game)?.help_topic(word, Default::default());
        let command = help::command(word).map(str::to_owned);
        let mut texts: Vec<String> = command.into_iter().collect();
        texts.extend(self.current_game().and_then(in_game));
        if texts.is_empty() {
            texts.extend(self.games.iter().find_map(|game| in_game(game.id())));
        }
        if texts.is_empty() {
            let meant = self.nearest_topic(word).map(|word| format!("help {word}"));
            return Err(format!(
                "there is no help on \"{word:.20}\": `help` lists the commands, and `rules` a game's moves.{}",
                did_you_mean(meant)
            ));
        }
        Ok(texts.join("\n"))
    }

    fn move_words(&self, game: Option<GameId>) -> Vec<String> {
        let text = game.and_then(|game| self.games.text(game));
        text.map(|text| text.move_words(Default::default()))
            .unwrap_or_default()
    }

    /// Among the commands, and the moves of every game, with the current one's first.
    fn nearest_topic(&self, typed: &str) -> Option<String> {
        let games = self
            .current_game()
            .into_iter()
            .chain(self.games.iter().map(|game| game.id()));
        let moves: Vec<_> = games.flat_map(|game| self.move_words(Some(game))).collect();
        let commands = help::command_words().map(|word| -> &str { word });
        nearest(typed, moves.iter().map(String::as_str).chain(commands)).map(str::to_owned)
    }

    /// `verb` is no command. If it is near a move, slips in the words after it are mended too.
    fn nearest_line(&self, verb: &str, rest: &str) -> Option<String> {
        let moves = self.move_words(self.current_game());
        let moves = moves.iter().map(String::as_str);
        let commands = help::command_words().map(|word| -> &str { word });
        let is_move = |word: &str| moves.clone().any(|known| known == word);
        let verb = nearest(verb, moves.clone().chain(commands))?;
        let rest = format!("{rest:.40}");
        let words = rest.split(' ').map(|word| {
            let may_be_slip = is_move(verb) && word.len() > 3 && !is_move(word);
            nearest(word, moves.clone())
                .filter(|_| may_be_slip)
                .unwrap_or(word)
        });
        Some(format!("{verb}{}", words.collect::<Vec<_>>().join(" ")))
    }

    pub(super) fn unknown_command(&self, line: &str) -> String {
        let word = line.split(' ').next().unwrap_or(line);
        let rest = &line[word.len()..];
        if word == "play" {
            let ids = self.games.ids();
            let game = nearest(rest.trim(), ids.iter().map(String::as_str));
            let meant = did_you_mean(game.map(|game| format!("play {game}")));
            return format!("{}.{meant}", self.games.missing_game("play"));
        }
        if self.games.find(word).is_some() {
            return format!(
                "type `play {word}` to start against bots, or `new {word}` for friends"
            );
        }
        let is_in_game = self.table.as_ref().map(|table| table.board.is_some());
        let meant = self.nearest_line(word, rest);
        let advice = match is_in_game {
            _ if meant.is_some() => did_you_mean(meant),
            Some(true) => {
                " Type `moves`, `rules` or `help`, or `say` and your words to chat".into()
            }
            Some(false) => " The game has not started. Type `help` or `who`".into(),
            None => format!(" Type `help`, `play {}` or `list`", self.games.example()),
        };
        let or_move = if is_in_game == Some(true) {
            " or move"
        } else {
            ""
        };
        format!("unknown command{or_move} \"{word:.20}\".{advice}")
    }
}
