//! The desktop shell: window, tray and notifications around the daemon.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

mod badge_icon;
mod command_link;
mod commands;
mod desk;
mod dock;
mod downloads;
mod embedded;
mod first_screen;
mod frames;
#[cfg(target_os = "linux")]
mod graphics;

#[cfg(target_os = "linux")]
mod leftovers;
mod link;
#[cfg(target_os = "linux")]
mod link_hints;
mod login;
mod menu_bar;
mod notifications;
#[cfg(target_os = "linux")]
mod page_crash;

mod raising;
mod recovery;
mod release;
mod requests;
mod shell;
mod tray;
mod window;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use roost_engine::{Claim, HomeLock, daemon_socket};
use roost_protocol::{Error, ItemId, Result};
use roost_store::Home;
use tauri::RunEvent;

const _: () = assert!(!roost_page::LACKS_TARGET, "the window needs `rustup target add wasm32-unknown-unknown`");

/// One desktop inbox for everything your agents and scripts need from you.
#[derive(Parser)]
#[command(name = "roost-desktop", version)]
struct Arguments {
    /// Start in the tray, without opening the window
    #[arg(long)]
    hidden: bool,
    /// The data folder [default: ROOST_HOME, else the platform's usual place]
    #[arg(long, value_name = "FOLDER")]
    home: Option<PathBuf>,
    /// Show the item that a roost://item/ID link names
    // Windows pastes a link into the command line, where a quote in it could otherwise add a flag.
    #[arg(value_name = "LINK", value_parser = link::item, conflicts_with_all = ["hidden", "home"])]
    item: Option<ItemId>,
}

fn main() -> ExitCode {
    #[cfg(target_os = "linux")]
    graphics::configure();
    run(Arguments::parse()).map_or_else(
        |error| {
            eprintln!("roost: {error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn run(arguments: Arguments) -> Result<()> {
    let home = arguments.home.map_or_else(Home::from_environment, |path| Home::at(&path))?;
    // The lock allows one instance per data folder, so different folders can run side by side.
    let lock = match HomeLock::claim_for_window(&home) {
        Ok(Claim::WindowHasIt) if arguments.hidden => return Ok(()),
        Ok(Claim::WindowHasIt) => return daemon_socket::show_window(&home, arguments.item).map(drop),
        Ok(Claim::Won(lock)) => Ok(lock),
        Err(error) => Err(error),
    };
    roost_admin::log::start(&home, "roost-desktop");

    roost_process::login::adopt(roost_process::login::Precedence::Shell);

    // The database opens while the toolkit starts.
    let daemon = shell::start_daemon(home.clone(), lock);
    let app = tauri::Builder::default()
        .enable_macos_default_menu(false)
        .plugin(tauri_plugin_dialog::init())
        .plugin(tauri_plugin_notification::init())
        .plugin(window::geometry_plugin(&home))
        .invoke_handler(tauri::generate_handler![commands::call, commands::follow, commands::log_failure])
        .on_window_event(window::on_event)
        .on_menu_event(tray::on_menu)
        .setup(move |app| {
            shell::start(app.handle(), home, daemon, arguments.hidden, arguments.item);
            Ok(())
        })
        .build(tauri::generate_context!(assets = embedded::Embedded(roost_page::for_window)))
        .map_err(Error::broken)?;
    app.run(|app, event| match event {
        #[cfg(target_os = "macos")]
        RunEvent::Reopen { .. } => show_once_started(app.clone(), None),
        #[cfg(target_os = "macos")]
        RunEvent::Opened { urls } => {
            show_once_started(app.clone(), urls.iter().find_map(|url| link::item(url.as_str()).ok()))
        }
        RunEvent::ExitRequested { code: None, api, .. } => release::on_window_gone(app, &api),
        RunEvent::Exit => {
            shell::Shell::of(app).daemon.iter().for_each(|daemon| tauri::async_runtime::block_on(daemon.shut_down()))
        }
        _ => {}
    });
    Ok(())
}

/// Waits for the shell before showing the window, because the link that launched the app arrives earlier.
#[cfg(target_os = "macos")]
fn show_once_started(app: tauri::AppHandle, item: Option<ItemId>) {
    tauri::async_runtime::spawn(async move {
        while tauri::Manager::try_state::<shell::Shell>(&app).is_none() {
            tokio::time::sleep(std::time::Duration::from_millis(10)).await;
        }
        window::show(&app, item);
    });
}
