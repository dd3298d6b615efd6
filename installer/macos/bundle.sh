#!/usr/bin/env bash
# Makes a macOS application of a title, after `gmake`. Untested: see docs/shipping.md.
#
#   bundle.sh TITLE_FOLDER NAME BUNDLE_ID OUT.app
set -euo pipefail

if [[ $# != 4 || $(uname) != Darwin ]]; then
    echo "Usage, on macOS: $0 TITLE_FOLDER NAME BUNDLE_ID OUT.app" >&2
    exit 2
fi
title=$1 name=$2 identifier=$3 app=$4
root=$(cd "$(dirname "$0")/../.." && pwd)
brew=$(brew --prefix)
contents=$app/Contents
player=$contents/MacOS/tumblebrick
licences=$contents/Resources/licences

# The libraries that the player loads only when it needs them.
loaded_libraries() {
    grep -aoE '@rpath/lib[a-z]+\.[0-9]+\.dylib' "$player" | cut -d / -f 2
}

# Homebrew keeps a formula's licences at the top of its folder.
copy_licences() {
    local library formula
    for library in "$contents"/Frameworks/*.dylib; do
        formula=$(find "$brew/Cellar" -name "${library##*/}" -path '*/lib/*' -print -quit)
        formula=${formula%/lib/*}
        library=$licences/$(basename "$(dirname "$formula")")
        mkdir -p "$library"
        find "$formula" -maxdepth 1 -type f \( -iname 'licen[cs]e*' -o -iname 'copy*' \) -exec cp -f {} "$library" \;
    done
    cp "$root/LICENSE" "$licences/tumblebrick.txt"
    [[ ! -d $title/credits ]] || cp -RL "$title/credits" "$licences/title"
}

describe() {
    plutil -insert "$1" -string "$2" "$contents/Info.plist"
}

mkdir "$app"
mkdir -p "$contents"/{MacOS,Frameworks} "$licences"
"$root/build/bin/sam" build "$title" -o "$contents/Resources/title.pak"
cp "$root/build/bin/tumblebrick" "$player"

programs=(-x "$player")
for library in $(loaded_libraries); do
    install -m 644 "$brew/lib/$library" "$contents/Frameworks"
    programs+=(-x "$contents/Frameworks/$library")
done
dylibbundler --bundle-deps --overwrite-files "${programs[@]}" --dest-dir "$contents/Frameworks" \
    --install-path @executable_path/../Frameworks/
copy_licences

icon=$title/icon.png
[[ -f $icon ]] || icon=$root/installer/icon.png
sips -z 256 256 -s format icns "$icon" --out "$contents/Resources/icon.icns" >/dev/null

plutil -create xml1 "$contents/Info.plist"
describe CFBundleName "$name"
describe CFBundleIdentifier "$identifier"
describe CFBundleExecutable tumblebrick
describe CFBundleIconFile icon.icns
describe CFBundlePackageType APPL
describe LSApplicationCategoryType public.app-category.education
plutil -insert NSHighResolutionCapable -bool YES "$contents/Info.plist"
codesign --force --deep --sign - "$app"
