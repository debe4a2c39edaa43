#pragma once

#include <QString>

#include <stdexcept>

namespace closeup {

/// Where in a user's input something stands. The line counts from 1; 0 means the file as a whole.
struct Location {
    QString file;
    qint64 line = 0;
};

/// "flows.csv:12: cause", leaving out the parts that are unknown.
QString locatedMessage(const Location& where, const QString& cause);

/// Something that the user gave cannot be used. The command line exits with status 2; the window shows the message.
class InputError : public std::runtime_error {
public:
    explicit InputError(const QString& cause) : InputError({}, cause) {}
    InputError(const Location& where, const QString& cause);

    const Location& where() const { return where_; }
    const QString& cause() const { return cause_; }
    QString message() const { return locatedMessage(where_, cause_); }

private:
    Location where_;
    QString cause_;
};

/// Runs `work`, and gives a location to any InputError of it that has none.
template <class Work>
auto atLocation(const Location& where, const Work& work) {
    try {
        return work();
    } catch (const InputError& error) {
        if (!error.where().file.isEmpty())
            throw;
        throw InputError({where.file, error.where().line > 0 ? error.where().line : where.line}, error.cause());
    }
}

} // namespace closeup
