//! Who won, lost or forfeited a game, and how that changes their ratings.

use std::collections::BTreeMap;

use skillratings::MultiTeamOutcome;
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team};

use crate::protocol::{PlayerId, Status};
use crate::store::{
    Ending, PlayerResult, Rating, RatingChange, RatingRule, ReadRating, StoreResult, TableMeta,
};

/// Puts Weng-Lin's scale, which starts at 25, on the one that players know from chess.
const POINTS_PER_SKILL: f64 = 60.0;

/// Best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Finish {
    Won = 1,
    Lost,
    /// Resigned, or was replaced by a stand-in when the game ended.
    Forfeited,
}

pub fn rating_rule() -> RatingRule {
    RatingRule {
        initial: from_weng_lin(WengLinRating::new()),
        results,
        points,
    }
}

/// A game that was called off has no results.
fn results(meta: &TableMeta, read_rating: &mut ReadRating) -> StoreResult<Vec<PlayerResult>> {
    let Some(ending) = meta
        .ending
        .as_ref()
        .filter(|_| meta.status() == Status::Finished)
    else {
        return Ok(Vec::new());
    };
    let finishes = finishes(meta, ending);
    let mut changes = Vec::new();
    if meta.settings.rated {
        let before = finishes
            .iter()
            .map(|(player, finish)| Ok((read_rating(*player)?, *finish)));
        changes = rating_changes(&before.collect::<StoreResult<Vec<_>>>()?);
    }
    let mut changes = changes.into_iter();
    let results = finishes.into_iter().map(|(player, finish)| PlayerResult {
        player,
        won: finish == Finish::Won,
        rating: changes.next(),
    });
    Ok(results.collect())
}

/// A player with several seats has the finish of the best one.
fn finishes(meta: &TableMeta, ending: &Ending) -> BTreeMap<PlayerId, Finish> {
    let mut finishes = BTreeMap::new();
    for (seat, occupant) in meta.seats.iter() {
        let Some(player) = occupant.player() else {
            continue;
        };
        let finish = if occupant.has_resigned() || ending.stand_ins.contains(seat) {
            Finish::Forfeited
        } else if ending.result.winners.contains(seat) {
            Finish::Won
        } else {
            Finish::Lost
        };
        let best = finishes.entry(player).or_insert(finish);
        *best = finish.min(*best);
    }
    finishes
}

/// In the order of `players`.
fn rating_changes(players: &[(Rating, Finish)]) -> Vec<RatingChange> {
    let teams: Vec<_> = players
        .iter()
        .map(|(rating, _)| [to_weng_lin(*rating)])
        .collect();
    let ranks = players
        .iter()
        .map(|(_, finish)| MultiTeamOutcome::new(*finish as usize));
    let ranked_teams: Vec<_> = teams.iter().map(|team| &team[..]).zip(ranks).collect();
    let after = weng_lin_multi_team(&ranked_teams, &WengLinConfig::new()).concat();
    let changes = players
        .iter()
        .zip(after)
        .map(|((before, _), after)| RatingChange {
            after: from_weng_lin(after),
            points_gained: points(after.rating) - points(before.skill),
        });
    changes.collect()
}

fn points(skill: f64) -> i64 {
    (skill * POINTS_PER_SKILL).round() as i64
}

fn from_weng_lin(rating: WengLinRating) -> Rating {
    Rating {
        skill: rating.rating,
        uncertainty: rating.uncertainty,
    }
}

fn to_weng_lin(rating: Rating) -> WengLinRating {
    WengLinRating {
        rating: rating.skill,
        uncertainty: rating.uncertainty,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::{EndReason, GameId, Json, Level, Outcome, Seat, SeatSet};
    use crate::protocol::{Name, Settings, Timestamp};
    use crate::store::{Occupant, Opening, StoreError};

    fn players<const N: usize>() -> [PlayerId; N] {
        let mut players = [(); N].map(|()| PlayerId::random());
        players.sort();
        players
    }

    /// A rated game that seat 0 has won.
    fn game(players: &[PlayerId]) -> TableMeta {
        let settings = Settings {
            game: GameId::new("any"),
            options: Json::of(&()),
            private: false,
            anyone_starts: false,
            clock: None,
            pace_ms: 0,
            seed: None,
            rated: true,
            absent: Default::default(),
        };
        let person = |player: &PlayerId| Some(Occupant::person(*player, Name::trusted("Ada")));
        let result = Outcome {
            winners: SeatSet::only(Seat::new(0)),
            reason: EndReason::from_win_reason("goal"),
        };
        TableMeta {
            opening: Some(Opening {
                rules_version: 1,
                chance: Vec::new(),
            }),
            ending: Some(Ending {
                result: crate::referee::result(
                    result,
                    &players.iter().map(person).collect(),
                    SeatSet::EMPTY,
                    None,
                ),
                at: Timestamp(0),
                stand_ins: SeatSet::EMPTY,
            }),
            ..TableMeta::new(settings, players.iter().map(person).collect(), players[0])
        }
    }

    fn results_of_new_players(meta: &TableMeta) -> Vec<PlayerResult> {
        results(meta, &mut |_| Ok(rating_rule().initial)).unwrap()
    }

    fn results_without_ratings(meta: &TableMeta) -> Vec<PlayerResult> {
        results(meta, &mut |_| panic!("a rating was read")).unwrap()
    }

    fn gain(result: &PlayerResult) -> i64 {
        result.rating.unwrap().points_gained
    }

    #[test]
    fn a_first_game_moves_two_players_158_points_from_1500() {
        let [ada, bo] = players();
        let results = results_of_new_players(&game(&[bo, ada]));
        let after = |result: &PlayerResult| points(result.rating.unwrap().after.skill);
        let lines = results
            .iter()
            .map(|result| (result.player, result.won, gain(result), after(result)));
        assert_eq!(
            Vec::from_iter(lines),
            [(ada, false, -158, 1342), (bo, true, 158, 1658)]
        );
    }

    #[test]
    fn a_win_over_a_stronger_player_gains_more() {
        let [ada, bo] = players();
        let mut read_rating = |player| {
            let skill = if player == bo { 35.0 } else { 25.0 };
            Ok(Rating {
                skill,
                ..rating_rule().initial
            })
        };
        let results = results(&game(&[ada, bo]), &mut read_rating).unwrap();
        assert!(gain(&results[0]) > 158, "{results:?}");
    }

    #[test]
    fn a_player_who_resigned_ranks_below_one_who_lost() {
        let [ada, bo, cy] = players();
        let mut meta = game(&[ada, bo, cy]);
        meta.seats
            .update_people(SeatSet::only(Seat::new(1)), |person| person.resigned = true);
        let gains: Vec<_> = results_of_new_players(&meta).iter().map(gain).collect();
        assert!(gains[0] > gains[2] && gains[2] > gains[1], "{gains:?}");
    }

    #[test]
    fn the_win_of_a_stand_in_is_a_forfeit() {
        let mut meta = game(&players::<2>());
        meta.ending.as_mut().unwrap().stand_ins = SeatSet::only(Seat::new(0));
        let results = results_of_new_players(&meta);
        assert!(!results[0].won && gain(&results[0]) < 0, "{results:?}");
    }

    #[test]
    fn an_unrated_game_has_one_result_for_each_person_and_none_for_a_bot() {
        let [ada, bo] = players();
        let mut meta = game(&[ada, bo, ada, bo]);
        meta.settings.rated = false;
        let bot = Occupant::Bot {
            level: Level::Easy,
            name: Name::trusted("Bot"),
        };
        meta.seats.set(Seat::new(3), Some(bot));
        let result = |player, won| PlayerResult {
            player,
            won,
            rating: None,
        };
        assert_eq!(
            results_without_ratings(&meta),
            [result(ada, true), result(bo, false)]
        );
    }

    #[test]
    fn a_game_that_was_called_off_has_no_results() {
        let mut meta = game(&players::<2>());
        meta.ending.as_mut().unwrap().result.reason = EndReason::Aborted;
        assert_eq!(results_without_ratings(&meta), []);
    }

    #[test]
    fn a_rating_that_cannot_be_read_fails_the_results() {
        let results = results(&game(&players::<2>()), &mut |_| Err(StoreError::Closed));
        assert!(matches!(results, Err(StoreError::Closed)));
    }
}
