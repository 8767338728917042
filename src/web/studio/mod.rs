//! The bindings of the playground's heavier jobs, and of the npm package.
//!
//! The smaller builds leave this folder out, and the linker then drops all the code that only these bindings reach.

mod hand_ins;
mod jobs;
mod judge;
mod plain;
mod plans;
mod runs;
mod stress;
