//! One command with its assignments, words and redirections.

use brush_parser::ast::{self, AssignmentName, AssignmentValue, CommandPrefixOrSuffixItem as Item, IoRedirect};

use super::{Shell, variables, wrappers};
use crate::value::{ANY, PATH, Value};
use crate::{Verdict, listed, programs, quote};

/// A program in one of these folders is trusted to be what its name says.
const SYSTEM_FOLDERS: &str = "/bin /sbin /usr/bin /usr/sbin /usr/local/bin /opt/homebrew/bin";

impl Shell<'_> {
    /// `input` and the result are the holes that match the command's input and output.
    pub(super) fn simple(&mut self, command: &ast::SimpleCommand, input: char) -> Verdict<char> {
        let prefix = command.prefix.as_ref().map_or(&[][..], |prefix| &prefix.0);
        let suffix = command.suffix.as_ref().map_or(&[][..], |suffix| &suffix.0);
        let redirections = || {
            prefix.iter().chain(suffix).filter_map(|item| if let Item::IoRedirect(to) = item { Some(to) } else { None })
        };
        // dash reads `a &>x b` as `a &` and then the command `b`.
        let both = |item: &&Item| !matches!(item, Item::IoRedirect(IoRedirect::OutputAndError(..)));
        if suffix.iter().skip_while(both).any(|item| !matches!(item, Item::IoRedirect(_))) {
            return Err("shells differ on words that follow `&>`".into());
        }
        let redirected = redirections().next().is_some();
        let check = |shell: &mut Self| {
            let output = match &command.word_or_name {
                Some(name) => shell.call(prefix, name, suffix, if redirected { ANY } else { input })?,
                None => assignments(prefix).try_for_each(|each| shell.assignment(each)).map(|()| ANY)?,
            };
            redirections().try_for_each(|redirection| shell.redirection(redirection))?;
            Ok(output)
        };
        if !redirected {
            return check(self);
        }
        // Redirections may be expanded before or after the assignments, and one that fails skips the command.
        redirections().try_for_each(|redirection| self.redirection(redirection))?;
        let output = self.branch(check)?;
        let mixes = |to: &IoRedirect| !matches!(to, IoRedirect::File(_, _, ast::IoFileRedirectTarget::Filename(_)));
        Ok(if redirections().any(mixes) { ANY } else { output })
    }

    fn call(&mut self, prefix: &[Item], name: &ast::Word, suffix: &[Item], input: char) -> Verdict<char> {
        let mut words = vec![self.word(&name.value)?];
        for item in suffix {
            match item {
                Item::IoRedirect(_) => {}
                Item::AssignmentWord(_, word)
                    if listed("export local declare typeset", &name.value) && !word.value.ends_with("=()") =>
                {
                    words.push(Value::one(self.whole_word(&word.value)?));
                }
                Item::Word(word) | Item::AssignmentWord(_, word) => words.push(self.word(&word.value)?),
                Item::ProcessSubstitution(_, process) => {
                    self.maybe(&process.list)?;
                    words.push(Value::one(PATH));
                }
            }
        }
        for assignment in assignments(prefix) {
            let (AssignmentName::VariableName(variable), AssignmentValue::Scalar(word), false) =
                (&assignment.name, &assignment.value, assignment.append)
            else {
                return Err(format!("{} is given a variable in an unusual form", quote(&name.value)));
            };
            let text = self.whole_word(&word.value)?;
            if variable != "IFS" || name.value != "read" {
                variables::export(variable, &text)?;
                self.branch(|shell| shell.assign(variable, &text))?;
            }
        }
        if self.functions.iter().any(|function| words[0].is(function)) {
            self.forget_variables();
            return Ok(ANY);
        }
        match self.builtin(&words) {
            Some(verdict) => verdict?,
            None => self.run(&words)?,
        }
        Ok(programs::output(&words, input))
    }

    fn assignment(&mut self, assignment: &ast::Assignment) -> Verdict {
        let mut text = ANY.to_string();
        match &assignment.value {
            AssignmentValue::Scalar(word) => text = self.whole_word(&word.value)?,
            AssignmentValue::Array(elements) => {
                for (index, word) in elements {
                    index.iter().try_for_each(|index| self.arithmetic(&index.value))?;
                    if word.value.starts_with('[') {
                        return Err(super::words::unclear(&word.value));
                    }
                    self.word(&word.value)?;
                }
            }
        }
        match &assignment.name {
            AssignmentName::VariableName(name) if !assignment.append => self.assign(name, &text),
            AssignmentName::VariableName(name) => self.assign(name, &ANY.to_string()),
            AssignmentName::ArrayElementName(name, index) => {
                self.arithmetic(index)?;
                self.assign(name, &ANY.to_string())
            }
        }
    }

    /// Checks a program that the shell or a wrapper starts.
    pub(super) fn run(&mut self, words: &[Value]) -> Verdict {
        let [program, arguments @ ..] = words else { return Ok(()) };
        self.spend(100 + words.len())?;
        if self.allowed.iter().any(|trusted| leads(trusted, words)) {
            return Ok(());
        }
        let path = program
            .exact()
            .ok_or_else(|| format!("the program {} is not known until it runs", quote(&program.text)))?;
        let name = match path.rsplit_once('/') {
            Some((folder, name)) if listed(SYSTEM_FOLDERS, folder) => name,
            Some(_) => return Err(format!("{} is a program outside the system's folders", quote(path))),
            None => path,
        };
        if listed(wrappers::NAMES, name) && !programs::asks_for_help(arguments) {
            return self.branch(|shell| shell.wrapper(name, arguments));
        }
        programs::check(name, arguments)
    }
}

fn assignments(items: &[Item]) -> impl Iterator<Item = &ast::Assignment> {
    items.iter().filter_map(|item| if let Item::AssignmentWord(assignment, _) = item { Some(assignment) } else { None })
}

fn leads(trusted: &str, words: &[Value]) -> bool {
    let mut words = words.iter();
    let fits = |word: &Value, wanted: &str| {
        word.is(wanted) || wanted.starts_with("~/") && word.text.strip_prefix(PATH) == Some(wanted)
    };
    !trusted.trim().is_empty()
        && trusted.split_whitespace().all(|wanted| words.next().is_some_and(|word| fits(word, wanted)))
}
