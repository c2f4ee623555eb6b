//! How the result of a rated game changes its players' ratings.

use skillratings::MultiTeamOutcome;
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team};

use crate::protocol::{PlayerId, Status, Timestamp};
use crate::store::{Ending, Rating, RatingChange, RatingRule, ReadRating, StoreResult, TableMeta};

/// Puts Weng-Lin's scale, which starts at 25, on the one that players know from chess.
const POINTS_PER_SKILL: f64 = 60.0;
const INITIAL: Rating = Rating {
    skill: 25.0,
    uncertainty: 25.0 / 3.0,
    played_at: None,
};
// Weng-Lin alone only ever lowers the uncertainty, until a rating stands still. So its square
// grows by these amounts before each game.
const VARIANCE_PER_GAME: f64 = 0.016;
const VARIANCE_PER_DAY: f64 = 0.02;
const MILLIS_PER_DAY: f64 = 86_400_000.0;
/// The index `established_ratings` has the same number.
const GAMES_TO_ESTABLISH: i64 = 10;

struct Finish {
    player: PlayerId,
    place: usize,
    /// Weng-Lin would reward a last place among stronger players, or ahead of forfeits.
    may_gain: bool,
}

pub fn rating_rule() -> RatingRule {
    RatingRule {
        initial: INITIAL,
        changes,
        points,
        games_to_establish: GAMES_TO_ESTABLISH,
    }
}

/// A game that was called off changes no rating.
fn changes(meta: &TableMeta, read_rating: &mut ReadRating) -> StoreResult<Vec<RatingChange>> {
    let is_rated = meta.settings.rated && meta.status() == Status::Finished;
    let Some(ending) = meta.ending.as_ref().filter(|_| is_rated) else {
        return Ok(Vec::new());
    };
    let finishes = finishes(meta, ending);
    let before = finishes
        .iter()
        .map(|finish| {
            Ok([with_grown_uncertainty(
                read_rating(finish.player)?,
                ending.at,
            )])
        })
        .collect::<StoreResult<Vec<_>>>()?;
    let ranked: Vec<_> = (before.iter().zip(&finishes))
        .map(|(team, finish)| (&team[..], MultiTeamOutcome::new(finish.place)))
        .collect();
    let after = weng_lin_multi_team(&ranked, &WengLinConfig::new()).concat();
    let changes = (finishes.iter().zip(&before).zip(after)).map(|((finish, [before]), after)| {
        let skill = match finish.may_gain {
            true => after.rating,
            false => after.rating.min(before.rating),
        };
        RatingChange {
            player: finish.player,
            after: Rating {
                skill,
                uncertainty: after.uncertainty,
                played_at: Some(ending.at),
            },
            points_gained: points(skill) - points(before.rating),
        }
    });
    Ok(changes.collect())
}

/// In the order of the players' ids. In a rated game each has one seat.
fn finishes(meta: &TableMeta, ending: &Ending) -> Vec<Finish> {
    let result = &ending.result;
    let placed = meta.seats.iter().filter_map(|(seat, occupant)| {
        let place = (*result.places.get(seat.index())?)?;
        Some((seat, occupant.player()?, usize::from(place)))
    });
    let placed: Vec<_> = placed.collect();
    let stayed = (placed.iter()).filter(|(seat, ..)| !result.forfeits.contains(*seat));
    let last_place = stayed.map(|(.., place)| *place).max();
    let finish = |&(seat, player, place)| Finish {
        player,
        place,
        may_gain: result.winners.contains(seat)
            || !result.forfeits.contains(seat)
                && (Some(place) != last_place || result.reason.is_draw()),
    };
    let mut finishes: Vec<_> = placed.iter().map(finish).collect();
    finishes.sort_by_key(|finish| finish.player);
    finishes
}

fn with_grown_uncertainty(rating: Rating, now: Timestamp) -> WengLinRating {
    let millis_away = rating.played_at.map_or(0, |at| (now.0 - at.0).max(0));
    let days_away = millis_away as f64 / MILLIS_PER_DAY;
    let variance = rating.uncertainty.powi(2) + VARIANCE_PER_GAME + VARIANCE_PER_DAY * days_away;
    WengLinRating {
        rating: rating.skill,
        uncertainty: variance.sqrt().min(INITIAL.uncertainty),
    }
}

fn points(skill: f64) -> i64 {
    (skill * POINTS_PER_SKILL).round() as i64
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng, rngs::StdRng};

    use super::*;
    use crate::games::{EndReason, GameId, Json, Seat, SeatSet};
    use crate::protocol::{GameResult, Name, Settings};
    use crate::store::{Occupant, Opening, StoreError};

    const DAY: i64 = MILLIS_PER_DAY as i64;

    /// A rated game that ended at time 0. The last `forfeits` seats forfeited.
    fn game(places: &[u8], forfeits: usize) -> TableMeta {
        let settings = Settings {
            rated: true,
            ..Settings::plain(GameId::new("any"), Json::of(&()))
        };
        let person = |_| Some(Occupant::person(PlayerId::random(), Name::trusted("Ada")));
        let seats = (0..places.len()).map(Seat::new);
        let result = GameResult {
            winners: (seats.clone().filter(|seat| places[seat.index()] == 1)).collect(),
            reason: EndReason::from_win_reason("goal"),
            places: places.iter().map(|place| Some(*place)).collect(),
            forfeits: seats.clone().skip(places.len() - forfeits).collect(),
            rating_changes: Vec::new(),
        };
        TableMeta {
            opening: Some(Opening {
                rules_version: 1,
                chance: Vec::new(),
            }),
            ending: Some(Ending {
                result,
                at: Timestamp(0),
                stand_ins: SeatSet::EMPTY,
            }),
            ..TableMeta::new(settings, seats.map(person).collect(), PlayerId::random())
        }
    }

    /// `before` and the changes are by seat.
    fn rate(meta: &TableMeta, before: &[Rating]) -> Vec<RatingChange> {
        let seat_of = |player| meta.seats.held_by(player).first().unwrap().index();
        let mut changes = changes(meta, &mut |player| Ok(before[seat_of(player)])).unwrap();
        assert!(changes.is_sorted_by_key(|change| change.player));
        changes.sort_by_key(|change| seat_of(change.player));
        changes
    }

    fn gains(meta: &TableMeta, before: &[Rating]) -> Vec<i64> {
        let changes = rate(meta, before).into_iter();
        changes.map(|change| change.points_gained).collect()
    }

    /// After this many games against an equal, who wins every second one.
    fn rating_after(games: usize) -> Rating {
        let games = [game(&[1, 2], 0), game(&[2, 1], 0)]
            .into_iter()
            .cycle()
            .take(games);
        games.fold(INITIAL, |rating, meta| rate(&meta, &[rating; 2])[0].after)
    }

    fn gain_of_an_even_win(rating: Rating) -> i64 {
        gains(&game(&[1, 2], 0), &[rating; 2])[0]
    }

    #[test]
    fn a_first_game_moves_two_players_158_points_from_1500() {
        assert_eq!(points(INITIAL.skill), 1500);
        assert_eq!(gains(&game(&[2, 1], 0), &[INITIAL; 2]), [-158, 158]);
    }

    #[test]
    fn a_win_over_a_stronger_player_gains_more() {
        let stronger = Rating {
            skill: 35.0,
            ..INITIAL
        };
        assert!(gains(&game(&[1, 2], 0), &[INITIAL, stronger])[0] > 158);
    }

    #[test]
    fn a_draw_moves_two_ratings_towards_each_other() {
        let mut meta = game(&[1, 1], 0);
        let result = &mut meta.ending.as_mut().unwrap().result;
        (result.winners, result.reason) = (SeatSet::EMPTY, EndReason::from_win_reason("draw"));
        let strong = Rating {
            skill: 35.0,
            ..INITIAL
        };
        let gains = gains(&meta, &[INITIAL, strong]);
        assert!(gains[0] > 0 && gains[1] < 0, "{gains:?}");
    }

    #[test]
    fn a_rating_keeps_moving_after_any_number_of_games() {
        for games in [1_000, 5_000] {
            let gain = gain_of_an_even_win(rating_after(games));
            assert!((14..=15).contains(&gain), "{gain} after {games} games");
        }
    }

    #[test]
    fn a_rating_moves_more_after_time_away_but_never_more_than_a_new_one() {
        let settled = rating_after(1_000);
        let gain_after = |days: i64| {
            let played_at = Some(Timestamp(-days * DAY));
            gain_of_an_even_win(Rating {
                played_at,
                ..settled
            })
        };
        assert!((40..=45).contains(&gain_after(365)), "{}", gain_after(365));
        assert_eq!(gain_after(100_000), 158);
        assert_eq!(gain_after(-365), gain_after(0), "the clock was set back");
    }

    #[test]
    fn among_equals_a_better_place_gains_more() {
        let gains = gains(&game(&[2, 1, 4, 3], 0), &[INITIAL; 4]);
        assert!(gains[1] > gains[0] && gains[0] > gains[3] && gains[3] > gains[2]);
    }

    #[test]
    fn a_winner_never_loses_to_the_others_and_a_forfeit_or_last_place_never_gains() {
        let mut rng = StdRng::seed_from_u64(12);
        for _ in 0..5_000 {
            let seats = rng.random_range(2..=4);
            let stayed = rng.random_range(1..=seats);
            let scores: Vec<_> = (0..seats)
                .map(|seat| (seat < stayed).then(|| rng.random_range(0..4)))
                .collect();
            let place = |score| 1 + scores.iter().filter(|other| *other > score).count() as u8;
            let places: Vec<_> = scores.iter().map(place).collect();
            let before: Vec<_> = (0..seats)
                .map(|_| Rating {
                    skill: rng.random_range(0.0..50.0),
                    uncertainty: rng.random_range(0.5..INITIAL.uncertainty),
                    played_at: Some(Timestamp(-rng.random_range(0..1_000 * DAY))),
                })
                .collect();
            let changes = rate(&game(&places, seats - stayed), &before);
            let last_place = *places[..stayed].iter().max().unwrap();
            let has_one_winner = places.iter().filter(|place| **place == 1).count() == 1;
            for (seat, change) in changes.iter().enumerate() {
                let (before, after) = (before[seat], change.after);
                let case = format!("seat {seat} of {places:?}, {before:?} to {after:?}");
                if places[seat] == 1 {
                    assert!(!has_one_winner || after.skill > before.skill, "{case}");
                } else if seat >= stayed || places[seat] == last_place {
                    assert!(after.skill <= before.skill, "{case}");
                }
                assert_eq!(
                    change.points_gained,
                    points(after.skill) - points(before.skill)
                );
                assert!(0.0 < after.uncertainty && after.uncertainty <= INITIAL.uncertainty);
            }
        }
    }

    #[test]
    fn a_game_that_is_unrated_or_was_called_off_reads_no_rating() {
        let (mut unrated, mut called_off) = (game(&[1, 2], 0), game(&[1, 2], 1));
        unrated.settings.rated = false;
        let result = &mut called_off.ending.as_mut().unwrap().result;
        (result.winners, result.reason) = (SeatSet::EMPTY, EndReason::Aborted);
        for meta in [unrated, called_off] {
            let changes = changes(&meta, &mut |_| panic!("a rating was read"));
            assert_eq!(changes.unwrap(), []);
        }
    }

    #[test]
    fn a_rating_that_cannot_be_read_fails_the_changes() {
        let changes = changes(&game(&[1, 2], 0), &mut |_| Err(StoreError::Closed));
        assert!(matches!(changes, Err(StoreError::Closed)));
    }
}
