//! Chooses the machine that the Board and Dead Drop show. With no other machine it is not there.

use leptos::prelude::*;

use super::Site;
use crate::app::app;
use crate::commands::Command;
use crate::components::Icon;

#[component]
pub fn Switcher() -> impl IntoView {
    let (app, viewed) = (app(), Site::viewed());
    let label = move |site: Site| match site.name() {
        None => t!("machine-here"),
        Some(machine) if app.machines.is_stale(site) => t!("machine-option-down", machine = machine),
        Some(machine) => machine.to_owned(),
    };
    let option = move |site: Site| {
        view! { <option selected=site == viewed value=site.name().unwrap_or_default()>{move || label(site)}</option> }
    };
    let on_change = move |event| match event_target_value(&event).as_str() {
        "" => app.switch_to(Site::HERE),
        name => app.switch_to(Site::named(name)),
    };
    let sites = Memo::new(move |_| app.machines.sites());
    move || {
        (sites.read().len() > 1).then(|| {
            view! {
                <span class="picker machine-switcher" class:elsewhere=viewed != Site::HERE>
                    <Icon name=if viewed == Site::HERE { "vm" } else { "server" } />
                    <span>{viewed.name().map_or_else(|| t!("machine-here"), str::to_owned)}</span>
                    <Icon name="chevron-down" />
                    <select aria-label=t!("machine-switcher") title=Command::NextMachine.tooltip(app) on:change=on_change>
                        {sites.get().into_iter().map(option).collect_view()}
                    </select>
                </span>
            }
        })
    }
}
