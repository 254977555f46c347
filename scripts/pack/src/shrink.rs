//! Makes the finished wasm smaller to send.

use std::io::Write;

use eyre::{Result, bail};
use lzma_rust2::{LzmaOptions, LzmaWriter};
use wasm_encoder::{EntityType, ImportSection, Module, RawSection};
use wasmparser::{Parser, Payload, TypeRef};

#[allow(dead_code, reason = "the app does the unpacking")]
#[path = "../../../src/formats/packed/piles.rs"]
mod piles;

/// One file of a part's styles and its wasm, whose first byte is the first zero.
pub fn pack(styles: &str, wasm: &[u8]) -> Result<Vec<u8>> {
    let code = Parser::new(0).parse_all(wasm).find_map(|payload| match payload {
        Ok(Payload::CodeSectionStart { range, .. }) => {
            Some(styles.len() + range.start as usize..styles.len() + range.end as usize)
        }
        _ => None,
    });
    let dealt = piles::deal(&[styles.as_bytes(), wasm].concat(), code.unwrap_or_default());
    // Wasm is not aligned, so a byte's position says nothing.
    let options = LzmaOptions { dict_size: 1 << 20, lc: 2, pb: 0, nice_len: 273, ..LzmaOptions::with_preset(9) };
    let mut writer = LzmaWriter::new_use_header(Vec::new(), &options, Some(dealt.len() as u64))?;
    writer.write_all(&dealt)?;
    Ok(writer.finish()?)
}

/// Numbers wasm-bindgen's imports, in the wasm and in its glue. Their own names end in hashes, which do not compress.
pub fn shorten_imports(wasm: &[u8], glue: &mut String) -> Result<Vec<u8>> {
    let mut module = Module::new();
    for payload in Parser::new(0).parse_all(wasm) {
        let payload = payload?;
        if let Payload::ImportSection(reader) = payload {
            let mut imports = ImportSection::new();
            for (number, import) in reader.into_imports().enumerate() {
                let import = import?;
                let TypeRef::Func(signature) = import.ty else { bail!("{} is not a function", import.name) };
                let key = format!(" {}: function", import.name);
                let name = if glue.contains(&key) { format!("_{number}") } else { import.name.into() };
                *glue = glue.replace(&key, &format!(" {name}: function"));
                imports.import(import.module, &name, EntityType::Function(signature));
            }
            module.section(&imports);
        } else if let Some((id, range)) = payload.as_section() {
            module.section(&RawSection { id, data: &wasm[range.start as usize..range.end as usize] });
        }
    }
    Ok(module.finish())
}
