//! Parses a script with brush, refusing what brush would read differently from a shell or would be slow to read.

use std::panic::catch_unwind;

use brush_parser::{ParserOptions, Token, ast, parse_tokens, uncached_tokenize_str};

use crate::value::{in_identifier, is_identifier};
use crate::{Verdict, listed, quote};

pub const TOO_DEEP: &str = "the command nests too deeply to judge";

/// The parser recurses once for each nested construct, so limiting their number bounds its stack.
const MOST_OPENINGS: usize = 48;
/// The parser tries parentheses, `case` and subscripts in two or more ways, so its time doubles with each level.
const MOST_RETRIES: usize = 6;
const MOST_TOKENS: usize = 2000;

/// Also returns a measure of the work that it took.
pub fn parse(text: &str) -> Verdict<(ast::Program, usize)> {
    check_text(&text.replace("\\\n", ""))?;
    // Without extended globs, zsh's qualifiers, as in `*(e:command:)`, are syntax errors.
    let options = ParserOptions { enable_extended_globbing: false, ..ParserOptions::default() };
    let unreadable =
        |error: &dyn std::fmt::Display| format!("the command cannot be parsed: {}", quote(&error.to_string()));
    // The tokenizer panics on some unclosed substitutions that follow `<<`.
    catch_unwind(|| {
        let tokens = uncached_tokenize_str(text, &options.tokenizer_options()).map_err(|error| unreadable(&error))?;
        let work = check_size(&tokens)?;
        check_tokens(&tokens, &text.chars().collect::<Vec<_>>())?;
        Ok((parse_tokens(&tokens, &options).map_err(|error| unreadable(&error))?, work))
    })
    .unwrap_or_else(|_| Err("the command cannot be parsed".into()))
}

fn check_text(text: &str) -> Verdict {
    if ["$(", "${", "$["].iter().map(|opening| text.matches(opening).count()).sum::<usize>() > MOST_OPENINGS {
        return Err(format!("the command has more than {MOST_OPENINGS} substitutions"));
    }
    // After `<(…)` a shell goes on with the word, where brush begins a comment.
    if text.contains(")#") {
        return Err("`)#` may or may not begin a comment".into());
    }
    // The tokenizer never returns from a here-document whose end marker is empty.
    let first_dollar = text.find('$').unwrap_or(text.len());
    for (at, _) in text.match_indices('<').filter(|(at, _)| text[..*at].ends_with('<')) {
        let rest = text[at + 1..].strip_prefix('-').unwrap_or(&text[at + 1..]);
        let marker = rest.trim_start_matches([' ', '\t']);
        let blanks = rest.len() - marker.len();
        let missing = marker.is_empty() || marker.starts_with(['\n', ';', '&', '|', '(', ')', '<', '>', '}', ']']);
        let only_quotes = marker.chars().take_while(|c| matches!(c, '\'' | '"')).count() > 1;
        if only_quotes || at > first_dollar && (blanks > 1 || blanks == 1 && missing) {
            return Err("`<<` needs a plain end marker".into());
        }
    }
    Ok(())
}

fn check_size(tokens: &[Token]) -> Verdict<usize> {
    if tokens.len() > MOST_TOKENS {
        return Err(format!("the command has more than {MOST_TOKENS} words"));
    }
    let (mut openings, mut parentheses, mut cases, mut work) = (0, 0_usize, 0, 0);
    for token in tokens.iter().map(Token::to_str) {
        openings += usize::from(listed("( { ! if for while until case coproc", token));
        cases += usize::from(token == "case");
        parentheses = (parentheses + usize::from(token == "(")).saturating_sub(usize::from(token == ")"));
        let subscripted = token.trim_start_matches(in_identifier).starts_with('[') && token.starts_with(in_identifier);
        let subscripts = if subscripted { 2 * token.matches(['[', '(', '{']).count() } else { 0 };
        work += 1 << (parentheses + cases);
        if work > 8 * MOST_TOKENS
            || openings > MOST_OPENINGS
            || parentheses + cases > MOST_RETRIES
            || subscripts > MOST_RETRIES
        {
            return Err(TOO_DEEP.into());
        }
    }
    Ok(work)
}

fn check_tokens(tokens: &[Token], source: &[char]) -> Verdict {
    let visible = |c: &char| !matches!(c, ' ' | '\t' | '\n' | '\\');
    let mut rest = tokens;
    while let [token, after @ ..] = rest {
        let (text, span) = (token.to_str(), token.location());
        let next = after.first().filter(|next| matches!(next, Token::Operator(..)));
        let touches = next.is_some_and(|next| next.location().start.index == span.end.index);
        let redirects = touches && next.is_some_and(|next| next.to_str().starts_with(['<', '>']));
        let agreed = match token {
            Token::Operator(..) if matches!(text, "<<" | "<<-") => {
                rest = here_document(after).ok_or("`<<` needs a plain end marker and a body")?;
                continue;
            }
            // brush takes `( (` for arithmetic.
            Token::Operator(..) => text != "(" || touches || next.is_none_or(|next| next.to_str() != "("),
            // `{name}>file` assigns to a variable, and shells differ on descriptors above 9.
            Token::Word(..) if redirects && names_a_descriptor(text) => false,
            // The tokenizer rebuilds the text of substitutions, and can lose some of it.
            Token::Word(..) => source
                .get(span.start.index..span.end.index)
                .is_some_and(|written| written.iter().copied().filter(visible).eq(text.chars().filter(visible))),
        };
        if !agreed {
            return Err(format!("shells may differ on how to read {}", quote(text)));
        }
        rest = after;
    }
    Ok(())
}

fn names_a_descriptor(word: &str) -> bool {
    word.starts_with('{') && word.len() > 2 && word.ends_with('}')
        || word.len() > 1 && word.bytes().all(|b| b.is_ascii_digit())
}

/// The tokens after a here-document's marker, body and end.
fn here_document(tokens: &[Token]) -> Option<&[Token]> {
    let [Token::Word(marker, _), Token::Word(body, _), Token::Word(end, _), rest @ ..] = tokens else { return None };
    let quoted = [format!("'{end}'"), format!("\"{end}\""), format!("\\{end}")].contains(marker);
    // Unless the marker is quoted, a shell joins continued lines before it looks for the end.
    let plain = marker == end && !body.contains("\\\n");
    (is_identifier(end) && (quoted || plain) && (body.is_empty() || body.ends_with('\n'))).then_some(rest)
}
