name: acme
version: "1.0.0"
types:
  acme:index:Level0: {type: object, properties: {next: {$ref: "#/types/acme:index:Level1"}}}
  acme:index:Level1: {type: object, properties: {next: {type: array, items: {$ref: "#/types/acme:index:Level2"}}}}
  acme:index:Level2: {type: object, properties: {next: {type: object, additionalProperties: {$ref: "#/types/acme:index:Level3"}}}}
  acme:index:Level3: {type: object, properties: {next: {oneOf: [{type: string}, {$ref: "#/types/acme:index:Level4"}]}}}
  acme:index:Level4: {type: object, properties: {next: {$ref: "#/types/acme:index:Level5"}}}
  acme:index:Level5: {type: object, properties: {next: {type: array, items: {$ref: "#/types/acme:index:Level6"}}}}
  acme:index:Level6: {type: object, properties: {next: {type: object, additionalProperties: {$ref: "#/types/acme:index:Level7"}}}}
  acme:index:Level7: {type: object, properties: {next: {oneOf: [{type: string}, {$ref: "#/types/acme:index:Level8"}]}}}
  acme:index:Level8: {type: object, properties: {next: {$ref: "#/types/acme:index:Level9"}}}
  acme:index:Level9: {type: object, properties: {next: {type: array, items: {$ref: "#/types/acme:index:Level10"}}}}
  acme:index:Level10: {type: object, properties: {next: {type: object, additionalProperties: {$ref: "#/types/acme:index:Level11"}}}}
  acme:index:Level11: {type: object, properties: {next: {oneOf: [{type: string}, {$ref: "#/types/acme:index:Level12"}]}}}
  acme:index:Level12: {type: object, properties: {next: {$ref: "#/types/acme:index:Level13"}}}
  acme:index:Level13: {type: object, properties: {next: {type: array, items: {$ref: "#/types/acme:index:Level14"}}}}
  acme:index:Level14: {type: object, properties: {next: {type: object, additionalProperties: {$ref: "#/types/acme:index:Level15"}}}}
  acme:index:Level15: {type: object, properties: {next: {oneOf: [{type: string}, {$ref: "#/types/acme:index:Level16"}]}}}
  acme:index:Level16: {type: object, properties: {next: {$ref: "#/types/acme:index:Level17"}}}
  acme:index:Level17: {type: object, properties: {next: {type: array, items: {$ref: "#/types/acme:index:Level18"}}}}
  acme:index:Level18: {type: object, properties: {next: {type: object, additionalProperties: {$ref: "#/types/acme:index:Level19"}}}}
  acme:index:Level19: {type: object, properties: {next: {oneOf: [{type: string}, {$ref: "#/types/acme:index:Level20"}]}}}
  acme:index:Level20: {type: object, properties: {next: {$ref: "#/types/acme:index:Level21"}}}
  acme:index:Level21: {type: object, properties: {next: {type: array, items: {$ref: "#/types/acme:index:Level22"}}}}
  acme:index:Level22: {type: object, properties: {next: {type: object, additionalProperties: {$ref: "#/types/acme:index:Level23"}}}}
  acme:index:Level23: {type: object, properties: {next: {oneOf: [{type: string}, {$ref: "#/types/acme:index:Level24"}]}}}
  acme:index:Level24: {type: object, properties: {next: {$ref: "#/types/acme:index:Level25"}}}
  acme:index:Level25: {type: object, properties: {next: {type: array, items: {$ref: "#/types/acme:index:Level26"}}}}
  acme:index:Level26: {type: object, properties: {next: {type: object, additionalProperties: {$ref: "#/types/acme:index:Level27"}}}}
  acme:index:Level27: {type: object, properties: {next: {oneOf: [{type: string}, {$ref: "#/types/acme:index:Level28"}]}}}
  acme:index:Level28: {type: object, properties: {next: {$ref: "#/types/acme:index:Level29"}}}
  acme:index:Level29: {type: object, properties: {next: {type: array, items: {$ref: "#/types/acme:index:Level30"}}}}
  acme:index:Level30: {type: object, properties: {next: {type: object, additionalProperties: {$ref: "#/types/acme:index:Level31"}}}}
  acme:index:Level31: {type: object, properties: {next: {oneOf: [{type: string}, {$ref: "#/types/acme:index:Level32"}]}}}
  acme:index:Level32: {type: object, properties: {next: {$ref: "#/types/acme:index:Level33"}}}
  acme:index:Level33: {type: object, properties: {next: {type: array, items: {$ref: "#/types/acme:index:Level34"}}}}
  acme:index:Level34: {type: object, properties: {next: {type: object, additionalProperties: {$ref: "#/types/acme:index:Level35"}}}}
  acme:index:Level35: {type: object, properties: {next: {oneOf: [{type: string}, {$ref: "#/types/acme:index:Level36"}]}}}
  acme:index:Level36: {type: object, properties: {next: {$ref: "#/types/acme:index:Level37"}}}
  acme:index:Level37: {type: object, properties: {next: {type: array, items: {$ref: "#/types/acme:index:Level38"}}}}
  acme:index:Level38: {type: object, properties: {next: {type: object, additionalProperties: {$ref: "#/types/acme:index:Level39"}}}}
  acme:index:Level39: {type: object, properties: {next: {oneOf: [{type: string}, {$ref: "#/types/acme:index:Level40"}]}}}
  acme:index:Level40: {type: object, properties: {next: {$ref: "#/types/acme:index:Level41"}}}
  acme:index:Level41: {type: object, properties: {next: {type: array, items: {$ref: "#/types/acme:index:Level42"}}}}
  acme:index:Level42: {type: object, properties: {next: {type: object, additionalProperties: {$ref: "#/types/acme:index:Level43"}}}}
  acme:index:Level43: {type: object, properties: {next: {oneOf: [{type: string}, {$ref: "#/types/acme:index:Level44"}]}}}
  acme:index:Level44: {type: object, properties: {next: {$ref: "#/types/acme:index:Level45"}}}
  acme:index:Level45: {type: object, properties: {next: {type: array, items: {$ref: "#/types/acme:index:Level46"}}}}
  acme:index:Level46: {type: object, properties: {next: {type: object, additionalProperties: {$ref: "#/types/acme:index:Level47"}}}}
  acme:index:Level47: {type: object, properties: {next: {oneOf: [{type: string}, {$ref: "#/types/acme:index:Level48"}]}}}
  acme:index:Level48: {type: object, properties: {next: {$ref: "#/types/acme:index:Level49"}}}
  acme:index:Level49: {type: object, properties: {next: {type: array, items: {$ref: "#/types/acme:index:Level50"}}}}
  acme:index:Level50: {type: object, properties: {next: {type: object, additionalProperties: {$ref: "#/types/acme:index:Level51"}}}}
  acme:index:Level51: {type: object, properties: {next: {oneOf: [{type: string}, {$ref: "#/types/acme:index:Level52"}]}}}
  acme:index:Level52: {type: object, properties: {next: {$ref: "#/types/acme:index:Level53"}}}
  acme:index:Level53: {type: object, properties: {next: {type: array, items: {$ref: "#/types/acme:index:Level54"}}}}
  acme:index:Level54: {type: object, properties: {next: {type: object, additionalProperties: {$ref: "#/types/acme:index:Level55"}}}}
  acme:index:Level55: {type: object, properties: {next: {oneOf: [{type: string}, {$ref: "#/types/acme:index:Level56"}]}}}
  acme:index:Level56: {type: object, properties: {next: {$ref: "#/types/acme:index:Level57"}}}
  acme:index:Level57: {type: object, properties: {next: {type: array, items: {$ref: "#/types/acme:index:Level58"}}}}
  acme:index:Level58: {type: object, properties: {next: {type: object, additionalProperties: {$ref: "#/types/acme:index:Level59"}}}}
  acme:index:Level59: {type: object, properties: {next: {oneOf: [{type: string}, {$ref: "#/types/acme:index:Level60"}]}}}
  acme:index:Level60: {type: object, properties: {next: {$ref: "#/types/acme:index:Level61"}}}
  acme:index:Level61: {type: object, properties: {next: {type: array, items: {$ref: "#/types/acme:index:Level62"}}}}
  acme:index:Level62: {type: object, properties: {next: {type: object, additionalProperties: {$ref: "#/types/acme:index:Level63"}}}}
  acme:index:Level63: {type: object, properties: {next: {oneOf: [{type: string}, {$ref: "#/types/acme:index:Level64"}]}}}
  acme:index:Level64: {type: object, properties: {next: {$ref: "#/types/acme:index:Level65"}}}
  acme:index:Level65: {type: object, properties: {next: {type: array, items: {$ref: "#/types/acme:index:Level66"}}}}
  acme:index:Level66: {type: object, properties: {next: {type: object, additionalProperties: {$ref: "#/types/acme:index:Level67"}}}}
  acme:index:Level67: {type: object, properties: {next: {oneOf: [{type: string}, {$ref: "#/types/acme:index:Level68"}]}}}
  acme:index:Level68: {type: object, properties: {next: {$ref: "#/types/acme:index:Level69"}}}
  acme:index:Level69: {type: object, properties: {next: {type: array, items: {$ref: "#/types/acme:index:Level70"}}}}
  acme:index:Level70: {type: object, properties: {next: {type: object, additionalProperties: {$ref: "#/types/acme:index:Level71"}}}}
  acme:index:Level71: {type: object, properties: {next: {oneOf: [{type: string}, {$ref: "#/types/acme:index:Level72"}]}}}
  acme:index:Level72: {type: object, properties: {next: {$ref: "#/types/acme:index:Level73"}}}
  acme:index:Level73: {type: object, properties: {next: {type: array, items: {$ref: "#/types/acme:index:Level74"}}}}
  acme:index:Level74: {type: object, properties: {next: {type: object, additionalProperties: {$ref: "#/types/acme:index:Level75"}}}}
  acme:index:Level75: {type: object, properties: {next: {oneOf: [{type: string}, {$ref: "#/types/acme:index:Level76"}]}}}
  acme:index:Level76: {type: object, properties: {next: {$ref: "#/types/acme:index:Level77"}}}
  acme:index:Level77: {type: object, properties: {next: {type: array, items: {$ref: "#/types/acme:index:Level78"}}}}
  acme:index:Level78: {type: object, properties: {next: {type: object, additionalProperties: {$ref: "#/types/acme:index:Level79"}}}}
  acme:index:Level79: {type: object, properties: {next: {oneOf: [{type: string}, {$ref: "#/types/acme:index:Level80"}]}}}
  acme:index:Level80: {type: object, properties: {next: {$ref: "#/types/acme:index:Level81"}}}
  acme:index:Level81: {type: object, properties: {next: {type: array, items: {$ref: "#/types/acme:index:Level82"}}}}
  acme:index:Level82: {type: object, properties: {next: {type: object, additionalProperties: {$ref: "#/types/acme:index:Level83"}}}}
  acme:index:Level83: {type: object, properties: {next: {oneOf: [{type: string}, {$ref: "#/types/acme:index:Level84"}]}}}
  acme:index:Level84: {type: object, properties: {next: {$ref: "#/types/acme:index:Level85"}}}
  acme:index:Level85: {type: object, properties: {next: {type: array, items: {$ref: "#/types/acme:index:Level86"}}}}
  acme:index:Level86: {type: object, properties: {next: {type: object, additionalProperties: {$ref: "#/types/acme:index:Level87"}}}}
  acme:index:Level87: {type: object, properties: {next: {oneOf: [{type: string}, {$ref: "#/types/acme:index:Level88"}]}}}
  acme:index:Level88: {type: object, properties: {next: {$ref: "#/types/acme:index:Level89"}}}
  acme:index:Level89: {type: object, properties: {next: {type: array, items: {$ref: "#/types/acme:index:Level90"}}}}
  acme:index:Level90: {type: object, properties: {next: {type: object, additionalProperties: {$ref: "#/types/acme:index:Level91"}}}}
  acme:index:Level91: {type: object, properties: {next: {oneOf: [{type: string}, {$ref: "#/types/acme:index:Level92"}]}}}
  acme:index:Level92: {type: object, properties: {next: {$ref: "#/types/acme:index:Level93"}}}
  acme:index:Level93: {type: object, properties: {next: {type: array, items: {$ref: "#/types/acme:index:Level94"}}}}
  acme:index:Level94: {type: object, properties: {next: {type: object, additionalProperties: {$ref: "#/types/acme:index:Level95"}}}}
  acme:index:Level95: {type: object, properties: {next: {oneOf: [{type: string}, {$ref: "#/types/acme:index:Level96"}]}}}
  acme:index:Level96: {type: object, properties: {next: {$ref: "#/types/acme:index:Level97"}}}
  acme:index:Level97: {type: object, properties: {next: {type: array, items: {$ref: "#/types/acme:index:Level98"}}}}
  acme:index:Level98: {type: object, properties: {next: {type: object, additionalProperties: {$ref: "#/types/acme:index:Level99"}}}}
  acme:index:Level99: {type: object, properties: {next: {oneOf: [{type: string}, {$ref: "#/types/acme:index:Level100"}]}}}
  acme:index:Level100: {type: object, properties: {next: {$ref: "#/types/acme:index:Level101"}}}
  acme:index:Level101: {type: object, properties: {next: {type: array, items: {$ref: "#/types/acme:index:Level102"}}}}
  acme:index:Level102: {type: object, properties: {next: {type: object, additionalProperties: {$ref: "#/types/acme:index:Level103"}}}}
  acme:index:Level103: {type: object, properties: {next: {oneOf: [{type: string}, {$ref: "#/types/acme:index:Level104"}]}}}
  acme:index:Level104: {type: object, properties: {next: {$ref: "#/types/acme:index:Level105"}}}
  acme:index:Level105: {type: object, properties: {next: {type: array, items: {$ref: "#/types/acme:index:Level106"}}}}
  acme:index:Level106: {type: object, properties: {next: {type: object, additionalProperties: {$ref: "#/types/acme:index:Level107"}}}}
  acme:index:Level107: {type: object, properties: {next: {oneOf: [{type: string}, {$ref: "#/types/acme:index:Level108"}]}}}
  acme:index:Level108: {type: object, properties: {next: {$ref: "#/types/acme:index:Level109"}}}
  acme:index:Level109: {type: object, properties: {next: {type: array, items: {$ref: "#/types/acme:index:Level110"}}}}
  acme:index:Level110: {type: object, properties: {next: {type: object, additionalProperties: {$ref: "#/types/acme:index:Level111"}}}}
  acme:index:Level111: {type: object, properties: {next: {oneOf: [{type: string}, {$ref: "#/types/acme:index:Level112"}]}}}
  acme:index:Level112: {type: object, properties: {next: {$ref: "#/types/acme:index:Level113"}}}
  acme:index:Level113: {type: object, properties: {next: {type: array, items: {$ref: "#/types/acme:index:Level114"}}}}
  acme:index:Level114: {type: object, properties: {next: {type: object, additionalProperties: {$ref: "#/types/acme:index:Level115"}}}}
  acme:index:Level115: {type: object, properties: {next: {oneOf: [{type: string}, {$ref: "#/types/acme:index:Level116"}]}}}
  acme:index:Level116: {type: object, properties: {next: {$ref: "#/types/acme:index:Level117"}}}
  acme:index:Level117: {type: object, properties: {next: {type: array, items: {$ref: "#/types/acme:index:Level118"}}}}
  acme:index:Level118: {type: object, properties: {next: {type: object, additionalProperties: {$ref: "#/types/acme:index:Level119"}}}}
  acme:index:Level119: {type: object, properties: {next: {oneOf: [{type: string}, {$ref: "#/types/acme:index:Level120"}]}}}
  acme:index:Level120: {type: object, properties: {next: {$ref: "#/types/acme:index:Level121"}}}
  acme:index:Level121: {type: object, properties: {next: {type: array, items: {$ref: "#/types/acme:index:Level122"}}}}
  acme:index:Level122: {type: object, properties: {next: {type: object, additionalProperties: {$ref: "#/types/acme:index:Level123"}}}}
  acme:index:Level123: {type: object, properties: {next: {oneOf: [{type: string}, {$ref: "#/types/acme:index:Level124"}]}}}
  acme:index:Level124: {type: object, properties: {next: {$ref: "#/types/acme:index:Level125"}}}
  acme:index:Level125: {type: object, properties: {next: {type: array, items: {$ref: "#/types/acme:index:Level126"}}}}
  acme:index:Level126: {type: object, properties: {next: {type: object, additionalProperties: {$ref: "#/types/acme:index:Level127"}}}}
  acme:index:Level127: {type: object, properties: {next: {oneOf: [{type: string}, {$ref: "#/types/acme:index:Level128"}]}}}
  acme:index:Level128: {type: object, properties: {next: {$ref: "#/types/acme:index:Level129"}}}
  acme:index:Level129: {type: object, properties: {next: {type: array, items: {$ref: "#/types/acme:index:Level130"}}}}
  acme:index:Level130: {type: object, properties: {next: {type: object, additionalProperties: {$ref: "#/types/acme:index:Level131"}}}}
  acme:index:Level131: {type: object, properties: {next: {oneOf: [{type: string}, {$ref: "#/types/acme:index:Level132"}]}}}
  acme:index:Level132: {type: object, properties: {next: {$ref: "#/types/acme:index:Level133"}}}
  acme:index:Level133: {type: object, properties: {next: {type: array, items: {$ref: "#/types/acme:index:Level134"}}}}
  acme:index:Level134: {type: object, properties: {next: {type: object, additionalProperties: {$ref: "#/types/acme:index:Level135"}}}}
  acme:index:Level135: {type: object, properties: {next: {oneOf: [{type: string}, {$ref: "#/types/acme:index:Level136"}]}}}
  acme:index:Level136: {type: object, properties: {next: {$ref: "#/types/acme:index:Level137"}}}
  acme:index:Level137: {type: object, properties: {next: {type: array, items: {$ref: "#/types/acme:index:Level138"}}}}
  acme:index:Level138: {type: object, properties: {next: {type: object, additionalProperties: {$ref: "#/types/acme:index:Level139"}}}}
  acme:index:Level139: {type: object, properties: {next: {oneOf: [{type: string}, {$ref: "#/types/acme:index:Level140"}]}}}
  acme:index:Level140: {type: object, properties: {next: {$ref: "#/types/acme:index:Level141"}}}
  acme:index:Level141: {type: object, properties: {next: {type: array, items: {$ref: "#/types/acme:index:Level142"}}}}
  acme:index:Level142: {type: object, properties: {next: {type: object, additionalProperties: {$ref: "#/types/acme:index:Level143"}}}}
  acme:index:Level143: {type: object, properties: {next: {oneOf: [{type: string}, {$ref: "#/types/acme:index:Level144"}]}}}
  acme:index:Level144: {type: object, properties: {next: {$ref: "#/types/acme:index:Level145"}}}
  acme:index:Level145: {type: object, properties: {next: {type: array, items: {$ref: "#/types/acme:index:Level146"}}}}
  acme:index:Level146: {type: object, properties: {next: {type: object, additionalProperties: {$ref: "#/types/acme:index:Level147"}}}}
  acme:index:Level147: {type: object, properties: {next: {oneOf: [{type: string}, {$ref: "#/types/acme:index:Level148"}]}}}
  acme:index:Level148: {type: object, properties: {next: {$ref: "#/types/acme:index:Level149"}}}
  acme:index:Level149: {type: object, properties: {leaf: {type: string}}}
resources:
  acme:index:Widget:
    inputProperties: {root: {$ref: "#/types/acme:index:Level0"}}
    properties: {root: {$ref: "#/types/acme:index:Level0"}}
