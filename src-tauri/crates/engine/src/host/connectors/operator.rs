//! What the window asks about connectors. Only here does a definition leave the host.

use roost_connectors::definitions::{self, FILE_NAME, File};
use roost_connectors::{Record, USER, actions, gate, grants, secrets};
use roost_i18n::t;
use roost_inbox::approvals;
use roost_protocol::*;
use roost_store::Durability::Synced;
use roost_store::{audit, expand_home};

use super::calls::Invoked;
use crate::host::Host;

impl Host {
    pub(in crate::host) async fn serve_operator(&self, request: ConnectorRequest) -> Result<ConnectorReply> {
        use {ConnectorReply as Reply, ConnectorRequest as Request};
        Ok(match request {
            Request::ListConnectors(_) => Reply::ListConnectors(self.list_connectors().await?),
            Request::SaveConnector(SaveConnector { definition, is_new }) => {
                Reply::SaveConnector(self.edit_connectors(move |file| file.put(&definition, is_new)).await?)
            }
            Request::RemoveConnector(RemoveConnector { name }) => Reply::RemoveConnector(
                self.edit_connectors(move |file| {
                    file.remove(&name);
                    Ok(())
                })
                .await?,
            ),
            Request::ImportConnectors(ImportConnectors { path }) => {
                Reply::ImportConnectors(self.edit_connectors(move |file| import(file, &path)).await?)
            }
            Request::RestartConnector(RestartConnector { name }) => {
                self.live.connectors.readings.forget(&name);
                Reply::RestartConnector(self.reload_connectors(|definition| definition.name == name).await?)
            }
            Request::SetConnectorSecret(SetConnectorSecret { name, value }) => {
                let stored = name.clone();
                self.with_engine(move |engine| secrets::store(&engine.home, &stored, &value)).await?;
                Reply::SetConnectorSecret(self.reload_connectors(|known| secrets::names(known).contains(&name)).await?)
            }
            Request::ReviewGrant(ReviewGrant { name }) => {
                Reply::ReviewGrant(self.write(Synced, move |cx| grants::review(cx, &name)).await?)
            }
            Request::SetTerms(SetTerms { item, terms }) => {
                Reply::SetTerms(self.write(Synced, move |cx| grants::set_terms(cx, &item, terms)).await?)
            }
            Request::RevokeGrant(RevokeGrant { name }) => {
                Reply::RevokeGrant(self.write(Synced, move |cx| grants::revoke(cx, &name)).await?)
            }
            Request::PressTool(PressTool(call)) => Reply::PressTool(self.press(call).await?),
            Request::GetAction(GetAction { id }) => {
                Reply::GetAction(self.read(move |cx| actions::get(cx.db, &id)).await?)
            }
            Request::ListApprovals(_) => {
                let mut rows = self.read(approvals::open).await?;
                let is = |row: &Row| {
                    (!matches!(row.need, Some(Need::Action { .. })), matches!(row.need, Some(Need::Widget { .. })))
                };
                rows.sort_by_key(|row| (is(row), row.created_at));
                Reply::ListApprovals(rows.into_iter().map(|row| row.id).collect())
            }
            Request::GetAudit(GetAudit { before, limit }) => {
                Reply::GetAudit(self.read(move |cx| audit::read(cx.db, before, limit)).await?)
            }
        })
    }

    /// An agent may have written the button, so its mutation parks like any other.
    async fn press(&self, call: ToolCall) -> Result<ToolAction> {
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

    async fn edit_connectors<T: Send + 'static>(
        &self,
        edit: impl FnOnce(&mut File) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let turn = self.live.connectors.problems.lock().await;
        let edited = self.with_engine(|engine| {
            let path = definitions::path(&engine.home);
            let mut file = File::read(&path)?;
            edit(&mut file).and_then(|value| file.write(&path).map(|()| value))
        });
        let value = edited.await?;
        drop(turn);
        self.reload_connectors(|_| false).await.map(|()| value)
    }

    async fn list_connectors(&self) -> Result<Connectors> {
        let (links, path) = (self.links(), self.search_path(false).await.0);
        let problems = self.live.connectors.problems.lock().await.clone();
        self.with_engine(move |engine| {
            let is_new = |found: &Definition| links.iter().all(|link| link.definition.name != found.name);
            let files = engine.old_board_folders()?.into_iter().map(|folder| folder.join(FILE_NAME));
            let importable =
                files.filter(|path| File::read(path).is_ok_and(|file| file.sort_out().0.iter().any(is_new)));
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
            Ok(Connectors { connectors, file, problems, importable, has_office_cli })
        })
        .await
    }
}

/// All that is new, or nothing if any entry has a mistake in it.
fn import(file: &mut File, path: &str) -> Result<usize> {
    let (mut found, problems) = File::read(&expand_home(path.trim()))?.sort_out();
    if let Some(problem) = problems.into_iter().next() {
        return Err(Error::invalid(problem));
    }
    found.retain(|definition| !file.has(&definition.name));
    if found.is_empty() {
        return Err(Error::not_found(t!("connector-import-none", path = path)));
    }
    found.iter().try_for_each(|definition| file.put(definition, true)).map(|()| found.len())
}
