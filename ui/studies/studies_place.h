#pragma once

#include <QWidget>

#include <functional>

class QListWidget;
class QStackedWidget;

namespace closeup {

class Shell;

struct StudyEntry {
    /// The object name of its menu item; that of its page is this followed by "Page".
    const char* name;
    QString title;
    /// The question that it answers.
    QString description;
    /// Called when the page is first shown.
    std::function<QWidget*(Shell&)> makePage;
};

/// The one place for all studies: a list of them, beside the page of the one that is chosen.
class StudiesPlace : public QWidget {
    Q_OBJECT
public:
    StudiesPlace(Shell& shell, std::vector<StudyEntry> entries);

    /// Brings a study forward, and returns its page.
    QWidget* showStudy(const QString& name);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void showChosenPage();

    Shell& shell_;
    std::vector<StudyEntry> entries_;
    std::vector<QWidget*> made_;
    QListWidget* list_;
    QStackedWidget* pages_;
};

} // namespace closeup
