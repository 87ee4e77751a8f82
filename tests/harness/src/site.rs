//! A web server on loopback that notes who comes.

use std::collections::HashMap;
use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::sync::{Arc, Mutex};

pub struct Site {
    pub origin: String,
    pages: Arc<Mutex<HashMap<String, Vec<u8>>>>,
    visits: Arc<Mutex<Vec<String>>>,
}

impl Default for Site {
    fn default() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let site = Self {
            origin: format!("http://{}", listener.local_addr().unwrap()),
            pages: Arc::default(),
            visits: Arc::default(),
        };
        let (pages, visits) = (site.pages.clone(), site.visits.clone());
        std::thread::spawn(move || {
            for mut stream in listener.incoming().flatten() {
                visits.lock().unwrap().push("connection".to_owned());
                let (pages, visits) = (pages.clone(), visits.clone());
                std::thread::spawn(move || {
                    let head: Vec<_> = BufReader::new(&stream)
                        .lines()
                        .map_while(Result::ok)
                        .take_while(|line| !line.is_empty())
                        .collect();
                    let Some(path) = head.first().and_then(|line| line.split([' ', '?']).nth(1)) else { return };
                    visits.lock().unwrap().push(path.to_owned());
                    let page = pages.lock().unwrap().get(path).cloned();
                    let (status, body) = page.map_or(("404 Not Found", Vec::new()), |page| ("200 OK", page));
                    let head = format!(
                        "HTTP/1.1 {status}\r\nContent-Type: text/html\r\nContent-Length: {}\r\nConnection: close\r\n\r\n",
                        body.len()
                    );
                    let _ = stream.write_all(&[head.as_bytes(), &body].concat());
                });
            }
        });
        site
    }
}

impl Site {
    /// Gives the page's URL.
    pub fn serve(&self, path: &str, content: impl Into<Vec<u8>>) -> String {
        self.pages.lock().unwrap().insert(path.to_owned(), content.into());
        format!("{}{path}", self.origin)
    }

    /// `connection` for each that was opened, and the path of each request.
    pub fn visits(&self) -> Vec<String> {
        self.visits.lock().unwrap().clone()
    }
}
