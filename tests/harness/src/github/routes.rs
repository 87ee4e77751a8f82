//! The fake GitHub's routes, based on GitHub's documentation and its users' reports.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde_json::{Value, json};

use super::faults::{Fault, Occasion};
use super::repository::Commit;
use super::wire::Response;
use super::{GitHub, GitHubRequest, Server};
use crate::dead_drop::BRANCH;
use crate::http::Request;

type Answer = Result<Response, Response>;

fn not_found() -> Response {
    Response::error(404, "Not Found")
}

fn invalid() -> Response {
    Response::error(422, "Invalid request.")
}

fn text<'a>(body: &'a Value, key: &str) -> Result<&'a str, Response> {
    body[key].as_str().ok_or_else(invalid)
}

fn created(id: String) -> Answer {
    Ok(Response::new(201, json!({ "sha": id })))
}

fn occasion(method: &str, path: &str) -> Occasion {
    match method {
        "GET" if path.is_empty() => Occasion::ReadsRepository,
        "GET" if path.ends_with(BRANCH) => Occasion::ReadsBranch,
        "PUT" | "PATCH" => Occasion::MovesBranch,
        "POST" if path == "/git/refs" => Occasion::MovesBranch,
        _ => Occasion::Other,
    }
}

impl Server {
    pub(super) fn answer(&mut self, request: &Request) -> Option<Response> {
        let prefix = format!("/repos/{}", GitHub::REPOSITORY);
        let is_inside = request.target.to_lowercase().starts_with(&prefix);
        let path = if is_inside { &request.target[prefix.len()..] } else { &request.target };
        let token = request.headers.get("authorization").and_then(|value| value.strip_prefix("Bearer "));
        let user = token.and_then(|token| self.users.get(token)).map(|user| (user.login.clone(), user.may_push));
        let fault = self.faults.strike(occasion(&request.method, path));
        let response = match (fault, &user) {
            _ if !request.headers.contains_key("user-agent") => Response::error(403, "A User-Agent is required."),
            (Some(Fault::Revoked), _) | (_, None) => Response::error(401, "Bad credentials"),
            (Some(Fault::Redirect), _) => Response::error(301, "Moved Permanently").with("Location", "/moved"),
            (Some(Fault::PrimaryLimit(seconds)), _) => Response::error(403, "API rate limit exceeded for user.")
                .with("x-ratelimit-remaining", 0)
                .with("x-ratelimit-reset", crate::now() as u64 / 1_000 + seconds),
            (Some(Fault::SecondaryLimit(seconds)), _) => {
                let refusal = |status| Response::error(status, "You have exceeded a secondary rate limit.");
                seconds.map_or(refusal(403), |seconds| refusal(429).with("Retry-After", seconds))
            }
            (_, Some((login, _))) if request.target == "/user" => Response::new(200, json!({ "login": login })),
            _ if !is_inside => not_found(),
            (_, Some((_, false))) if request.method != "GET" => {
                Response::error(403, "Resource not accessible by personal access token")
            }
            (_, Some((_, may_push))) => self.route(request, path, *may_push, fault).unwrap_or_else(|error| error),
        };
        let response = match fault {
            Some(Fault::LostResponse) => None,
            Some(Fault::BadGateway) => Some(Response::error(502, "Server Error")),
            _ => Some(response),
        };
        self.log.push(GitHubRequest {
            method: request.method.clone(),
            path: path.to_owned(),
            login: user.map(|(login, _)| login),
            conditional: request.headers.contains_key("if-none-match"),
            status: response.as_ref().map_or(0, |response| response.status),
        });
        response
    }

    fn route(&mut self, request: &Request, path: &str, may_push: bool, fault: Option<Fault>) -> Answer {
        let body = if request.method == "GET" { Ok(Value::Null) } else { serde_json::from_slice(&request.body) };
        let body = body.map_err(|_| Response::error(400, "Problems parsing JSON"))?;
        let (path, query) = path.split_once('?').unwrap_or((path, ""));
        let behind = if let Some(Fault::StaleRead(commits)) = fault { commits } else { 0 };
        let is_empty = self.repository.branches.is_empty();
        if fault == Some(Fault::Conflict) && self.repository.head(BRANCH).is_some() {
            self.repository.commit_files(BRANCH, [("other.txt".to_owned(), self.log.len().to_string().into_bytes())]);
            if request.method == "PUT" {
                return Err(Response::error(409, "is at another commit but expected the one before"));
            }
        }
        let found = |body| Ok(Response::new(200, body));
        match (request.method.as_str(), path.split('/').skip(1).collect::<Vec<_>>().as_slice()) {
            ("GET", []) => found(json!({
                "private": !self.public && fault != Some(Fault::Public),
                "permissions": { "pull": true, "push": may_push },
                "size": self.repository.blobs.len(),
                "default_branch": "main",
            })),
            ("GET", ["contents", ..]) if is_empty => Err(Response::error(404, "This repository is empty.")),
            ("GET", ["contents", file @ ..]) => {
                self.get_file(request, &file.join("/"), query.strip_prefix("ref=").unwrap_or("main"), behind)
            }
            ("PUT", ["contents", file @ ..]) => self.put_file(&file.join("/"), &body),
            ("GET", ["branches"]) => {
                found(self.repository.branches.keys().map(|name| json!({ "name": name })).collect())
            }
            ("GET", ["tags"]) => found(json!([])),
            (_, ["git", ..] | ["commits"]) if is_empty => Err(Response::error(409, "Git Repository is empty.")),
            ("GET", ["commits"]) => found(json!([{ "sha": self.repository.head("main") }])),
            ("GET", ["git", "ref", "heads", branch]) => found(
                json!({ "object": { "sha": self.repository.head_before(branch, behind).ok_or_else(not_found)? } }),
            ),
            ("GET", ["git", "commits", id]) => {
                found(json!({ "tree": { "sha": self.repository.commits.get(*id).ok_or_else(not_found)?.tree } }))
            }
            ("POST", ["git", "blobs"]) if body["encoding"] == "utf-8" => {
                created(self.repository.add_blob(text(&body, "content")?.into()))
            }
            ("POST", ["git", "trees"]) => self.make_tree(&body),
            ("POST", ["git", "commits"]) => self.make_commit(&body),
            ("POST", ["git", "refs"]) => {
                let branch = text(&body, "ref")?.strip_prefix("refs/heads/").ok_or_else(invalid)?;
                if self.repository.head(branch).is_some() {
                    return Err(Response::error(422, "Reference already exists"));
                }
                self.point(201, branch, &body)
            }
            ("PATCH", ["git", "refs", "heads", branch]) => {
                self.repository.head(branch).ok_or_else(|| Response::error(422, "Reference does not exist"))?;
                self.point(200, branch, &body)
            }
            _ => Err(not_found()),
        }
    }

    fn get_file(&self, request: &Request, path: &str, reference: &str, behind: usize) -> Answer {
        let named = self.repository.commits.contains_key(reference).then_some(reference);
        let commit = named.or(self.repository.head_before(reference, behind));
        let commit = commit.ok_or_else(|| Response::error(404, &format!("No commit found for the ref {reference}")))?;
        let (blob, content) = self.repository.file(commit, path).ok_or_else(not_found)?;
        let etag = format!("W/\"{}\"", blob.chars().rev().collect::<String>());
        if request.headers.get("if-none-match") == Some(&etag) {
            return Ok(Response::new(304, Value::Null).with("ETag", etag));
        }
        let (encoding, shown) = if content.len() > 1 << 20 { ("none", &[][..]) } else { ("base64", content) };
        let encoded = BASE64_STANDARD.encode(shown);
        let lines = (0..encoded.len()).step_by(60).flat_map(|at| [&encoded[at..encoded.len().min(at + 60)], "\n"]);
        let file =
            json!({ "sha": blob, "size": content.len(), "encoding": encoding, "content": String::from_iter(lines) });
        Ok(Response::new(200, file).with("ETag", etag))
    }

    fn put_file(&mut self, path: &str, body: &Value) -> Answer {
        text(body, "message")?;
        let content = BASE64_STANDARD.decode(text(body, "content")?).map_err(|_| invalid())?;
        let branch = body["branch"].as_str().unwrap_or("main");
        let head = self.repository.head(branch);
        if head.is_none() && !self.repository.branches.is_empty() {
            return Err(Response::error(404, &format!("Branch {branch} not found")));
        }
        let status = match (head.and_then(|head| self.repository.file(head, path)), body["sha"].as_str()) {
            (None, _) => 201,
            (Some(_), None) => return Err(Response::error(422, "Invalid request.\n\n\"sha\" wasn't supplied.")),
            (Some((blob, _)), Some(given)) if blob == given => 200,
            (_, Some(given)) => return Err(Response::error(409, &format!("{path} does not match {given}"))),
        };
        let commit = self.repository.commit_files(branch, [(path.to_owned(), content)]);
        let blob = self.repository.file(&commit, path).map(|(blob, _)| blob);
        Ok(Response::new(status, json!({ "content": { "sha": blob }, "commit": { "sha": commit } })))
    }

    fn make_tree(&mut self, body: &Value) -> Answer {
        let base = body["base_tree"].as_str().map(|base| self.repository.trees.get(base).cloned().ok_or_else(invalid));
        let mut tree = base.transpose()?.unwrap_or_default();
        for entry in body["tree"].as_array().ok_or_else(invalid)? {
            let blob = match (entry["content"].as_str(), entry["sha"].as_str()) {
                _ if entry["mode"] != "100644" || entry["type"] != "blob" => return Err(invalid()),
                (Some(content), None) => self.repository.add_blob(content.into()),
                (None, Some(blob)) if self.repository.blobs.contains_key(blob) => blob.to_owned(),
                _ => return Err(invalid()),
            };
            tree.insert(text(entry, "path")?.to_owned(), blob);
        }
        created(self.repository.add_tree(tree))
    }

    fn make_commit(&mut self, body: &Value) -> Answer {
        let (_, tree) = (text(body, "message")?, text(body, "tree")?.to_owned());
        let parents: Vec<String> = serde_json::from_value(body["parents"].clone()).map_err(|_| invalid())?;
        let known = &self.repository;
        if !known.trees.contains_key(&tree) || !parents.iter().all(|parent| known.commits.contains_key(parent)) {
            return Err(invalid());
        }
        created(self.repository.add_commit(Commit { tree, parents }))
    }

    fn point(&mut self, status: u16, branch: &str, body: &Value) -> Answer {
        let commit = text(body, "sha")?;
        self.repository.commits.get(commit).ok_or_else(|| Response::error(422, "Object does not exist"))?;
        let is_ahead = self.repository.head(branch).is_none_or(|head| self.repository.descends_from(commit, head));
        if !is_ahead && body["force"] != true {
            return Err(Response::error(422, "Update is not a fast forward"));
        }
        self.repository.move_branch(branch, commit);
        Ok(Response::new(status, json!({ "object": { "sha": commit } })))
    }
}
