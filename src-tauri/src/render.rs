//! Markdown becomes HTML here, on its way to the page, and nowhere else.

use roost_api::window::Reading;
use roost_api::{Detail, Entry, Error, Line, Result};
use tauri::async_runtime::spawn_blocking;

/// How much of a body is shown before the person asks for the rest.
const PREVIEW_BYTES: usize = 48 * 1024;

pub async fn item(mut detail: Detail, whole: bool) -> Result<Reading> {
    let body = std::mem::take(&mut detail.occurrence.body);
    let rendered = spawn_blocking(move || {
        let shown = if whole { &body } else { roost_markdown::beginning(&body, PREVIEW_BYTES) };
        Reading {
            detail,
            html: roost_markdown::render(shown),
            cut_from: (shown.len() < body.len()).then_some(body.len()),
        }
    });
    rendered.await.map_err(Error::broken)
}

pub async fn document(markdown: String) -> Result<String> {
    spawn_blocking(move || roost_markdown::render_message(&markdown, false)).await.map_err(Error::broken)
}

pub async fn lines(mut lines: Vec<Line>) -> Result<Vec<Line>> {
    let rendered = spawn_blocking(move || {
        for line in &mut lines {
            let markdown = match &mut line.entry {
                Entry::Agent(text) | Entry::Thought(text) => std::mem::take(text),
                Entry::Tool(tool) => std::mem::take(&mut tool.detail),
                Entry::Permission(request) => std::mem::take(&mut request.detail),
                _ => String::new(),
            };
            // A card's directive is taken out of the reply when the turn ends, and must not flash up before.
            let before_directive = markdown.trim_end().rsplit_once('\n').filter(|(_, last)| last.starts_with("::"));
            let shown = before_directive.filter(|_| line.streaming).map_or(&*markdown, |(before, _)| before);
            line.html = roost_markdown::render_message(shown, line.streaming);
        }
        lines
    });
    rendered.await.map_err(Error::broken)
}
