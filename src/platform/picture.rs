//! Turns a drawing into a PNG.

use js_sys::Promise;
use leptos::prelude::document;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, CanvasRenderingContext2d, HtmlCanvasElement, HtmlImageElement};

/// Safari refuses a canvas of more pixels than this, and every browser one with a longer side.
const MOST_PIXELS: f64 = 16_000_000.0;
const LONGEST_SIDE: f64 = 16_000.0;

/// At twice the SVG's size, or as near as a canvas allows.
pub async fn png(svg: &str, width: usize, height: usize) -> Option<Blob> {
    let image = HtmlImageElement::new().ok()?;
    image.set_src(&["data:image/svg+xml,", &js_sys::encode_uri_component(svg).as_string()?].concat());
    JsFuture::from(image.decode()).await.ok()?;
    let (width, height) = (width as f64, height as f64);
    let scale = (MOST_PIXELS / (width * height)).sqrt().min(LONGEST_SIDE / width.max(height)).min(2.0);
    let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
    canvas.set_width((width * scale) as u32);
    canvas.set_height((height * scale) as u32);
    let pen: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    pen.draw_image_with_html_image_element_and_dw_and_dh(&image, 0.0, 0.0, width * scale, height * scale).ok()?;
    let encoded = Promise::new(&mut |resolve, reject| {
        _ = canvas.to_blob(&resolve).or_else(|error| reject.call0(&error).map(drop))
    });
    JsFuture::from(encoded).await.ok()?.dyn_into().ok()
}
