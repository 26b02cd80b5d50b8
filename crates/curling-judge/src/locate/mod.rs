//! From a failure to a line of source.
