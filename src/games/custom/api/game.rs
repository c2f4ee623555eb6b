//! The trait that a game implements.

use std::ops::RangeInclusive;

use schemars::JsonSchema;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Chance, Level, Log, Outcome, Refusal, Setup, Viewer};
use crate::games::custom::words;

/// The rules of a game, implemented on its whole state, secrets included.
///
/// Players are numbered from 0 without gaps, whichever seats of the table they took.
///
/// The state is never stored or sent. Parlor stores the actions and the draws from [`Chance`], and
/// plays them again after a restart. So the rules must depend on nothing else: no clock, no other
/// random numbers, and not the order of a `HashMap`.
///
/// A panic in any of these functions affects only the table that called it.
/// [`check`](crate::check) tests the contracts that are stated here.
pub trait Game: Clone + Send + Sync + 'static {
    /// What commands, requests and stored games call the game, such as `"connect_four"`: up to 23
    /// lower-case letters, digits and underscores, beginning with a letter. It must never change.
    const ID: &'static str;

    /// What people call the game.
    const TITLE: &'static str;

    /// The fewest and the most players, within `2..=6`.
    const PLAYERS: RangeInclusive<usize>;

    /// Whether the state holds anything that some player may not know, such as a hand or the order
    /// of a shuffled deck. A die that is yet to be rolled is no secret.
    ///
    /// Without secrets, every viewer must get the same view.
    const HAS_SECRETS: bool;

    /// The size of a table that asks for none.
    const DEFAULT_PLAYERS: usize = *Self::PLAYERS.start();

    /// A few words for the lobby, such as `"get four in a row"`.
    const SUMMARY: &'static str = Self::TITLE;

    /// The rules for people to read, as plain text with a blank line between paragraphs.
    const RULES: &'static str = Self::SUMMARY;

    /// The newest version of the rules. Raise it with any change after which a stored game would
    /// play differently, and keep the old rules for games with an older [`Setup::rules_version`].
    const RULES_VERSION: u32 = 1;

    /// Files for the web page, each with its name. They are served at `/games/ID/NAME`.
    ///
    /// If there is a `board.js`, the page lets it draw the board, and loads any `board.css` too.
    const WEB_FILES: &'static [(&'static str, &'static [u8])] = &[];

    /// What the host can choose: a struct with named fields, or [`NoOptions`](crate::NoOptions).
    ///
    /// Parlor fills in the defaults, refuses unknown names and numbers outside a
    /// `#[schemars(range(..))]`, and makes the table's form from the schema.
    type Options: Default + Serialize + DeserializeOwned + JsonSchema;

    /// One decision of one player. Programs send it as JSON, and the record stores that.
    type Action: Clone + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static;

    /// All that one viewer may know. It is sent to that viewer as JSON. A game without secrets can
    /// use `Self`.
    type View: Serialize + DeserializeOwned;

    /// Sets a game up.
    fn new(setup: Setup<Self::Options>, chance: &mut Chance) -> Self;

    /// Every action that `player` may take now, or none if the game is not waiting for them. It is
    /// not asked once the game is over, and until then somebody must have an action.
    ///
    /// Several players may have actions at once. When a player's time is up, the first is played.
    /// The list is sent to the player, so it must follow from their view.
    fn legal(&self, player: usize) -> Vec<Self::Action>;

    /// Plays `action`, which is always one of `self.legal(player)`.
    fn apply(&mut self, player: usize, action: Self::Action, chance: &mut Chance, log: &mut Log);

    /// How the game has ended, or `None` while it goes on.
    fn outcome(&self) -> Option<Outcome>;

    /// What `viewer` may know. A spectator must know no more than any player.
    fn view(&self, viewer: Viewer) -> Self::View;

    /// A whole state of which `player` would have this view, with whatever they cannot see dealt
    /// at random. The built-in opponents know the game only through this, and so cannot cheat.
    ///
    /// It is called only while the game goes on.
    fn from_view(view: &Self::View, player: usize, chance: &mut Chance) -> Self;

    /// The board as plain text, for telnet and the web page. Use [`name`](crate::name) for a player,
    /// and about 40 columns to fit a phone. The default lists the view's fields.
    fn board(view: &Self::View) -> String {
        words::describe_fields(view)
    }

    /// The text of the action's button, which is also what is typed in telnet. No two legal actions
    /// may share one. The default has the values of its JSON, such as `drop 3` for
    /// `{"do":"drop","column":3}`.
    fn label(action: &Self::Action) -> String {
        words::in_words(action)
    }

    /// The points of `player`, if the game has any and this view shows them. They are shown beside
    /// the name, and at the end they rank those who did not win, the highest first.
    #[allow(unused_variables)]
    fn score(view: &Self::View, player: usize) -> Option<i32> {
        None
    }

    /// Why `player`, who has other actions now, may not take this one. `action` is whatever a client
    /// has sent. With `None` the refusal says only that it is not legal.
    #[allow(unused_variables)]
    fn why_not(view: &Self::View, player: usize, action: &Self::Action) -> Option<Refusal> {
        None
    }

    /// Refuses options that do not go together, or that do not suit a table of `seats`. The game may
    /// then be started by fewer players. The error is shown to the host.
    #[allow(unused_variables)]
    fn check_options(options: &Self::Options, seats: usize) -> Result<(), String> {
        Ok(())
    }

    /// Whether playing `action` now may tell anybody a secret, so that it cannot be taken back. By
    /// default no action in a game with secrets can be. One that draws chance never can.
    #[allow(unused_variables)]
    fn shows_secret(&self, player: usize, action: &Self::Action) -> bool {
        Self::HAS_SECRETS
    }

    /// An opponent of your own, which also gives the hints. With `None`, or an action that is not
    /// legal, the built-in search decides. No time limit is enforced, so keep it under a second.
    #[allow(unused_variables)]
    fn bot(
        view: &Self::View,
        player: usize,
        level: Level,
        chance: &mut Chance,
    ) -> Option<Self::Action> {
        None
    }

    /// Anything else that the `inspect` command should say about a position, as its `details`.
    fn inspect(&self) -> impl Serialize {}
}
