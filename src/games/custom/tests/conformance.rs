use super::bids::{Bids, FLAW, Flaw};
use crate::games::custom::adapter::Adapter;
use crate::games::custom::conformance::find_failure;
use crate::games::{Inspect, JsonError};
use crate::testing::guess::Guess;

#[test]
fn a_sound_game_with_simultaneous_secrets_passes() {
    parlor::check::<Bids>();
}

#[test]
fn each_flaw_is_found_and_named() {
    for (flaw, words) in [
        (Flaw::NobodyCanAct, "gives no player an action"),
        (Flaw::NeverEnds, "has not ended after 20000"),
        (Flaw::ListsTwice, "lists 1 twice"),
        (Flaw::SameLabels, "the same label"),
        (Flaw::OwnChance, "would not come back after a restart"),
        (Flaw::ApplyPanics, "panicked: too late"),
        (Flaw::WhyNotPanics, "`why_not` for"),
        (Flaw::NoSuchWinner, "Win(9), but the players are 0 to 1"),
        (Flaw::ViewShowsAll, "shows every viewer the same"),
        (Flaw::SpectatorSeesAll, "the spectator's view differs"),
        (Flaw::LegalLeaks, "list of legal actions differs"),
        (Flaw::LogLeaks, "tells everybody a secret"),
        (Flaw::UndoLeaks, "an undo would let them look"),
        (Flaw::FromViewForgets, "`from_view` loses something"),
        (Flaw::BotCheats, "`bot` at Easy"),
        (Flaw::OldRulesPanic, r#""rules_version":1"#),
    ] {
        FLAW.set(Some(flaw));
        let failure = find_failure::<Bids>().expect_err(words);
        assert!(failure.contains(words), "{flaw:?}: {failure}");
    }
    FLAW.set(None);
    let failure = find_failure::<Bids<false>>().unwrap_err();
    assert!(failure.contains("`HAS_SECRETS` is false"), "{failure}");
}

#[test]
fn every_choice_of_an_option_is_played() {
    let failure = find_failure::<Guess>().unwrap_err();
    assert!(failure.contains(r#"{"panics":"in_"#), "{failure}");
}

#[test]
fn a_failure_has_a_line_with_which_inspect_shows_its_position() {
    FLAW.set(Some(Flaw::NobodyCanAct));
    let failure = find_failure::<Bids>().unwrap_err();
    let line = failure.rsplit('\'').nth(1).unwrap();
    let answer = Adapter::<Bids>::inspect(JsonError::parse(line).unwrap());
    let answer = serde_json::to_value(answer.unwrap()).unwrap();
    assert_eq!(answer["legal"], serde_json::json!([[], []]));
    assert_eq!(answer["views"][0]["round"], 1);
}
