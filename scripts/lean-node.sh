#!/bin/sh
# Node, with the settings that make glibc give back the memory of files that are done with. It reads them only at the start.
export MALLOC_ARENA_MAX="${MALLOC_ARENA_MAX:-2}"
export MALLOC_MMAP_THRESHOLD_="${MALLOC_MMAP_THRESHOLD_:-1048576}"
exec node "$@"
