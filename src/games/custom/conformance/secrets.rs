//! The suite's checks of views. `from_view` gives a twin of the game, with other secrets, and
//! whatever differs between the two depends on a secret.

use serde_json::Value;

use super::playout::{Checked, Playout, calling, legal_of, play, require_same, to_json, view_of};
use crate::games::custom::api::{Chance, Game, Viewer};

/// What an action did to a game.
struct Effect {
    view: Value,
    public_lines: Vec<String>,
    is_final: bool,
    is_over: bool,
}

impl<G: Game> Playout<G> {
    pub fn check_views(&mut self) -> Checked {
        let whole = view_of(&self.game, Viewer::Replay)?;
        for viewer in self.viewers() {
            let json = view_of(&self.game, viewer)?;
            let view = read_view::<G>(&json)?;
            require_same(&json, &to_json("a view", &view)?, || {
                "a view is not the same when it is read from its JSON".to_owned()
            })?;
            calling(&format!("`board` for {viewer:?}"), || G::board(&view))?;
            for player in 0..self.players {
                calling(&format!("`score` for {viewer:?}"), || {
                    G::score(&view, player)
                })?;
            }
            self.has_hidden_something |= json != whole;
            if !G::HAS_SECRETS {
                require_same(&json, &whole, || {
                    format!("`HAS_SECRETS` is false, but the views of {viewer:?} and Replay differ")
                })?;
            }
        }
        Ok(())
    }

    pub fn check_secrets(&mut self, next: (usize, &G::Action)) -> Checked {
        for player in 0..self.players {
            let view = read_view::<G>(&view_of(&self.game, Viewer::Player(player))?)?;
            let what = format!("`from_view` for player {player}");
            let twin = calling(&what, || G::from_view(&view, player, &mut self.chance))?;
            self.compare_positions(&twin, player)?;
            if legal_of(&twin, next.0)?.contains(next.1) {
                self.compare_effects(twin, player, next)?;
            }
        }
        Ok(())
    }

    fn compare_positions(&self, twin: &G, player: usize) -> Checked {
        let differs = |what: &str, advice: &str| {
            format!(
                "{what} differs between the game (first) and the state that `from_view` made of \
                 player {player}'s view (second). {advice}"
            )
        };
        let (game, viewer) = (&self.game, Viewer::Player(player));
        require_same(&view_of(game, viewer)?, &view_of(twin, viewer)?, || {
            let advice = "Either `view` shows a secret, or `from_view` loses something";
            differs("that player's view", advice)
        })?;
        let spectator = Viewer::Spectator;
        require_same(
            &view_of(game, spectator)?,
            &view_of(twin, spectator)?,
            || {
                let advice = "A spectator must see nothing that this player cannot";
                differs("the spectator's view", advice)
            },
        )?;
        let acting = |game| -> Checked<Vec<usize>> {
            Ok(Vec::from_iter(
                self.decisions(game)?.iter().map(|(who, _)| *who),
            ))
        };
        require_same(&acting(game)?, &acting(twin)?, || {
            let advice = "Everybody is told that, so `legal` must not be empty because of a \
                          secret. Let such a player pass";
            differs("who may act", advice)
        })?;
        require_same(&legal_of(game, player)?, &legal_of(twin, player)?, || {
            let advice = "It must follow from the view, and so must its order";
            differs("that player's list of legal actions", advice)
        })
    }

    fn compare_effects(&mut self, twin: G, player: usize, next: (usize, &G::Action)) -> Checked {
        let seed = self.chance.below(usize::MAX) as u64;
        let real = effect(self.game.clone(), player, next, seed)?;
        let other = effect(twin, player, next, seed)?;
        let action = to_json("an action", next.1)?;
        if !G::HAS_SECRETS {
            require_same(&real.view, &other.view, || {
                format!(
                    "`HAS_SECRETS` is false, but {action} does something else in the state that \
                     `from_view` gave. The view must have all of the state"
                )
            })?;
        }
        if real.is_over || other.is_over {
            return Ok(());
        }
        if player == next.0 && !real.is_final {
            require_same(&real.view, &other.view, || {
                format!(
                    "`shows_secret` is false for {action}, but what its player then sees depends on \
                     a secret, so an undo would let them look"
                )
            })?;
        }
        if real.view != other.view || real.public_lines.len() != other.public_lines.len() {
            return Ok(());
        }
        require_same(&real.public_lines, &other.public_lines, || {
            format!(
                "the log of {action} tells everybody a secret that player {player}'s view does not \
                 show. Use `Log::say_to`, or `Log::reveal` if that is meant. With other secrets \
                 it says"
            )
        })
    }
}

fn read_view<G: Game>(json: &Value) -> Checked<G::View> {
    serde_json::from_str(&json.to_string())
        .map_err(|error| format!("a view cannot be read from its JSON: {error}\n  {json}"))
}

/// As `viewer` sees it.
fn effect<G: Game>(
    mut game: G,
    viewer: usize,
    next: (usize, &G::Action),
    seed: u64,
) -> Checked<Effect> {
    let shows_secret = calling("`shows_secret`", || game.shows_secret(next.0, next.1))?;
    let mut chance = Chance::seeded(seed);
    let (revealed, said): (Vec<_>, Vec<_>) =
        (play(&mut game, next, &mut chance)?.into_lines().into_iter())
            .partition(|line| line.reveals);
    // The lines around one that reveals may follow from it.
    let said = said.iter().filter(|_| revealed.is_empty());
    Ok(Effect {
        view: view_of(&game, Viewer::Player(viewer))?,
        public_lines: Vec::from_iter(said.map(|line| line.text(Viewer::Spectator).to_owned())),
        is_final: shows_secret || !revealed.is_empty() || chance.take_fingerprint() != 0,
        is_over: calling("`outcome`", || game.outcome())?.is_some(),
    })
}
