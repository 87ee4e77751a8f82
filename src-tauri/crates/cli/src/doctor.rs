//! `roost doctor`: the findings, as a table or as JSON.

use std::env::consts::{ARCH, OS};
use std::process::ExitCode;

use roost_admin::doctor::{self, Finding, Status};
use roost_protocol::Result;
use roost_store::Home;
use serde_json::json;

use crate::output;

pub fn doctor(json: bool) -> Result<ExitCode> {
    let (home, version) = (Home::from_environment()?, env!("CARGO_PKG_VERSION"));
    let (findings, log) = (doctor::examine(&home), roost_admin::log::path(&home).display().to_string());
    let problems = findings.iter().filter(|finding| finding.status == Status::Problem).count();
    if json {
        let system = format!("{OS} {ARCH}");
        let report =
            json!({ "ok": problems == 0, "version": version, "system": system, "log": log, "checks": findings });
        output::print_json(&report)?;
    } else {
        let verdict = match problems {
            0 => "No problems.".to_owned(),
            1 => "1 problem.".to_owned(),
            _ => format!("{problems} problems."),
        };
        let lines = findings.iter().map(describe).collect::<Vec<_>>().join("\n");
        output::print(&format!(
            "Roost {version} on {OS} {ARCH}\n\n{lines}\n\n{verdict} The log is {}.",
            roost_text::line(&log)
        ))?;
    }
    Ok(if problems == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn describe(Finding { check, status, found, mend }: &Finding) -> String {
    let mark = match status {
        Status::Ok => '✓',
        Status::Note => '·',
        Status::Problem => '✗',
    };
    let mend = mend.iter().map(|mend| format!("\n{:16}→ {}", "", roost_text::line(mend)));
    format!("{mark} {check:13} {}{}", roost_text::line(found), mend.collect::<String>())
}
