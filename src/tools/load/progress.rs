//! The progress of one phase of a load, on standard error.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

const UPDATE_INTERVAL: Duration = Duration::from_millis(100);

/// Shows a bar on a terminal, and otherwise one line. It ends when `update` returns true.
pub async fn show(title: &'static str, length: u64, update: impl Fn(&ProgressBar) -> bool) {
    let style = ProgressStyle::with_template("{prefix:<10} {bar:30} {percent:>3}% {msg}");
    let bar = ProgressBar::new(length)
        .with_style(style.expect("the template is well formed"))
        .with_prefix(title);
    if bar.is_hidden() {
        eprintln!("{title}");
    }
    while !update(&bar) {
        tokio::time::sleep(UPDATE_INTERVAL).await;
    }
}
