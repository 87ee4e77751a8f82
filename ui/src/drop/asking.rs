//! The person's own question to a peer's agent.

use leptos::prelude::*;
use roost_protocol::dead_drop::{AskPeer, Exchange, GetThreads};

use super::{ask, parts};
use crate::app::app;
use crate::components::{Entry, picker};
use crate::machines::Site;
use crate::time;

#[component]
pub fn Asking(exchange: Memo<Exchange>) -> impl IntoView {
    let (app, site) = (app(), Site::viewed());
    let (id, created_at, peers) = exchange.with_untracked(|own| (own.id, own.created_at, own.terms.peers.clone()));
    let to = RwSignal::new(peers.first().cloned().unwrap_or_default());
    let draft = site.memory(&format!("question-{id}-{created_at}"));
    let key = draft.clone();
    // A question that may or may not have been sent. Resending it reuses its id, so it cannot arrive twice.
    let doubtful = StoredValue::new(None::<AskPeer>);

    let on_send = Callback::new(move |body: String| {
        let to = to.get_untracked();
        let same = doubtful.write_value().take().filter(|earlier| earlier.to == to && earlier.body == body);
        let call =
            same.unwrap_or_else(|| AskPeer { exchange: id, to, body, request_id: format!("own{}", time::now()) });
        let draft = draft.clone();
        app.inbox.set_draft(draft.clone(), String::new());
        leptos::task::spawn_local(async move {
            let Err(error) = ask(site, call.clone()).await else { return };
            let threads = ask(site, GetThreads { exchange: id }).await.unwrap_or_default().threads;
            let mut writes = threads.iter().flatten().filter_map(|letter| letter.write.as_ref());
            // A question that reached the journal already shows its error in its thread, with a retry button.
            if !writes.any(|write| write.key.ends_with(&call.request_id)) {
                app.toasts.error(error.to_string());
                let since = untrack(|| app.inbox.draft(&draft));
                app.inbox.set_draft(
                    draft,
                    if since.is_empty() { call.body.clone() } else { format!("{}\n{since}", call.body) },
                );
                doubtful.try_set_value(Some(call));
            }
        });
    });
    let recipient = (peers.len() > 1).then(|| {
        let options = peers.iter().map(|peer| (peer.clone(), parts::short_id(peer).to_owned())).collect();
        picker(t!("delivery-to"), options, Signal::derive(move || Some(to.get())), false, move |peer| to.set(peer))
    });
    let placeholder =
        Signal::derive(move || t!("delivery-ask-placeholder", peer = parts::owner(&to.read()).to_owned()));
    view! {
        <div class="drop-asking">
            {recipient}
            <Entry key label=t!("delivery-ask") send_label=t!("delivery-send") placeholder can_send=true on_send />
        </div>
    }
}
