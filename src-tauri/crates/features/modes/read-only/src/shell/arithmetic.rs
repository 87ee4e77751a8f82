//! Arithmetic and `[[ … ]]`. A shell evaluates a variable's text as an expression, and a subscript in that text can run
//! a command, so every operand must be known to be a number.

use brush_parser::ast::{BinaryPredicate as Binary, ExtendedTestExpr as Test, UnaryPredicate as Unary};

use super::Shell;
use super::words::{take, take_while};
use crate::value::{NUMBER, in_identifier, is_identifier, is_number};
use crate::{Verdict, quote};

pub fn not_a_number(part: &str) -> String {
    format!("{} is not known to be a number, and a shell would evaluate it", quote(part))
}

impl Shell<'_> {
    pub(super) fn arithmetic(&mut self, expression: &str) -> Verdict {
        self.spend(expression.len())?;
        let (mut rest, mut open, mut assigned) = (expression, 0_usize, Vec::new());
        loop {
            let name = take_while(&mut rest, in_identifier);
            let after = rest.trim_start();
            if is_identifier(name) {
                let only_set = after.starts_with('=') && !after.starts_with("==");
                if rest.starts_with(['$', '`']) || !only_set && !is_number(&self.lookup(name)) {
                    return Err(not_a_number(name));
                }
                assigned.push((name, only_set));
            }
            match take(&mut rest) {
                None => break,
                Some(sign @ ('$' | '`')) => {
                    let start = rest;
                    if !is_number(&self.substitution(sign, &mut rest)?.text) || rest.starts_with(in_identifier) {
                        return Err(not_a_number(&format!("{sign}{}", &start[..start.len() - rest.len()])));
                    }
                }
                Some('(') => open += 1,
                // `$((a) | (b))` is a command.
                Some(')') if open > 0 => open -= 1,
                Some(c) if " \t+-*/%<>=!&|^~?:,".contains(c) => {}
                Some(_) => return Err(not_a_number(expression)),
            }
        }
        let changes = ["=", "++", "--"].iter().any(|operator| expression.contains(operator));
        for (name, only_set) in assigned.into_iter().filter(|_| changes) {
            if only_set && !expression.contains(['?', '&', '|']) {
                self.assign(name, &NUMBER.to_string())?;
            } else if only_set || self.known.contains_key(name) {
                self.branch(|shell| shell.assign(name, &NUMBER.to_string()))?;
            }
        }
        Ok(())
    }

    pub(super) fn extended_test(&mut self, test: &Test) -> Verdict {
        if self.posix {
            return Err("`[[` means something else to `sh`".into());
        }
        let mut pending = vec![test];
        while let Some(test) = pending.pop() {
            match test {
                Test::And(left, right) | Test::Or(left, right) => pending.extend([&**right, &**left]),
                Test::Not(inner) | Test::Parenthesized(inner) => pending.push(inner),
                Test::UnaryTest(Unary::ShellVariableIsSetAndAssigned | Unary::ShellVariableIsSetAndNameRef, name) => {
                    if !is_identifier(&name.value) {
                        return Err(not_a_number(&name.value));
                    }
                }
                Test::UnaryTest(Unary::FdIsOpenTerminal, word) => self.number(&word.value)?,
                Test::UnaryTest(_, word) => drop(self.whole_word(&word.value)?),
                Test::BinaryTest(
                    Binary::ArithmeticEqualTo
                    | Binary::ArithmeticNotEqualTo
                    | Binary::ArithmeticLessThan
                    | Binary::ArithmeticLessThanOrEqualTo
                    | Binary::ArithmeticGreaterThan
                    | Binary::ArithmeticGreaterThanOrEqualTo,
                    left,
                    right,
                ) => [left, right].iter().try_for_each(|word| self.number(&word.value))?,
                Test::BinaryTest(predicate, left, right) => {
                    self.whole_word(&left.value)?;
                    let regex = matches!(predicate, Binary::StringMatchesRegex);
                    // In a regex with no substitution, `(` and `|` are plain text, so it needs no check.
                    let substitutes = right.value.trim_end_matches('$').contains(['$', '`', '<', '>', '=', '\n']);
                    if !regex || substitutes {
                        self.whole_word(&right.value)?;
                    }
                }
            }
        }
        Ok(())
    }
}
