//! Dates in words, in the device's time zone.

use js_sys::Date;
use wasm_bindgen::JsValue;

/// "2027-01-02", for a file's name.
pub fn today() -> String {
    let now = Date::new_0();
    format!("{}-{:02}-{:02}", now.get_full_year(), now.get_month() + 1, now.get_date())
}

/// "2 Jan 2027, 19:30", from milliseconds since 1970. `Intl` would take longer to start than Home takes to draw.
pub fn moment(milliseconds: u64) -> String {
    let date = Date::new(&JsValue::from_f64(milliseconds as f64));
    let month = "JanFebMarAprMayJunJulAugSepOctNovDec".get(date.get_month() as usize * 3..).unwrap_or_default();
    format!(
        "{} {month:.3} {}, {:02}:{:02}",
        date.get_date(),
        date.get_full_year(),
        date.get_hours(),
        date.get_minutes()
    )
}
