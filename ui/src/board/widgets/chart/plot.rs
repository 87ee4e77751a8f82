//! A chart's geometry in pixels, as SVG paths.

use std::fmt::Write;

use roost_ui_logic::series::{Points, Scale};
use roost_ui_logic::values::number;
use serde_json::Value;

/// About the width of a character of an axis's label.
const CHARACTER: f64 = 6.6;
const LONGEST_LABEL: usize = 20;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Style {
    Line,
    Bar,
    Area,
    Sparkline,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Plot {
    pub style: Style,
    pub scale: Scale,
    pub left: f64,
    pub right: f64,
    pub top: f64,
    pub bottom: f64,
    count: usize,
}

impl Plot {
    pub fn new(points: &Points, style: Style, props: &Value, (width, height): (f64, f64)) -> Self {
        let (least, most) = points.extremes();
        let count = points.labels.len();
        if style == Style::Sparkline {
            let scale = Scale { low: least, high: most, ticks: Vec::new() };
            return Self { style, scale, left: 4.0, right: width - 4.0, top: 4.0, bottom: height - 4.0, count };
        }
        // A bar's length and an area's size mean something only when they start at zero.
        let range = if style == Style::Line { (least, most) } else { (least.min(0.0), most.max(0.0)) };
        let fixed = (number(&props["min"]), number(&props["max"]));
        let scale = Scale::new(range, fixed, ((height - 28.0) / 44.0).clamp(1.5, 6.0), crate::board::numbers::tick);
        let widest = scale.ticks.iter().map(|(_, label)| label.len()).max().unwrap_or(0);
        let left = widest as f64 * CHARACTER + 10.0;
        let style = if style == Style::Bar && count as f64 > width { Style::Area } else { style };
        Self {
            style,
            scale,
            left,
            right: (width - 6.0).max(left + 1.0),
            top: 8.0,
            bottom: (height - 20.0).max(9.0),
            count,
        }
    }

    fn is_banded(&self) -> bool {
        self.style == Style::Bar || self.count == 1
    }

    pub fn pitch(&self) -> f64 {
        (self.right - self.left) / (self.count - usize::from(!self.is_banded())) as f64
    }

    pub fn x(&self, place: usize) -> f64 {
        self.left + self.pitch() * (place as f64 + if self.is_banded() { 0.5 } else { 0.0 })
    }

    pub fn y(&self, value: f64) -> f64 {
        self.bottom - (self.bottom - self.top) * self.scale.share(value)
    }

    pub fn place_at(&self, x: f64) -> usize {
        (((x - self.x(0)) / self.pitch()).round() as usize).min(self.count - 1)
    }

    /// Returns as many labels as fit side by side, each with the x coordinate of its centre.
    pub fn labels(&self, labels: &[String]) -> Vec<(f64, String)> {
        let longest = labels.iter().map(|label| label.chars().count()).max().unwrap_or(0).min(LONGEST_LABEL);
        let fitting = ((self.pitch() - 6.0) / CHARACTER) as usize;
        // A bar's label cannot be guessed from its neighbours', so prefer truncating it to omitting it.
        let is_cut = self.style == Style::Bar && fitting >= 6;
        let most = if is_cut { fitting } else { LONGEST_LABEL };
        let step = if is_cut { 1 } else { ((longest as f64 * CHARACTER + 16.0) / self.pitch()).ceil() as usize };
        let mut taken_until = f64::MIN;
        let shown = labels.iter().enumerate().step_by(step.max(1)).filter_map(|(place, label)| {
            let label = match label.chars().count() > most {
                true => label.chars().take(most - 1).chain(['…']).collect(),
                false => label.clone(),
            };
            let half = label.chars().count() as f64 * CHARACTER / 2.0;
            let middle = self.x(place).max(half).min(self.right + 6.0 - half);
            (middle - half >= taken_until).then(|| {
                taken_until = middle + half + 2.0;
                (middle, label)
            })
        });
        shown.collect()
    }

    /// Each unbroken run of points. Of those that share a column of pixels only the extremes are kept.
    fn runs(&self, values: &[Option<f64>]) -> Vec<Vec<(f64, f64)>> {
        let points: Vec<_> =
            values.iter().enumerate().map(|(place, value)| value.map(|value| (self.x(place), self.y(value)))).collect();
        let thinned = |run: &[Option<(f64, f64)>]| {
            let run: Vec<_> = run.iter().flatten().copied().collect();
            let columns = run.chunk_by(|one, next| one.0 as i32 == next.0 as i32).flat_map(|column| {
                let heights = || column.iter().map(|(_, y)| *y);
                let ends = [heights().fold(f64::MAX, f64::min), heights().fold(f64::MIN, f64::max)];
                ends.map(|y| (column[0].0, y)).into_iter().take(column.len())
            });
            columns.collect::<Vec<_>>()
        };
        points.split(Option::is_none).filter(|run| !run.is_empty()).map(thinned).collect()
    }

    /// The line, and the area between it and zero.
    pub fn curve(&self, values: &[Option<f64>]) -> (String, String) {
        let (mut line, mut area, base) = (String::new(), String::new(), self.y(0.0));
        for run in self.runs(values) {
            let through: String = run.iter().map(|(x, y)| format!("L{x:.1} {y:.1}")).collect();
            let ((x, y), (last, _)) = (run[0], run[run.len() - 1]);
            _ = write!(line, "M{x:.1} {y:.1}{through}");
            _ = write!(area, "M{x:.1} {base:.1}{through}L{last:.1} {base:.1}Z");
        }
        (line, area)
    }

    /// The bars of one series among `of`, rounded at the end that shows the value.
    pub fn bars(&self, values: &[Option<f64>], series: usize, of: usize) -> String {
        let band = (self.pitch() * 0.72).min(56.0 * of as f64);
        let (slot, base) = (band / of as f64, self.y(0.0).round());
        let width = if of > 1 && slot > 4.0 { slot - 1.5 } else { slot };
        let mut path = String::new();
        for (place, value) in values.iter().enumerate().filter_map(|(place, value)| Some((place, (*value)?))) {
            let (x, end) = (self.x(place) - band / 2.0 + slot * series as f64, self.y(value));
            let round = (width / 2.0).min((end - base).abs()).min(3.0);
            let (turn, across) = (round.copysign(end - base), width - 2.0 * round);
            _ = write!(
                path,
                "M{x:.1} {base}V{:.1}q0 {turn:.1} {round:.1} {turn:.1}h{across:.1}q{round:.1} 0 {round:.1} {:.1}V{base}Z",
                end - turn,
                -turn
            );
        }
        path
    }
}
