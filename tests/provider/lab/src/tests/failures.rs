use std::thread;

use provgen_runtime::json;
use provgen_runtime::provider::Action;
use pulumi_lab::WRAP_TOKEN;

use super::*;

#[test]
fn a_failure_before_the_checkpoint_leaves_the_state_as_it_was() {
    for mode in ["failEarly", "panicEarly"] {
        let stack = lab();
        stack.up(PROBE, "a", json!({ "mode": mode })).unwrap_err();
        assert_eq!(stack.state("a"), None);
        stack.up(PROBE, "a", json!({})).unwrap();
        let before = stack.state("a");
        stack.up(PROBE, "a", json!({ "mode": mode })).unwrap_err();
        assert_eq!(stack.state("a"), before);
    }
}

#[test]
fn a_half_made_resource_stays_and_is_finished() {
    for (mode, message) in [
        ("failLate", "never got ready"),
        ("panicLate", "tripped over"),
    ] {
        let (stack, inputs) = (lab(), json!({ "mode": mode }));
        assert!(error(stack.up(PROBE, "a", &inputs)).contains(message));
        let kept = stack.refresh("a").unwrap().unwrap();
        assert!(kept.is_half_made && kept.id.starts_with("a-"));
        assert_eq!(stack.up(PROBE, "a", &inputs).unwrap().id, kept.id);
        assert_eq!(stack.up(PROBE, "a", &inputs).unwrap().action, Action::Same);
        assert_eq!(calls(&stack), ["create a", "finish a"]);
    }
}

#[test]
fn a_half_done_update_keeps_its_outputs() {
    let stack = lab();
    stack.up(PROBE, "a", json!({})).unwrap();
    stack
        .up(PROBE, "a", json!({ "mode": "failLate", "size": 2 }))
        .unwrap_err();
    let kept = stack.state("a").unwrap();
    assert!(kept.is_half_made && kept.outputs["size"] == 2);
    assert_eq!(kept.inputs["size"], 1);
}

#[test]
fn with_no_update_a_half_made_resource_is_deleted_and_made_again() {
    let (stack, inputs) = (lab(), json!({ "mode": "failLate" }));
    stack.up(BRICK, "a", &inputs).unwrap_err();
    stack.up(BRICK, "a", &inputs).unwrap_err();
    assert_eq!(calls(&stack), ["create a", "delete a", "create a"]);
}

#[test]
fn a_reply_that_the_engine_cannot_take_still_keeps_the_resource() {
    for (mode, message) in [
        ("noId", "no id"),
        ("huge", "output `size` is an integer beyond 2^53"),
    ] {
        let stack = lab();
        assert!(error(stack.up(PROBE, "a", json!({ "mode": mode }))).contains(message));
        assert!(
            stack
                .state("a")
                .is_some_and(|kept| kept.is_half_made && !kept.id.is_empty())
        );
    }
}

#[test]
fn a_panic_fails_only_its_request() {
    let stack = lab();
    assert!(
        error(stack.invoke(WRAP_TOKEN, json!({ "text": "boom" }))).ends_with("cannot wrap boom")
    );
    stack.invoke(WRAP_TOKEN, json!({ "text": "calm" })).unwrap();
}

#[test]
fn cancelling_reaches_code_that_waits_or_blocks() {
    for (mode, message) in [("wait", "stopped waiting"), ("block", "stopped blocking")] {
        let stack = lab();
        thread::scope(|scope| {
            let creation = scope.spawn(|| stack.up(PROBE, "a", json!({ "mode": mode })));
            while calls(&stack).len() < 2 {
                thread::yield_now();
            }
            assert!(!creation.is_finished());
            stack.cancel();
            assert_eq!(error(creation.join().unwrap()), message);
        });
        assert!(stack.state("a").unwrap().is_half_made);
    }
}
