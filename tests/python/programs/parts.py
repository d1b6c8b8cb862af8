"""A package whose stubs are cut into parts has every name at its published paths."""

# The tests give checkers only the stubs of this package.
# pyright: reportMissingModuleSource=false

import pulumi
import pulumi_wide as wide
from pulumi_wide._inputs import Lid7Args, _2PlyArgs, _2PlyArgsDict
from pulumi_wide.box7 import Box7, Lid7ArgsDict
from pulumi_wide.outputs import Lid7, _2Ply
from typing_extensions import assert_type

ply: _2PlyArgsDict = {"text0": "a"}
lid: Lid7ArgsDict = {"ply": ply}
first = wide.Box1("first", twin=wide.Box29("last"), kind=wide.Box1Enum.FLAT)
box = Box7("box", lid=lid, twin=first, label=wide.shop.LabelArgs(ply=_2PlyArgs()))
wide.shop.Till("till", lid=Lid7Args())
assert_type(box.lid, pulumi.Output[Lid7 | None])
assert_type(box.twin, pulumi.Output[wide.Box1 | None])
assert_type(wide.outputs.Lid29().ply, _2Ply | None)
assert_type(wide.get_box0(), wide.AwaitableFound)
assert_type(wide.get_box9_output(), pulumi.Output[wide.Found])
