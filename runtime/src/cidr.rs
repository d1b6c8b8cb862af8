//! Parts of a network that is written as a CIDR block, as Terraform's `cidrsubnet` and `cidrhost`
//! compute them.

use std::net::IpAddr;

use crate::{Error, Result};

/// Returns the subnet of `block` whose prefix is `new_bits` longer, and has `number` in those bits.
///
/// ```
/// # use provgen_runtime::cidr;
/// assert_eq!(cidr::subnet("10.1.0.0/16", 8, 2)?, "10.1.2.0/24");
/// assert_eq!(cidr::subnet("fd00:1::/32", 16, 258)?, "fd00:1:102::/48");
/// # Ok::<(), provgen_runtime::Error>(())
/// ```
///
/// # Errors
///
/// If `block` is not a CIDR block, or has no such subnet.
pub fn subnet(block: &str, new_bits: i64, number: i64) -> Result<String> {
    let network = Network::parse(block)?;
    let subnet = || {
        let bits = u32::try_from(new_bits).ok()?;
        let start = network.start_of_part(bits, number.try_into().ok()?)?;
        Some(format!("{start}/{}", network.prefix + bits))
    };
    subnet().ok_or_else(|| {
        Error::new(format!(
            "{block} has no subnet {number} with {new_bits} more bits"
        ))
    })
}

/// Returns the address at position `number` in `block`. A negative number counts from the end.
///
/// ```
/// # use provgen_runtime::cidr;
/// assert_eq!(cidr::host("10.1.2.0/24", 5)?, "10.1.2.5");
/// assert_eq!(cidr::host("10.1.2.0/24", -2)?, "10.1.2.254");
/// # Ok::<(), provgen_runtime::Error>(())
/// ```
///
/// # Errors
///
/// If `block` is not a CIDR block, or has too few addresses.
pub fn host(block: &str, number: i64) -> Result<String> {
    let network = Network::parse(block)?;
    let (bits, distance) = (network.host_bits, u128::from(number.unsigned_abs()));
    let position = match number < 0 {
        true => largest(bits).checked_sub(distance - 1),
        false => Some(distance),
    };
    let address = position.and_then(|position| network.start_of_part(bits, position));
    let address = address.ok_or_else(|| Error::new(format!("{block} has no host {number}")))?;
    Ok(address.to_string())
}

struct Network {
    /// Any address in the network.
    address: IpAddr,
    prefix: u32,
    host_bits: u32,
}

impl Network {
    fn parse(block: &str) -> Result<Self> {
        let network = || {
            let (address, prefix) = block.split_once('/')?;
            let (address, prefix) = (address.parse::<IpAddr>().ok()?, prefix.parse().ok()?);
            let width: u32 = if address.is_ipv4() { 32 } else { 128 };
            Some(Self {
                address,
                prefix,
                host_bits: width.checked_sub(prefix)?,
            })
        };
        network().ok_or_else(|| Error::new(format!("`{block}` is not a CIDR block")))
    }

    /// The first address that has `number` in the `bits` after the prefix, if there is room for it.
    fn start_of_part(&self, bits: u32, number: u128) -> Option<IpAddr> {
        let offset = number.unbounded_shl(self.host_bits.checked_sub(bits)?);
        let place = |address: u128| address & !largest(self.host_bits) | offset;
        (number <= largest(bits)).then(|| match self.address {
            IpAddr::V4(address) => (place(address.to_bits().into()) as u32)
                .to_be_bytes()
                .into(),
            IpAddr::V6(address) => place(address.to_bits()).to_be_bytes().into(),
        })
    }
}

/// The largest number that has this many bits.
fn largest(bits: u32) -> u128 {
    !u128::MAX.unbounded_shl(bits)
}
