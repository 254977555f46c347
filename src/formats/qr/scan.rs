/// The text of every QR code in a picture of one byte a pixel, row by row.
///
/// The decoder is heavy and loaded on use, so the screens reach it only through `ui::lazy::scan`.
pub fn scan(width: usize, height: usize, grey: &[u8]) -> Vec<String> {
    if grey.is_empty() || width.checked_mul(height) != Some(grey.len()) {
        return Vec::new();
    }
    let mut picture = rqrr::PreparedImage::prepare_from_greyscale(width, height, |x, y| grey[y * width + x]);
    picture.detect_grids().iter().filter_map(|grid| Some(grid.decode().ok()?.1)).collect()
}
