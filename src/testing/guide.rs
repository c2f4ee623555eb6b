//! Fails when the guide shows code that the examples, which the tests compile, do not have.

const GUIDE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/your-own-game.md");
const EXAMPLES: [&str; 3] = [
    include_str!("../../examples/connect_four.rs"),
    include_str!("../../examples/dice_race/main.rs"),
    include_str!("../../examples/dice_race/board.js"),
];

fn without_layout(code: &str) -> String {
    code.split_whitespace().collect()
}

fn blocks() -> Vec<String> {
    let guide = std::fs::read_to_string(GUIDE).unwrap();
    let fenced = guide.split("```").skip(1).step_by(2);
    let code = fenced.filter_map(|block| block.strip_prefix("rust").or(block.strip_prefix("js\n")));
    code.map(without_layout).collect()
}

#[test]
fn all_code_in_the_guide_is_from_an_example() {
    let examples = EXAMPLES.map(without_layout);
    for block in blocks() {
        let is_found = examples.iter().any(|example| example.contains(&block));
        assert!(is_found, "no example has {block}");
    }
}

#[test]
fn the_guide_has_all_of_its_first_game() {
    let (shown, (code, _)) = (
        blocks().concat(),
        EXAMPLES[0].split_once("#[cfg(test)]").unwrap(),
    );
    for line in code.lines().filter(|line| !line.trim().starts_with("//")) {
        assert!(shown.contains(&without_layout(line)), "it lacks {line}");
    }
}
