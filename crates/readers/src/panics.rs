//! A parser's panic costs one document, and prints nothing. In wasm it traps, for the page to catch.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

use crate::Fault;

thread_local! {
    static IS_READING: Cell<bool> = const { Cell::new(false) };
}

pub fn contained<T>(read: impl FnOnce() -> Result<T, Fault>) -> Result<T, Fault> {
    static WRAP_HOOK: Once = Once::new();
    WRAP_HOOK.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if !IS_READING.get() {
                report(panic);
            }
        }));
    });
    IS_READING.set(true);
    // Nothing that `read` touched is used after it has panicked.
    let result = panic::catch_unwind(AssertUnwindSafe(read));
    IS_READING.set(false);
    result.unwrap_or_else(|_| Err(Fault::damaged("its reader could not go on")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_is_a_fault_and_the_next_document_is_read() {
        assert_eq!(contained::<()>(|| panic!("lost")).unwrap_err().code(), "damaged");
        assert_eq!(contained(|| Ok(1)), Ok(1));
        assert!(!IS_READING.get(), "other panics are reported");
    }
}
