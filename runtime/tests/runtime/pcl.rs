//! The helpers of programs that were converted from PCL.

use example_showcase::compute::{GetImageArgs, get_image};
use provgen_runtime::mock::Mocks;
use provgen_runtime::serde_json::json;
use provgen_runtime::{Context, Error, Input, Output, Value, pcl};

use crate::{GET_IMAGE, deploy, failure, names, passed_on, server};

fn failing(message: &'static str) -> Output<i64> {
    Output::known(0).try_map(move |_: i64| Err(Error::new(message)))
}

#[test]
fn an_element_wraps_around_at_either_end() {
    let picked = [-4, -1, 0, 3, 4].map(|index| *pcl::element(&['a', 'b', 'c'], index).unwrap());
    assert_eq!(picked, ['c', 'c', 'a', 'a', 'b']);
    assert!(pcl::element::<char>(&[], 0).is_err());
}

#[test]
fn an_empty_separator_gives_each_character() {
    let split = |text, separator| Vec::from_iter(pcl::split(text, separator));
    assert_eq!(split("a\u{e9}", ""), ["a", "\u{e9}"]);
    assert_eq!(split("", ""), [""; 0]);
    assert_eq!(split(",a,", ","), ["", "a", ""]);
    assert_eq!(split("", ","), [""]);
}

#[test]
fn only_a_whole_number_is_an_integer() {
    let found = [-2.0, 0.5, 1e300].map(|number| pcl::integer(number).ok());
    assert_eq!(found, [Some(-2), None, None]);
}

#[test]
fn a_second_item_is_an_error() {
    let single = |count| pcl::single_or_none(0..count).ok();
    assert_eq!([0, 1, 2].map(single), [Some(None), Some(Some(0)), None]);
}

#[test]
fn a_repeated_key_is_an_error_that_names_its_place_and_not_the_key() {
    let entries = |keys: [&str; 2]| keys.map(|key| (key.to_owned(), ()));
    assert_eq!(pcl::unique_keys(entries(["a", "b"])).unwrap().len(), 2);
    let error = pcl::unique_keys(entries(["hush", "hush"]))
        .unwrap_err()
        .to_string();
    assert!(
        error.starts_with(file!()) && !error.contains("hush"),
        "{error}"
    );
}

#[test]
fn an_untyped_range_is_what_its_value_is() {
    let suffixes = |over: serde_json::Value| {
        let instances = pcl::range(&over.into()).ok()?.into_iter();
        Some(Vec::from_iter(instances.map(|(suffix, ..)| format!("a{suffix}"))).join(" "))
    };
    assert_eq!(suffixes(json!(2)).unwrap(), "a-0 a-1");
    assert_eq!(suffixes(json!(["x"])).unwrap(), "a-0");
    assert_eq!(suffixes(json!({ "y": 1, "x": 2 })).unwrap(), "a-x a-y");
    assert_eq!(suffixes(json!(true)).unwrap(), "a");
    for nothing in [json!(false), json!(null), json!(-1), json!({})] {
        assert_eq!(suffixes(nothing).unwrap(), "");
    }
    assert_eq!([json!("many"), json!(1.5)].map(suffixes), [None, None]);
}

#[test]
fn untyped_text_is_counted_only_where_each_character_stands_alone() {
    let length = |text: &str| pcl::length(&text.into()).ok();
    assert_eq!(["\u{e9}\r\n", "e\u{301}"].map(length), [Some(2), None]);
}

#[test]
fn an_untyped_key_selects_from_a_list_or_an_object() {
    let (list, object) = (Value::from(json!(["a"])), Value::from(json!({ "0": "b" })));
    for key in [Value::from(0), Value::from("0")] {
        assert_eq!(
            [&list[&key], &object[&key]],
            [&Value::from("a"), &Value::from("b")]
        );
    }
    assert_eq!(pcl::part(&list, &Value::from(-1)), None);
}

#[test]
fn an_attempt_hides_a_failure_that_it_started() {
    let stack = deploy(async |ctx| {
        let id = server(&ctx, "web").id();
        let late = || Some(id.flat_map(|_| failing("late")));
        ctx.export(
            "early",
            pcl::attempt_output(|| Some(failing("early"))).unwrap_or(1),
        );
        ctx.export("late", pcl::attempt_output(late).unwrap_or(2));
        Ok(())
    });
    assert_eq!(stack.outputs, json!({ "early": 1, "late": 2 }));
}

#[test]
fn an_attempt_passes_on_a_failure_from_outside_however_late_that_comes() {
    let error = failure(Mocks::new(), async |ctx| {
        let outside = server(&ctx, "web").id().flat_map(|_| failing("outside"));
        ctx.export("n", pcl::attempt_output(|| Some(outside.map(|n| n + 1))));
        Ok(())
    });
    assert!(error.ends_with("outside"), "{error}");
}

#[test]
fn a_caught_failure_keeps_the_secrecy_and_the_dependencies_of_its_source() {
    type Way = fn(&Context, &Output<String>) -> Output<i64>;
    let ways: [Way; 6] = [
        |_, text| text.try_map(|text| Ok(text.parse::<i64>()?)).map(|n| n + 1),
        |_, text| text.map_async(|text| async move { Ok(text.parse::<i64>()?) }),
        |_, text| text.flat_map(|_| failing("inner")),
        |_, text| text.cast(),
        |_, text| Input::<i64>::new(text.map(|_| failing("inner"))).into_output(),
        |ctx, text| get_image(ctx, GetImageArgs::new().family(text)).map(|_| 0),
    ];
    let mocks = Mocks::new().on_function(GET_IMAGE, |_| Err::<Value, _>(Error::new("no image")));
    let checked = mocks.run(async |ctx| {
        for (at, way) in ways.into_iter().enumerate() {
            // The first source is still on its way, and the others have arrived.
            let id = server(&ctx, &format!("web-{at}")).id();
            for (source, secret) in [(id.to_secret(), true), (id.to_secret(), true), (id, false)] {
                let failed = || way(&ctx, &source);
                for caught in [
                    pcl::attempt_output(|| Some(failed())).unwrap_or(7),
                    failed().recover(|_| 7),
                    pcl::recover(&failed(), |_| Ok(Output::known(7))),
                    pcl::recover(&failed(), Err).recover(|_| 7),
                ] {
                    let caught = caught.resolve().await?;
                    assert_eq!((caught.value, caught.secret), (Some(7), secret), "{at}");
                    assert_eq!(names(&caught.dependencies), [format!("web-{at}")]);
                }
            }
        }
        Ok(())
    });
    checked.unwrap();
}

#[test]
fn an_attempt_takes_a_providers_null_for_absence() {
    let zone = |old: example_showcase::compute::Server| {
        pcl::attempt_output(|| Some(old.zone())).unwrap_or("none")
    };
    assert_eq!(passed_on(json!({}), zone).unwrap(), "none");
    assert_eq!(passed_on(json!({ "zone": "" }), zone).unwrap(), "");
}

#[test]
fn a_nullable_input_is_absent_if_it_is_null_or_not_given() {
    let stack = deploy(async |ctx| {
        let null = pcl::nullable::<i64, _>(Output::known(None::<i64>));
        ctx.export(
            "all",
            [None, Some(null), Some(Input::new(1))].map(pcl::optional),
        );
        Ok(())
    });
    assert_eq!(stack.outputs["all"], json!([null, null, 1]));
}

#[test]
fn a_nullable_input_stays_secret() {
    let stack = deploy(async |ctx| {
        let given = pcl::nullable::<i64, _>(Output::secret(Some(1)));
        ctx.export("pin", pcl::optional(Some(given)));
        Ok(())
    });
    assert!(stack.outputs["pin"].has_secret());
}

#[test]
fn a_thread_that_may_block_waits_even_for_a_secret() {
    deploy(async |ctx| {
        let id = server(&ctx, "web").id().to_secret();
        let wait = move || pcl::wait(&id.map(|id| id + "!"));
        assert_eq!(tokio::task::spawn_blocking(wait).await??, "web-id!");
        Ok(())
    });
}
