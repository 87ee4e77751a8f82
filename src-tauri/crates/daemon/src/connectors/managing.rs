//! The person's requests about connectors. Only these send a connector's definition out of the daemon.

use roost_connectors::definitions::{self, FILE_NAME, File};
use roost_connectors::{Record, USER, gate, secrets};
use roost_engine::import::boards::old_board_folders;
use roost_i18n::t;
use roost_protocol::*;

use roost_store::expand_home;

use super::calls::Invoked;
use super::state::Connectors;

impl Connectors {
    /// Runs a widget button's call. An agent may have written the button, so a mutation still needs confirmation.
    pub async fn press(&self, call: ToolCall) -> Result<ToolAction> {
        Ok(match self.invoke(gate::admit, USER, call.clone()).await? {
            Invoked::Parked(action) => *action,
            Invoked::Read(result) => ToolAction {
                id: String::new(),
                call,
                requested_by: USER.to_owned(),
                expires_at: 0,
                item: None,
                status: ActionStatus::Done,
                result: Some(result),
                problem: None,
            },
        })
    }

    pub async fn edit_connectors<T: Send + 'static>(
        &self,
        edit: impl FnOnce(&mut File) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let turn = self.state.problems.lock().await;
        let edited = self.core.with_engine(|engine| {
            let path = definitions::path(&engine.home);
            let mut file = File::read(&path)?;
            edit(&mut file).and_then(|value| file.write(&path).map(|()| value))
        });
        let value = edited.await?;
        drop(turn);
        self.reload_connectors(|_| false).await.map(|()| value)
    }

    pub async fn restart(&self, name: &str) -> Result<()> {
        self.forget_readings(name);
        self.reload_connectors(|definition| definition.name == name).await
    }

    pub async fn set_secret(&self, name: String, value: String) -> Result<()> {
        let stored = name.clone();
        self.core.with_engine(move |engine| secrets::store(&engine.home, &stored, &value)).await?;
        self.reload_connectors(|known| secrets::names(known).contains(&name)).await
    }

    pub async fn import_connectors(&self, path: String) -> Result<usize> {
        self.edit_connectors(move |file| import(file, &path)).await
    }

    pub async fn list_connectors(&self) -> Result<roost_protocol::Connectors> {
        let (links, path) = (self.links(), self.core.search_path(false).await.0);
        let problems = self.state.problems.lock().await.clone();
        self.core
            .with_engine(move |engine| {
                let is_new = |found: &Definition| links.iter().all(|link| link.definition.name != found.name);
                let files = old_board_folders(engine)?.into_iter().map(|folder| folder.join(FILE_NAME));
                let importable = files
                    .filter(|path| File::read(path).is_ok_and(|file| file.validate_entries().0.iter().any(is_new)));
                let importable = importable.map(|path| path.display().to_string()).collect();
                let connectors = engine.read(|cx| {
                    let shown = links.iter().map(|link| {
                        let record = Record::load(cx.db, &link.definition.name)?.unwrap_or_default();
                        Ok(Connector {
                            definition: link.definition.clone(),
                            health: link.health(),
                            secrets: secrets::names(&link.definition),
                            request: record.request(cx)?,
                            tools: record.tools,
                            grant: record.grant,
                            terms: record.terms,
                            askers: record.askers,
                            wanted: record.wanted,
                        })
                    });
                    shown.collect()
                })?;
                let has_office_cli = roost_process::locate("officecli", &path).is_some();
                let file = definitions::path(&engine.home).display().to_string();
                Ok(roost_protocol::Connectors { connectors, file, problems, importable, has_office_cli })
            })
            .await
    }
}

/// Imports all new connectors and returns their number. Imports nothing if any entry is invalid.
fn import(file: &mut File, path: &str) -> Result<usize> {
    let (mut found, problems) = File::read(&expand_home(path.trim()))?.validate_entries();
    if let Some(problem) = problems.into_iter().next() {
        return Err(Error::invalid(problem));
    }
    found.retain(|definition| !file.has(&definition.name));
    if found.is_empty() {
        return Err(Error::not_found(t!("connector-import-none", path = path)));
    }
    found.iter().try_for_each(|definition| file.put(definition, true)).map(|()| found.len())
}
