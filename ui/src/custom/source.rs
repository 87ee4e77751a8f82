//! A pending widget's files, in the reading pane of the item that asks about them.

use leptos::prelude::*;
use roost_protocol::custom::{ReadCustom, Source, SourceFile};
use roost_protocol::{Need, Row};

use super::ask_on;
use crate::machines::Site;

/// Shows the files while the approval item is open, since they may change afterwards. `None` for other items.
pub fn pending_source(row: Memo<Row>) -> Option<impl IntoView> {
    let Row { id, need: Some(Need::Widget { name }), .. } = row.get_untracked() else { return None };
    let (source, is_open) = (RwSignal::new(None), Memo::new(move |_| row.read().closed.is_none()));
    let site = Site::of_item(&id);
    leptos::task::spawn_local(async move { _ = source.try_set(Some(ask_on(site, ReadCustom { name }).await)) });
    Some(move || match source.get().filter(|_| is_open.get())? {
        Ok(source) => (source.widget.item.as_ref() == Some(&id)).then(|| listing(source).into_any()),
        Err(error) => Some(view! { <p class="hint problem" role="alert">{error.to_string()}</p> }.into_any()),
    })
}

fn listing(Source { widget, mut files }: Source) -> impl IntoView {
    let entrypoint = widget.manifest.map(|manifest| manifest.entrypoint).unwrap_or_default();
    files.sort_by_key(|file| (file.is_changed != Some(true), file.path != entrypoint));
    let file = |SourceFile { path, bytes, text, is_changed }| {
        let is_open = is_changed.unwrap_or(path == entrypoint);
        view! {
            <details open=is_open>
                <summary>
                    <code>{visible(&path)}</code>
                    {(is_changed == Some(true)).then(|| view! { <span class="source-changed">{t!("custom-source-changed")}</span> })}
                    <span class="hint">{t!("custom-source-size", bytes = bytes)}</span>
                </summary>
                <pre tabindex="0">{text.map_or_else(|| t!("custom-source-binary"), |text| visible(&text))}</pre>
            </details>
        }
    };
    view! {
        <section class="widget-source" aria-label=t!("custom-source")>
            <h2>
                {t!("custom-source")}
                <span class="hint">{t!("custom-source-facts", author = widget.created_by, hash = format!("{:.12}", widget.hash))}</span>
            </h2>
            {files.into_iter().map(file).collect_view()}
        </section>
    }
}

/// Escapes invisible and bidi characters, which could make code look different from what it does.
fn visible(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.replace("\r\n", "\n").chars() {
        let is_unseen = matches!(c, '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}');
        if is_unseen || c.is_control() && !matches!(c, '\n' | '\t') {
            shown.extend(c.escape_unicode())
        } else {
            shown.push(c)
        }
    }
    shown
}
