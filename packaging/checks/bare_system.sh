# Sourced by the checks that need root: a work folder, minimal Debian systems in it, and an X server for them.

checks=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
source "$checks/../dependencies.sh"
((EUID == 0)) || { echo "debootstrap and chroot need root." >&2; exit 1; }
install_missing debootstrap git
work=$(mktemp -d -p /var/tmp)
trap 'rm -rf --one-file-system "$work"' EXIT

# make_system RELEASE ROOT: from the mirror that this machine's apt uses.
make_system() {
    local mirror
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
    [[ -n $mirror ]] || { echo "apt knows no Debian mirror: run apt-get update on a Debian system." >&2; exit 1; }
    debootstrap --variant=minbase "$1" "$2" "$mirror" >"$work/log" || { cat "$work/log" >&2; exit 1; }
    # The same updates as this machine gets, if it runs that release.
    apt-get indextargets --format 'deb $(REPO_URI) $(CODENAME) main' 'Origin: Debian' | sort -u |
        sed -n "/ $1-\(updates\|security\) /p" >>"$2/etc/apt/sources.list"
    apt-config dump Acquire::Check-Valid-Until Acquire::Check-Date Acquire::http::Proxy >"$2/etc/apt/apt.conf.d/host"
    cp /etc/hosts "$2/etc"
    cp "$checks/main_job.sh" "$2/usr/local/bin"
}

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
        exec env -i HOME=/root PATH=/usr/local/bin:/usr/sbin:/usr/bin:/bin LANG=C.UTF-8 DEBIAN_FRONTEND=noninteractive \
            ${DISPLAY:+"DISPLAY=$DISPLAY"} ${http_proxy:+"http_proxy=$http_proxy"} chroot "$root" "$@"' inside "$@"
}

# opens_window ROOT COMMAND...: the X server is this machine's, so that the libraries it needs cannot make up for any
# that were forgotten.
opens_window() (
    install_missing xvfb xdotool procps
    rm -f "$work/display"
    Xvfb -displayfd 3 -screen 0 1366x768x24 3>"$work/display" &
    server=$!
    trap 'kill $server' EXIT
    until [[ -s $work/display ]]; do kill -0 $server && sleep 0.2; done
    DISPLAY=:$(<"$work/display")
    export DISPLAY
    inside "$@" 2>"$work/said" &
    window=$!
    trap 'pkill -KILL -P $window || true; kill $server' EXIT
    timeout 120 xdotool search --sync --onlyvisible --classname closeup >/dev/null || { cat "$work/said" >&2; exit 1; }
    sleep 5
    kill -0 $window
    [[ ! -s $work/said ]] || { echo "The window complained:" | cat - "$work/said" >&2; exit 1; }
)
unset DISPLAY
