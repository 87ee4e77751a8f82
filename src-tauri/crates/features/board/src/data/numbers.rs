//! Parses numbers as spreadsheets write them, such as `1,234.5` or `1.234,5`.

use serde_json::Value;

const CURRENCIES: [char; 7] = ['$', '€', '£', '¥', '₹', '₩', '₽'];
/// A float holds this many digits exactly. Anything longer is an identifier.
const MOST_DIGITS: usize = 15;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Decimal {
    Point,
    Comma,
}

impl Decimal {
    /// Returns the decimal mark with which more of the cells parse, or `None` on a tie.
    pub fn of<'a>(cells: impl Iterator<Item = &'a str>) -> Option<Self> {
        let reads = |mark: Self, cell| i64::from(mark.amount(cell).is_some());
        let lead: i64 = cells.map(|cell| reads(Self::Point, cell) - reads(Self::Comma, cell)).sum();
        (lead != 0).then_some(if lead > 0 { Self::Point } else { Self::Comma })
    }

    /// Parses a cell that holds only a number. `007` and `+4930123` are text.
    pub fn number(self, cell: &str) -> Option<f64> {
        let (mark, other) = if self == Self::Point { ('.', ',') } else { (',', '.') };
        let cell = &cell.chars().map(narrow).collect::<String>();
        let unsigned = cell.strip_prefix(['-', '−']).unwrap_or(cell);
        let (mantissa, exponent) = unsigned.split_once(['e', 'E']).unwrap_or((unsigned, "+0"));
        let (whole, fraction) = mantissa.split_once(mark).unwrap_or((mantissa, ""));
        let groups: Vec<_> = whole.split([other, ' ', '\u{a0}', '\u{202f}', '\'', '’']).collect();
        let digits = groups.concat();
        let is_grouped = match &groups[..] {
            [first, middle @ .., last] => {
                // India groups by two above the first thousand.
                let all = |length| middle.iter().all(|group| group.len() == length);
                (1..=3).contains(&first.len()) && last.len() == 3 && (all(3) || all(2))
            }
            _ => true,
        };
        let is_plain = digits.bytes().chain(fraction.bytes()).all(|byte| byte.is_ascii_digit())
            && !(digits.is_empty() && fraction.is_empty())
            && !(digits.len() > 1 && digits.starts_with('0'))
            && digits.len() <= MOST_DIGITS
            && (exponent.starts_with(['+', '-']) || !fraction.is_empty());
        let size: f64 = format!("0{digits}.{fraction}0e{exponent}").parse().ok().filter(|_| is_grouped && is_plain)?;
        Some(if unsigned.len() < cell.len() { -size } else { size }).filter(|number| number.is_finite())
    }

    /// A number that may have a sign, a currency, a percent sign or an accountant's brackets or final minus.
    pub fn amount(self, cell: &str) -> Option<f64> {
        if let Some(owed) = cell.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')).or(cell.strip_suffix('-')) {
            return self.bare(owed).map(|amount| -amount);
        }
        self.bare(cell)
    }

    fn bare(self, cell: &str) -> Option<f64> {
        let cell = cell.replace(CURRENCIES, "");
        self.number(cell.trim_start_matches('+').trim_end_matches('%').trim())
    }
}

/// Japanese and Chinese keyboards type digits and their marks in full width.
fn narrow(c: char) -> char {
    if ('，'..='９').contains(&c) { char::from_u32(c as u32 - 0xFEE0).unwrap_or(c) } else { c }
}

/// A whole number is written without a point, and what is not finite is null.
pub(super) fn to_json(number: f64) -> Value {
    if number.fract() == 0.0 && number.abs() < 9e15 { (number as i64).into() } else { number.into() }
}
