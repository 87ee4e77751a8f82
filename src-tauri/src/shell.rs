//! Starts the host, and passes what it says on to the page, the tray and the notifications.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use roost_engine::host::{HomeLock, Host, Running, Screen, Stop, next_event};
use roost_engine::{Home, Role, system_clock};
use roost_protocol::{Call, Changed, Error, Event, GetSettings, ItemId, Result, Settings};
use roost_transports::widgets::Frames;
use tauri::async_runtime::{JoinHandle, block_on, spawn};
use tauri::ipc::Channel;
use tauri::{AppHandle, Manager};
use tokio::sync::broadcast;

use crate::notifications::Notifier;
use crate::tray::Tray;
use crate::{login, menu_bar, render, window};

/// The host stops then too, which is no reason to complain or to make a window.
static QUITTING: AtomicBool = AtomicBool::new(false);

pub struct Shell {
    pub home: Home,
    /// Where the host could not start, the window opens all the same, to say why.
    pub host: Result<Host>,
    pub frames: Result<Frames>,
    page: Mutex<Page>,
}

#[derive(Default)]
pub struct Page {
    pub events: Option<Channel<String>>,
    /// The item that was asked for before the page was listening.
    pub wanted: Option<ItemId>,
    /// The last few that were opened, so the inbox's and the board's. Others are not rendered as they stream.
    conversations: Vec<ItemId>,
    pub pieces: crate::pieces::Pieces,
    /// How often the window has been asked for.
    pub showings: u64,
    /// While the window is being destroyed, what `showings` was when that began.
    pub releasing: Option<u64>,
}

type Starting = JoinHandle<Result<(Host, Running, broadcast::Receiver<Event>)>>;

impl Page {
    pub fn forget(&mut self) {
        *self = Self { showings: self.showings, ..Self::default() };
    }

    pub fn follow_conversation(&mut self, item: &ItemId) {
        self.conversations.retain(|known| known != item);
        self.conversations.insert(0, item.clone());
        self.conversations.truncate(4);
    }
}

impl Shell {
    pub fn of(app: &AppHandle) -> &Self {
        app.state::<Self>().inner()
    }

    pub async fn call<C: Call>(&self, call: C) -> Result<C::Reply> {
        self.host.clone()?.call(Role::Operator, call).await
    }

    pub fn page(&self) -> MutexGuard<'_, Page> {
        self.page.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A page that is not listening yet reads everything afresh when it starts.
    pub fn tell_page(&self, event: &Event) {
        let events = self.page().events.clone();
        if let Some((events, json)) = events.zip(serde_json::to_string(event).ok()) {
            let _ = events.send(json);
        }
    }
}

pub fn start_host(home: Home, lock: Result<HomeLock>) -> Starting {
    spawn(async move { Host::start(&home, lock?, Screen::Window, system_clock()).await })
}

pub fn start(app: &AppHandle, home: Home, host: Starting, hidden: bool, item: Option<ItemId>) {
    let started = block_on(host).map_err(Error::broken).flatten();
    let host = started.as_ref().map(|(host, ..)| host.clone()).map_err(Clone::clone);
    app.manage(Shell { home, frames: host.clone().map(Frames::new), host, page: Mutex::default() });
    if !hidden || started.is_err() {
        window::show(app, item);
    }
    match started {
        Ok((host, running, events)) => {
            spawn(follow_host(app.clone(), running, events));
            spawn(async move {
                host.spawn(roost_transports::serve_http(host.clone()));
                host.spawn(host.clone().watch_hermes());
                host.spawn(roost_transports::webhook::serve_webhook(host.clone()));
            });
        }
        Err(error) => tracing::error!("{error}"),
    }
}

/// Ends the agents first, while nothing of the app has been torn down.
pub fn quit(app: &AppHandle) {
    QUITTING.store(true, Ordering::Relaxed);
    let app = app.clone();
    spawn(async move {
        if let Ok(host) = &Shell::of(&app).host {
            host.shut_down().await;
        }
        app.exit(0);
    });
}

async fn follow_host(app: AppHandle, mut running: Running, mut events: broadcast::Receiver<Event>) {
    let shell = Shell::of(&app);
    let (notifier, tray) = (Notifier::start(&app), Tray::start(&app));
    let mut applied = None;
    if let Ok(view) = shell.call(GetSettings {}).await {
        apply_settings(&app, view.settings, &mut applied);
    }
    loop {
        let mut event = tokio::select! {
            Some(event) = next_event(&mut events) => event,
            stop = running.until_stopped() => {
                if QUITTING.load(Ordering::Relaxed) {
                    // The folder stays locked until the agents have ended.
                    return running.stop().await;
                }
                if let Stop::Failed(error) = stop {
                    tracing::error!("{error}");
                }
                running.stop().await;
                // The page asks again, and shows the refusal that it gets.
                shell.tell_page(&Event::Changed(Changed::EVERYTHING));
                return window::show(&app, None);
            }
        };
        crate::language::retell_event(shell, &mut event).await;
        match &event {
            Event::Open(item) => window::show(&app, item.clone()),
            Event::Alert(alert) if !window::is_focused(&app) => notifier.announce(alert.clone()),
            Event::Said { item, lines } => {
                if shell.page().conversations.contains(item)
                    && let Ok(lines) = render::lines(shell, lines.clone()).await
                {
                    shell.tell_page(&Event::Said { item: item.clone(), lines });
                }
            }
            _ => shell.tell_page(&event),
        }
        match event {
            Event::Changed(changed) => {
                if changed.moved {
                    tray.refresh();
                }
                notifier.review(changed);
            }
            Event::Paused(_) => tray.refresh(),
            Event::Settings(view) => {
                tray.refresh();
                apply_settings(&app, view.settings, &mut applied);
            }
            _ => {}
        }
    }
}

fn apply_settings(app: &AppHandle, settings: Settings, applied: &mut Option<Settings>) {
    let (theme, start_at_login) = applied.as_ref().map(|old| (old.theme, old.start_at_login)).unzip();
    if theme.unwrap_or(roost_protocol::Theme::System) != settings.theme {
        window::set_theme(app, settings.theme);
    }
    if start_at_login != Some(settings.start_at_login)
        && let Err(error) = login::set(&Shell::of(app).home, settings.start_at_login)
    {
        tracing::warn!("cannot change whether Roost starts at login: {error}");
    }
    if cfg!(target_os = "macos")
        && let Err(error) = menu_bar::install(app)
    {
        tracing::warn!("cannot set the menu bar: {error}");
    }
    *applied = Some(settings);
}
