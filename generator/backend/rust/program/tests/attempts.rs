//! `try` and `can` of what may fail in any way.

use super::assert_cases;
use super::fixture::value;

#[test]
fn one_step_that_may_fail_gives_its_own_option() {
    assert_cases! { value;
        "try(readFile(text), text)" => "
        std::fs::read_to_string(&text)
            .ok()
            .unwrap_or_else(|| text.clone())
        ",
        "can(element(words, count))" => "pcl::attempt(|| Some(pcl::element(&words, count).ok()?.clone())).is_some()",
    }
}

#[test]
fn several_steps_that_may_fail_give_up_with_a_question_mark() {
    assert_cases! { value;
        "try(numbers[0] + numbers[1], 0)" => "pcl::attempt(|| Some(*numbers.first()? + *numbers.get(1)?)).unwrap_or(0)",
        "try([anything.a], null)" => r#"pcl::attempt(|| Some(vec![anything.get("a")?.clone()]))"#,
    }
}

#[test]
fn an_output_that_may_fail_is_attempted_as_a_whole() {
    assert_cases! { value;
        r#"try(invoke("farm:greet", text), "hello")"# => r#"pcl::attempt_output(|| Some(greet(&ctx, &text, None::<i64>))).unwrap_or("hello")"#,
        r#"try(sha1(split(",", barn.name)[1]), text)"# => r#"
        #[rustfmt::skip]
        let _x = pcl::attempt_output(|| {
            Some(
                barn.name()
                    .non_null()
                    .try_map(|name| {
                        Ok(format!(
                            "{:x}",
                            Sha1::digest(
                                name.split(",")
                                    .nth(1)
                                    .ok_or_else(|| Error::new("there is no such item"))?
                            )
                        ))
                    }),
            )
        })
        .unwrap_or(&text);
        "#,
    }
}

#[test]
fn an_attempted_asset_must_be_a_file() {
    assert_cases! { value;
        "can(fileAsset(text))" => "
        Path::new(&text)
            .is_file()
            .then(|| Asset::file(&text))
            .is_some()
        ",
    }
}
