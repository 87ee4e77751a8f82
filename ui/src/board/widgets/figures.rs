//! Widgets that are a number or two: the stat card, and usage.

use leptos::prelude::*;
use roost_ui_logic::values::{number, text};
use serde_json::Value;

use super::{Content, nothing};
use crate::board::numbers::{compact, dollars, plain, rounded};

fn total<'a>(value: &'a Value, key: &str) -> &'a Value {
    value["totals"].get(key).unwrap_or(&value[key])
}

fn figure(value: &Value, props: &Value) -> Option<String> {
    // For a list, such as a CSV file that a job appends to, show the last entry.
    let value = value.as_array().and_then(|list| list.last()).unwrap_or(value);
    let picked = match (props["metric"].as_str(), value) {
        (Some("todayCost"), Value::Object(_)) => total(value, "totalCost"),
        (Some("todayTokens"), Value::Object(_)) => total(value, "totalTokens"),
        (Some(metric), Value::Object(_)) => total(value, metric),
        (None, Value::Object(fields)) => {
            fields.get("value").or(fields.values().rfind(|field| number(field).is_some())).unwrap_or(&Value::Null)
        }
        _ => value,
    };
    let shown = [picked, &props["value"]].into_iter().find(|value| !value.is_null())?;
    Some(match (props["format"].as_str(), number(shown)) {
        (Some("usd"), Some(amount)) => dollars(amount),
        (Some("int" | "integer"), Some(count)) => rounded(count, 0),
        (Some("percent"), Some(share)) => rounded(share * 100.0, 1) + "%",
        (None, Some(number)) if shown.is_number() => plain(number),
        _ => text(shown),
    })
}

/// Renders a large figure, sized so that both it and `widest` would fit.
fn large(figure: &str, widest: &str) -> impl IntoView + use<> {
    let length = figure.chars().count().max(widest.len()).max(4);
    view! { <p class="figure" style=format!("--length: {length}") title=figure.to_owned()>{figure.to_owned()}</p> }
}

pub fn stat_card(content: Content) -> impl IntoView {
    move || {
        let props = content.props.read();
        let Some(figure) = figure(&content.value.read(), &props) else {
            return nothing("symbol-numeric", t!("widget-no-figure"));
        };
        let label = Some(text(&props["label"])).filter(|label| !label.is_empty() && *label != *content.title.read());
        view! { <div class="stat">{large(&figure, "")} {label.map(|label| view! { <p class="figure-label">{label}</p> })}</div> }
            .into_any()
    }
}

pub fn usage(content: Content) -> impl IntoView {
    move || {
        let value = content.value.read();
        let cost = number(total(&value, "totalCost")).or(number(&value)).unwrap_or(0.0);
        let tokens = number(total(&value, "totalTokens")).unwrap_or(0.0);
        let span = match number(&value["days"]) {
            _ if cost == 0.0 && tokens == 0.0 => Some(t!("widget-no-usage")),
            days => days.map(|days| t!("widget-usage-days", count = days)),
        };
        let (cost, tokens) = (dollars(cost), compact(tokens));
        view! {
            <div class="usage-figures">
                <div class="stat">{large(&cost, &tokens)} <p class="figure-label">{t!("widget-usage-cost")}</p></div>
                <div class="stat">{large(&tokens, &cost)} <p class="figure-label">{t!("widget-usage-tokens")}</p></div>
                <p class="hint">{span}</p>
            </div>
        }
    }
}
