//! Replays terminal output and keeps what would be left on the screen.

use anstyle_parse::{DefaultCharAccumulator, Params, Parser, Perform};

/// How far up a program may move the cursor. Older lines have scrolled away.
const SCREEN_HEIGHT: usize = 200;

/// Drops colours and other control codes, and keeps the last state of each progress bar. The only control characters
/// left are line feeds and tabs. NUL-separated names are put on separate lines.
pub fn flatten(text: &str) -> String {
    if !text.chars().any(|c| c.is_control() && c != '\n' && c != '\t' || c == '\u{FEFF}') {
        return text.to_owned();
    }
    let mut screen = Screen { lines: vec![String::new()], row: 0, at_start: false, after_nul: false };
    let mut parser = Parser::<DefaultCharAccumulator>::default();
    let returns_end_lines = returns_end_lines(text);
    for byte in text.bytes() {
        let byte = if byte == b'\r' && returns_end_lines { b'\n' } else { byte };
        if byte == b'\n' {
            // A sequence that was cut off must not swallow the rest of the log.
            parser = Parser::default();
        }
        parser.advance(&mut screen, byte);
    }
    screen.lines.join("\n")
}

/// Returns whether carriage returns end lines here, as in classic Mac files, rather than redraw a progress bar.
fn returns_end_lines(text: &str) -> bool {
    if text.trim_end().contains(['\n', '\x1b']) || text.starts_with('\r') {
        return false;
    }
    let words = |frame: &str| frame.chars().filter(|c| c.is_alphabetic()).collect::<String>();
    let mut frames = text.split('\r').filter(|frame| !frame.is_empty());
    match (frames.next(), frames.next()) {
        (Some(first), Some(second)) => !first.contains('%') && words(first) != words(second),
        _ => false,
    }
}

struct Screen {
    lines: Vec<String>,
    row: usize,
    /// The cursor is in the first column, so the next text replaces the line. A real terminal
    /// would leave the old line's tail, which no author means.
    at_start: bool,
    /// A NUL has ended a name, so any further text on this line starts a new one.
    after_nul: bool,
}

impl Screen {
    fn move_to(&mut self, row: usize) {
        self.row = row.clamp(self.lines.len().saturating_sub(SCREEN_HEIGHT), self.lines.len() - 1);
        self.at_start = true;
    }

    fn next_line(&mut self) {
        if self.row + 1 == self.lines.len() {
            self.lines.push(String::new());
        }
        self.move_to(self.row + 1);
    }

    fn put(&mut self, c: char) {
        if std::mem::take(&mut self.after_nul) && !self.at_start && !self.lines[self.row].is_empty() {
            self.next_line();
        }
        if std::mem::take(&mut self.at_start) {
            self.lines[self.row].clear();
        }
        self.lines[self.row].push(c);
    }
}

impl Perform for Screen {
    fn print(&mut self, c: char) {
        if !c.is_control() && c != '\u{FEFF}' {
            self.put(c);
        }
    }

    fn execute(&mut self, byte: u8) {
        match byte {
            b'\n' | b'\x0b' | b'\x0c' => self.next_line(),
            b'\0' => self.after_nul = true,
            b'\r' => self.at_start = true,
            b'\t' => self.put('\t'),
            b'\x08' if !self.at_start => drop(self.lines[self.row].pop()),
            _ => {}
        }
    }

    fn csi_dispatch(&mut self, params: &Params, _intermediates: &[u8], _ignore: bool, action: u8) {
        let first = params.iter().next().and_then(<[u16]>::first).map_or(0, |first| usize::from(*first));
        match action {
            b'A' | b'F' => self.move_to(self.row.saturating_sub(first.max(1))),
            b'B' | b'E' => self.move_to(self.row + first.max(1)),
            b'D' if !self.at_start => (0..first.max(1)).map_while(|_| self.lines[self.row].pop()).for_each(drop),
            b'G' if first <= 1 => self.at_start = true,
            b'C' | b'G' => self.put(' '),
            b'K' if self.at_start || first > 0 => self.lines[self.row].clear(),
            b'J' if first == 0 => {
                self.lines.truncate(self.row + 1);
                if self.at_start {
                    self.lines[self.row].clear();
                }
            }
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::flatten;

    #[test]
    fn output_reads_as_its_author_meant() {
        for (output, meant) in [
            ("one\r\ntwo\r\n", "one\ntwo\n"),
            ("one\r\r\ntwo", "one\ntwo"),
            ("first line\rsecond\rthird\r", "first line\nsecond\nthird\n"),
            ("\x1b[1;31mfailed\x1b[0m\x1b[K: 磁盘", "failed: 磁盘"),
            ("get 10%\rget 55%\rget 100%\nok", "get 100%\nok"),
            ("10%\r100%", "100%"),
            ("step 1/3\rstep 2/3\rstep 3/3", "step 3/3"),
            ("a\nDownloading 99%\rDone\n", "a\nDone\n"),
            ("working\r\x1b[2Kfinished", "finished"),
            ("working\x1b[1G\x1b[0Kfinished", "finished"),
            ("a: 1%\nb: 1%\n\x1b[2Aa: done\nb: done\n", "a: done\nb: done\n"),
            ("wait |\x08/\x08-\x08ok", "wait ok"),
            ("N\x08NA\x08AM\x08ME\x08E", "NAME"),
            ("\x1b]0;window title\x07\x1b]8;;https://example.org\x1b\\link\x1b]8;;\x1b\\", "link"),
            ("bin\0etc\0usr\0", "bin\netc\nusr"),
            ("\0\0a\0\0\0b\0\nc\n\0d", "a\nb\nc\nd"),
            ("cut\x1b]0;off\nthe rest", "cut\nthe rest"),
            ("a\u{9b}b\x07\x7f\u{FEFF}c\td", "abc\td"),
        ] {
            assert_eq!(flatten(output), meant, "{output:?}");
        }
    }
}
