#include "app/command_line.h"

#include "app/console.h"
#include "core/base/error.h"
#include "core/base/text.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include <algorithm>

namespace closeup {
namespace {

constexpr int helpColumn = 28;

bool isPositional(const Option& option) {
    return !option.name.startsWith(u'-');
}

QString usageOf(const Command& command) {
    QStringList words{"closeup", command.name};
    for (const Option& option : command.options) {
        if (option.use == Use::Required)
            words << option.name << option.valueName;
        else if (isPositional(option))
            words << (option.use == Use::Repeated ? option.name + "..." : '[' + option.name + ']');
    }
    words.removeAll(QString());
    return words.join(' ') + " [OPTIONS]";
}

QString helpLine(const QString& term, const QString& help) {
    return ("  " + term + ' ').leftJustified(helpColumn) + help;
}

QString helpOf(const Command& command, const std::vector<Command>& others) {
    QStringList lines{command.summary, {}, Text::tr("Usage: %1").arg(usageOf(command))};
    if (!others.empty())
        lines << "       " + Text::tr("closeup COMMAND ...") << QString() << Text::tr("Commands, each with --help:");
    for (const Command& other : others)
        lines << helpLine(other.name, other.summary);
    lines << QString() << Text::tr("Options:");
    for (const Option& option : command.options)
        lines << helpLine(option.name + ' ' + option.valueName,
                          option.use == Use::Repeated ? Text::tr("%1 (repeatable)").arg(option.help) : option.help);
    lines << helpLine("--help, --version", {}).trimmed().prepend("  ") << QString()
          << Text::tr("Exit status: 0 done, 1 a --require failed, 2 bad input or usage.");
    return lines.join('\n');
}

/// Values are taken through a callback, since CLI11 would split one in square brackets into a list.
void declare(CLI::App& parser, const Option& option, QMap<QString, QStringList>& values) {
    const auto take = [&values, name = option.name](const CLI::results_t& texts) {
        for (const std::string& text : texts)
            values[name] << QString::fromStdString(text);
        return true;
    };
    if (!isPositional(option) && option.valueName.isEmpty()) {
        parser.add_flag_callback(option.name.toStdString(), [take] { take({"true"}); });
        return;
    }
    CLI::Option* declared = parser.add_option(option.name.toStdString(), take)->required(option.use == Use::Required);
    declared->type_name(option.valueName.toStdString());
    if (option.use == Use::Repeated && isPositional(option))
        declared->expected(1, -1)->allow_extra_args();
    else if (option.use == Use::Repeated)
        declared->take_all();
    else if (!isPositional(option))
        declared->take_last();
}

[[noreturn]] void refuseExtraWord(const Command& command, const QString& word) {
    QStringList names{"--help", "--version"};
    for (const Option& option : command.options)
        names << option.name;
    const QString name = word.section(u'=', 0, 0);
    throw InputError(word.startsWith(u'-')
                         ? Text::tr("there is no option %1 here; the nearest is %2").arg(name, nearestText(name, names))
                         : Text::tr("\"%1\" was not expected. Usage: %2").arg(word, usageOf(command)));
}

[[noreturn]] void refuseCommand(const QString& word, const std::vector<Command>& commands) {
    QStringList names;
    for (const Command& command : commands)
        names << command.name;
    throw InputError(Text::tr("the first word must be a command, or the window's only source; the command nearest to "
                              "\"%1\" is %2")
                         .arg(word, nearestText(word, names)));
}

} // namespace

std::optional<Arguments> parseCommandLine(const Command& command, const QStringList& words,
                                          const std::vector<Command>& others) {
    CLI::App parser;
    parser.allow_extras();
    parser.set_version_flag("--version", "");
    QMap<QString, QStringList> values;
    for (const Option& option : command.options)
        declare(parser, option, values);
    std::vector<std::string> reversedWords;
    std::transform(words.rbegin(), words.rend(), std::back_inserter(reversedWords),
                   [](const QString& word) { return word.toStdString(); });

    QString misuse;
    try {
        parser.parse(reversedWords);
    } catch (const CLI::CallForHelp&) {
        printOut(helpOf(command, others));
        return std::nullopt;
    } catch (const CLI::CallForVersion&) {
        printOut("closeup " CLOSEUP_VERSION);
        return std::nullopt;
    } catch (const CLI::ParseError& error) {
        misuse = Text::tr("%1. Usage: %2").arg(QString::fromUtf8(error.what()), usageOf(command));
    }
    for (const std::string& word : parser.remaining()) {
        if (word == "--")
            continue;
        if (!others.empty() && !word.starts_with('-'))
            refuseCommand(words.first(), others);
        refuseExtraWord(command, QString::fromStdString(word));
    }
    if (!misuse.isEmpty())
        throw InputError(misuse);

    Arguments arguments(std::move(values));
    for (const Option& option : command.options) {
        // An unset shell variable must not turn "--out $DIR" into the current folder.
        if (arguments.values(option.name).contains(QString()))
            throw InputError(Text::tr("%1 is empty").arg(option.name));
        if (option.check)
            arguments.forEach(option.name, option.check);
    }
    return arguments;
}

} // namespace closeup
