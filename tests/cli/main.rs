//! The real `roost`, with the app closed.

#![cfg(unix)]

mod agent_rights;
mod ball;
mod board;
mod cards;
mod connect;
mod desktop_inbox;
mod durability;
#[cfg(target_os = "linux")]
mod hooked_agents;
mod import;
mod input;
mod items;
mod jobs;
mod keeping;
mod modes;
mod questions;
mod relaying;
#[cfg(target_os = "linux")]
mod remotes;
mod running;
mod serve;
mod webhook;
mod widgets;
