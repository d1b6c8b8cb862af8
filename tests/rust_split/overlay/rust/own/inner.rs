pub const LARGE: i64 = 9;
