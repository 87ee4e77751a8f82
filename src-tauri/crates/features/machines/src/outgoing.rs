//! Prepares a request to be sent to another machine.

use std::path::Path;

use base64::prelude::*;
use roost_i18n::t;
use roost_protocol::{Attach, Attachment, Error, Request, Result};

/// Rewrites the request's item ids to the ids that they have on `machine`.
pub fn address(request: &mut Request, machine: &str) {
    request.route().into_items().into_iter().for_each(|item| item.address_to(machine));
}

/// Reads an attachment for sending. Only the copies that Roost made in `folder` are ever read.
pub fn upload(folder: &Path, attachment: &Attachment) -> Result<Attach> {
    let unreadable = |cause: String| Error::invalid(t!("error-read", path = &attachment.path, cause = cause));
    let path = Path::new(&attachment.path).canonicalize().map_err(|error| unreadable(error.to_string()))?;
    if !folder.canonicalize().is_ok_and(|folder| path.starts_with(folder)) {
        return Err(Error::invalid(t!("error-attachment-kind", name = &attachment.name)));
    }
    let bytes = std::fs::read(path).map_err(|error| unreadable(error.to_string()))?;
    Ok(Attach::Pasted { name: attachment.name.clone(), base64: BASE64_STANDARD.encode(bytes) })
}
