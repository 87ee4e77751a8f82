//! Starts the daemon, and forwards its events to the page, the tray and the notifications.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use roost_daemon::{Daemon, Running, Stop, next_event};
use roost_engine::daemon_socket::DaemonKind;
use roost_engine::{HomeLock, system_clock};
use roost_gateway::Screen;
use roost_gateway::Translator;
use roost_protocol::{Call, Caller, Changed, Error, Event, GetSettings, ItemId, Result, Settings};
use roost_store::Home;
use roost_transports::frames::Frames;
use tauri::async_runtime::{JoinHandle, block_on, spawn};
use tauri::ipc::Channel;
use tauri::{AppHandle, Manager};
use tokio::sync::broadcast;

use crate::notifications::Notifier;
use crate::tray::Tray;
use crate::{login, menu_bar, window};

/// Set while the app quits, so that the daemon stopping does not log an error or open a window.
static QUITTING: AtomicBool = AtomicBool::new(false);

pub struct Shell {
    pub home: Home,
    /// If the daemon could not start, the window still opens and shows this error.
    pub daemon: Result<Daemon>,
    pub frames: Result<Frames>,
    page: Mutex<Page>,
}

#[derive(Default)]
pub struct Page {
    pub events: Option<Channel<String>>,
    /// The item that was asked for before the page was listening.
    pub wanted: Option<ItemId>,
    /// The question whether to quit, if that came before the page was listening.
    pub quitting: Option<Vec<String>>,
    screen: Option<Arc<Screen>>,
    /// How often the window has been asked for.
    pub showings: u64,
    /// While the window is being destroyed, what `showings` was when that began.
    pub releasing: Option<u64>,
}

type Starting = JoinHandle<Result<(Daemon, Running, broadcast::Receiver<Event>)>>;

impl Page {
    /// Forgets a page that has gone. What it had not yet been told is kept for the next.
    pub fn forget(&mut self) {
        (self.events, self.screen, self.releasing) = (None, None, None);
    }
}

impl Shell {
    pub fn of(app: &AppHandle) -> &Self {
        app.state::<Self>().inner()
    }

    /// Sends a request for the tray or the notifications. The reply is not translated.
    pub async fn call<C: Call>(&self, call: C) -> Result<C::Reply> {
        self.screen().client.clone()?.call(None, call).await
    }

    /// The page's session with the gateway. It is made anew after the page has been released.
    pub fn screen(&self) -> Arc<Screen> {
        let open = || Arc::new(Screen::new(self.daemon.clone(), Caller::WINDOW, None));
        self.page().screen.get_or_insert_with(open).clone()
    }

    pub fn translator(&self) -> Arc<Translator> {
        self.screen().presenter.translator()
    }

    pub fn page(&self) -> MutexGuard<'_, Page> {
        self.page.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Sends an event to the page. It is dropped if the page is not listening yet, since the page loads all state then.
    pub fn tell_page(&self, event: &Event) {
        let events = self.page().events.clone();
        if let Some((events, json)) = events.zip(serde_json::to_string(event).ok()) {
            let _ = events.send(json);
        }
    }
}

pub fn start_daemon(home: Home, lock: Result<HomeLock>) -> Starting {
    spawn(async move {
        let started = Daemon::start(&home, lock?, DaemonKind::Desktop, system_clock()).await?;
        if let Err(error) = roost_transports::socket::listen(&started.0) {
            started.1.stop().await;
            return Err(error);
        }
        Ok(started)
    })
}

pub fn start(app: &AppHandle, home: Home, daemon: Starting, hidden: bool, item: Option<ItemId>) {
    let started = block_on(daemon).map_err(Error::broken).flatten();
    let daemon = started.as_ref().map(|(daemon, ..)| daemon.clone()).map_err(Clone::clone);
    app.manage(Shell { home, frames: daemon.clone().map(Frames::new), daemon, page: Mutex::default() });
    if !hidden || started.is_err() {
        window::show(app, item);
    }
    match started {
        Ok((daemon, running, events)) => {
            daemon.core.desk().ask_with(crate::desk::is_occupied);
            spawn(follow_daemon(app.clone(), running, events));
            spawn(async move {
                roost_transports::serve_ports(&daemon, roost_page::FOR_BROWSERS);
                daemon.start_late();
            });
        }
        Err(error) => tracing::error!("{error}"),
    }
}

/// Quits, unless that would cut off a turn. Then it shows the window, which asks first.
pub async fn quit_or_ask(app: AppHandle) {
    let shell = Shell::of(&app);
    let mut rows = match &shell.daemon {
        Ok(daemon) => daemon.running_turns().await.unwrap_or_default(),
        Err(_) => Vec::new(),
    };
    if rows.is_empty() {
        return quit(&app);
    }
    shell.translator().part(roost_protocol::parts::Part::Rows(&mut rows));
    let titles: Vec<String> = rows.into_iter().map(|row| row.title.into()).collect();
    {
        let mut page = shell.page();
        page.quitting = page.events.is_none().then(|| titles.clone());
    }
    window::show(&app, None);
    shell.tell_page(&Event::Quitting(titles));
}

/// Shuts down the daemon and its agents first, then exits the app.
pub fn quit(app: &AppHandle) {
    QUITTING.store(true, Ordering::Relaxed);
    let app = app.clone();
    spawn(async move {
        if let Ok(daemon) = &Shell::of(&app).daemon {
            daemon.shut_down().await;
        }
        app.exit(0);
    });
}

async fn follow_daemon(app: AppHandle, mut running: Running, mut events: broadcast::Receiver<Event>) {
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
                // Make the page refetch, so that it gets the error and shows it.
                shell.tell_page(&Event::Changed(Changed::EVERYTHING));
                return window::show(&app, None);
            }
        };
        match &mut event {
            Event::Open(item) => window::show(&app, item.clone()),
            Event::Alert(alert) => {
                shell.translator().alert(alert);
                if window::is_focused(&app) { shell.tell_page(&event) } else { notifier.announce(alert.clone()) }
            }
            _ => {
                if let Some(event) = shell.screen().present(&event).await {
                    shell.tell_page(&event);
                }
            }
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
