//! The page's way in. Whatever arrives here with the top frame's pass speaks as the operator.
//!
//! Both directions carry JSON as text, which the page's wasm parses much faster than it could
//! walk JavaScript objects.

use roost_engine::{Home, Role};
use roost_i18n::t;
use roost_protocol::machines::ErrandReply;
use roost_protocol::window::{
    ActEverywhere, Started, ToEngine, ToHost, ToMachine, UndoEverywhere, WindowReply, WindowRequest,
};
use roost_protocol::{ChatView, Conversation, Error, HostReply, HostRequest, Result, Show};
use tauri::AppHandle;
use tauri::ipc::Channel;

use crate::shell::Shell;
use crate::{frames, language, render};

#[tauri::command]
pub async fn call(app: AppHandle, pass: String, request: String) -> String {
    let mut reply = match frames::check_pass(&pass).and_then(|()| serde_json::from_str(&request).map_err(Error::broken))
    {
        Ok(request) => handle(&app, request).await,
        Err(error) => Err(error),
    };
    language::retell_reply(Shell::of(&app), &mut reply);
    serde_json::to_string(&reply).unwrap_or_default()
}

#[tauri::command]
pub async fn follow(app: AppHandle, pass: String, events: Channel<String>) -> Result<()> {
    frames::check_pass(&pass).map(|()| Shell::of(&app).page().events = Some(events))
}

async fn handle(app: &AppHandle, request: WindowRequest) -> Result<WindowReply> {
    let shell = Shell::of(app);
    Ok(match request {
        WindowRequest::ToEngine(ToEngine(request)) => {
            WindowReply::ToEngine(shell.host.clone()?.handle(Role::Operator, request).await?)
        }
        WindowRequest::Start(_) => {
            WindowReply::Start(Started { open: shell.page().wanted.take(), command: command_line(&shell.home) })
        }
        WindowRequest::GetWording(_) => WindowReply::GetWording(language::wording(shell)),
        WindowRequest::ToHost(ToHost(request)) => WindowReply::ToHost(ask_host(shell, request).await?),
        WindowRequest::ToMachine(ToMachine { machine, errand }) => {
            WindowReply::ToMachine(match shell.host.clone()?.send(Role::Operator, &machine, errand).await? {
                ErrandReply::Host(reply) => ErrandReply::Host(rendered(shell, reply).await?),
                reply => reply,
            })
        }
        WindowRequest::Read(wanted) => {
            let mut detail = shell.call(Show { item: wanted.id, occurrence: wanted.occurrence }).await?;
            language::translator(shell).retell_detail(&mut detail);
            WindowReply::Read(render::item(shell, detail, wanted.whole).await?)
        }
        WindowRequest::RenderMarkdown(mut wanted) => {
            language::translator(shell)
                .retell(&mut wanted.text, &["board-welcome", "board-example", "board-office-steps"]);
            WindowReply::RenderMarkdown(render::document(shell, wanted.text).await?)
        }
        WindowRequest::GetPiece(wanted) => WindowReply::GetPiece(shell.page().pieces.get(&wanted.key)),
        WindowRequest::ActEverywhere(ActEverywhere(act)) => {
            WindowReply::ActEverywhere(shell.host.clone()?.act_everywhere(Role::Operator, act).await?)
        }
        WindowRequest::UndoEverywhere(UndoEverywhere(undo)) => {
            WindowReply::UndoEverywhere(shell.host.clone()?.undo_everywhere(Role::Operator, undo).await?)
        }
        WindowRequest::SaveBoard(wanted) => WindowReply::SaveBoard(crate::downloads::save_board(app, wanted).await?),
        WindowRequest::OpenFrame(wanted) => WindowReply::OpenFrame(shell.frames.clone()?.open(wanted).await?),
        WindowRequest::OpenLink(link) => {
            if !roost_markdown::is_openable(&link.url) {
                return Err(Error::invalid(t!("error-link")));
            }
            WindowReply::OpenLink(tauri_plugin_opener::open_url(link.url, None::<&str>).map_err(Error::broken)?)
        }
        WindowRequest::OpenSettingsFile(_) => {
            roost_engine::create_settings_file(&shell.home)?;
            let opened = tauri_plugin_opener::open_path(shell.home.config(), None::<&str>);
            WindowReply::OpenSettingsFile(opened.map_err(Error::broken)?)
        }
        WindowRequest::GetDamage(_) => WindowReply::GetDamage(crate::recovery::damage(app).await?),
        WindowRequest::Recover(_) => WindowReply::Recover(crate::recovery::recover(app).await?),
        WindowRequest::Quit(_) => {
            crate::shell::quit(app);
            WindowReply::Quit(())
        }
    })
}

async fn ask_host(shell: &Shell, request: HostRequest) -> Result<HostReply> {
    if let HostRequest::GetConversation(wanted) = &request {
        shell.page().follow_conversation(&wanted.item);
    }
    rendered(shell, shell.host.clone()?.handle_live(Role::Operator, request).await?).await
}

async fn rendered(shell: &Shell, mut reply: HostReply) -> Result<HostReply> {
    match &mut reply {
        HostReply::GetConversation(Conversation { lines, .. })
        | HostReply::GetChat(ChatView { lines, .. })
        | HostReply::GetEarlier(lines) => *lines = render::lines(shell, std::mem::take(lines)).await?,
        HostReply::GetOutput(output) => output.text = render::plain(shell, std::mem::take(&mut output.text)).await?,
        HostReply::ReadPlan(plan) => plan.text = render::document(shell, std::mem::take(&mut plan.text)).await?,
        _ => {}
    }
    Ok(reply)
}

/// `roost`, with whatever it takes for a pasted command to reach this very inbox.
fn command_line(home: &Home) -> String {
    let name = format!("roost{}", std::env::consts::EXE_SUFFIX);
    let quoted = |path: &std::path::Path| shell_words::quote(&path.to_string_lossy()).into_owned();
    let on_path =
        std::env::split_paths(&std::env::var_os("PATH").unwrap_or_default()).any(|folder| folder.join(&name).exists());
    let program = if on_path { "roost".to_owned() } else { quoted(&roost_engine::own_program("roost")) };
    if home.is_usual_place() { program } else { format!("ROOST_HOME={} {program}", quoted(home.path())) }
}
