//! A game in which all bid at once and in secret, and into which a test can plant a flaw.

use std::cell::Cell;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use parlor::{Chance, Game, Level, Log, NoOptions, Outcome, Refusal, Setup, Viewer};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flaw {
    NobodyCanAct,
    NeverEnds,
    ListsTwice,
    SameLabels,
    OwnChance,
    ApplyPanics,
    WhyNotPanics,
    NoSuchWinner,
    ViewShowsAll,
    SpectatorSeesAll,
    LegalLeaks,
    LogLeaks,
    UndoLeaks,
    FromViewForgets,
    BotCheats,
    OldRulesPanic,
}

thread_local! {
    pub static FLAW: Cell<Option<Flaw>> = const { Cell::new(None) };
}

fn has(flaw: Flaw) -> bool {
    FLAW.get() == Some(flaw)
}

/// A bid scores itself and the player's secret bonus. The best after three rounds wins.
#[derive(Clone, Serialize, Deserialize)]
pub struct Bids<const SECRETS: bool = true> {
    bonuses: Vec<Option<u32>>,
    bids: Vec<Option<u32>>,
    has_bid: Vec<bool>,
    scores: Vec<u32>,
    round: u32,
}

impl<const SECRETS: bool> Game for Bids<SECRETS> {
    const ID: &str = "bids";
    const TITLE: &str = "Bids";
    const PLAYERS: RangeInclusive<usize> = 2..=6;
    const HAS_SECRETS: bool = SECRETS;
    const RULES_VERSION: u32 = 2;

    type Options = NoOptions;
    type Action = u32;
    type View = Self;

    fn new(setup: Setup<NoOptions>, chance: &mut Chance) -> Self {
        assert!(!has(Flaw::OldRulesPanic) || setup.rules_version == 2);
        let mut bonus = || match has(Flaw::OwnChance) {
            true => Some(rand::random::<u16>().into()),
            false => Some(chance.roll(1000)),
        };
        Self {
            bonuses: (0..setup.players).map(|_| bonus()).collect(),
            bids: vec![None; setup.players],
            has_bid: vec![false; setup.players],
            scores: vec![0; setup.players],
            round: 0,
        }
    }

    fn legal(&self, player: usize) -> Vec<u32> {
        match FLAW.get() {
            _ if self.has_bid[player] => Vec::new(),
            Some(Flaw::NobodyCanAct) if self.round == 1 => Vec::new(),
            Some(Flaw::ListsTwice) => vec![1, 1],
            Some(Flaw::LegalLeaks) => self.bonuses[0].into_iter().collect(),
            _ => vec![1, 2, 300],
        }
    }

    fn apply(&mut self, player: usize, bid: u32, _: &mut Chance, log: &mut Log) {
        assert!(!has(Flaw::ApplyPanics) || self.round < 2, "too late");
        (self.bids[player], self.has_bid[player]) = (Some(bid), true);
        if has(Flaw::LogLeaks) {
            log.say(format_args!("{:?}", self.bonuses[player]));
        }
        if self.has_bid.iter().all(|has_bid| *has_bid) {
            log.reveal(format_args!("The bids were {:?}.", self.bids));
            for (player, score) in self.scores.iter_mut().enumerate() {
                *score += self.bids[player].take().unwrap() + self.bonuses[player].unwrap();
            }
            self.has_bid.fill(false);
            self.round += 1;
        } else if has(Flaw::UndoLeaks) {
            self.scores[player] += self.bonuses[0].unwrap();
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        let best = (0..self.scores.len()).max_by_key(|player| self.scores[*player]);
        let best = if has(Flaw::NoSuchWinner) {
            Some(9)
        } else {
            best
        };
        let is_over = self.round == 3 && !has(Flaw::NeverEnds);
        best.filter(|_| is_over).map(Outcome::Win)
    }

    fn view(&self, viewer: Viewer) -> Self {
        let sees_all =
            has(Flaw::ViewShowsAll) || has(Flaw::SpectatorSeesAll) && viewer == Viewer::Spectator;
        let mut view = self.clone();
        for player in (0..self.bids.len()).filter(|one| !sees_all && !viewer.sees_secrets_of(*one))
        {
            (view.bonuses[player], view.bids[player]) = (None, None);
        }
        view
    }

    fn from_view(view: &Self, _: usize, chance: &mut Chance) -> Self {
        let mut game = view.clone();
        for player in 0..game.bids.len() {
            game.bonuses[player].get_or_insert(chance.roll(1000));
            if game.has_bid[player] {
                game.bids[player].get_or_insert(chance.roll(2));
            }
        }
        if has(Flaw::FromViewForgets) {
            game.scores.fill(0);
        }
        game
    }

    fn label(bid: &u32) -> String {
        format!("Bid {}", if has(Flaw::SameLabels) { 0 } else { *bid })
    }

    fn score(view: &Self, player: usize) -> Option<i32> {
        Some(view.scores[player] as i32)
    }

    fn why_not(_: &Self, _: usize, _: &u32) -> Option<Refusal> {
        assert!(!has(Flaw::WhyNotPanics));
        None
    }

    fn shows_secret(&self, _: usize, _: &u32) -> bool {
        false
    }

    fn bot(_: &Self, _: usize, level: Level, _: &mut Chance) -> Option<u32> {
        let cheat = has(Flaw::BotCheats).then_some(999);
        cheat.or((level == Level::Easy).then_some(2))
    }
}
