//! `sed`, whose scripts can write files (`w`) and run commands (`e`).

use super::Options;
use crate::value::Value;
use crate::{Verdict, quote};

const OPTIONS: &str =
    "only -nErsuz --quiet --silent --regexp-extended --separate --unbuffered --null-data --posix --debug
    --sandbox values -e --expression deny -iIf --in-place --file";

pub fn check(arguments: &[Value]) -> Verdict {
    let (given, operands) = Options::new(OPTIONS).read("sed", arguments)?;
    let mut scripts: Vec<_> = given.iter().filter_map(|(_, script)| script.as_ref()).collect();
    // BSD's sed takes a first operand for the script even when `-e` follows it.
    let first_option = arguments.iter().position(|word| word.text.starts_with('-') && word.text.contains('e'));
    let first_operand = arguments.iter().position(|word| !word.text.starts_with('-'));
    if scripts.is_empty() || first_operand.is_some() && first_operand < first_option {
        scripts.extend(operands.first());
    }
    for script in scripts {
        let text = script
            .script()
            .ok_or_else(|| format!("the sed script {} is not known until it runs", quote(&script.text)))?;
        if only_prints(&mut text.as_bytes()).is_none() {
            return Err(format!("the sed script {} may write or run something", quote(&text)));
        }
    }
    Ok(())
}

fn only_prints(rest: &mut &[u8]) -> Option<()> {
    loop {
        // Skip addresses and the separators between commands.
        skip(rest, |byte| b" \t\n;,!$~+{}0123456789IM".contains(&byte));
        let Some(&command) = rest.split_off_first() else { return Some(()) };
        match command {
            b'/' => delimited(rest, b'/', true)?,
            b'\\' => {
                let delimiter = *rest.split_off_first()?;
                delimited(rest, delimiter, true)?;
            }
            b's' | b'y' => {
                let delimiter = *rest.split_off_first()?;
                delimited(rest, delimiter, command == b's')?;
                delimited(rest, delimiter, false)?;
                skip(rest, |byte| b"gpiImM0123456789 \t".contains(&byte));
                rest.first().is_none_or(|byte| b";\n}".contains(byte)).then_some(())?;
            }
            // Some seds end a label at a semicolon or a blank. It is stricter to check what follows as commands.
            b':' | b'b' | b't' | b'T' => {
                skip(rest, |byte| byte == b' ');
                skip(rest, |byte| byte.is_ascii_alphanumeric() || byte == b'_');
                let line = rest.split(|byte| *byte == b'\n').next()?;
                (line.len() == rest.len() || line.iter().all(|byte| b"; }".contains(byte))).then_some(())?;
                rest.first().is_none_or(|byte| b"; \n}".contains(byte)).then_some(())?;
            }
            // These take text to the end of the line. Refuse a continuation, which would turn the next line into text.
            b'a' | b'i' | b'c' | b'r' | b'R' | b'#' => {
                (!skip(rest, |byte| byte != b'\n').ends_with(b"\\")).then_some(())?
            }
            b'p' | b'P' | b'd' | b'D' | b'n' | b'N' | b'g' | b'G' | b'h' | b'H' | b'x' | b'l' | b'q' | b'Q' | b'z'
            | b'F' | b'=' => {}
            _ => return None,
        }
    }
}

fn skip<'a>(rest: &mut &'a [u8], wanted: impl Fn(u8) -> bool) -> &'a [u8] {
    let skipped;
    (skipped, *rest) = rest.split_at(rest.iter().take_while(|byte| wanted(**byte)).count());
    skipped
}

/// Skips a pattern or a replacement, and the delimiter that ends it.
pub fn delimited(rest: &mut &[u8], delimiter: u8, is_pattern: bool) -> Option<()> {
    (delimiter.is_ascii_punctuation() && !b"\\[]".contains(&delimiter)).then_some(())?;
    loop {
        match *rest.split_off_first()? {
            b'\n' => return None,
            byte if byte == delimiter => return Some(()),
            b'\\' => drop(rest.split_off_first()?),
            b'[' if is_pattern => bracket(rest, delimiter)?,
            _ => {}
        }
    }
}

/// Skips a bracket expression. A program that ends the pattern at a delimiter inside it finds the pattern invalid.
fn bracket(rest: &mut &[u8], delimiter: u8) -> Option<()> {
    *rest = rest.strip_prefix(b"^").unwrap_or(rest);
    *rest = rest.strip_prefix(b"]").unwrap_or(rest);
    loop {
        match (*rest.split_off_first()?, rest.first()) {
            (b']', _) => return Some(()),
            (b'\n', _) | (b'[', Some(b'.' | b'=')) => return None,
            (b'[', Some(b':')) => {
                *rest = &rest[1..];
                skip(rest, |byte| byte.is_ascii_lowercase());
                *rest = rest.strip_prefix(b":]").filter(|_| delimiter != b':')?;
            }
            (b'\\', Some(b'\\')) => *rest = &rest[1..],
            // Programs differ on whether a backslash escapes the closing bracket.
            (b'\\', Some(b']')) => return None,
            _ => {}
        }
    }
}
