mod inner;

pub use inner::LARGE as BIG;
