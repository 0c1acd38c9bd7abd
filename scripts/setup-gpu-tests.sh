#!/usr/bin/env bash
# Lets the conformance tests run both GPU routes on a Linux machine without a GPU: the real tfjs-node-gpu binding on
# conda-forge's CPU build of TensorFlow, and WebGPU on Chromium's software adapter.
# Needs npm, g++, micromamba, Node's headers and Debian's chromium and libvulkan1. Run it after `npm run setup`.
set -euo pipefail
cd "$(dirname "$0")/.."

runtime="$PWD/packages/tfjs-runtime/node_modules"
home="$PWD/.gpu-tests"
modules="$home/node_modules"
binding="$modules/@tensorflow/tfjs-node-gpu/lib/napi-v8/tfjs_binding.node"

if [[ ! -f "$binding" ]]; then
  mkdir -p "$home"
  echo '{ "private": true }' >"$home/package.json"
  [[ -d "$home/tensorflow" ]] || micromamba create -q -y -p "$home/tensorflow" -c conda-forge 'libtensorflow=2.15.0=cpu*' &
  library=$!
  # With scripts on, tfjs-node-gpu would download its own TensorFlow.
  npm install --prefix "$home" --ignore-scripts --no-audit --no-fund --no-package-lock --loglevel=error \
    @tensorflow/tfjs-node-gpu@4.22.0 webgpu@0.6.2
  wait "$library"

  headers="$(node -p "require('node:path').resolve(process.execPath, '../../include/node')")"
  mkdir -p "$(dirname "$binding")"
  g++ -std=c++17 -shared -fPIC -w -o "$binding" "$modules"/@tensorflow/tfjs-node-gpu/binding/*.cc \
    -I"$headers" -I"$home/tensorflow/include" -L"$home/tensorflow/lib" -Wl,-rpath,"$home/tensorflow/lib" -ltensorflow
fi

link() { mkdir -p "$(dirname "$2")" && rm -rf "$2" && ln -sr "$1" "$2"; }

# One copy of TensorFlow.js, as in a user's project.
for name in tfjs-core tfjs-layers tfjs-backend-cpu; do
  link "$runtime/@tensorflow/$name" "$modules/@tensorflow/$name"
done
for name in @tensorflow/tfjs-node-gpu webgpu; do
  link "$modules/$name" "$runtime/$name"
done
