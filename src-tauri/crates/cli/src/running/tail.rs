//! Passes a job's output on, and keeps the end of it.

use std::collections::VecDeque;
use std::io::{self, ErrorKind, Read, Write};
use std::sync::{Mutex, OnceLock, PoisonError};
use std::time::Duration;

use roost_text::StreamDecoder;

const MOST_BYTES: usize = 16 * 1024;

#[derive(Default)]
pub struct Tail {
    /// The end of the output, converted to UTF-8.
    kept: Mutex<VecDeque<u8>>,
    warning: OnceLock<()>,
}

/// Standard output or standard error. Each has its own byte-order mark, if any.
pub struct Stream<'a> {
    tail: &'a Tail,
    decoder: StreamDecoder,
}

impl Stream<'_> {
    /// Copies one read's worth of output. Returns the byte count, or 0 at end of input or if the reader has gone.
    pub fn relay(&mut self, from: &mut impl Read, to: &mut impl Write) -> usize {
        let mut buffer = [0; 64 * 1024];
        let size = loop {
            match from.read(&mut buffer) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                read => break read.unwrap_or(0),
            }
        };
        self.tail.keep(self.decoder.decode(&buffer[..size], false).as_bytes());
        match write_all(to, &buffer[..size]) {
            // The job then finds its own pipe closed, as it would without Roost.
            Err(error) if error.kind() == ErrorKind::BrokenPipe => 0,
            // A log on a full disk is no reason to end the job.
            Err(error) => {
                self.tail
                    .warning
                    .get_or_init(|| crate::output::print_error(&format!("Cannot pass on the job's output: {error}.")));
                size
            }
            Ok(()) => size,
        }
    }
}

impl Drop for Stream<'_> {
    fn drop(&mut self) {
        self.tail.keep(self.decoder.decode(&[], true).as_bytes());
    }
}

impl Tail {
    pub fn stream(&self) -> Stream<'_> {
        Stream { tail: self, decoder: StreamDecoder::default() }
    }

    fn keep(&self, bytes: &[u8]) {
        let mut kept = self.kept.lock().unwrap_or_else(PoisonError::into_inner);
        kept.extend(&bytes[bytes.len().saturating_sub(MOST_BYTES)..]);
        let excess = kept.len().saturating_sub(MOST_BYTES);
        kept.drain(..excess);
    }

    /// Returns the kept output from its first complete line, or an empty string if it is binary.
    pub fn text(&self) -> String {
        let mut kept = self.kept.lock().unwrap_or_else(PoisonError::into_inner);
        let was_cut = kept.len() == MOST_BYTES;
        let text = roost_text::decode_utf8(kept.make_contiguous());
        if roost_text::is_binary(&text) {
            return String::new();
        }
        let whole_lines = text.trim_end().split_once('\n').filter(|_| was_cut).map_or(&*text, |(_, rest)| rest);
        format!("{}{}", if was_cut { "…\n" } else { "" }, roost_text::block(whole_lines))
    }
}

/// Like `Write::write_all`, but also works on a stream that another program has made non-blocking.
fn write_all(to: &mut impl Write, mut bytes: &[u8]) -> io::Result<()> {
    while !bytes.is_empty() {
        match to.write(bytes) {
            Ok(0) => return Err(ErrorKind::WriteZero.into()),
            Ok(written) => bytes = &bytes[written..],
            Err(error) if error.kind() == ErrorKind::WouldBlock => std::thread::sleep(Duration::from_millis(2)),
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
    }
    Ok(())
}
