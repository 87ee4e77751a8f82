//! One conversation's task: it opens the session and runs the turns, one after the other.

use std::pin::Pin;
use std::sync::Arc;
use std::time::Duration;

use roost_agents::briefing::{aftermath, briefing};
use roost_agents::process::{Process, Reason};
use roost_agents::{Heard, Opening, Session, Tools, Turn, TurnEnd, files, transcript};
use roost_api::{Entry, Event, Fault, ItemId, Offer};
use roost_inbox::{conversing, listing};
use roost_store::Durability::{Relaxed, Synced};
use roost_words::t;
use tokio::sync::mpsc::UnboundedReceiver;
use tokio::time::{Instant, sleep_until, timeout};

use super::agents::{Lease, minutes};
use super::records::{self, Start};
use super::requests::Requests;
use crate::host::{Host, next_event};

/// Streamed text goes to the screen at most this often, and to the disk this often.
const SHOW_EVERY: Duration = Duration::from_millis(16);
const SAVE_EVERY: Duration = Duration::from_millis(500);
/// An agent that has not stopped this long after it was told to is ended.
const STOP_PATIENCE: Duration = Duration::from_secs(3);
const OPEN_PATIENCE: Duration = Duration::from_secs(90);
/// A tool such as a build may rightly be silent for much longer than a model.
const TOOL_PATIENCE_FACTOR: u32 = 6;
const HISTORY_LINES: u32 = 400;

pub(super) enum Order {
    /// Open the session, and bring it in line with the chosen agent and model.
    Prepare,
    /// The same, giving up on the agent that is being started.
    SwitchAgent,
    Run(Box<Start>),
    Stop,
}

type Answer = Pin<Box<dyn Future<Output = Result<TurnEnd, Fault>> + Send>>;

enum Ending {
    Finished(TurnEnd),
    /// By the person, or by a request that expired.
    Stopped {
        notice: String,
        news: bool,
    },
    Failed(Fault),
}

struct Task {
    host: Host,
    item: ItemId,
    session: Option<Session>,
    /// The occurrence that this session has been briefed on, or 0.
    briefed: u32,
    /// The offer as the window last heard of it.
    published: Offer,
    lease: Option<Lease>,
    turn: Turn,
    requests: Requests,
    answer: Option<Answer>,
}

pub(super) async fn run(host: Host, item: ItemId, mut orders: UnboundedReceiver<Order>) {
    let mut task = Task {
        host,
        item,
        session: None,
        briefed: 0,
        published: Offer::default(),
        lease: None,
        turn: Turn::default(),
        requests: Requests::default(),
        answer: None,
    };
    let mut next = None;
    loop {
        let order = match next.take() {
            Some(start) => Order::Run(start),
            None => match task.idle(&mut orders).await {
                Some(order) => order,
                None => return,
            },
        };
        match order {
            Order::Prepare | Order::SwitchAgent => next = task.prepare_ahead(&mut orders).await,
            Order::Run(start) => next = task.run_turn(*start, &mut orders).await,
            Order::Stop => {}
        }
    }
}

async fn until_stop(orders: &mut UnboundedReceiver<Order>) {
    // A change of model or agent during a turn is stored, and the next turn finds it.
    while !matches!(orders.recv().await, Some(Order::Stop) | None) {}
}

impl Task {
    async fn idle(&mut self, orders: &mut UnboundedReceiver<Order>) -> Option<Order> {
        self.lease = None;
        loop {
            let Some(session) = &mut self.session else { return orders.recv().await };
            let process = session.process.clone();
            tokio::select! {
                order = orders.recv() => return order,
                Some(heard) = session.heard.recv() => session.overhear(heard),
                _ = process.ended() => self.session = None,
            }
            self.publish_offer().await;
        }
    }

    /// Opens the session ahead of a message. One that comes meanwhile waits for it, and can be stopped.
    async fn prepare_ahead(&mut self, orders: &mut UnboundedReceiver<Order>) -> Option<Box<Start>> {
        let mut waiting = None;
        let ending = loop {
            let interruption = async {
                loop {
                    match orders.recv().await {
                        Some(Order::Run(start)) => waiting = Some(start),
                        Some(Order::Stop) if waiting.is_none() => {}
                        Some(Order::Prepare) => {}
                        other => return other,
                    }
                }
            };
            tokio::select! {
                prepared = self.prepare() => break prepared.err().map(Ending::Failed),
                order = interruption => if !matches!(order, Some(Order::SwitchAgent)) {
                    break Some(Ending::Stopped { notice: t!("turn-stopped"), news: false });
                },
            }
        };
        match (waiting, ending) {
            (Some(start), Some(ending)) => {
                self.turn = Turn::new(start.line.number + 1);
                self.conclude(&start, ending).await
            }
            (waiting, _) => waiting,
        }
    }

    async fn prepare(&mut self) -> Result<(), Fault> {
        let item = self.item.clone();
        let (row, stored) = self
            .host
            .write(Relaxed, move |cx| Ok((records::row(cx, &item)?, transcript::update(cx.db, &item, |_| {})?)))
            .await?;
        let started_with = stored.session_of.as_deref().filter(|_| stored.session.is_some());
        let agent = self.host.find_agent(row.agent.as_deref().or(started_with)).await?;
        let cwd = self.host.working_folder(&agent, row.cwd)?;
        let same_agent = stored.session_of.as_ref() == Some(&agent.info.key);
        let tools = (!agent.remote).then(|| self.tools(&stored.token));
        let process = self.lease.insert(self.host.process_of(agent)?).process.clone();

        let patience = OPEN_PATIENCE.min(self.patience());
        let open = async {
            if self.session.as_ref().is_none_or(|session| !Arc::ptr_eq(&session.process, &process)) {
                let earlier = stored.session.filter(|_| same_agent);
                let session = Session::open(process.clone(), Opening { cwd, tools, earlier }).await?;
                self.briefed = if session.resumed { stored.briefed } else { 0 };
                self.session = Some(session);
            }
            let (Some(session), Some(model)) = (&mut self.session, stored.model.filter(|_| same_agent)) else {
                return Ok(());
            };
            let offered = session.offer.models.iter().any(|known| known.id == model);
            if offered && session.offer.model.as_ref() != Some(&model) {
                session.set_model(&model).await
            } else {
                Ok(())
            }
        };
        let opened = match timeout(patience, open).await {
            Ok(opened) => opened,
            Err(_) => Err(give_up(&process, patience).await),
        };
        self.host.note_fault(&process, opened.clone().err());
        self.publish_offer().await;
        opened
    }

    fn patience(&self) -> Duration {
        minutes(self.host.engine.settings().settings.agent_timeout_minutes)
    }

    fn tools(&self, token: &str) -> Tools {
        let name = format!("roost{}", std::env::consts::EXE_SUFFIX);
        let beside = std::env::current_exe().map(|own| own.with_file_name(&name)).ok().filter(|path| path.exists());
        let home = self.host.home().path().to_string_lossy().into_owned();
        // Agents pass little of their environment on, and "Friday" must mean Friday here.
        let zone = std::env::var("TZ").ok().map(|zone| ("TZ", zone));
        let environment =
            [("ROOST_HOME", home), ("ROOST_CONVERSATION", token.to_owned())].into_iter().chain(zone).collect();
        Tools { name: tools_name(&self.item), program: beside.unwrap_or_else(|| name.into()), environment }
    }

    async fn publish_offer(&mut self) {
        let Some(session) = self.session.as_ref().filter(|session| session.offer != self.published) else { return };
        self.published = session.offer.clone();
        let (item, mut offer, agent) =
            (self.item.clone(), session.offer.clone(), session.process.agent.info.key.clone());
        let saved = self.host.write(Relaxed, move |cx| {
            transcript::update(cx.db, &item, |stored| {
                // Merely looking at another agent must not cost the conversation its session.
                if stored.session.is_none() || stored.session_of.as_ref() == Some(&agent) {
                    stored.belong_to(agent);
                    offer.usage = offer.usage.or(stored.offer.usage.take());
                    stored.offer = offer;
                }
            })
        });
        if let Err(error) = saved.await.map(drop).and(self.host.publish_session(&self.item).await) {
            tracing::warn!("cannot store what the agent offers: {error}");
        }
    }

    /// Returns the next turn, if the queue has one.
    async fn run_turn(&mut self, start: Start, orders: &mut UnboundedReceiver<Order>) -> Option<Box<Start>> {
        self.turn = Turn::new(start.line.number + 1);
        let ending = tokio::select! {
            ending = self.converse(&start) => ending.unwrap_or_else(Ending::Failed),
            () = until_stop(orders) => Ending::Stopped { notice: t!("turn-stopped"), news: false },
        };
        let unanswered = self.answer.take().zip(self.session.as_ref()).map(|(answer, session)| {
            session.cancel();
            (answer, session.process.clone())
        });
        self.requests.cancel_all();
        // The window hears of the end at once. Only the next turn has to wait for the agent.
        let next = self.conclude(&start, ending).await;
        if let Some((answer, process)) = unanswered {
            match timeout(STOP_PATIENCE, answer).await {
                Ok(Ok(_)) => {}
                // Stopped during a tool call, Hermes fails and then takes the session for busy for ever.
                Ok(Err(_)) => self.host.retire(&process),
                Err(_) => {
                    process.stop(Reason::Failed(t!("agent-would-not-stop", agent = &process.agent.info.label)));
                    process.ended().await;
                }
            }
        }
        next
    }

    async fn converse(&mut self, start: &Start) -> Result<Ending, Fault> {
        self.prepare().await?;
        let briefed_on = self.send(start).await?;
        let ending = self.listen().await?;
        if let (Ending::Finished(TurnEnd { refused: false, .. }), Some(occurrence)) = (&ending, briefed_on) {
            self.briefed = occurrence;
        }
        Ok(ending)
    }

    /// Sends the message, with a briefing if the session needs one. Returns what that was about.
    async fn send(&mut self, start: &Start) -> Result<Option<u32>, Fault> {
        let Some(session) = &mut self.session else { return Ok(None) };
        session.skip_unheard();
        let (item, before, session_id) = (self.item.clone(), start.asked_at, session.id.clone());
        let (latest, agent) = (start.line.number, session.process.agent.info.key.clone());
        let (detail, history, just_before, was_other) = self
            .host
            .write(Relaxed, move |cx| {
                let mut was_other = false;
                transcript::update(cx.db, &item, |stored| {
                    stored.belong_to(agent);
                    was_other = stored.session.replace(session_id.clone()) != Some(session_id);
                })?;
                let history = transcript::lines(cx.db, &item, before, HISTORY_LINES)?;
                Ok((
                    listing::show(cx, &item, None)?,
                    history,
                    transcript::lines(cx.db, &item, latest, 1)?.pop(),
                    was_other,
                ))
            })
            .await?;
        if was_other {
            self.published = Offer::default();
        }
        if was_other && history.iter().any(|line| matches!(line.entry, Entry::Agent(_) | Entry::Tool(_))) {
            self.turn.add(
                Entry::Notice(t!("turn-new-session", agent = &session.process.agent.info.label)),
                self.host.engine.now(),
            );
        }

        // An agent recognises its slash commands only at the very start of a prompt.
        let command = start.message.text.strip_prefix('/').and_then(|rest| rest.split_whitespace().next());
        let is_command = command.is_some_and(|name| !name.contains('/'));
        let occurrence = Some(detail.occurrence.number).filter(|number| *number != self.briefed && !is_command);
        let tools = (!session.process.agent.remote).then(|| tools_name(&self.item));
        let history = if self.briefed == 0 && !session.resumed { &history[..] } else { &[] };
        let view = self.host.engine.settings();
        let briefing = occurrence.map(|_| briefing(&detail, &view.settings, tools.as_deref(), history)).transpose()?;
        let aftermath = just_before.as_ref().and_then(aftermath).filter(|_| !is_command);
        let hidden = briefing.into_iter().chain(aftermath).reduce(|first, second| first + &second);
        self.answer = Some(session.prompt(hidden, start.message.clone()).await?);
        Ok(occurrence)
    }

    async fn listen(&mut self) -> Result<Ending, Fault> {
        let mut events = self.host.events.subscribe();
        let mut last_heard = Instant::now();
        let (mut show_at, mut save_at) = (last_heard, last_heard + SAVE_EVERY);
        loop {
            let patience = self.patience() * if self.turn.has_running_tool() { TOOL_PATIENCE_FACTOR } else { 1 };
            let (Some(session), Some(answer)) = (&mut self.session, &mut self.answer) else {
                unreachable!("a prompt has been sent")
            };
            tokio::select! {
                biased;
                () = sleep_until(show_at), if self.turn.has_unshown() => {
                    self.host.publish(Event::Said { item: self.item.clone(), lines: self.turn.take_unshown() });
                    show_at = Instant::now() + SHOW_EVERY;
                }
                () = sleep_until(save_at), if self.turn.has_unsaved() => {
                    self.save().await?;
                    self.publish_offer().await;
                    save_at = Instant::now() + SAVE_EVERY;
                }
                // Ahead of the answer, so that all that was said before it is taken in first.
                Some(heard) = session.heard.recv() => {
                    self.hear(heard).await?;
                    last_heard = Instant::now();
                }
                answered = answer => {
                    self.answer = None;
                    return answered.map(Ending::Finished);
                }
                Some(event) = next_event(&mut events), if !self.requests.is_empty() => {
                    // Left to itself, Hermes would tell the model that the person had said no.
                    if matches!(event, Event::Changed(_)) && self.requests.deliver(&self.host).await? {
                        return Ok(Ending::Stopped { notice: t!("turn-expired"), news: true });
                    }
                    last_heard = Instant::now();
                }
                () = sleep_until(last_heard + patience), if self.requests.is_empty() => return Err(give_up(&session.process, patience).await),
            }
        }
    }

    async fn hear(&mut self, heard: Heard) -> Result<(), Fault> {
        let Some(session) = &mut self.session else { return Ok(()) };
        match session.absorb(heard) {
            Some(Heard::Request(mut request)) => {
                self.turn.complete(&mut request);
                let raised = self.requests.raise(
                    &self.host,
                    &self.item,
                    &session.process.agent.info.label,
                    session.patience(),
                    *request,
                );
                self.turn.add(Entry::Permission(raised.await?), self.host.engine.now());
                self.save().await?;
            }
            Some(heard) => self.turn.hear(heard, self.host.engine.now()),
            None => {}
        }
        Ok(())
    }

    /// Also shows what it saves, for a window that opened the conversation since the last save.
    async fn save(&mut self) -> roost_api::Result<()> {
        let (item, (lines, outputs)) = (self.item.clone(), self.turn.take_unsaved());
        let stored = lines.clone();
        self.host
            .with_engine(move |engine| {
                outputs.iter().try_for_each(|(line, text)| files::save_output(&engine.home, &item, *line, text))?;
                engine.write(Relaxed, |cx| stored.iter().try_for_each(|line| transcript::save(cx.db, &item, line)))
            })
            .await?;
        self.host.publish(Event::Said { item: self.item.clone(), lines });
        Ok(())
    }

    /// Records how the turn ended. Only a turn that ran its course lets the queue go on.
    async fn conclude(&mut self, start: &Start, ending: Ending) -> Option<Box<Start>> {
        let now = self.host.engine.now();
        let goes_on = matches!(ending, Ending::Finished(_));
        let (closing, news) = match ending {
            Ending::Finished(end) => {
                if let Some(offer) = self.session.as_mut().map(|session| &mut session.offer) {
                    offer.usage = offer.usage.take().filter(|usage| usage.of.is_some()).or(end.usage);
                }
                let notice = end.notice.or_else(|| self.turn.is_empty().then(|| t!("turn-silent")));
                let news = self
                    .turn
                    .replies()
                    .next_back()
                    .map(preview)
                    .or(notice.clone())
                    .unwrap_or_else(|| t!("turn-finished"));
                (notice.map(Entry::Notice), Some(news))
            }
            Ending::Stopped { notice, news: false } => (Some(Entry::Notice(notice)), None),
            Ending::Stopped { notice, news: true } => {
                (Some(Entry::Failure(Fault { message: notice.clone(), output: String::new() })), Some(notice))
            }
            Ending::Failed(fault) => (Some(Entry::Failure(fault.clone())), Some(fault.message)),
        };
        closing.into_iter().for_each(|entry| _ = self.turn.add(entry, now));
        self.turn.finish();
        self.publish_offer().await;

        let (item, began, briefed) = (self.item.clone(), start.line.at, self.briefed);
        let replies = self.turn.replies().collect::<Vec<_>>().join("\n");
        if let Err(error) = self.save().await {
            tracing::warn!("cannot store a turn's last lines: {error}");
        }
        let record_end = move |cx: roost_inbox::Context| {
            transcript::update(cx.db, &item, |stored| stored.briefed = briefed)?;
            conversing::index(cx, &item, &replies)?;
            conversing::stop_working(cx, &item, began, news.as_deref())?;
            if goes_on { records::start_queued(cx, &item) } else { Ok(None) }
        };
        // Until this is stored the item counts as working, so a full disk is waited out.
        let next = loop {
            match self.host.write(Synced, record_end.clone()).await {
                Ok(next) => break next,
                Err(error) => tracing::warn!("cannot store the end of a turn: {error}"),
            }
            tokio::time::sleep(Duration::from_secs(5)).await;
        };
        let _ = self.host.publish_session(&self.item).await;
        let next = next?;
        self.host.publish(Event::Said { item: self.item.clone(), lines: vec![next.line.clone()] });
        Some(Box::new(next))
    }
}

async fn give_up(process: &Process, waited: Duration) -> Fault {
    process.stop(Reason::Failed(t!("agent-silent", agent = &process.agent.info.label, seconds = waited.as_secs())));
    process.ended().await
}

fn tools_name(item: &str) -> String {
    format!("roost_{item}")
}

/// A reply's gist for a row and a notification: the question that it ends on, else its start.
fn preview(reply: &str) -> String {
    roost_text::shorten(&roost_inbox::gist(reply), 200)
}
