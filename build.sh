#!/usr/bin/env bash
# Builds, shows, tests and measures Reshelve. Each command first sets up whatever it lacks.
set -euo pipefail

usage() {
  cat <<'END'
Usage: ./build.sh [COMMAND]

  (none)       Build dist/chrome, dist/firefox, a zip of each, and the command line dist/reshelve
  demo [FILE]  Build, then open a browser on a throwaway profile that holds FILE or the sample
  test         Build, then run every lint and test
  bench        Build, then measure speed and memory in both browsers
  extension    Rebuild only the wasm and the unpacked extensions
  copy         Copy only JS, CSS and HTML into the unpacked extensions
END
}

caller_directory=$PWD
cd "$(dirname "${BASH_SOURCE[0]}")"
source scripts/setup.sh

WASM=wasm32-unknown-unknown
TARGET=${CARGO_TARGET_DIR:-target}
# Unit tests build the crate once more. Optimizing it would take minutes, to save seconds.
UNOPTIMIZED=(--config profile.release.package.reshelve.opt-level=0)

build_command_line() {
  need_rust
  step "Building the command line"
  cargo build --locked --release --bin reshelve "$@"
  mkdir -p dist/model
  install "$TARGET/release/reshelve" dist/reshelve
  step "Preparing the model"
  dist/reshelve model "$CACHE/model"
  cp "$CACHE"/model/{weights.bin,vocab.txt,topics.bin} dist/model/
}

build_wasm() {
  need_wasm_tools
  step "Building the core as WebAssembly"
  cargo rustc --locked --release --target $WASM --lib --crate-type cdylib
  wasm-bindgen --target web --out-dir pkg "$TARGET/$WASM/release/reshelve.wasm"
}

copy_extensions() {
  need_node_modules
  node scripts/assemble.js "$CACHE/model"
}

# Any arguments go to the native `cargo build`.
build() {
  build_command_line "$@"
  build_wasm
  step "Packing the extensions"
  copy_extensions
  node scripts/zip.js
}

demo() {
  local file=${1:-}
  [[ -z $file || $file == /* ]] || file=$caller_directory/$file
  [[ -z $file || -f $file ]] || fail "There is no file $file."
  node_finds chromium || node_finds firefox || need_browser chromium
  build
  node scripts/demo.js ${file:+"$file"}
}

lint() {
  need_rust_linters
  step "Linting"
  cargo fmt --check
  # In the release profile, clippy reuses the macros and C code that the build compiled.
  cargo clippy --locked --release --all-targets -- -D warnings
  cargo clippy --locked --release --all-targets --target $WASM -- -D warnings
  npx eslint --max-warnings 0
  npx tsc
  npx web-ext lint --source-dir dist/firefox --no-config-discovery
}

run_tests() {
  need_browser chromium
  need_browser firefox
  # Built apart from its tests, the crate would be built twice, since they change its dependencies' features.
  build --test '*'
  lint
  step "Testing the core"
  cargo test --locked --release --test '*'
  cargo test --locked --release --doc
  cargo test --locked --release --lib --bins "${UNOPTIMIZED[@]}"
  step "Testing the browser layer as WebAssembly"
  CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUNNER="node scripts/wasm-test.js" \
    cargo test --locked --release --target $WASM --lib "${UNOPTIMIZED[@]}"
  step "Testing in Chromium and Firefox"
  node --test --test-concurrency=2 --test-reporter=spec tests/browser/*.test.js
  step "Everything passed"
}

bench() {
  need_browser chromium
  need_browser firefox
  build
  step "Building the embedding benchmark"
  need_baseline_model
  cargo build --locked --release --target $WASM --example embed_bench
  wasm-bindgen --target web --no-typescript --out-dir target/embed-bench "$TARGET/$WASM/release/examples/embed_bench.wasm"
  node bench/run.js "$@"
}

case ${1:-} in
  "") build ;;
  demo) demo "${2:-}" ;;
  test) run_tests ;;
  bench) bench "${@:2}" ;;
  extension)
    [[ -f $CACHE/model/topics.bin ]] || build_command_line
    build_wasm
    copy_extensions
    ;;
  copy) copy_extensions ;;
  help | -h | --help) usage ;;
  *)
    usage >&2
    exit 2
    ;;
esac
