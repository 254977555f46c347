//! One module for each format that Mettle reads or writes.
