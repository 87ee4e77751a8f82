//! A message and its attachments, as ACP content.

use agent_client_protocol::v1::schema as acp;
use base64::prelude::*;
use roost_i18n::t;
use roost_protocol::{Attachment, Error, Message, Result};

pub(crate) fn blocks(
    briefing: Option<String>,
    message: Message,
    abilities: &acp::PromptCapabilities,
    remote: bool,
) -> Result<Vec<acp::ContentBlock>> {
    let texts = briefing.into_iter().chain(Some(message.text).filter(|text| !text.is_empty()));
    let texts = texts.map(|text| Ok(acp::ContentBlock::Text(acp::TextContent::new(text))));
    texts.chain(message.attachments.iter().map(|attachment| attached(attachment, abilities, remote))).collect()
}

/// The media type of a file that is sent as a picture.
pub fn image_type(name: &str) -> Option<&'static str> {
    mime_guess::from_path(name)
        .first_raw()
        .filter(|kind| ["image/png", "image/jpeg", "image/gif", "image/webp"].contains(kind))
}

fn attached(
    Attachment { name, path }: &Attachment,
    abilities: &acp::PromptCapabilities,
    remote: bool,
) -> Result<acp::ContentBlock> {
    let read =
        || std::fs::read(path).map_err(|error| Error::broken(t!("error-read", path = path, cause = error.to_string())));
    let kind = mime_guess::from_path(name).first_or_octet_stream();
    if let Some(image) = image_type(name).filter(|_| abilities.image) {
        return Ok(acp::ContentBlock::Image(acp::ImageContent::new(BASE64_STANDARD.encode(read()?), image)));
    }
    // Short text is sent inline. A link would cost a tool call, and is useless to a remote agent.
    let text = roost_text::decode(&read()?);
    let is_text = !roost_text::is_binary(&text) && kind.essence_str() != "application/pdf";
    if is_text && (remote || text.len() <= 64 * 1024) {
        let framed = crate::briefing::untrusted(&roost_text::flatten(&text))?;
        return Ok(acp::ContentBlock::Text(acp::TextContent::new(format!("Attached file {name:?}:\n{framed}"))));
    }
    match url::Url::from_file_path(path).ok().filter(|_| !remote) {
        Some(address) => Ok(acp::ContentBlock::ResourceLink(acp::ResourceLink::new(name, address))),
        None => Err(Error::invalid(t!("error-attachment-remote", name = name))),
    }
}
