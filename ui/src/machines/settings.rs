//! The Machines section of Settings, and the list of machines that are paired with this one.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use leptos::task::spawn_local;
use roost_protocol::Result;
use roost_protocol::machines::{AddMachine, LinkState, Machine, Pairing, RemoveMachine, RevokePairing};

use super::marks::retry_button;
use super::{Site, ask};
use crate::app::{App, app};
use crate::components::{Icon, problem_line, remove_button};
use crate::time;

#[component]
pub fn MachineSettings() -> impl IntoView {
    let app = app();
    app.refresh_machines();
    let machines = move || app.machines.all.get().machines.into_iter().map(machine).collect_view();
    let pairings = move || {
        let pairings = Some(app.machines.all.get().pairings).filter(|pairings| !pairings.is_empty())?;
        Some(view! {
            <div class="card pairings">
                <div class="field"><p class="hint">{t!("machine-pairings-lead")}</p></div>
                {pairings.into_iter().map(pairing).collect_view()}
            </div>
        })
    };
    view! {
        <p class="hint lead">{t!("machine-settings-lead")}</p>
        <div class="card machines">{machines} <AddForm /></div>
        {pairings}
    }
}

/// Not queued with other requests, since ssh may take many seconds. Returns a warning, if there is one.
async fn pair(app: App, wanted: AddMachine) -> Result<Option<String>> {
    let added = ask(wanted).await?;
    app.toasts.notice(t!("machine-added", machine = &added.name));
    Ok((!added.in_keyring).then(|| t!("machine-added-no-keyring", machine = added.name)))
}

fn machine(Machine { name, target, state, version, heard_at, queued, .. }: Machine) -> impl IntoView {
    let (app, name) = (app(), Site::named(&name).name().unwrap_or_default());
    let (tone, words, cause) = match state {
        LinkState::Connected => ("running", t!("machine-connected"), None),
        LinkState::Connecting => ("", t!("machine-connecting"), None),
        LinkState::Unreachable(cause) => ("problem", t!("machine-unreachable"), Some(cause)),
    };
    let facts = [
        version.map(|version| t!("machine-version", version = version)),
        heard_at.filter(|_| cause.is_some()).map(|at| t!("machine-heard", when = time::moment(at))),
        (queued > 0).then(|| t!("machine-queued", count = queued)),
    ];
    let facts = [Some(target.clone())].into_iter().chain(facts).flatten().collect::<Vec<_>>().join(" · ");
    let remove = move || {
        spawn_local(async move {
            let Some(removed) = app.toasts.or_report(ask(RemoveMachine { name: name.to_owned() }).await) else {
                return;
            };
            app.toasts.notice(match removed.unpaired {
                true => t!("machine-removed", machine = name),
                false => t!("machine-removed-untold", machine = name),
            });
        })
    };
    let again = move |_| {
        let wanted = AddMachine { name: name.to_owned(), target: target.clone(), ..AddMachine::default() };
        spawn_local(async move { _ = app.toasts.or_report(pair(app, wanted).await) });
    };
    let warning = cause.map(|cause| view! {
        <p class="hint problem" dir="auto">{cause.to_string()}</p>
        <div class="button-row">{retry_button(name)} <button class="button" on:click=again>{t!("machine-pair-again")}</button></div>
    });
    view! {
        <div class="connection machine" data-name=name>
            <div class="field">
                <Icon name="server" />
                <span class="field-name">{name}</span>
                <span class=format!("agent-state {tone}")>{words}</span>
                {remove_button(t!("machine-remove"), remove)}
            </div>
            <div class="agent-body"><p class="hint">{facts}</p> {warning}</div>
        </div>
    }
}

fn pairing(Pairing { id, label, address, paired_at, .. }: Pairing) -> impl IntoView {
    let app = app();
    view! {
        <div class="field">
            <div class="field-text">
                <span class="field-name" dir="auto">{label}</span>
                <span class="hint">{t!("machine-pairing-facts", address = address, when = time::moment(paired_at))}</span>
            </div>
            <button class="button" on:click=move |_| app.attempt(ask(RevokePairing { id: id.clone() }))>{t!("machine-revoke")}</button>
        </div>
    }
}

#[component]
fn AddForm() -> impl IntoView {
    let (app, is_busy, problem) = (app(), RwSignal::new(false), RwSignal::new(None::<String>));
    let fields @ [name, target, command] = [(); 3].map(|()| RwSignal::new(String::new()));
    let on_submit = move |event: SubmitEvent| {
        event.prevent_default();
        let [name, target, command] = fields.map(|field| field.get_untracked());
        is_busy.set(true);
        problem.set(None);
        spawn_local(async move {
            let paired = pair(app, AddMachine { name, target, command: Some(command), unreachable_after: None }).await;
            if let Some(warning) = app.toasts.report_in(problem, paired) {
                fields.iter().for_each(|field| _ = field.try_set(String::new()));
                problem.try_set(warning);
            }
            is_busy.try_set(false);
        });
    };
    let input = |id: &'static str, label: String, value: RwSignal<String>| {
        view! { <input id=id type="text" spellcheck="false" autocomplete="off" aria-label=label.clone() placeholder=label bind:value=value /> }
    };
    view! {
        <form class="field add-machine" on:submit=on_submit>
            {input("machine-name", t!("machine-name"), name)}
            {input("machine-target", t!("machine-target"), target)}
            {input("machine-command", t!("machine-command"), command)}
            <button type="submit" class="button" disabled=move || is_busy.get() || name.read().trim().is_empty() || target.read().trim().is_empty()>
                <Icon name="add" /> {move || if is_busy.get() { t!("machine-adding") } else { t!("machine-add") }}
            </button>
            {problem_line(problem)}
        </form>
    }
}
