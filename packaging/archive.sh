#!/usr/bin/env bash
# Builds Closeup, and packs it with all that it loads, the C library too, so that it runs on any Linux of this
# processor with no root and nothing installed. Prints the archive's path.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
source packaging/dependencies.sh

install_missing binutils xz-utils
version=$(packaging/quickstart.sh --version | cut -d' ' -f2)
name=closeup-$version-linux-$(uname -m)
root=build/package/$name
rm -rf "$root"
mkdir -p "$root"/{lib,share/{fonts,translations,licenses,xkb}}
taken=()

# take FOLDER FILE...: copies files of Debian's packages, and remembers them for their licences.
take() {
    mkdir -p "$root/$1"
    cp -L "${@:2}" "$root/$1"
    taken+=("${@:2}")
}

qt_folder() { /usr/lib/qt6/bin/qtpaths --query "$1"; }
plugins=$(qt_folder QT_INSTALL_PLUGINS)
take lib/plugins/platforms "$plugins"/platforms/libq{xcb,offscreen}.so
take lib/plugins/tls "$plugins"/tls/libqopensslbackend.so
take lib/plugins/imageformats "$plugins"/imageformats/libqsvg.so
take lib/plugins/iconengines "$plugins"/iconengines/libqsvgicon.so
take share/translations "$(qt_folder QT_INSTALL_TRANSLATIONS)"/qtbase_zh_CN.qm
mapfile -t fonts < <(dpkg -L fonts-inter fonts-dejavu-core fonts-wqy-microhei |
    grep -E '/(Inter-(Regular|Italic|Medium|SemiBold|Bold)\.otf|DejaVuSans(Mono)?\.ttf|wqy-microhei\.ttc)$')
take share/fonts "${fonts[@]}"

strip -o "$root/lib/closeup" build/release/closeup
# Qt opens OpenSSL itself, for a Prometheus server behind https.
take lib "$(qt_folder QT_INSTALL_LIBS)"/libssl.so.3
mapfile -t libraries < <(ldd "$root"/lib/{closeup,libssl.so.3,plugins/*/*.so} | awk '$2 == "=>" { print $3 }' | sort -u)
take lib "${libraries[@]}"
cp -L "$(readelf -l build/release/closeup | sed -n 's/.*interpreter: \(.*\)]/\1/p')" "$root/lib/ld.so"

cp packaging/archive/closeup LICENSE README.md "$root"
cp packaging/archive/qt.conf "$root/lib"
cp packaging/archive/fonts.conf "$root/share"
cp -r docs "$root"
mkdir "$root/share/locale"
cp -r /usr/lib/locale/C.utf8 "$root/share/locale"
for package in $(for file in "${taken[@]}"; do dpkg -S "*/$(basename "$(realpath "$file")")"; done |
    sed 's/[:,].*//' | sort -u); do
    cp -L "/usr/share/doc/$package/copyright" "$root/share/licenses/$package"
    dpkg-query -W -f='${source:Package} ${source:Version}\n' "$package"
done | sort -u >"$root/share/debian-sources.txt"

tar -C build/package --owner=0 --group=0 -I 'xz -T0 -3' -cf "$root.tar.xz" "$name"
echo "$PWD/$root.tar.xz"
