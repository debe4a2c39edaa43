#include "ui/features/home/recent_files.h"

#include "core/model/base/error.h"
#include "ui/kit/widgets/basics.h"
#include "ui/shell/document/workspace.h"
#include "ui/shell/window/files.h"
#include "ui/shell/window/shell.h"

#include <QDir>
#include <QMenu>
#include <QSettings>

namespace closeup {
namespace {

constexpr auto recentSetting = "recentFiles";
constexpr qsizetype maxRecentFiles = 10;

} // namespace

RecentFiles::RecentFiles(Shell& shell, QSettings& settings)
    : QObject(&shell.widget()), shell_(shell), settings_(settings),
      menu_(new QMenu(tr("Open rece&nt"), &shell.menu(Menu::File))) {
    shell.menu(Menu::File).insertMenu(shell.shellActions().examples, menu_);
    fillMenu();
    // Another window may have added to the list.
    connect(&shell.menu(Menu::File), &QMenu::aboutToShow, this, [this] {
        settings_.sync();
        fillMenu();
    });
    const Document& document = shell.workspace().document();
    connect(&document, &Document::fileChanged, this, [this, &document] { note(document.path()); });
    connect(&shell.files(), &Files::fabricImported, this, &RecentFiles::note);
    note(document.path());
}

QStringList RecentFiles::paths() const {
    return settings_.value(recentSetting).toStringList();
}

void RecentFiles::open(const QString& path) {
    if (QFileInfo::exists(path)) {
        shell_.files().open(path);
        return;
    }
    QStringList others = paths();
    others.removeAll(path);
    store(others);
    throw InputError({path}, tr("the file is no longer there, and has been taken off the list"));
}

void RecentFiles::note(const QString& path) {
    const QFileInfo file(path);
    if (!file.isFile())
        return;
    settings_.sync();
    QStringList all = QStringList{file.absoluteFilePath()} + paths();
    all.removeDuplicates();
    store(all.mid(0, maxRecentFiles));
}

void RecentFiles::store(const QStringList& paths) {
    settings_.setValue(recentSetting, paths);
    fillMenu();
    Q_EMIT changed();
}

void RecentFiles::fillMenu() {
    // One of them may be what was just chosen.
    for (QAction* action : menu_->actions()) {
        menu_->removeAction(action);
        action->setObjectName(QString());
        action->deleteLater();
    }
    const QStringList all = paths();
    for (const QString& path : all)
        addAction(*menu_, qPrintable("recent." + QString::number(menu_->actions().size())),
                  plainMenuText(QFileInfo(path).fileName() + "  –  " + folderForPeople(path)), {},
                  [this, path] { open(path); });
    menu_->addSeparator();
    addAction(*menu_, "recent.clear", tr("Clear the list"), {}, [this] { store({}); })->setEnabled(!all.isEmpty());
}

QString folderForPeople(const QString& path) {
    const QString folder = QFileInfo(path).path();
    const QString home = QDir::homePath();
    return QDir::toNativeSeparators((folder + '/').startsWith(home + '/') ? '~' + folder.mid(home.size()) : folder);
}

} // namespace closeup
