# shellcheck shell=bash
# For the suites that hold docs/limits.md to its word: what is past a limit is refused before it has
# taken much. The caps are far above what any of these needs, and far below what it asks for.
# shellcheck source=tests/play/title.sh
. "$(dirname "${BASH_SOURCE[0]}")/../play/title.sh"

# Threads reserve addresses by the number of processors, which would make the cap vary by machine.
export MALLOC_ARENA_MAX=1

# capped COMMAND...: in MEGABYTES of address space, and a minute of processor time. The sanitizers
# reserve terabytes, so their build has only the second cap.
capped() (
    [[ $BUILD == */sanitize ]] || ulimit -v $((${MEGABYTES:-800} * 1024))
    ulimit -t 60
    exec "$@"
)

# expect_limit TEXT COMMAND...: a short refusal that holds the text.
expect_limit() {
    expect_status 1 capped "${@:2}"
    expect_contains stderr "$1"
    expect_between "$(wc -c <stderr)" 1 3000
    [[ $(<stderr) != *'out of memory'* ]] || fail "$(<stderr)"
}

# repeat COUNT TEXT: in the text, \n ends a line, %d counts from 1, and a second %d from 0.
repeat() {
    awk -v count="$1" -v text="$2" 'BEGIN { for (i = 1; i <= count; i++) printf text, i, i - 1 }'
}
