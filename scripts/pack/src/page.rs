//! Inlines the scripts and styles, so that the page and one wasm file are all that a start needs.

use std::{fs, path::Path};

use eyre::{Result, ensure, eyre};
use lightningcss::{
    stylesheet::{MinifyOptions, ParserOptions, PrinterOptions, StyleSheet},
    targets::{Browsers, Features, Targets},
};

use crate::files::{self, PAGE};

const STYLES: &str = r#"<link rel="stylesheet" href="styles/*.css">"#;

pub fn assemble(site: &Path, glue: &str) -> Result<()> {
    let mut page = files::text(site.join(PAGE))?;
    ensure!(page.contains(STYLES), "{PAGE} has lost {STYLES}");
    let packed = files::list(site)?.iter().any(|name| name.ends_with(".lzma"));
    let styles = styles(false)? + &if packed { String::new() } else { styles(true)? };
    page = page.replace(STYLES, &format!("<style>{styles}</style>"));
    for name in files::list("public".as_ref())? {
        let tag = format!(r#" src="public/{name}"></script>"#);
        if page.contains(&tag) {
            let before = if name == "launch.js" { glue } else { "" };
            let source = script(&format!("{before}\n{}", files::text(format!("public/{name}"))?))?;
            page = page.replace(&tag, &format!(r#">(()=>{{"use strict";{source}}})();</script>"#));
        }
    }
    // Neighbours run as one script, each in its own scope. As modules they would cost several tasks apiece.
    page = page.replace("();</script>\n<script>", "();");
    Ok(fs::write(site.join(PAGE), page)?)
}

pub fn script(source: &str) -> Result<String> {
    let minified = minifier::js::minify(source).map_err(|error| eyre!("cannot minify a script: {error}"))?;
    Ok(minified.to_string())
}

/// The desk's stylesheets or else the first screen's, base.css first, rewritten for the oldest supported browsers.
pub fn styles(desk: bool) -> Result<String> {
    let safari = Some(16 << 16 | 4 << 8);
    let mut targets =
        Targets::from(Browsers { chrome: Some(103 << 16), safari, ios_saf: safari, ..Browsers::default() });
    // Excluding any selector feature stops lists with `:has()` being wrapped in `:is()`, which raises their specificity.
    targets.exclude = Features::DirSelector;
    let mut names = files::list("styles".as_ref())?;
    names.retain(|name| name.ends_with(".css") && name.starts_with("desk/") == desk);
    names.sort_by_key(|name| name != "base.css");
    let mut all = String::new();
    for name in names {
        let source = files::text(format!("styles/{name}"))?;
        let blame = |error: &dyn std::fmt::Display| eyre!("styles/{name}: {error}");
        let mut sheet = StyleSheet::parse(&source, ParserOptions::default()).map_err(|error| blame(&error))?;
        sheet.minify(MinifyOptions { targets, ..MinifyOptions::default() }).map_err(|error| blame(&error))?;
        let printer = PrinterOptions { minify: true, targets, ..PrinterOptions::default() };
        all += &sheet.to_css(printer).map_err(|error| blame(&error))?.code;
    }
    Ok(all)
}
