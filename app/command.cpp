#include "app/command.h"

#include "core/base/numbers.h"
#include "core/base/text.h"
#include "core/io/json/json.h"

namespace closeup {
namespace {

/// Json has the checks of bounds and their wording.
Json numberOrText(const QString& text) {
    bool isNumber = false;
    const double number = text.toDouble(&isNumber);
    return isNumber && qIsFinite(number) ? Json(zeroIfTiny(number)) : Json(text);
}

} // namespace

Options operator+(Options first, const Options& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

QString Arguments::value(const QString& name, const QString& otherwise) const {
    return has(name) ? values(name).last() : otherwise;
}

double Arguments::number(const QString& name, double least, double most, double otherwise) const {
    forEach(name, [&](const QString& text) { otherwise = numberOrText(text).number(least, most); });
    return otherwise;
}

qint64 Arguments::whole(const QString& name, qint64 least, qint64 most, qint64 otherwise) const {
    forEach(name, [&](const QString& text) { otherwise = numberOrText(text).whole(least, most); });
    return otherwise;
}

qsizetype Arguments::choice(const QString& name, const QStringList& choices, qsizetype otherwise) const {
    forEach(name, [&](const QString& text) { otherwise = Json(text).choice(choices); });
    return otherwise;
}

void Arguments::forEach(const QString& name, const std::function<void(const QString&)>& use) const {
    for (const QString& text : values(name)) {
        try {
            use(text);
        } catch (const InputError& error) {
            if (!error.where().file.isEmpty())
                throw;
            throw InputError(name + ": " + error.cause());
        }
    }
}

} // namespace closeup
