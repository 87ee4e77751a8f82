//! Caches what was last read from Hermes's files, and decides when to read again. The caller supplies the time.

use std::collections::HashMap;

use roost_i18n::t;
use roost_protocol::{Error, Millis, Result, Settings, Text};

use crate::hermes::Profile;
use crate::hermes::cards::{self, Board, KanbanCard};
use crate::hermes::jobs::{self, Heartbeat, Job};
use crate::hermes::survey::{PREFIX, Survey};

/// The delay before rereading, since a file may be half written and a commit shows only once it is on disk.
const SECOND_LOOK: Millis = 3_000;
/// The grace period for lateness after Roost starts, since at login Hermes's gateway may be starting too.
const AFTER_START: Millis = 30_000;
const AFTER_SLEEP: Millis = 120_000;
/// The longest sleep while anything is due, since timers stop while the machine is suspended.
const LONGEST_NAP: Millis = 60_000;
/// Waking this much later than planned means that the machine was suspended.
const OVERSLEPT: Millis = 20_000;

/// Which files have to be read again. Heartbeats always are.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Touched {
    pub jobs: bool,
    pub boards: bool,
    /// A board's WAL changed, perhaps by a commit that is not visible yet.
    pub log: bool,
    /// A home, a profile or a board has come or gone.
    pub folders: bool,
}

impl Touched {
    pub const ALL: Self = Self { jobs: true, boards: true, log: false, folders: true };
}

impl std::ops::BitOrAssign for Touched {
    fn bitor_assign(&mut self, other: Self) {
        self.jobs |= other.jobs;
        self.boards |= other.boards;
        self.log |= other.log;
        self.folders |= other.folders;
    }
}

pub struct Scanner {
    main: Profile,
    jobs: Vec<(Profile, Result<Vec<Job>>)>,
    boards: Vec<(Board, Result<Vec<KanbanCard>>)>,
    /// When each source that cannot be read gets its row.
    unreadable: HashMap<String, Millis>,
    unwatched: Option<Error>,
    report_delay: Millis,
    lenient_until: Millis,
    due: Option<Millis>,
    reread_at: Option<Millis>,
    nap_ends: Option<Millis>,
}

impl Scanner {
    pub fn new(main: Profile, now: Millis) -> Self {
        Self {
            main,
            jobs: Vec::new(),
            boards: Vec::new(),
            unreadable: HashMap::new(),
            unwatched: None,
            report_delay: SECOND_LOOK,
            lenient_until: now + AFTER_START,
            due: None,
            reread_at: None,
            nap_ends: None,
        }
    }

    /// Takes a single survey, for a short-lived process that cannot read again later.
    pub fn quick_check(main: Profile, now: Millis, settings: &Settings) -> Survey {
        let mut scanner = Self { report_delay: 0, lenient_until: now, ..Self::new(main, now) };
        let survey = scanner.survey(Touched::ALL, now, settings);
        if scanner.unreadable.is_empty() {
            return survey;
        }
        std::thread::sleep(std::time::Duration::from_millis(200));
        scanner.survey(Touched::ALL, now, settings)
    }

    /// Blocks while it reads.
    pub fn survey(&mut self, touched: Touched, now: Millis, settings: &Settings) -> Survey {
        self.notice_sleep(now);
        if touched.log {
            self.reread_at = Some(now + SECOND_LOOK);
        }
        if touched.jobs {
            self.jobs = self
                .main
                .all()
                .into_iter()
                .map(|profile| (profile.clone(), jobs::read_with_finished(&profile)))
                .collect();
        }
        if touched.boards {
            self.boards = Board::all(&self.main).into_iter().map(|board| (board.clone(), board.stuck())).collect();
        }
        let mut survey = Survey::new(now, self.lenient_until);
        let earlier = std::mem::take(&mut self.unreadable);
        let mut note = |survey: &mut Survey, source: String, problem: Option<(&Error, Text)>| match problem {
            Some((error, title)) => {
                let report_at = earlier.get(&source).copied().unwrap_or(now + self.report_delay);
                self.unreadable.insert(source.clone(), report_at);
                survey.cannot_read(source, title, error, report_at);
            }
            None => survey.note_over(source, t!("hermes-source-readable")),
        };
        let unwatched = self.unwatched.as_ref().map(|error| (error, t!("hermes-source-unwatched")));
        note(&mut survey, format!("{PREFIX}/watch"), unwatched);
        for (profile, jobs) in &self.jobs {
            let problem = jobs.as_ref().err().map(|error| (error, t!("hermes-source-jobs", profile = &profile.name)));
            note(&mut survey, jobs::rules::source(profile), problem);
            if let Ok(jobs) = jobs {
                jobs::rules::assess(&mut survey, profile, jobs, &Heartbeat::of(profile), &settings.watched_jobs);
            }
        }
        for (board, stuck) in &self.boards {
            let problem = stuck.as_ref().err().map(|error| (error, t!("hermes-source-board", board = &board.name)));
            note(&mut survey, board.source(), problem);
            stuck.iter().flatten().for_each(|card| survey.add(cards::rows::finding(board, card)));
        }
        self.due = survey.due;
        survey
    }

    /// Records whether watching succeeded. A failure gets a row, since changes would go unnoticed.
    pub fn note_watching(&mut self, result: Result<()>) {
        self.unwatched = result.err();
    }

    /// Returns how long to sleep if no file changes, or `None` for no limit. `also_due` is the caller's own deadline.
    pub fn sleep_time(&mut self, now: Millis, also_due: Option<Millis>) -> Option<Millis> {
        self.due = [self.due, also_due].into_iter().flatten().min();
        let sleep_time =
            [self.due, self.reread_at].into_iter().flatten().min().map(|due| (due - now).clamp(1, LONGEST_NAP));
        self.nap_ends = sleep_time.map(|sleep_time| now + sleep_time);
        sleep_time
    }

    /// Call it after sleeping. Returns what to read again, or `None` if nothing is due.
    pub fn wake(&mut self, now: Millis) -> Option<Touched> {
        self.notice_sleep(now);
        let boards = self.reread_at.take_if(|at| *at <= now).is_some();
        let jobs = self.due.take_if(|at| *at <= now).is_some();
        (jobs || boards).then_some(Touched { jobs, boards: true, ..Touched::default() })
    }

    fn notice_sleep(&mut self, now: Millis) {
        if self.nap_ends.take().is_some_and(|end| now > end + OVERSLEPT) {
            self.lenient_until = now + AFTER_SLEEP;
        }
    }
}
