//! A web server on loopback that records its connections and requests.

use std::collections::HashMap;
use std::io::{BufReader, Write};
use std::sync::{Arc, Mutex};

use crate::http;

pub struct Site {
    pub origin: String,
    pages: Arc<Mutex<HashMap<String, Vec<u8>>>>,
    visits: Arc<Mutex<Vec<String>>>,
}

impl Default for Site {
    fn default() -> Self {
        let site = Self { origin: String::new(), pages: Arc::default(), visits: Arc::default() };
        let (pages, visits) = (site.pages.clone(), site.visits.clone());
        let origin = http::listen(move |mut stream| {
            visits.lock().unwrap().push("connection".to_owned());
            let request = http::read(&mut BufReader::new(&stream))?;
            let path = request.target.split('?').next()?;
            visits.lock().unwrap().push(path.to_owned());
            let page = pages.lock().unwrap().get(path).cloned();
            let (status, body) = page.map_or(("404 Not Found", Vec::new()), |page| ("200 OK", page));
            let head = format!(
                "HTTP/1.1 {status}\r\nContent-Type: text/html\r\nContent-Length: {}\r\nConnection: close\r\n\r\n",
                body.len()
            );
            stream.write_all(&[head.as_bytes(), &body].concat()).ok()
        });
        Self { origin, ..site }
    }
}

impl Site {
    /// Serves `content` at `path`, and returns the page's URL.
    pub fn serve(&self, path: &str, content: impl Into<Vec<u8>>) -> String {
        self.pages.lock().unwrap().insert(path.to_owned(), content.into());
        format!("{}{path}", self.origin)
    }

    /// Returns the log: `connection` for each connection opened, and the path of each request.
    pub fn visits(&self) -> Vec<String> {
        self.visits.lock().unwrap().clone()
    }
}
