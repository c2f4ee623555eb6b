//! The words of any game. The methods without a comment are `Text`'s.

use std::marker::PhantomData;

use serde::Deserialize;
use serde_json::Value;

use crate::games::text::{
    self, Language, MoveList, OptionPhrase, ParseError, Scene, Terminal, Vocabulary, Win,
};
use crate::games::{EndReason, Json, JsonError, Seat, Text};

pub trait AnyText: Sync {
    fn help(&self, language: Language) -> String;
    fn summary(&self, language: Language) -> String;
    fn settings_example(&self, language: Language) -> Option<String>;
    fn board_size(&self, columns: usize, rows: usize) -> (usize, usize);
    fn move_words(&self, language: Language) -> Vec<String>;
    fn move_vocabulary(&self) -> Option<&'static Vocabulary>;
    fn settings_vocabulary(&self) -> Option<&'static Vocabulary>;
    fn help_topic(&self, word: &str, language: Language) -> Option<String>;
    fn options_help(&self, language: Language) -> String;
    fn parse_option(
        &self,
        words: &[&str],
        language: Language,
    ) -> Result<Option<OptionPhrase>, String>;
    fn describe_options(
        &self,
        options: &Json,
        language: Language,
    ) -> Result<Vec<String>, JsonError>;
    fn describe_option_error(&self, error: &JsonError, seats: usize, language: Language) -> String;

    /// Typed settings, as `parse_option` takes them.
    fn settings_to_english(&self, text: &str) -> String;

    /// Whether `actions` is a list of this game's.
    fn has_actions(&self, actions: &Value) -> bool;

    /// `None` if the reason is not one of this game's.
    fn describe_win(&self, reason: EndReason, win: &Win) -> Option<String>;

    /// `refusal` is an object with `reason` and its parameters. `None` if it is not this game's.
    fn describe_refusal(&self, refusal: &Value, language: Language) -> Option<String>;

    /// Parses the parts of a state once, for all that is then shown of it.
    fn scene(
        &self,
        setup: &Json,
        view: &Json,
        legal: &[Json],
    ) -> Result<Box<dyn AnyScene>, JsonError>;
}

/// One state of a game.
pub trait AnyScene: Send + Sync {
    fn draw(&self, terminal: &Terminal) -> String;
    fn prompt(&self, terminal: &Terminal) -> String;
    fn hand(&self, terminal: &Terminal) -> Option<String>;
    fn score(&self, terminal: &Terminal) -> Option<String>;
    fn points(&self, terminal: &Terminal, seat: Seat) -> Option<String>;
    fn costs(&self, terminal: &Terminal) -> Option<String>;
    fn narrate(&self, terminal: &Terminal, event: &Json) -> Result<String, JsonError>;
    fn mover(&self, event: &Json) -> Result<Option<Seat>, JsonError>;

    /// `actions` is a list. The warning is a sentence, and the question is left to the caller.
    fn confirmation(&self, terminal: &Terminal, actions: &Json) -> Option<String>;

    /// What to type for a list of actions.
    fn commands(&self, terminal: &Terminal, actions: &Json) -> Result<String, JsonError>;

    /// The numbered moves. No number in it means something else to `parse_number`.
    fn move_list(&self, terminal: &Terminal) -> MoveList;

    /// The list of actions for a number on the board. After `NotAMove` the number marks no place,
    /// and may pick from the list of moves.
    fn parse_number(&self, terminal: &Terminal, number: usize) -> Result<Json, ParseError>;

    /// Returns a list of actions.
    fn parse_move(&self, terminal: &Terminal, line: &str) -> Result<Json, ParseError>;
}

pub(super) fn of<G: Text>() -> &'static dyn AnyText {
    const { &TypedText::<G>(PhantomData) }
}

struct TypedText<G>(PhantomData<fn() -> G>);

impl<G: Text> AnyText for TypedText<G> {
    fn help(&self, language: Language) -> String {
        G::help(language)
    }

    fn summary(&self, language: Language) -> String {
        G::summary(language)
    }

    fn settings_example(&self, language: Language) -> Option<String> {
        G::settings_example(language)
    }

    fn board_size(&self, columns: usize, rows: usize) -> (usize, usize) {
        G::board_size(columns, rows)
    }

    fn move_words(&self, language: Language) -> Vec<String> {
        G::move_words(language)
    }

    fn move_vocabulary(&self) -> Option<&'static Vocabulary> {
        G::move_vocabulary()
    }

    fn settings_vocabulary(&self) -> Option<&'static Vocabulary> {
        G::settings_vocabulary()
    }

    fn settings_to_english(&self, text: &str) -> String {
        text::options::to_english::<G>(text)
    }

    fn has_actions(&self, actions: &Value) -> bool {
        Vec::<G::Action>::deserialize(actions).is_ok()
    }

    fn help_topic(&self, word: &str, language: Language) -> Option<String> {
        G::help_topic(word, language)
    }

    fn options_help(&self, language: Language) -> String {
        G::options_help(language)
    }

    fn parse_option(
        &self,
        words: &[&str],
        language: Language,
    ) -> Result<Option<OptionPhrase>, String> {
        G::parse_option(words, language)
    }

    fn describe_options(
        &self,
        options: &Json,
        language: Language,
    ) -> Result<Vec<String>, JsonError> {
        Ok(G::describe_options(&options.parse()?, language))
    }

    fn describe_option_error(&self, error: &JsonError, seats: usize, language: Language) -> String {
        G::describe_option_error(error, seats, language)
    }

    fn describe_win(&self, reason: EndReason, win: &Win) -> Option<String> {
        Some(G::describe_win(reason.to_win_reason()?, win))
    }

    fn describe_refusal(&self, refusal: &Value, language: Language) -> Option<String> {
        let refusal = G::Refusal::deserialize(refusal).ok()?;
        Some(G::describe_refusal(&refusal, language))
    }

    fn scene(
        &self,
        setup: &Json,
        view: &Json,
        legal: &[Json],
    ) -> Result<Box<dyn AnyScene>, JsonError> {
        Ok(Box::new(TypedScene::<G> {
            setup: setup.parse()?,
            view: view.parse()?,
            legal: legal.iter().map(Json::parse).collect::<Result<_, _>>()?,
        }))
    }
}

struct TypedScene<G: Text> {
    setup: G::Setup,
    view: G::View,
    legal: Vec<G::Action>,
}

impl<G: Text> TypedScene<G> {
    fn on<'a>(&'a self, terminal: &'a Terminal) -> Scene<'a, G> {
        Scene {
            setup: &self.setup,
            view: &self.view,
            legal: &self.legal,
            terminal,
        }
    }
}

impl<G: Text> AnyScene for TypedScene<G> {
    fn draw(&self, terminal: &Terminal) -> String {
        G::draw(&self.on(terminal))
    }

    fn prompt(&self, terminal: &Terminal) -> String {
        G::prompt(&self.on(terminal))
    }

    fn hand(&self, terminal: &Terminal) -> Option<String> {
        G::hand(&self.on(terminal))
    }

    fn narrate(&self, terminal: &Terminal, event: &Json) -> Result<String, JsonError> {
        Ok(G::narrate(&self.on(terminal), &event.parse()?))
    }

    fn mover(&self, event: &Json) -> Result<Option<Seat>, JsonError> {
        Ok(G::mover(&event.parse()?))
    }

    fn score(&self, terminal: &Terminal) -> Option<String> {
        G::describe_score(&self.on(terminal))
    }

    fn points(&self, terminal: &Terminal, seat: Seat) -> Option<String> {
        G::describe_points(&self.on(terminal), seat)
    }

    fn costs(&self, terminal: &Terminal) -> Option<String> {
        G::costs(&self.on(terminal))
    }

    fn confirmation(&self, terminal: &Terminal, actions: &Json) -> Option<String> {
        let actions: Vec<G::Action> = actions.parse().ok()?;
        G::confirmation(&self.on(terminal), &actions)
    }

    fn commands(&self, terminal: &Terminal, actions: &Json) -> Result<String, JsonError> {
        let actions: Vec<G::Action> = actions.parse()?;
        Ok(text::commands(&self.on(terminal), &actions))
    }

    fn move_list(&self, terminal: &Terminal) -> MoveList {
        text::move_list(&self.on(terminal))
    }

    fn parse_number(&self, terminal: &Terminal, number: usize) -> Result<Json, ParseError> {
        text::parse_number(&self.on(terminal), number).map(|actions| Json::of(&actions))
    }

    fn parse_move(&self, terminal: &Terminal, line: &str) -> Result<Json, ParseError> {
        G::parse_move(&self.on(terminal), line).map(|actions| Json::of(&actions))
    }
}
