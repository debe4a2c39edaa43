#pragma once

#include <QLineEdit>
#include <QStandardItemModel>

#include <functional>

class QCompleter;

namespace closeup {

class Workspace;

/// Finds parts of the fabric by name, and the window's commands by theirs.
class SearchBox : public QLineEdit {
    Q_OBJECT
public:
    explicit SearchBox(Workspace& workspace, QWidget* parent = nullptr);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void suggest(const QString& text);
    void addSuggestion(const QString& text, std::function<void()> choose);
    void choose(int row);

    Workspace& workspace_;
    QStandardItemModel suggestions_;
    std::vector<std::function<void()>> choices_;
    QCompleter* completer_;
};

} // namespace closeup
