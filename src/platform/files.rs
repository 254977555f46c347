//! Getting text and files in and out: download, clipboard, share sheet and the file chooser.

use js_sys::{Array, Reflect};
use leptos::prelude::{document, set_timeout, window};
use std::time::Duration;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, File, FilePropertyBag, HtmlAnchorElement, ShareData, Url};

/// A file of this text. Characters that file systems refuse are left out of its name.
pub fn text_file(name: &str, media_type: &str, text: &str) -> Option<File> {
    let options = FilePropertyBag::new();
    options.set_type(media_type);
    File::new_with_str_sequence_and_options(&Array::of1(&text.into()), &safe_name(name), &options).ok()
}

fn safe_name(name: &str) -> String {
    name.chars().filter(|letter| !letter.is_control() && !"/\\:*?\"<>|".contains(*letter)).collect()
}

pub fn download_text(name: &str, media_type: &str, text: &str) {
    text_file(name, media_type, text).into_iter().for_each(|file| download(name, &file));
}

pub fn download(name: &str, blob: &Blob) {
    let (Ok(url), Ok(link)) = (Url::create_object_url_with_blob(blob), document().create_element("a")) else { return };
    let link: HtmlAnchorElement = link.unchecked_into();
    link.set_href(&url);
    link.set_download(&safe_name(name));
    link.click();
    // Safari reads the address only after the player has agreed to the download.
    set_timeout(move || _ = Url::revoke_object_url(&url), Duration::from_secs(120));
}

fn navigator_has(feature: &str) -> bool {
    Reflect::has(&window().navigator(), &feature.into()).unwrap_or(false)
}

/// Whether the text reached the clipboard.
pub async fn copy(text: &str) -> bool {
    navigator_has("clipboard") && JsFuture::from(window().navigator().clipboard().write_text(text)).await.is_ok()
}

pub fn can_share(data: &ShareData) -> bool {
    navigator_has("canShare") && window().navigator().can_share_with_data(data)
}

/// Opens the share sheet. `false` if the player or the browser backed out.
pub async fn share(data: &ShareData) -> bool {
    can_share(data) && JsFuture::from(window().navigator().share_with_data(data)).await.is_ok()
}

/// A chosen file's text, refused unread if it has more than `most_megabytes`.
pub async fn read_text(file: &File, most_megabytes: u32) -> Result<String, String> {
    if file.size() > f64::from(most_megabytes) * 1_048_576.0 {
        return Err(format!("{} is too big. The most is {most_megabytes} MB.", file.name()));
    }
    JsFuture::from(file.text())
        .await
        .ok()
        .and_then(|text| text.as_string())
        .ok_or_else(|| format!("{} could not be read.", file.name()))
}
