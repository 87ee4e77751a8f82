//! The dialog that installs, updates, places and removes custom widgets.

use leptos::ev::SubmitEvent;
use leptos::html;
use leptos::prelude::*;
use leptos::task::spawn_local;
use roost_protocol::board::{ApprovalStatus, Edit, Verb};
use roost_protocol::custom::{
    CustomWidget, FetchOffer, GetGallery, InstallCustom, MOST_BUNDLE_BYTES, Offer, RemoveCustom, RevokeCustom,
};
use roost_protocol::{ErrorCode, Result};

use super::{ask, review};
use crate::app::{App, app};
use crate::board::{self, bytes_of, chosen_file};
use crate::bridge::{self, Lane};
use crate::components::Icon;
use crate::dialogs::{Heading, Modal, close};

const INDEX: &str = "board.gallery";

#[derive(Clone, Copy)]
struct Shelf {
    app: App,
    problem: RwSignal<Option<String>>,
    /// A bundle whose name is taken, until the person says that it is an update.
    clashing: RwSignal<Option<Vec<u8>>>,
}

impl Shelf {
    fn attempt(self, work: impl Future<Output = Result<()>> + 'static) {
        self.problem.set(None);
        self.clashing.set(None);
        spawn_local(async move {
            if let Err(error) = work.await {
                self.app.toasts.report_in::<()>(self.problem, Err(error));
            }
        });
    }

    async fn install(self, bundle: Vec<u8>, update: bool) -> Result<()> {
        let widget = ask(InstallCustom { bundle: bundle.clone(), update }).await.inspect_err(|error| {
            self.clashing.try_set((error.code == ErrorCode::Conflict).then_some(bundle));
        })?;
        let (app, name) = (self.app, &widget.name);
        app.toasts.notice(match widget.item {
            Some(_) => t!("custom-toast-pending", name = name),
            None => t!("custom-toast-same", name = name),
        });
        if !update {
            self.place(&widget);
        }
        Ok(())
    }

    fn place(self, widget: &CustomWidget) {
        let Ok(manifest) = &widget.manifest else { return };
        self.app.board.add(manifest.starter(), move |added| {
            if self.app.toasts.or_report(added).is_some() && !self.problem.is_disposed() {
                close(self.app);
            }
        });
    }
}

fn entry(name: String, detail: String, controls: impl IntoView + 'static) -> AnyView {
    view! {
        <li class="shelf-entry" data-name=name.clone()>
            <div><strong>{name.clone()}</strong> <p class="hint" dir="auto">{detail}</p></div>
            {controls}
        </li>
    }
    .into_any()
}

fn revoke_button(app: App, name: String) -> AnyView {
    view! { <button class="button" on:click=move |_| app.attempt_in(Lane::Board, ask(RevokeCustom { name: name.clone() }))>{t!("custom-revoke")}</button> }.into_any()
}

/// Returns the row's list key. It covers only what the row uses, so other changes do not recreate the row.
fn face(widget: &CustomWidget) -> String {
    format!("{:?}", (&widget.name, widget.status, &widget.manifest))
}

fn installed(shelf: Shelf, widget: CustomWidget) -> AnyView {
    let (app, name, is_sure) = (shelf.app, StoredValue::new(widget.name.clone()), RwSignal::new(false));
    let (status, detail) = match (&widget.manifest, widget.status) {
        (Err(problem), _) => (t!("custom-status-broken"), problem.as_str()),
        (Ok(manifest), ApprovalStatus::Pending) => (t!("custom-status-pending"), manifest.title.as_str()),
        (Ok(manifest), ApprovalStatus::Approved) => (t!("custom-status-approved"), manifest.title.as_str()),
        (Ok(manifest), ApprovalStatus::Rejected) => (t!("custom-status-rejected"), manifest.title.as_str()),
    };
    let detail = format!("{status} · {detail}");
    let remove = move |_| match is_sure.get_untracked() {
        true => shelf.attempt(ask(RemoveCustom { name: name.get_value() })),
        false => is_sure.set(true),
    };
    let usable = widget.manifest.is_ok().then(|| {
        let decide = match widget.status {
            ApprovalStatus::Approved => revoke_button(app, name.get_value()),
            _ => view! { <button class="button" on:click=move |_| review(app, name.get_value())>{t!("custom-review")}</button> }.into_any(),
        };
        view! { <button class="button" on:click=move |_| shelf.place(&widget)>{t!("custom-place")}</button> {decide} }
    });
    let label = move || if is_sure.get() { t!("custom-remove-sure") } else { t!("custom-remove") };
    let controls = view! { {usable} <button class="button" class:harmful=is_sure on:click=remove on:blur=move |_| _ = is_sure.try_set(false)>{label}</button> };
    entry(name.get_value(), detail, controls)
}

fn offered(shelf: Shelf, Offer { name, description, address, is_recipe }: Offer) -> AnyView {
    let own = name.clone();
    let is_installed = Memo::new(move |_| shelf.app.customs.all().iter().any(|widget| widget.name == own));
    let take = move |_| {
        let (address, update) = (address.clone(), is_installed.get_untracked());
        shelf.attempt(async move {
            let file = ask(FetchOffer { address }).await?;
            if !is_recipe {
                return shelf.install(file, update).await;
            }
            let edited = board::ask(Edit::from(Verb::Import { file, beside: true })).await?;
            shelf.app.toasts.undoable(edited.revision.summary.to_string());
            Ok(())
        });
    };
    let label = move || match is_installed.get() {
        _ if is_recipe => t!("custom-import"),
        true => t!("custom-update"),
        false => t!("custom-install"),
    };
    entry(name, description.to_string(), view! { <button class="button" on:click=take>{label}</button> })
}

/// A gallery is fetched only when the person asks, so opening this causes no traffic.
#[component]
pub fn ShelfSheet() -> impl IntoView {
    let app = app();
    app.customs.follow();
    let shelf = Shelf { app, problem: RwSignal::default(), clashing: RwSignal::default() };
    let (index, examples, offers) =
        (RwSignal::new(String::new()), RwSignal::new(Vec::new()), RwSignal::new(None::<Vec<Offer>>));
    let (is_loading, field) = (RwSignal::new(false), NodeRef::<html::Input>::new());
    shelf.attempt(async move {
        index.try_set(bridge::recall(INDEX.to_owned()).await.unwrap_or_default());
        ask(GetGallery { index: None }).await.map(|own| _ = examples.try_set(own))
    });
    let load = move |event: SubmitEvent| {
        event.prevent_default();
        let named = index.get_untracked().trim().to_owned();
        bridge::remember(INDEX.to_owned(), named.clone());
        offers.set(None);
        is_loading.set(true);
        shelf.attempt(async move {
            let found = ask(GetGallery { index: Some(named) }).await;
            is_loading.try_set(false);
            found.map(|found| _ = offers.try_set(Some(found)))
        });
    };
    let on_file = move |event| {
        let Some(file) = chosen_file(&event) else { return };
        shelf.attempt(async move { shelf.install(bytes_of(&file, MOST_BUNDLE_BYTES).await?, false).await });
    };
    let update = move |_| {
        shelf.clashing.get_untracked().into_iter().for_each(|bundle| shelf.attempt(shelf.install(bundle, true)))
    };
    let all = Memo::new(move |_| app.customs.all());
    let list = move |offers: Vec<Offer>| offers.into_iter().map(|offer| offered(shelf, offer)).collect_view();
    let gallery = move || match offers.get() {
        Some(offers) if offers.is_empty() => view! { <p class="hint">{t!("custom-gallery-empty")}</p> }.into_any(),
        Some(offers) => view! { <ul>{list(offers)}</ul> }.into_any(),
        None => is_loading
            .get()
            .then(|| view! { <p class="hint" role="status">{t!("custom-gallery-loading")}</p> })
            .into_any(),
    };
    view! {
        <Modal class="sheet shelf" label=t!("custom-title")>
            <Heading title=t!("custom-title") />
            <div class="sheet-body">
                <section class="shelf-installed">
                    <h3>{t!("custom-installed")}</h3>
                    <p class="hint" hidden=move || !all.read().is_empty()>{t!("custom-none")}</p>
                    <ul><For each=move || all.get() key=face children=move |widget| installed(shelf, widget) /></ul>
                </section>
                <section class="shelf-examples">
                    <h3>{t!("custom-examples")}</h3>
                    <ul>{move || list(examples.get())}</ul>
                </section>
                <section class="shelf-gallery">
                    <h3>{t!("custom-gallery")}</h3>
                    <form class="control" on:submit=load>
                        <input type="text" spellcheck="false" aria-label=t!("custom-gallery-index") placeholder=t!("custom-gallery-index") bind:value=index />
                        <button class="button" disabled=move || index.read().trim().is_empty()>{t!("custom-gallery-load")}</button>
                    </form>
                    {gallery}
                </section>
            </div>
            <footer>
                <p class="hint problem" role="alert">{shelf.problem}</p>
                <button class="button primary" hidden=move || shelf.clashing.read().is_none() on:click=update>{t!("custom-update")}</button>
                <button class="button" on:click=move |_| field.get_untracked().iter().for_each(|field| field.click())>{t!("custom-from-file")}</button>
                <input type="file" accept=".json,application/json" hidden node_ref=field on:change=on_file />
            </footer>
        </Modal>
    }
}

/// Lists the approved custom widgets in the approvals widget.
#[component]
pub fn ApprovedWidgets() -> impl IntoView {
    let app = app();
    app.customs.follow();
    let names = move || {
        let approved = app.customs.all().into_iter().filter(|widget| widget.status == ApprovalStatus::Approved);
        approved.map(|widget| widget.name).collect::<Vec<_>>()
    };
    let row = move |name: String| {
        view! {
            <div class="approval" data-name=name.clone()>
                <Icon name="extensions" />
                <div><p>{name.clone()}</p> <p class="hint">{t!("widget-kind-custom")}</p></div>
                {revoke_button(app, name.clone())}
            </div>
        }
    };
    view! { <For each=names key=String::clone children=row /> }
}
