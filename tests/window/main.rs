//! Drives the real binary under Xvfb with a real pointer. All of it is one test binary, because
//! each one costs a link.

#![cfg(all(target_os = "linux", feature = "app"))]

mod analysis;
mod buttons;
mod chess960;
mod course;
mod engines;
mod faults;
mod fields;
mod files;
mod harness;
mod keyboard;
mod languages;
mod launch;
mod layout;
mod looks;
mod matches;
mod monkey;
mod pages;
mod pixels;
mod play;
mod rating;
mod render;
mod screen;
mod showcase;
mod study;
