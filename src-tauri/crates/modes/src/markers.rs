//! Each chat's mode as a plain file, so that a shim can tell a restricted chat when Roost cannot run.
//! The shims read these files by the same rules as [`Markers::mode_of`].

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use roost_api::{Mode, Result};
use roost_store::Durability::{self, Relaxed, Synced};
use roost_store::{files, unwritable};

const LONGEST_NAME: usize = 200;
/// Any other id is named by `%` and this many of its last bytes, in hexadecimal.
const LONGEST_ENCODED: usize = 120;
/// What the model was told, and which processes were hooked, stops mattering after this long.
const KEPT_FOR: Duration = Duration::from_secs(90 * 86_400);

pub struct Markers(PathBuf);

/// What decides a chat's mode.
#[derive(Default)]
pub struct Chat<'a> {
    pub session: &'a str,
    /// A chat platform's thread, which outlives its sessions.
    pub thread: &'a str,
    /// Its agent was started by Roost, which marks each of its sessions.
    pub is_own: bool,
    pub is_unattended: bool,
    /// `ROOST_MODE`.
    pub named: &'a str,
}

impl Markers {
    pub fn new(data_folder: &Path) -> Self {
        Self(data_folder.join("modes"))
    }

    fn file(&self, folder: &str, id: &str) -> PathBuf {
        let is_plain =
            id.len() <= LONGEST_NAME && id.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte));
        let end = id.as_bytes()[id.len().saturating_sub(LONGEST_ENCODED)..].iter();
        let name =
            if is_plain { id.to_owned() } else { end.fold("%".to_owned(), |name, byte| format!("{name}{byte:02x}")) };
        self.0.join(folder).join(name)
    }

    pub fn default_mode(&self) -> Option<Mode> {
        read_mode(&self.0.join("default"))
    }

    pub fn set_default(&self, mode: Mode) -> Result<()> {
        write(&self.0.join("default"), mode.name(), Synced)
    }

    /// The mode that was set for this session or thread alone.
    pub fn own_mode(&self, id: &str) -> Option<Mode> {
        Some(id).filter(|id| !id.is_empty()).and_then(|id| read_mode(&self.file("chats", id)))
    }

    pub fn set(&self, id: &str, mode: Mode) -> Result<()> {
        if self.own_mode(id) == Some(mode) { Ok(()) } else { write(&self.file("chats", id), mode.name(), Synced) }
    }

    pub fn unset(&self, id: &str) -> Result<()> {
        let path = self.file("chats", id);
        if path.is_file() { fs::remove_file(&path).map_err(|error| unwritable(&path, &error)) } else { Ok(()) }
    }

    pub fn mode_of(&self, chat: &Chat) -> Mode {
        let inherited = || match chat.named.trim() {
            _ if chat.is_own => None,
            "" if chat.is_unattended => None,
            "" => self.default_mode(),
            named => Mode::named(named),
        };
        self.own_mode(chat.session).or_else(|| self.own_mode(chat.thread)).or_else(inherited).unwrap_or_default()
    }

    /// Notes that a session's model is being told of `mode`, and gives the one it was told of before.
    pub fn tell(&self, session: &str, mode: Mode) -> Mode {
        let path = self.file("told", session);
        let before = read_mode(&path).unwrap_or_default();
        // If this fails, the model is merely not told when it leaves the mode.
        match mode {
            _ if mode == before => {}
            Mode::Agent => _ = fs::remove_file(path),
            _ => _ = write(&path, mode.name(), Relaxed),
        }
        before
    }

    /// Fixes where a session's plans go, since its shell may change folders during the turn.
    pub fn set_plan_root(&self, session: &str, folder: &Path) -> Result<()> {
        write(&self.file("roots", session), &folder.to_string_lossy(), Relaxed)
    }

    pub fn plan_root(&self, session: &str) -> Option<PathBuf> {
        Some(fs::read_to_string(self.file("roots", session)).ok()?.strip_suffix('\n')?.into())
    }

    /// Holds a session to what `fence` describes, in place of its mode's gate.
    pub fn set_fence(&self, session: &str, fence: &str) -> Result<()> {
        write(&self.file("fences", session), fence, Relaxed)
    }

    /// One that is there and cannot be read is empty.
    pub fn fence(&self, session: &str) -> Option<String> {
        match fs::read_to_string(self.file("fences", session)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound || session.is_empty() => None,
            read => Some(read.unwrap_or_default()),
        }
    }

    /// Leaves the note for a turn of one of Roost's own conversations, for its hook to collect.
    pub fn leave_note(&self, session: &str, note: &str) -> Result<()> {
        write(&self.file("notes", session), note, Relaxed)
    }

    pub fn take_note(&self, session: &str) -> Option<String> {
        let path = self.file("notes", session);
        let note = fs::read_to_string(&path).ok()?;
        // An agent may run two copies of the hook, and only one can remove the file.
        fs::remove_file(path).ok().map(|()| note)
    }

    /// Notes that the hooks are loaded in the process that Roost started with this mark.
    /// Another agent that it runs inherits the mark, and proves nothing about it.
    pub fn note_hooked(&self, mark: &str, agent: &str) -> Result<()> {
        write(&self.file("hooked", &format!("{mark}-{agent}")), "", Relaxed)
    }

    pub fn is_hooked(&self, mark: &str, agent: &str) -> bool {
        self.file("hooked", &format!("{mark}-{agent}")).exists()
    }

    /// For the host's launch, when none of its processes or turns exist. Modes themselves never lapse.
    pub fn tidy(&self) {
        for folder in ["hooked", "notes"] {
            let _ = fs::remove_dir_all(self.0.join(folder));
        }
        for entry in
            ["told", "roots", "fences"].iter().flat_map(|folder| fs::read_dir(self.0.join(folder))).flatten().flatten()
        {
            let age = entry.metadata().and_then(|file| file.modified()).ok().and_then(|at| at.elapsed().ok());
            if age.is_some_and(|age| age > KEPT_FOR) {
                let _ = fs::remove_file(entry.path());
            }
        }
    }
}

fn read_mode(path: &Path) -> Option<Mode> {
    let text = roost_text::decode(&fs::read(path).ok()?);
    Some(text.split_whitespace().next().and_then(Mode::named).unwrap_or_default())
}

fn write(path: &Path, text: &str, durability: Durability) -> Result<()> {
    let folder = path.parent().map_or(Ok(()), fs::create_dir_all);
    folder
        .and_then(|()| files::replace(path, format!("{text}\n"), durability))
        .map_err(|error| unwritable(path, &error))
}
