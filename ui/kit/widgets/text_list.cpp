#include "ui/kit/widgets/text_list.h"

#include "ui/kit/widgets/basics.h"

#include <algorithm>

namespace closeup {

TextList::TextList(const QString& name, int maxRows) : maxRows_(maxRows) {
    setAccessibleName(name);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setTextElideMode(Qt::ElideRight);
}

void TextList::setTexts(const QStringList& texts) {
    constexpr int rowHeight = 24;
    while (count() > texts.size())
        delete takeItem(count() - 1);
    for (int row = 0; row < texts.size(); ++row) {
        QListWidgetItem* line = row < count() ? item(row) : new QListWidgetItem(this);
        line->setText(texts[row].simplified());
        line->setToolTip(plainToolTip(texts[row]));
        line->setSizeHint({1, rowHeight});
    }
    setFixedHeight(std::min(count(), maxRows_) * rowHeight + 2 * frameWidth());
    setVisible(!texts.isEmpty());
}

} // namespace closeup
