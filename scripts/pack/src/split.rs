//! Cuts the wasm into the first screen and its lazy parts. This has to come before wasm-bindgen,
//! where Trunk has no hook, so it starts again from what cargo linked.

use std::{env, fs, path::Path, process::Command};

use eyre::{Result, WrapErr, ensure};

use wasm_split_cli_support::{Options, transform};

use crate::{files, page, panics, shrink};

const GLUE: &str = "mettle.js";
const MAIN: &str = "mettle_bg.wasm";
const LINK: &str = "./__wasm_split.js";

/// What Rust's output uses, and the oldest supported browsers have.
const FEATURES: [&str; 6] = [
    "--enable-bulk-memory",
    "--enable-multivalue",
    "--enable-mutable-globals",
    "--enable-nontrapping-float-to-int",
    "--enable-reference-types",
    "--enable-sign-ext",
];

/// The smallest, once gzipped, of the orders that were tried. Low memory is the far end of the stack.
const PASSES: [&str; 7] = [
    "--low-memory-unused",
    "--flatten",
    "--rereloop",
    "-Oz",
    "-Oz",
    "--skip-pass=merge-similar-functions",
    "--reorder-functions-by-name",
];

/// For the main part. A browser compiles a function whole at its first call, and a long one slowly.
const SHORT_FUNCTIONS: &str = "--one-caller-inline-max-function-size=400";

/// Takes wasm-bindgen's glue out of `site`, as a plain script. A build with the
/// `split` feature has its wasm replaced by the parts.
pub fn glue(site: &Path) -> Result<String> {
    let mut glue = files::text(site.join(GLUE))?;
    fs::remove_file(site.join(GLUE))?;
    if glue.contains("__wasm_split") {
        glue = split(site)?;
    }
    let import = glue.lines().find(|line| line.starts_with("import "));
    ensure!(
        import.is_none(),
        "the glue is inlined and cannot `{}`: bind to a global from a script in public/",
        import.unwrap_or_default()
    );
    let lines = glue.lines().filter(|line| !line.starts_with("export {"));
    let lines: Vec<&str> = lines.map(|line| line.strip_prefix("export ").unwrap_or(line)).collect();
    Ok(lines.join("\n").replace("import.meta.url", "document.baseURI"))
}

fn split(site: &Path) -> Result<String> {
    let target = env::var("CARGO_TARGET_DIR").unwrap_or_else(|_| "target".into());
    let target = Path::new(&target);
    let linked = fs::read(target.join("wasm32-unknown-unknown/release/mettle.wasm"))
        .wrap_err("the `split` feature needs the release profile")?;
    let linked = panics::strip(&linked)?;
    let work = target.join("split");
    let main = work.join("mettle.wasm");
    let mut options = Options::new(&linked);
    options.output_dir = &work;
    options.main_out_path = &main;
    options.link_name = LINK;
    let parts = transform(options)?.split_modules;

    run(Command::new("wasm-bindgen")
        .args(["--target=web", "--no-typescript", "--keep-lld-exports", "--no-demangle", "--out-dir"])
        .args([&work, &main]))?;
    for part in parts.iter().chain([&work.join(MAIN)]) {
        run(Command::new("wasm-opt")
            .arg("--quiet")
            .args(PASSES)
            .args(part.ends_with(MAIN).then_some(SHORT_FUNCTIONS))
            .args(["--strip-debug", "--strip-producers", "--strip-target-features"])
            .args(FEATURES)
            .arg(part)
            .arg("-o")
            .arg(site.join(part.strip_prefix(&work)?)))?;
    }
    let (mut link, mut glue) = (files::text(work.join(LINK))?, files::text(work.join(GLUE))?);
    fs::write(site.join(MAIN), shrink::shorten_imports(&fs::read(site.join(MAIN))?, &mut glue)?)?;
    for (part, styles) in [("split_desk", page::styles(true)?), ("split_scanner", String::new())] {
        let (plain, packed) = (format!("{part}.wasm"), format!("{part}.lzma"));
        fs::write(site.join(&packed), shrink::pack(&styles, &fs::read(site.join(&plain))?)?)?;
        fs::remove_file(site.join(&plain))?;
        let fetch = format!("fetch(new URL(\"./{plain}");
        ensure!(link.contains(&fetch), "the parts' loader has changed its shape");
        link = link.replace(&fetch, &format!("fetchPacked(new URL(\"./{packed}"));
    }
    Ok(join(&link, &glue))
}

/// Makes one module of the parts' loader and the glue, which import each other.
fn join(link: &str, glue: &str) -> String {
    let mut joined = String::from("const partLoaders = {};\n");
    for line in link.lines().filter(|line| !line.starts_with("import ")) {
        joined += &line.replace("export const ", "partLoaders.").replace("fetch(new URL(", "fetchWasm(new URL(");
        joined.push('\n');
    }
    let mut in_unused_class = false;
    for line in glue.lines() {
        // Their wasm is gone: see panics.rs.
        if in_unused_class || line.starts_with("export class IntoUnderlying") {
            in_unused_class = !line.starts_with("if (Symbol.dispose)");
            continue;
        }
        match line.strip_prefix("import * as ").and_then(|rest| rest.split_once(' ')) {
            Some((alias, from)) if from.contains(LINK) => joined += &format!("const {alias} = partLoaders;"),
            _ => joined += line,
        }
        joined.push('\n');
    }
    joined
}

fn run(command: &mut Command) -> Result<()> {
    let name = command.get_program().to_string_lossy().into_owned();
    let status = command.status().wrap_err_with(|| format!("cannot run {name}, which scripts/build installs"))?;
    ensure!(status.success(), "{name} failed");
    Ok(())
}
