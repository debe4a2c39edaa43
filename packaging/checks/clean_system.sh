#!/usr/bin/env bash
# clean_system.sh [PACKAGE.deb]
# As root: makes a minimal Debian 12 with debootstrap, from the mirror that this machine's apt uses. In one copy of it
# the README's two commands run on a clone of HEAD, and the package is built. Another copy gets only that package and
# what it depends on, and must do the main job and open the window. Given a package, it does only the second half.
# SHARED_CCACHE=FOLDER lends the build a compiler cache.
set -euo pipefail
checks=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
source "$checks/../dependencies.sh"
((EUID == 0)) || { echo "debootstrap and chroot need root." >&2; exit 1; }
install_missing debootstrap git
work=$(mktemp -d -p /var/tmp)
trap 'rm -rf --one-file-system "$work"' EXIT

# inside ROOT COMMAND...: its mounts and processes are in namespaces of their own, and so end with it.
inside() {
    unshare --mount --pid --fork --kill-child bash -ec '
        root=$1 && shift
        mount -t proc proc "$root/proc"
        mount --rbind /dev "$root/dev"
        if [[ -n ${SHARED_CCACHE:-} ]]; then
            mkdir -p "$root/root/.cache/ccache"
            mount --bind "$SHARED_CCACHE" "$root/root/.cache/ccache"
        fi
        exec env -i HOME=/root PATH=/usr/sbin:/usr/bin LANG=C.UTF-8 DEBIAN_FRONTEND=noninteractive \
            ${http_proxy:+"http_proxy=$http_proxy"} chroot "$root" "$@"' inside "$@"
}

mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
[[ -n $mirror ]] || { echo "apt knows no Debian mirror: run apt-get update on a Debian system." >&2; exit 1; }
debootstrap --variant=minbase bookworm "$work/user" "$mirror" >"$work/log" || { cat "$work/log" >&2; exit 1; }
# The same updates as this machine gets, if it too runs Debian 12.
apt-get indextargets --format 'deb $(REPO_URI) $(CODENAME) main' 'Origin: Debian' | sort -u |
    sed -n '/ bookworm-\(updates\|security\) /p' >>"$work/user/etc/apt/sources.list"
apt-config dump Acquire::Check-Valid-Until Acquire::Check-Date Acquire::http::Proxy >"$work/user/etc/apt/apt.conf.d/host"
cp /etc/hosts "$work/user/etc"
cp "$checks/main_job.sh" "$work/user/root"

if (($# == 0)); then
    cp -a "$work/user" "$work/builder"
    git clone -q "file://$(git -C "$checks" rev-parse --show-toplevel)" "$work/builder/root/closeup"
    inside "$work/builder" bash -ec '
        cd /srv && /root/closeup/packaging/quickstart.sh
        test -s closeup-out/map.png && test -s closeup-out/links.csv
        /root/main_job.sh /root/closeup/build/release/closeup
        /root/closeup/tests/run.sh
        /root/closeup/packaging/deb.sh'
    set -- "$work"/builder/root/closeup/build/package/*.deb
fi

cp "$1" "$work/user/tmp/closeup.deb"
inside "$work/user" bash -ec '
    apt-get update -qq
    apt-get install -y -qq --no-install-recommends /tmp/closeup.deb >/dev/null
    /root/main_job.sh closeup'
# The X server is this machine's, so that the libraries it needs cannot make up for any that the package forgot.
install_missing xvfb xdotool procps
Xvfb -displayfd 3 -screen 0 1366x768x24 3>"$work/display" &
server=$!
trap 'kill $server; rm -rf --one-file-system "$work"' EXIT
until [[ -s $work/display ]]; do kill -0 $server && sleep 0.2; done
DISPLAY=:$(<"$work/display")
export DISPLAY
inside "$work/user" env DISPLAY="$DISPLAY" closeup rails --language zh_CN 2>"$work/said" &
window=$!
trap 'pkill -KILL -P $window || true; kill $server; rm -rf --one-file-system "$work"' EXIT
timeout 120 xdotool search --sync --onlyvisible --classname closeup >/dev/null || { cat "$work/said" >&2; exit 1; }
sleep 5
kill -0 $window
[[ ! -s $work/said ]] || { echo "The window complained:" | cat - "$work/said" >&2; exit 1; }
echo "A minimal Debian 12 passed."
