//! Text that grows as it streams.

use leptos::html;
use leptos::prelude::*;

use crate::app::app;

/// Replaces only the blocks that have changed, so the rest is not painted again and stays selected.
#[component]
pub fn Prose(class: &'static str, html: Memo<String>) -> impl IntoView {
    let talk = app().talk;
    let element = NodeRef::<html::Div>::new();
    Effect::new(move || {
        let (Some(shown), Ok(fresh)) = (element.get(), document().create_element("div")) else { return };
        fresh.set_inner_html(&html.read());
        let (mut old, mut new) = (shown.first_element_child(), fresh.first_element_child());
        while old.as_ref().zip(new.as_ref()).is_some_and(|(old, new)| old.is_equal_node(Some(new))) {
            (old, new) =
                (old.and_then(|old| old.next_element_sibling()), new.and_then(|new| new.next_element_sibling()));
        }
        let from =
            |first: Option<web_sys::Element>| std::iter::successors(first, web_sys::Element::next_element_sibling);
        from(old).for_each(|block| block.remove());
        from(new).for_each(|block| _ = shown.append_child(&block));
        talk.grown.notify();
    });
    view! { <div class=format!("{class} markdown") node_ref=element></div> }
}
