//! Builds the web app into `OUT_DIR/web/dist`, which `src/net/http/assets.rs` embeds, and
//! lists telnet's languages for `src/games/text/language.rs`.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs, io};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// What the bundle is made from, within `web/`. The generated protocol types are not needed.
const SOURCES: [&str; 8] = [
    "index.html",
    "package.json",
    "package-lock.json",
    "public",
    "scripts",
    "src",
    "tsconfig.json",
    "vite.config.ts",
];
const LANGUAGES: &str = "src/games/text/languages";
const REQUIREMENTS: &str = "npm and Node 22.12 or later, or 20 from 20.19";
const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };

fn main() -> ExitCode {
    println!("cargo::rerun-if-changed=build.rs");
    if let Err(error) = list_languages() {
        eprintln!("The files in {LANGUAGES} could not be listed: {error}");
        return ExitCode::FAILURE;
    }
    if env::var_os("CARGO_FEATURE_WEB").is_none() {
        return ExitCode::SUCCESS;
    }
    let Err(error) = build() else {
        return ExitCode::SUCCESS;
    };
    eprintln!(
        "The web app could not be built: {error}\n\
         It needs {REQUIREMENTS}. To build the server without it, pass --no-default-features."
    );
    ExitCode::FAILURE
}

fn out_dir() -> Result<PathBuf> {
    Ok(env::var_os("OUT_DIR").ok_or("cargo set no OUT_DIR")?.into())
}

fn list_languages() -> Result<()> {
    println!("cargo::rerun-if-changed={LANGUAGES}");
    let mut codes = Vec::new();
    for entry in fs::read_dir(LANGUAGES)? {
        let name = entry?.file_name();
        codes.extend(
            name.to_string_lossy()
                .strip_suffix(".ftl")
                .map(str::to_owned),
        );
    }
    // Editors keep hidden files beside the one that is open.
    codes.retain(|code| !code.starts_with('.'));
    codes.sort_by_key(|code| (code != "en", code.clone()));
    let entries = codes.iter().map(|code| {
        let path = format!(r#"concat!(env!("CARGO_MANIFEST_DIR"), "/{LANGUAGES}/{code}.ftl")"#);
        format!("({code:?}, include_str!({path}))")
    });
    let list = format!("&[{}]", Vec::from_iter(entries).join(", "));
    Ok(fs::write(out_dir()?.join("languages.rs"), list)?)
}

fn build() -> Result<()> {
    let out = out_dir()?;
    let build_dir = out.join("web");
    fs::create_dir_all(&build_dir)?;
    let node_version = run(&build_dir, "node", &["--version"])?;
    for name in SOURCES {
        println!("cargo::rerun-if-changed=web/{name}");
        copy_over(&Path::new("web").join(name), &build_dir.join(name))
            .map_err(|error| format!("cannot copy web/{name}: {error}"))?;
    }
    install_packages(&build_dir, node_version)?;
    let vite = "node_modules/vite/bin/vite.js";
    run(&build_dir, "node", &[vite, "build"]).map(drop)
}

fn copy_over(source: &Path, target: &Path) -> io::Result<()> {
    if !source.is_dir() {
        // Unlike `fs::copy`, this does not carry over a read-only mode.
        return fs::write(target, fs::read(source)?);
    }
    if target.exists() {
        fs::remove_dir_all(target)?;
    }
    fs::create_dir(target)?;
    for entry in fs::read_dir(source)? {
        let name = entry?.file_name();
        copy_over(&source.join(&name), &target.join(&name))?;
    }
    Ok(())
}

/// npm leaves out what does not suit its Node, so another version of Node installs again.
fn install_packages(build_dir: &Path, node_version: Vec<u8>) -> Result<()> {
    let wanted = [node_version, fs::read(build_dir.join("package-lock.json"))?].concat();
    let marker = build_dir.join("node_modules/.installed");
    if fs::read(&marker).is_ok_and(|installed| installed == wanted) {
        return Ok(());
    }
    let arguments = ["ci", "--omit=dev", "--ignore-scripts", "--no-audit"];
    run(build_dir, NPM, &arguments)?;
    Ok(fs::write(marker, wanted)?)
}

/// Returns the standard output.
fn run(directory: &Path, program: &str, arguments: &[&str]) -> Result<Vec<u8>> {
    let output = Command::new(program)
        .args(arguments)
        .current_dir(directory)
        .output()
        .map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => format!("`{program}` is not on PATH"),
            _ => format!("`{program}` could not be run: {error}"),
        })?;
    if output.status.success() {
        return Ok(output.stdout);
    }
    let printed = [output.stdout, output.stderr].concat();
    let printed = String::from_utf8_lossy(&printed);
    Err(format!("`{program} {}` failed:\n{printed}", arguments.join(" ")).into())
}
