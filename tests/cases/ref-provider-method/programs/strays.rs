pub use ref_provider_method::{describe, providers};
