//! The plain searches that a course teaches, each one idea more than the last.
