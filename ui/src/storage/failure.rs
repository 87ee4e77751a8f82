//! The error screen shown when nothing else can be. For a damaged database it offers to restore the backup.

use leptos::prelude::*;
use roost_protocol::{Damage, GetDamage, Recover};

use crate::app::app;
use crate::commands::Command;
use crate::components::Placeholder;
use crate::{bridge, time};

#[component]
pub fn Failure(message: String) -> impl IntoView {
    let damage = RwSignal::new(None::<Damage>);
    leptos::task::spawn_local(async move { _ = damage.try_set(bridge::call(GetDamage {}).await.ok().flatten()) });
    let content = move || match damage.get() {
        Some(damage) => offer(damage).into_any(),
        None => {
            view! { <Placeholder icon="error" title=t!("failure-title") message=message.clone()>{quit()}</Placeholder> }
                .into_any()
        }
    };
    view! { <main class="failure" role="alert">{content}</main> }
}

fn quit() -> impl IntoView {
    let app = app();
    view! { <button class="button" on:click=move |_| Command::Quit.run(app)>{t!("command-quit")}</button> }
}

fn offer(Damage { path, backup }: Damage) -> impl IntoView {
    let (message, verb) = match backup {
        Some((at, items)) => {
            (t!("storage-failure-backup", when = time::moment(at), items = items), t!("storage-restore"))
        }
        None => (t!("storage-failure-no-backup"), t!("storage-start-afresh")),
    };
    let (is_busy, problem) = (RwSignal::new(false), RwSignal::new(None::<String>));
    let recover = move |_| {
        is_busy.set(true);
        leptos::task::spawn_local(async move {
            if let Err(error) = bridge::call(Recover {}).await {
                is_busy.try_set(false);
                problem.try_set(Some(error.to_string()));
            }
        });
    };
    view! {
        <Placeholder icon="database" title=t!("storage-failure-title") message>
            <p>{t!("storage-failure-kept", path = path)}</p>
            <div class="button-row">
                <button class="button primary" disabled=is_busy on:click=recover>{verb}</button>
                {quit()}
            </div>
            {move || problem.get().map(|problem| view! { <div class="hint problem">{problem}</div> })}
        </Placeholder>
    }
}
