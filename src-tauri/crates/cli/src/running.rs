//! `roost run` and `roost ping`. Nothing that goes wrong in Roost may change how the job runs or ends.

mod tail;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::ffi::OsString;
use std::io::ErrorKind;
use std::process::{Command, ExitCode};
use std::sync::mpsc;

use roost_engine::runs;
use roost_i18n::t;
use roost_jobs::{Job, JobEvent, Launch};
use roost_protocol::{ErrorCode, Millis, Result, Text};
use roost_store::Home;

use self::tail::Tail;
#[cfg(unix)]
use self::unix as platform;
#[cfg(windows)]
use self::windows as platform;
use crate::{Inbox, output};

const MOST_NAME: usize = 100;
const MOST_COMMAND: usize = 8_000;

#[derive(clap::Args)]
pub struct Run {
    /// What the job is called. Runs of one name share a row
    #[arg(long, value_parser = name)]
    name: String,
    /// Also raise a row when no run comes in this long, such as 1h or 1d
    #[arg(long, value_name = "DURATION", value_parser = interval)]
    every: Option<Millis>,
    /// The program and its arguments
    #[arg(required = true, trailing_var_arg = true)]
    command: Vec<OsString>,
}

#[derive(clap::Args)]
pub struct Ping {
    /// What the job is called
    #[arg(value_parser = name)]
    name: String,
    /// How long until the next ping, such as 1h or 1d. Needed the first time
    #[arg(long, value_name = "DURATION", value_parser = interval)]
    every: Option<Millis>,
    /// Stop expecting the job, whether it pings or is under `roost run`
    #[arg(long, conflicts_with = "every")]
    stop: bool,
}

fn name(typed: &str) -> std::result::Result<String, Text> {
    let name = roost_text::line(typed);
    match (1..=MOST_NAME).contains(&name.chars().count()) {
        true => Ok(name),
        false => Err(format!("A name has 1 to {MOST_NAME} characters.").into()),
    }
}

fn interval(typed: &str) -> std::result::Result<Millis, Text> {
    match roost_inbox::when::parse_duration(typed).map_err(|error| error.message)? {
        0 => Err("It must be more than 0.".into()),
        every => Ok(every),
    }
}

pub fn ping(Ping { name, every, stop }: Ping) -> Result<()> {
    let (job, event) = (Job { name, every, launch: None }, if stop { JobEvent::Stopped } else { JobEvent::Pinged });
    if !stop {
        // A ping prints nothing, because cron would mail the output.
        return match runs::report(&Home::from_environment()?, &job, &event) {
            // A job that an agent reruns may call `roost ping`, and must not fail because agents may not ping.
            Err(error) if error.code == ErrorCode::Forbidden && std::env::var_os("ROOST_UNATTENDED").is_some() => {
                output::print_error(&format!("This ping was not recorded. {}", output::explain(&error)));
                Ok(())
            }
            reported => reported,
        };
    }
    let engine = Inbox::open()?.engine;
    runs::store(&engine, &roost_engine::callers::command_line(&engine.home), &job, &event)?;
    output::print(&format!("No longer expected: {}", job.name))
}

pub fn run(Run { name, every, command: words }: Run) -> ExitCode {
    let typed = shell_words::join(words.iter().map(|word| word.to_string_lossy()));
    let cwd = std::env::current_dir().ok().and_then(|cwd| cwd.into_os_string().into_string().ok());
    let launch = Launch {
        command: roost_text::shorten(&typed, MOST_COMMAND),
        cwd: cwd.filter(|cwd| !cwd.contains(char::is_control)),
    };
    let job = Job { name, every, launch: Some(launch) };
    let (ended, ending) = mpsc::channel();
    // On a thread of its own, so that a locked database does not hold up the job.
    let recorder = std::thread::Builder::new().spawn(move || record(&job, &ending));

    let mut command = Command::new(&words[0]);
    command.args(&words[1..]).env("ROOST_UNATTENDED", "1");
    let tail = Tail::default();
    let outcome = platform::run(command, &tail);
    let cause = match &outcome {
        Ok(status) if status.success() => None,
        Ok(status) => Some(match status.code() {
            Some(code) => t!("run-exit-status", code = code.to_string()),
            None => t!("run-signal", signal = platform::signal_name(*status)),
        }),
        Err(error) => {
            let cause = t!("run-cannot-start", program = words[0].to_string_lossy(), cause = error.to_string());
            output::print_error(&format!("{cause}."));
            Some(cause)
        }
    };
    let _ = ended.send(cause.map_or(JobEvent::Succeeded, |cause| JobEvent::Failed { cause, output: tail.text() }));
    match recorder.map(|recorder| recorder.join()) {
        Ok(Ok(Ok(()))) => {}
        Ok(Ok(Err(error))) => output::print_error(&format!("This run was not recorded. {}", output::explain(&error))),
        _ => output::print_error("This run was not recorded."),
    }
    // Use the shell's exit codes for a command that cannot start.
    outcome.map_or_else(|error| if error.kind() == ErrorKind::NotFound { 127 } else { 126 }.into(), platform::exit_as)
}

fn record(job: &Job, ending: &mpsc::Receiver<JobEvent>) -> Result<()> {
    let report = |event: &JobEvent| runs::report(&Home::from_environment()?, job, event);
    // Ignore this error. A lasting failure is reported once, when the job ends.
    let _ = report(&JobEvent::Started);
    ending.recv().map_or(Ok(()), |event| report(&event))
}
