- case: a function
  old:
    functions:
      acme:index:getPart: {deprecationMessage: "Use another."}
  new:
    functions:
      acme:index:getPart: {}
  report:
    - deprecation-removed acme:index:getPart
  rust: |
    fn f(ctx: &Context) { let _ = get_part(ctx); }
  python: |
    acme.get_part()
