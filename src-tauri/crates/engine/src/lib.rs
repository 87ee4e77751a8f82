//! The doorway: the one place where requests from the window and the command line are checked
//! and carried out, and the host that keeps time for them.

mod doorway;
pub mod guest;
pub mod host;
mod inbox;
mod roles;
mod socket;
mod watch;

pub use doorway::{Clock, Engine, system_clock};
pub use roles::Role;
pub use roost_agents::briefing::untrusted;
pub use roost_inbox::too_large;
pub use roost_inbox::when::{local, parse_duration};
pub use roost_store::Home;
pub use roost_store::secrets::{Secret, token};
pub use roost_store::settings::create_if_missing as create_settings_file;
