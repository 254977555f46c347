fn main() {
    #[cfg(target_arch = "wasm32")]
    mettle::ui::app::run();
}
