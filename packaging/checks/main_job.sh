#!/usr/bin/env bash
# main_job.sh PROGRAM
# Does Closeup's main job in an empty folder, as a new user with no display: fails a spine, and draws the result.
# It needs nothing but a shell, so that it can run where only the package is installed.
set -euo pipefail
program=$(realpath "$(command -v "$1")")
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
trap 'echo "The main job failed at: $BASH_COMMAND" >&2' ERR
cd "$folder"
closeup() { env -i HOME="$folder" "$program" "$@"; }

# The spine's 32 uplinks of 400G leave 1,228.8 − 12.8 Tb/s, and a row for each direction of its 64 links is down.
closeup solve megascale-12k --traffic permutation --fail p0.b1.spine07 --out results \
    --require 'bisection_gbps==1216000' --require 'flows==12288' --require 'unroutable_flows==0' >/dev/null
[[ $(grep -c ',down,' results/links.csv) == 128 ]]

closeup render rails --out map.png 2>said
[[ $(<said) == "Wrote map.png" && $(head -c 4 map.png | tail -c 3) == PNG ]]
closeup render rails --language zh_CN --out map.svg
grep -q '利用率' map.svg
# A PDF names the fonts that it embeds, which shows that both the Latin and the Chinese one were found.
closeup render rails --language zh_CN --out map.pdf
grep -aq '/FontName /[A-Z+]*Inter' map.pdf
grep -aqE '/FontName /[A-Z+]*(WenQuanYi|NotoSansCJK)' map.pdf
echo "$program does the main job."
