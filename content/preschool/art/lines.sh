#!/bin/bash
# Prints a title's English lines, one a row: id, a tab, its words.
set -euo pipefail

# shellcheck disable=SC2016 # msgexec sets the variable for the inner shell
msgexec -i "$1/text/en.po" sh -c '[ -z "$MSGEXEC_MSGID" ] || printf "%s\t%s\n" "$MSGEXEC_MSGID" "$(tr "\n" " ")"'
