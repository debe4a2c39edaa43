#pragma once

#include "core/model/scenario/scenario.h"

namespace closeup {

/// A change to the cables or switches, as users state it. Its flag and its dialog are both made from this.
struct CablingEdit {
    /// "add_cable", whose flag takes SUBJECT=VALUE.
    QString key;
    QString title;
    QString help;
    QString usage;
    /// The labels of the two fields. An edit that takes no value has none for it.
    QString subjectTitle;
    QString valueTitle;
    /// What a blank value stands for; empty if one must be given.
    QString blankMeans;
    FabricPtr (*apply)(const Fabric& fabric, const QString& subject, const QString& value);
};

std::vector<CablingEdit> cablingEdits();

/// Keeps the jobs, failures and views. `dropped` is told of any that named a cable which is gone. Throws InputError.
Scenario withCablingEdit(const Scenario& scenario, const CablingEdit& edit, const QString& subject,
                         const QString& value, QStringList& dropped);

} // namespace closeup
