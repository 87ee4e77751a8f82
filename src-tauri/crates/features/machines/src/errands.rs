//! Requests on their way to another machine: which item each is about, and how long it may take.

use std::path::Path;
use std::time::Duration;

use base64::prelude::*;
use roost_i18n::t;
use roost_protocol::machines::{Errand, machine_of, own_id};
use roost_protocol::*;

/// The item that a request is about, which decides the machine that serves it.
pub fn item_of(request: &mut HostRequest) -> Option<&mut ItemId> {
    match request {
        HostRequest::WarmUp(WarmUp { item, .. }) => item.as_mut(),
        HostRequest::Say(Say { to: Addressee::Item(item), .. })
        | HostRequest::GetConversation(GetConversation { item })
        | HostRequest::GetEarlier(GetEarlier { item, .. })
        | HostRequest::GetOutput(GetOutput { item, .. })
        | HostRequest::StopTurn(StopTurn { item })
        | HostRequest::Retry(Retry { item })
        | HostRequest::EditQueued(EditQueued { item, .. })
        | HostRequest::SendQueued(SendQueued { item })
        | HostRequest::SetModel(SetModel { item, .. })
        | HostRequest::SetMode(SetMode { item, .. })
        | HostRequest::UseCard(UseCard { item, .. })
        | HostRequest::RepeatInAgentMode(RepeatInAgentMode { item, .. })
        | HostRequest::ReadPlan(ReadPlan { item, .. })
        | HostRequest::GetChat(GetChat { item })
        | HostRequest::ReplyToChat(ReplyToChat { item, .. })
        | HostRequest::ToConnectors(ToConnectors(ConnectorRequest::SetTerms(SetTerms { item, .. }))) => Some(item),
        _ => None,
    }
}

/// Gives the machine's items the ids that they have there.
pub fn address(errand: &mut Errand, machine: &str) {
    let items: Vec<&mut ItemId> = match errand {
        Errand::Host(request) => item_of(request).into_iter().collect(),
        Errand::Engine(
            Request::Act(Act { items, .. })
            | Request::GetRows(GetRows { ids: items })
            | Request::DeleteItems(DeleteItems { which: Which::Named(items), .. }),
        ) => items.iter_mut().collect(),
        Errand::Engine(Request::Undo(Undo { item })) => item.iter_mut().collect(),
        Errand::Engine(
            Request::Answer(Answer { item, .. })
            | Request::Show(Show { item, .. })
            | Request::SendNow(SendNow { id: item })
            | Request::MarkSeen(MarkSeen { id: item }),
        ) => vec![item],
        Errand::Engine(_) => Vec::new(),
    };
    for item in items.into_iter().filter(|item| machine_of(item) == Some(machine)) {
        *item = own_id(item).to_owned();
    }
}

/// The page waits for most requests in turn, so a machine that never answers must not hold it for long.
pub fn patience(errand: &Errand) -> Duration {
    Duration::from_secs(match errand {
        Errand::Host(HostRequest::ReplyToChat(_)) => 3_600,
        Errand::Host(
            HostRequest::Attach(_)
            | HostRequest::ToDrop(_)
            | HostRequest::ToConnectors(ToConnectors(ConnectorRequest::PressTool(_))),
        )
        | Errand::Engine(Request::ToBoard(board::ToBoard(board::BoardRequest::GetData(_)))) => 300,
        _ => 30,
    })
}

/// How long a request may be on its way. A decision is void by the time that a silent link is given up.
pub fn shelf_life(errand: &Errand) -> Millis {
    match errand {
        Errand::Engine(Request::Answer(_) | Request::SendNow(_) | Request::Act(_)) => 10_000,
        Errand::Host(HostRequest::Attach(_)) => 300_000,
        _ => 30_000,
    }
}

/// An attachment's content. Only a copy that the person's own attaching made in `folder` is ever read.
pub fn upload(folder: &Path, attachment: &Attachment) -> Result<Attach> {
    let unreadable = |cause: String| Error::invalid(t!("error-read", path = &attachment.path, cause = cause));
    let path = Path::new(&attachment.path).canonicalize().map_err(|error| unreadable(error.to_string()))?;
    if !folder.canonicalize().is_ok_and(|folder| path.starts_with(folder)) {
        return Err(Error::invalid(t!("error-attachment-kind", name = &attachment.name)));
    }
    let bytes = std::fs::read(path).map_err(|error| unreadable(error.to_string()))?;
    Ok(Attach::Pasted { name: attachment.name.clone(), base64: BASE64_STANDARD.encode(bytes) })
}
