#pragma once

#include <QLineEdit>
#include <QStandardItemModel>

#include <functional>

class QCompleter;

namespace closeup {

class Workspace;

/// The command palette: finds parts of the fabric by name, and the window's commands and pages by theirs.
class SearchBox : public QLineEdit {
    Q_OBJECT
public:
    /// Text that starts so finds commands alone.
    static constexpr auto commandPrefix = ">";

    /// `map` gets the focus back once something is chosen.
    SearchBox(Workspace& workspace, QWidget& map, QWidget* parent = nullptr);

    /// Takes the focus, and lists what matches `text`: every command, if it is empty.
    void openWith(const QString& text);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void suggest(const QString& text);
    void suggestCommands(const QString& wanted);
    /// With no `choose`, the suggestion is greyed.
    void addSuggestion(const QString& title, const QString& detail, std::function<void()> choose,
                       const QString& keys = {});
    void dropSuggestions();
    void leave();
    void choose(int row);

    Workspace& workspace_;
    QWidget& map_;
    QStandardItemModel suggestions_;
    std::vector<std::function<void()>> choices_;
    QCompleter* completer_;
};

} // namespace closeup
