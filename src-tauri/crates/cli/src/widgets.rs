//! The commands of `roost board` for custom widgets. None of them can approve one.

use std::path::Path;

use clap::Subcommand;
use roost_protocol::board::{ApprovalStatus, Edit, GetBoard, Grid, TabCreate, Verb, Widget, WidgetAdd};
use roost_protocol::custom::{
    CustomWidget, FetchOffer, GetGallery, InstallCustom, ListCustom, MOST_BUNDLE_BYTES, RemoveCustom,
};
use roost_protocol::{Error, ErrorCode, Result};

use crate::{Inbox, board, input, output};

#[derive(Subcommand)]
pub enum Command {
    /// Install a custom widget's bundle. It runs once you approve it in the window
    Install {
        /// A file, - for standard input, a URL, or an address that `roost board gallery` lists
        file: String,
        /// Replace the widget of that name, if there is one
        #[arg(long)]
        update: bool,
        /// The tab to put it on [default: the first]
        #[arg(long, value_name = "SLUG")]
        tab: Option<String>,
    },
    /// Delete a custom widget's files and its approval
    Uninstall { name: String },
    /// List the custom widgets
    Widgets,
    /// List what a gallery offers
    Gallery {
        /// The URL or the path of its index [default: Roost's own examples]
        index: Option<String>,
    },
}

fn call<C: roost_engine::Transaction>(call: C) -> Result<C::Reply> {
    Inbox::open()?.call(call)
}

pub fn run(command: Command) -> Result<()> {
    match command {
        Command::Install { file, update, tab } => install(file, update, tab),
        Command::Uninstall { name } => call(RemoveCustom { name }),
        Command::Widgets => {
            let line = |widget: &CustomWidget| format!("{}\t{}\t{:.12}", widget.name, state(widget), widget.hash);
            output::print_lines(call(ListCustom {})?.iter().map(line))
        }
        Command::Gallery { index } => {
            let offers = call(GetGallery { index })?.into_iter().filter(|offer| !offer.is_recipe);
            output::print_lines(offers.map(|offer| format!("{}\t{}\t{}", offer.name, offer.address, offer.description)))
        }
    }
}

fn state(widget: &CustomWidget) -> String {
    match (&widget.manifest, widget.status) {
        (Err(problem), _) => format!("broken: {}", roost_text::line(problem)),
        (_, ApprovalStatus::Pending) => "pending".to_owned(),
        (_, ApprovalStatus::Approved) => "approved".to_owned(),
        (_, ApprovalStatus::Rejected) => "rejected".to_owned(),
    }
}

fn install(file: String, update: bool, tab: Option<String>) -> Result<()> {
    let bundle = match file.split_once(':') {
        Some(("http" | "https" | "file" | "example", _)) => call(FetchOffer { address: file })?,
        _ => input::bytes(Path::new(&file), "bundle", MOST_BUNDLE_BYTES)?,
    };
    let doc = board::call(GetBoard {})?.doc;
    if let Some(slug) = tab.as_ref().filter(|slug| doc.tab(slug).is_none()) {
        return Err(Error::not_found(format!("The board has no tab {slug}.")));
    }
    let widget = call(InstallCustom { bundle, update }).map_err(|error| match error.code {
        ErrorCode::Conflict => Error::conflict(format!("{error} Add --update to replace it.")),
        _ => error,
    })?;
    let is_placed = doc.widgets().any(|placed| placed.custom() == Some(&widget.name));
    if let (Ok(manifest), false) = (&widget.manifest, is_placed)
        && let Err(error) = place(manifest.starter(), tab)
    {
        output::print_error(&format!("It is not on the board yet: {error}"));
    }
    let advice = if widget.item.is_some() { " Approve it under Needs you." } else { "" };
    output::print(&format!("{} is installed and {}.{advice}", widget.name, state(&widget)))
}

/// Adds the widget below everything else on the tab.
fn place(Widget { kind, title, bindings, grid, .. }: Widget, slug: Option<String>) -> Result<()> {
    let mut doc = board::call(GetBoard {})?.doc;
    if doc.tabs.is_empty() {
        let first = TabCreate { title: "Board".to_owned(), ..TabCreate::default() };
        doc = board::call(Edit::from(Verb::TabCreate(first)))?.board.doc;
    }
    let first = || doc.ordered_tabs().into_iter().min_by_key(|tab| tab.hidden);
    let Some(tab) = slug.and_then(|slug| doc.tab(&slug)).or_else(first) else { return Ok(()) };
    let grid = Grid { y: tab.widgets.iter().map(|widget| widget.grid.y + widget.grid.h).max().unwrap_or(0), ..grid };
    let add = WidgetAdd { tab: tab.slug.clone(), kind, grid, title, bindings, ..WidgetAdd::default() };
    board::call(Edit::from(Verb::WidgetAdd(add))).map(drop)
}
