//! The readers and their rules, with a clock that the test moves.

#![cfg(unix)]

mod boards;
mod chats;
mod jobs;
mod profiles;

use roost_harness::Scratch;
use roost_inbox::{Context, listing};
use roost_protocol::{GetOutline, Millis, Row, Settings};
use roost_store::{Database, Durability, Home};
use roost_vendors::hermes::{Profile, Scanner, Touched};

const MINUTE: Millis = 60_000;
/// 2027-01-13 12:00 UTC.
const START: Millis = 1_799_841_600_000;

/// Does what the daemon does, but without threads.
struct World {
    home: Scratch,
    database: Database,
    settings: Settings,
    scanner: Scanner,
    now: Millis,
}

impl World {
    /// Creates a world in which the daemon started a minute ago.
    fn new() -> Self {
        let home = Scratch::default();
        let data = Home::at(&home.path("data")).unwrap();
        let database = Database::open(&data).unwrap();
        let settings = roost_store::settings::load(&data, &database).unwrap().settings;
        let scanner = Scanner::new(Profile::at(&home.path(".hermes")), START - MINUTE);
        Self { home, database, settings, scanner, now: START }
    }

    fn with<T>(&self, work: impl FnOnce(Context) -> roost_store::Result<T>) -> T {
        self.database
            .write(Durability::Relaxed, |db| work(Context { db, now: self.now, settings: &self.settings }))
            .unwrap()
    }

    fn survey(&mut self, touched: Touched) {
        let survey = self.scanner.survey(touched, self.now, &self.settings);
        self.with(|cx| survey.apply(cx));
        assert!(!self.with(|cx| survey.has_news(cx)));
    }

    /// Reads everything, and returns the titles under Needs you.
    fn look(&mut self) -> Vec<String> {
        self.survey(Touched::ALL);
        self.titles()
    }

    /// Lets time pass with no file changing, waking only when the scanner asks to.
    fn advance(&mut self, time: Millis) -> Vec<String> {
        let end = self.now + time;
        while let Some(sleep_time) =
            self.scanner.sleep_time(self.now, None).filter(|sleep_time| self.now + sleep_time <= end)
        {
            self.now += sleep_time;
            if let Some(touched) = self.scanner.wake(self.now) {
                self.survey(touched);
            }
        }
        self.now = end;
        self.titles()
    }

    fn rows(&self) -> Vec<Row> {
        self.with(|cx| listing::rows(cx, &listing::outline(cx, &GetOutline::default())?.needs_you))
    }

    fn titles(&self) -> Vec<String> {
        self.rows().into_iter().map(|row| row.title.into()).collect()
    }
}
