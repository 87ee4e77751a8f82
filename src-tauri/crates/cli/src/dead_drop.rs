//! `roost drop`.

use std::path::Path;
use std::sync::Arc;

use clap::Subcommand;
use roost_engine::dead_drop::{DeadDrop, Wanted, choose_place, connected_text, peers_text, status_json, status_text};

use roost_protocol::dead_drop::{ConnectMailbox, ExchangeId, GetOverview, RefreshMailbox, SetActive};
use roost_protocol::{Error, Result};

use crate::{Inbox, input, output};

const LONGEST_TOKEN: usize = 4_096;

#[derive(Subcommand)]
pub enum Command {
    /// Join a mailbox. Running it again resumes a connection that was cut off, or replaces the token
    Connect {
        /// OWNER/NAME on GitHub, or a git remote [default: the one that is known]
        mailbox: Option<String>,
        /// Create the mailbox in the repository if it has none
        #[arg(long)]
        initialize: bool,
        /// Use plain git, under this name. You vouch that the remote is private
        #[arg(long, value_name = "NAME", conflicts_with_all = ["server", "token_stdin"], requires = "mailbox")]
        owner: Option<String>,
        /// Use the Dead Drop MCP server that this command starts
        #[arg(long, value_name = "COMMAND", conflicts_with = "token_stdin", requires = "mailbox")]
        server: Option<String>,
        /// Read a GitHub token from standard input, and keep it in the keyring
        #[arg(long)]
        token_stdin: bool,
        /// What teammates see beside your worker
        #[arg(long, default_value = "")]
        task: String,
    },
    /// Show the mailboxes and exchanges, without using the network
    Status {
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Read each mailbox, and list who has joined it
    Peers,
    /// Switch exchanges off. Only the window switches one on
    Pause {
        /// [default: all]
        exchange: Option<ExchangeId>,
    },
}

pub fn run(command: Command) -> Result<()> {
    let inbox = Inbox::open()?;
    let (caller, dead_drop) = (&inbox.caller(), DeadDrop::new(Arc::new(inbox.engine)));
    let runtime = crate::runtime()?;
    runtime.block_on(async {
        let overview = dead_drop.call(caller, GetOverview {}).await?;
        match command {
            Command::Status { json: true } => output::print_json(&status_json(&overview)),
            Command::Status { json: false } => output::print(&status_text(&overview)),
            Command::Connect { mailbox, initialize, owner, server, token_stdin, task } => {
                let place = choose_place(Wanted { name: mailbox, owner, server }, &overview.mailboxes)?;
                let token = token_stdin.then(read_token).transpose()?;
                output::print(&connected_text(
                    &dead_drop.call(caller, ConnectMailbox { place, token, initialize, task }).await?,
                ))
            }
            Command::Peers if overview.mailboxes.is_empty() => Err(Error::not_found(status_text(&overview))),
            Command::Peers => {
                let mut outcome = Ok(());
                for mailbox in overview.mailboxes.iter().filter(|mailbox| mailbox.joined) {
                    outcome = outcome.and(dead_drop.call(caller, RefreshMailbox { mailbox: mailbox.id }).await);
                }
                let mailboxes = dead_drop.call(caller, GetOverview {}).await?.mailboxes;
                mailboxes.iter().try_for_each(|mailbox| output::print(&peers_text(mailbox))).and(outcome)
            }
            Command::Pause { exchange } => {
                let active = overview.exchanges.iter().filter(|exchange| exchange.active).map(|exchange| exchange.id);
                let chosen: Vec<ExchangeId> = exchange.map_or_else(|| active.collect(), |id| vec![id]);
                for exchange in chosen.iter().copied() {
                    dead_drop.call(caller, SetActive { exchange, active: false }).await?;
                }
                let lines = chosen.iter().map(|id| format!("Exchange {id} is paused."));
                output::print_lines_or(lines, "No exchange is active.")
            }
        }
    })
}

fn read_token() -> Result<String> {
    let bytes = input::bytes(Path::new(input::STANDARD_INPUT), "token", LONGEST_TOKEN)?;
    let token = roost_text::decode(&bytes).trim().to_owned();
    match bytes.len() <= LONGEST_TOKEN && !token.is_empty() && token.chars().all(|c| c.is_ascii_graphic()) {
        true => Ok(token),
        false => Err(Error::invalid("Standard input must hold the token alone, on one line.")),
    }
}
