//! A client with a person in front of it.

use roost_daemon::Daemon;
use roost_engine::authorize;
use roost_engine::settings::settings_for;
use roost_protocol::finding::CountInPieces;
use roost_protocol::parts::Part;
use roost_protocol::window::{GetLocalization, GetPiece, ReadItem, RenderMarkdown};
use roost_protocol::{Call, Caller, Event, Reply, Request, Result, Show, dispatch};

use crate::client::Client;
use crate::dispatch::Serving;
use crate::presenter::Presenter;
use crate::render;

pub struct Screen {
    /// Where the daemon could not start, a screen can still say why in the person's language.
    pub client: Result<Client>,
    pub presenter: Presenter,
    caller: Caller,
}

trait ScreenRequest: Call {
    /// The caller's permission has been checked.
    fn run(self, screen: &Screen) -> impl Future<Output = Result<Self::Reply>> + Send;
}

impl Screen {
    /// Without a `locale`, the screen speaks the language that the settings name.
    pub fn new(daemon: Result<Daemon>, caller: Caller, locale: Option<String>) -> Self {
        let presenter = Presenter::new(daemon.as_ref().ok().map(|daemon| daemon.core.engine.clone()), locale);
        Self { client: daemon.map(|daemon| Client::new(daemon, caller.clone())), presenter, caller }
    }

    /// Like [`Client::send`], but translates and renders the reply or the error.
    pub async fn send(&self, machine: Option<&str>, request: Request) -> Result<Reply> {
        let serving: Serving = dispatch!(request, screen(call) => self.serve(call), request => Box::pin(async move {
            let reply = self.client.clone()?.send(machine, request).await?;
            self.presenter.present(reply, Reply::parts).await
        }));
        serving.await.map_err(|mut error| {
            self.presenter.translator().text(&mut error.message);
            error
        })
    }

    /// Returns the event translated and rendered, or `None` if the screen is not subscribed to it.
    pub async fn present(&self, event: &Event) -> Option<Event> {
        let client = self.client.as_ref().ok().filter(|client| client.follows(event))?;
        let event = match event {
            Event::Settings(view) => Event::Settings(Box::new(settings_for(&self.caller, view))),
            event => client.narrow(event.clone()).await?,
        };
        self.presenter.present(event, Event::parts).await.ok()
    }

    fn serve<C: ScreenRequest>(&self, call: C) -> Serving<'_> {
        Box::pin(async {
            authorize(&self.caller, call.permission())?;
            call.run(self).await.map(C::wrap)
        })
    }
}

impl ScreenRequest for GetLocalization {
    async fn run(self, screen: &Screen) -> Result<Self::Reply> {
        Ok(screen.presenter.localization())
    }
}

impl ScreenRequest for ReadItem {
    async fn run(self, screen: &Screen) -> Result<Self::Reply> {
        let mut detail =
            screen.client.clone()?.call(None, Show { item: self.id.into(), occurrence: self.occurrence }).await?;
        screen.presenter.translator().part(Part::Detail(&mut detail));
        screen.presenter.render(move |pieces| render::item(pieces, detail, self.whole)).await
    }
}

impl ScreenRequest for RenderMarkdown {
    async fn run(self, screen: &Screen) -> Result<Self::Reply> {
        let mut text = self.text;
        screen.presenter.translator().stock_text(&mut text);
        screen.presenter.render(move |pieces| render::document(pieces, &text)).await
    }
}

impl ScreenRequest for GetPiece {
    async fn run(self, screen: &Screen) -> Result<Self::Reply> {
        Ok(screen.presenter.pieces.get(&self.key))
    }
}

impl ScreenRequest for CountInPieces {
    async fn run(self, screen: &Screen) -> Result<Self::Reply> {
        screen.presenter.render(move |pieces| self.keys.iter().map(|key| pieces.count(key, &self.text)).collect()).await
    }
}
