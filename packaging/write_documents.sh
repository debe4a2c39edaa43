#!/usr/bin/env bash
# write_documents.sh PROGRAM FOLDER MAINTAINER
# Writes closeup.1.gz from the program's own help, and the changelog.gz that Debian expects. `cmake --install` runs it.
set -euo pipefail
program=$1 folder=$2 maintainer=$3
here=$(dirname "${BASH_SOURCE[0]}")
version=$("$program" --version | cut -d' ' -f2)
when=@${SOURCE_DATE_EPOCH:-$(date +%s)}
mkdir -p "$folder"

{
    "$program" --language en --help
    for command in $("$program" --language en --help | sed -n '/^Commands/,/^$/ s/^  \([a-z]\+\) .*/\1/p'); do
        "$program" "$command" --help
    done
} | awk -v version="$version" -v date="$(date -ud "$when" +%F)" -f "$here/man_page.awk" |
    gzip -9n >"$folder/closeup.1.gz"

gzip -9n >"$folder/changelog.gz" <<END
closeup ($version) unstable; urgency=medium

  * Built from source. The history of changes is the git log.

 -- $maintainer  $(date -Rud "$when")
END
