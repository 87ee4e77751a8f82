//! Dead Drop: joins the journal's transactions to the calls that go to a mailbox.

mod connecting;
pub(crate) mod links;
mod mailboxes;
mod report;
mod requests;
pub mod tools;

pub use connecting::{Wanted, choose_place};
pub use links::folder;
pub use mailboxes::{DeadDrop, holder};
pub use report::{connected_text, peers_text, status_json, status_text};
pub use requests::MailboxRequest;
