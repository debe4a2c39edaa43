#!/usr/bin/env bash
# Brings the .ts files up to date with the code, the presets and the examples.
# With --check it changes nothing, and fails if they are out of date or a text is not translated.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
source packaging/dependencies.sh
install_missing qt6-l10n-tools jq
export PATH=/usr/lib/qt6/bin:$PATH LC_ALL=C
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
folder=resources/translations

jq -r '(.. | objects | .title, .explanation, .description, .published, .label, .caption, .text, .assumptions[]?)
    | strings | select(. != "") | "QT_TRANSLATE_NOOP(\"stored\", \(@json));"' \
    resources/presets/*.json resources/examples/*.closeup >"$work/bundled.cpp"
mapfile -t sources < <(find core ui app -name '*.cpp' -o -name '*.h' | sort)

# lupdate often mistakes the class that a tr belongs to, and says so. Nothing depends on it: all classes share one
# context, as core/model/base/language.cpp expects, and stored texts have another.
lupdate -silent -locations none -I . "${sources[@]}" "$work/bundled.cpp" -ts "$work/found.ts" 2>"$work/warnings"
grep -vE 'lacks Q_OBJECT macro|Qualifying with unknown namespace' "$work/warnings" >&2 && exit 1
sed -i -E '/<name>stored</! s#<name>.*</name>#<name>closeup</name>#' "$work/found.ts"

lconvert -i "$work/found.ts" -o "$work/merged.ts" 2>/dev/null
for file in "$folder"/closeup_*.ts; do
    cp "$file" "$work"
    lupdate -silent -locations none -no-obsolete -disable-heuristic number -disable-heuristic similartext \
        "$work/merged.ts" -ts "$work/${file##*/}"
done

status=0
for file in "$folder"/closeup_*.ts; do
    fresh=$work/${file##*/}
    if [[ ${1:-} != --check ]]; then
        cmp -s "$fresh" "$file" || cp "$fresh" "$file"
    elif ! diff <(sort "$file") <(sort "$fresh") >"$work/difference"; then
        grep -v '<\/\?message>\|<translation\|^[0-9]' "$work/difference" >&2 || true
        echo "$file is out of date: run $folder/update.sh" >&2
        status=1
    fi
    if unfinished=$(grep -c 'type="unfinished"' "$fresh"); then
        echo "$file: $unfinished texts are not translated; see docs/translating.md" >&2
        [[ ${1:-} != --check ]] || status=1
    fi
done
exit $status
