//! Numbers and text as bytes.

/// Ends a text. Neither this nor [`NO_TEXT`] occurs in UTF-8, so players' text needs no escaping.
const END: u8 = 0xff;
const NO_TEXT: u8 = 0xfe;

#[derive(Default)]
pub struct Writer(pub Vec<u8>);

impl Writer {
    /// Seven bits a byte, lowest first. The top bit says that more follow.
    pub fn number(&mut self, mut number: usize) {
        while number >= 0x80 {
            self.0.push(number as u8 | 0x80);
            number >>= 7;
        }
        self.0.push(number as u8);
    }

    pub fn optional(&mut self, number: Option<usize>) {
        self.number(number.map_or(0, |number| number + 1));
    }

    pub fn text(&mut self, text: &str) {
        self.0.extend_from_slice(text.as_bytes());
        self.0.push(END);
    }

    pub fn optional_text(&mut self, text: Option<&str>) {
        match text {
            Some(text) => self.text(text),
            None => self.0.push(NO_TEXT),
        }
    }
}

/// Each method gives `None` if the bytes are not what [`Writer`] writes.
pub struct Reader<'a>(pub &'a [u8]);

impl Reader<'_> {
    /// Three bytes hold more than any number in a link.
    pub fn number(&mut self) -> Option<usize> {
        let length = self.0.iter().take(3).position(|byte| *byte < 0x80)? + 1;
        let bytes = self.0.split_off(..length)?;
        Some(bytes.iter().rev().fold(0, |number, byte| number << 7 | usize::from(byte & 0x7f)))
    }

    pub fn optional<T>(&mut self, convert: fn(usize) -> Option<T>) -> Option<Option<T>> {
        self.number()?.checked_sub(1).map_or(Some(None), |number| convert(number).map(Some))
    }

    pub fn text(&mut self) -> Option<String> {
        let length = self.0.iter().position(|byte| *byte == END)?;
        str::from_utf8(&self.0.split_off(..=length)?[..length]).ok().map(String::from)
    }

    pub fn optional_text(&mut self) -> Option<Option<String>> {
        match self.0.strip_prefix(&[NO_TEXT]) {
            Some(rest) => {
                self.0 = rest;
                Some(None)
            }
            None => self.text().map(Some),
        }
    }
}
