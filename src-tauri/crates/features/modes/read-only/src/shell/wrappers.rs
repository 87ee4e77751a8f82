//! Programs that run another command, which is then checked in their place.

use super::{Shell, variables};
use crate::programs::{self, Options};
use crate::value::{ANY, Value};
use crate::{Verdict, listed, quote};

pub const NAMES: &str =
    "env command builtin nice ionice stdbuf time timeout gtimeout xargs find gfind fd fdfind watch sh bash zsh dash";

const XARGS: &str = "only -0rtx --null --no-run-if-empty --verbose
    values -adEILnPs --arg-file --delimiter --max-args --max-procs --max-chars";

impl Shell<'_> {
    pub(super) fn wrapper(&mut self, name: &str, arguments: &[Value]) -> Verdict {
        let options = match name {
            "find" | "gfind" => return programs::find(arguments)?.iter().try_for_each(|command| self.run(command)),
            "fd" | "fdfind" => return self.fd(name, arguments),
            // A shell takes the value of `-o` from the next word even when letters follow.
            "sh" | "bash" | "zsh" | "dash" if arguments.iter().any(|word| listed("*opipefail", &word.text)) => "only",
            "sh" | "bash" | "zsh" | "dash" => "only -celnuxf --login --norc --noprofile values -o=pipefail",
            "env" => "only -i0 --ignore-environment --null values -uC --unset --chdir",
            "command" => "only -pvV",
            "nice" => "only -0123456789 values -n --adjustment",
            "ionice" => "only -t values -cn",
            "stdbuf" => "only values -ioe",
            "time" => "only -pvl --verbose --portability values -f --format",
            "timeout" | "gtimeout" => "only -v --foreground --preserve-status values -sk --signal --kill-after",
            "watch" => "only -dtc --differences --no-title --color values -n --interval",
            "xargs" => XARGS,
            _ => "only",
        };
        let (given, mut command) = Options::new(options).leading(name, arguments)?;
        let has = |options: &str| given.iter().any(|(option, _)| listed(options, option));
        match name {
            "command" if has("-v -V") => return Ok(()),
            "command" | "builtin" => {
                if let Some(verdict) = self.builtin(command) {
                    return verdict;
                }
            }
            "env" => {
                while let [first @ Value { several: false, .. }, rest @ ..] = command
                    && let Some((variable, text)) = first.text.split_once('=')
                {
                    variables::export(variable, text)?;
                    command = rest;
                }
            }
            "timeout" | "gtimeout" if command.first().is_some_and(|limit| !limit.several && !limit.may_be_option()) => {
                command = &command[1..]
            }
            "xargs" => return self.xargs(&given, command),
            "watch" => {
                let words = command.iter().map(|word| word.exact()).collect::<Option<Vec<_>>>();
                return self.child(&words.ok_or("the command for `watch` is not known until it runs")?.join(" "), true);
            }
            "sh" | "bash" | "zsh" | "dash" => {
                // `+n` would undo `-n`.
                let first = command.first().filter(|word| !word.text.starts_with('+') && !word.may_be_option());
                return match first.map(Value::exact) {
                    Some(Some(script)) if has("-c") => self.child(script, matches!(name, "sh" | "dash")),
                    Some(_) if has("-n") && !has("-c") => Ok(()),
                    _ => Err(format!("{} runs a script that cannot be seen here", quote(name))),
                };
            }
            _ => {}
        }
        self.run(command)
    }

    fn fd(&mut self, name: &str, arguments: &[Value]) -> Verdict {
        let Some(at) = arguments.iter().position(|word| listed("-x -X --exec --exec-batch", &word.text)) else {
            return programs::check(name, arguments);
        };
        // Check the rest as fd's options too, since `-x` may be another option's value, and a `;` ends the command.
        let command = &arguments[at + 1..];
        programs::check(name, &[&arguments[..at], &[Value::one("value")], command].concat())?;
        if command.iter().any(|word| word.exact().is_none_or(|text| text == ";")) {
            return Err(format!("it is not certain where the command of {} ends", quote(name)));
        }
        let filled = command.iter().map(|word| if word.text.contains('{') { Value::anything() } else { word.clone() });
        self.run(&filled.chain([Value::anything()]).collect::<Vec<_>>())
    }

    fn xargs(&mut self, given: &[(String, Option<Value>)], command: &[Value]) -> Verdict {
        if command.is_empty() {
            return Ok(());
        }
        let mut command = command.to_vec();
        let markers: Vec<_> =
            given.iter().filter(|(option, _)| option == "-I").filter_map(|(_, marker)| marker.as_ref()).collect();
        for marker in &markers {
            let marker = marker.exact().ok_or("the marker of `xargs -I` is not known until it runs")?;
            self.spend(command.iter().map(|word| word.text.len()).sum())?;
            command.iter_mut().for_each(|word| word.text = word.text.replace(marker, &ANY.to_string()));
        }
        // `-n` and `-L` cancel `-I`, so the input is appended as arguments.
        if markers.is_empty() || given.iter().any(|(option, _)| listed("-n -L --max-args", option)) {
            command.push(Value::anything());
        }
        self.run(&command)
    }
}
