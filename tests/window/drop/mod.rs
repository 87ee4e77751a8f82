//! Dead Drop in the real window.

mod scenario;
pub mod view;
