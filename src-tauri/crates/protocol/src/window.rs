//! What a screen asks of the gateway, and of the desktop shell around it.

use serde::{Deserialize, Serialize};

use crate::{Act, Detail, Error, ItemId, Undo};

/// Says that the page is listening.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Start {}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Started {
    /// The item that was asked for while the page was loading.
    pub open: Option<ItemId>,
    /// How to run this data folder's `roost` from a shell, for commands that can be copied.
    pub command: String,
    /// As [`crate::Event::Quitting`], if that came while the page was loading.
    pub quitting: Option<Vec<String>>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct GetLocalization {}

/// The page's language and translations.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Localization {
    pub language: String,
    /// The locale for dates and numbers.
    pub formats: String,
    /// The text of its Fluent files, which is empty for English.
    pub catalogue: String,
    /// The titles that the first board and the templates store in English, each with its translation.
    pub stock_titles: Vec<(String, String)>,
    /// How the slugs of the tabs that come from templates begin.
    pub template_ids: Vec<String>,
    /// The key and the label of each vendor's agent.
    pub agents: Vec<(String, String)>,
}

/// Fetches an item with its body rendered.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct ReadItem {
    pub id: ItemId,
    pub occurrence: Option<u32>,
    /// If false, a long body is truncated.
    pub whole: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Reading {
    /// Its body and its reply notes are left empty; `html` and `notes_html` stand for them.
    pub detail: Detail,
    pub html: String,
    pub notes_html: String,
    /// The body's full size in bytes, when `html` holds only its beginning.
    pub cut_from: Option<usize>,
    /// The attached pictures that `html` shows, by their places among the attachments.
    pub placed: Vec<usize>,
}

/// The reply is inert HTML.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct RenderMarkdown {
    pub text: String,
}

/// Returns the HTML for a placeholder (`<div data-piece="KEY">`) in a long text, if the gateway still has it.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct GetPiece {
    pub key: String,
}

/// Acts on items of several machines. One that fails does not stop the others.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct ActEverywhere(pub Act);

/// Undoes an action on every machine that it affected.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct UndoEverywhere(pub Undo);

/// The result of a request to several machines, which may have partly failed.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct PartlyDone<T> {
    pub done: T,
    /// Why the rest was not done. Each cause comes once.
    pub failures: Vec<Error>,
    /// An item to pass to [`Undo`] to undo this action, or `None` if there is nothing to undo.
    pub undo_item: Option<ItemId>,
}

/// Exports the board to a file among the person's downloads. The reply is that folder.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct SaveBoard {
    pub export: crate::board::Export,
    pub machine: Option<String>,
}

/// Opens a web or mail link in the person's browser.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct OpenLink {
    pub url: String,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct OpenSettingsFile {}

/// During a turn it only raises [`crate::Event::Quitting`], unless the person has confirmed it.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Quit {
    #[serde(default)]
    pub is_confirmed: bool,
}
