//! `roost mcp`.

use roost_engine::{Home, Role};
use roost_protocol::Result;

use crate::{Inbox, output};

pub fn serve(registered_as: Option<String>) -> Result<()> {
    let (engine, conversation) = (Inbox::open()?.engine, std::env::var("ROOST_CONVERSATION").ok());
    let runtime = crate::runtime()?;
    let served = runtime.block_on(roost_transports::serve_stdio(engine, conversation, registered_as));
    // A thread may still be blocked on standard input.
    runtime.shutdown_background();
    served
}

pub fn print_token() -> Result<()> {
    Role::of_command_line().require(Role::Local)?;
    let secret = roost_transports::token(&Home::from_environment()?)?;
    if !secret.in_keyring {
        output::complain(
            "The token is kept in the data folder, in a file that only you can read, and not in a keyring.",
        );
    }
    output::print(&secret.value)
}
