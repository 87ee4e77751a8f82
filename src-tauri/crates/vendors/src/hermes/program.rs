//! Running Hermes's command line.

use std::ffi::OsStr;
use std::io::{self, Read, Seek};
use std::process::{Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use crate::environment;
use roost_i18n::t;
use roost_process::locate;
use roost_process::{in_own_group, kill_group};
use roost_protocol::{Error, Result};

use crate::hermes::Profile;

pub(crate) struct Printed {
    pub output: String,
    errors: String,
    status: ExitStatus,
}

impl Printed {
    pub fn refusal(&self) -> Error {
        let said = error_output(&self.errors).or_else(|| error_output(&self.output));
        Error::broken(t!("hermes-refused", cause = said.unwrap_or_else(|| self.status.to_string())))
    }
}

/// `hermes` for this profile, found in `path`.
pub(crate) fn command(profile: &Profile, path: &OsStr) -> Result<Command> {
    let mut command = Command::new(locate("hermes", path).ok_or_else(|| Error::not_found(t!("hermes-missing")))?);
    for name in environment::withheld() {
        command.env_remove(name);
    }
    command.args(profile.flags()).env("PATH", path).env("HERMES_HOME", &profile.home);
    command.current_dir(std::env::home_dir().filter(|home| home.is_dir()).unwrap_or_else(std::env::temp_dir));
    in_own_group(&mut command);
    Ok(command)
}

/// Runs a command to completion and returns its output. On failure, the error quotes the last lines printed.
pub(crate) fn run(command: &mut Command, limit: Duration) -> Result<Printed> {
    attempt(command, limit).map_err(|error| Error::broken(t!("hermes-cannot-start", cause = error.to_string())))?
}

fn attempt(command: &mut Command, limit: Duration) -> io::Result<Result<Printed>> {
    // Use files, because a pipe stays open for as long as any process that Hermes started is alive.
    let (output, errors) = (tempfile::tempfile()?, tempfile::tempfile()?);
    let mut child = command.stdin(Stdio::null()).stdout(output.try_clone()?).stderr(errors.try_clone()?).spawn()?;
    let started = Instant::now();
    let status = loop {
        match child.try_wait()? {
            Some(status) => break status,
            None if started.elapsed() < limit => std::thread::sleep(Duration::from_millis(25)),
            None => {
                kill_group(child.id());
                let _ = child.kill();
                child.wait()?;
                return Ok(Err(Error::broken(t!("hermes-too-slow", seconds = limit.as_secs()))));
            }
        }
    };
    let printed = |mut file: std::fs::File| {
        let mut bytes = Vec::new();
        file.rewind().and_then(|()| file.read_to_end(&mut bytes))?;
        io::Result::Ok(roost_text::block(&roost_text::decode(&bytes)))
    };
    let printed = Printed { output: printed(output)?, errors: printed(errors)?, status };
    Ok(if status.success() { Ok(printed) } else { Err(printed.refusal()) })
}

fn error_output(text: &str) -> Option<String> {
    let mut lines: Vec<_> = text.lines().filter(|line| !line.is_empty() && !line.starts_with("session_id:")).collect();
    let last = lines.split_off(lines.len().saturating_sub(3)).join(" ");
    Some(roost_text::shorten(&roost_text::line(&last), 400)).filter(|words| !words.is_empty())
}
