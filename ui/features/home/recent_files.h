#pragma once

#include <QObject>
#include <QStringList>

class QMenu;
class QSettings;

namespace closeup {

class Shell;

/// The scenario and fabric files that were last opened or saved, in any window, with their part of the File menu.
class RecentFiles : public QObject {
    Q_OBJECT
public:
    RecentFiles(Shell& shell, QSettings& settings);

    /// Newest first.
    QStringList paths() const;
    /// Throws InputError for a file that has gone, and forgets it.
    void open(const QString& path);

Q_SIGNALS:
    void changed();

private:
    void note(const QString& path);
    void store(const QStringList& paths);
    void fillMenu();

    Shell& shell_;
    QSettings& settings_;
    QMenu* menu_;
};

/// The folder of a file, with "~" for the user's home.
QString folderForPeople(const QString& path);

} // namespace closeup
