//! Fails when the source breaks the layout that `docs/architecture.md` describes.

use std::path::Path;

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// A module imports only from the rows below its own.
const LAYERS: &[&[&str]] = &[
    &["cli"],
    &["tools"],
    &["server"],
    &["net"],
    &["cluster"],
    &["lobby", "tournament"],
    &["table"],
    &["analysis", "bot", "players"],
    &["referee"],
    &["store"],
    &["client", "config"],
    &["limits", "metrics"],
    &["protocol"],
    &["games"],
    &["fault_injection", "lazy_box"],
];
/// These may import anything. The compiler keeps all but tests from importing `testing`.
const UNRANKED: [&str; 3] = ["lib", "main", "testing"];
/// Apart from its own folder and tests, the only places that may name a game.
const MAY_NAME_A_GAME: [&str; 3] = [
    "games/mod.rs",
    "net/dialects/classic/",
    "tools/load/games.rs",
];

struct SourceFile {
    /// Relative to `src`, with `/` between its parts.
    path: String,
    tokens: TokenStream,
}

impl SourceFile {
    fn new(path: &str, text: &str) -> Self {
        let (path, tokens) = (path.to_owned(), text.parse().unwrap());
        Self { path, tokens }
    }

    fn all_in(folder: &str) -> Vec<Self> {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
        let mut files = Vec::new();
        for entry in root.join(folder).read_dir().unwrap() {
            let path = format!("{folder}{}", entry.unwrap().file_name().display());
            if root.join(&path).is_dir() {
                files.extend(Self::all_in(&format!("{path}/")));
            } else if path.ends_with(".rs") {
                let text = std::fs::read_to_string(root.join(&path)).unwrap();
                files.push(Self::new(&path, &text));
            }
        }
        files
    }

    fn modules(&self) -> Vec<&str> {
        let path = self.path.trim_end_matches(".rs").trim_end_matches("/mod");
        path.split('/').collect()
    }

    fn upward_imports(&self) -> Vec<String> {
        let modules = self.modules();
        if UNRANKED.contains(&modules[0]) {
            return Vec::new();
        }
        let own = layer_of(modules[0]);
        let mut imports = top_level_imports(self.tokens.clone(), modules.len());
        imports.retain(|name| name != modules[0] && name != "testing" && layer_of(name) <= own);
        imports
    }

    fn names_another_game(&self, game: &str) -> bool {
        let modules = self.modules();
        let is_exempt = modules.contains(&"tests")
            || modules[0] == "testing"
            || self.path.starts_with(&format!("games/{game}/"))
            || MAY_NAME_A_GAME
                .iter()
                .any(|place| self.path.starts_with(place));
        let code = self.tokens.to_string().to_lowercase();
        !is_exempt && code.split("mod tests {").next().unwrap().contains(game)
    }
}

fn layer_of(module: &str) -> usize {
    let layer = LAYERS.iter().position(|layer| layer.contains(&module));
    layer.unwrap_or_else(|| panic!("`{module}` has no place in LAYERS"))
}

/// The modules of the crate's root that paths lead into, by `crate` or by enough `super`s.
/// `depth` is the number of modules around `tokens`.
fn top_level_imports(tokens: TokenStream, depth: usize) -> Vec<String> {
    let is_colon =
        |token: &TokenTree| matches!(token, TokenTree::Punct(punct) if punct.as_char() == ':');
    let tokens: Vec<_> = tokens
        .into_iter()
        .filter(|token| !is_colon(token))
        .collect();
    let is_word =
        |index: usize, word| matches!(&tokens[index], TokenTree::Ident(ident) if ident == word);
    let mut imports = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        let supers = (0..index)
            .rev()
            .take_while(|before| is_word(*before, "super"))
            .count();
        let is_at_root = supers == depth || (index > 0 && is_word(index - 1, "crate"));
        match token {
            TokenTree::Ident(module) if is_at_root => imports.push(module.to_string()),
            TokenTree::Group(list) if is_at_root => {
                let list = list.stream().into_iter().collect::<Vec<_>>();
                let paths = list.split(|token| token.to_string() == ",");
                imports.extend(paths.filter_map(|path| Some(path.first()?.to_string())));
            }
            TokenTree::Group(group) => {
                let is_module =
                    group.delimiter() == Delimiter::Brace && index > 1 && is_word(index - 2, "mod");
                imports.extend(top_level_imports(
                    group.stream(),
                    depth + usize::from(is_module),
                ));
            }
            _ => {}
        }
    }
    imports
}

#[test]
fn imports_point_down() {
    let files = SourceFile::all_in("");
    let upward = files.iter().flat_map(|file| {
        let imports = file.upward_imports().into_iter();
        imports.map(|module| format!("{} imports {module}", file.path))
    });
    assert_eq!(upward.collect::<Vec<_>>(), [""; 0]);
    for module in LAYERS.concat() {
        assert!(
            files.iter().any(|file| file.modules()[0] == module),
            "there is no {module}"
        );
    }
}

#[test]
fn an_upward_import_is_found_however_it_is_written() {
    let found = |path, text| SourceFile::new(path, text).upward_imports();
    assert_eq!(found("table/a.rs", "use crate::lobby::Lobby;"), ["lobby"]);
    assert_eq!(
        found("table/a.rs", "use crate::{games::Seat, net::{A, B}};"),
        ["net"]
    );
    assert_eq!(
        found("table/a.rs", "fn f() { dbg!(super::super::cli::run()); }"),
        ["cli"]
    );
    assert_eq!(
        found("table/mod.rs", "mod a { use super::super::net; }"),
        ["net"]
    );
    assert_eq!(
        found("client/mod.rs", "use crate::config::Config;"),
        ["config"]
    );
    let allowed =
        "// crate::net\n pub(crate) use crate::store::Store; mod a { use super::super::b; }";
    assert_eq!(found("table/a.rs", allowed), [""; 0]);
}

#[test]
fn shared_code_names_no_game() {
    let files = SourceFile::all_in("");
    for game in crate::games::Registry::built_in().iter() {
        let game = game.id().to_string();
        let naming = files.iter().filter(|file| file.names_another_game(&game));
        assert_eq!(
            naming.map(|file| &file.path).collect::<Vec<_>>(),
            [""; 0],
            "{game}"
        );
        let planted = SourceFile::new("lobby/a.rs", &format!("const A: &str = {game:?};"));
        assert!(planted.names_another_game(&game));
    }
}
