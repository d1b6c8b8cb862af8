use super::SiteArgs;
use crate::tiers::types::Tier;

impl SiteArgs {
    pub fn archive() -> Self {
        Self::new().tier(Tier::Cold)
    }
}
