//! A stack's configuration.

use crate::sdk::{Data, Field, Package, Reader};
use crate::{Context, Output, Result};

#[doc(hidden)]
impl Package {
    /// The package's setting that `field` describes, or its default.
    pub fn setting<T: Data>(&self, ctx: &Context, field: Field) -> Result<Option<T>> {
        let key = format!("{}:{}", self.name, field.wire);
        let value = match ctx.settings().config.get(&key) {
            Some(text) => T::ty().parse(text),
            None => field.fallback(ctx),
        };
        let read = value.and_then(|value| Reader::read(ctx, "", &value));
        Ok(read
            .map_err(|error| error.context(format_args!("setting `{key}`")))?
            .value
            .flatten())
    }

    pub fn secret_setting<T>(&self, ctx: &Context, field: Field) -> Result<Option<Output<T>>>
    where
        T: Data + Clone + Send + Sync + 'static,
    {
        Ok(self.setting(ctx, field)?.map(Output::secret))
    }
}
