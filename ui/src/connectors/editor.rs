//! The form that defines a connector.

use leptos::prelude::*;
use roost_protocol::{Definition, SaveConnector, Transport};

use super::ask;
use crate::bridge;
use crate::components::{focus_soon, labelled, segments};
use crate::machines::Site;

fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().map(str::trim).filter(|line| !line.is_empty())
}

/// Parses one `NAME<sign>VALUE` pair per line. A line without the sign is used as both name and value.
fn pairs<All: FromIterator<(String, String)>>(text: &str, sign: char) -> All {
    let session_chain = lines(text).map(|line| line.split_once(sign).unwrap_or((line, line)));
    session_chain.map(|(name, value)| (name.trim().to_owned(), value.trim().to_owned())).collect()
}

fn field(id: &'static str, label: String, hint: String, text: RwSignal<String>, is_list: bool) -> AnyView {
    let control = match is_list {
        true => {
            view! { <textarea id=id class="code" rows="3" spellcheck="false" bind:value=text></textarea> }.into_any()
        }
        false => view! { <input id=id class="code" type="text" spellcheck="false" bind:value=text /> }.into_any(),
    };
    labelled(id, label, hint, None, control)
}

#[component]
pub fn Editor(first: Option<Definition>, on_close: Callback<()>) -> impl IntoView {
    let is_new = first.is_none();
    let Definition { name, transport, command, args, url, headers, env } = first.unwrap_or_default();
    let headers: Vec<_> = headers.iter().map(|(name, value)| format!("{name}: {value}")).collect();
    let env: Vec<_> = env.iter().map(|(child, source)| format!("{child}={source}")).collect();
    let [name, command, args, url, headers, env] = [
        name,
        command.unwrap_or_default(),
        args.join("\n"),
        url.unwrap_or_default(),
        headers.join("\n"),
        env.join("\n"),
    ]
    .map(RwSignal::new);
    let (transport, problem) = (RwSignal::new(transport), RwSignal::new(None));
    focus_soon(".connector-editor input");

    let save = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        let line = |text: RwSignal<String>| text.read_untracked().trim().to_owned();
        let mut definition =
            Definition { name: line(name), transport: transport.get_untracked(), ..Definition::default() };
        if definition.transport == Transport::Stdio {
            definition.command = Some(line(command));
            definition.args = lines(&line(args)).map(str::to_owned).collect();
            definition.env = pairs(&line(env), '=');
        } else {
            (definition.url, definition.headers) = (Some(line(url)), pairs(&line(headers), ':'));
        }
        bridge::in_order(async move {
            match ask(Site::HERE, SaveConnector { definition, is_new }).await {
                Ok(()) => _ = on_close.try_run(()),
                Err(error) => _ = problem.try_set(Some(error.to_string())),
            }
        });
    };
    let transports = [(Transport::Stdio, t!("connector-stdio")), (Transport::Http, t!("connector-http"))];
    let fields = move || match transport.get() {
        Transport::Stdio => vec![
            field("connector-command", t!("connector-command"), t!("connector-command-hint"), command, false),
            field("connector-args", t!("connector-args"), t!("connector-args-hint"), args, true),
            field("connector-env", t!("connector-env"), t!("connector-env-hint"), env, true),
        ],
        Transport::Http => vec![
            field("connector-url", t!("connector-url"), t!("connector-url-hint"), url, false),
            field("connector-headers", t!("connector-headers"), t!("connector-headers-hint"), headers, true),
        ],
    };
    view! {
        <form class="connector-editor" on:submit=save>
            {is_new.then(|| field("connector-name", t!("connector-name"), t!("connector-name-hint"), name, false))}
            <div class="field">
                <span class="field-name">{t!("connector-transport")}</span>
                {segments(t!("connector-transport"), transports, transport.into(), move |own| transport.set(own))}
            </div>
            {fields}
            <div class="field">
                <p class="hint problem" role="alert">{problem}</p>
                <button type="button" class="button" on:click=move |_| on_close.run(())>{t!("connections-cancel")}</button>
                <button type="submit" class="button primary">{t!("connector-save")}</button>
            </div>
        </form>
    }
}
