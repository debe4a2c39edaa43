#pragma once

#include <QMap>
#include <QStringList>

#include <functional>
#include <vector>

namespace closeup {

constexpr int exitDone = 0;
constexpr int exitRequirementFailed = 1;
constexpr int exitBadInput = 2;

/// Repeated options take one value each time; a repeated positional one takes the rest of the line.
enum class Use { Optional, Required, Repeated };

struct Option {
    /// "--out", or a word such as "SOURCE" for a positional argument.
    QString name;
    /// "FILE"; empty for a flag and for a positional argument.
    QString valueName;
    QString help;
    Use use = Use::Optional;
    /// Throws InputError for a bad value, before any long work starts.
    std::function<void(const QString&)> check{};
};

using Options = std::vector<Option>;
Options operator+(Options first, const Options& second);

/// What the user gave for a command's options, by their names. Errors are InputErrors that name the option.
class Arguments {
public:
    explicit Arguments(QMap<QString, QStringList> values) : values_(std::move(values)) {}

    bool has(const QString& name) const { return values_.contains(name); }
    QStringList values(const QString& name) const { return values_.value(name); }
    QString value(const QString& name, const QString& otherwise = {}) const;
    double number(const QString& name, double least, double most, double otherwise) const;
    qint64 whole(const QString& name, qint64 least, qint64 most, qint64 otherwise) const;
    /// The place of the value among `choices`.
    qsizetype choice(const QString& name, const QStringList& choices, qsizetype otherwise) const;
    /// Calls `use` with each value, and names the option in any InputError that has no file.
    void forEach(const QString& name, const std::function<void(const QString&)>& use) const;

private:
    QMap<QString, QStringList> values_;
};

/// What a command needs of Qt. Painting is a QApplication on the offscreen platform, so it needs no display.
enum class Platform { Core, Painting, Display };

struct Command {
    QString name;
    /// One line for the help.
    QString summary;
    Options options;
    /// Returns the exit status. An InputError becomes a message and exitBadInput.
    std::function<int(const Arguments&)> run;
    Platform platform = Platform::Core;
};

} // namespace closeup
