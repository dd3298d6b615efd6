#!/bin/bash
# Prints a title's spoken English lines, one a row: id, a tab, its words.
set -euo pipefail

# shellcheck disable=SC2016 # msgexec sets the variable for the inner shell
msgexec -i "$1/text/en.po" sh -c 'printf "%s\t%s\n" "$MSGEXEC_MSGID" "$(tr "\n" " ")"' |
    grep -v -e $'^\t' -e '^skill\.'
