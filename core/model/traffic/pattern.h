#pragma once

#include "core/model/base/parameter.h"
#include "core/model/fabric/element.h"

#include <map>

namespace closeup {

struct PatternKind {
    QString name;
    QString title;
    QString description;
    /// Its own, then `gbps` and `bytes`, which are unlimited unless they are given.
    Parameters parameters;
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
