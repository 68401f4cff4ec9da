//! Makes scripts and styles small, in syntax that the oldest supported browsers know.

use anyhow::{Result, anyhow};
use lightningcss::stylesheet::{MinifyOptions, ParserOptions, PrinterOptions, StyleSheet};
use lightningcss::targets::{Browsers, Targets};
use oxc::allocator::Allocator;
use oxc::codegen::{Codegen, CodegenOptions};
use oxc::minifier::{CompressOptions, Minifier, MinifierOptions};
use oxc_compat::EngineTargets;

use crate::bundle::parse;

/// Safari 16.4, Chrome 105 and Firefox 115 know all of it.
const JS_EDITION: &str = "es2022";

pub fn js(module: &str) -> Result<String> {
    let allocator = Allocator::default();
    let mut program = parse(&allocator, module)?.program;
    let target = EngineTargets::from_target(JS_EDITION).map_err(|error| anyhow!(error))?;
    let compress = CompressOptions { target, ..CompressOptions::smallest() };
    let options = MinifierOptions { compress: Some(compress), ..MinifierOptions::default() };
    let names = Minifier::new(options).minify(&allocator, &mut program);
    let printer = Codegen::new()
        .with_options(CodegenOptions::minify())
        .with_scoping(names.scoping)
        .with_private_member_mappings(names.class_private_mappings);
    Ok(printer.build(&program).code)
}

pub fn css(source: &str) -> Result<String> {
    let version = |major: u32, minor: u32| Some(major << 16 | minor << 8);
    let targets = Targets::from(Browsers {
        safari: version(16, 4),
        ios_saf: version(16, 4),
        chrome: version(105, 0),
        firefox: version(115, 0),
        ..Browsers::default()
    });
    // The error borrows the source, so only its words can be passed on.
    let mut sheet =
        StyleSheet::parse(source, ParserOptions::default()).map_err(|error| anyhow!("{error}"))?;
    sheet.minify(MinifyOptions { targets, ..MinifyOptions::default() })?;
    Ok(sheet.to_css(PrinterOptions { minify: true, targets, ..PrinterOptions::default() })?.code)
}

#[cfg(test)]
mod tests {
    #[test]
    fn nested_rules_are_flattened() {
        assert_eq!(super::css(".card { p { margin: 0px } }").unwrap(), ".card p{margin:0}");
    }
}
