#pragma once

#include <QListWidget>

namespace closeup {

/// One line for each text. It is as high as its rows, up to `maxRows`, and hides when it has none.
class TextList : public QListWidget {
public:
    TextList(const QString& name, int maxRows);

    /// Keeps the items that it has, so that a refresh in the middle of a double click does not spoil it.
    void setTexts(const QStringList& texts);

private:
    int maxRows_;
};

} // namespace closeup
