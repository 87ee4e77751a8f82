//! How a writer wakes the processes that wait for an item, and no others.
//!
//! Each waiter keeps a wakeup in `waiting/`, named after its item: a named pipe, or on Windows a watched file.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use roost_protocol::ItemId;
use roost_store::{Database, Home, changes, private_folder, secrets};

const FOLDER: &str = "waiting";

pub(crate) struct Wakeup {
    path: PathBuf,
    listener: platform::Listener,
}

impl Wakeup {
    pub fn listen(home: &Home, id: &ItemId) -> io::Result<Self> {
        let folder = home.path().join(FOLDER);
        private_folder().create(&folder)?;
        let token = secrets::random_token().map_err(|error| io::Error::other(error.message))?;
        let path = folder.join(format!("{id}.{}", &token[..12]));
        Ok(Self { listener: platform::Listener::new(&path)?, path })
    }

    /// Blocks until a writer has signalled since the last call, or until `longest` has passed.
    pub fn wait(&self, longest: Duration) {
        self.listener.wait(longest);
    }
}

impl Drop for Wakeup {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}

/// Wakes the waiters of every item changed after the change numbered `cursor`. Call it after the commit.
pub(crate) fn notify_since(home: &Home, database: &Database, cursor: i64) {
    let mut wakeups = fs::read_dir(home.path().join(FOLDER)).into_iter().flatten().flatten().peekable();
    if wakeups.peek().is_none() {
        return;
    }
    let changes = database.read(|db| changes::since(db, cursor)).unwrap_or_default();
    let changed: HashSet<&str> = changes.iter().map(|change| change.subject.as_str()).collect();
    for wakeup in wakeups {
        if wakeup.file_name().to_string_lossy().split_once('.').is_some_and(|(id, _)| changed.contains(id)) {
            let _ = platform::open_to_notify(&wakeup.path()).and_then(|mut wakeup| wakeup.write_all(b"!"));
        }
    }
}

#[cfg(unix)]
mod platform {
    use std::io::Read;

    use interprocess::os::unix::fifo_file::create_fifo;
    use rustix::event::{PollFd, PollFlags, Timespec, poll};
    use rustix::fs::{Mode, OFlags};
    use rustix::io::Errno;

    use super::{Duration, File, Path, fs, io};

    pub struct Listener(File);

    fn open(path: &Path, access: OFlags) -> rustix::io::Result<File> {
        rustix::fs::open(path, access | OFlags::NONBLOCK | OFlags::CLOEXEC, Mode::empty()).map(File::from)
    }

    impl Listener {
        pub fn new(path: &Path) -> io::Result<Self> {
            // Rename the pipe only once it is open, or a writer could mistake it for a dead waiter's.
            let unnamed = path.with_file_name(path.extension().unwrap_or_default());
            create_fifo(&unnamed, 0o600)?;
            // Open it for writing too, so that it does not report EOF whenever a writer closes it.
            let pipe = open(&unnamed, OFlags::RDWR)?;
            fs::rename(unnamed, path).map(|()| Self(pipe))
        }

        pub fn wait(&self, longest: Duration) {
            let longest = Timespec::try_from(longest).unwrap_or_default();
            let _ = poll(&mut [PollFd::new(&self.0, PollFlags::IN)], Some(&longest));
            let _ = (&self.0).read(&mut [0; 4096]);
        }
    }

    /// Opens a waiter's pipe for writing. A pipe with no reader was left by a killed waiter, and is removed.
    pub fn open_to_notify(path: &Path) -> io::Result<File> {
        let opened = open(path, OFlags::WRONLY);
        if matches!(opened, Err(Errno::NXIO)) {
            fs::remove_file(path)?;
        }
        Ok(opened?)
    }
}

#[cfg(windows)]
mod platform {
    use std::os::windows::fs::OpenOptionsExt;
    use std::sync::mpsc::{self, Receiver};

    use super::{Duration, File, Path, io};

    const FILE_FLAG_DELETE_ON_CLOSE: u32 = 0x0400_0000;

    pub struct Listener {
        wakeups: Receiver<()>,
        _watcher: notify::RecommendedWatcher,
        _file: File,
    }

    impl Listener {
        pub fn new(path: &Path) -> io::Result<Self> {
            let _file =
                File::options().write(true).create_new(true).custom_flags(FILE_FLAG_DELETE_ON_CLOSE).open(path)?;
            let ((sender, wakeups), own) = (mpsc::sync_channel(1), path.to_owned());
            let on_write = move |written: &Path| {
                if written.file_name() == own.file_name() {
                    let _ = sender.try_send(());
                }
            };
            let _watcher = crate::watch::folders(&[path.with_file_name("")], on_write).map_err(io::Error::other)?;
            Ok(Self { wakeups, _watcher, _file })
        }

        pub fn wait(&self, longest: Duration) {
            let _ = self.wakeups.recv_timeout(longest);
        }
    }

    pub fn open_to_notify(path: &Path) -> io::Result<File> {
        File::options().append(true).open(path)
    }
}
