use doc_deprecation_only_when_used::{GetWidgetResult, WidgetArgs, types::InnerArgs};

pub fn args(found: GetWidgetResult) -> WidgetArgs {
    let inner = InnerArgs::new().caption(found.caption);
    WidgetArgs::new().title("t").inner(inner)
}
