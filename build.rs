//! Builds the web app inside `OUT_DIR` and lists its files for `src/net/assets.rs` to embed.

use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs, io};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// What the bundle is made from, within `web/`. The protocol's types leave no trace in it.
const SOURCES: [&str; 7] = [
    "index.html",
    "package.json",
    "package-lock.json",
    "public",
    "src",
    "tsconfig.json",
    "vite.config.ts",
];
const NEEDS: &str = "Node.js 20.19 or later, with npm";
const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };

fn main() -> ExitCode {
    println!("cargo::rerun-if-changed=build.rs");
    if env::var_os("CARGO_FEATURE_WEB").is_none() {
        return ExitCode::SUCCESS;
    }
    let Err(error) = build() else {
        return ExitCode::SUCCESS;
    };
    eprintln!(
        "The web app could not be built: {error}\n\
         It needs {NEEDS}. To build the server without it, pass --no-default-features."
    );
    ExitCode::FAILURE
}

fn build() -> Result<()> {
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or("cargo set no OUT_DIR")?);
    let workshop = out.join("web");
    fs::create_dir_all(&workshop)?;
    run(&workshop, "node", &["--version"])?;
    for name in SOURCES {
        println!("cargo::rerun-if-changed=web/{name}");
        replace(&Path::new("web").join(name), &workshop.join(name))
            .map_err(|error| format!("cannot copy web/{name}: {error}"))?;
    }
    install_packages(&workshop)?;
    let vite = "node_modules/vite/bin/vite.js";
    run(&workshop, "node", &[vite, "build"])?;
    let list = list_assets(&workshop.join("dist"))?;
    Ok(fs::write(out.join("assets.rs"), list)?)
}

fn replace(source: &Path, target: &Path) -> io::Result<()> {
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
        replace(&source.join(&name), &target.join(&name))?;
    }
    Ok(())
}

fn install_packages(workshop: &Path) -> Result<()> {
    let lock = fs::read(workshop.join("package-lock.json"))?;
    let receipt = workshop.join("node_modules/.installed-lock.json");
    if fs::read(&receipt).is_ok_and(|installed| installed == lock) {
        return Ok(());
    }
    let arguments = ["ci", "--omit=dev", "--ignore-scripts", "--no-audit"];
    run(workshop, NPM, &arguments)?;
    Ok(fs::write(receipt, lock)?)
}

fn run(directory: &Path, program: &str, arguments: &[&str]) -> Result<()> {
    let output = Command::new(program)
        .args(arguments)
        .current_dir(directory)
        .output()
        .map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => format!("`{program}` is not on PATH"),
            _ => format!("`{program}` could not be run: {error}"),
        })?;
    if output.status.success() {
        return Ok(());
    }
    let said = [output.stdout, output.stderr].concat();
    let said = String::from_utf8_lossy(&said);
    Err(format!("`{program} {}` failed:\n{said}", arguments.join(" ")).into())
}

/// A Rust expression: a slice with the route and the bytes of each file.
fn list_assets(dist: &Path) -> Result<String> {
    let mut list = String::from("&[\n");
    for (route, path) in files_under(dist, "")? {
        writeln!(list, "    ({route:?}, include_bytes!({path:?})),")?;
    }
    Ok(list + "]\n")
}

fn files_under(directory: &Path, route: &str) -> io::Result<Vec<(String, PathBuf)>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(directory)? {
        let entry = entry?;
        let route = format!("{route}/{}", entry.file_name().to_string_lossy());
        if entry.file_type()?.is_dir() {
            files.extend(files_under(&entry.path(), &route)?);
        } else {
            files.push((route, entry.path()));
        }
    }
    files.sort();
    Ok(files)
}
