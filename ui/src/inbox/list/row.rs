//! One row: enough to settle the item without opening it.

use leptos::attr::custom::custom_attribute;
use leptos::ev::MouseEvent;
use leptos::prelude::*;
use roost_protocol::finding::Excerpt;
use roost_protocol::{ItemId, Outcome, Row};

use super::Position;
use super::swipe::Swipe;
use crate::app::{Dialog, app};
use crate::components::page::is_touch;
use crate::components::{Icon, TypeIcon};
use crate::inbox::excerpts::marked;
use crate::inbox::needs;
use crate::inbox::reader::outcome_label;
use crate::machines::{MachineTag, Site};
use crate::{language, time};

pub fn element_id(id: &ItemId) -> String {
    format!("row-{id}")
}

#[component]
pub fn ListRow(id: ItemId, position: Memo<Position>) -> impl IntoView {
    let app = app();
    let inbox = app.inbox;
    let element = element_id(&id);
    let id = StoredValue::new(id);
    let row = Memo::new(move |_| inbox.row(&id.read_value()));
    let selected = Memo::new(move |_| inbox.selected.with(|selected| selected.as_ref() == Some(&*id.read_value())));
    let marked = Memo::new(move |_| inbox.marked.with(|marked| marked.contains(&*id.read_value())));
    // Keep `unread` apart, so that marking a row as read changes a class without redrawing the row.
    let unread = Memo::new(move |_| row.with(|row| row.as_ref().is_some_and(|row| row.unread)));
    let content = Memo::new(move |_| row.get().map(|row| Row { unread: false, ..row }));
    let excerpt = Memo::new(move |_| inbox.excerpt(&id.read_value()));

    let swipe = Swipe::new(row);
    let on_click = move |event: MouseEvent| {
        if event.shift_key() {
            inbox.mark_up_to(&id.read_value());
        } else if event.ctrl_key() || event.meta_key() {
            inbox.toggle_mark(id.get_value());
        } else {
            inbox.marked.set(Default::default());
            inbox.reading.set(true);
            inbox.select(id.get_value());
        }
    };
    let on_context = move |event: MouseEvent| {
        event.prevent_default();
        if !marked.get_untracked() {
            inbox.marked.set(Default::default());
        }
        inbox.select(id.get_value());
        app.dialog.set(Some(Dialog::RowMenu(event.client_x(), event.client_y())));
    };
    let on_mark = move |event: MouseEvent| {
        event.stop_propagation();
        inbox.toggle_mark(id.get_value());
    };
    view! {
        <div
            id=element
            class="row"
            class:selected=selected
            class:marked=marked
            class:unread=unread
            role="treeitem"
            {..custom_attribute("aria-level", "2")}
            aria-posinset=move || position.get().number
            aria-setsize=move || position.get().of
            aria-selected=move || (selected.get() || marked.get()).to_string()
            aria-description=move || unread.get().then(|| t!("row-unread"))
            style:top=move || format!("{}px", position.get().top)
            class:swiping=move || swipe.offset.get() != 0
            style=("--swiped", move || Some(swipe.offset.get()).filter(|offset| *offset != 0).map(|offset| format!("{offset}px")))
            on:click=on_click
            on:contextmenu=on_context
            on:pointerdown=move |event| swipe.begin(&event)
            on:pointermove=move |event| swipe.follow(&event)
            // Otherwise Chromium takes the swipe for a fling, and the next tap for stopping that.
            on:touchmove=move |event| if swipe.offset.get_untracked() != 0 { event.prevent_default() }
            on:pointerup=move |_| swipe.end(app)
            on:pointercancel=move |_| swipe.cancel()
        >
            {move || swipe.hint()}
            <span class="row-mark" title=t!("command-mark") on:click=on_mark><Icon name="check" /></span>
            {move || content.get().map(|row| view! { <Content row excerpt=excerpt.get() /> })}
        </div>
    }
}

#[component]
fn Content(row: Row, excerpt: Option<Excerpt>) -> impl IntoView {
    let minute = app().minute;
    let site = Site::of_item(&row.id);
    let (look, is_guess) = (needs::look(&row), needs::is_guess(&row));
    let checkout = row.checkout_label();
    let when = match (&row.closed, row.wake_at, row.expires_at) {
        (None, Some(wake_at), _) => time::moment(wake_at).into_any(),
        (None, None, Some(expires_at)) => {
            let left = time::countdown(expires_at);
            view! { <span class="expiring">{move || t!("row-time-left", span = left())}</span> }.into_any()
        }
        (closed, ..) => {
            let at = closed.as_ref().map_or(row.active_at, |closing| closing.at);
            (move || time::age(at, minute.get())).into_any()
        }
    };
    // Search results mix closed items with open ones, and a passage may take the place of the outcome.
    let outcome = row.closed.as_ref().filter(|_| excerpt.is_some()).map(|closing| {
        let is_settled = matches!(closing.outcome, Outcome::Done | Outcome::Answered);
        (if is_settled { "check" } else { "close" }, outcome_label(closing))
    });
    let (words, passage) = excerpt.map(|excerpt| (excerpt.words, excerpt.passage)).unwrap_or_default();
    let (class, second_line) = match (&row.closed, row.answer_label().map(language::shorten_answer)) {
        (_, answer) if passage.is_some() && (answer.is_none() || row.closed.is_some()) => {
            ("", passage.map(|passage| passage.text).unwrap_or_default())
        }
        (Some(closing), Some(answer)) => ("", t!("row-answered", outcome = outcome_label(closing), answer = answer)),
        (Some(closing), None) => ("", outcome_label(closing)),
        (None, Some(answer)) => ("held", t!("row-sending", answer = answer)),
        (None, None) if row.working => ("held", needs::turn_label(row.waits_for)),
        (None, None) if row.last_reply.is_some() && !row.question => ("", row.last_reply.unwrap_or_default().into()),
        (None, None) if row.ask.is_empty() => ("", look.clone().map(|(_, name)| name).unwrap_or_default()),
        (None, None) if !needs::may_settle(&row) => ("", t!("phone-awaits-approval")),
        (None, None) if row.parent.is_some() && is_touch() => ("", needs::request_ask(&row)),
        // The title is the question already, so this line shows how to answer it.
        (None, None) if (row.ask == row.title || row.parent.is_some()) && !needs::choices(&row).is_empty() => (
            "",
            needs::choices(&row)
                .iter()
                .zip(1..)
                .map(|(label, key)| if is_touch() { (*label).to_owned() } else { format!("{key}  {label}") })
                .collect::<Vec<_>>()
                .join(if is_touch() { " · " } else { "\u{2003}" }),
        ),
        (None, None) if row.ask == row.title => ("", t!("row-awaits-answer")),
        (None, None) => ("", row.preview.unwrap_or_else(|| row.ask.into())),
    };
    view! {
        {match look {
            Some((icon, name)) => view! { <span class="type-icon" role="img" aria-label=name><Icon name=icon /></span> }.into_any(),
            None => view! { <TypeIcon type_key=row.type_key /> }.into_any(),
        }}
        <span class="row-first">
            <span class="row-title" dir="auto">{marked(row.title.to_string(), &words)}</span>
            {(row.count > 1).then(|| view! { <span class="row-count">{t!("row-count", count = row.count)}</span> })}
            {checkout.map(|names| view! { <span class="row-checkout" dir="auto">{names}</span> })}
            {row.task.map(|task| view! { <span class="row-task" dir="auto">{task.to_string()}</span> })}
            {is_guess.then(|| view! { <span class="row-guess" title=t!("need-guess-detail")>{t!("need-guess")}</span> })}
            {row.is_pinned.then(|| view! { <span class="row-pin" role="img" aria-label=t!("view-pinned")><Icon name="pinned" /></span> })}
            {outcome.map(|(icon, label)| view! { <span class="row-closed" role="img" title=label.clone() aria-label=label><Icon name=icon /></span> })}
            <span class="row-when">{when}</span>
        </span>
        <span class="row-second">
            <span class=format!("row-ask {class}") dir="auto">{marked(second_line.replace('\n', " "), &words)}</span>
            <span class="row-source" dir="auto">{marked(row.source, &words)}</span>
            <MachineTag site />
        </span>
    }
}
