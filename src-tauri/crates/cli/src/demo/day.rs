//! The demo's day. It goes in through the doorway as any other would, with the clock set back.

use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};

use roost_engine::runs::{Job, JobEvent, Launch};
use roost_engine::{Home, Role, guest, system_clock};
use roost_protocol::board::{BoardRequest, PutFile, ToBoard, Verb};
use roost_protocol::{Act, Action, Answer, Error, FileItem, MarkSeen, Millis, Remember, Result};
use serde::Deserialize;

#[derive(Deserialize)]
struct Happening {
    minutes_ago: Millis,
    #[serde(flatten)]
    what: What,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum What {
    Filed(Box<FileItem>),
    /// Each of these four is about the item that was filed last.
    Read {},
    Selected {},
    Answered(String),
    Acted(Action),
    /// A job that failed has some output.
    Ran {
        job: String,
        output: Option<String>,
    },
}

pub async fn fill(home: &Home) -> Result<()> {
    let set_back = Arc::new(AtomicI64::new(0));
    let (now, behind) = (system_clock(), set_back.clone());
    let engine = guest::open(home, Arc::new(move || now() - behind.load(Ordering::Relaxed)))?;
    let mut last = String::new();
    for Happening { minutes_ago, what } in
        serde_json::from_str::<Vec<_>>(include_str!("day.json")).map_err(Error::broken)?
    {
        set_back.store(minutes_ago * 60_000, Ordering::Relaxed);
        match what {
            What::Filed(item) => last = engine.call(Role::Local, *item)?.id,
            What::Read {} => engine.call(Role::Operator, MarkSeen { id: last.clone() })?,
            What::Selected {} => {
                engine.call(Role::Operator, Remember { name: "selection".to_owned(), value: last.clone() })?
            }
            What::Answered(text) => drop(engine.call(Role::Operator, Answer { item: last.clone(), text })?),
            What::Acted(action) => drop(engine.call(Role::Operator, Act { items: vec![last.clone()], action })?),
            What::Ran { job, output } => {
                let failed = |output| JobEvent::Failed { cause: roost_i18n::t!("run-exit-status", code = 1), output };
                let event = output.map_or(JobEvent::Succeeded, failed);
                let launch = Some(Launch { command: format!("./{job}.sh"), cwd: None });
                engine.report_job(Role::Local, &Job { name: job, every: None, launch }, &event)?;
            }
        }
    }

    let orders = PutFile { path: "orders.csv".to_owned(), content: include_bytes!("orders.csv").into(), append: false };
    let board = Verb::Import { file: include_bytes!("board.json").into(), beside: false };
    for request in [BoardRequest::PutFile(orders), BoardRequest::Edit(board.into())] {
        engine.call(Role::Operator, ToBoard(request))?;
    }
    set_back.store(0, Ordering::Relaxed);
    super::exchange::hold(home, engine).await
}
