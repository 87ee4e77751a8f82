//! The end of a reply, short enough to parse, with its fenced code emptied.

use std::collections::VecDeque;

const MOST_BYTES: usize = 4_000;

/// Fenced code does not count towards the size limit, so a question above a long patch is still included.
pub fn tail(reply: &str) -> String {
    let mut kept = VecDeque::new();
    let mut bytes = 0;
    let mut open: Option<Fence> = None;
    for line in reply.trim_start_matches('\u{FEFF}').trim_end().lines() {
        let line = match (open, Fence::on(line)) {
            (Some(opener), fence) => {
                open.take_if(|_| fence.is_some_and(|fence| fence.closes(opener)));
                continue;
            }
            (None, Some(fence)) => {
                open = Some(fence);
                "```\n```"
            }
            (None, None) => &line[line.ceil_char_boundary(line.len().saturating_sub(MOST_BYTES - 1))..],
        };
        kept.push_back(line);
        bytes += line.len() + 1;
        while bytes > MOST_BYTES
            && let Some(oldest) = kept.pop_front()
        {
            bytes -= oldest.len() + 1;
        }
    }
    Vec::from(kept).join("\n")
}

#[derive(Clone, Copy)]
struct Fence {
    mark: char,
    length: usize,
    /// Nothing else is on its line.
    bare: bool,
}

impl Fence {
    fn on(line: &str) -> Option<Self> {
        let indented = line.trim_ascii_start();
        let lead = indented.bytes().take_while(|byte| matches!(byte, b'-' | b'*' | b'.' | b' ' | b'0'..=b'9')).count();
        let text = &indented[lead..];
        let mark = text.chars().next().filter(|mark| matches!(mark, '`' | '~'))?;
        let info = text.trim_start_matches(mark);
        let length = text.len() - info.len();
        (length >= 3 && !info.contains(mark)).then(|| Self { mark, length, bare: lead == 0 && info.trim().is_empty() })
    }

    fn closes(self, opener: Self) -> bool {
        self.bare && self.mark == opener.mark && self.length >= opener.length
    }
}
