//! The app's largest wasm part travels as LZMA, which is a sixth smaller than a host's gzip.

use lzma_rust2::{LzmaReader, Read};

/// Takes the `.lzma` format, whose header gives the unpacked size. `None` if it is damaged.
pub fn unpack(packed: &[u8]) -> Option<Vec<u8>> {
    const MOST_KILOBYTES: u32 = 8000;
    let size = u32::from_le_bytes(*packed.get(5..)?.first_chunk()?);
    let mut bytes = vec![0; (size <= MOST_KILOBYTES * 1000).then_some(size as usize)?];
    LzmaReader::new_mem_limit(packed, MOST_KILOBYTES, None).ok()?.read_exact(&mut bytes).ok()?;
    Some(bytes)
}

#[cfg(test)]
mod tests {
    const PACKED: &[u8] = include_bytes!("../../tests/fixtures/steady.lzma");

    #[test]
    fn a_whole_file_unpacks_and_a_cut_one_does_not() {
        assert_eq!(super::unpack(PACKED).unwrap(), b"Steady, steady, steady, steady!");
        assert_eq!(super::unpack(&PACKED[..20]), None);
        assert_eq!(super::unpack(b"<h1>Club Wi-Fi</h1>"), None);
    }
}
