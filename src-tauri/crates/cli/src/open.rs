//! `roost open`: shows the window, starting the app if it is not running.

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use roost_engine::daemon_socket;
use roost_process::own_program;
use roost_protocol::{Error, Result, Show};
use roost_store::Home;

use crate::Inbox;

pub fn open(reference: Option<String>) -> Result<()> {
    let (home, inbox) = (Home::from_environment()?, Inbox::open()?);
    let item = reference
        .map(|item| inbox.call(Show { item: item.into(), occurrence: None }))
        .transpose()?
        .map(|shown| shown.row.id);
    if daemon_socket::show_window(&home, item.clone())? {
        return Ok(());
    }
    require_screen()?;

    let mut command = Command::new(own_program("roost-desktop"));
    command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    // Use a separate process group, or Ctrl+C in this terminal would end the app too.
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    let mut app = command.spawn().map_err(|error| {
        Error::broken(format!("Cannot start roost-desktop: {error}. Install it beside roost or on the PATH."))
    })?;

    let deadline = Instant::now() + Duration::from_secs(30);
    while Instant::now() < deadline {
        if daemon_socket::show_window(&home, item.clone())? {
            return Ok(());
        }
        if app.try_wait().is_ok_and(|status| status.is_some_and(|status| !status.success())) {
            break;
        }
        std::thread::sleep(Duration::from_millis(25));
    }
    Err(Error::broken("roost-desktop did not start. Run it from a terminal to see why."))
}

pub fn require_screen() -> Result<()> {
    if cfg!(target_os = "linux") && ["DISPLAY", "WAYLAND_DISPLAY"].iter().all(|name| std::env::var_os(name).is_none()) {
        return Err(Error::broken(
            "There is no screen here (DISPLAY is not set). `roost list` shows the inbox as text.",
        ));
    }
    Ok(())
}
