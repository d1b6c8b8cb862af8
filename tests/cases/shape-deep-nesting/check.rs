use crate::support::*;
use shape_deep_nesting::{types::*, *};

/// There are 2^39 paths.
#[test]
fn the_output_grows_with_the_number_of_types() {
    let case = case!();
    let sources = case
        .paths()
        .into_iter()
        .filter(|path| path.ends_with(".rs"));
    let bytes: usize = sources.map(|path| case.file(&path).len()).sum();
    assert!((1..40 * 4000).contains(&bytes), "{bytes}");
}

macro_rules! nest {
    ($last:ident) => { $last::new().leaf("deep") };
    ($first:ident $($rest:ident)+) => { $first::new().left(nest!($($rest)+)) };
}

#[test]
fn a_value_is_sent_and_read_with_its_nesting() {
    let root = nest! {
        Level0Args Level1Args Level2Args Level3Args Level4Args Level5Args Level6Args Level7Args
        Level8Args Level9Args Level10Args Level11Args Level12Args Level13Args Level14Args
        Level15Args Level16Args Level17Args Level18Args Level19Args Level20Args Level21Args
        Level22Args Level23Args Level24Args Level25Args Level26Args Level27Args Level28Args
        Level29Args Level30Args Level31Args Level32Args Level33Args Level34Args Level35Args
        Level36Args Level37Args Level38Args Level39Args
    };
    let stack = deploy(async |ctx| {
        let first = Widget::new(ctx, "first", WidgetArgs::new().root(root));
        Widget::new(ctx, "second", WidgetArgs::new().root(first.root()));
    });
    let expected = (0..39).fold(json!({"leaf": "deep"}), |inner, _| json!({"left": inner}));
    assert_eq!(stack.resource("first").inputs["root"], expected);
    assert_eq!(stack.resource("second").inputs["root"], expected);
}
