#include "ui/shell/window/page_list.h"

#include "ui/kit/widgets/basics.h"
#include "ui/shell/window/shell.h"

#include <QBoxLayout>
#include <QListWidget>
#include <QStackedWidget>

namespace closeup {

PageList::PageList(Shell& shell, const char* listName, const QString& title, std::vector<ListedPage> entries)
    : shell_(shell), list_(new QListWidget), pages_(new QStackedWidget) {
    list_->setObjectName(listName);
    list_->setAccessibleName(title);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (ListedPage& entry : entries)
        add(std::move(entry));
    connect(list_, &QListWidget::currentRowChanged, this, &PageList::showChosenPage);
    QBoxLayout* row = makeRow({list_, pages_});
    row->setContentsMargins(0, 0, 4, 6);
    row->setSpacing(10);
    setLayout(row);
}

void PageList::add(ListedPage entry) {
    const QSignalBlocker quiet(list_);
    auto* item = new QListWidgetItem(entry.title, list_);
    item->setToolTip(plainToolTip(entry.description));
    item->setSizeHint({1, fontMetrics().height() + 12});
    list_->setFixedWidth(
        std::max(entries_.empty() ? 0 : list_->maximumWidth(), fontMetrics().horizontalAdvance(entry.title) + 26));
    list_->setCurrentRow(0);
    entries_.push_back(std::move(entry));
    made_.push_back(nullptr);
}

void PageList::add(const QString& name, const QString& title, const QString& description, QWidget* page) {
    add({name, title, description, {}});
    made_.back() = page;
    pages_->addWidget(page);
}

void PageList::choosePageHolding(const QWidget& widget) {
    const auto page = std::ranges::find_if(
        made_, [&](const QWidget* each) { return each != nullptr && each->isAncestorOf(&widget); });
    if (page != made_.end())
        list_->setCurrentRow(static_cast<int>(page - made_.begin()));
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
    if (entries_.empty())
        return;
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
