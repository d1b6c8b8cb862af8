use crate::support::*;
use ::provgen_runtime::{Archive, Asset};
use union_every_mix_acme::{types::*, *};
use union_every_mix_base::store;

/// Gives a setter a value, and expects this on the wire and this variant back.
macro_rules! round_trip {
    ($property:ident($value:expr), $wire:tt, $variant:pat) => {
        let stack = deploy(async |ctx| {
            let widget = Widget::new(ctx, "w", WidgetArgs::new().$property($value));
            let returned = some(widget.$property()).await;
            assert!(matches!(returned, $variant), "{returned:?}");
            assert_eq!(returned, returned.clone());
            Widget::new(ctx, "again", WidgetArgs::new().$property(returned));
        });
        for resource in &stack.resources {
            let mut inputs = resource.inputs.as_object().unwrap().values();
            assert_eq!(*inputs.next().unwrap(), json!($wire));
        }
    };
}

#[test]
fn lists_and_maps() {
    round_trip!(two_lists(vec![1]), [1], WidgetTwoLists::IntegerList(_));
    round_trip!(two_lists(["a"]), ["a"], WidgetTwoLists::StringList(_));
    round_trip!(list_or_map(["a"]), ["a"], WidgetListOrMap::StringList(_));
    round_trip!(list_or_map(std::collections::BTreeMap::from([("k", "v")])), {"k": "v"}, WidgetListOrMap::StringMap(_));
    round_trip!(two_maps([("k", CatArgs::new().lives(9))]), {"k": {"lives": 9}}, WidgetTwoMaps::CatMap(_));
    round_trip!(map_or_string([("k", 1)]), {"k": 1}, WidgetMapOrString::IntegerMap(_));
    round_trip!(pet_lists([DogArgs::new().tricks(["sit"])]), [{"tricks": ["sit"]}], WidgetPetLists::DogList(_));
    round_trip!(nested([["a"]]), [["a"]], WidgetNested::ItemList(_));
}

#[test]
fn scalars_and_enums() {
    round_trip!(count(2), 2, WidgetCount::Integer(2));
    round_trip!(count(2.5), 2.5, WidgetCount::Number(2.5));
    round_trip!(ratio(2), 2, WidgetRatio::Number(2.0));
    round_trip!(enums(Color::Red), "red", WidgetEnums::Color(Color::Red));
    round_trip!(enums(Size::V2), 2, WidgetEnums::Size(Size::V2));
    round_trip!(enums("blue"), "blue", WidgetEnums::String(_));
    round_trip!(
        two_enums(Shade::Dark),
        "dark",
        WidgetTwoEnums::Shade(Shade::Dark)
    );
}

#[test]
fn objects_and_assets() {
    round_trip!(pets(CatArgs::new().lives(9)), {"lives": 9}, WidgetPets::Cat(_));
    round_trip!(pets([("k", "v")]), {"k": "v"}, WidgetPets::StringMap(_));
    round_trip!(files(Asset::text("t")), {"text": "t"}, WidgetFiles::Asset(_));
    round_trip!(files(Archive::file("a.zip")), {"path": "a.zip"}, WidgetFiles::Archive(_));
    let tree = TreeArgs::new().value([TreeArgs::new().value("leaf")]);
    round_trip!(tree(tree), {"value": [{"value": "leaf"}]}, Tree { value: Some(TreeValue::TreeList(_)), .. });
}

#[test]
fn types_of_another_package() {
    round_trip!(foreign(store::types::RuleArgs::new().days(1)), {"days": 1}, WidgetForeign::Rule(_));
    round_trip!(foreign(RuleArgs::new().local(true)), {"local": true}, WidgetForeign::Rule2(_));
    round_trip!(
        foreign(store::types::Tier::Cold),
        "cold",
        WidgetForeign::Tier(_)
    );
}

#[test]
fn resources() {
    deploy(async |ctx| {
        let (shed, provider) = (
            Shed::new(ctx, "s", ShedArgs::new()),
            Provider::new(ctx, "p", ProviderArgs::new()),
        );
        let first = some(Widget::new(ctx, "1", WidgetArgs::new().owner(&shed)).owner()).await;
        let second = some(Widget::new(ctx, "2", WidgetArgs::new().owner(&provider)).owner()).await;
        assert!(matches!(
            (&first, &second),
            (WidgetOwner::Shed(_), WidgetOwner::Provider(_))
        ));
        assert_eq!(first, first.clone());
        assert_ne!(first, second);
    });
}

#[test]
fn an_input_and_an_output_of_one_name_may_differ() {
    let stack = deploy_on(
        replying("acme:index:Widget", json!({"differs": true})),
        async |ctx| {
            let widget = Widget::new(ctx, "w", WidgetArgs::new().differs(7));
            assert_eq!(some(widget.differs()).await, WidgetDiffers::Boolean(true));
        },
    );
    assert_eq!(stack.resource("w").inputs["differs"], 7);
}
