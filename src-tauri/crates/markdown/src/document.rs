//! Markdown, with everything active taken out.

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd, TextMergeStream};

use crate::highlight::Highlighter;
use crate::{escape, links};

/// Browsers slow down badly on deeper nesting, and no reader follows it.
const DEEPEST: usize = 40;

pub(crate) fn render(text: &str, mut highlighter: Highlighter) -> String {
    let options = Options::ENABLE_TABLES | Options::ENABLE_TASKLISTS | Options::ENABLE_STRIKETHROUGH;
    let mut events = TextMergeStream::new(Parser::new_ext(text, options));
    let mut inert = Vec::new();
    // What closes each link and image that is open; one inside a link makes no tag of its own.
    let mut closers: Vec<&str> = Vec::new();
    let mut depth = 0;

    while let Some(event) = events.next() {
        match &event {
            Event::Start(_) if depth == DEEPEST => return crate::log::render(text),
            Event::Start(Tag::CodeBlock(_) | Tag::HtmlBlock) => {}
            Event::Start(_) => depth += 1,
            Event::End(_) => depth -= 1,
            _ => {}
        }
        inert.push(match event {
            Event::Start(Tag::CodeBlock(kind)) => {
                let language = match &kind {
                    CodeBlockKind::Fenced(info) => info.split([' ', ',']).next().unwrap_or_default(),
                    CodeBlockKind::Indented => "",
                };
                let code = highlighter.highlight(&block_text(&mut events), language);
                html(format!(r#"<pre tabindex="0"><code>{code}</code></pre>"#))
            }
            Event::Start(Tag::HtmlBlock) => {
                let mut verbatim = String::new();
                escape(&mut verbatim, block_text(&mut events).trim_end());
                html(format!(r#"<p class="verbatim">{verbatim}</p>"#))
            }
            Event::Start(Tag::Link { dest_url, .. }) => html(open_link(&mut closers, &dest_url, "link")),
            Event::Start(Tag::Image { dest_url, .. }) => html(open_link(&mut closers, &dest_url, "image")),
            Event::End(TagEnd::Link | TagEnd::Image) => html(closers.pop().unwrap_or_default().to_owned()),
            Event::Text(text) if closers.is_empty() => {
                let mut linked = String::new();
                links::linked(&mut linked, &text);
                html(linked)
            }
            // Table cells have no other way to break a line.
            Event::InlineHtml(tag) if matches!(&*tag, "<br>" | "<br/>" | "<br />") => Event::HardBreak,
            Event::InlineHtml(raw) | Event::Html(raw) => Event::Text(raw),
            Event::TaskListMarker(true) => {
                html(r#"<input disabled type="checkbox" aria-label="[x]" checked> "#.to_owned())
            }
            Event::TaskListMarker(false) => html(r#"<input disabled type="checkbox" aria-label="[_]"> "#.to_owned()),
            Event::SoftBreak => Event::HardBreak,
            other => other,
        });
    }
    let mut page = String::new();
    pulldown_cmark::html::push_html(&mut page, inert.into_iter());
    page
}

fn html(markup: String) -> Event<'static> {
    Event::InlineHtml(markup.into())
}

/// Takes a block's text, up to and including the event that ends it.
fn block_text<'a>(events: &mut impl Iterator<Item = Event<'a>>) -> String {
    let pieces = events.map_while(|event| match event {
        Event::Text(text) | Event::Html(text) => Some(text.into_string()),
        _ => None,
    });
    pieces.collect()
}

fn open_link(closers: &mut Vec<&str>, url: &str, class: &str) -> String {
    if closers.is_empty() && links::is_openable(url) {
        closers.push("</a>");
        return links::open_tag(url, class);
    }
    closers.push("</span>");
    let mut address = String::new();
    escape(&mut address, crate::beginning(url, 300));
    format!(r#"<span class="{class}" title="{address}">"#)
}
