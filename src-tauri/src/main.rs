//! The desktop shell: window, tray and notifications around the host.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

mod assets;
mod badge_icon;
mod doorway;
mod downloads;
mod frames;
#[cfg(target_os = "linux")]
mod graphics;
#[cfg(target_os = "linux")]
mod link_hints;
mod login;
mod notifications;
mod render;
mod shell;
mod tray;
mod window;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use roost_api::{Error, Result};
use roost_engine::host::{Claim, HomeLock};
use roost_engine::{Home, guest};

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
}

fn main() -> ExitCode {
    #[cfg(target_os = "linux")]
    graphics::configure();
    tracing_subscriber::fmt().with_writer(std::io::stderr).with_max_level(tracing::Level::WARN).init();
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
    // The folder's lock is what keeps Roost single, so different folders run side by side.
    let lock = match HomeLock::claim_for_window(&home) {
        Ok(Claim::WindowHasIt) if arguments.hidden => return Ok(()),
        Ok(Claim::WindowHasIt) => return guest::show_window(&home, None).map(drop),
        Ok(Claim::Won(lock)) => Ok(lock),
        Err(error) => Err(error),
    };

    let app = tauri::Builder::default()
        .plugin(tauri_plugin_notification::init())
        .plugin(window::geometry_plugin(&home))
        .invoke_handler(tauri::generate_handler![doorway::call, doorway::follow])
        .on_window_event(window::on_event)
        .setup(move |app| {
            shell::start(app.handle(), home, lock, arguments.hidden);
            Ok(())
        })
        .build(tauri::generate_context!(assets = assets::FrontEnd))
        .map_err(Error::broken)?;
    app.run(|app, event| match event {
        #[cfg(target_os = "macos")]
        tauri::RunEvent::Reopen { .. } => window::show(app, None),
        tauri::RunEvent::Exit => {
            shell::Shell::of(app).host.iter().for_each(|host| tauri::async_runtime::block_on(host.shut_down()))
        }
        _ => {}
    });
    Ok(())
}
