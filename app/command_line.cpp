#include "app/command_line.h"

#include "app/console.h"
#include "app/input_notes.h"
#include "core/model/base/error.h"
#include "core/model/base/text.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include <algorithm>

namespace closeup {
namespace {

constexpr int helpColumn = 28;

/// What stands for an option's value in the help; nothing for a flag or a positional argument.
QString valueNameOf(const Parameter& option) {
    using enum Parameter::Type;
    if (!option.valueName.isEmpty() || option.isPositional || option.type == Flag)
        return option.valueName;
    return option.type == File ? "FILE" : option.isNumeric() && option.type != Choice ? "N" : "NAME";
}

/// Its help, or else its title, with its choices and its default.
QString helpOf(const Parameter& option) {
    QString help = option.help.isEmpty() ? option.title : option.help;
    if (option.type == Parameter::Type::Choice)
        help = Text::tr("%1: %2").arg(help, option.choices.join(", "));
    if (option.defaultValue && option.type != Parameter::Type::Flag && option.zeroMeans.isEmpty())
        help += " (" + option.format(*option.defaultValue) + ')';
    return option.use == Use::Repeated ? Text::tr("%1 (repeatable)").arg(help) : help;
}

QString usageOf(const Command& command) {
    QStringList words{"closeup", command.name};
    for (const Parameter& option : command.options) {
        if (option.use == Use::Required)
            words << flagOf(option) << valueNameOf(option);
        else if (option.isPositional)
            words << (option.use == Use::Repeated ? flagOf(option) + "..." : '[' + flagOf(option) + ']');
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
    for (const Parameter& option : command.options)
        lines << helpLine(flagOf(option) + ' ' + valueNameOf(option), helpOf(option));
    lines << helpLine("--help, --version", {}).trimmed().prepend("  ") << QString()
          << Text::tr("Exit status: 0 done, 1 a --require failed, 2 bad input or usage.");
    return lines.join('\n');
}

/// Values are taken through a callback, since CLI11 would split one in square brackets into a list.
void declare(CLI::App& parser, const Parameter& option, QMap<QString, QStringList>& values) {
    const auto take = [&values, name = option.key](const CLI::results_t& texts) {
        for (const std::string& text : texts)
            values[name] << QString::fromStdString(text);
        return true;
    };
    if (option.type == Parameter::Type::Flag) {
        parser.add_flag_callback(flagOf(option).toStdString(), [take] { take({"true"}); });
        return;
    }
    CLI::Option* declared =
        parser.add_option(flagOf(option).toStdString(), take)->required(option.use == Use::Required);
    declared->type_name(valueNameOf(option).toStdString());
    if (option.use == Use::Repeated && option.isPositional)
        declared->expected(1, -1)->allow_extra_args();
    else if (option.use == Use::Repeated)
        declared->take_all();
    else if (!option.isPositional)
        declared->take_last();
}

[[noreturn]] void refuseExtraWord(const Command& command, const QString& word) {
    QStringList names{"--help", "--version"};
    for (const Parameter& option : command.options)
        names << flagOf(option);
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

/// As CLI11 takes them: the last first.
std::vector<std::string> reversed(const QStringList& words) {
    std::vector<std::string> texts;
    std::transform(words.rbegin(), words.rend(), std::back_inserter(texts),
                   [](const QString& word) { return word.toStdString(); });
    return texts;
}

} // namespace

bool fitsCommand(const Command& command, const QStringList& words) {
    CLI::App parser;
    QMap<QString, QStringList> values;
    for (const Parameter& option : command.options)
        declare(parser, option, values);
    try {
        parser.parse(reversed(words));
        return true;
    } catch (const CLI::ParseError&) {
        return false;
    }
}

std::optional<Arguments> parseCommandLine(const Command& command, const QStringList& words,
                                          const std::vector<Command>& others) {
    CLI::App parser;
    parser.allow_extras();
    parser.set_version_flag("--version", "");
    QMap<QString, QStringList> values;
    for (const Parameter& option : command.options)
        declare(parser, option, values);

    QString misuse;
    try {
        parser.parse(reversed(words));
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

    Arguments arguments(command.options, std::move(values));
    for (const Parameter& option : command.options) {
        // An unset shell variable must not turn "--out $DIR" into the current folder.
        if (arguments.values(option.key).contains(QString()))
            throw InputError(Text::tr("%1 is empty").arg(flagOf(option)));
        if (option.use != Use::Repeated && option.type != Parameter::Type::Flag && !option.isPositional &&
            std::ranges::count(words, flagOf(option), [](const QString& word) { return word.section(u'=', 0, 0); }) > 1)
            tellIdleOption(Text::tr("an earlier %1").arg(flagOf(option)), Text::tr("only the last one counts"));
        // A bad value is refused before any long work starts.
        if (option.isNumeric())
            arguments.number(option.key);
    }
    return arguments;
}

} // namespace closeup
