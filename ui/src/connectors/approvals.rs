//! The approvals widget: what waits for the person, the grants, and the audit log.

use leptos::prelude::*;
use roost_protocol::{AuditEntry, Connector, GetAudit, ItemId, ListApprovals, ListConnectors, Need};

use super::action::Parked;
use super::{coverage, follow, grant_buttons, status_label};
use crate::app::app;
use crate::components::Icon;
use crate::inbox::look;
use crate::machines::Site;
use crate::time;

const LOG_PAGE: u32 = 25;

#[component]
pub fn Approvals(limit: Signal<usize>) -> impl IntoView {
    let (waiting, all) =
        (follow(Site::viewed(), || Some(ListApprovals {})), follow(Site::viewed(), || Some(ListConnectors {})));
    let shown = move || waiting.get().into_iter().flatten().take(limit.get()).collect::<Vec<_>>();
    let remark = move || {
        let count = waiting.read().as_ref()?.len();
        let more = count.saturating_sub(limit.get());
        let remark = if count == 0 { t!("widget-no-approvals") } else { t!("connector-more", count = more) };
        (count == 0 || more > 0).then(|| view! { <p class="hint">{remark}</p> })
    };
    // Not cut to the limit, so that every grant can be revoked.
    let grants = move || {
        let connectors = all.get().unwrap_or_default().connectors.into_iter();
        connectors
            .filter(|connector| connector.request.is_none() || super::is_granted(connector))
            .map(grant)
            .collect_view()
    };
    view! {
        <div class="approvals">
            <For each=shown key=ItemId::clone children=|item| view! { <Waiting item /> } />
            {remark}
            {grants}
            <crate::custom::ApprovedWidgets />
            <AuditLog site=Site::viewed() />
        </div>
    }
}

#[component]
fn Waiting(item: ItemId) -> impl IntoView {
    let (app, item) = (app(), StoredValue::new(item));
    app.inbox.pin(item.get_value());
    let is_known = Memo::new(move |_| app.inbox.row(&item.read_value()).is_some());
    move || {
        let row = is_known.get().then(|| untrack(|| app.inbox.row(&item.read_value())))??;
        if matches!(row.need, Some(Need::Action { .. })) {
            return Some(view! { <Parked item=row.id /> }.into_any());
        }
        let (icon, _) = look(&row)?;
        let line = view! {
            <div class="approval waiting">
                <Icon name=icon />
                <div><p dir="auto">{row.title.to_string()}</p> <p class="hint" dir="auto">{row.ask.to_string()}</p></div>
                <button class="button" on:click=move |_| app.open_item(item.get_value())>{t!("connector-open")}</button>
            </div>
        };
        Some(line.into_any())
    }
}

fn grant(connector: Connector) -> impl IntoView {
    let (tone, words) = status_label(&connector);
    view! {
        <div class="approval">
            <Icon name="plug" />
            <div>
                <p>{connector.definition.name.clone()} " " <span class=format!("agent-state {tone}")>{words}</span></p>
                <p class="hint">{coverage(&connector)}</p>
            </div>
            {grant_buttons(Site::viewed(), &connector)}
        </div>
    }
}

#[component]
pub fn AuditLog(site: Site) -> impl IntoView {
    let (app, limit) = (app(), RwSignal::new(0));
    let entries =
        follow(site, move || Some(GetAudit { before: None, limit: limit.get() }).filter(|wanted| wanted.limit > 0));
    let entry = move |AuditEntry { at, subject, asked_by, decided_by, text, .. }| {
        let name = |who: String| t!("connector-who", who = who.replace("agent:", ""), role = who);
        let asked = asked_by.map(|who| t!("connector-asked-by", who = name(who)));
        let decided = decided_by.map(|who| t!("connector-decided-by", who = name(who)));
        let people = asked.into_iter().chain(decided).collect::<Vec<_>>().join(" · ");
        view! {
            <li>
                <p><code>{subject}</code> <span class="hint">{people}</span> <time class="hint" title=time::moment(at)>{move || time::ago(at, app.minute.get())}</time></p>
                <p class="audit-text" tabindex="0" dir="auto">{text.to_string()}</p>
            </li>
        }
    };
    let count = move || entries.read().as_ref().map(Vec::len);
    view! {
        <details class="audit">
            <summary on:click=move |_| limit.set(LOG_PAGE)><Icon name="chevron-right" /> {t!("connector-audit")}</summary>
            <ol><For each=move || entries.get().unwrap_or_default() key=|entry| entry.seq children=entry /></ol>
            {move || (count() == Some(0)).then(|| view! { <p class="hint">{t!("connector-audit-empty")}</p> })}
            {move || (count() == Some(limit.get() as usize)).then(|| view! {
                <button class="button" on:click=move |_| *limit.write() *= 2>{t!("connector-audit-older")}</button>
            })}
        </details>
    }
}
