# Sourced by check-plugin and check-conformance, from the project's root.

provgen=$(realpath -e "${PROVGEN:-target/release/provgen}")
plugin=$(realpath -e "$(dirname "$provgen")/pulumi-language-rust")
tools=$(realpath -e "${PROVGEN_TOOLS:-target/tools}/bin")
work=$PWD/target/check-plugin
mkdir -p "$work"

# Pulumi's wheel brings gRPC and the official descriptors.
python=$work/venv/bin/python
if ! "$python" -c 'import pulumi, pytest' 2>/dev/null; then
  python3 -m venv "$work/venv"
  "$python" -m pip install --quiet --disable-pip-version-check pulumi==3.272.0 pytest==9.2.0
fi

PATH=$(dirname "$plugin"):$tools:$PATH

# Every program shares one build of the runtime's dependencies, which are those of this workspace.
cargo fetch --quiet --locked
export CARGO_NET_OFFLINE=true CARGO_TARGET_DIR=$work/target CARGO_INCREMENTAL=0
export CARGO_PROFILE_DEV_DEBUG=false CARGO_PROFILE_DEV_STRIP=true
