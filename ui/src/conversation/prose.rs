//! Text that grows as it streams.

use leptos::prelude::*;

use crate::app::app;
use crate::components::show_rendered;

#[component]
pub fn Prose(class: &'static str, html: Memo<String>) -> impl IntoView {
    let (talk, element) = (app().talk, NodeRef::new());
    show_rendered(element, html.into(), move || talk.grown.notify());
    view! { <div class=format!("{class} markdown") node_ref=element></div> }
}
