//! C++'s `new` and `delete`, which meshopt calls and this target has no library for.

use std::alloc::{Layout, alloc, dealloc, handle_alloc_error};

/// `delete` is not told a block's size, so that is kept this far before it. It is also the alignment.
const HEADER: usize = 16;

fn layout(size: usize) -> Layout {
    Layout::from_size_align(size.saturating_add(HEADER), HEADER).expect("a mesh fits in memory")
}

#[unsafe(export_name = "_Znwm")]
extern "C" fn new(size: usize) -> *mut u8 {
    // SAFETY: the layout is never empty, and begins with aligned room for the size.
    unsafe {
        let start = alloc(layout(size));
        if start.is_null() {
            handle_alloc_error(layout(size));
        }
        start.cast::<usize>().write(size);
        start.add(HEADER)
    }
}

#[unsafe(export_name = "_ZdlPv")]
unsafe extern "C" fn delete(block: *mut u8) {
    if !block.is_null() {
        // SAFETY: C++ passes only what `new` has returned.
        unsafe {
            let start = block.sub(HEADER);
            dealloc(start, layout(start.cast::<usize>().read()));
        }
    }
}
