//! Grid geometry. A document may have overlapping widgets, but they are never drawn overlapping.

use serde::{Deserialize, Serialize};

pub const COLUMNS: i32 = 12;
pub const LAST_ROW: i32 = 499;
pub const TALLEST: i32 = 20;

/// A rectangle of cells.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with x, y, w and h")]
pub struct Grid {
    pub x: i32,
    pub y: i32,
    pub w: i32,
    pub h: i32,
}

impl Grid {
    pub const fn new(x: i32, y: i32, w: i32, h: i32) -> Self {
        Self { x, y, w, h }
    }

    /// Returns whether the rectangles overlap. Sharing an edge does not count.
    pub fn collides(self, other: Self) -> bool {
        self.x < other.x + other.w && other.x < self.x + self.w && self.y < other.bottom() && other.y < self.bottom()
    }

    pub fn bottom(self) -> i32 {
        self.y + self.h
    }

    /// Moved by whole cells, as far as the board's edges allow.
    pub fn moved(self, columns: i32, rows: i32) -> Self {
        let x = self.x.saturating_add(columns).min(COLUMNS - self.w).max(0);
        Self { x, y: self.y.saturating_add(rows).clamp(0, LAST_ROW), ..self }
    }

    /// Resized by whole cells, with its top left corner in place.
    pub fn resized(self, columns: i32, rows: i32) -> Self {
        let w = self.w.saturating_add(columns).min(COLUMNS - self.x).max(1);
        Self { w, h: self.h.saturating_add(rows).clamp(1, TALLEST), ..self }
    }

    /// Returns this rectangle if it is free, else the nearest free spot of its size. Rows are scanned from the top,
    /// stopping at the first row at or below this one by which a spot has been found.
    pub fn nearest_free(self, others: &[Self]) -> Self {
        let distance = |spot: &Self| (spot.x - self.x).abs() + (spot.y - self.y).abs();
        let mut best = None;
        for y in 0..=LAST_ROW {
            best = best.into_iter().chain(self.free_in_row(y, others)).min_by_key(distance);
            if best.is_some() && y >= self.y {
                break;
            }
        }
        best.unwrap_or(self)
    }

    /// The first free spot of this size in reading order, for a new widget.
    pub fn first_free(w: i32, h: i32, others: &[Self]) -> Self {
        let size = Self::new(0, LAST_ROW, w, h);
        (0..=LAST_ROW).find_map(|y| size.free_in_row(y, others).next()).unwrap_or(size)
    }

    /// Returns positions in which no rectangles overlap. Of two that overlap, the later one moves down until it is
    /// clear. A rectangle that overlaps no earlier one stays put.
    pub fn untangled(stored: &[Self]) -> Vec<Self> {
        let (mut taken, mut displaced) = (Vec::<Self>::new(), Vec::new());
        for (index, grid) in stored.iter().enumerate() {
            if taken.iter().any(|other| grid.collides(*other)) {
                displaced.push(index);
            } else {
                taken.push(*grid);
            }
        }
        let mut shown = stored.to_vec();
        for index in displaced {
            let grid = &mut shown[index];
            while let Some(other) = taken.iter().find(|other| grid.collides(**other)) {
                grid.y = other.bottom();
            }
            taken.push(*grid);
        }
        shown
    }

    fn free_in_row(self, y: i32, others: &[Self]) -> impl Iterator<Item = Self> {
        let spots = (0..=COLUMNS - self.w).map(move |x| Self { x, y, ..self });
        spots.filter(|spot| !others.iter().any(|other| spot.collides(*other)))
    }
}
