//! The open tab's widgets, in their places.

use leptos::html;
use leptos::prelude::*;
use roost_protocol::board::Layout;
use roost_ui_logic::placement::style;

use super::dragging::Dragging;
use super::templates::Vacant;
use super::tile::Tile;
use crate::app::app;

#[component]
pub fn TabGrid(scroller: NodeRef<html::Div>) -> impl IntoView {
    let board = app().board;
    let element = NodeRef::new();
    let dragging = Dragging::new(board, element, scroller);
    let is_full = Memo::new(move |_| board.tab.read().as_ref().is_some_and(|tab| tab.layout == Some(Layout::Full)));
    // Existing widgets keep their DOM order, because moving an element makes it lose the focus.
    let ids = Memo::new(move |before: Option<&Vec<String>>| {
        if is_full.get() {
            let tab = board.tab.read();
            return tab
                .iter()
                .flat_map(|tab| &tab.widgets)
                .filter(|widget| !widget.hidden)
                .take(1)
                .map(|widget| widget.id.clone())
                .collect();
        }
        let mut ids = board.places.read().in_reading_order();
        ids.sort_by_key(|id| before.and_then(|before| before.iter().position(|old| old == id)).unwrap_or(usize::MAX));
        ids
    });
    let is_empty = Memo::new(move |_| ids.read().is_empty());
    view! {
        <div class="grid" class:full=is_full hidden=is_empty node_ref=element>
            <div class="grid-target" hidden=move || dragging.target.read().is_none() style=move || dragging.target.get().map(style)></div>
            <For each=move || ids.get() key=String::clone children=move |id| view! { <Tile id dragging is_full /> } />
        </div>
        {move || is_empty.get().then(Vacant)}
    }
}
