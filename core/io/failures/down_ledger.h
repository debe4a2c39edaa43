#pragma once

#include "core/io/failures/down_list.h"
#include "core/io/failures/port_state.h"
#include "core/model/fabric/ports.h"

#include <QHash>
#include <QSet>

#include <map>

namespace closeup {

/// What one line says of a device, or of a port of it.
struct DownEntry {
    QString device{};
    QString port{};
    PortStatus state = PortStatus::Unstated;
    std::optional<PortSpeed> speed{};
    PortSpelling spelling = PortSpelling::ByNameOrPlace;
    /// It comes from a listing or a log of all ports, where one that is down and has no cable is merely empty.
    bool mayBeEmpty = false;
};

/// Holds the lines of a list against a fabric, and keeps account of each, whatever the list's form.
class DownLedger {
public:
    DownLedger(const Fabric& fabric, const TextFile& file);

    const Fabric& fabric() const { return fabric_; }
    FileAccount& account() { return list_; }

    /// Whether this is a device's or a container's name, even one that several share.
    bool isNamed(const QString& text) const;
    /// What any name stands for. Throws InputError.
    Elements named(const QString& name);
    /// The arcs that leave a device by a port, or all that leave an adapter of a host. Throws InputError.
    std::vector<ArcId> arcsOf(const DownEntry& entry);

    /// Runs `work` for one line. If it throws InputError, the line is unknown and the list goes on.
    template <class Work>
    void attempt(const Location& where, const Work& work) {
        try {
            work();
        } catch (const InputError& error) {
            reject(where, error.cause());
        }
    }

    void take(const Location& where, const DownEntry& entry);
    /// For a reader that has found the elements itself. Throws InputError, and then takes none.
    void take(const Location& where, const Elements& elements, PortStatus state,
              const std::optional<PortSpeed>& speed = {});
    /// A line that serves others, such as a prompt.
    void note(const Location& where, const QString& takenFor) { record(where, DownVerdict::Skipped, takenFor); }
    /// A line that is about this fabric, and says nothing of what is down now.
    void pass(const Location& where, const QString& takenFor);
    /// A line that is not used; see FileAccount::skip.
    void skip(const Location& where, const QString& reason, QStringView text);
    void reject(const Location& where, const QString& cause);
    /// For a file whose entries are not its lines: the text to show for one.
    void setText(const Location& where, const QString& text);

    DownList finish();

private:
    void record(const Location& where, DownVerdict verdict, const QString& takenFor);
    QString titleOf(const Elements& elements) const;
    void addOtherLines();

    const Fabric& fabric_;
    const TextFile& file_;
    DownList list_;
    /// 0 for down. Both ends of a cable may be listed, and the worse counts.
    std::map<Element, double> speeds_;
    QHash<QString, QString> causeByUnknownName_;
    QHash<qint64, QString> ownTexts_;
    QSet<QString> causesTold_;
    QStringList uncabled_;
    Location firstUncabled_;
    std::optional<InputError> firstProblem_;
    int speedsTold_ = 0;
    bool hasRecognised_ = false;
    bool hasSkipped_ = false;
};

} // namespace closeup
