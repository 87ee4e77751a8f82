//! One item: its state, its body and its ask.

use leptos::ev;
use leptos::prelude::*;
use roost_protocol::finding::Place;
use roost_protocol::window::Reading;
use roost_protocol::{ItemId, Need, Occurrence, Outcome, Row};

use super::ask::AskPanel;
use super::attached::{self, Files};
use super::chat::OutsideChat;
use super::find::{self, Finder};
use super::header::Header;
use super::terminal::TerminalOfRequest;
use super::{Page, outcome_label};
use crate::app::app;
use crate::commands::Command;
use crate::components::{Icon, Rendered, rendered};
use crate::conversation::{Composer, PlanReader, Transcript};
use crate::inbox::needs;
use crate::machines::{Site, StaleNotice};
use crate::time;

/// A job's error is the end of its body. Beyond this many lines that is out of sight, so the ask repeats it.
const LINES_IN_SIGHT: usize = 20;

#[component]
pub fn ItemView(id: ItemId, reading: ReadSignal<Option<Reading>>, turned_to: RwSignal<Option<Page>>) -> impl IntoView {
    let app = app();
    let first = reading.with_untracked(|reading| reading.as_ref().map(|read| read.detail.clone()))?;
    let (first_row, first_occurrence) = (first.row, first.occurrence);
    let id = StoredValue::new(id);
    let row = Memo::new(move |_| Row {
        unread: false,
        ..app.inbox.row(&id.read_value()).unwrap_or_else(|| first_row.clone())
    });
    // `reading` moves on to the next item just before this view is replaced.
    let own = move |read: &&Reading| read.detail.row.id == *id.read_value();
    let occurrence = Memo::new(move |_| {
        reading.with(|read| read.as_ref().filter(own).map_or(&first_occurrence, |read| &read.detail.occurrence).clone())
    });
    let body = Memo::new(move |_| {
        reading.with(|read| read.as_ref().filter(own).map(|read| read.html.clone())).unwrap_or_default()
    });
    let notes_html = Memo::new(move |_| {
        reading.with(|read| read.as_ref().filter(own).map(|read| read.notes_html.clone())).unwrap_or_default()
    });
    let turn =
        move |occurrence: Option<u32>, whole: bool| turned_to.set(Some(Page { id: id.get_value(), occurrence, whole }));

    let show_all = move || {
        let size = reading.with(|read| read.as_ref()?.cut_from)?;
        let on_click = move |_| turn(Some(occurrence.get_untracked().number), true);
        Some(
            view! { <button class="button show-all" on:click=on_click>{t!("reader-show-all", kilobytes = size.div_ceil(1024))}</button> },
        )
    };
    let notes = move || {
        let notes = Some(notes_html.get()).filter(|notes| !notes.is_empty())?;
        let by_agent = row.read_untracked().filed_by.agent().map(|key| match key {
            roost_protocol::NAMELESS_AGENT => t!("reader-notes-by-agent", agent = t!("reader-nameless-agent")),
            key => t!("reader-notes-by-agent", agent = crate::language::agent_label(key)),
        });
        let (is_expanded, heading) = (by_agent.is_some(), by_agent.unwrap_or_else(|| t!("reader-notes")));
        Some(
            view! { <details class="notes" class:by-agent=is_expanded open=is_expanded><summary>{heading}</summary> <Rendered class="typed" html=notes /></details> },
        )
    };
    // An agent's notes instruct the next agent, so show them expanded and above the body, where they are seen.
    let is_by_agent = row.read_untracked().filed_by.agent().is_some();
    let (parent, is_outside) = row.with_untracked(|row| (row.parent.clone(), row.is_outside_chat()));
    // A type's default ask says nothing that the buttons above do not.
    let has_ask = Memo::new(move |_| {
        let Row { ask, preview, need, answerable, .. } = &*row.read();
        let is_in_body =
            matches!(need, Some(Need::Job { .. })) && (1..=LINES_IN_SIGHT).contains(&body.read().lines().count());
        !ask.is_empty() && (preview.is_none() && !is_in_body || *answerable)
    });
    on_cleanup(move || app.talk.plan.set(None));
    let scroller = NodeRef::<leptos::html::Div>::new();
    // The element is reused from the previous item, so reset its scroll position.
    Effect::new(move || scroller.get().into_iter().for_each(|view| view.set_scroll_top(0)));
    Effect::new(move || {
        app.inbox.awaited_focus.write_value().take().into_iter().for_each(crate::components::focus_soon)
    });
    let (files, finder) = (Files::new(id, occurrence), Finder::new(scroller));
    let placed = Memo::new(move |_| {
        reading.with(|read| read.as_ref().filter(own).map(|read| read.placed.clone())).unwrap_or_default()
    });
    let on_drawn = move |event: ev::Event| {
        files.show_pictures(&event_target(&event));
        finder.refresh();
    };
    let passage = Memo::new(move |_| app.inbox.excerpt(&id.read_value())?.passage);
    Effect::new(move || match passage.get() {
        Some(passage) => untrack(|| {
            if let Place::Occurrence(number) = passage.place {
                turn(Some(number), true);
            }
            finder.seek(passage.word, if let Place::Line(number) = passage.place { Some(number) } else { None });
        }),
        None => finder.close(),
    });
    // What is sought may be beyond the beginning that a long body shows.
    Effect::new(move || {
        if finder.sought.read().is_some()
            && reading.with(|read| read.as_ref().filter(own).is_some_and(|read| read.cut_from.is_some()))
        {
            let page = turned_to.get_untracked().filter(|page| page.id == *id.read_value());
            turn(page.and_then(|page| page.occurrence), true);
        }
    });
    let is_request = row.read_untracked().needs_approval();
    let (transcript, foot) = match parent {
        Some(parent) => {
            let (opened, is_open) = (parent.clone(), Memo::new(move |_| row.read().closed.is_none()));
            let buttons = view! {
                <div class="card-buttons ways-back of-request">
                    <button class="button to-parent" hidden=!Command::Reply.is_allowed() on:click=move |_| app.open_item(opened.clone())>{t!("reader-to-conversation")}</button>
                    <TerminalOfRequest parent is_open />
                </div>
            };
            (buttons.into_any(), ().into_any())
        }
        None if is_request => (().into_any(), ().into_any()),
        None if !Command::Reply.is_allowed() => {
            let has_talk = move || row.with(|row| is_outside || row.working || row.last_reply.is_some());
            let last_reply = move || row.get().last_reply.map(|reply| view! { <p dir="auto">{reply.to_string()}</p> });
            let hint = move || {
                has_talk().then(|| view! { <div class="transcript">{last_reply} <p class="hint">{t!("phone-converse-elsewhere")}</p></div> })
            };
            (hint.into_any(), ().into_any())
        }
        None if is_outside => (view! { <OutsideChat row scroller /> }.into_any(), ().into_any()),
        None => (
            view! { <Transcript item=id.get_value() scroller /> }.into_any(),
            view! { <Composer item=Some(id.get_value()) /> }.into_any(),
        ),
    };
    Some(view! {
        // If the focus is in the item, keep showing the item when the window becomes narrow.
        <div class="item-panes" on:focusin=move |_| app.inbox.reading.set(true)><article class="item" data-guarded=move || app.inbox.guard.get() != crate::inbox::selection::Guard::Down class:permission=is_request data-id=id.get_value().to_string()>
            <Header row occurrence />
            {find::bar(finder)}
            <div class="item-scroll" tabindex="0" {..ev::on(ev::Custom::new(rendered::DRAWN), on_drawn)} node_ref=scroller>
                <div class="item-content" class:has-body=move || !body.read().is_empty() on:click=move |event| files.on_click(&event)>
                    <StaleNotice site=Site::of_item(&id.read_value()) />
                    {move || status(&row.get(), app.minute.get())}
                    {move || (row.get().count > 1).then(|| pager(occurrence.get(), row.get().count, move |number| turn(Some(number), false)))}
                    {is_by_agent.then_some(notes)}
                    <Rendered html=body />
                    {crate::custom::pending_source(row)}
                    {needs::may_settle(&row.read_untracked()).then(|| crate::connectors::details(row))}
                    {show_all}
                    {attached::list(files, placed)}
                    {(!is_by_agent).then_some(notes)}
                </div>
                {move || has_ask.get().then(|| view! { <AskPanel row occurrence /> })}
                {transcript}
            </div>
            {foot}
        </article> <PlanReader /></div>
    })
}

/// Shows how the item was closed, or until when it is snoozed, and its snooze note.
fn status(row: &Row, minute: i64) -> Option<impl IntoView + use<>> {
    let (icon, state) = match (&row.closed, row.wake_at) {
        // An automation's run waits in Done, and its conversation says that it is working.
        (Some(_), _) if row.working => return None,
        (Some(closing), _) => {
            let settled = matches!(closing.outcome, Outcome::Done | Outcome::Answered);
            let text = t!("status-closed", outcome = outcome_label(closing), when = time::ago(closing.at, minute));
            (if settled { "pass" } else { "circle-slash" }, Some(text))
        }
        (None, Some(wake_at)) => ("clockface", Some(t!("status-snoozed", until = time::moment(wake_at)))),
        (None, None) => ("note", None),
    };
    let note = row.snooze_note.as_ref().filter(|_| row.closed.is_none()).map(|note| t!("status-note", note = note));
    let text = Some(state.into_iter().chain(note).collect::<Vec<_>>().join(" ")).filter(|text| !text.is_empty())?;
    Some(view! { <p class="status"><Icon name=icon /> <span>{text}</span></p> })
}

/// Buttons that page through an item's merged repeats.
fn pager(occurrence: Occurrence, count: u32, turn: impl Fn(u32) + Copy + 'static) -> impl IntoView {
    let oldest = occurrence.thinned.saturating_add(1).min(count);
    let button = move |to: u32, icon: &'static str, label: String| {
        view! {
            <button
                class="icon-button"
                title=label.clone()
                aria-label=label
                aria-disabled=(!(oldest..=count).contains(&to)).to_string()
                on:click=move |_| turn(to.clamp(oldest, count))
            >
                <Icon name=icon />
            </button>
        }
    };
    view! {
        <div class="pager">
            {button(occurrence.number - 1, "chevron-left", t!("pager-older"))}
            {button(occurrence.number + 1, "chevron-right", t!("pager-newer"))}
            <span>{t!("pager-place", number = occurrence.number, count = count, when = time::moment(occurrence.at))}</span>
        </div>
    }
}
