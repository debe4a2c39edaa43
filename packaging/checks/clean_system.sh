#!/usr/bin/env bash
# clean_system.sh [PACKAGE.deb]
# As root: makes a minimal Debian 12, or the release that RELEASE names, such as trixie. In one copy of it the README's
# two commands run on a clone of HEAD, and the package is built. Another copy gets only that package and what it depends
# on, and must do the main job and open the window. Given a package, it does only the second half.
# SHARED_CCACHE=FOLDER lends the build a compiler cache.
set -euo pipefail
source "$(dirname "${BASH_SOURCE[0]}")/bare_system.sh"
make_system "${RELEASE:=bookworm}" "$work/user"

if (($# == 0)); then
    cp -a "$work/user" "$work/builder"
    git clone -q "file://$(git -C "$checks" rev-parse --show-toplevel)" "$work/builder/root/closeup"
    inside "$work/builder" bash -ec '
        cd /srv && /root/closeup/packaging/quickstart.sh
        test -s closeup-out/map.png && test -s closeup-out/links.csv
        main_job.sh /root/closeup/build/release/closeup
        /root/closeup/tests/run.sh
        /root/closeup/packaging/deb.sh'
    set -- "$work"/builder/root/closeup/build/package/*.deb
fi

cp "$1" "$work/user/tmp/closeup.deb"
inside "$work/user" bash -ec '
    apt-get update -qq
    apt-get install -y -qq --no-install-recommends /tmp/closeup.deb >/dev/null
    main_job.sh closeup'
opens_window "$work/user" closeup no-rails --language zh_CN
echo "A minimal Debian $RELEASE passed."
