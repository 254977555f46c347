//! How the app's largest wasm part travels: dealt into [`piles`], then compressed as `.lzma`.
//! That is a fifth smaller than a host's gzip would make it.

pub mod piles;

use lzma_rust2::{LzmaReader, Read};

/// The wasm again. `None` if the file is damaged.
pub fn unpack(packed: &[u8]) -> Option<Vec<u8>> {
    const MOST_KILOBYTES: u32 = 8000;
    let size = u32::from_le_bytes(*packed.get(5..)?.first_chunk()?);
    let mut dealt = vec![0; (size <= MOST_KILOBYTES * 1000).then_some(size as usize)?];
    LzmaReader::new_mem_limit(packed, MOST_KILOBYTES, None).ok()?.read_exact(&mut dealt).ok()?;
    piles::gather(&dealt)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_page_in_place_of_the_file_is_refused() {
        assert_eq!(unpack(b"<h1>Sign in to the club Wi-Fi</h1>"), None);
    }
}
