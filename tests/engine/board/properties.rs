//! Random verbs, many of them wrong, against a model of undo and a check that shares no code with the board's.

use std::collections::HashSet;

use fastrand::Rng;
use roost_engine::Engine;

use super::*;

fn pick<T: Clone>(random: &mut Rng, choices: &[T]) -> T {
    choices[random.usize(..choices.len())].clone()
}

fn some_grid(random: &mut Rng) -> Value {
    let (x, w) = if random.u8(..8) == 0 {
        (random.i32(-1..14), random.i32(-1..14))
    } else {
        (random.i32(0..7), random.i32(1..7))
    };
    json!({ "x": x, "y": pick(random, &[0, 1, 2, 3, 5, 8, 499, 500]), "w": w, "h": pick(random, &[1, 2, 2, 3, 4, 20, 20, 21]) })
}

fn some_verb(random: &mut Rng, doc: &Document) -> Verb {
    let slugs: Vec<_> = doc.tabs.iter().map(|tab| &*tab.slug).chain(["missing"]).collect();
    let (tab, other) = (pick(random, &slugs), pick(random, &slugs));
    let on_tab = doc.tab(tab).into_iter().flat_map(|tab| &tab.widgets).map(|widget| &*widget.id);
    let id = pick(random, &on_tab.chain(["welcome"]).collect::<Vec<_>>());
    let long = "x".repeat(81);
    let title = pick(random, &["Sales", "Sales", "日本語", "--", "Costs & more", "", &long, &long[1..]]);
    let kind = pick(
        random,
        &["builtin:chart", "builtin:notes", "builtin:table", "custom:game", "builtin:action-form", "chart"],
    );
    let (grid, flag) = (some_grid(random), random.bool());
    match random.u8(..24) {
        0 | 1 => verb(
            "tab_create",
            json!({ "title": title, "slug": pick(random, &[None, None, Some("a"), Some("B"), Some(tab)]) }),
        ),
        2 => verb("tab_update", json!({ "slug": tab, "title": title, "hidden": flag })),
        3 => verb("tab_delete", json!({ "slug": tab })),
        4 => verb("tabs_reorder", json!({ "order": [tab, other] })),
        5..=10 => verb(
            "widget_add",
            json!({ "tab": tab, "kind": kind, "grid": grid, "title": title, "id": pick(random, &[None, None, None, Some(id), Some("a b")]) }),
        ),
        11 | 12 => verb(
            "widget_update",
            json!({ "tab": tab, "id": id, "grid": grid, "hidden": flag, "props": { title: flag } }),
        ),
        13 => verb("widget_move", json!({ "id": id, "toTab": other })),
        14 => verb("widget_remove", json!({ "tab": tab, "id": id })),
        15 => verb(
            "layout_set",
            json!({ "tab": tab, "layout": [{ "id": id, "grid": some_grid(random) }, { "id": id, "grid": grid }] }),
        ),
        16 => {
            let mut doc = doc.clone();
            random.shuffle(&mut doc.tabs);
            doc.prefs.tab_order.pop();
            doc.tabs.extend(doc.tabs.first().cloned().filter(|_| flag));
            Verb::WorkspaceReplace(WorkspaceReplace { doc })
        }
        17 => Verb::Import { file: serde_json::to_vec(doc).unwrap(), beside: flag },
        18 => Verb::Template(pick(random, &["agent-hq", "office-ops", "none"]).to_owned()),
        19 => Verb::Restore(random.i64(0..doc.workspace_version + 2)),
        20..=22 => Verb::Undo,
        _ => Verb::Redo,
    }
}

#[track_caller]
fn assert_valid(doc: &Document) {
    let is_made_of =
        |text: &str, most, allowed: fn(char) -> bool| (1..=most).contains(&text.len()) && text.chars().all(allowed);
    let slugs: HashSet<_> = doc.tabs.iter().map(|tab| &tab.slug).collect();
    let order: HashSet<_> = doc.prefs.tab_order.iter().collect();
    assert!(slugs.len() == doc.tabs.len() && slugs.len() <= 32);
    assert!(order.len() == doc.prefs.tab_order.len() && order.is_subset(&slugs));
    assert_eq!(doc.widgets().map(|widget| &widget.id).collect::<HashSet<_>>().len(), doc.widgets().count());
    for tab in &doc.tabs {
        assert!(is_made_of(&tab.slug, 40, |c| matches!(c, 'a'..='z' | '0'..='9' | '-')), "{}", tab.slug);
        assert!((1..=80).contains(&tab.title.chars().count()) && tab.widgets.len() <= 24);
    }
    for Widget { id, kind, title, grid: Grid { x, y, w, h }, .. } in doc.widgets() {
        assert!(is_made_of(id, 48, |c| c.is_ascii_alphanumeric() || c == '_' || c == '-'), "{id}");
        assert!(
            kind.contains(':')
                && kind != "builtin:action-form"
                && title.iter().all(|title| title.chars().count() <= 80)
        );
        assert!(*x >= 0 && *w >= 1 && x + w <= 12 && (0..500).contains(y) && (1..=20).contains(h));
    }
}

#[test]
fn no_sequence_of_verbs_gives_an_invalid_document_and_undo_and_redo_retrace_it() {
    let (mut applied, mut refused, mut redone) = (0, 0, 0);
    for seed in 0..10 {
        let (world, mut random) = (World::new(""), Rng::with_seed(seed));
        let reader = Engine::open(&world.home, world.clock.clone()).unwrap();
        let content = |doc: &Document| json!([doc.tabs, doc.prefs]).to_string();
        let (mut past, mut future, mut versions) = (Vec::new(), Vec::new(), vec![content(&world.doc())]);
        for _ in 0..150 {
            let before = world.doc();
            let verb = some_verb(&mut random, &before);
            let outcome = world.try_board(Edit::from(verb.clone()));
            // Through a second engine, which has only the database to go by.
            let stored = reader.call(&Caller::SCRIPT, GetBoard {}).unwrap();
            assert_valid(&stored.doc);
            let Ok(Edited { board, .. }) = outcome else {
                assert_eq!(*stored.doc, before, "seed {seed}: {verb:?}");
                refused += 1;
                continue;
            };
            assert_eq!((&board, board.doc.workspace_version), (&stored, before.workspace_version + 1));
            let (was, is) = (content(&before), content(&board.doc));
            match verb {
                Verb::Undo => {
                    assert_eq!(past.pop().as_ref(), Some(&is), "seed {seed}");
                    future.push(was);
                }
                Verb::Redo => {
                    assert_eq!(future.pop().as_ref(), Some(&is), "seed {seed}");
                    past.push(was);
                    redone += 1;
                }
                other => {
                    if let Verb::Restore(version) = other {
                        assert_eq!(versions[version as usize - 1], is, "seed {seed}");
                    }
                    past.push(was);
                    future.clear();
                }
            }
            assert_eq!((board.can_undo, board.can_redo), (!past.is_empty(), !future.is_empty()));
            versions.push(is);
            applied += 1;
        }
    }
    assert!(applied > 400 && refused > 400 && redone > 3, "{applied} applied, {refused} refused, {redone} redone");
}

#[test]
fn the_grids_rules_leave_nothing_covered_and_move_only_what_they_must() {
    let mut random = Rng::with_seed(1);
    for _ in 0..300 {
        let mut some =
            || Grid::new(0, 0, random.i32(1..=12), random.i32(1..=6)).moved(random.i32(-3..15), random.i32(-3..30));
        let (stored, wanted): (Vec<_>, _) = ((0..12).map(|_| some()).collect(), some());
        let shown = Grid::untangled(&stored);
        for (index, (was, is)) in stored.iter().zip(&shown).enumerate() {
            assert!(!shown[..index].iter().any(|other| other.collides(*is)), "{stored:?}");
            assert!(was == is || stored[..index].iter().any(|other| other.collides(*was)), "{stored:?}");
        }
        let is_free = |spot: Grid| spot.x + spot.w <= 12 && !shown.iter().any(|other| other.collides(spot));
        let spot = wanted.nearest_free(&shown);
        assert!(
            is_free(spot)
                && (spot == wanted) == is_free(wanted)
                && is_free(Grid::first_free(wanted.w, wanted.h, &shown))
        );
    }
    // Of two spots as near as each other, the first in reading order wins.
    assert_eq!(Grid::new(4, 0, 2, 2).nearest_free(&[Grid::new(4, 0, 2, 2)]), Grid::new(2, 0, 2, 2));
}
