# shellcheck shell=bash
# What the suites of content/preschool share.
# The rules are in seconds, so few frames a second test them as well as many, and sooner.
TITLE_NAME=preschool TEST_FPS=10
# shellcheck source=tests/content.sh
. "$(dirname "${BASH_SOURCE[0]}")/../content.sh"

