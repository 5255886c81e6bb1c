"""The other half of compare-upb.js. For each line of JSON, it answers with upb's verdict on each case."""

import json
import sys

from google.protobuf import descriptor_pb2, descriptor_pool, message_factory, unknown_fields
from google.protobuf.internal import api_implementation
from google.protobuf.message import DecodeError, Message

if api_implementation.Type() != "upb":
    sys.exit("this installation of protobuf does not use upb")


def message_class(descriptors, name):
    pool = descriptor_pool.DescriptorPool()
    for file in descriptor_pb2.FileDescriptorSet.FromString(bytes.fromhex(descriptors)).file:
        pool.Add(file)
    return message_factory.GetMessageClass(pool.FindMessageTypeByName(name))


def parse(cls, text):
    try:
        return cls.FromString(bytes.fromhex(text))
    except DecodeError:
        return None


def content(field, value, skip_items=False):
    """What JavaScript can hold of a value: one NaN, and no list that is set but empty."""
    if isinstance(value, Message):
        skip = skip_items and value.DESCRIPTOR.GetOptions().message_set_wire_format
        known = {inner.number: skip or field_content(inner, item, skip_items) for inner, item in value.ListFields()}
        filled = {number: item for number, item in known.items() if item != []}
        return filled, unknown_content(unknown_fields.UnknownFieldSet(value))
    return repr(value) if isinstance(value, float) else value


def field_content(field, value, skip_items):
    if field.message_type and field.message_type.GetOptions().map_entry:
        key_field, value_field = field.message_type.fields
        return {content(key_field, key): content(value_field, item, skip_items) for key, item in value.items()}
    if field.is_repeated:
        return [content(field, item, skip_items) for item in value]
    return content(field, value, skip_items)


def unknown_content(fields):
    return [
        (field.field_number, field.wire_type, unknown_content(field.data) if field.wire_type == 3 else field.data)
        for field in fields
    ]


def verdict(cls, case):
    theirs = parse(cls, case["input"])
    if case["output"] is None:
        return "both refuse" if theirs is None else "DIFFERENT: only upb accepts"
    if theirs is None:
        return "DIFFERENT: only upb refuses"
    ours = parse(cls, case["output"])
    if ours is None:
        return "DIFFERENT: upb refuses what wiretable wrote"
    if ours.SerializePartialToString(deterministic=True) == theirs.SerializePartialToString(deterministic=True):
        return "both accept, with the same bytes"
    try:
        if content(None, ours) == content(None, theirs):
            return "both accept, with the same content"
        if content(None, ours, skip_items=True) == content(None, theirs, skip_items=True):
            return "both accept, and differ only inside MessageSet items: upb does not merge one that comes twice"
    except UnicodeDecodeError:
        return "both accept; not compared, since Python cannot show a map key that is not UTF-8"
    return "DIFFERENT: the content"


for line in sys.stdin:
    request = json.loads(line)
    cls = message_class(request["descriptors"], request["type"])
    print(json.dumps([verdict(cls, case) for case in request["cases"]]), flush=True)
