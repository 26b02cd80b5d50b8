//! A list that cannot grow aborts the program, so a search asks first whether it has room to go on.

/// Whether the system will grant so many bytes. They are never written to, so asking costs little.
pub fn is_available(bytes: usize) -> bool {
    let mut probe = Vec::<u8>::new();
    let is_granted = probe.try_reserve_exact(bytes).is_ok();
    // The compiler may remove an allocation that is not used.
    std::hint::black_box(&probe);
    is_granted
}
