//! Every answer is JSON with `ok`, and a refusal adds `error`.

use http_body_util::Full;
use hyper::body::Bytes;
use hyper::header::{self, HeaderValue};
use hyper::{Response, StatusCode};
use roost_protocol::{Error, ErrorCode, Text};
use serde_json::{Value, json};

/// On success, the fields to add to the reply beside `ok`.
pub(super) type Outcome = Result<Value, Refusal>;

#[derive(Debug)]
pub(super) struct Refusal(pub StatusCode, pub Text);

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        let status = match error.code {
            ErrorCode::Invalid | ErrorCode::Conflict => StatusCode::BAD_REQUEST,
            ErrorCode::NotFound => StatusCode::NOT_FOUND,
            ErrorCode::Forbidden => StatusCode::FORBIDDEN,
            ErrorCode::TooNew | ErrorCode::Broken => StatusCode::INTERNAL_SERVER_ERROR,
        };
        Self(status, error.message)
    }
}

pub(super) fn invalid(message: Text) -> Refusal {
    Refusal(StatusCode::BAD_REQUEST, message)
}

pub(super) fn forbidden(message: Text) -> Refusal {
    Refusal(StatusCode::FORBIDDEN, message)
}

pub(super) fn conclude(outcome: Outcome) -> (StatusCode, Value) {
    let (status, mut fields) = match outcome {
        Ok(fields) => (StatusCode::OK, fields),
        Err(Refusal(status, error)) => (status, json!({ "error": error })),
    };
    fields["ok"] = status.is_success().into();
    (status, fields)
}

pub(super) fn response(status: StatusCode, fields: &Value, keep_open: bool) -> Response<Full<Bytes>> {
    let mut response = Response::new(Full::from(format!("{fields}\n")));
    *response.status_mut() = status;
    let mut set = |name, value| response.headers_mut().insert(name, HeaderValue::from_static(value));
    set(header::CONTENT_TYPE, "application/json");
    // A proxy must not cache a reply that says a question is still open.
    set(header::CACHE_CONTROL, "no-store");
    if status == StatusCode::TOO_MANY_REQUESTS {
        set(header::RETRY_AFTER, "1");
    }
    if !keep_open {
        set(header::CONNECTION, "close");
    }
    response
}
