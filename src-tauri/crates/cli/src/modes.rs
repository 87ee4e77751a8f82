//! `roost mode` and `roost hook`.

use std::io::{self, Read};
use std::process::ExitCode;

use clap::{Args, Subcommand};
use roost_engine::hooks;
use roost_protocol::{Error, Mode, Result, UseMode};
use roost_store::Home;
use roost_vendors::VendorRef;

use crate::{Inbox, output};

/// The limit is high because a hook's input includes the whole file when a tool writes one.
const LONGEST_HOOK: u64 = 64 * 1024 * 1024;

#[derive(Args)]
#[command(args_conflicts_with_subcommands = true)]
pub struct Arguments {
    /// ask, agent, plan or debug. Without one, the present mode is printed
    #[arg(value_parser = mode)]
    mode: Option<Mode>,
    /// One chat outside Roost, by its agent's session id, instead of the default for all
    #[arg(long, value_name = "ID")]
    session: Option<String>,
    #[command(subcommand)]
    check: Option<Check>,
}

#[derive(Subcommand)]
enum Check {
    /// Say whether the gate lets a shell command through. Exits 0 if it does, and 1 if not
    Check {
        #[arg(long, value_parser = mode, default_value = "ask")]
        mode: Mode,
        /// The command line as one argument, or its words
        #[arg(required = true, trailing_var_arg = true, allow_hyphen_values = true)]
        command: Vec<String>,
    },
}

fn mode(name: &str) -> std::result::Result<Mode, &'static str> {
    Mode::named(name).ok_or("the modes are ask, agent, plan and debug")
}

pub fn run(Arguments { mode, session, check }: Arguments) -> Result<ExitCode> {
    let Some(Check::Check { mode, command }) = check else {
        return output::print(Inbox::open()?.call(UseMode { session, mode })?.name()).map(|()| ExitCode::SUCCESS);
    };
    let line = if let [line] = &command[..] { line.clone() } else { shell_words::join(command) };
    let home = Home::from_environment()?;
    match roost_engine::modes::check_command(&home, mode, &line) {
        Some(reason) => output::print(&format!("blocked: {reason}")).map(|()| ExitCode::FAILURE),
        None => {
            let reason = match mode {
                Mode::Agent | Mode::Debug => "this mode blocks nothing",
                _ if roost_engine::modes::check_command(&home, mode, ": > file").is_none() => {
                    "enforcement is switched off"
                }
                _ => "it only reads, as far as the rules and your settings say",
            };
            output::print(&format!("allowed: {reason}")).map(|()| ExitCode::SUCCESS)
        }
    }
}

pub fn agent(key: &str) -> std::result::Result<VendorRef, String> {
    roost_vendors::with_hooks(key).ok_or_else(|| {
        let with_hooks = roost_vendors::ALL.into_iter().filter(|vendor| vendor.description().hooks.is_some());
        format!("the agents are {}", with_hooks.map(|vendor| vendor.key()).collect::<Vec<_>>().join(", "))
    })
}

/// Any exit but 0 tells the shim that the gate has failed.
pub fn hook(agent: VendorRef) -> Result<()> {
    share_the_heap();
    let mut input = Vec::new();
    io::stdin().take(LONGEST_HOOK).read_to_end(&mut input).map_err(Error::broken)?;
    let Some(hook) = roost_vendors::decode(agent, &input)? else { return Ok(()) };
    let answer = hooks::answer(Home::from_environment()?, agent, &hook)?;
    output::print(&roost_vendors::encode(agent, &hook.event, &answer))
}

/// A hook uses the database on a second thread. glibc would give that thread a heap of its own and grow it a page at a
/// time, which takes about a tenth of the hook's time.
fn share_the_heap() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    #[allow(unsafe_code, reason = "mallopt only sets a limit, and no other thread runs yet")]
    unsafe {
        libc::mallopt(libc::M_ARENA_MAX, 1);
    }
}
