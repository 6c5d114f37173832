"""OpenCL's constants for images and samplers, in clrun's words."""

from clregress.capture.records import Image, NotCaptured, Sampler

# Each with the number of its sides.
_KINDS = {
    0x10F1: ("2d", 2),
    0x10F2: ("3d", 3),
    0x10F3: ("2d-array", 3),
    0x10F4: ("1d", 1),
    0x10F5: ("1d-array", 2),
    0x10F6: ("1d-buffer", 1),
}
# Each with the width of its vector.
_ORDERS = {
    0x10B0: ("R", ""),
    0x10B1: ("A", ""),
    0x10B2: ("RG", "2"),
    0x10B3: ("RA", "2"),
    0x10B5: ("RGBA", "4"),
    0x10B6: ("BGRA", "4"),
    0x10B7: ("ARGB", "4"),
    0x10B8: ("INTENSITY", ""),
    0x10B9: ("LUMINANCE", ""),
    0x10BD: ("DEPTH", ""),
    0x10C1: ("sRGBA", "4"),
    0x10C3: ("ABGR", "4"),
}
_CHANNELS = {
    0x10D0: ("SNORM_INT8", "char"),
    0x10D1: ("SNORM_INT16", "short"),
    0x10D2: ("UNORM_INT8", "uchar"),
    0x10D3: ("UNORM_INT16", "ushort"),
    0x10D7: ("SIGNED_INT8", "char"),
    0x10D8: ("SIGNED_INT16", "short"),
    0x10D9: ("SIGNED_INT32", "int"),
    0x10DA: ("UNSIGNED_INT8", "uchar"),
    0x10DB: ("UNSIGNED_INT16", "ushort"),
    0x10DC: ("UNSIGNED_INT32", "uint"),
    0x10DD: ("HALF_FLOAT", "half"),
    0x10DE: ("FLOAT", "float"),
}
_ADDRESSING = dict(
    enumerate(("none", "clamp-to-edge", "clamp", "repeat", "mirrored-repeat"), 0x1130)
)
_FILTERS = {0x1140: "nearest", 0x1141: "linear"}


def image_words(image: Image) -> tuple[str, str]:
    """The type of a pixel, and the text for --image."""
    if image.kind not in _KINDS or image.order not in _ORDERS or image.channel not in _CHANNELS:
        raise NotCaptured(f"clrun has no image of format {image.order:#x}, {image.channel:#x}")
    (kind, sides), (order, width) = _KINDS[image.kind], _ORDERS[image.order]
    channel, scalar = _CHANNELS[image.channel]
    return scalar + width, f"{kind},{'x'.join(map(str, image.region[:sides]))},{order},{channel}"


def is_normalized(image: Image) -> bool:
    """It stores floats as integers."""
    return "NORM" in _CHANNELS[image.channel][0]


def sampler_words(sampler: Sampler) -> str:
    if sampler.addressing not in _ADDRESSING or sampler.filter not in _FILTERS:
        raise NotCaptured("clrun has no such sampler")
    coordinates = "normalized" if sampler.normalized else "unnormalized"
    return f"{coordinates},{_ADDRESSING[sampler.addressing]},{_FILTERS[sampler.filter]}"
