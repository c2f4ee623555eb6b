//! Passes on what a program prints, with a label before each line.

use std::io::{self, BufRead, BufReader, PipeWriter, Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use crate::protocol::printable;

/// A longer line is passed on in pieces.
const LONGEST_LINE: u64 = 16 * 1024;
/// A process that the program has started may keep the pipe open.
const TIME_FOR_LAST_LINES: Duration = Duration::from_millis(500);

/// Dropping it waits for the last lines.
pub struct Output(Receiver<()>);

impl Output {
    pub fn labelled(label: String) -> io::Result<(Self, PipeWriter)> {
        let (reader, writer) = io::pipe()?;
        let (running, ended) = mpsc::channel();
        std::thread::Builder::new().spawn(move || {
            let (mut reader, mut line) = (BufReader::new(reader), Vec::new());
            while let Ok(1..) = (&mut reader)
                .take(LONGEST_LINE)
                .read_until(b'\n', &mut line)
            {
                let text: String = printable(&String::from_utf8_lossy(&line)).collect();
                let _ = writeln!(io::stderr().lock(), "[{label}] {}", text.trim_end());
                line.clear();
            }
            drop(running);
        })?;
        Ok((Self(ended), writer))
    }
}

impl Drop for Output {
    fn drop(&mut self) {
        let _ = self.0.recv_timeout(TIME_FOR_LAST_LINES);
    }
}
