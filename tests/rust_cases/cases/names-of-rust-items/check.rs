use crate::support::*;
use names_of_rust_items::{self as acme, enums, types};

macro_rules! round_trips {
    ($($name:ident $args:ident $token:literal,)*) => {$(
        let it = types::$args::new().name("a").next(types::$args::new().name("b"));
        let kind = enums::types::$name::A;
        let args = acme::$args::new().name("n").it(it).kind(kind);
        let stack = deploy(async |ctx| {
            let it: types::$name = some(acme::$name::new(ctx, "r", args).it()).await;
            assert_eq!(it.next.unwrap().name, "b");
        });
        assert_eq!(stack.resource("r").token, concat!("acme:index:", $token));
        assert_eq!(stack.resource("r").inputs["kind"], "a");
    )*};
}

#[test]
fn items_keep_their_names() {
    round_trips! {
        Option OptionArgs "Option",
        String StringArgs "String",
        Box BoxArgs "Box",
        Self_ SelfArgs "Self",
        Some SomeArgs "Some",
        None NoneArgs "None",
        M MArgs "M",
        PACKAGE PACKAGEArgs "PACKAGE",
        Unrecognized UnrecognizedArgs "Unrecognized",
        FIELDS FIELDSArgs "FIELDS",
    }
}

#[test]
fn properties_may_be_named_like_methods() {
    let odd = types::OddArgs::new()
        .provgen_runtime("1")
        .std("2")
        .missing("3")
        .default("4")
        .str("5")
        .new_("6");
    let stack = deploy(async |ctx| {
        let widget = acme::Widget::new(
            ctx,
            "w",
            acme::WidgetArgs::new().odd(odd).handle("h").get("g"),
        );
        assert_eq!(some(widget.handle()).await, "h");
        assert_eq!(some(widget.get_()).await, "g");
        assert_eq!(some(widget.odd()).await.new.unwrap(), "6");
    });
    let odd = json!({"provgenRuntime": "1", "std": "2", "missing": "3", "default": "4", "str": "5", "new": "6"});
    assert_eq!(stack.resource("w").inputs["odd"], odd);
}

#[test]
fn the_docs_build() {
    assert_mentions(&case!().docs()("struct.None"), &["acme:index:None"]);
}
