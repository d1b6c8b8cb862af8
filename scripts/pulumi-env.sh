# shellcheck shell=bash
# Sourced from the project's root by the checks that run Pulumi's programs.
source scripts/python-env.sh

provgen=$(realpath -e "${PROVGEN:-target/release/provgen}")
plugin=$(realpath -e "$(dirname "$provgen")/pulumi-language-rust")
tools=$(realpath -e "${PROVGEN_TOOLS:-target/tools}/bin")
work=$PWD/target/check-plugin
mkdir -p "$work"
PATH=$(dirname "$plugin"):$tools:$PATH

# Every program shares one build of the runtime's dependencies, which are those of this workspace.
cargo fetch --quiet --locked
export CARGO_NET_OFFLINE=true CARGO_TARGET_DIR=$work/target CARGO_INCREMENTAL=0
export CARGO_PROFILE_DEV_DEBUG=false CARGO_PROFILE_DEV_STRIP=true
