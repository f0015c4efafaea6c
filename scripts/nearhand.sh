#!/bin/sh
scripts="$(dirname "$(readlink -f "$0")")"
exec sh "$scripts/lean-node.sh" "$scripts/nearhand.mjs" "$@"
