//! Links a JS module and all that it imports into one module, which oxc itself does not do.
//!
//! Each module's top-level names get a suffix of their own, and an imported name becomes the name
//! that it stands for. The modules can then share one scope, in the order a browser would run them.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use oxc::allocator::Allocator;
use oxc::ast::ast::{ImportDeclaration, ImportDeclarationSpecifier, Statement};
use oxc::codegen::Codegen;
use oxc::parser::{Parser, ParserReturn};
use oxc::semantic::{SemanticBuilder, SymbolId};
use oxc::span::SourceType;
use oxc::syntax::module_record::ExportExportName;

/// From the name that a module exports to its name in the bundle.
type Exports = HashMap<String, String>;

#[derive(Default)]
struct Bundle {
    code: String,
    /// `None` while the module's imports are being linked.
    modules: HashMap<PathBuf, Option<Exports>>,
}

pub fn link(entry: &Path) -> Result<String> {
    let mut bundle = Bundle::default();
    bundle.include(entry)?;
    Ok(bundle.code)
}

pub fn parse<'a>(allocator: &'a Allocator, module: &'a str) -> Result<ParserReturn<'a>> {
    let parsed = Parser::new(allocator, module, SourceType::mjs()).parse();
    if let Some(error) = parsed.diagnostics.first() {
        bail!("{error}");
    }
    Ok(parsed)
}

impl Bundle {
    /// Adds a module unless it is there already.
    fn include(&mut self, path: &Path) -> Result<Exports> {
        let name = || path.display().to_string();
        let file = path.canonicalize().with_context(name)?;
        if let Some(exports) = self.modules.get(&file) {
            return exports.clone().with_context(|| format!("{} imports itself", name()));
        }
        self.modules.insert(file.clone(), None);
        let exports = self.append(path, self.modules.len()).with_context(name)?;
        self.modules.insert(file, Some(exports.clone()));
        Ok(exports)
    }

    fn append(&mut self, path: &Path, suffix: usize) -> Result<Exports> {
        let (allocator, source) = (Allocator::default(), fs::read_to_string(path)?);
        let ParserReturn { mut program, module_record, .. } = parse(&allocator, &source)?;
        ensure!(module_record.dynamic_imports.is_empty(), "import() cannot be bundled");
        let mut scoping = SemanticBuilder::new().build(&program).semantic.into_scoping();
        let mut names: HashMap<SymbolId, String> = scoping
            .iter_bindings_in(scoping.root_scope_id())
            .map(|symbol| (symbol, format!("{}${suffix}", scoping.symbol_name(symbol))))
            .collect();

        let statements: Vec<_> = program.body.drain(..).collect();
        for statement in statements {
            match statement {
                Statement::ImportDeclaration(import) => names.extend(self.import(path, &import)?),
                Statement::ExportDeclaration(export) => {
                    program.body.push(export.unbox().declaration.into());
                }
                Statement::ExportNamedDeclaration(_) => {}
                other if other.is_module_declaration() => {
                    bail!("`export default` and `export … from` cannot be bundled")
                }
                other => program.body.push(other),
            }
        }

        let mut exports = Exports::new();
        for export in &module_record.local_export_entries {
            let local = export.local_name.name().context("an export has no name")?;
            let symbol = scoping.get_root_binding(local.into()).context("an export is missing")?;
            let name = match &export.export_name {
                ExportExportName::Name(name) => name.name.as_str(),
                _ => "default",
            };
            exports.insert(name.into(), names[&symbol].clone());
        }
        for (symbol, name) in &names {
            scoping.set_symbol_name(*symbol, name.as_str().into());
        }
        self.code += &Codegen::new().with_scoping(Some(scoping)).build(&program).code;
        Ok(exports)
    }

    /// Includes the imported module, and gives each imported symbol its name in the bundle.
    fn import(
        &mut self,
        importer: &Path,
        import: &ImportDeclaration,
    ) -> Result<Vec<(SymbolId, String)>> {
        let source = import.source.value.as_str();
        let exports = self.include(&importer.with_file_name(source))?;
        let resolve = |specifier: &ImportDeclarationSpecifier| {
            let wanted = match specifier {
                ImportDeclarationSpecifier::ImportSpecifier(named) => {
                    named.imported.name().as_str()
                }
                ImportDeclarationSpecifier::ImportDefaultSpecifier(_) => "default",
                _ => bail!("`import *` cannot be bundled"),
            };
            let name = exports.get(wanted).with_context(|| format!("{source} lacks {wanted}"))?;
            Ok((specifier.local().symbol_id(), name.clone()))
        };
        import.specifiers.iter().flatten().map(resolve).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Links these modules, of which the first is the entry.
    fn link_files(test: &str, files: &[(&str, &str)]) -> Result<String> {
        let folder = std::env::temp_dir().join(format!("pack-{test}-{}", std::process::id()));
        fs::create_dir_all(&folder)?;
        for (name, source) in files {
            fs::write(folder.join(name), source)?;
        }
        let linked = link(&folder.join(files[0].0));
        fs::remove_dir_all(folder)?;
        linked
    }

    #[test]
    fn modules_keep_their_names_apart_and_run_once() {
        let files = [
            ("a.js", "import { n as m } from './b.js'; import './c.js'; let n; log({ n, m });"),
            ("b.js", "export let n = 1;"),
            ("c.js", "import { n } from './b.js'; log(n);"),
        ];
        let linked: String = link_files("names", &files).unwrap().split_whitespace().collect();
        assert_eq!(linked, "letn$2=1;log(n$2);letn$1;log({n:n$1,m:n$2});");
    }

    #[test]
    fn what_cannot_be_linked_is_refused() {
        for (source, reason) in [
            ("import './a.js';", "imports itself"),
            ("import { gone } from './b.js';", "lacks gone"),
            ("import * as b from './b.js';", "cannot be bundled"),
            ("import('./b.js');", "cannot be bundled"),
            ("export * from './b.js';", "cannot be bundled"),
        ] {
            let error = link_files("refused", &[("a.js", source), ("b.js", "")]).unwrap_err();
            assert!(format!("{error:#}").contains(reason), "{source}: {error:#}");
        }
    }
}
