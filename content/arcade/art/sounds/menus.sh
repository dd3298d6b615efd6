#!/bin/bash
# shellcheck source=content/common/art/sounds/kit.sh
. "$(dirname "$0")/../../../common/art/sounds/kit.sh"

tune 0 0.07 0.3 G4 C5
finish menu-open -20

click 0 2600
finish menu-step -20
