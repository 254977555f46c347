//! Ties a site's files into one version: content names for the wasm, the Content Security Policy,
//! the build's id and the service worker. Trunk's own hashes come too early to do this.

use std::{fs, path::Path};

use base64::{Engine, prelude::BASE64_STANDARD};
use eyre::{OptionExt, Result};
use sha2::{Digest, Sha256};

use crate::{
    files::{self, PAGE, WORKER},
    page,
};

const POLICY_TAG: &str = r#"http-equiv="Content-Security-Policy" content=""#;
const BUILD_TAG: &str = r#"name="build" content=""#;

pub fn seal(site: &Path) -> Result<()> {
    let mut page = files::text(site.join(PAGE))?;
    for name in files::list(site)?.iter().filter(|name| files::is_code(name)) {
        let stem = name.split(['-', '.']).next().unwrap_or(name);
        let kind = name.rsplit('.').next().unwrap_or_default();
        let hashed = format!("{stem}-{}.{kind}", short_hash(&fs::read(site.join(name))?));
        fs::rename(site.join(name), site.join(&hashed))?;
        page = page.replace(name, &hashed);
    }

    // Plain `trunk serve` rewrites its reload script as it serves it, and must never be cached.
    if page.contains("__TRUNK_ADDRESS__") {
        fs::write(site.join(WORKER), "skipWaiting();")?;
        return Ok(fs::write(site.join(PAGE), fill(&page, POLICY_TAG, "object-src 'none'")?)?);
    }

    page = fill(&page, POLICY_TAG, &policy(&page))?;
    fs::write(site.join(PAGE), fill(&page, BUILD_TAG, "")?)?;
    let worker = page::script(&files::text("public/sw.js")?)?;
    let mut everything = worker.clone();
    let mut list = String::new();
    for name in files::cached(site)? {
        let digest = digest(&fs::read(site.join(&name))?);
        everything += &format!("{name} {digest}");
        // Hosts may recompress an image or add to a page, but never alter wasm.
        list += &match name.as_str() {
            PAGE => r#"{path:"./"},"#.into(),
            _ if files::is_code(&name) => format!(r#"{{path:"{name}",integrity:"{digest}"}},"#),
            _ => format!(r#"{{path:"{name}"}},"#),
        };
    }
    let build = short_hash(everything.as_bytes());
    fs::write(site.join(PAGE), fill(&page, BUILD_TAG, &build)?)?;
    let worker = format!(r#"const BUILD="{build}",FILES=[{list}];{worker}"#);
    Ok(fs::write(site.join(WORKER), worker)?)
}

/// Allows the page's own inline scripts, and no other origin.
fn policy(page: &str) -> String {
    let scripts: Vec<String> = page
        .split("</script>")
        .filter_map(|before| before.split_once("<script")?.1.split_once('>'))
        .map(|(_, source)| format!("'{}'", digest(source.as_bytes())))
        .collect();
    format!(
        "default-src 'self'; script-src 'wasm-unsafe-eval' {}; worker-src 'self'; \
         style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; media-src 'self' blob:; \
         object-src 'none'; base-uri 'none'; form-action 'none'",
        scripts.join(" ")
    )
}

/// Sets the attribute value that `tag` opens.
fn fill(page: &str, tag: &str, value: &str) -> Result<String> {
    let (before, rest) = page.split_once(tag).ok_or_eyre(format!("{PAGE} has lost {tag}"))?;
    let (_, after) = rest.split_once('"').ok_or_eyre("an attribute is not closed")?;
    Ok(format!("{before}{tag}{value}\"{after}"))
}

fn digest(bytes: &[u8]) -> String {
    format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(bytes)))
}

fn short_hash(bytes: &[u8]) -> String {
    format!("{:.10x}", Sha256::digest(bytes))
}
