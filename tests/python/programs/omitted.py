"""Args leave out the fields of an object-typed Terraform attribute, which keep their types."""

import pulumi
import pulumi_hive as hive
from typing_extensions import assert_type

frame = hive.BoxFrameArgs(depth=3)
box = hive.Box("box", frames=[frame, {"depth": 3}], roof={}, feeders={"top": {"litres": 1}})

whole: hive.BoxFrameArgsDict = {"depth": 3, "wax_kind": "bee"}
given: list[pulumi.Input[float]] = [frame.depth, whole["depth"]]


def read(frame: hive.outputs.BoxFrame) -> None:
    assert_type(frame.wax_kind, str)
