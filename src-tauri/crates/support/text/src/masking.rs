//! Hides what looks like a secret, in text that is about to leave Roost.

pub const MASK: &str = "REDACTED";
/// The value after a name that contains one of these is always a secret, even if it is an ordinary word.
const SURE_SIGNS: [&str; 5] = ["token", "secret", "password", "passwd", "passphrase"];
/// These count only as a whole part of a name, as in DB_PASS but not in "bypass".
const SHORT_SIGNS: [&str; 3] = ["pass", "pwd", "pw"];
/// What an Authorization header says before its credential.
const SCHEMES: [&str; 3] = ["bearer", "basic", "token"];
/// These suggest a secret, but also occur in ordinary sentences, as in "auth: failed".
const LOOSE_SIGNS: [&str; 4] = ["key", "auth", "credential", "cookie"];
/// How the tokens of well-known services start.
const TOKEN_STARTS: [&str; 12] =
    ["ghp_", "gho_", "ghs_", "ghu_", "github_pat_", "glpat-", "sk-", "sk_live_", "xox", "AKIA", "AIza", "eyJ"];

/// Returns whether a name, such as a flag's or a header's, suggests that its value is a secret.
pub fn is_secret_name(name: &str) -> bool {
    is_sure_sign(name) || has_any(name, &LOOSE_SIGNS)
}

fn is_sure_sign(name: &str) -> bool {
    has_any(name, &SURE_SIGNS) || parts(name).any(|part| is_one_of(part, &SHORT_SIGNS))
}

fn parts(name: &str) -> impl DoubleEndedIterator<Item = &str> {
    name.split(|c: char| !c.is_alphanumeric()).filter(|part| !part.is_empty())
}

fn is_one_of(word: &str, known: &[&str]) -> bool {
    known.iter().any(|known| word.eq_ignore_ascii_case(known))
}

fn has_any(name: &str, signs: &[&str]) -> bool {
    let name = name.to_lowercase();
    signs.iter().any(|sign| name.contains(sign))
}

/// Masks a URL's user, password and query. Any other text is returned unchanged.
pub fn address(text: &str) -> String {
    let Some((scheme, rest)) = text.split_once("://") else { return text.to_owned() };
    let authority = rest.split(['/', '?']).next().unwrap_or_default();
    let has_password = authority.rsplit_once(':').is_some_and(|(_, end)| end.starts_with(char::is_alphabetic));
    // People leave slashes in a password unescaped, and a shortened line may end before the @.
    let user_end = authority.rfind('@').or_else(|| rest.rfind('@').filter(|_| has_password));
    let (user, rest) = match user_end {
        Some(at) => (MASK, &rest[at..]),
        None if has_password && authority.ends_with('…') => (MASK, ""),
        None => ("", rest),
    };
    match rest.split_once('?').filter(|(_, query)| !query.is_empty()) {
        Some((place, _)) => format!("{scheme}://{user}{place}?{MASK}"),
        None => format!("{scheme}://{user}{rest}"),
    }
}

/// Masks everything after the first secret-like name, as in `--header=Authorization: X` or `host=db password=X`.
pub fn without_values(argument: &str) -> String {
    value_start(argument).map_or_else(|| argument.to_owned(), |start| format!("{}{MASK}", &argument[..start]))
}

/// What stands between a name and its value. Chinese and Japanese use a full-width colon.
const SEPARATORS: [char; 3] = ['=', ':', '：'];

fn value_start(text: &str) -> Option<usize> {
    let mut end = 0;
    text.split_inclusive(SEPARATORS).find_map(|part| {
        end += part.len();
        // A URL's host, such as auth.example.org, does not count as a name.
        (part.ends_with(SEPARATORS) && !part.starts_with("//") && is_secret_name(part)).then_some(end)
    })
}

/// What the previous word implies about the current one.
#[derive(Clone, Copy, PartialEq)]
enum Expected {
    Anything,
    Secret,
    /// A secret, unless it reads as an ordinary word.
    Perhaps,
    /// The rest of a secret in quotes.
    Until(char),
}

/// Masks secrets in sentences and program output word by word, so that the rest stays readable.
pub fn prose(text: &str) -> String {
    let (mut masked, mut expected) = (String::with_capacity(text.len()), Expected::Anything);
    // These take a password glued to -p, which for other programs is a port or a path.
    let takes_glued_password = has_any(text, &["mysql", "mariadb", "sshpass"]);
    for piece in text.split_inclusive(char::is_whitespace) {
        let word = piece.trim_end();
        if takes_glued_password && word.len() > 2 && word.starts_with("-p") {
            masked += &format!("-p{MASK}");
        } else if !word.is_empty() {
            let shown;
            (shown, expected) = mask_word(word, expected);
            masked += &shown;
        }
        if !matches!(expected, Expected::Until(_)) {
            masked += &piece[word.len()..];
        }
    }
    masked
}

fn mask_word(word: &str, expected: Expected) -> (String, Expected) {
    let is_scheme = |word: &str| is_one_of(word.trim_start_matches(['"', '\'']), &SCHEMES);
    let letters = word.trim_end_matches(['.', ',', '?', '!', ':']);
    let is_plain = letters.len() < 6 || letters.chars().skip(1).all(char::is_lowercase);
    match expected {
        Expected::Until(quote) => (String::new(), if word.contains(quote) { Expected::Anything } else { expected }),
        Expected::Anything if is_scheme(word) => (word.to_owned(), Expected::Perhaps),
        _ if is_scheme(word) => (word.to_owned(), Expected::Secret),
        _ if word == "=" => (word.to_owned(), expected),
        Expected::Secret => (MASK.to_owned(), after_secret(word)),
        Expected::Perhaps if !is_plain => (MASK.to_owned(), after_secret(word)),
        _ => {
            // In "token-service: v2" the name is not that of a secret.
            let is_sure = parts(word).next_back().is_some_and(is_sure_sign);
            let follows = if is_sure { Expected::Secret } else { Expected::Perhaps };
            let word = without_login(&addresses(word));
            match value_start(&word) {
                Some(start) if start == word.len() => (word, follows),
                Some(start) if is_scheme(&word[start..]) => (word, Expected::Secret),
                Some(start) => (without_values(&word), after_secret(&word[start..])),
                None if word.starts_with('-') && is_secret_name(&word) => (word, follows),
                None if word == "-u" || word == "--user" || is_secret_name(&word) && word.contains('_') => {
                    (word, Expected::Perhaps)
                }
                None => (without_tokens(&word), Expected::Anything),
            }
        }
    }
}

/// Masks each URL of a word that has several, as a list in JSON does.
fn addresses(word: &str) -> String {
    let scheme_start = |(end, _)| word[..end].trim_end_matches(|c: char| c.is_ascii_alphanumeric()).len();
    let starts: Vec<usize> =
        [0].into_iter().chain(word.match_indices("://").map(scheme_start)).chain([word.len()]).collect();
    starts.windows(2).map(|ends| address(&word[ends[0]..ends[1]])).collect()
}

fn after_secret(value: &str) -> Expected {
    let quote = value.chars().next().filter(|first| matches!(first, '"' | '\'') && !value[1..].contains(*first));
    quote.map_or(Expected::Anything, Expected::Until)
}

/// Masks the login in `user:password@host`, as database drivers print it, and in curl's `-uuser:password`.
fn without_login(word: &str) -> String {
    if let Some(flag) = ["--user=", "-u"].into_iter().find(|flag| word.starts_with(flag) && word.contains(':')) {
        return format!("{flag}{MASK}");
    }
    match word.rfind('@').filter(|at| word[..*at].contains(':') && !word.contains("://")) {
        Some(at) => format!("{MASK}{}", &word[at..]),
        None => word.to_owned(),
    }
}

fn without_tokens(word: &str) -> String {
    let is_gap = |c: char| !c.is_ascii_alphanumeric() && c != '_' && c != '-';
    let mask = |piece: &str| {
        let run = piece.trim_end_matches(is_gap);
        if is_token(run) { format!("{MASK}{}", &piece[run.len()..]) } else { piece.to_owned() }
    };
    word.split_inclusive(is_gap).map(mask).collect()
}

/// Returns whether `run` looks like an API token. Commit hashes and UUIDs do not, since they are not mixed-case.
fn is_token(run: &str) -> bool {
    let is_random = |part: &str| {
        let has = |test: fn(&u8) -> bool| part.as_bytes().iter().any(test);
        part.len() >= 24 && has(u8::is_ascii_digit) && has(u8::is_ascii_lowercase) && has(u8::is_ascii_uppercase)
    };
    run.len() >= 16 && TOKEN_STARTS.iter().any(|start| run.starts_with(start)) || run.split(['_', '-']).any(is_random)
}

#[cfg(test)]
mod tests {
    use super::prose;

    #[test]
    fn secrets_are_hidden_and_the_words_around_them_stay() {
        for (text, masked) in [
            ("fatal: https://bob:hunter2@db.example/x", "fatal: https://REDACTED@db.example/x"),
            ("at postgres://bob:hun/ter2@db/x now", "at postgres://REDACTED@db/x now"),
            ("cut at https://bob:hunt…", "cut at https://REDACTED"),
            ("GET https://example.org/a?sig=1 failed", "GET https://example.org/a?REDACTED failed"),
            ("dial bob:hunter2@tcp(db) failed", "dial REDACTED@tcp(db) failed"),
            ("host=db password=hunter2 user=bob", "host=db password=REDACTED user=bob"),
            ("password：hunter2", "password：REDACTED"),
            ("PASSWORD='two words' make", "PASSWORD=REDACTED make"),
            ("{\"password\": \"a b c\", \"n\": 1}", "{\"password\": REDACTED \"n\": 1}"),
            ("password: hunter\nnext", "password: REDACTED\nnext"),
            ("API_KEY = abc123 here", "API_KEY = REDACTED here"),
            ("Authorization: Bearer abc.def ok", "Authorization: Bearer REDACTED ok"),
            ("login --token abcdef -v", "login --token REDACTED -v"),
            ("curl -u bob:hunter2 x", "curl -u REDACTED x"),
            ("[https://a.example/x,https://bob:hunter2@db/x]", "[https://a.example/x,https://REDACTED@db/x]"),
            ("Authorization: token 0a1b2c3d ok", "Authorization: token REDACTED ok"),
            ("authorization: bearer abcdef", "authorization: bearer REDACTED"),
            ("Authorization:Basic Ym9i", "Authorization:Basic REDACTED"),
            ("DB_PASS=a pwd=b passphrase=c bypass=d", "DB_PASS=REDACTED pwd=REDACTED passphrase=REDACTED bypass=d"),
            ("curl --user=bob:hunter2 -ubob:hunter2", "curl --user=REDACTED -uREDACTED"),
            ("mysql -phunter2 shop", "mysql -pREDACTED shop"),
            ("bad (ghp_0123456789abcdefgh).", "bad (REDACTED)."),
            ("https://hooks.example/T0/a1B2c3D4e5F6g7H8i9J0k1L2", "https://hooks.example/T0/REDACTED"),
        ] {
            assert_eq!(prose(text), masked);
        }
    }

    #[test]
    fn ordinary_text_stays() {
        for text in [
            "Deploy 26e7187aa0c5b1f6d3e8a9b7c4d2f1e0a9b8c7d6 to https://auth.example.org:8443/app?",
            "Rotate the token now? Mail bob@example.org by 17:00",
            "Auth: migrate the users table?",
            "Deploy token-service: v2 on the Basic $10 plan with ssh -p2222?",
            "git push -u origin main",
            "Exit status 2: 没有空间了",
        ] {
            assert_eq!(prose(text), text);
        }
    }
}
