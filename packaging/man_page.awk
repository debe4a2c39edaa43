# Turns the output of `closeup --help`, followed by that of each `closeup COMMAND --help`, into a man page.
# An option that several commands share is described once.

function roff(text) {
    gsub(/\\/, "\\e", text)
    gsub(/-/, "\\-", text)
    gsub(/'/, "\\(aq", text)
    return "\\&" text
}

function describe(line,    words, count, term) {
    count = split(line, words, " ")
    # Capitals or a quote after an option name its value, unless the help's column of descriptions starts there.
    term = words[1] (substr(line, length(words[1]) + 4, 1) != " " && length(words[1]) < 25 ? " " words[2] : "")
    line = substr(line, length(term) + 3)
    sub(/^ +/, "", line)
    print ".TP\n.B " roff(term) "\n" roff(line)
}

function isShared(line) { return uses[line] > 3 }

function describeCommand(page,    row, shared, words) {
    print roff(summary[page]) "\n.PP\n.B " roff(usage[page])
    for (row = 1; row <= rows[page]; ++row) {
        if (isShared(option[page, row])) {
            split(option[page, row], words, " ")
            shared = shared (shared == "" ? "" : ", ") words[1]
        } else {
            describe(option[page, row])
        }
    }
    if (shared != "")
        print ".PP\nShared options: " roff(shared) "."
}

!(page in summary) { summary[++page] = $0; next }
/^Usage: / { usage[page] = substr($0, 8) }
/^Options:/ { inOptions = 1; next }
/^$/ || /^  --help/ { inOptions = 0 }
inOptions {
    option[page, ++rows[page]] = $0
    if (uses[$0]++ == 0)
        inOrder[++distinct] = $0
}
/^Exit status: / { exitStatus = substr($0, 14); if ((getline nextSummary) > 0) summary[++page] = nextSummary }

END {
    print ".TH CLOSEUP 1 " date " \"Closeup " version "\" \"User Commands\"\n.nh\n.ad l"
    print ".SH NAME\ncloseup \\- explore the networks of GPU clusters"
    print ".SH SYNOPSIS\n.B " roff(usage[1]) "\n.br\n.B closeup COMMAND ..."
    print ".SH DESCRIPTION"
    describeCommand(1)
    print ".PP\nEvery command also takes \\-\\-help and \\-\\-version, and none needs a display."
    print ".SH COMMANDS"
    for (each = 2; each <= page; ++each) {
        split(usage[each], usageWords, " ")
        print ".SS " usageWords[2]
        describeCommand(each)
    }
    print ".SH SHARED OPTIONS"
    for (each = 1; each <= distinct; ++each)
        if (isShared(inOrder[each]))
            describe(inOrder[each])
    print ".SH EXIT STATUS\n" roff(exitStatus)
    print ".SH FILES\n.TP\n.I ~/.config/closeup/closeup.conf\nThe window's language, theme, layout and recent files."
    print ".TP\n.I ~/.local/share/closeup/recovery\nCopies of unsaved scenarios, offered again after a crash."
    print ".SH SEE ALSO\nThe manual, in share/doc/closeup under the prefix of the installation, such as /usr."
}
