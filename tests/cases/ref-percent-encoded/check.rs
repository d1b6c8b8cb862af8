use crate::support::*;
use ref_percent_encoded::store::*;

#[test]
fn one_value_fits_both_inputs() {
    let rule = types::BinRuleArgs::new().label("l");
    let args = BinArgs::new().escaped(&rule).unescaped(&rule);
    assert_eq!(
        sent(|ctx| Bin::new(ctx, "b", args)),
        json!({"escaped": {"label": "l"}, "unescaped": {"label": "l"}})
    );
}
