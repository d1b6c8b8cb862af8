//! The mark for a value that a conversion could not write.

/// Stands for a value that is yet to be written. `provgen convert` leaves one wherever the old
/// program had something that it could not convert, and `what` quotes or describes that.
///
/// Unlike [`todo!`], it has the type of the missing value, so the code around it is still checked
/// and the compiler calls none of it unreachable.
///
/// # Panics
///
/// Always. That fails the program, which then deletes nothing, and
/// [`recover`](crate::Output::recover) does not hide it.
#[track_caller]
pub fn todo<T>(what: &str) -> T {
    panic!("not yet implemented: {what}")
}
