use crate::support::*;
use file_very_long_names::PipelineStageFilterMatchRuleStageFilterMatchRuleStageFilterMatchRuleStageFilterMatchRuleStageFilterMatchRuleStageFilterMatchRuleStageFilterMatchRuleStageFilterMatchRuleStageFilterMatchRuleStageFilterMatchRuleStageFilterMatchRuleStageFilterMatchRuleStageFilterMatchRule as Rule;
use file_very_long_names::PipelineStageFilterMatchRuleStageFilterMatchRuleStageFilterMatchRuleStageFilterMatchRuleStageFilterMatchRuleStageFilterMatchRuleStageFilterMatchRuleStageFilterMatchRuleStageFilterMatchRuleStageFilterMatchRuleStageFilterMatchRuleStageFilterMatchRuleStageFilterMatchRuleArgs as RuleArgs;
use file_very_long_names::types::PipelineStageFilterMatchRuleStageFilterMatchRuleStageFilterMatchRuleStageFilterMatchRuleStageFilterMatchRuleStageFilterMatchRuleStageFilterMatchRuleStageFilterMatchRuleStageFilterMatchRuleStageFilterMatchRuleStageFilterMatchRuleStageFilterMatchRuleStageFilterMatchRuleLeftArgs as LeftArgs;
use file_very_long_names::types::PipelineStageFilterMatchRuleStageFilterMatchRuleStageFilterMatchRuleStageFilterMatchRuleStageFilterMatchRuleStageFilterMatchRuleStageFilterMatchRuleStageFilterMatchRuleStageFilterMatchRuleStageFilterMatchRuleStageFilterMatchRuleStageFilterMatchRuleStageFilterMatchRuleRightArgs as RightArgs;

#[test]
fn the_three_stay_separate_and_the_token_whole() {
    let args = RuleArgs::new()
        .left(LeftArgs::new().a("1"))
        .right(RightArgs::new().b("2"));
    let rule = registered(|ctx| Rule::new(ctx, "r", args));
    assert_eq!(
        rule.inputs,
        json!({"left": {"a": "1"}, "right": {"b": "2"}})
    );
    assert!(case!().schema()["resources"].get(&rule.token).is_some());
}

#[test]
fn no_file_name_is_over_143_bytes() {
    let paths = case!().paths();
    let names = paths.iter().flat_map(|path| path.split(['/', '\\']));
    assert!(names.map(str::len).max().unwrap() <= 143);
}
