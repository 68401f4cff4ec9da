//! The checks and tests, in order of cost.

use anyhow::Result;

use crate::build::{self, TARGET};
use crate::shell::{command, run};
use crate::tools::{self, ALL_BROWSERS, Browser, CHROMIUM, LANGUAGES};
use crate::{dist, node, python};

/// Parts of the names of unit tests that take seconds each, or need other languages' compilers.
const SLOW_TESTS: &[&str] = &[
    "tests::model",
    "tests::markup",
    "endless_output",
    "each_faulty_solver",
    "moves_may_share_a_line",
    "a_line_cut_short",
    "a_line_with_two_moves",
    "programs_run",
    "program::tests",
    "tests::python",
];

pub fn all() -> Result<()> {
    prepare()?;
    for language in LANGUAGES {
        language.require()?;
    }
    let browsers = tools::browser_settings(ALL_BROWSERS)?;

    check_formatting()?;
    python::check_driver()?;
    run(&mut command("cargo clippy --locked --workspace --all-targets -- -D warnings"))?;
    run(&mut command(&format!("cargo clippy --locked --lib --target {TARGET} -- -D warnings")))?;
    run(command("cargo clippy --locked --manifest-path fuzz/Cargo.toml -- -D warnings")
        .env("RUSTFLAGS", "--cfg fuzzing")
        // Clippy links nothing, so libFuzzer's C++ need not be compiled.
        .env("CUSTOM_LIBFUZZER_PATH", "unused/libfuzzer.a"))?;
    // Together, the packages would merge their features and compile their dependencies again.
    run(&mut command("cargo test --locked --package xtask"))?;
    run(&mut command("cargo test --locked --package hanoiscope"))?;
    dist::write(build::Options::default())?;
    run(&mut command("npx tsc"))?;
    run(command("npx playwright test").envs(browsers))
}

/// The subset to run before every commit.
pub fn quick() -> Result<()> {
    prepare()?;
    let browsers = tools::browser_settings(&[CHROMIUM])?;

    check_formatting()?;
    run(command("cargo test --locked --lib --quiet --")
        .args(SLOW_TESTS.iter().flat_map(|name| ["--skip", name]))
        .env("PROPTEST_CASES", "16"))?;
    dist::write(build::Options { dev: true })?;
    run(&mut command("npx tsc"))?;
    run(command("npx playwright test --grep @quick").envs(browsers))
}

/// Runs a Node script that drives the built page in these browsers.
pub fn in_browsers(browsers: &[Browser], script: &str, arguments: &[&str]) -> Result<()> {
    dist::write(build::Options::default())?;
    run(command("node").arg(script).args(arguments).envs(tools::browser_settings(browsers)?))
}

fn prepare() -> Result<()> {
    node::install_tools()?;
    build::ensure_target()?;
    tools::require_rustfmt_and_clippy()
}

fn check_formatting() -> Result<()> {
    run(&mut command("cargo fmt --all --check"))?;
    run(&mut command("cargo fmt --check --manifest-path fuzz/Cargo.toml"))?;
    run(&mut command("npx biome ci --error-on-warnings"))
}
