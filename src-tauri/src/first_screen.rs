//! Draws the list and the selected item as plain HTML, which the window shows until the page's wasm has loaded.
//!
//! It has the page's own elements and styles, but only the texts. `ui/static/first-screen.js` removes it.

use std::borrow::Cow;
use std::sync::{Mutex, mpsc};
use std::time::Duration;

use roost_gateway::Screen;
use roost_i18n::{Catalogue, t};
use roost_protocol::triage::{Arrange, Arrangement, GroupName};
use roost_protocol::window::{ReadItem, Reading};
use roost_protocol::{Call, GetOutline, GetPaused, GetRows, GetSettings, ItemId, Recall, Row, Section};
use roost_ui_logic::layout::{ARRANGEMENT, Group, HEADING_HEIGHT, Heading, Layout, ROW_HEIGHT, SELECTION, Sources};
use tauri::AppHandle;
use tauri::http::{Request, Response};

use crate::shell::Shell;

/// How long the webview's request for the page waits for the first screen, which is usually ready long before.
const PATIENCE: Duration = Duration::from_millis(50);
/// Rows are drawn this many pixels above and below the selected one, since the window's height is not known yet.
const REACH: i32 = 1_000;

type Bytes = Cow<'static, [u8]>;

struct FirstScreen {
    /// The attributes of `<html>`, which choose the colours and the direction.
    attributes: String,
    body: String,
}

/// Starts drawing, and returns a handler that puts the result into the first page that the webview loads.
pub fn prepare(app: &AppHandle) -> impl Fn(Request<Vec<u8>>, &mut Response<Bytes>) + use<> {
    let (screen, (done, drawn)) = (Shell::of(app).screen(), mpsc::channel());
    let wanted = Shell::of(app).page().wanted.clone();
    tauri::async_runtime::spawn(async move { drop(done.send(draw(&screen, wanted).await)) });
    let drawn = Mutex::new(Some(drawn));
    move |request, response| {
        let is_page = ["", "/", "/index.html"].contains(&request.uri().path());
        let waiting = is_page.then(|| roost_store::lock(&drawn).take()).flatten();
        if let Some(FirstScreen { attributes, body }) = waiting.and_then(|drawn| drawn.recv_timeout(PATIENCE).ok()?) {
            let page = String::from_utf8_lossy(response.body()).replacen(r#"lang="en""#, &attributes, 1);
            *response.body_mut() = page.replacen("<body>", &format!("<body>{body}"), 1).into_bytes().into();
        }
    }
}

async fn ask<C: Call>(screen: &Screen, call: C) -> Option<C::Reply> {
    screen.send(None, call.into()).await.and_then(C::expect).ok()
}

/// Returns `None` if the list is empty, or if the page will push it down with its banner for bad settings or for
/// paused notifications.
async fn draw(screen: &Screen, wanted: Option<ItemId>) -> Option<FirstScreen> {
    let view = ask(screen, GetSettings {}).await.filter(|view| view.problem.is_none())?;
    ask(screen, GetPaused {}).await.filter(|is_paused| !is_paused)?;
    let layout = layout(screen).await?;
    let remembered = ask(screen, Recall { name: SELECTION.to_owned() }).await?.map(ItemId::from);
    let mode = if wanted.is_some() { "reading" } else { "" };
    let selected = wanted.or(remembered.filter(|id| layout.place(id).is_some())).or(layout.ids.first().cloned())?;

    let top = layout.place(&selected).map_or(0, |place| layout.top(place));
    let places = layout.between(top - REACH, top + REACH);
    let rows = ask(screen, GetRows { ids: layout.ids[places].to_vec() }).await?;
    let translator = screen.presenter.translator();
    let headings: String = layout.groups.iter().filter_map(|group| heading(group, &translator.catalogue)).collect();
    let placed = |one: &Row| Some(row(one, layout.top(layout.place(&one.id)?), one.id == selected));
    let rows: String = rows.iter().filter_map(placed).collect();
    let reading = ask(screen, ReadItem { id: selected, occurrence: None, whole: false }).await;
    let item = reading.map(item).unwrap_or_default();

    // The shadow root keeps the page's own selectors from finding these elements.
    let styles = roost_page::for_window("/styles.css")?;
    let (styles, bottom) = (String::from_utf8_lossy(&styles), top + ROW_HEIGHT + HEADING_HEIGHT);
    let body = format!(
        r#"<div id="first-screen" aria-hidden="true"><template shadowrootmode="open"><style>{styles}</style>
        <div class="frame" inert><nav class="rail"></nav><main><div class="inbox {mode}">
        <section class="list"><div class="list-bar"></div><div class="rows" style="container-type: size; overflow: clip">
        <div class="track" style="top: min(0px, 100cqh - {bottom}px)">{headings}{rows}</div></div></section>
        <section class="reader">{item}</section></div></main></div></template></div>"#
    );
    let (settings, language) = (view.settings, translator.language);
    let attributes = format!(
        r#"lang="{}" dir="{}" data-theme="{}" data-palette="{}" style="{}""#,
        language.tag,
        if language.is_right_to_left() { "rtl" } else { "ltr" },
        settings.theme.name(),
        settings.palette.name(),
        settings.accent.map(roost_ui_logic::accent::tokens).unwrap_or_default(),
    );
    Some(FirstScreen { attributes, body })
}

async fn layout(screen: &Screen) -> Option<Layout> {
    let outline = GetOutline { with_done: false, seen_before: Some(roost_engine::system_clock()()) };
    let kept = ask(screen, Recall { name: ARRANGEMENT.to_owned() }).await?;
    let arrangement: Arrangement = kept.and_then(|json| serde_json::from_str(&json).ok()).unwrap_or_default();
    let mut sources = Sources { outline: Some(ask(screen, outline.clone()).await?), ..Sources::default() };
    if arrangement != Arrangement::default() {
        sources.arranged = ask(screen, Arrange { query: String::new(), arrangement, outline, filtered_at: None }).await;
    }
    Some(Layout::new(&sources))
}

fn escaped(text: &str) -> String {
    let mut html = String::new();
    roost_markdown::escape(&mut html, text);
    html
}

fn heading(group: &Group, catalogue: &Catalogue) -> Option<String> {
    let (class, name) = match (&group.name, group.heading) {
        (Some(GroupName::Named(name)), _) => ("named", name.clone()),
        (None, Heading::Section(Section::NeedsYou)) => ("urgent", t!("section-needs-you"; catalogue)),
        (None, Heading::Section(Section::Inbox)) => ("", t!("section-inbox"; catalogue)),
        _ => return None,
    };
    let (top, name, count) = (group.top, escaped(&name), group.count?);
    Some(format!(
        r#"<div class="heading {class}" style="top: {top}px"><span class="heading-name" dir="auto">{name}</span>
        <span class="heading-count">{count}</span></div>"#
    ))
}

fn row(row: &Row, top: i32, is_selected: bool) -> String {
    let (unread, selected) = (if row.unread { "unread" } else { "" }, if is_selected { "selected" } else { "" });
    // The second line of any other row says what state it is in, which the page works out.
    let is_plain = row.need.is_none() && row.parent.is_none() && row.last_reply.is_none() && row.answer.is_none();
    let second =
        if is_plain && !row.working && row.ask != row.title { row.preview.as_deref().unwrap_or(&row.ask) } else { "" };
    let (title, second, source) = (escaped(&row.title), escaped(&second.replace('\n', " ")), escaped(&row.source));
    let id = escaped(&row.id.to_string());
    let checkout = escaped(&row.checkout_label().unwrap_or_default());
    format!(
        r#"<div id="row-{id}" class="row {unread} {selected}" style="top: {top}px">
        <span class="row-first"><span class="row-title" dir="auto">{title}</span>
        <span class="row-checkout" dir="auto">{checkout}</span></span>
        <span class="row-second"><span class="row-ask" dir="auto">{second}</span>
        <span class="row-source" dir="auto">{source}</span></span></div>"#
    )
}

fn item(Reading { detail, html, .. }: Reading) -> String {
    let title = escaped(&detail.occurrence.title);
    format!(
        r#"<article class="item"><header class="item-header"><div class="item-heading"><h1 dir="auto">{title}</h1>
        <p class="item-facts">&nbsp;</p></div></header><div class="item-scroll"><div class="item-content">
        <div class="markdown" dir="auto">{html}</div></div></div></article>"#
    )
}
