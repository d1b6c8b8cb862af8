//! The example of docs/reference/policies.md.

use example_showcase::compute::types::LoginArgs;

use super::*;

fn no_root(server: &Inputs<Server>, check: &Check) -> Result<()> {
    for login in server.at(ServerArgs::logins).items()? {
        if login.get(LoginArgs::user_name)?.as_deref() == Some("root") {
            check.violation(format!("{login} is for root"));
        }
    }
    Ok(())
}

#[test]
fn the_example_is_in_this_file_and_works() {
    let page = include_str!("../../../docs/reference/policies.md");
    let examples = Vec::from_iter(page.split("```rust").skip(1));
    assert!(!examples.is_empty());
    for example in examples {
        let (code, _) = example.split_once("```").unwrap();
        assert!(include_str!("manual.rs").contains(code), "{code}");
    }
    let logins = ["ann", "root"].map(|name| LoginArgs::new().user_name(name));
    assert_eq!(
        said(args().logins(logins), no_root),
        ["logins[1] is for root"]
    );
}
