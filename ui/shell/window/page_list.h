#pragma once

#include <QWidget>

#include <functional>

class QListWidget;
class QStackedWidget;

namespace closeup {

class Shell;

struct ListedPage {
    /// The key of the page and of its menu item.
    QString name;
    QString title;
    /// The question that it answers.
    QString description;
    /// Called when the page is first shown.
    std::function<QWidget*(Shell&)> makePage;
};

/// A tab of the drawer that holds several pages: a list of them, beside the one that is chosen.
class PageList : public QWidget {
    Q_OBJECT
public:
    /// `listName` is the object name of the list.
    PageList(Shell& shell, const char* listName, const QString& title, std::vector<ListedPage> entries = {});

    void add(ListedPage entry);
    /// For a page that has to follow the window before it is first shown.
    void add(const QString& name, const QString& title, const QString& description, QWidget* page);
    /// Does nothing if no page holds it.
    void choosePageHolding(const QWidget& widget);

    /// Brings a page forward, and returns it.
    QWidget* showPage(const QString& name);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void showChosenPage();

    Shell& shell_;
    std::vector<ListedPage> entries_;
    std::vector<QWidget*> made_;
    QListWidget* list_;
    QStackedWidget* pages_;
};

} // namespace closeup
