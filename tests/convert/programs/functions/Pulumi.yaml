name: functions
runtime: yaml
pulumi:
  requiredVersion: ">=3.0.0"
config:
  words:
    type: array
    items: { type: string }
    default: [a, b]
variables:
  encoded:
    fn::toBase64: ${pet.prefix}
  parts:
    fn::split: ["-", "${pet.prefix}"]
  anchored: &shared { one: "1" }
  merged: { <<: *shared, two: 2 }
resources:
  pet:
    type: random:Pet
    properties:
      prefix:
        fn::join: ["-", "${words}"]
      length: "3"
      keepers: { mode: 0o17, flag: true, gone: null }
outputs:
  encoded: ${encoded}
  decoded:
    fn::fromBase64: ${encoded}
  second:
    fn::select: [1, "${parts}"]
  joined:
    fn::join: ["/", [x, "${pet.length}", "${pet.id}"]]
  hidden:
    fn::secret: ${parts}
  shown:
    fn::unsecret: { fn::secret: plain }
  count:
    fn::length: ${words}
  called:
    fn::pulumiResourceName: ${pet}
  merged: ${merged}
  keepers: ${pet.keepers}
  pair:
    fn::showcase:join: { left: l, right: r }
  archive:
    fn::assetArchive:
      a: { fn::stringAsset: text }
      b: { fn::remoteArchive: "https://example.com/b.zip" }
