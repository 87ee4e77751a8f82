//! GitHub's responses, over a connection that is kept open.

use std::io::{BufReader, Write};
use std::net::TcpStream;

use serde_json::{Value, json};

use crate::http::{Request, read};

pub struct Response {
    pub status: u16,
    pub headers: Vec<(&'static str, String)>,
    pub body: Value,
}

impl Response {
    pub fn new(status: u16, body: Value) -> Self {
        Self { status, headers: Vec::new(), body }
    }

    pub fn error(status: u16, message: &str) -> Self {
        Self::new(status, json!({ "message": message, "documentation_url": "https://docs.github.com/rest" }))
    }

    pub fn with(mut self, name: &'static str, value: impl ToString) -> Self {
        self.headers.push((name, value.to_string()));
        self
    }
}

/// Serves one connection, and closes it when `answer` returns `None`.
pub fn serve(stream: TcpStream, answer: impl Fn(&Request) -> Option<Response>) -> Option<()> {
    stream.set_nodelay(true).ok()?;
    let mut reader = BufReader::new(&stream);
    loop {
        let response = answer(&read(&mut reader)?)?;
        let body = if response.status == 304 { String::new() } else { response.body.to_string() };
        let headers: String = response.headers.iter().map(|(name, value)| format!("{name}: {value}\r\n")).collect();
        let usual = "Content-Type: application/json; charset=utf-8\r\nCache-Control: private, max-age=60";
        let head = format!("HTTP/1.1 {} \r\n{headers}{usual}\r\nContent-Length: {}", response.status, body.len());
        (&stream).write_all(format!("{head}\r\n\r\n{body}").as_bytes()).ok()?;
    }
}
