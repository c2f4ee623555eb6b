//! The signals that stop the process.

use std::io;

/// The future ends on Ctrl-C, SIGTERM or SIGHUP.
#[cfg(unix)]
pub fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};

    // Unhandled, a write past a file size limit would kill the server instead of failing.
    drop(signal(SignalKind::from_raw(
        rustix::process::Signal::XFSZ.as_raw(),
    ))?);
    let mut kinds = vec![SignalKind::terminate(), SignalKind::interrupt()];
    // A handler would undo what `nohup` did.
    kinds.extend((!hangup_is_ignored()).then(SignalKind::hangup));
    let mut signals: Vec<_> = kinds.into_iter().map(signal).collect::<Result<_, _>>()?;
    Ok(std::future::poll_fn(move |cx| {
        let mut signals = signals.iter_mut();
        if signals.any(|signal| signal.poll_recv(cx).is_ready()) {
            std::task::Poll::Ready(())
        } else {
            std::task::Poll::Pending
        }
    }))
}

#[cfg(unix)]
fn hangup_is_ignored() -> bool {
    #[cfg(target_os = "linux")]
    if let Ok(status) = procfs::process::Process::myself().and_then(|own| own.status()) {
        return status.sigign & (1 << (rustix::process::Signal::HUP.as_raw() - 1)) != 0;
    }
    // `nohup` also takes the output away from the terminal.
    !io::IsTerminal::is_terminal(&io::stdout())
}

#[cfg(not(unix))]
pub fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}
