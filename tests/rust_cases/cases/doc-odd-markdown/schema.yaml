name: acme
version: "1.0.0"
types:
  acme:index:Mode:
    type: string
    enum: [{value: m0, description: "Pass --force, or --- or -- alone."}, {value: m1, description: "Note[^1] and[^none].\n\n[^1]: The note.\n\n[^unused]: Another."}, {value: m2, description: "[^code]:\n    let x = 1;\n\n        let y = 2;"}, {value: m3, description: "[a]: Vec\n[b]: crate::Nope\n\nSee [a], [b][], [`c`], [d](), [e](<f g>) and ![g](h)."}, {value: m4, description: "<div>\n\n    code\n\n</div> <b>open <T> Vec<String> <http://example.com> <a::b> <a@example.com>"}]
resources:
  acme:index:Widget:
    inputProperties:
      p0: {type: string, description: "Pass --force, or --- or -- alone.", default: "Pass --force, or --- or -- alone.", deprecationMessage: "Pass --force, or --- or -- alone."}
      p1:
        type: string
        description: "Note[^1] and[^none].\n\n[^1]: The note.\n\n[^unused]: Another."
        default: "Note[^1] and[^none].\n\n[^1]: The note.\n\n[^unused]: Another."
        deprecationMessage: "Note[^1] and[^none].\n\n[^1]: The note.\n\n[^unused]: Another."
      p2:
        type: string
        description: "[^code]:\n    let x = 1;\n\n        let y = 2;"
        default: "[^code]:\n    let x = 1;\n\n        let y = 2;"
        deprecationMessage: "[^code]:\n    let x = 1;\n\n        let y = 2;"
      p3:
        type: string
        description: "[a]: Vec\n[b]: crate::Nope\n\nSee [a], [b][], [`c`], [d](), [e](<f g>) and ![g](h)."
        default: "[a]: Vec\n[b]: crate::Nope\n\nSee [a], [b][], [`c`], [d](), [e](<f g>) and ![g](h)."
        deprecationMessage: "[a]: Vec\n[b]: crate::Nope\n\nSee [a], [b][], [`c`], [d](), [e](<f g>) and ![g](h)."
      p4:
        type: string
        description: "<div>\n\n    code\n\n</div> <b>open <T> Vec<String> <http://example.com> <a::b> <a@example.com>"
        default: "<div>\n\n    code\n\n</div> <b>open <T> Vec<String> <http://example.com> <a::b> <a@example.com>"
        deprecationMessage: "<div>\n\n    code\n\n</div> <b>open <T> Vec<String> <http://example.com> <a::b> <a@example.com>"
      p5:
        type: string
        description: "| a | b |\n|---|---|\n| `x|y` | <z> | [w] |"
        default: "| a | b |\n|---|---|\n| `x|y` | <z> | [w] |"
        deprecationMessage: "| a | b |\n|---|---|\n| `x|y` | <z> | [w] |"
      p6:
        type: string
        description: "- [ ] todo\n- [x] done\n\n1. a\n\n       code\n   ```\n   more"
        default: "- [ ] todo\n- [x] done\n\n1. a\n\n       code\n   ```\n   more"
        deprecationMessage: "- [ ] todo\n- [x] done\n\n1. a\n\n       code\n   ```\n   more"
      p7: {type: string, description: "> quote\n>\n> ```\n> code\nlazy", default: "> quote\n>\n> ```\n> code\nlazy", deprecationMessage: "> quote\n>\n> ```\n> code\nlazy"}
      p8: {type: string, description: "/ slash\n// two\n/* open\n! bang", default: "/ slash\n// two\n/* open\n! bang", deprecationMessage: "/ slash\n// two\n/* open\n! bang"}
      p9:
        type: string
        description: "a\rb\r\n\tc\u202ed\u0000e\u2028f\u200bg\u00a0h"
        default: "a\rb\r\n\tc\u202ed\u0000e\u2028f\u200bg\u00a0h"
        deprecationMessage: "a\rb\r\n\tc\u202ed\u0000e\u2028f\u200bg\u00a0h"
      p10:
        type: string
        description: "# Heading {#id .class}\n\nTitle\n===\n\n---\n\n# Safety"
        default: "# Heading {#id .class}\n\nTitle\n===\n\n---\n\n# Safety"
        deprecationMessage: "# Heading {#id .class}\n\nTitle\n===\n\n---\n\n# Safety"
      p11:
        type: string
        description: "`unclosed ``tick` and ~~struck~~, 1~5, ~5 to 10~ and ~/.ssh"
        default: "`unclosed ``tick` and ~~struck~~, 1~5, ~5 to 10~ and ~/.ssh"
        deprecationMessage: "`unclosed ``tick` and ~~struck~~, 1~5, ~5 to 10~ and ~/.ssh"
      p12:
        type: string
        description: "```{.rust}\nx\n```\n\n``` sh,rust\ny\n```\n\n```ignore\nz\n```\n\n```\n```"
        default: "```{.rust}\nx\n```\n\n``` sh,rust\ny\n```\n\n```ignore\nz\n```\n\n```\n```"
        deprecationMessage: "```{.rust}\nx\n```\n\n``` sh,rust\ny\n```\n\n```ignore\nz\n```\n\n```\n```"
      p13:
        type: string
        description: "\u00a0   four\n\n\u3000\u3000\u3000\u3000wide"
        default: "\u00a0   four\n\n\u3000\u3000\u3000\u3000wide"
        deprecationMessage: "\u00a0   four\n\n\u3000\u3000\u3000\u3000wide"
      p14: {type: string, description: " ", default: " ", deprecationMessage: " "}
      p15: {type: string, description: "<!-- only -->", default: "<!-- only -->", deprecationMessage: "<!-- only -->"}
      p16:
        type: string
        description: "ends in two spaces  \nand a backslash\\\n[x]: y"
        default: "ends in two spaces  \nand a backslash\\\n[x]: y"
        deprecationMessage: "ends in two spaces  \nand a backslash\\\n[x]: y"
      p17:
        type: string
        description: "[same](https://example.com/same) https://example.com/bare [\"quoted\"] ['x'] &amp; &lt;b&gt; &#91;x&#93;"
        default: "[same](https://example.com/same) https://example.com/bare [\"quoted\"] ['x'] &amp; &lt;b&gt; &#91;x&#93;"
        deprecationMessage: "[same](https://example.com/same) https://example.com/bare [\"quoted\"] ['x'] &amp; &lt;b&gt; &#91;x&#93;"
      p18:
        type: string
        description: "> [!NOTE]\n> text\n\nterm\n: definition\n\n$x$ and $$y$$"
        default: "> [!NOTE]\n> text\n\nterm\n: definition\n\n$x$ and $$y$$"
        deprecationMessage: "> [!NOTE]\n> text\n\nterm\n: definition\n\n$x$ and $$y$$"
      p19:
        type: string
        description: "text\n- item\ncontinued\n     over\n\n* [link]: target"
        default: "text\n- item\ncontinued\n     over\n\n* [link]: target"
        deprecationMessage: "text\n- item\ncontinued\n     over\n\n* [link]: target"
functions:
  acme:index:f0: {description: "Pass --force, or --- or -- alone."}
  acme:index:f1: {description: "Note[^1] and[^none].\n\n[^1]: The note.\n\n[^unused]: Another."}
  acme:index:f2: {description: "[^code]:\n    let x = 1;\n\n        let y = 2;"}
  acme:index:f3: {description: "[a]: Vec\n[b]: crate::Nope\n\nSee [a], [b][], [`c`], [d](), [e](<f g>) and ![g](h)."}
  acme:index:f4: {description: "<div>\n\n    code\n\n</div> <b>open <T> Vec<String> <http://example.com> <a::b> <a@example.com>"}
  acme:index:f5: {description: "| a | b |\n|---|---|\n| `x|y` | <z> | [w] |"}
  acme:index:f6: {description: "- [ ] todo\n- [x] done\n\n1. a\n\n       code\n   ```\n   more"}
  acme:index:f7: {description: "> quote\n>\n> ```\n> code\nlazy"}
  acme:index:f8: {description: "/ slash\n// two\n/* open\n! bang"}
  acme:index:f9: {description: "a\rb\r\n\tc\u202ed\u0000e\u2028f\u200bg\u00a0h"}
  acme:index:f10: {description: "# Heading {#id .class}\n\nTitle\n===\n\n---\n\n# Safety"}
  acme:index:f11: {description: "`unclosed ``tick` and ~~struck~~, 1~5, ~5 to 10~ and ~/.ssh"}
  acme:index:f12: {description: "```{.rust}\nx\n```\n\n``` sh,rust\ny\n```\n\n```ignore\nz\n```\n\n```\n```"}
  acme:index:f13: {description: "\u00a0   four\n\n\u3000\u3000\u3000\u3000wide"}
  acme:index:f14: {description: " "}
  acme:index:f15: {description: "<!-- only -->"}
  acme:index:f16: {description: "ends in two spaces  \nand a backslash\\\n[x]: y"}
  acme:index:f17: {description: "[same](https://example.com/same) https://example.com/bare [\"quoted\"] ['x'] &amp; &lt;b&gt; &#91;x&#93;"}
  acme:index:f18: {description: "> [!NOTE]\n> text\n\nterm\n: definition\n\n$x$ and $$y$$"}
  acme:index:f19: {description: "text\n- item\ncontinued\n     over\n\n* [link]: target"}
