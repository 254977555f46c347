//! The text around a payload: `m1.LENGTH.BODY` and two check digits.
//!
//! The length says where a link stops when words follow it. The check digits catch the changes that zlib's
//! checksum cannot see, in its padding, and keep punctuation off the end.

use super::{DAMAGED, MOST_BYTES, TOO_BIG};
use base64::{
    Engine,
    alphabet::Alphabet,
    engine::{GeneralPurpose, general_purpose::NO_PAD},
};
use miniz_oxide::{
    deflate::compress_to_vec_zlib,
    inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit},
};

const VERSION: usize = 1;
const NEWER: &str = "This link is from a newer version of Mettle. Update Mettle, then open it again. \
    If there is no update, the link is cut short or damaged.";

/// A message may show a shortened link before the real one. A bound keeps the search quick.
const MOST_TRIES: usize = 4;

static BASE64: GeneralPurpose = match Alphabet::new("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-.")
{
    Ok(alphabet) => GeneralPurpose::new(&alphabet, NO_PAD),
    Err(_) => panic!("the alphabet has 64 different characters"),
};

/// The fragment that carries these bytes.
pub fn seal(payload: &[u8]) -> String {
    let body = BASE64.encode(compress_to_vec_zlib(payload, 9));
    format!("m{VERSION}.{}.{body}{}", body.len(), check_digits(&body))
}

/// Whether this text is meant as a link, whole or not, and so is no list of units.
pub fn find(text: &str) -> bool {
    let lone_address = text.trim().starts_with("http") && text.contains("://") && text.split_whitespace().count() == 1;
    lone_address || has_tag(text)
}

/// Whether the text has the start of one of Mettle's own links.
pub fn has_tag(text: &str) -> bool {
    tags(&unwrapped(text)).next().is_some()
}

/// The payload of the first whole link in the text, or else what is wrong with the first.
pub fn open(text: &str) -> Result<Vec<u8>, &'static str> {
    let mut refusal = None;
    for tag in tags(&unwrapped(text)).take(MOST_TRIES) {
        match tag.open() {
            Ok(payload) => return Ok(payload),
            Err(cause) => refusal = refusal.or(Some(cause)),
        }
    }
    Err(refusal.unwrap_or(DAMAGED))
}

/// Without the line breaks, quote marks and invisible characters that mail and chat put into a long link.
/// Link scanners escape its "#", and a fragment alone has none.
fn unwrapped(text: &str) -> String {
    let inserted = |letter: char| letter.is_whitespace() || matches!(letter, '>' | '\u{ad}' | '\u{200b}' | '\u{feff}');
    let mut whole = String::from("#");
    whole.extend(text.chars().filter(|letter| !inserted(*letter)));
    whole.replace("%23", "#")
}

struct Tag<'a> {
    version: usize,
    length: usize,
    /// Everything up to the next "#".
    rest: &'a str,
}

fn tags(text: &str) -> impl Iterator<Item = Tag<'_>> {
    text.split('#').filter_map(|fragment| {
        let (version, rest) = fragment.strip_prefix('m')?.split_once('.')?;
        let (length, rest) = rest.split_once('.')?;
        Some(Tag { version: version.parse().ok()?, length: length.parse().ok()?, rest })
    })
}

impl Tag<'_> {
    fn open(&self) -> Result<Vec<u8>, &'static str> {
        if self.version > VERSION {
            return Err(NEWER);
        }
        let (body, after) = self.rest.split_at_checked(self.length).ok_or(DAMAGED)?;
        if body.len() > MOST_BYTES {
            return Err(TOO_BIG);
        }
        if self.version != VERSION || !after.starts_with(&check_digits(body)) {
            return Err(DAMAGED);
        }
        let deflated = BASE64.decode(body).map_err(|_| DAMAGED)?;
        decompress_to_vec_zlib_with_limit(&deflated, MOST_BYTES)
            .map_err(|error| if error.status == TINFLStatus::HasMoreOutput { TOO_BIG } else { DAMAGED })
    }
}

/// No two characters of the alphabet are 97 apart, so changing any one changes these.
fn check_digits(body: &str) -> String {
    let check = body.bytes().fold(0, |check, byte| (check * 10 + u32::from(byte)) % 97);
    format!("{}{}", check / 10, check % 10)
}
