/// Smaller than the standard allocator, and takes constant time.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: rlsf::GlobalTlsf = rlsf::GlobalTlsf::new();

fn main() {
    #[cfg(target_arch = "wasm32")]
    mettle::ui::app::run();
}
