//! Reading a site's folder.

use std::{fs, path::Path};

use eyre::{Result, WrapErr};

pub const PAGE: &str = "index.html";
pub const WORKER: &str = "sw.js";

pub fn text(path: impl AsRef<Path>) -> Result<String> {
    let path = path.as_ref();
    fs::read_to_string(path).wrap_err_with(|| format!("cannot read {}", path.display()))
}

/// Every file under `folder`, as sorted relative URLs.
pub fn list(folder: &Path) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder).wrap_err_with(|| format!("cannot list {}", folder.display()))? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if entry.path().is_dir() {
            names.extend(list(&entry.path())?.iter().map(|inner| format!("{name}/{inner}")));
        } else {
            names.push(name);
        }
    }
    names.sort();
    Ok(names)
}

/// Wasm, plain or packed. These files are named for their content.
pub fn is_code(name: &str) -> bool {
    name.ends_with(".wasm") || name.ends_with(".lzma")
}

/// The files kept for offline play. Screenshots and PNG icons are only for installing, when the system takes its own copy.
pub fn cached(site: &Path) -> Result<Vec<String>> {
    let mut names = list(site)?;
    names.retain(|name| name != WORKER && !name.starts_with("screenshots/") && !name.ends_with(".png"));
    Ok(names)
}
