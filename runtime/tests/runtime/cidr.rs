use provgen_runtime::cidr::{host, subnet};

fn shown(result: provgen_runtime::Result<String>) -> String {
    result.unwrap_or_else(|error| error.to_string())
}

#[test]
fn a_subnet_is_inside_its_block() {
    for (block, new_bits, number, expected) in [
        ("10.1.2.3/16", 8, 255, "10.1.255.0/24"),
        ("10.1.2.3/16", 0, 0, "10.1.0.0/16"),
        ("0.0.0.0/0", 32, 1, "0.0.0.1/32"),
        ("::/0", 0, 0, "::/0"),
        ("::/0", 1, 1, "8000::/1"),
        (
            "10.1.0.0/16",
            8,
            256,
            "10.1.0.0/16 has no subnet 256 with 8 more bits",
        ),
        (
            "10.1.0.0/16",
            8,
            -1,
            "10.1.0.0/16 has no subnet -1 with 8 more bits",
        ),
        (
            "10.1.0.0/16",
            17,
            0,
            "10.1.0.0/16 has no subnet 0 with 17 more bits",
        ),
        ("10.1.0.0/33", 0, 0, "`10.1.0.0/33` is not a CIDR block"),
        ("10.1.0.0", 8, 0, "`10.1.0.0` is not a CIDR block"),
    ] {
        assert_eq!(shown(subnet(block, new_bits, number)), expected);
    }
}

#[test]
fn a_host_is_counted_from_either_end() {
    for (block, number, expected) in [
        ("10.12.112.0/20", 268, "10.12.113.12"),
        ("10.1.2.9/24", -256, "10.1.2.0"),
        ("fd00::/120", -1, "fd00::ff"),
        ("10.1.2.0/24", 256, "10.1.2.0/24 has no host 256"),
        ("10.1.2.0/24", -257, "10.1.2.0/24 has no host -257"),
    ] {
        assert_eq!(shown(host(block, number)), expected);
    }
}
