//! The delete confirmation dialogs, and the data section of Settings.

use leptos::prelude::*;
use roost_protocol::{Changed, DeleteItems, ItemId, Millis, Reference, Which};

use crate::app::app;
use crate::commands::Command;
use crate::components::Snippet;
use crate::dialogs::{Attempt, Form, choice};
use crate::inbox::steps::Step;
use crate::{bridge, time};

const DAY: Millis = 86_400_000;
/// The confirmation lists at most this many titles.
const MOST_NAMED: usize = 5;

fn deleter(attempt: Attempt, which: impl Fn() -> Which + Send + Sync + 'static) -> Callback<()> {
    let app = app();
    Callback::new(move |()| {
        let which = which();
        attempt.begin();
        let ids = if let Which::Named(ids) = &which { ids.iter().map(Reference::as_id).collect() } else { Vec::new() };
        Step::start(ids, async move {
            if let Some(deleted) = attempt.end(bridge::call(DeleteItems { which, dry_run: false }).await) {
                app.toasts.notice(match deleted.ids.len() {
                    0 if deleted.repeats > 0 => t!("storage-deleted-repeats", count = deleted.repeats),
                    count => t!("storage-deleted", count = count, title = deleted.title),
                });
                app.inbox.on_changed(&Changed { ids: Some(deleted.ids), moved: true });
            }
            Ok(None)
        });
    })
}

pub fn delete_items(ids: Vec<ItemId>) -> impl IntoView {
    let (inbox, attempt, count) = (app().inbox, Attempt::new(), ids.len());
    let titles = untrack(|| {
        ids.iter().filter_map(|id| inbox.row(id)).take(MOST_NAMED).map(|row| row.title.to_string()).collect::<Vec<_>>()
    });
    let more = (count > titles.len()).then(|| "…".to_owned());
    let titles = titles.into_iter().chain(more).map(|title| view! { <li dir="auto">{title}</li> }).collect_view();
    let on_submit = deleter(attempt, move || Which::Named(ids.iter().map(Reference::from).collect()));
    view! {
        <Form class="sheet small deleting" title=t!("storage-delete-title", count = count) verb=t!("storage-delete") attempt on_submit>
            <ul class="doomed">{titles}</ul>
            <p class="hint">{t!("storage-delete-warning")}</p>
        </Form>
    }
}

pub fn delete_old_items() -> impl IntoView {
    let (attempt, opened) = (Attempt::new(), time::now());
    // How many items would go, and how many repeats of other items.
    let (days, count) = (RwSignal::new(90), RwSignal::new(None::<(usize, usize)>));
    let which = move || Which::ClosedBefore(opened - days.get_untracked() * DAY);
    Effect::new(move || {
        days.track();
        count.set(None);
        let which = which();
        bridge::in_order(async move {
            match bridge::call(DeleteItems { which, dry_run: true }).await {
                Ok(chosen) => _ = count.try_set(Some((chosen.ids.len(), chosen.repeats))),
                Err(error) => _ = attempt.problem.try_set(Some(error.to_string())),
            }
        });
    });
    let ages = vec![
        (7, t!("storage-delete-week")),
        (30, t!("storage-delete-month")),
        (90, t!("storage-delete-quarter")),
        (365, t!("storage-delete-year")),
    ];
    let (title, on_submit) = (t!("storage-delete-old-title"), deleter(attempt, which));
    let has_nothing_to_do = Signal::derive(move || count.get().is_none_or(|count| count == (0, 0)));
    let doomed = |(items, repeats): (usize, usize)| {
        let items = (items > 0 || repeats == 0).then(|| t!("storage-delete-count", count = items));
        let repeats = (repeats > 0).then(|| t!("storage-delete-repeats", count = repeats));
        items.into_iter().chain(repeats).collect::<Vec<_>>().join(" ")
    };
    view! {
        <Form class="sheet small deleting" title verb=t!("storage-delete") attempt on_submit has_nothing_to_do>
            {choice(t!("storage-delete-age"), ages, days.into(), move |age| days.set(age))}
            <p class="doomed" role="status" tabindex="-1" autofocus>{move || count.get().map(doomed)}</p>
            <p class="hint">{t!("storage-delete-warning")}</p>
        </Form>
    }
}

#[component]
pub fn DataSettings() -> impl IntoView {
    let app = app();
    view! {
        <div class="card data-settings">
            <div class="field">
                <div class="field-text">
                    <span class="field-name">{t!("storage-settings-old")}</span>
                    <span class="hint">{t!("storage-settings-old-hint")}</span>
                </div>
                <button class="button" on:click=move |_| Command::DeleteOld.run(app)>{t!("storage-delete-old-command")}</button>
            </div>
            <Snippet caption=t!("storage-settings-export") arguments="export roost.json".to_owned() />
        </div>
    }
}
