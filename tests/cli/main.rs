//! The real `roost`, with the app closed.

#![cfg(unix)]

mod durability;
mod input;
mod items;
mod questions;
mod serve;
