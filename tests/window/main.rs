//! The real app, with a real window manager, notification daemon and tray.

#![cfg(target_os = "linux")]

mod agents;
mod answering;
mod board;
mod connectors;
mod conversation;
mod custom;
mod list;
mod modes;
mod needs;
mod reading;
mod scenario;
mod settings;
mod shell;
