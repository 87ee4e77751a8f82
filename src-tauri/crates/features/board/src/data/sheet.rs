//! A CSV file as rows for a table, or as points for a chart.

use std::collections::HashMap;

use roost_i18n::t;
use roost_protocol::Text;
use serde_json::{Map, Value, json};

use super::numbers::{Decimal, to_json};

const MOST_COLUMNS: usize = 200;
const LONGEST_NAME: usize = 80;
/// How many rows decide which delimiter a file uses.
const SAMPLE: usize = 50;
/// Cell contents that mean a missing value.
const GAPS: [&str; 9] = ["", "-", "–", "—", "na", "n/a", "#n/a", "nan", "null"];
/// How a spreadsheet labels a last row that adds up the others.
const TOTALS: [&str; 8] = ["total", "totals", "grand total", "sum", "summe", "gesamt", "合计", "总计"];

/// At most this many leading one-cell rows are skipped as a title. More than that are data.
const MOST_TITLE_ROWS: usize = 5;

type Row = Vec<String>;

pub(super) struct Sheet {
    names: Vec<String>,
    rows: Vec<Row>,
    /// The decimal mark of each column.
    decimals: Vec<Decimal>,
}

impl Sheet {
    pub fn read(text: &str) -> Result<Self, Text> {
        if roost_text::is_binary(text) {
            return Err(t!("board-csv-binary"));
        }
        let (text, delimiter) = delimited(text);
        let mut rows: Vec<Row> = records(text, delimiter).collect();
        for row in &mut rows {
            row.truncate(row.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1));
        }
        let width = rows.iter().map(Vec::len).max().unwrap_or_default();
        if width > MOST_COLUMNS {
            return Err(t!("board-csv-wide", most = MOST_COLUMNS));
        }
        // A title above the header fills one cell.
        let filled = |row: &Row| row.iter().filter(|cell| !cell.is_empty()).count();
        let is_title = |top: &usize| {
            let is_header = rows[*top].iter().all(|cell| Decimal::Point.amount(cell).is_none());
            let goes_on = rows[*top..].iter().filter(|row| filled(row) > 1).count() > 1;
            *top <= MOST_TITLE_ROWS && goes_on && (is_header || filled(&rows[*top]) > 2)
        };
        let top = rows.iter().position(|row| filled(row) > 1).filter(is_title).unwrap_or_default();
        let is_corner = |row: &Row| row.len() == 2 && row[0].is_empty();
        rows.drain(..top - usize::from(top > 0 && is_corner(&rows[top - 1])));

        // If the file gives no other hint, 1,234 is a decimal when the delimiter is `;`, and 1.234 always is.
        let everywhere = Decimal::of(rows.iter().flatten().map(String::as_str));
        let decimal = |index: usize| {
            let cells = || rows.iter().filter_map(|row| row.get(index)).map(String::as_str);
            let has_comma = delimiter == b';' && cells().skip(1).any(|cell| cell.contains(','));
            Decimal::of(cells()).or(everywhere).unwrap_or(if has_comma { Decimal::Comma } else { Decimal::Point })
        };
        let mut sheet = Self { names: Vec::new(), decimals: (0..width).map(decimal).collect(), rows };
        sheet.fold_group_row();
        let header = if sheet.has_header() { sheet.rows.remove(0) } else { Row::new() };
        for index in 0..width {
            let given = header.get(index).map(|name| roost_text::shorten(&roost_text::line(name), LONGEST_NAME));
            let base = given
                .filter(|name| !name.is_empty())
                .unwrap_or_else(|| t!("board-csv-column", number = index + 1).into());
            let mut names = [base.clone()].into_iter().chain((2..).map(|number| format!("{base} {number}")));
            sheet.names.push(names.find(|name| !sheet.names.contains(name)).unwrap_or_default());
        }
        Ok(sheet)
    }

    /// A header may have a row of merged cells above it, which names groups of columns.
    /// Those names are kept only where the header's own are not enough to tell columns apart.
    fn fold_group_row(&mut self) {
        let [groups, header, data @ ..] = &self.rows[..] else { return };
        let width = self.decimals.len();
        let is_amount =
            |row: &Row, index: usize| row.get(index).is_some_and(|cell| self.decimals[index].amount(cell).is_some());
        let has_merged_cells = groups.len() < width || groups.iter().skip(1).any(String::is_empty);
        let is_header =
            header.len() == width && (0..width).all(|index| !is_gap(&header[index]) && !is_amount(header, index));
        let has_numbers = (0..width).any(|index| data.iter().all(|row| is_amount(row, index)));
        if !(has_merged_cells && is_header && data.len() > 1 && has_numbers) {
            return;
        }
        let name = |(index, own): (usize, &String)| match groups.iter().take(index + 1).rfind(|group| !group.is_empty())
        {
            Some(group) if header.iter().filter(|name| *name == own).count() > 1 => format!("{group} {own}"),
            _ => own.clone(),
        };
        self.rows[1] = header.iter().enumerate().map(name).collect();
        self.rows.remove(0);
    }

    /// The first row is data if it has numbers in the same columns as the second, unless they are years heading other
    /// data.
    fn has_header(&self) -> bool {
        let amounts =
            |row: &Row| -> Vec<_> { row.iter().zip(&self.decimals).map(|(cell, mark)| mark.amount(cell)).collect() };
        let Some(first) = self.rows.first().map(amounts) else { return false };
        let second = self.rows.get(1).map_or_else(|| first.clone(), amounts);
        let are_years =
            |row: &[Option<f64>]| row.iter().flatten().all(|n| n.fract() == 0.0 && (1900.0..2100.0).contains(n));
        let names_numbers = |((cell, above), below): ((&String, &Option<f64>), &Option<f64>)| {
            above.is_none() && below.is_some() && (cell.is_empty() || !is_gap(cell))
        };
        // A first row whose values are all missing is data, not a header.
        let has_gap = self.rows[0].iter().skip(1).all(|cell| is_gap(cell)) && self.decimals.len() > 1;
        let has_numbers = self.rows.iter().any(|row| amounts(row).iter().any(Option::is_some));
        let years_follow =
            self.rows[1..].iter().map(amounts).any(|row| row.iter().any(Option::is_some) && are_years(&row));
        first.iter().all(Option::is_none) && !(has_gap && has_numbers)
            || self.rows[0].iter().zip(&first).zip(&second).any(names_numbers)
            || first.len() > 1
                && first.iter().any(Option::is_some)
                && are_years(&first)
                && !are_years(&second)
                && !years_follow
    }

    pub fn objects(&self) -> Value {
        let object = |(position, row): (usize, &Row)| {
            // A table takes its columns from the first row.
            let width = if position == 0 { self.names.len() } else { row.len() };
            let cell = |index: usize| match row.get(index).filter(|cell| !cell.is_empty()) {
                Some(cell) => self.decimals[index].number(cell).map_or_else(|| cell.as_str().into(), to_json),
                None => Value::Null,
            };
            Value::Object((0..width).map(|index| (self.names[index].clone(), cell(index))).collect::<Map<_, _>>())
        };
        self.rows.iter().enumerate().map(object).collect()
    }

    /// By default the labels come from the first column, and the values from the first numeric column after it.
    pub fn points(&self, x: Option<&str>, y: Option<&str>) -> Result<Value, Text> {
        if self.rows.is_empty() {
            return Ok(json!([]));
        }
        let (x, y) = (x.map(|name| self.column(name)).transpose()?, y.map(|name| self.column(name)).transpose()?);
        let is_total = |row: &Row| row.iter().any(|cell| TOTALS.contains(&cell.to_lowercase().trim_end_matches(':')));
        let has_total = self.rows.len() > 2 && self.rows.iter().position(is_total) == Some(self.rows.len() - 1);
        // A row of units under the header has no label and no number.
        let has_units = self.rows[0][0].is_empty()
            && self.rows[0].iter().zip(&self.decimals).all(|(cell, mark)| mark.amount(cell).is_none());
        let rows = &self.rows[usize::from(has_units)..self.rows.len() - usize::from(has_total)];
        let cells = |index: usize| {
            let cells = rows.iter().filter_map(move |row| Some((row, row.get(index)?)));
            cells.filter(|(_, cell)| !is_gap(cell))
        };
        let is_numeric = |index: &usize| {
            2 * cells(*index).filter(|(_, cell)| self.decimals[*index].amount(cell).is_some()).count()
                > cells(*index).count()
        };
        let y = y.or_else(|| (1..self.names.len()).chain([0]).filter(|index| Some(*index) != x).find(is_numeric));
        let y = y.ok_or_else(|| t!("board-csv-no-numbers"))?;
        let x = x.or((0..self.names.len()).find(|index| *index != y));
        let point = |(row, cell): (&Row, &String)| {
            let odd = || t!("board-csv-not-a-number", cell = roost_text::shorten(cell, 40), name = &self.names[y]);
            let value = to_json(self.decimals[y].amount(cell).ok_or_else(odd)?);
            Ok(match x.and_then(|x| row.get(x)) {
                Some(label) => json!({ "label": label, "value": value }),
                None => json!({ "value": value }),
            })
        };
        cells(y).map(point).collect()
    }

    fn column(&self, name: &str) -> Result<usize, Text> {
        let found = self.names.iter().position(|known| known.to_lowercase() == name.trim().to_lowercase());
        found.ok_or_else(|| t!("board-csv-no-column", name = name, names = self.names.join(", ")))
    }
}

fn is_gap(cell: &str) -> bool {
    GAPS.iter().any(|gap| cell.eq_ignore_ascii_case(gap))
}

/// Returns the text without Excel's `sep=` line, and the delimiter that gives the most rows the same width.
fn delimited(text: &str) -> (&str, u8) {
    if let Some((first, rest)) = text.split_once('\n')
        && let [b's', b'e', b'p', b'=', delimiter] = first.trim_end_matches('\r').as_bytes()
    {
        return (rest, *delimiter);
    }
    let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    if lines.next().is_some_and(|name| !name.contains([',', ';', '\t', '|']))
        && lines.all(|line| Decimal::Comma.number(line).is_some())
    {
        // One column, whose commas are decimal marks.
        return (text, b';');
    }
    let agreement = |delimiter: &u8| {
        let mut widths = HashMap::<_, usize>::new();
        let split = records(text, *delimiter).take(SAMPLE).map(|row| row.len()).filter(|width| *width > 1);
        split.for_each(|width| *widths.entry(width).or_default() += 1);
        widths.into_values().max()
    };
    // A tie goes to the later delimiter, since cells contain commas far more often than semicolons or tabs.
    let best = [b'|', b',', b';', b'\t'].into_iter().max_by_key(agreement);
    (text, best.filter(|best| agreement(best).is_some()).unwrap_or(b','))
}

/// Returns the non-empty rows, trimmed and without control codes. Skips code fences, which a model may add.
fn records(text: &str, delimiter: u8) -> impl Iterator<Item = Row> {
    let mut builder = csv::ReaderBuilder::new();
    let reader = builder.delimiter(delimiter).has_headers(false).flexible(true).from_reader(text.as_bytes());
    let trimmed =
        |record: csv::StringRecord| record.iter().map(|cell| roost_text::flatten(cell).trim().to_owned()).collect();
    reader
        .into_records()
        .flatten()
        .map(trimmed)
        .filter(|row: &Row| row.iter().any(|cell| !cell.is_empty() && !cell.starts_with("```")))
}
