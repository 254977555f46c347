//! Makes each panic a bare trap. In a browser a panic's message and source location are formatted
//! and then thrown away, yet they add 12 kB to the gzipped download. Stable Rust cannot leave them
//! out, so this overwrites the calls, and the splitter then drops what nothing refers to.

use std::{collections::HashSet, ops::Range};

use eyre::{OptionExt, Result};
use wasm_encoder::{CustomSection, Encode, Section};
use wasmparser::{FunctionBody, KnownCustom, Name, Operator, Parser, Payload, RelocSectionReader, TypeRef};

/// Parts of the mangled names of the standard library's functions that do nothing but panic.
const PANICS: [&str; 10] = [
    "4core9panicking",
    "4core6option13expect_failed",
    "4core6option13unwrap_failed",
    "4core6result13unwrap_failed",
    "4core5slice5index16slice_index_fail",
    "4core3str16slice_error_fail",
    "17len_mismatch_fail",
    "panic_already_",
    "18panic_access_error",
    "5alloc7raw_vec12handle_error",
];

/// The stream classes that leptos exports for server functions. The app has no server, so nothing calls them.
const UNUSED_EXPORTS: &str = "intounderlying";

const UNREACHABLE: u8 = 0x00;

/// Takes the linker's output, with its names and relocations. No code moves.
pub fn strip(linked: &[u8]) -> Result<Vec<u8>> {
    let (mut bodies, mut panics, mut unused, mut imported) = (Vec::new(), HashSet::new(), HashSet::new(), 0);
    let (mut code_start, mut section_start, mut relocations) = (0, 0, None);
    let mut data = 0..0;
    for payload in Parser::new(0).parse_all(linked) {
        let payload = payload?;
        match &payload {
            Payload::ImportSection(imports) => {
                imported =
                    imports.clone().into_imports().flatten().filter(|it| matches!(it.ty, TypeRef::Func(_))).count()
                        as u32;
            }
            Payload::ExportSection(exports) => {
                unused.extend(
                    exports
                        .clone()
                        .into_iter()
                        .flatten()
                        .filter(|it| it.name.starts_with(UNUSED_EXPORTS))
                        .map(|it| it.index),
                );
            }
            Payload::DataSection(reader) => data = reader.range().start as usize..reader.range().end as usize,
            Payload::CodeSectionStart { range, .. } => code_start = range.start as usize,
            Payload::CodeSectionEntry(body) => bodies.push(body.clone()),
            Payload::CustomSection(section) => match section.as_known() {
                KnownCustom::Name(names) => {
                    for names in names {
                        let Name::Function(functions) = names? else { continue };
                        let named = |name: &str| PANICS.iter().any(|part| name.contains(part));
                        panics.extend(functions.into_iter().flatten().filter(|it| named(it.name)).map(|it| it.index));
                    }
                }
                KnownCustom::Reloc(reader) if section.name() == "reloc.CODE" => {
                    relocations = Some((section_start..section.range().end as usize, reader));
                }
                _ => {}
            },
            _ => {}
        }
        if let Some((_, range)) = payload.as_section() {
            section_start = range.end as usize;
        }
    }

    let mut wasm = linked.to_vec();
    wipe_source_paths(&mut wasm[data]);
    let mut wiped = vec![false; linked.len()];
    for (index, body) in (imported..).zip(bodies) {
        let whole = body.get_operators_reader()?.original_position() as usize..body.range().end as usize - 1;
        for range in if unused.contains(&index) { vec![whole] } else { panic_sites(&body, &panics)? } {
            wasm[range.clone()].fill(UNREACHABLE);
            wiped[range].fill(true);
        }
    }
    let (place, reader) = relocations.ok_or_eyre("the wasm has no relocations")?;
    let kept = keep_relocations(&linked[..place.end], &reader, &wiped[code_start..])?;
    wasm.splice(place, kept);
    Ok(wasm)
}

/// Locations that are passed along to a panic outlive it, and would publish the builder's own folders.
/// The linker keeps them with other strings that end in a zero byte.
fn wipe_source_paths(data: &mut [u8]) {
    let is_path = |text: &[u8]| text.ends_with(b".rs") && text.contains(&b'/') && text.iter().all(u8::is_ascii_graphic);
    data.split_mut(|byte| *byte == 0).filter(|text| is_path(text)).for_each(|text| text.fill(b'_'));
}

/// Each call to a panic, with the instructions before it that only prepare its arguments.
fn panic_sites(body: &FunctionBody, panics: &HashSet<u32>) -> Result<Vec<Range<usize>>> {
    let mut sites = Vec::new();
    let mut reader = body.get_operators_reader()?;
    let mut start = reader.original_position() as usize;
    while !reader.eof() {
        let operator = reader.read()?;
        let end = reader.original_position() as usize;
        match operator {
            Operator::I32Const { .. }
            | Operator::I64Const { .. }
            | Operator::I32Add
            | Operator::I64Or
            | Operator::I64Shl
            | Operator::I64ExtendI32U
            | Operator::I32Load { .. }
            | Operator::I64Load { .. }
            | Operator::I32Store { .. }
            | Operator::I64Store { .. }
            | Operator::LocalGet { .. }
            | Operator::LocalSet { .. }
            | Operator::LocalTee { .. } => continue,
            Operator::Call { function_index } if panics.contains(&function_index) => sites.push(start..end),
            _ => {}
        }
        start = end;
    }
    Ok(sites)
}

/// The section that ends `wasm`, without its entries for code that is `wiped`.
fn keep_relocations(wasm: &[u8], reader: &RelocSectionReader, wiped: &[bool]) -> Result<Vec<u8>> {
    let entries = reader.entries().into_iter_with_offsets().collect::<Result<Vec<_>, _>>()?;
    let ends = entries.iter().skip(1).map(|(start, _)| *start as usize).chain([wasm.len()]);
    let kept: Vec<&[u8]> = (entries.iter().zip(ends))
        .filter(|((_, entry), _)| !wiped[entry.offset as usize])
        .map(|((start, _), end)| &wasm[*start as usize..end])
        .collect();
    let mut data = Vec::new();
    reader.section_index().encode(&mut data);
    kept.len().encode(&mut data);
    data.extend(kept.concat());
    let mut section = Vec::new();
    CustomSection { name: "reloc.CODE".into(), data: data.into() }.append_to(&mut section);
    Ok(section)
}
