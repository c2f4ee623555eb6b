//! `help` and `rules`, and the answer to a word that is no command.

use super::CommandResult;
use crate::games::GameId;
use crate::games::text::{Language, did_you_mean, message, nearest};
use crate::net::dialects::Out;
use crate::net::dialects::telnet::command::Topic;
use crate::net::dialects::telnet::command::words::{self, WORDS, typed};
use crate::net::dialects::telnet::screen::Screen;
use crate::net::dialects::telnet::{Telnet, help};

impl Telnet {
    pub(super) fn help(&self, topic: Topic, out: &mut Out) -> CommandResult {
        let language = out.language();
        let text = match topic {
            Topic::Commands => help::commands(&self.games, language),
            Topic::New => help::settings(&self.games, language),
            Topic::Rules(game) => {
                let text = (game.or(self.current_game())).and_then(|game| self.games.text(game));
                let text = text.ok_or_else(|| self.games.missing_game("rules", language))?;
                text.help(language)
            }
            Topic::Word(word) => self.explain(&word, language)?,
        };
        out.say(text.trim_end());
        Ok(())
    }

    fn current_game(&self) -> Option<GameId> {
        Some(self.table.as_ref()?.info.as_ref()?.settings.game)
    }

    /// What the command and the current game say of `word`, or else any game.
    fn explain(&self, word: &str, language: Language) -> Result<String, String> {
        let in_game = |game| self.games.text(game)?.help_topic(word, language);
        let command = help::command(&WORDS.to_english(word), language);
        let mut texts: Vec<String> = command.into_iter().collect();
        texts.extend(self.current_game().and_then(in_game));
        if texts.is_empty() {
            texts.extend(self.games.iter().find_map(|game| in_game(game.id())));
        }
        if texts.is_empty() {
            let meant = self
                .nearest_topic(word, language)
                .map(|word| format!("{} {word}", typed("help", language)));
            let word = format!("{word:.20}");
            return Err(message!(language, "no-help", word) + &did_you_mean(meant, language));
        }
        Ok(texts.join("\n"))
    }

    fn move_words(&self, game: Option<GameId>, language: Language) -> Vec<String> {
        let text = game.and_then(|game| self.games.text(game));
        text.map(|text| text.move_words(language))
            .unwrap_or_default()
    }

    /// Among the commands, and the moves of every game, with the current one's first.
    fn nearest_topic(&self, word: &str, language: Language) -> Option<String> {
        let games = self
            .current_game()
            .into_iter()
            .chain(self.games.iter().map(|game| game.id()));
        let moves = games.flat_map(|game| self.move_words(Some(game), language));
        let known: Vec<String> = moves.chain(command_words(language)).collect();
        nearest(word, known.iter().map(String::as_str)).map(str::to_owned)
    }

    /// `verb` is no command. If it is near a move, slips in the words after it are mended too.
    fn nearest_line(&self, verb: &str, rest: &str, language: Language) -> Option<String> {
        let moves = self.move_words(self.current_game(), language);
        let (moves, commands) = (moves.iter().map(String::as_str), command_words(language));
        let commands = commands.iter().map(String::as_str);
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

    pub(super) fn unknown_command(&self, line: &str, language: Language) -> String {
        let word = line.split(' ').next().unwrap_or(line);
        let rest = &line[word.len()..];
        if words::means(word, "play") {
            let ids = self.games.ids();
            let game = nearest(rest.trim(), ids.iter().map(String::as_str));
            let meant = game.map(|game| format!("{} {game}", typed("play", language)));
            let missing = self.games.missing_game("play", language);
            return format!("{missing}.{}", did_you_mean(meant, language));
        }
        if self.games.find(word).is_some() {
            return message!(language, "game-alone", game = word);
        }
        let is_in_game = self.table.as_ref().map(|table| table.board.is_some());
        let meant = self.nearest_line(word, rest, language);
        let (word, in_game) = (format!("{word:.20}"), is_in_game == Some(true));
        let unknown = message!(language, "unknown-command", word, in_game);
        let advice = match is_in_game {
            _ if meant.is_some() => return unknown + &did_you_mean(meant, language),
            Some(true) => message!(language, "advice-in-game"),
            Some(false) => message!(language, "advice-before-game"),
            None => message!(language, "advice-in-lobby", game = self.games.example()),
        };
        format!("{unknown} {advice}")
    }
}

fn command_words(language: Language) -> Vec<String> {
    let words = help::COMMAND_WORDS.iter();
    words.map(|word| typed(word, language)).collect()
}
