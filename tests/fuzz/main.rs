//! Seeded mutation fuzzing of Roost's own parsers. `ROOST_FUZZ_ROUNDS` makes each run longer.

mod board;
mod directives;
mod gate;
mod mutation;
mod times;
