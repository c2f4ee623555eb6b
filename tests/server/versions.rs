//! The versions of Rust and Node that are stated must be those that the manifests hold.

use std::path::Path;
use std::process::Command;

use crate::support::*;

const RUST: &str = env!("CARGO_PKG_RUST_VERSION");

fn read(file: &str) -> String {
    let text = std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(file));
    Vec::from_iter(text.unwrap().split_whitespace()).join(" ")
}

fn major_and_minor(version: &str) -> Vec<u32> {
    let numbers = version.split('.').take(2);
    numbers.map(|number| number.parse().unwrap()).collect()
}

/// Clippy holds Parlor's own use of the standard library to the same version.
#[test]
fn the_stated_rust_is_enough_for_every_locked_crate() {
    let arguments =
        "metadata --locked --all-features --format-version 1 --filter-platform host-tuple";
    let output = Command::new(env!("CARGO"))
        .args(arguments.split(' '))
        .output()
        .unwrap();
    assert!(output.status.success(), "{output:?}");
    let metadata: Value = serde_json::from_slice(&output.stdout).unwrap();
    for package in metadata["packages"].as_array().unwrap() {
        let (name, needed) = (&package["name"], package["rust_version"].as_str());
        assert!(
            needed.map(major_and_minor) <= Some(major_and_minor(RUST)),
            "{name} needs Rust {needed:?}"
        );
    }
    for file in ["README.md", "docs/hosting.md"] {
        let words = format!("Rust {RUST} or later");
        assert!(read(file).contains(&words), "{file} must say {words}");
    }
    assert!(read("Dockerfile").contains(&format!("rust:{RUST}-")));
}

/// A test of the web app holds `engines` to the locked packages.
#[test]
fn the_stated_node_is_that_of_the_web_apps_manifest() {
    let manifest: Value = serde_json::from_str(&read("web/package.json")).unwrap();
    let range = manifest["engines"]["node"].as_str().unwrap();
    let (older, newer) = range.split_once(" || >=").unwrap();
    let [older, newer] =
        [older, newer].map(|part| part.trim_start_matches('^').strip_suffix(".0").unwrap());
    let (major, _) = older.split_once('.').unwrap();
    let words = format!("Node {newer} or later, or {major} from {older}");
    for file in ["README.md", "docs/hosting.md", "build.rs"] {
        assert!(read(file).contains(&words), "{file} must say {words}");
    }
}
