//! The board's dialogs, what they share, and the one for a tab.

use leptos::ev::{KeyboardEvent, SubmitEvent};
use leptos::prelude::*;
use roost_api::Result;
use roost_api::board::{TabCreate, TabUpdate, Verb};
use roost_words::t;

use super::menus::{Menu, MenuView};
use super::{editor, prompts, templates, transfer};
use crate::app::{App, Dialog, app};
use crate::components::Icon;
use crate::dialogs::{Modal, close};

const TAB_ICONS: [&str; 12] = [
    "dashboard",
    "graph",
    "pulse",
    "server",
    "robot",
    "calendar",
    "checklist",
    "note",
    "credit-card",
    "rocket",
    "home",
    "star-empty",
];

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Sheet {
    /// With its top left corner in the window.
    Menu(Menu, i32, i32),
    Picker,
    /// The form for a new widget of this kind.
    NewWidget(&'static str),
    /// The form for the widget with this id.
    Editor(String),
    /// The form for the tab with this slug, or for a new one.
    Tab(Option<String>),
    Templates,
    CustomWidgets,
    Import,
    Export,
    Prompt {
        from: String,
        text: String,
    },
}

impl Sheet {
    pub(super) fn open(self, app: App) {
        app.dialog.set(Some(Dialog::Board(self)));
    }
}

pub fn sheet(sheet: Sheet) -> AnyView {
    untrack(|| match sheet {
        Sheet::Menu(menu, x, y) => view! { <MenuView menu x y /> }.into_any(),
        Sheet::Picker => editor::Picker().into_any(),
        Sheet::NewWidget(kind) => editor::editor(editor::starter(kind)).into_any(),
        Sheet::Editor(id) => app().board.doc.get().widget(&id).cloned().map(editor::editor).into_any(),
        Sheet::Tab(slug) => tab_form(slug).into_any(),
        Sheet::Templates => templates::TemplateSheet().into_any(),
        Sheet::CustomWidgets => crate::custom::ShelfSheet().into_any(),
        Sheet::Import => transfer::ImportSheet().into_any(),
        Sheet::Export => transfer::ExportSheet().into_any(),
        Sheet::Prompt { from, text } => prompts::confirmation(from, text).into_any(),
    })
}

/// How a form's request is going. A refusal leaves the form open, with all that was typed.
#[derive(Clone, Copy)]
pub struct Attempt {
    app: App,
    is_busy: RwSignal<bool>,
    pub problem: RwSignal<Option<String>>,
}

impl Attempt {
    pub fn new() -> Self {
        Self { app: app(), is_busy: RwSignal::new(false), problem: RwSignal::new(None) }
    }

    pub fn begin(self) {
        self.is_busy.set(true);
        self.problem.set(None);
    }

    pub fn end<T>(self, result: Result<T>) -> Option<T> {
        match &result {
            _ if self.is_busy.try_set(false).is_some() => return self.app.toasts.or_report(result),
            Ok(_) => close(self.app),
            Err(error) => self.problem.set(Some(error.message.clone())),
        }
        result.ok()
    }
}

#[component]
pub fn Form(
    class: &'static str,
    title: String,
    /// The main button's label.
    verb: String,
    attempt: Attempt,
    on_submit: Callback<()>,
    children: Children,
) -> impl IntoView {
    let app = app();
    let submit = move |event: &web_sys::Event| {
        event.prevent_default();
        (!attempt.is_busy.get_untracked()).then(|| on_submit.run(()));
    };
    let on_key = move |event: KeyboardEvent| {
        (event.key() == "Enter" && (event.ctrl_key() || event.meta_key()) && !event.repeat()).then(|| submit(&event));
    };
    view! {
        <Modal class label=title.clone()>
            <form on:submit=move |event: SubmitEvent| submit(&event) on:keydown=on_key>
                <h2>{title}</h2>
                <div class="sheet-body">{children()}</div>
                <footer>
                    <p class="hint problem" role="alert">{attempt.problem}</p>
                    <button type="button" class="button" on:click=move |_| close(app)>{t!("grid-cancel")}</button>
                    <button type="submit" class="button primary">{verb}</button>
                </footer>
            </form>
        </Modal>
    }
}

/// One of a few, side by side.
pub fn segments<T: PartialEq + Copy + Send + Sync + 'static>(
    label: String,
    options: Vec<(T, String)>,
    chosen: Signal<T>,
    choose: impl Fn(T) + Copy + 'static,
) -> AnyView {
    let option = move |(value, name): (T, String)| {
        view! { <button type="button" aria-pressed=move || (chosen.get() == value).to_string() on:click=move |_| choose(value)>{name}</button> }
    };
    view! {
        <div class="control">
            <span>{label.clone()}</span>
            <div class="segments" role="group" aria-label=label>{options.into_iter().map(option).collect_view()}</div>
        </div>
    }
    .into_any()
}

fn tab_form(slug: Option<String>) -> impl IntoView {
    let (board, attempt) = (app().board, Attempt::new());
    let old = slug.as_ref().and_then(|slug| board.doc.read().tab(slug).cloned()).unwrap_or_default();
    let (title, icon) = (RwSignal::new(old.title), RwSignal::new(old.icon.unwrap_or_default()));
    let (heading, verb) =
        if slug.is_some() { (t!("grid-edit-tab"), t!("grid-save")) } else { (t!("grid-new-tab"), t!("grid-create")) };
    let on_submit = Callback::new(move |()| {
        let (title, icon) = (title.get_untracked(), icon.get_untracked());
        if title.trim().is_empty() {
            return attempt.problem.set(Some(t!("grid-tab-needs-name")));
        }
        let verb = match slug.clone() {
            Some(slug) => {
                Verb::TabUpdate(TabUpdate { slug, title: Some(title), icon: Some(icon), ..TabUpdate::default() })
            }
            None => Verb::TabCreate(TabCreate { title, slug: None, icon: Some(icon).filter(|icon| !icon.is_empty()) }),
        };
        attempt.begin();
        board.edit_then(verb, move |edited| attempt.end(edited).iter().for_each(|revision| board.show(revision)));
    });
    let select_all = |event: leptos::ev::FocusEvent| event_target::<web_sys::HtmlInputElement>(&event).select();
    let choice = move |name: &'static str| {
        let toggle = move |_| icon.update(|icon| *icon = if icon == name { String::new() } else { name.to_owned() });
        view! { <button type="button" class="icon-button" aria-label=name aria-pressed=move || (*icon.read() == name).to_string() on:click=toggle><Icon name /></button> }
    };
    view! {
        <Form class="sheet small" title=heading verb attempt on_submit>
            <label class="control">
                <span>{t!("grid-tab-name")}</span>
                <input type="text" maxlength="80" autofocus bind:value=title on:focus=select_all />
            </label>
            <div class="control" role="group" aria-label=t!("grid-tab-icon")>
                <span>{t!("grid-tab-icon")}</span>
                <div class="icon-choices">{TAB_ICONS.map(choice)}</div>
            </div>
        </Form>
    }
}
