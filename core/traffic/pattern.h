#pragma once

#include "core/fabric/element.h"

#include <map>

namespace closeup {

/// A numeric parameter of a pattern, described well enough to make a form field or a line of help from.
struct PatternParameter {
    QString key;
    QString title;
    /// Unlimited for one that is normally left blank, such as `gbps` and `bytes`.
    double defaultValue = 0;
    double least = 0;
    double most = 0;
    bool whole = true;
    QString unit{};
};

struct PatternKind {
    QString name;
    QString title;
    QString description;
    /// Its own, then `gbps` and `bytes`.
    std::vector<PatternParameter> parameters;
    /// Whether Pattern::target means anything.
    bool takesTarget = false;
};

const std::vector<PatternKind>& patternKinds();
/// Throws InputError, with the nearest name, if there is no such pattern.
const PatternKind& patternKind(const QString& name);

/// A rule that makes flows. They depend on the fabric and the seed, and never on what has failed.
struct Pattern {
    QString name;
    /// Only those that were given; the rest take their defaults.
    std::map<QString, double> parameters{};
    /// The endpoints in or under these take part; all of them if it is empty.
    Elements scope{};
    /// The receivers of an incast or a hot spot; drawn at random if it is empty.
    Elements target{};

    /// The given value, or the default.
    double value(const QString& key) const;
    bool operator==(const Pattern&) const = default;
};

/// Whether the text before any colon names a pattern, so that the whole is no file name.
bool isPatternText(const QString& text);
/// Reads "incast:senders=64,bytes=1MB,scope=p0.b1,target=p0.b1.g0.s00.gpu0". Throws InputError.
Pattern parsePattern(const Fabric& fabric, const QString& text);
/// Text that parsePattern turns back into the same pattern.
QString patternText(const Fabric& fabric, const Pattern& pattern);
/// Throws InputError for an unknown name or parameter, or a value out of range.
void validatePattern(const Pattern& pattern);

} // namespace closeup
