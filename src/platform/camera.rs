//! Pictures to look for QR codes in, from the camera or a photo.

use js_sys::{JSON, Reflect};
use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    CanvasRenderingContext2d, File, HtmlCanvasElement, HtmlVideoElement, ImageBitmap, MediaStream, MediaStreamTrack,
};

const WANTED: &str = r#"{"video":{"facingMode":"environment","width":{"ideal":1280},"height":{"ideal":720}}}"#;
const LONGEST_FRAME_SIDE: u32 = 1280;

/// One byte a pixel, row by row.
pub struct Picture {
    pub width: usize,
    pub height: usize,
    pub grey: Vec<u8>,
}

/// The camera, playing in a `<video>`. Dropping it turns the camera off.
pub struct Camera {
    video: HtmlVideoElement,
    stream: MediaStream,
}

impl Camera {
    /// `None` if there is no camera, the player refuses it, or the page is not on https.
    pub async fn open(video: HtmlVideoElement) -> Option<Self> {
        let devices = window().navigator().media_devices().ok().filter(|devices| !devices.is_undefined())?;
        let asked = devices.get_user_media_with_constraints(JSON::parse(WANTED).ok()?.unchecked_ref()).ok()?;
        let stream: MediaStream = JsFuture::from(asked).await.ok()?.unchecked_into();
        video.set_muted(true);
        video.set_autoplay(true);
        video.set_src_object(Some(&stream));
        Some(Self { video, stream })
    }

    /// What it sees now. `None` until the first frame has come.
    pub fn picture(&self) -> Option<Picture> {
        let size = (self.video.video_width(), self.video.video_height());
        Picture::of(self.video.unchecked_ref(), size, LONGEST_FRAME_SIDE)
    }
}

impl Drop for Camera {
    fn drop(&mut self) {
        self.stream.get_tracks().iter().for_each(|track| track.unchecked_into::<MediaStreamTrack>().stop());
    }
}

pub struct Photo(ImageBitmap);

impl Photo {
    /// `None` if the file is no picture.
    pub async fn open(file: &File) -> Option<Self> {
        let decoded = JsFuture::from(window().create_image_bitmap_with_blob(file).ok()?).await.ok()?;
        Some(Self(decoded.unchecked_into()))
    }

    pub fn picture(&self, longest_side: u32) -> Option<Picture> {
        Picture::of(&self.0, (self.0.width(), self.0.height()), longest_side)
    }
}

impl Picture {
    /// Shrinks the source to fit. A canvas draws a video just as it does a bitmap.
    fn of(source: &ImageBitmap, (width, height): (u32, u32), longest_side: u32) -> Option<Self> {
        let longest = width.max(height).max(longest_side);
        let (width, height) = (width * longest_side / longest, height * longest_side / longest);
        let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
        canvas.set_width(width);
        canvas.set_height(height);
        let options = JSON::parse(r#"{"willReadFrequently":true}"#).ok()?;
        let pen: CanvasRenderingContext2d =
            canvas.get_context_with_context_options("2d", &options).ok()??.unchecked_into();
        _ = Reflect::set(&pen, &"imageSmoothingQuality".into(), &"high".into());
        let (wide, high) = (f64::from(width), f64::from(height));
        // A saved code may have a transparent ground.
        pen.set_fill_style_str("#fff");
        pen.fill_rect(0.0, 0.0, wide, high);
        pen.draw_image_with_image_bitmap_and_dw_and_dh(source, 0.0, 0.0, wide, high).ok()?;
        let colours = pen.get_image_data(0.0, 0.0, wide, high).ok()?.data();
        // Safari stops giving out canvases long before it collects the old ones.
        canvas.set_width(0);
        let green = colours.chunks_exact(4).map(|pixel| pixel[1]);
        Some(Self { width: width as usize, height: height as usize, grey: green.collect() })
    }
}
