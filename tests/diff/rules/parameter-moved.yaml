- case: an input is put before another
  old:
    functions:
      acme:index:getPart:
        inputs: {properties: {z: {type: string}}}
        outputs: {properties: {id: {type: string}}}
  new:
    functions:
      acme:index:getPart:
        inputs: {properties: {a: {type: string}, z: {type: string}}}
        outputs: {properties: {id: {type: string}}}
  report:
    - parameter-moved acme:index:getPart
    - property-added acme:index:getPart.inputs.a
  rust: |
    fn f(ctx: &Context) { let _ = get_part(ctx, GetPartArgs::new().z("z")); }
  python: |
    acme.get_part(z="z")
