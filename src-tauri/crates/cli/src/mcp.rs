//! `roost mcp`.

use roost_protocol::Result;
use roost_store::Home;

use crate::{Inbox, output};

pub fn serve(registered_as: Option<String>) -> Result<()> {
    let (engine, conversation) = (Inbox::open()?.engine, std::env::var("ROOST_CONVERSATION").ok());
    let runtime = crate::runtime()?;
    let served = runtime.block_on(roost_transports::mcp::serve_stdio(engine, conversation, registered_as));
    // A thread may still be blocked on standard input.
    runtime.shutdown_background();
    served
}

pub fn print_token() -> Result<()> {
    crate::require(roost_protocol::Permission::Manage)?;
    let secret = roost_transports::mcp::token(&Home::from_environment()?)?;
    if !secret.in_keyring {
        output::print_error(
            "The token is kept in the data folder, in a file that only you can read, and not in a keyring.",
        );
    }
    output::print(&secret.value)
}
