mod declarations;
mod expressions;
pub mod fixture;
