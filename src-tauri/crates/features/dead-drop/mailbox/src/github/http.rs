//! Requests to GitHub. The token is sent to one address and kept out of errors. Nothing is sent while rate limited.

use std::time::{Duration, SystemTime};

use reqwest::header::{self, HeaderMap, HeaderValue};
use reqwest::{Client, Method};
use roost_i18n::t;
use serde_json::Value;
use url::{Host, Url};

use crate::FailureKind::{Credential, Invalid, RateLimited, Unknown};
use crate::text::quoted;
use crate::{Failure, Result};

const TIMEOUT: Duration = Duration::from_secs(30);
const LARGEST_REPLY: usize = 3_000_000;
/// GitHub's rate limits reset every hour.
const LONGEST_WAIT: u64 = 3_600;

pub struct Api {
    base: Url,
    token: String,
    client: Option<Client>,
    /// When the rate limit ends. This is wall-clock time, which keeps running while the machine sleeps.
    quiet_until: SystemTime,
    /// How many requests in a row were rate limited.
    strikes: u32,
}

pub struct Reply {
    pub status: u16,
    pub etag: Option<String>,
    pub body: Value,
}

impl Reply {
    pub fn said(&self) -> String {
        quoted(self.body["message"].as_str().unwrap_or_default())
    }

    pub fn is_conflict(&self) -> bool {
        matches!(self.status, 409 | 422)
    }

    pub fn success(self) -> Result<Value> {
        match self.status {
            200..300 if self.body.is_null() => Err(super::garbled()),
            200..300 => Ok(self.body),
            status => Err(Unknown.because(t!("mailbox-github-failed", status = status, said = self.said()))),
        }
    }
}

fn is_loopback(url: &Url) -> bool {
    match url.host() {
        Some(Host::Ipv4(address)) => address.is_loopback(),
        Some(Host::Ipv6(address)) => address.is_loopback(),
        host => host == Some(Host::Domain("localhost")),
    }
}

impl Api {
    pub fn new(base: &str, token: &str) -> Result<Self> {
        let base = Url::parse(base).ok().filter(|url| {
            let is_plain = url.username().is_empty() && url.password().or(url.query()).or(url.fragment()).is_none();
            is_plain && (url.scheme() == "https" || (url.scheme() == "http" && is_loopback(url)))
        });
        let base = base.ok_or_else(|| Invalid.because(t!("mailbox-github-address")))?;
        let token = token.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}').to_owned();
        if token.is_empty() || !token.bytes().all(|byte| byte.is_ascii_graphic()) {
            return Err(Credential.because(t!("mailbox-token-malformed")));
        }
        Ok(Self { base, token, client: None, quiet_until: SystemTime::UNIX_EPOCH, strikes: 0 })
    }

    pub async fn get(&mut self, path: &str, etag: Option<&str>) -> Result<Reply> {
        let mut request = self.request(Method::GET, path)?;
        if let Some(etag) = etag {
            request = request.header(header::IF_NONE_MATCH, etag);
        }
        self.send(request).await
    }

    pub async fn submit(&mut self, method: Method, path: &str, body: &Value) -> Result<Reply> {
        let request = self.request(method, path)?.header(header::CONTENT_TYPE, "application/json");
        self.send(request.body(body.to_string())).await
    }

    fn request(&mut self, method: Method, path: &str) -> Result<reqwest::RequestBuilder> {
        // A wait that is longer than any limit comes from a clock that was set back.
        let left = self.quiet_until.duration_since(SystemTime::now()).unwrap_or_default().as_secs_f64().ceil() as u64;
        if (1..=LONGEST_WAIT).contains(&left) {
            return Err(rate_limited(left));
        }
        let client = match &self.client {
            Some(client) => client,
            None => self.client.insert(self.connect().map_err(|error| self.unreachable(error))?),
        };
        let request = client.request(method, format!("{}{path}", self.base.as_str().trim_end_matches('/')));
        Ok(request.bearer_auth(&self.token).header(header::ACCEPT, "application/vnd.github+json"))
    }

    fn connect(&self) -> reqwest::Result<Client> {
        let client =
            roost_http::client().user_agent("Roost").timeout(TIMEOUT).redirect(reqwest::redirect::Policy::none());
        // Plain HTTP needs no root certificates, and a proxy would see the token.
        if self.base.scheme() == "http" { client.tls_certs_only([]).no_proxy() } else { client }.build()
    }

    async fn send(&mut self, request: reqwest::RequestBuilder) -> Result<Reply> {
        let mut response = request.send().await.map_err(|error| self.unreachable(error))?;
        let (status, headers, mut bytes) = (response.status().as_u16(), response.headers().clone(), Vec::new());
        while let Some(chunk) = response.chunk().await.map_err(|error| self.unreachable(error))? {
            bytes.extend_from_slice(&chunk);
            if bytes.len() > LARGEST_REPLY {
                return Err(super::garbled());
            }
        }
        let mut body: Value = serde_json::from_slice(&bytes).unwrap_or_default();
        if let Some(Value::String(said)) = body.get_mut("message") {
            *said = said.replace(&self.token, "…");
        }
        let etag = headers.get(header::ETAG).and_then(|tag| tag.to_str().ok()).map(str::to_owned);
        let reply = Reply { status, etag, body };
        self.heed_limits(&reply, &headers)?;
        match status {
            401 | 403 => Err(Credential.because(t!("mailbox-token-refused", said = reply.said()))),
            300..=399 if status != 304 => Err(Invalid.because(t!("mailbox-github-moved"))),
            _ => Ok(reply),
        }
    }

    fn heed_limits(&mut self, reply: &Reply, headers: &HeaderMap) -> Result<()> {
        let number = |name| headers.get(name).map(HeaderValue::to_str)?.ok()?.trim().parse::<u64>().ok();
        let is_spent = number("x-ratelimit-remaining") == Some(0);
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
        let until_reset = number("x-ratelimit-reset").filter(|_| is_spent).map(|reset| reset.saturating_sub(now));
        let stated = number("retry-after").or(until_reset);
        let tells_of_limit = stated.is_some() || is_spent || reply.said().to_lowercase().contains("rate limit");
        let is_refused = reply.status == 429 || (reply.status == 403 && tells_of_limit);
        let wait = if is_refused { stated.or(Some(60 << self.strikes.min(6))) } else { until_reset };
        self.strikes = if is_refused { self.strikes.saturating_add(1) } else { 0 };
        let Some(seconds) = wait.map(|seconds| seconds.clamp(1, LONGEST_WAIT)) else { return Ok(()) };
        self.quiet_until = SystemTime::now() + Duration::from_secs(seconds);
        if is_refused { Err(rate_limited(seconds)) } else { Ok(()) }
    }

    fn unreachable(&self, error: reqwest::Error) -> Failure {
        let error = error.without_url();
        let causes = std::iter::successors(Some(&error as &dyn std::error::Error), |error| error.source());
        let cause = causes.last().map(ToString::to_string).unwrap_or_default().replace(&self.token, "…");
        let host = self.base.host_str().unwrap_or_default();
        Unknown.because(t!("mailbox-unreachable", host = host, cause = quoted(&cause)))
    }
}

fn rate_limited(seconds: u64) -> Failure {
    RateLimited { seconds }.because(t!("mailbox-rate-limited", seconds = seconds))
}
