//! Renders text from outside as HTML that cannot do anything.
//!
//! The output is safe by construction: raw HTML becomes text, images become links, and a link
//! keeps its address only if that is a web or mail address.

mod document;
mod highlight;
mod links;
mod log;

use highlight::Highlighter;
pub use links::is_openable;

/// Renders a body as Markdown, or verbatim where it is a program's plain output.
pub fn render(text: &str) -> String {
    if log::is_log(text) { log::render(text) } else { document::render(text, Highlighter::default()) }
}

/// Renders what an agent wrote. Code gets its colours once the text has stopped growing.
pub fn render_message(text: &str, growing: bool) -> String {
    document::render(text, if growing { Highlighter::exhausted() } else { Highlighter::default() })
}

/// The beginning of `text`, at most `most` bytes, ending with a whole line where it can.
pub fn beginning(text: &str, most: usize) -> &str {
    if text.len() <= most {
        return text;
    }
    let head = &text[..text.floor_char_boundary(most)];
    head.rfind('\n').filter(|end| *end > most / 2).map_or(head, |end| &head[..end])
}

fn escape(html: &mut String, text: &str) {
    // Writing to a string cannot fail.
    let _ = pulldown_cmark_escape::escape_html(html, text);
}
