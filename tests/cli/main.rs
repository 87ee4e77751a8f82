//! The real `roost`, with the app closed.

#![cfg(unix)]

mod desktop_inbox;
mod connect;
mod ball;
mod board;
mod durability;
mod cards;
mod import;
#[cfg(target_os = "linux")]
mod hooked_agents;
mod input;
mod items;
mod jobs;
mod modes;
mod questions;
mod running;
mod serve;
mod webhook;
mod widgets;
