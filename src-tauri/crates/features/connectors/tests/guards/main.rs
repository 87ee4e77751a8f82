//! The guards around connectors, against a real database and a clock that the test moves.

mod actions;
mod definitions;
mod grants;

use std::cell::Cell;

use roost_connectors::Record;
use roost_connectors::gate::{self, Admission};
use roost_inbox::{Context, approvals, settling};
use roost_protocol::{Caller, ConnectorTool, ItemId, Millis, Need, Response, Result, Settings, Terms, ToolCall};
use roost_store::{Database, Durability, Home};
use serde_json::json;

const AGENT: &str = "agent:night";

fn tool(name: &str, read_only: bool) -> ConnectorTool {
    ConnectorTool {
        name: name.into(),
        description: String::new(),
        input_schema: json!({ "type": "object" }),
        read_only,
    }
}

fn tools() -> Vec<ConnectorTool> {
    vec![tool("look", true), tool("peek", true), tool("save", false)]
}

fn call(tool: &str) -> ToolCall {
    ToolCall { connector: "demo".into(), tool: tool.into(), args: Default::default() }
}

fn terms(tools: &[&str]) -> Terms {
    Terms { tools: tools.iter().map(|tool| tool.to_string()).collect(), ..Terms::default() }
}

struct World {
    database: Database,
    settings: Settings,
    now: Cell<Millis>,
    _folder: tempfile::TempDir,
}

impl World {
    /// Starts with the tools of the connector `demo` listed, and nothing granted.
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let home = Home::at(folder.path()).unwrap();
        let database = Database::open(&home).unwrap();
        let settings = roost_store::settings::load(&home, &database).unwrap().settings;
        let world = Self { database, settings, now: Cell::new(1_800_000_000_000), _folder: folder };
        world.write(|cx| roost_connectors::grants::observe(cx, "demo", tools())).unwrap();
        world
    }

    fn granted(terms: Terms) -> Self {
        let world = Self::new();
        world.grant(terms);
        world
    }

    fn write<T>(&self, work: impl FnOnce(Context) -> roost_store::Result<T>) -> Result<T> {
        self.database
            .write(Durability::Relaxed, |db| work(Context { db, now: self.now.get(), settings: &self.settings }))
    }

    /// Lets time pass, and settles what is due as the engine does.
    fn advance(&self, span: Millis) {
        self.now.set(self.now.get() + span);
        let settled = self.write(|cx| {
            settling::catch_up(cx)?;
            for decision in approvals::take_decisions(cx)? {
                match decision.need {
                    Need::Grant { connector } => roost_connectors::grants::decide(cx, &connector, decision.verdict)?,
                    Need::Action { id } => roost_connectors::actions::decide(cx, &id, decision.verdict)?,
                    other => panic!("{other:?}"),
                }
            }
            roost_connectors::grants::catch_up(cx)
        });
        settled.unwrap();
    }

    /// Gives the answer, which is then held.
    fn answer(&self, item: &ItemId, text: &str) {
        let row = self.write(|cx| roost_inbox::listing::show(cx, &item.into(), None)).unwrap().row;
        let option = row.options.into_iter().find(|option| option.label == text).unwrap();
        self.write(|cx| settling::answer(cx, &Caller::WINDOW, &item.into(), Response::Chosen(option.id))).unwrap();
    }

    fn decide(&self, item: &ItemId, text: &str) {
        self.answer(item, text);
        self.advance(roost_protocol::HOLD);
    }

    fn record(&self) -> Record {
        self.write(|cx| Record::load(cx.db, "demo")).unwrap().unwrap()
    }

    fn request(&self) -> Option<ItemId> {
        let record = self.record();
        self.write(|cx| record.request(cx)).unwrap()
    }

    fn grant(&self, terms: Terms) {
        let item = self.request().unwrap();
        self.write(|cx| roost_connectors::grants::set_terms(cx, &item, terms)).unwrap();
        self.decide(&item, "Grant");
    }

    fn admit(&self, tool: &str) -> Option<Admission> {
        self.write(|cx| gate::admit(cx, AGENT, &call(tool))).ok()
    }

    /// Oldest first.
    fn audit(&self) -> Vec<String> {
        let entries = self.write(|cx| roost_store::audit::read(cx.db, None, 100)).unwrap().into_iter().rev();
        let who = |who: Option<String>| who.unwrap_or("-".into());
        entries
            .map(|entry| format!("{} {} {} {}", entry.subject, entry.event, who(entry.asked_by), who(entry.decided_by)))
            .collect()
    }
}
