pub const BLOG: &str = include_str!("blog.txt").trim_ascii();
