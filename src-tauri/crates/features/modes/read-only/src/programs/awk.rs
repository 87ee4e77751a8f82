//! `awk`, whose programs can write files (`print >`) and run commands (`system`, `|`).

use super::Options;
use super::sed::delimited;
use crate::value::Value;
use crate::{Verdict, listed, quote};

pub fn check(arguments: &[Value]) -> Verdict {
    let options = Options::new("only --posix --csv values -Fv --field-separator --assign deny -fiEl --file --include");
    let (_, operands) = options.leading("awk", arguments)?;
    let Some(program) = operands.first() else { return Ok(()) };
    let text = program
        .script()
        .ok_or_else(|| format!("the awk program {} is not known until it runs", quote(&program.text)))?;
    // gawk opens a network connection for a file name that starts with `/inet`.
    let connects = arguments.iter().any(|word| word.text.contains("/inet"));
    match only_prints(&mut text.as_bytes()) {
        Some(()) if !connects => Ok(()),
        _ => Err(format!("the awk program {} may write or run something", quote(&text))),
    }
}

/// What a slash means after the last token.
#[derive(Clone, Copy, PartialEq)]
enum Slash {
    Pattern,
    Division,
    /// Implementations differ.
    Unclear,
}

fn only_prints(rest: &mut &[u8]) -> Option<()> {
    let mut slash = Slash::Pattern;
    // For each open parenthesis, whether it holds the condition of a statement.
    let mut open = Vec::new();
    let (mut printing, mut last_word) = (false, "");
    while let whole @ [byte, after @ ..] = *rest {
        *rest = after;
        let mut word = "";
        slash = match byte {
            b' ' | b'\t' => continue,
            b'\\' => {
                *rest = rest.strip_prefix(b"\n")?;
                continue;
            }
            b'#' => {
                *rest = &rest[rest.iter().take_while(|byte| **byte != b'\n').count()..];
                continue;
            }
            b'"' => delimited(rest, b'"', false).map(|()| Slash::Division)?,
            b'/' if slash == Slash::Unclear => return None,
            b'/' if slash == Slash::Pattern => delimited(rest, b'/', true).map(|()| Slash::Unclear)?,
            b'|' => rest.split_off_first().filter(|next| **next == b'|').map(|_| Slash::Pattern)?,
            b'@' => return None,
            b'>' if printing && open.is_empty() => {
                let target = rest.trim_ascii_start();
                *rest = target
                    .strip_prefix(b"\"/dev/stderr\"")
                    .filter(|after| after.trim_ascii_start().starts_with(b"}"))?;
                Slash::Division
            }
            b'(' => {
                open.push(listed("if while for switch", last_word));
                Slash::Pattern
            }
            b')' if open.pop()? => Slash::Unclear,
            b')' | b']' => Slash::Division,
            b'+' | b'-' if rest.first() == Some(byte) => rest.split_off_first().map(|_| Slash::Unclear)?,
            // After a comma or an operator, a statement goes on over the end of the line.
            b'\n' if slash == Slash::Pattern && !listed("print printf", last_word) => Slash::Pattern,
            b';' | b'}' | b'\n' => {
                printing &= !open.is_empty();
                Slash::Pattern
            }
            _ if byte.is_ascii_digit() || *byte == b'.' => Slash::Division,
            _ if byte.is_ascii_alphabetic() || *byte == b'_' => {
                let length = whole.iter().take_while(|byte| byte.is_ascii_alphanumeric() || **byte == b'_').count();
                (word, *rest) = (str::from_utf8(&whole[..length]).ok()?, &whole[length..]);
                // Match by suffix, since awk reads `1e1system` as a number and a name.
                let prints = listed("*print *printf", word) && word != "sprintf";
                if listed("*system *extension", word)
                    && rest.trim_ascii_start().first().is_some_and(|next| b"(\\".contains(next))
                    || prints && !open.is_empty()
                {
                    return None;
                }
                printing |= prints;
                match word {
                    "print" | "printf" | "return" | "else" | "do" | "exit" | "in" => Slash::Pattern,
                    _ if prints || listed("*length *getline case", word) => Slash::Unclear,
                    _ => Slash::Division,
                }
            }
            _ if byte.is_ascii() => Slash::Pattern,
            _ => return None,
        };
        last_word = word;
    }
    Some(())
}
