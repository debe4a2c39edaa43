#include "ui/shell/window/page_list.h"

#include "ui/kit/widgets/basics.h"
#include "ui/shell/window/shell.h"

#include <QBoxLayout>
#include <QListWidget>
#include <QStackedWidget>

namespace closeup {

PageList::PageList(Shell& shell, const char* listName, const QString& title, std::vector<ListedPage> entries)
    : shell_(shell), entries_(std::move(entries)), made_(entries_.size()), list_(new QListWidget),
      pages_(new QStackedWidget) {
    list_->setObjectName(listName);
    list_->setAccessibleName(title);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    int widest = 0;
    for (const ListedPage& entry : entries_) {
        auto* item = new QListWidgetItem(entry.title, list_);
        item->setToolTip(plainToolTip(entry.description));
        item->setSizeHint({1, fontMetrics().height() + 12});
        widest = std::max(widest, fontMetrics().horizontalAdvance(entry.title));
    }
    list_->setFixedWidth(widest + 26);
    list_->setCurrentRow(0);
    connect(list_, &QListWidget::currentRowChanged, this, &PageList::showChosenPage);
    QBoxLayout* row = makeRow({list_, pages_});
    row->setContentsMargins(0, 0, 4, 6);
    row->setSpacing(10);
    setLayout(row);
}

QWidget* PageList::showPage(const QString& name) {
    const auto entry = std::ranges::find(entries_, name, &ListedPage::name);
    if (entry == entries_.end())
        return nullptr;
    list_->setCurrentRow(static_cast<int>(entry - entries_.begin()));
    showChosenPage();
    shell_.showPage(this);
    return pages_->currentWidget();
}

void PageList::showEvent(QShowEvent* /*event*/) {
    showChosenPage();
}

void PageList::showChosenPage() {
    const int chosen = std::max(0, list_->currentRow());
    if (made_[chosen] == nullptr) {
        made_[chosen] = entries_[chosen].makePage(shell_);
        made_[chosen]->setObjectName(entries_[chosen].name + QString("Page"));

        pages_->addWidget(made_[chosen]);
    }
    // A stack is as large as its largest page, unless the hidden ones ask for nothing.
    for (QWidget* page : made_) {
        const QSizePolicy::Policy policy = page == made_[chosen] ? QSizePolicy::Preferred : QSizePolicy::Ignored;
        if (page != nullptr)
            page->setSizePolicy(policy, policy);
    }
    pages_->setCurrentWidget(made_[chosen]);
}

} // namespace closeup
