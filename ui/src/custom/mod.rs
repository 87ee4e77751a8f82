//! Custom widgets and embedded pages: their frames, the bridge, and the screens that manage them.

mod bindings;
mod bus;
mod embed;
mod frame;
mod link;
mod protocol;
mod shelf;
mod source;
mod theme;

use leptos::prelude::*;
use roost_protocol::custom::{CustomWidget, ListCustom, ReviewCustom};
use roost_protocol::{Event, Result};

pub use self::bindings::bindings_field;
pub use self::embed::embed;
pub use self::frame::custom_widget;
pub use self::shelf::{ApprovedWidgets, ShelfSheet};
pub use self::source::pending_source;
use crate::app::App;
use crate::bridge::{self, Lane};
use crate::components::Icon;
use crate::machines::Site;

/// The installed widgets. They are not read until something wants them.
#[derive(Clone, Copy, Default)]
pub struct InstalledWidgets {
    installed: RwSignal<Option<Result<Vec<CustomWidget>>>>,
    is_followed: StoredValue<bool>,
}

async fn ask<C: roost_protocol::Call>(call: C) -> Result<C::Reply> {
    ask_on(Site::viewed(), call).await
}

async fn ask_on<C: roost_protocol::Call>(site: Site, call: C) -> Result<C::Reply> {
    site.call(call).await
}

impl InstalledWidgets {
    fn follow(self) {
        if !std::mem::replace(&mut *self.is_followed.write_value(), true) {
            self.refresh();
        }
    }

    pub fn forget(self) {
        self.installed.set(None);
        self.is_followed.set_value(false);
    }

    pub fn on_event(self, event: &Event) {
        let is_news =
            matches!(event, Event::Governed) || matches!(event, Event::Changed(changed) if changed.ids.is_none());
        if is_news && self.is_followed.get_value() {
            self.refresh();
        }
    }

    fn refresh(self) {
        bridge::in_lane(Lane::Board, async move { self.installed.set(Some(ask(ListCustom {}).await)) });
    }

    fn all(self) -> Vec<CustomWidget> {
        self.installed.get().and_then(Result::ok).unwrap_or_default()
    }
}

/// Opens the item in which the widget is approved.
fn review(app: App, name: String) {
    app.attempt_in(Lane::Board, async move { ask(ReviewCustom { name }).await.map(|item| app.open_item(item)) });
}

/// A message shown in place of a frame.
fn notice(icon: &'static str, message: String, button: impl IntoView + 'static) -> AnyView {
    view! { <div class="widget-state"><Icon name=icon /> <p>{message}</p> {button}</div> }.into_any()
}
