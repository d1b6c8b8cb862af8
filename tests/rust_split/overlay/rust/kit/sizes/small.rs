pub const SMALL: i64 = 1;
