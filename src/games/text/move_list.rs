//! Numbers the legal actions, so that a number means the same in the list and on the board.

use super::{MoveLabel, ParseError, Scene, Text};

/// The answer to `moves`.
pub struct MoveList {
    /// By rising number. The numbers may have gaps.
    pub entries: Vec<ListedMove>,
    /// How to type the moves that are left out, if any are.
    pub unlisted: Option<String>,
}

pub struct ListedMove {
    pub number: usize,
    /// The position of its action in `legal`.
    pub index: usize,
    pub label: MoveLabel,
}

/// What a number that is typed alone does on the board. `NotAMove` if it marks no place there.
pub fn parse_number<G: Text>(
    scene: &Scene<G>,
    number: usize,
) -> Result<Vec<G::Action>, ParseError> {
    if G::board_numbers(scene).contains(&number) {
        G::parse_move(scene, &number.to_string())
    } else {
        Err(ParseError::NotAMove)
    }
}

/// A move at a numbered place has that number. The others have numbers that mark no place.
pub fn move_list<G: Text>(scene: &Scene<G>) -> MoveList {
    let on_board = G::board_numbers(scene);
    let meaning = |number: &usize| Some((*number, G::parse_move(scene, &number.to_string()).ok()?));
    let meanings: Vec<_> = on_board.iter().filter_map(meaning).collect();
    let mut unused = (1..).filter(|number| !on_board.contains(number));
    let actions = scene.legal.iter().enumerate();
    let listed = actions.filter(|(_, action)| G::is_listed(scene, (*action).clone()));
    let entries = listed.filter_map(|(index, action)| {
        let at_place = meanings
            .iter()
            .find(|(_, actions)| actions == std::slice::from_ref(action));
        Some(ListedMove {
            number: at_place.map(|place| place.0).or_else(|| unused.next())?,
            index,
            label: G::label(scene, action.clone()),
        })
    });
    let mut entries: Vec<_> = entries.collect();
    entries.sort_by_key(|entry| entry.number);
    MoveList {
        entries,
        unlisted: G::describe_unlisted(scene),
    }
}

/// What to type for several actions, such as "move b2 c3, then build c4".
pub fn commands<G: Text>(scene: &Scene<G>, actions: &[G::Action]) -> String {
    let commands = actions
        .iter()
        .map(|action| G::command(scene, action.clone()));
    let then = G::move_vocabulary().map(|words| words.translate("then", scene.language()));
    Vec::from_iter(commands).join(&format!(", {} ", then.as_deref().unwrap_or("then")))
}
