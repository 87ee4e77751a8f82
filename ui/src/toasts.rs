//! Short messages at the foot of the window. They never take focus.

use std::time::Duration;

use leptos::prelude::*;
use roost_protocol::{Alert, Result};

use crate::app::app;
use crate::commands::Command;
use crate::components::{Icon, Keys};

#[derive(Debug, Clone, PartialEq)]
enum Toast {
    Notice(String),
    Undoable(String),
    Error(String),
    Alert(Alert),
}

/// One toast for the person's last action and one for the last arrival, so neither hides the other.
#[derive(Clone, Copy)]
pub struct Toasts {
    result: Slot,
    arrival: Slot,
}

#[derive(Clone, Copy)]
struct Slot {
    toast: RwSignal<Option<Toast>>,
    timer: StoredValue<Option<TimeoutHandle>>,
}

impl Slot {
    fn new() -> Self {
        Self { toast: RwSignal::new(None), timer: StoredValue::new(None) }
    }

    fn show(self, toast: Toast, seconds: u64) {
        self.timer.get_value().iter().for_each(TimeoutHandle::clear);
        self.toast.set(Some(toast));
        self.timer.set_value(set_timeout_with_handle(move || self.toast.set(None), Duration::from_secs(seconds)).ok());
    }
}

impl Toasts {
    pub fn new() -> Self {
        Self { result: Slot::new(), arrival: Slot::new() }
    }

    pub fn notice(self, text: String) {
        self.result.show(Toast::Notice(text), 3);
    }

    pub fn undoable(self, text: String) {
        self.result.show(Toast::Undoable(text), 5);
    }

    /// Hides the undo toast. Call it when changing screens, since Undo means something else on the new one.
    pub fn withdraw_undo(self) {
        self.result.toast.update(|toast| _ = toast.take_if(|toast| matches!(toast, Toast::Undoable(_))));
    }

    pub fn alert(self, alert: Alert) {
        self.arrival.show(Toast::Alert(alert), 6);
    }

    pub fn error(self, text: String) {
        self.result.show(Toast::Error(text), 8);
    }

    /// Shows an error in `problem`, or in a toast if that view is gone. Returns the value on success.
    pub fn report_in<T>(self, problem: RwSignal<Option<String>>, result: Result<T>) -> Option<T> {
        let unseen = problem.try_set(result.as_ref().err().map(|error| error.to_string()));
        unseen.flatten().into_iter().for_each(|text| self.error(text));
        result.ok()
    }

    /// Returns the value, or shows the error in a toast and returns `None`.
    pub fn or_report<T>(self, result: Result<T>) -> Option<T> {
        result.map_err(|error| self.error(error.to_string())).ok()
    }
}

#[component]
pub fn ToastStack() -> impl IntoView {
    let app = app();
    let show = move |slot: Slot| {
        move || {
            slot.toast.get().map(|toast| match toast {
                Toast::Notice(text) => {
                    view! { <div class="toast"><span class="toast-text">{text}</span></div> }.into_any()
                }
                Toast::Undoable(text) => view! {
                    <div class="toast">
                        <span class="toast-text">{text}</span>
                        <button on:click=move |_| Command::Undo.run(app)>{t!("command-undo")} <Keys keys="z" /></button>
                    </div>
                }
                .into_any(),
                Toast::Error(text) => {
                    view! { <div class="toast error"><Icon name="error" /> <span>{text}</span></div> }.into_any()
                }
                Toast::Alert(Alert { title, body, ids }) => {
                    let open = move |_| {
                        slot.toast.set(None);
                        ids.first().cloned().into_iter().for_each(|id| app.open_item(id));
                    };
                    view! {
                        <div class="toast arrival">
                            <Icon name="bell" />
                            <span class="toast-text"><strong>{title.to_string()}</strong> <span>{body.to_string()}</span></span>
                            <button on:click=open>{t!("toast-show")}</button>
                        </div>
                    }
                    .into_any()
                }
            })
        }
    };
    view! { <div class="toasts" class:aside=move || app.talk.plan.read().is_some() role="status" aria-live="polite">{show(app.toasts.arrival)} {show(app.toasts.result)}</div> }
}
