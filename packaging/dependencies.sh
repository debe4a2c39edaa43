# Sourced by the project's scripts: the Debian packages that each job needs, and a function that installs them.

# What the program loads at run time, beyond its libraries. cmake/Install.cmake reads this line.
RUN_PACKAGES=(qt6-qpa-plugins qt6-translations-l10n fonts-inter fonts-dejavu-core fonts-wqy-microhei)
BUILD_PACKAGES=(
    g++ cmake ninja-build ccache mold libgl-dev
    qt6-base-dev qt6-svg-dev qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools libqcustomplot-dev
    libboost-dev libicu-dev libtbb-dev libcli11-dev nlohmann-json3-dev libyaml-cpp-dev libzip-dev
    "${RUN_PACKAGES[@]}"
)
TEST_PACKAGES=(poppler-utils dbus-daemon graphviz prometheus opensm ibsim-utils libumad2sim0 infiniband-diags)
BENCH_PACKAGES=(libsimgrid-dev)
FUZZ_PACKAGES=(clang-19 libclang-rt-19-dev llvm-19)
LINT_PACKAGES=(clang-format-19 clang-tidy-22 jq)
DEB_PACKAGES=(dpkg-dev file)
DEB_CHECK_PACKAGES=(lintian desktop-file-utils appstream shared-mime-info man-db git)

# Installs those of the named packages that are missing. Everything it prints goes to standard error.
install_missing() {
    if ! command -v dpkg-query >/dev/null; then
        echo "This is not a Debian system. Install the equivalents of: $*" >&2
        return 0
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f='${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "Packages are missing. As root, run: apt-get install ${missing[*]}" >&2
            return 1
        fi
        as_root=(sudo)
    fi
    echo "Installing ${missing[*]}" >&2
    "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}
