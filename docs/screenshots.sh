#!/usr/bin/env bash
# Makes the pictures of the README and the manual from the built program, on a display of its own.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
source packaging/dependencies.sh
install_missing xvfb xauth xdotool imagemagick poppler-utils
closeup=build/release/closeup
scenario=(busy-day --fail p0.b1.spine07)
mkdir -p docs/images

render() {
    "$closeup" render "${scenario[@]}" --size 1500x820 --out "docs/images/$1.png" "${@:2}"
}
render block --overlay load --focus p0.b1
render server --overlay load --focus p0.b1.g2.s17
render pauses --overlay pfc --cc none
render lens --overlay load --only p0.rail3
"$closeup" render meta-llama3 --schematic --size 1500x820 --out docs/images/schematic.png

work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
export XDG_CONFIG_HOME=$work XDG_DATA_HOME=$work # Not the layout that the user left.
"$closeup" deck megascale-tour --size 1600x900 --out "$work/slide.png"
cp "$work/slide-10.png" docs/images/slide.png
"$closeup" report busy-day --take 'p1.b0.spine0[0-3]' --one-more none --title 'Drain four spines of p1.b0' --out "$work/drain.pdf"
pdftoppm -r 90 -singlefile -png "$work/drain.pdf" docs/images/report

photograph() {
    xvfb-run -a -s "-screen 0 $2x24" bash -c '
        "${@:2}" & trap "kill $!" EXIT
        xdotool search --sync --onlyvisible --name Closeup windowmove 0 0 windowsize 100% 100%
        xdotool mousemove 9999 0
        sleep 40 # The simulations of the scenario and of its healthy twin, then the hash draws.
        import -window root "$1"' _ "docs/images/$1.png" "$closeup" "${@:3}"
}
photograph window 1920x1080 "${scenario[@]}"
photograph welcome 1366x768
mogrify -strip -define png:compression-level=9 docs/images/{block,server,lens,schematic,pauses,slide,report,window,welcome}.png
