//! From a failure to a line of source.

#[allow(dead_code, unused_imports)]
mod evidence;
