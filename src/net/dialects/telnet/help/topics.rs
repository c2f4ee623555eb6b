//! The answers to `help` and a command.

use crate::games::text::{Language, message};
use crate::net::dialects::telnet::language::others;

/// The main word of every command.
#[rustfmt::skip]
pub const COMMAND_WORDS: &[&str] = &[
    "help", "play", "new", "rules", "quick", "cancel", "list", "more", "mine", "tournament",
    "tournaments", "standings", "programs", "unwatch", "join", "watch", "set", "lock", "unlock",
    "watchers", "giveseat", "ban", "undo", "hint", "analysis", "pause", "unpause", "clock", "bot",
    "start", "remove", "guest", "seat", "hide", "who", "invite", "say", "chatlog", "mute", "unmute",
    "board", "hand", "score", "costs", "moves", "log", "yes", "no", "resign", "leave", "abort",
    "standin", "result", "rematch", "history", "replay", "leaderboard", "link", "recovery",
    "signout", "token", "resume", "name", "color", "size", "quit", "exit", "language",
];

/// `word` is in English.
pub fn command(word: &str, language: Language) -> Option<String> {
    Some(match word {
        "quick" | "cancel" => message!(language, "help-quick"),
        "list" | "more" => message!(language, "help-list"),
        "mine" => message!(language, "help-mine"),
        "tournament" | "tournaments" | "standings" => message!(language, "help-tournament"),
        "programs" => message!(language, "help-programs"),
        "unwatch" => message!(language, "help-unwatch"),
        "join" | "watch" => message!(language, "help-join"),
        "host" => message!(language, "help-host"),
        "set" => message!(language, "help-set"),
        "lock" | "unlock" => message!(language, "help-lock"),
        "watchers" | "giveseat" => message!(language, "help-watchers"),
        "ban" => message!(language, "help-ban"),
        "undo" => message!(language, "help-undo"),
        "hint" => message!(language, "help-hint"),
        "analysis" => message!(language, "help-analysis"),
        "pause" | "unpause" => message!(language, "help-pause"),
        "clock" | "slow" => message!(language, "help-clock"),
        "bot" | "start" | "remove" => message!(language, "help-bot"),
        "guest" | "seat" | "hide" => message!(language, "help-guest"),
        "who" | "invite" => message!(language, "help-who"),
        "say" | "chatlog" | "mute" | "unmute" => message!(language, "help-say"),
        "board" | "hand" | "score" | "costs" => message!(language, "help-board"),
        "moves" => message!(language, "help-moves"),
        "log" => message!(language, "help-log"),
        "yes" | "no" => message!(language, "help-yes"),
        "resign" | "leave" => message!(language, "help-resign"),
        "abort" => message!(language, "help-abort"),
        "standin" | "absent" => message!(language, "help-standin"),
        "result" => message!(language, "help-result"),
        "rematch" => message!(language, "help-rematch"),
        "history" | "replay" | "leaderboard" => message!(language, "help-history"),
        "link" => message!(language, "help-link"),
        "recovery" => message!(language, "help-recovery"),
        "signout" => message!(language, "help-signout"),
        "token" | "resume" => message!(language, "help-token"),
        "name" | "color" | "size" => message!(language, "help-name"),
        "quit" | "exit" => message!(language, "help-quit"),
        "language" => message!(language, "help-language", others = others(language)),
        _ => return None,
    })
}
