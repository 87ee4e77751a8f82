//! Custom widgets. Their files change only under the database's write lock, so nobody is asked to approve half of
//! an update.

pub(crate) mod approval;
mod manifest;
mod rebinding;
pub mod requests;
pub(crate) mod sources;
