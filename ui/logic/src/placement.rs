//! Where a tab's widgets stand on the screen. A document may let them overlap; the screen never does.

use roost_protocol::board::{Grid, LAST_ROW, Placement, Tab, Widget};

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Places(Vec<(String, Grid)>);

impl Places {
    pub fn of(tab: &Tab) -> Self {
        let shown = || tab.widgets.iter().filter(|widget| !widget.hidden);
        let folded = |widget: &Widget| if widget.collapsed { Grid { h: 1, ..widget.grid } } else { widget.grid };
        let stored: Vec<_> = shown().map(folded).collect();
        Self(shown().map(|widget| widget.id.clone()).zip(Grid::untangled(&stored)).collect())
    }

    pub fn get(&self, id: &str) -> Option<Grid> {
        self.0.iter().find(|(own, _)| own == id).map(|(_, grid)| *grid)
    }

    pub fn without(&self, id: &str) -> Vec<Grid> {
        self.0.iter().filter(|(own, _)| own != id).map(|(_, grid)| *grid).collect()
    }

    pub fn in_reading_order(&self) -> Vec<String> {
        self.sorted().into_iter().map(|(id, _)| id).collect()
    }

    fn sorted(&self) -> Vec<(String, Grid)> {
        let mut places = self.0.clone();
        places.sort_by_key(|(_, grid)| (grid.y, grid.x));
        places
    }

    /// Returns the next free position in this direction, skipping past other widgets, or `None` if there is none.
    pub fn step(&self, id: &str, columns: i32, rows: i32) -> Option<Grid> {
        let others = self.without(id);
        let onward = |spot: &Grid| Some(spot.moved(columns, rows)).filter(|next| next != spot);
        std::iter::successors(onward(&self.get(id)?), onward)
            .find(|spot| !others.iter().any(|other| spot.collides(*other)))
    }

    /// Gives one widget this rectangle, and pushes down those in its way.
    pub fn with(&self, id: &str, wanted: Grid) -> Self {
        let (mut places, mut taken) = (self.sorted(), vec![wanted]);
        for (own, grid) in &mut places {
            if own == id {
                *grid = wanted;
                continue;
            }
            while let Some(other) = taken.iter().find(|other| grid.collides(**other)) {
                grid.y = other.bottom();
            }
            taken.push(*grid);
        }
        Self(places)
    }

    /// Returns the placements that must be saved for the tab to have this layout.
    pub fn changes(&self, tab: &Tab) -> Vec<Placement> {
        let changed = |widget: &Widget| {
            let shown = self.get(&widget.id)?;
            let grid =
                Grid { y: shown.y.min(LAST_ROW), h: if widget.collapsed { widget.grid.h } else { shown.h }, ..shown };
            (grid != widget.grid).then(|| Placement { id: widget.id.clone(), grid })
        };
        tab.widgets.iter().filter_map(changed).collect()
    }
}

/// Returns the CSS for a widget's grid area, and for its order in the single-column layout.
pub fn style(grid: Grid) -> String {
    let Grid { x, y, w, h } = grid;
    format!("grid-area: {} / {} / span {h} / span {w}; order: {}; --rows: {h}", y + 1, x + 1, y * 12 + x)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn grid(x: i32, y: i32, w: i32, h: i32) -> Grid {
        Grid { x, y, w, h }
    }

    fn tab(grids: &[Grid]) -> Tab {
        let widget = |(grid, id): (&Grid, char)| Widget { id: id.into(), grid: *grid, ..Widget::default() };
        Tab { widgets: grids.iter().zip('a'..).map(widget).collect(), ..Tab::default() }
    }

    #[test]
    fn a_moved_widget_pushes_down_those_in_its_way_and_only_changes_are_stored() {
        let tab = tab(&[grid(0, 0, 4, 2), grid(4, 0, 4, 2), grid(4, 2, 4, 2), grid(8, 0, 4, 2)]);
        let changes = Places::of(&tab).with("a", grid(4, 0, 4, 2)).changes(&tab);
        let changes: Vec<_> = changes.iter().map(|change| (change.id.as_str(), change.grid.x, change.grid.y)).collect();
        assert_eq!(changes, [("a", 4, 0), ("b", 4, 2), ("c", 4, 4)]);
    }

    #[test]
    fn a_step_goes_past_what_is_in_the_way_and_stops_at_the_edge() {
        let places = Places::of(&tab(&[grid(0, 0, 4, 2), grid(4, 0, 4, 2)]));
        assert_eq!([places.step("a", 1, 0), places.step("a", -1, 0)], [Some(grid(8, 0, 4, 2)), None]);
    }

    #[test]
    fn a_collapsed_widget_shows_one_row_and_keeps_its_height() {
        let mut tab = tab(&[grid(0, 0, 4, 5)]);
        tab.widgets[0].collapsed = true;
        let places = Places::of(&tab);
        assert_eq!(places.get("a"), Some(grid(0, 0, 4, 1)));
        assert_eq!(places.with("a", grid(2, 0, 4, 1)).changes(&tab)[0].grid, grid(2, 0, 4, 5));
    }
}
