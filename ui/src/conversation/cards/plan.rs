//! The plan's card, and the reader beside the conversation.

use leptos::prelude::*;
use roost_protocol::{CardChoice, PlanText, ReadPlan};

use super::{Handle, heading};
use crate::app::app;
use crate::bridge;
use crate::components::{Entry, Icon, Rendered, copy, focus_soon};

pub(super) fn view(card: Handle, title: String, file: String) -> impl IntoView {
    let (app, key) = (card.app, card.draft_key());
    leptos::task::spawn_local(app.inbox.load_draft(key.clone()));
    let has_draft = Memo::new(move |_| !app.inbox.draft(&key).is_empty());
    let asked_to_modify = RwSignal::new(false);
    let is_modifying = Memo::new(move |_| card.is_live.get() && (asked_to_modify.get() || has_draft.get()));
    let is_reading = Memo::new(move |_| app.talk.plan.read().as_ref().is_some_and(|(line, _)| *line == card.line));
    let modify = move |_| {
        asked_to_modify.set(true);
        focus_soon(".mode-card.live .answer-field");
    };
    let (shown, read, copied) = (file.clone(), file.clone(), file);
    let editor = move || {
        is_modifying.get().then(|| {
            view! {
                <Entry
                    key=card.draft_key()
                    label=t!("card-modify-label")
                    send_label=t!("talk-send")
                    placeholder=t!("card-modify-placeholder")
                    can_send=card.is_live
                    on_send=Callback::new(move |changes| card.choose(CardChoice::Modify(changes)))
                />
            }
        })
    };
    view! {
        {heading("checklist", if title.is_empty() { t!("card-plan") } else { title })}
        <code class="hint">{shown}</code>
        {editor}
        <div class="card-buttons">
            {card.button(CardChoice::Implement, t!("card-implement"), true)}
            <button class="button" disabled=move || !card.is_live.get() on:click=modify>
                {move || matches!(*card.chosen.read(), Some(CardChoice::Modify(_))).then(|| view! { <Icon name="check" /> })}
                {t!("card-modify")}
            </button>
            <button
                class="button"
                aria-expanded=move || is_reading.get().to_string()
                on:click=move |_| app.talk.plan.set((!is_reading.get_untracked()).then(|| (card.line, read.clone())))
            >
                {t!("card-read")}
            </button>
            <button class="button" on:click=move |_| copy(app, copied.clone())>{t!("card-copy-path")}</button>
        </div>
    }
}

#[component]
pub fn PlanReader() -> impl IntoView {
    let talk = app().talk;
    let open = Memo::new(move |_| talk.plan.get());
    let working = Memo::new(move |_| talk.session.read().working);
    let text = RwSignal::new(None::<Result<PlanText, String>>);
    Effect::new(move || {
        // A turn may have changed the file.
        working.get();
        let Some((item, (line, _))) = talk.item.get_value().zip(open.get()) else { return text.set(None) };
        leptos::task::spawn_local(async move {
            let read = bridge::call(ReadPlan { item, line }).await;
            if open.try_get_untracked().flatten().is_some_and(|(wanted, _)| wanted == line) {
                text.set(Some(read.map_err(|error| error.to_string())));
            }
        });
    });
    let body = move || {
        text.get().map(|text| match text {
            Ok(PlanText { text, is_cut }) => {
                view! { <Rendered html=text /> {is_cut.then(|| view! { <p class="notice">{t!("card-plan-cut")}</p> })} }
                    .into_any()
            }
            Err(problem) => view! { <p class="status"><Icon name="warning" /> <span>{problem}</span></p> }.into_any(),
        })
    };
    move || {
        open.get().map(|(_, file)| {
            view! {
                <aside class="plan-reader" aria-label=t!("card-plan")>
                    <header>
                        <code class="hint">{file}</code>
                        <button class="icon-button" aria-label=t!("dialog-close") title=t!("dialog-close") on:click=move |_| talk.plan.set(None)>
                            <Icon name="close" />
                        </button>
                    </header>
                    <div class="plan-text" tabindex="0">{body}</div>
                </aside>
            }
        })
    }
}
