//! From numbers, points or rows to what a chart draws, and the scale that it is drawn on.

use serde_json::Value;

use crate::board::values::{self, list, number, text};

const MOST_SERIES: usize = 5;
const LABEL_KEYS: [&str; 7] = ["label", "x", "name", "date", "day", "time", "ts"];

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Points {
    pub labels: Vec<String>,
    pub series: Vec<Series>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Series {
    pub name: String,
    /// One for each label. `None` is a gap.
    pub values: Vec<Option<f64>>,
}

impl Points {
    /// `props.x` and `props.y` may name the columns of rows.
    pub fn read(value: &Value, props: &Value) -> Self {
        let rows = list(value, &["points", "rows"]);
        let columns: Vec<&str> =
            rows.iter().find_map(Value::as_object).into_iter().flat_map(|row| row.keys()).map(String::as_str).collect();
        let has_numbers = |key: &&str| rows.iter().take(50).any(|row| number(&row[key]).is_some());
        let among = |keys: &[&'static str]| keys.iter().copied().find(|key| columns.contains(key));
        let named = |key: &str| props[key].as_str().filter(|name| columns.contains(name));

        let only = named("y").or(among(&["y", "value"]));
        let label = named("x")
            .or(among(&LABEL_KEYS))
            .or(columns.iter().copied().find(|key| !has_numbers(key)))
            .or(columns.first().copied().filter(|first| columns.len() > 1 && Some(*first) != only));
        let keys: Vec<&str> = match only {
            None if !columns.is_empty() => {
                columns.iter().copied().filter(|key| Some(*key) != label).filter(has_numbers).collect()
            }
            _ => vec![only.unwrap_or_default()],
        };
        let series = keys.into_iter().take(MOST_SERIES).map(|key| Series {
            name: if matches!(key, "y" | "value") { String::new() } else { key.to_owned() },
            values: rows.iter().map(|row| number(row).or_else(|| number(&row[key]))).collect(),
        });
        let label_of = |(place, row): (usize, &Value)| match label.map(|key| &row[key]) {
            Some(Value::Null) | None => (place + 1).to_string(),
            // As a label, a number of this size is a time in milliseconds.
            Some(given) => given
                .as_i64()
                .filter(|at| (1e12..4e12).contains(&(*at as f64)))
                .map_or(text(given), crate::time::moment),
        };
        Self {
            labels: rows.iter().enumerate().map(label_of).collect(),
            series: series.filter(|series| series.values.iter().any(Option::is_some)).collect(),
        }
    }

    pub fn extremes(&self) -> (f64, f64) {
        let all = self.series.iter().flat_map(|series| series.values.iter().flatten());
        all.fold((f64::MAX, f64::MIN), |(least, most), value| (least.min(*value), most.max(*value)))
    }

    /// The first and the last value of the first series.
    pub fn ends(&self) -> Option<(f64, f64)> {
        let values = self.series.first()?.values.iter().flatten();
        Some((*values.clone().next()?, *values.last()?))
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Scale {
    pub low: f64,
    pub high: f64,
    pub ticks: Vec<(f64, String)>,
}

impl Scale {
    /// Builds a scale with about `steps` intervals. Its ends are round numbers unless `fixed` sets them.
    pub fn new((least, most): (f64, f64), fixed: (Option<f64>, Option<f64>), steps: f64) -> Self {
        let fixed = if fixed.0.unwrap_or(least) < fixed.1.unwrap_or(most) { fixed } else { (None, None) };
        let (least, most) = match (fixed.0.unwrap_or(least), fixed.1.unwrap_or(most)) {
            (0.0, 0.0) => (0.0, 1.0),
            (least, most) if least == most => (least.min(0.0), most.max(0.0)),
            apart => apart,
        };
        let rough = most / steps - least / steps;
        let power = 10f64.powf(rough.log10().floor());
        let step = power * [1.0, 2.0, 5.0].into_iter().find(|round| round * power * 1.25 >= rough).unwrap_or(10.0);
        let low = fixed.0.unwrap_or((least / step).floor() * step);
        let high = fixed.1.unwrap_or((most / step).ceil() * step);

        let size = low.abs().max(high.abs());
        let (unit, letter) = values::unit(if size >= 1e4 && size / step < 1e3 { size } else { 0.0 });
        let decimals = (-(step / unit).log10().floor()).clamp(0.0, 12.0) as usize;
        let label = |tick: f64| match tick.abs() {
            0.0 | 1e15.. => values::plain(tick),
            _ => values::rounded(tick / unit, decimals) + letter,
        };
        let first = (low / step - 1e-9).ceil();
        let ticks = (0..16).map(|count| (first + f64::from(count)) * step).filter(|tick| *tick <= high + step * 1e-9);
        Self { low, high, ticks: ticks.map(|tick| (tick, label(tick))).collect() }
    }

    /// From 0 at the low end to 1 at the high one.
    pub fn share(&self, value: f64) -> f64 {
        Some((value - self.low) / (self.high - self.low))
            .filter(|share| share.is_finite())
            .unwrap_or(0.5)
            .clamp(0.0, 1.0)
    }
}
