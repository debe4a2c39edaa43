#!/usr/bin/env bash
# package.sh [PACKAGE.deb]
# Checks the package with Debian's and freedesktop.org's validators, and that its program does the main job.
# With no argument it clones this repository's HEAD, builds the package there, and checks that build as well.
# It installs nothing of Closeup's; clean_system.sh does that, in a system of its own.
set -euo pipefail
checks=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
source "$checks/../dependencies.sh"
install_missing "${DEB_CHECK_PACKAGES[@]}"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

if (($# == 0)); then
    git clone -q "file://$(git -C "$checks" rev-parse --show-toplevel)" "$work/clone"
    mv "$("$work/clone/packaging/deb.sh")" "$work"
    "$checks/main_job.sh" "$work/clone/build/release/closeup"
    # Whatever the package still read from its sources would now be missing.
    rm -rf "$work/clone"
    set -- "$work"/*.deb
fi

dpkg-deb --extract "$1" "$work/root"
usr=$work/root/usr
"$checks/main_job.sh" "$usr/bin/closeup"

lintian --allow-root --fail-on error,warning "$1"
desktop-file-validate "$usr"/share/applications/*.desktop
appstreamcli validate --no-net "$usr"/share/metainfo/*.xml
XDG_DATA_DIRS=$usr/share update-mime-database "$usr/share/mime"
grep -qx 'application/x-closeup-scenario:\*.closeup' "$usr/share/mime/globs"

# The man page holds every word of every command's help, in case man_page.awk should misread a line.
words() { tr -cs '[:alnum:]_-' '\n' | sort -u; }
"$usr/bin/closeup" --language en --help >"$work/help"
for command in $(sed -n '/^Commands/,/^$/ s/^  \([a-z]\+\) .*/\1/p' "$work/help"); do
    "$usr/bin/closeup" "$command" --help
done | sed -E 's/^(Usage|Options|Exit status)://' | words >"$work/words"
missing=$(MANWIDTH=2000 LC_ALL=C.UTF-8 man -l "$usr/share/man/man1/closeup.1.gz" | words | comm -13 - "$work/words")
[[ -s $work/words && -z $missing ]] || { echo "The man page lacks: ${missing:-commands}" >&2; exit 1; }
echo "The package passed."
