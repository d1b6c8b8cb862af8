use crate::support::*;
use file_windows_reserved::*;

#[test]
fn no_file_has_a_reserved_name() {
    for path in case!().paths() {
        let name = path.rsplit(['/', '\\']).next().unwrap().to_lowercase();
        let stem = name.split('.').next().unwrap();
        assert!(
            !["con", "prn", "aux", "nul", "com1", "lpt1"].contains(&stem),
            "{path}"
        );
    }
}

#[test]
fn tokens_are_unchanged() {
    let stack = deploy(async |ctx| {
        aux::Widget::new(ctx, "aux:Widget", aux::WidgetArgs::new());
        nul::Widget::new(ctx, "nul:Widget", nul::WidgetArgs::new());
        Con::new(ctx, "index:Con", ConArgs::new());
        Prn::new(ctx, "index:Prn", PrnArgs::new());
        Com1::new(ctx, "index:Com1", Com1Args::new());
        Lpt1::new(ctx, "index:Lpt1", Lpt1Args::new());
    });
    assert_eq!(stack.resources.len(), 6);
    for resource in stack.resources {
        assert_eq!(resource.token, format!("acme:{}", resource.name));
    }
}
